//! The recursion at the heart of HashLife.

use std::array::from_fn;

use bytemuck::cast;
use wide::u32x4;

use super::arena::Key;
use super::states;
use super::store::{Store, is_same, keys};
use crate::VectorWidth;
use crate::cells::{Id, Quad, Tree, TreeMut};
use crate::geometry::set_bits;
use crate::kernel::{Block, ByteKernel, Kernel, Scratch};

/// Squares in four rows of four. Any two by two of them are the quarters of a larger square, which
/// goes by the place of the first.
pub(super) type Mosaic = [Id; 16];

/// A bit for each place of the nine squares that overlap in a whole mosaic, and of the four that
/// overlap in its first three rows and columns.
pub(super) const NINE: u32 = 0x777;
pub(super) const FOUR: u32 = 0x033;

/// Of the nine, the places of the whole square's quarters, and a bit for each of the others.
const CORNERS: [usize; 4] = [0, 2, 8, 10];
const BETWEEN: u32 = 0x272;

#[inline(always)]
pub(super) fn quad_at(mosaic: &Mosaic, place: usize) -> Quad {
    let place = place.min(10);
    [mosaic[place], mosaic[place + 1], mosaic[place + 4], mosaic[place + 5]]
}

/// The squares that overlap in a mosaic.
struct Overlaps {
    /// A bit for each place whose square is not empty.
    occupied: u32,
    shards: [u32; 16],
    hashes: [u32; 16],
}

impl Overlaps {
    /// Those in the first so many rows of places.
    #[inline(always)]
    fn of<const ROWS: usize>(parts: &Mosaic) -> Self {
        let west: [u32x4; 4] = cast(*parts);
        let east = west.map(|row| row.shuffle_consts::<1, 2, 3, 3>());
        let (mut occupied, mut shards, mut hashes) = (0, [u32x4::ZERO; 4], [u32x4::ZERO; 4]);
        for y in 0..ROWS {
            let is_empty = (west[y] | east[y] | west[y + 1] | east[y + 1]).simd_eq(u32x4::ZERO);
            occupied |= (is_empty.to_bitmask() ^ 15) << (4 * y);
            [shards[y], hashes[y]] = keys([west[y], east[y], west[y + 1], east[y + 1]]);
        }
        Self { occupied, shards: cast(shards), hashes: cast(hashes) }
    }

    #[inline(always)]
    fn key(&self, place: usize) -> Key {
        Key { shard: self.shards[place % 16] as usize, hash: self.hashes[place % 16] }
    }
}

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
        let (node, step) = (&self.store.nodes[id.index()], self.step(level));
        if node.step == step || id == Id::EMPTY {
            return Some(node.future);
        }
        let future = if level == self.store.leaf_level + 1 {
            self.run_leaves(id)
        } else {
            self.recurse(id, level)?
        };
        self.fuel -= 1;
        let node = &mut self.store.nodes[id.index()];
        (node.future, node.step) = (future, step);
        Some(future)
    }

    /// What a node of this level calls the step, once it knows its future.
    #[inline(always)]
    fn step(&self, level: u32) -> u32 {
        (self.power.min(level - 2) + 1) << 1 | u32::from(self.odd)
    }

    /// Nine overlapping squares go half the way, and four made of their middles go the rest. A
    /// step shorter than the square allows skips the first half.
    #[inline(never)]
    fn recurse(&mut self, id: Id, level: u32) -> Option<Id> {
        if self.fuel <= 0 {
            return None;
        }
        let quad = self.store.quad(id);
        let parts = self.sixteenths(quad);
        let [mut nine, mut middles, mut four, mut futures] = [Mosaic::default(); 4];
        if self.power >= level - 2 {
            let (step, mut unknown) = (self.step(level - 1), 0);
            for (place, id) in CORNERS.into_iter().zip(quad) {
                let node = &self.store.nodes[id.index()];
                (nine[place], middles[place]) = (id, node.future);
                unknown |= u32::from((node.step != step) & (id != Id::EMPTY)) << place;
            }
            self.futures::<3>(&parts, BETWEEN, unknown, level - 1, &mut nine, &mut middles)?;
        } else {
            for place in set_bits(Overlaps::of::<3>(&parts).occupied & NINE) {
                middles[place % 16] = self.middle(quad_at(&parts, place), level - 1);
            }
        }
        self.futures::<2>(&middles, FOUR, 0, level - 1, &mut four, &mut futures)
            .or_else(|| self.pin(&nine))?;
        Some(self.store.make_node(quad_at(&futures, 0)))
    }

    /// Finds the `squares` at these places of a mosaic, and the `futures` of those and of the
    /// squares at the `unknown` places.
    ///
    /// Most are known already. Two short loops fetch those, with no branch to mispredict.
    #[inline(always)]
    fn futures<const ROWS: usize>(
        &mut self,
        parts: &Mosaic,
        places: u32,
        mut unknown: u32,
        level: u32,
        squares: &mut Mosaic,
        futures: &mut Mosaic,
    ) -> Option<()> {
        let (overlaps, step) = (Overlaps::of::<ROWS>(parts), self.step(level));
        let (places, nodes) = (places & overlaps.occupied, &self.store.nodes);
        for place in set_bits(places) {
            squares[place % 16] = Id::node(nodes.guess(overlaps.key(place)));
        }
        for place in set_bits(places) {
            let node = &nodes[squares[place % 16].index()];
            futures[place % 16] = node.future;
            let is_known = is_same(&node.quad, &quad_at(parts, place)) & (node.step == step);
            unknown |= u32::from(!is_known) << place;
        }
        for place in set_bits(unknown) {
            let id = match places >> place & 1 {
                0 => squares[place % 16],
                _ => self.store.make_node_at(overlaps.key(place), quad_at(parts, place)),
            };
            squares[place % 16] = id;
            futures[place % 16] = self.future(id, level).or_else(|| self.pin(squares))?;
        }
        Some(())
    }

    /// The quarters of a square's quarters.
    #[inline(always)]
    pub fn sixteenths(&self, quad: Quad) -> Mosaic {
        let quarter = |index: usize| self.store.quad(quad[index]);
        let quarters = [quarter(0), quarter(1), quarter(2), quarter(3)];
        from_fn(|at| quarters[at / 8 * 2 + at / 2 % 2][at / 4 % 2 * 2 + at % 2])
    }

    #[cold]
    fn pin<T>(&mut self, ids: &Mosaic) -> Option<T> {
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
    fn run_leaves(&mut self, id: Id) -> Id {
        let (quad, generations) = (self.store.quad(id), self.leaf_generations());
        if let Some(kernel) = &mut self.byte_kernel {
            return states::middle(self.store, quad, kernel, generations, [u64::MAX; 8]);
        }
        self.load(quad);
        let block = std::slice::from_mut(&mut self.block);
        self.kernel.step_blocks(block, generations, self.width, self.scratch);
        self.store.make_leaf(self.block.middle())
    }
}
