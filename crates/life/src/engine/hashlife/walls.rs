//! The recursion for squares that reach a world's edge.
//!
//! The cells outside the world are held constant during a jump. If they are all dead, that models a
//! dead edge. If they are ghosts (copies of the cells across a seam), it models a seam, but only
//! while the cells on the edges do not change; if one does, the jump is abandoned. So still lifes
//! on or near an edge cost no more than they do elsewhere.

use std::array::from_fn;

use super::jump::{FOUR, Jump, Mosaic, NINE, quad_at};
use super::memo::Memo;
use super::states;
use crate::cells::{Id, Quad, Tree, TreeMut};
use crate::geometry::set_bits;
use crate::kernel::Block;
use crate::{Shape, World};

/// Where the world's left, top, right and bottom sides lie, counted from a square's corner. The
/// squares above the root are wider than 64 bits can count.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Walls([i128; 4]);

impl Walls {
    /// For a square around the origin.
    pub fn of(world: World, level: u32) -> Self {
        let (half, far) = (1 << (level - 1), i128::MAX / 2);
        let ends =
            |side: Option<u64>| side.map_or((-far, far), |side| (half, half + i128::from(side)));
        let [(left, right), (top, bottom)] = [world.width(), world.height()].map(ends);
        Self([left, top, right, bottom])
    }

    /// For a square of this side whose corner is further on. Sides that do not touch it come out the
    /// same wherever they are.
    fn within(self, x: i128, y: i128, side: i128) -> Self {
        Self(from_fn(|wall| (self.0[wall] - [x, y][wall % 2]).clamp(-1, side + 1)))
    }

    fn are_clear_of(self, side: i128) -> bool {
        self.0 == [-1, -1, side + 1, side + 1]
    }

    /// The cells of a block that are at least `depth` inside the walls.
    fn mask(self, depth: i128) -> Block {
        let [left, top, right, bottom] =
            from_fn(|wall| (self.0[wall] + [depth, -depth][wall / 2]).clamp(0, 32) as usize);
        Block::mask((((1u64 << right) - 1) >> left << left) as u32, top, bottom)
    }

    /// The same for a square of 8 by 8 bytes, at no depth.
    fn byte_mask(self) -> [u64; 8] {
        let [left, top, right, bottom] = self.0.map(|wall| wall as i8);
        let row = from_fn(|x| if (left..right).contains(&(x as i8)) { u8::MAX } else { 0 });
        from_fn(|y| if (top..bottom).contains(&(y as i8)) { u64::from_le_bytes(row) } else { 0 })
    }
}

/// The futures of squares that reach an edge. They hold for one size of step.
pub(super) type WalledFutures = Memo<Walls>;

pub(super) struct WalledJump<'a, 'store> {
    pub jump: &'a mut Jump<'store>,
    pub futures: &'a mut WalledFutures,
    pub world: World,
    /// Whether the attempt ended because a cell on a seam changed.
    pub is_disturbed: bool,
}

impl WalledJump<'_, '_> {
    /// Like [`Jump::future`].
    pub fn future(&mut self, id: Id, level: u32, walls: Walls) -> Option<Id> {
        let walls = walls.within(0, 0, 1 << level);
        if id == Id::EMPTY || walls.are_clear_of(1 << level) {
            return self.jump.future(id, level);
        }
        if let Some(future) = self.futures.get(id, walls) {
            return Some(future);
        }
        let quad = self.jump.store.quad(id);
        let future = match level == self.jump.store.leaf_level + 1 {
            true => self.run_leaves(quad, walls)?,
            false => self.recurse(quad, level, walls)?,
        };
        // The table makes this cost more than a future away from the edges.
        self.jump.fuel -= 2;
        self.futures.insert(id, walls, future);
        Some(future)
    }

    fn recurse(&mut self, quad: Quad, level: u32, walls: Walls) -> Option<Id> {
        if self.jump.fuel <= 0 {
            return None;
        }
        let (eighth, pinned) = (1 << (level - 3), self.jump.pinned.len());
        // For the square at a place of a mosaic that starts so many eighths in.
        let part = |place: usize, inset: i128| {
            let [x, y] = [place % 4, place / 4].map(|at| (2 * at as i128 + inset) * eighth);
            walls.within(x, y, 4 * eighth)
        };
        let parts = self.jump.sixteenths(quad);
        let [mut middles, mut futures] = [Mosaic::default(); 2];
        for place in set_bits(NINE) {
            let quad = quad_at(&parts, place);
            middles[place] = match self.jump.power >= level - 2 {
                true => self.future_of(quad, level - 1, part(place, 0))?,
                false => self.jump.middle(quad, level - 1),
            };
        }
        for place in set_bits(FOUR) {
            futures[place] = self.future_of(quad_at(&middles, place), level - 1, part(place, 1))?;
        }
        self.jump.pinned.truncate(pinned);
        Some(self.jump.store.make_node(quad_at(&futures, 0)))
    }

    fn future_of(&mut self, quad: Quad, level: u32, walls: Walls) -> Option<Id> {
        let id = self.jump.store.make_node(quad);
        self.jump.pinned.push(id);
        self.future(id, level, walls)
    }

    fn run_leaves(&mut self, quad: Quad, walls: Walls) -> Option<Id> {
        const MIDDLE: Block = Block::mask(0x00ff_ff00, 8, 24);
        let generations = self.jump.leaf_generations();
        if let Some(kernel) = &mut self.jump.byte_kernel {
            let inside = walls.byte_mask();
            return Some(states::middle(self.jump.store, quad, kernel, generations, inside));
        }
        let (inside, past_edges) = (walls.mask(0), walls.mask(1));
        // One generation is right whatever it does to the edges.
        let needs_quiet = self.jump.power > 0 && self.world.shape() != Shape::Bounded;
        self.jump.load(quad);
        let (mut block, mut kernel) = (self.jump.block, self.jump.kernel.clone());
        for _ in 0..generations {
            let mut next = [block];
            kernel.step_blocks(&mut next, 1, self.jump.width, self.jump.scratch);
            kernel.take_turn();
            for (word, cells) in block.0.iter_mut().enumerate() {
                let change = (*cells ^ next[0].0[word]) & inside.0[word];
                self.is_disturbed |=
                    needs_quiet && change & MIDDLE.0[word] & !past_edges.0[word] != 0;
                *cells ^= change;
            }
        }
        (!self.is_disturbed).then(|| self.jump.store.make_leaf(block.middle()))
    }
}
