//! The infinite plane as tiles, which exist only near live cells and are stepped only near change.
//!
//! A tile owns 28 by 28 cells. With a margin of two cells from its neighbours that makes one
//! [`Block`], and is enough for two generations, so a *round* steps tiles twice. The last few rounds
//! are kept in a [`Ring`]. A tile whose cells come round to what they were a whole turn ago holds
//! only ash, and it sleeps until a neighbour changes its margin.
//!
//! So the tiles store every second generation. An odd one is worked out when it is read, and made
//! the stored one only if it is edited.

mod batch;
mod edges;
mod prepare;
mod progress;
mod ring;
mod round;
mod tile;

use batch::{BATCH, Batch};
use num_traits::ToPrimitive;
use progress::{Pass, Preparation, Segment};
use ring::Ring;
use round::Worker;
use tile::{Reach, SIDE};

use super::{Engine, Run};
use crate::geometry::Span;
use crate::kernel::{Block, Kernel};
use crate::{Budget, Cells, Error, Point, Rect, Snapshot, VectorWidth, World};

/// Under a rule other than B3/S23, the ring is lengthened after so many rounds in a row.
const ROUNDS_TO_LENGTHEN: u32 = 32;

#[derive(Clone)]
pub(super) struct Tiles {
    ring: Ring,
    /// For the stored generation.
    kernel: Kernel,
    workers: Vec<Worker>,
    /// Whether the present is one generation past what is stored.
    ahead: bool,
    /// The rounds since the last preparation.
    rounds: u32,
    /// The number of tiles at which the empty ones are next swept away.
    sweep_at: usize,
    /// What must be done before the next step. Meanwhile tiles may hold cells outside the world.
    preparation: Option<Preparation>,
    segment: Segment,
    world: World,
    memory_cap: usize,
}

impl Tiles {
    /// `None` if the cells do not fit under the cap.
    pub fn new(snapshot: &Snapshot, memory_cap: usize) -> Option<Self> {
        if !Self::can_hold(snapshot.cells.occupied(), memory_cap) {
            return None;
        }
        let mut tiles = Self {
            ring: Ring::new(memory_cap),
            kernel: Kernel::new(snapshot),
            workers: Vec::new(),
            ahead: false,
            rounds: 0,
            sweep_at: 0,
            preparation: Some(Preparation { pass: Pass::Wake, next: 1 }),
            segment: Segment::START,
            world: snapshot.world,
            memory_cap,
        };
        tiles.ring.fill(snapshot.cells.occupied());
        tiles.prepare(false, &mut Budget::unlimited()).ok()?;
        tiles.sweep_at = tiles.ring.index.len() * 3 / 2;
        Some(tiles)
    }

    /// Whether the cells, expanded, are likely to fit under the cap.
    pub fn can_hold(cells: &Cells, memory_cap: usize) -> bool {
        cells.occupied_leaves() <= Ring::capacity(memory_cap, Ring::SHORT) as u64
    }

    /// Whether cells are changing in the last tiles before the edge of the coordinates.
    fn is_active_at_plane_edge(&self) -> bool {
        const LAST: u64 = (Rect::PLANE.right / SIDE - 1) as u64;
        let ring = &self.ring;
        let is_active = |id: u32| {
            let place = ring.places[id as usize];
            place.x.unsigned_abs().max(place.y.unsigned_abs()) >= LAST
                && ring.present().is_awake(id)
                && !ring.is_empty(id, ring.present())
        };
        ring.farthest >= LAST && (1..ring.end()).any(is_active)
    }

    fn round(&mut self, run: &mut Run) {
        if self.ring.index.len() > self.sweep_at {
            run.budget.spend(self.ring.end().into());
            self.ring.sweep();
            self.sweep_at = self.ring.index.len() * 3 / 2 + 16;
        }
        self.rounds = self.rounds.saturating_add(1);
        if self.rounds == ROUNDS_TO_LENGTHEN && !self.kernel.is_conway() {
            run.budget.spend(self.ring.lengthen());
        }
        let width = run.processor.width;
        let tiles = round::step(&mut self.ring, &self.kernel, &mut self.workers, run.processor);
        let cost = tiles as f64 * (width.share_of_time() + 2.0 * self.kernel.cost(width));
        run.budget.spend(cost as u64 + u64::from(self.ring.end()) / 1024 + 3);
        run.left -= 2 - u32::from(std::mem::take(&mut self.ahead));
    }

    /// Finishes a run at once when every tile is asleep, by turning the ring to the right layer.
    #[inline(never)]
    fn skip_to_end(&mut self, run: &mut Run) {
        let left = std::mem::take(&mut run.left) + u32::from(self.ahead);
        self.ahead = left.bit(0);
        for _ in 0..(left / 2u32 % self.ring.layers.len()).to_usize().unwrap_or(0) {
            self.ring.turn();
        }
    }

    /// Visits these tiles in turn, each with its block in the present generation and its place.
    fn each_block(&self, mut ids: impl Iterator<Item = u32>, visit: &mut dyn FnMut(&Block, Point)) {
        let Ring { neighbours, places, .. } = &self.ring;
        let stored = &self.ring.present().blocks;
        if !self.ahead && self.preparation.is_none() {
            return ids.for_each(|id| visit(&stored[id as usize], places[id as usize]));
        }
        let (mut batch, area) = (Batch::default(), self.world.area());
        loop {
            batch.ids.clear();
            batch.ids.extend(ids.by_ref().take(BATCH));
            if batch.ids.is_empty() {
                return;
            }
            batch.step(
                stored,
                neighbours,
                (&self.kernel, self.ahead.into()),
                VectorWidth::widest(),
            );
            for (&id, block) in batch.ids.iter().zip(&mut batch.blocks) {
                if self.preparation.is_some() {
                    tile::crop(block, places[id as usize], area);
                }
                visit(block, places[id as usize]);
            }
        }
    }

    /// [`Tiles::each_block`] for the tiles that touch `area`.
    fn each_block_in(&self, area: Rect, visit: &mut dyn FnMut(&Block, Point)) {
        let [first, last] = [area.corner(), Point::new(area.right - 1, area.bottom - 1)]
            .map(|cell| tile::locate(cell).0);
        let (places, ring) = (Rect::spanning(first, last), &self.ring);
        if places.area() < ring.index.len() as u128 {
            self.each_block(
                places.cells().filter_map(|place| ring.index.get(&place).copied()),
                visit,
            );
        } else {
            // Going through the array is faster than the index. Its free tiles are empty.
            self.each_block(
                (1..ring.end()).filter(|&id| places.contains(ring.places[id as usize])),
                visit,
            );
        }
    }
}

impl Engine for Tiles {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.segment = Segment::START;
        if self.ahead || self.preparation.is_some() {
            self.begin_preparation();
            // Tiles that have no room to step can still be edited.
            _ = self.prepare(false, &mut Budget::unlimited());
        }
        let (place, x, y) = tile::locate(cell);
        if state == 0 && !self.ring.index.contains_key(&place) {
            return Ok(());
        }
        let id = self.ring.tile_at(place).ok_or(Error::memory_cap(self.memory_cap))?;
        let mut change = Block::default();
        let row = self.ring.layers[0].blocks[id as usize].row_mut(y);
        *change.row_mut(y) = (*row ^ u32::from(state) << x) & 1 << x;
        *row ^= change.row(y);
        self.ring.note_edit(id, Reach::of(&change));
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            if self.preparation.is_some() {
                self.prepare(false, run.budget)?;
            } else if self.ring.lacks_tile {
                self.begin_preparation();
            } else if self.ring.is_asleep() {
                self.skip_to_end(run);
            } else if self.is_active_at_plane_edge() {
                return Err(Error::EdgeOfCoordinates);
            } else if !self.ahead && run.left.bits() == 1 {
                self.ahead = true;
                run.left -= 1u32;
            } else {
                self.round(run);
            }
        }
        Ok(())
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.each_block_in(area, &mut |block, place| {
            if !block.is_empty() {
                let spans = tile::spans(block, place);
                spans.filter_map(|span| span.within(area)).for_each(&mut *visit);
            }
        });
    }

    fn bounds(&self) -> Option<Rect> {
        let mut bounds = None::<Rect>;
        self.each_block(1..self.ring.end(), &mut |block, place| {
            if !bounds.is_some_and(|others| others.encloses(tile::square(place)))
                && let Some(own) = tile::bounds(block, place)
            {
                bounds = Some(bounds.map_or(own, |others| others.union(own)));
            }
        });
        bounds
    }

    fn memory(&self) -> usize {
        self.ring.memory()
    }

    fn population(&self) -> u128 {
        let mut population = 0;
        self.each_block(1..self.ring.end(), &mut |block, _| {
            population += u64::from(tile::population(block))
        });
        population.into()
    }
}
