//! Tiles on their way through the kernel.
//!
//! Gathering, stepping and storing are three loops over a few tiles. None has a branch that depends
//! on the cells, so the processor works on several tiles at once.

use super::tile::{self, Neighbours, Reach};
use crate::VectorWidth;
use crate::kernel::{Block, Kernel, Scratch, with_vectors};

/// The most tiles in a batch, few enough to stay in the fastest cache.
pub(super) const BATCH: usize = 32;

#[derive(Clone, Default)]
pub(super) struct Batch {
    pub ids: Vec<u32>,
    /// It only grows, so it may be longer than `ids`.
    pub blocks: Vec<Block>,
    scratch: Scratch,
}

impl Batch {
    /// Makes `blocks` the tiles of `ids`, some generations after `layer`. Two spoil only the margin.
    #[inline(always)]
    pub fn step(
        &mut self,
        layer: &[Block],
        neighbours: &[Neighbours],
        (kernel, generations): (&Kernel, usize),
        width: VectorWidth,
    ) {
        if self.blocks.len() < self.ids.len() {
            self.grow();
        }
        let blocks = &mut self.blocks[..self.ids.len()];
        gather(layer, neighbours, &self.ids, blocks, width);
        kernel.step_blocks(blocks, generations, width, &mut self.scratch);
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        self.blocks.resize(self.ids.len(), Block::default());
    }

    /// Writes the blocks to a part of a layer that starts with tile `first`. Lists the tiles that
    /// this changes, and says how many they are.
    #[inline(always)]
    pub fn store(
        &self,
        part: &mut [Block],
        first: u32,
        changes: &mut [(u32, Reach); BATCH],
        width: VectorWidth,
    ) -> usize {
        with_vectors!(width, |zero| {
            let mut changed = 0;
            for (&id, new) in self.ids.iter().zip(&self.blocks) {
                let change = Reach::of_change(zero, &mut part[(id - first) as usize], new);
                changes[changed] = (id, change);
                changed += usize::from(!change.is_empty());
            }
            changed
        })
    }
}

#[inline(always)]
fn gather(
    layer: &[Block],
    neighbours: &[Neighbours],
    ids: &[u32],
    blocks: &mut [Block],
    width: VectorWidth,
) {
    with_vectors!(width, |zero| {
        for (&id, block) in ids.iter().zip(blocks) {
            tile::gather(zero, layer, id, &neighbours[id as usize], block);
        }
    })
}
