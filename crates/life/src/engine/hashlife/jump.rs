//! The recursion at the heart of HashLife.

use std::array::from_fn;

use super::states;
use super::store::Store;
use crate::VectorWidth;
use crate::cells::{Id, Quad, Tree, TreeMut};
use crate::kernel::{Block, ByteKernel, Kernel, Scratch};

/// One attempt at a step of `2^power` generations.
pub(super) struct Jump<'a> {
    pub store: &'a mut Store,
    pub kernel: &'a Kernel,
    /// Steps the leaves instead, if cells have more than two states.
    pub byte_kernel: Option<&'a mut ByteKernel>,
    pub scratch: &'a mut Scratch,
    /// Where leaves are stepped.
    pub block: Block,
    pub width: VectorWidth,
    pub power: u32,
    /// Whether the step starts from an odd generation of a rule that alternates between two tables.
    pub odd: bool,
    /// The futures that may still be worked out before the attempt is broken off.
    pub fuel: i64,
    /// After a break, the squares whose futures the next attempt will ask for again.
    pub pinned: &'a mut Vec<Id>,
}

impl Jump<'_> {
    /// The middle of a square, `2^power` generations later, or as far on as its size allows.
    #[inline(always)]
    pub fn future(&mut self, id: Id, level: u32) -> Option<Id> {
        let node = &self.store.nodes[id.index()];
        let step = (self.power.min(level - 2) + 1) << 1 | u32::from(self.odd);
        if node.step == step || id == Id::EMPTY {
            return Some(node.future);
        }
        self.work_out(id, level, step)
    }

    fn work_out(&mut self, id: Id, level: u32, step: u32) -> Option<Id> {
        let quad = self.store.quad(id);
        let future = if level == self.store.leaf_level + 1 {
            self.run_leaves(quad)
        } else {
            self.recurse(quad, level)?
        };
        self.fuel -= 1;
        let node = &mut self.store.nodes[id.index()];
        node.future = future;
        node.step = step;
        Some(future)
    }

    /// Nine overlapping squares go half the way, and four made of their middles go the rest. A
    /// step shorter than the square allows skips the first half.
    #[inline(never)]
    fn recurse(&mut self, quad: Quad, level: u32) -> Option<Id> {
        if self.fuel <= 0 {
            return None;
        }
        let quads = self.nine(quad);
        let mut nine = [Id::EMPTY; 9];
        let mut middles = nine;
        if self.power >= level - 2 {
            let [n, w, c, e, s] =
                self.store.make_nodes(&[quads[1], quads[3], quads[4], quads[5], quads[7]]);
            nine = [quad[0], n, quad[1], w, c, e, quad[2], s, quad[3]];
            for (middle, &id) in middles.iter_mut().zip(&nine) {
                *middle = self.future(id, level - 1).or_else(|| self.pin(&nine))?;
            }
        } else {
            middles = quads.map(|quad| self.middle(quad, level - 1));
        }
        let four = self.four(middles);
        let mut futures = [Id::EMPTY; 4];
        for (future, &id) in futures.iter_mut().zip(&four) {
            *future = self
                .future(id, level - 1)
                .or_else(|| self.pin(&nine))
                .or_else(|| self.pin(&four))?;
        }
        Some(self.store.make_node(futures))
    }

    /// The nine squares of half a square's side that overlap in it, in reading order.
    #[inline(always)]
    pub fn nine(&self, quad: Quad) -> [Quad; 9] {
        let quarter = |index: usize| self.store.quad(quad[index]);
        let [nw, ne, sw, se] = [quarter(0), quarter(1), quarter(2), quarter(3)];
        [
            nw,
            [nw[1], ne[0], nw[3], ne[2]],
            ne,
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            sw,
            [sw[1], se[0], sw[3], se[2]],
            se,
        ]
    }

    /// The four squares that overlap in three rows of three.
    #[inline(always)]
    pub fn four(&mut self, nine: [Id; 9]) -> [Id; 4] {
        let quad_at = |at: usize| [nine[at], nine[at + 1], nine[at + 3], nine[at + 4]];
        self.store.make_nodes(&[quad_at(0), quad_at(1), quad_at(3), quad_at(4)])
    }

    #[cold]
    fn pin(&mut self, ids: &[Id]) -> Option<Id> {
        self.pinned.extend(ids);
        None
    }

    /// The middle of a square as it is now.
    pub fn middle(&mut self, quad: Quad, level: u32) -> Id {
        if level > self.store.leaf_level + 1 {
            self.store.make_node(from_fn(|quarter| self.store.quad(quad[quarter])[3 - quarter]))
        } else if let Some(kernel) = &mut self.byte_kernel {
            states::middle(self.store, quad, kernel, 0, [u64::MAX; 8])
        } else {
            self.load(quad);
            self.store.make_leaf(self.block.middle())
        }
    }

    /// Makes `self.block` these four leaves.
    #[inline(always)]
    pub fn load(&mut self, quad: Quad) {
        self.block.set_leaves(quad.map(|id| &self.store.leaves[id.index()]));
    }

    /// Each step spoils one more ring of a block's cells, so its middle is right for half the
    /// side of a leaf.
    pub fn leaf_generations(&self) -> usize {
        1 << self.power.min(self.store.leaf_level - 1)
    }

    #[inline(never)]
    fn run_leaves(&mut self, quad: Quad) -> Id {
        let generations = self.leaf_generations();
        if let Some(kernel) = &mut self.byte_kernel {
            return states::middle(self.store, quad, kernel, generations, [u64::MAX; 8]);
        }
        self.load(quad);
        let block = std::slice::from_mut(&mut self.block);
        self.kernel.step_blocks(block, generations, self.width, self.scratch);
        self.store.make_leaf(self.block.middle())
    }
}
