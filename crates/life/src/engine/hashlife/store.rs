//! Every square that HashLife knows, each with the future it last worked out.

use wide::u32x4;

use super::arena::{Arena, CHUNK, Key};
use crate::cells::{Id, Leaf, Quad, Root, Tree, TreeMut, quarter_of};
use crate::geometry::Point;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub quad: Quad,
    /// The middle of the square, some generations later.
    pub future: Id,
    /// Which step `future` is the result of; 0 for none.
    pub step: u32,
}

#[derive(Clone)]
pub(super) struct Store {
    pub nodes: Arena<Node>,
    pub leaves: Arena<Leaf>,
    /// A leaf's side is 2 to this power.
    pub leaf_level: u32,
}

impl Store {
    /// The bytes that a few more squares can add at once: a chunk of each kind.
    pub const GROWTH: usize = Arena::<Node>::CHUNK_BYTES + Arena::<Leaf>::CHUNK_BYTES;

    pub fn new(leaf_level: u32) -> Self {
        Self { nodes: Arena::new(), leaves: Arena::new(), leaf_level }
    }

    /// A node that is not empty, and whose key is known.
    #[inline(always)]
    pub fn make_node_at(&mut self, key: Key, quad: Quad) -> Id {
        let matches = |node: &Node| is_same(&node.quad, &quad);
        Id::node(self.nodes.intern(key, matches, Node { quad, ..Node::default() }))
    }

    pub fn memory(&self) -> usize {
        self.nodes.memory() + self.leaves.memory()
    }

    /// The same tree with one cell of the plane changed. It may need trimming.
    pub fn with_cell(&mut self, root: Root, cell: Point, alive: bool) -> Root {
        let (x, y) = (cell.x & 15, (cell.y & 15) as usize);
        self.with_leaf(root, cell, |mut leaf| {
            leaf[y] = leaf[y] & !(1 << x) | u16::from(alive) << x;
            leaf
        })
    }

    /// The same tree with a change to the leaf that holds `cell`. It may need trimming.
    pub fn with_leaf(
        &mut self,
        mut root: Root,
        cell: Point,
        change: impl FnOnce(Leaf) -> Leaf,
    ) -> Root {
        while !root.area().contains(cell) {
            root = self.padded(root);
        }
        let place = cell - root.area().corner();
        Root { id: self.changed(root.id, root.level, place, change), ..root }
    }

    fn changed(
        &mut self,
        id: Id,
        level: u32,
        place: Point,
        change: impl FnOnce(Leaf) -> Leaf,
    ) -> Id {
        if level == self.leaf_level {
            return self.make_leaf(change(self.leaf(id)));
        }
        let (mut quad, quarter) = (self.quad(id), quarter_of(place, level));
        quad[quarter] = self.changed(quad[quarter], level - 1, place, change);
        self.make_node(quad)
    }
}

/// Mixes a word into a hash. The high bits, which are the ones used, depend on every bit so far.
#[inline(always)]
fn mix(hash: u64, word: u64) -> u64 {
    (hash ^ hash >> 29 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn words(quad: &Quad) -> [u64; 2] {
    let pair = |at: usize| u64::from(quad[at].0) | u64::from(quad[at + 1].0) << 32;
    [pair(0), pair(2)]
}

#[inline(always)]
pub(super) fn is_same(first: &Quad, second: &Quad) -> bool {
    let ([a, b], [c, d]) = (words(first), words(second));
    a ^ c | b ^ d == 0
}

/// Odd numbers whose bits look random.
const FACTORS: [u32; 3] = [0x9e37_79b1, 0x85eb_ca6b, 0xc2b2_ae35];

/// The shards and hashes of four nodes, from their quarters. Each vector holds one quarter of all.
///
/// Squares made at about the same time are used at about the same time. Filing a node by its
/// youngest quarter keeps the lookups of one stretch of work within a few pages of memory.
#[inline(always)]
pub(super) fn keys([nw, ne, sw, se]: [u32x4; 4]) -> [u32x4; 2] {
    let [across, down, last] = FACTORS.map(u32x4::splat);
    let hash = ((nw * across + ne) * down + (sw * across + se)) * last;
    let youngest = nw.max(ne).max(sw.max(se)) & u32x4::splat(Id(u32::MAX).index() as u32);
    [youngest >> CHUNK.ilog2(), hash ^ hash >> 16]
}

impl Tree for Store {
    #[inline(always)]
    fn quad(&self, id: Id) -> Quad {
        self.nodes[id.index()].quad
    }

    #[inline(always)]
    fn leaf(&self, id: Id) -> Leaf {
        self.leaves[id.index()]
    }
}

impl TreeMut for Store {
    #[inline]
    fn make_node(&mut self, quad: Quad) -> Id {
        if words(&quad) == [0; 2] {
            return Id::EMPTY;
        }
        let [shard, hash] = keys(quad.map(|id| u32x4::splat(id.0))).map(|it| it.as_array()[0]);
        self.make_node_at(Key { shard: shard as usize, hash }, quad)
    }

    #[inline]
    fn make_leaf(&mut self, leaf: Leaf) -> Id {
        let words: [u64; 4] = bytemuck::cast(leaf);
        if words.iter().all(|&word| word == 0) {
            return Id::EMPTY;
        }
        let half = |at: usize| mix(mix(at as u64, words[at]), words[at + 1]);
        let hash = mix(half(0), half(2).rotate_left(32));
        let key = Key { shard: (hash >> 24) as u8 as usize, hash: (hash >> 32) as u32 };
        let matches = |other: &Leaf| {
            bytemuck::cast::<_, [u64; 4]>(*other)
                .iter()
                .zip(words)
                .fold(0, |any, (a, b)| any | a ^ b)
                == 0
        };
        Id::leaf(self.leaves.intern(key, matches, leaf))
    }
}
