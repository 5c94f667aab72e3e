//! Every square that HashLife knows, each with the future it last worked out.

use super::arena::Arena;
use crate::cells::{Grower, Id, Leaf, Quad, Tree};

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub quad: Quad,
    /// The middle of the square, some generations later.
    pub future: Id,
    /// Which step `future` is the result of; 0 for none.
    pub step: u32,
}

pub(super) struct Store {
    pub nodes: Arena<Node>,
    pub leaves: Arena<Leaf>,
}

impl Store {
    pub fn new() -> Self {
        Self { nodes: Arena::new(), leaves: Arena::new() }
    }

    pub fn in_use(&self) -> usize {
        self.nodes.in_use() + self.leaves.in_use()
    }
}

/// Stirs a word into a hash. The high bits, which are the ones used, depend on every bit so far.
#[inline(always)]
fn stir(hash: u64, word: u64) -> u64 {
    (hash ^ hash >> 29 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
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

impl Grower for Store {
    #[inline]
    fn make_node(&mut self, quad: Quad) -> Id {
        let words =
            |quad: &Quad| [0, 2].map(|at| u64::from(quad[at].0) | u64::from(quad[at + 1].0) << 32);
        let [north, south] = words(&quad);
        if north | south == 0 {
            return Id::EMPTY;
        }
        let hash = stir(stir(stir(0, north), south), 0);
        Id::node(self.nodes.intern(
            hash,
            |node| words(&node.quad) == [north, south],
            Node { quad, ..Node::default() },
        ))
    }

    #[inline]
    fn make_leaf(&mut self, leaf: Leaf) -> Id {
        let words: [u64; 4] = bytemuck::cast(leaf);
        if words.iter().all(|&word| word == 0) {
            return Id::EMPTY;
        }
        let hash = stir(words.into_iter().fold(0, stir), 0);
        let is_it = |other: &Leaf| {
            bytemuck::cast::<_, [u64; 4]>(*other).iter().zip(words).all(|(&a, b)| a == b)
        };
        Id::leaf(self.leaves.intern(hash, is_it, leaf))
    }
}
