//! Every square that HashLife knows, each with the future it last worked out.

use std::array::from_fn;

use super::arena::{Arena, CHUNK, Key};
use crate::cells::{Id, LEAF_LEVEL, Leaf, Quad, Root, Tree, TreeMut, quarter_of};
use crate::geometry::{Point, set_bits};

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

    /// Several nodes at once, which is faster than one by one when most exist already.
    #[inline(always)]
    pub fn make_nodes<const N: usize>(&mut self, quads: &[Quad; N]) -> [Id; N] {
        let guesses = self.nodes.guess(quads, key);
        let mut wrong = 0;
        for (i, quad) in quads.iter().enumerate() {
            let ([a, b], [c, d]) = (words(&self.nodes[guesses[i]].quad), words(quad));
            wrong |= u32::from(a ^ c | b ^ d != 0) << i;
        }
        let mut ids = from_fn(|i| Id::node(guesses[i]));
        set_bits(wrong).for_each(|i| ids[i] = self.make_node(quads[i]));
        ids
    }

    pub fn memory(&self) -> usize {
        self.nodes.memory() + self.leaves.memory()
    }

    pub fn is_alive(&self, root: Root, cell: Point) -> bool {
        let id = self.square_at(root, cell, LEAF_LEVEL);
        self.leaf(id)[(cell.y & 15) as usize] >> (cell.x & 15) & 1 == 1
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

/// Squares made at about the same time are used at about the same time. Filing a node by its
/// youngest quarter keeps the lookups of one stretch of work within a few pages of memory.
#[inline(always)]
fn key(quad: &Quad) -> Key {
    let [north, south] = words(quad);
    let youngest = quad[0].index().max(quad[1].index()).max(quad[2].index().max(quad[3].index()));
    Key { shard: youngest / CHUNK, hash: (mix(mix(0, north), south) >> 32) as u32 }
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
        let matches = |node: &Node| words(&node.quad) == words(&quad);
        Id::node(self.nodes.intern(key(&quad), matches, Node { quad, ..Node::default() }))
    }

    #[inline]
    fn make_leaf(&mut self, leaf: Leaf) -> Id {
        let words: [u64; 4] = bytemuck::cast(leaf);
        if words.iter().all(|&word| word == 0) {
            return Id::EMPTY;
        }
        let hash = mix(words.into_iter().fold(0, mix), 0);
        let key = Key { shard: (hash >> 24) as u8 as usize, hash: (hash >> 32) as u32 };
        let matches = |other: &Leaf| {
            bytemuck::cast::<_, [u64; 4]>(*other).iter().zip(words).all(|(&a, b)| a == b)
        };
        Id::leaf(self.leaves.intern(key, matches, leaf))
    }
}
