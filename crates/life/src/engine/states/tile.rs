//! What the tiles ask of a family of rules.

use crate::grid::MAX_PLANES;
use crate::kernel::Block;
use crate::{Point, VectorWidth};

/// Keeps the cells of one square tile in some blocks of memory, and steps them. Blocks of zeros are
/// an empty tile, and clearing the same bits in each tile clears the same cells.
pub(super) trait TileKernel: Send {
    fn boxed_clone(&self) -> Box<dyn TileKernel>;

    /// The cells along a tile's side. It is at least the rule's range.
    fn side(&self) -> usize;

    /// The blocks that a tile takes.
    fn blocks(&self) -> usize;

    /// What stepping a tile costs, in units of [`Budget`](crate::Budget).
    fn cost(&self) -> u64;

    /// Sets all the bits of a cell that `state` has and that the rule uses, and clears the others.
    fn set(&self, tile: &mut [Block], x: usize, y: usize, state: u8);

    /// The bit planes of up to 32 cells of a row, from column `x`, which is a multiple of 32.
    fn row(&self, tile: &[Block], x: usize, y: usize) -> [u32; MAX_PLANES];

    /// Writes the next generation of the middle tile to `next`.
    fn step(&mut self, input: Surroundings, next: &mut [Block], width: VectorWidth);

    /// Overwrites a tile, and gives the tiles that are within range of a cell that has changed.
    fn replace(&self, old: &mut [Block], new: &[Block]) -> Reach;
}

impl Clone for Box<dyn TileKernel> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// All that decides the next generation of a tile.
pub(super) struct Surroundings<'a> {
    /// Every tile's blocks, one tile after another.
    pub tiles: &'a [Block],
    /// The tile and its neighbours, in reading order.
    pub around: &'a [u32; 9],
    pub ghosts: &'a [Ghosts],
    /// The tiles that the ghosts are copied from.
    pub sources: &'a [u32],
}

/// A row of places outside the world that stand for a row of cells in one tile.
#[derive(Clone, Copy)]
pub(super) struct Ghosts {
    /// The first place, from the corner of the tile that is stepped.
    pub at: Point,
    pub length: usize,
    /// An index into the sources, and the column and the row in that tile.
    pub source: usize,
    pub x: usize,
    pub y: usize,
}

/// Some of a tile and its eight neighbours: a bit for each, in reading order from the lowest.
pub(super) type Reach = u32;

pub(super) const EVERYWHERE: Reach = 0x1ff;

/// The reach of the changes in a tile. Each of the three is whether they are in range of the tiles
/// to the west, are there at all, and are in range of the tiles to the east, as bits 0 to 2. They
/// are for the rows in range of the tiles above, for all rows, and for those in range of the tiles
/// below.
pub(super) fn reach([top, all, bottom]: [u32; 3]) -> Reach {
    top | all << 3 | bottom << 6
}
