//! Makes the tiles ready for a step, in the cases where the last step has not.
//!
//! Those are after an odd generation, at a world's edge, and when there was no room for a tile. The
//! work is a few passes over all the tiles. None of them changes a cell of the world as it is read,
//! so they can be broken off at any tile, or begun again.

use std::ops::Range;

use super::Tiles;
use super::batch::BATCH;
use super::progress::{Pass, Preparation};
use super::ring::Flags;
use super::tile::{self, Reach};
use crate::geometry::Span;
use crate::kernel::Block;
use crate::{Budget, Error, Point, Shape, VectorWidth};

/// What making or freeing a tile costs, in units of [`Budget`]: a lookup for each neighbour.
const LINKING_COST: u64 = 8;

impl Tiles {
    /// Starts the passes again from the first.
    pub(super) fn begin_preparation(&mut self) {
        self.preparation = Some(Preparation::START);
    }

    /// Works until the budget is spent, and says whether the tiles are ready.
    pub(super) fn prepare(
        &mut self,
        with_ghosts: bool,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        while let Some(Preparation { pass, mut next }) = self.preparation {
            while next < self.ring.end() {
                if budget.is_spent() {
                    self.preparation = Some(Preparation { pass, next });
                    return Ok(false);
                }
                let (ids, before) =
                    (next..self.ring.end().min(next + BATCH as u32), self.ring.index.len());
                next = ids.end;
                let cost = match pass {
                    Pass::CatchUp => self.catch_up(ids),
                    Pass::Ghosts => ids.map(|id| self.add_ghosts(id)).sum(),
                    Pass::Wake => ids.map(|id| self.wake_if_alive(id)).sum(),
                    Pass::Free => ids.map(|id| self.free_if_asleep(id)).sum(),
                };
                budget.spend(cost + LINKING_COST * self.ring.index.len().abs_diff(before) as u64);
            }
            self.preparation =
                self.end_pass(pass, with_ghosts).map(|pass| Preparation { pass, next: 1 });
        }
        if self.ring.lacks_tile {
            self.begin_preparation();
            return Err(Error::memory_cap(self.memory_cap));
        }
        Ok(true)
    }

    /// Does what is left of a pass after its last tile, and gives the next pass.
    fn end_pass(&mut self, pass: Pass, with_ghosts: bool) -> Option<Pass> {
        match pass {
            Pass::CatchUp => {
                self.ring.turn();
                self.ring.shorten();
                self.rounds = 0;
                if std::mem::take(&mut self.ahead) {
                    self.kernel.take_turn();
                }
                self.ring.layers.iter_mut().for_each(|layer| layer.awake.fill(Flags::CLEAR));
                self.ring.lacks_tile = false;
                let has_seams = self.world.shape() != Shape::Bounded;
                Some(if with_ghosts && has_seams { Pass::Ghosts } else { Pass::Wake })
            }
            Pass::Ghosts => {
                for (ghost, cell) in self.world.corner_ghosts() {
                    if self.stores(cell) {
                        self.ring.add(Span { start: ghost, bits: 1 });
                    }
                }
                Some(Pass::Wake)
            }
            Pass::Wake => Some(Pass::Free),
            Pass::Free => None,
        }
    }

    fn catch_up(&mut self, ids: Range<u32>) -> u64 {
        let mut next = std::mem::take(&mut self.ring.layers[1].blocks);
        let mut slots = next[ids.start as usize..].iter_mut();
        self.each_block(ids.clone(), &mut |block, _| {
            *slots.next().expect("each tile has a block") = *block
        });
        self.ring.layers[1].blocks = next;
        (ids.len() as f64 * (1.0 + self.kernel.cost(VectorWidth::widest()))) as u64
    }

    fn add_ghosts(&mut self, id: u32) -> u64 {
        let (world, place, mut cost) = (self.world, self.ring.places[id as usize], 1);
        if world.clearance(tile::square(place)) > 0 {
            return cost;
        }
        // A cell in a corner is met twice, which does no harm.
        for edge in world.edges().filter(|edge| edge.intersection(tile::square(place)).is_some()) {
            let mut block = self.ring.present().blocks[id as usize];
            tile::crop(&mut block, place, edge);
            for cell in tile::spans(&block, place).flat_map(Span::cells) {
                world.ghosts_of(cell, |ghost| self.ring.add(Span { start: ghost, bits: 1 }));
                cost += 1;
            }
        }
        cost
    }

    fn wake_if_alive(&mut self, id: u32) -> u64 {
        self.ring.layers[1].blocks[id as usize] = Block::default();
        self.ring.note_edit(id, Reach::of(&self.ring.present().blocks[id as usize]));
        1
    }

    fn free_if_asleep(&mut self, id: u32) -> u64 {
        if !self.ring.present().is_awake(id) && self.ring.is_in_use(id) {
            self.ring.remove(id);
        }
        1
    }

    /// Whether a cell is alive in the stored generation.
    fn stores(&self, cell: Point) -> bool {
        let (place, x, y) = tile::locate(cell);
        let blocks = &self.ring.present().blocks;
        self.ring.index.get(&place).is_some_and(|&id| blocks[id as usize].row(y) >> x & 1 == 1)
    }
}
