//! A square of 32 by 32 cells, laid out for vectors of any width.
//!
//! With `n` vectors to a block, the `k`th holds the rows whose number leaves `k` when divided by
//! `n`. The rows above and below a vector are then simply the vectors before and after it, and only
//! the two at the ends need their lanes moved. One order of the rows in memory does that for 8, 4
//! and 2 vectors at once: even rows before odd ones, and so on within each half.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable, cast};
use wide::u32x4;

use super::sums::{Row, Rows};
use super::vector::{Lanes, MAX_LANES, Vector};
use crate::cells::Leaf;

const ROWS: usize = 32;

const LOW_HALF: u32x4 = u32x4::splat(0xffff);

/// The vectors in a block, at their narrowest.
pub(super) const MAX_VECTORS: usize = 8;

/// One step spoils the outermost ring of cells, whose neighbours the block does not have.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Block(pub [u32; ROWS]);

impl Block {
    /// From its words, in the order of memory.
    #[inline(always)]
    pub fn from_fn(word: impl FnMut(usize) -> u32) -> Self {
        Self(from_fn(word))
    }

    #[inline(always)]
    pub fn vectors(&self) -> &[u32x4; MAX_VECTORS] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    pub fn vectors_mut(&mut self) -> &mut [u32x4; MAX_VECTORS] {
        bytemuck::cast_mut(self)
    }

    /// Where a row is in memory.
    #[inline(always)]
    pub const fn word(y: usize) -> usize {
        (y & 1) << 4 | (y & 2) << 2 | y & 4 | y >> 3
    }

    /// The row that a word of memory holds.
    #[inline(always)]
    const fn row_at(word: usize) -> usize {
        word >> 4 | word >> 2 & 2 | word & 4 | (word & 3) << 3
    }

    #[inline(always)]
    pub const fn row(&self, y: usize) -> u32 {
        self.0[Self::word(y)]
    }

    #[inline(always)]
    pub const fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[Self::word(y)]
    }

    /// The columns that hold a live cell.
    #[inline(always)]
    pub fn columns(&self) -> u32 {
        self.0.iter().fold(0, |columns, row| columns | row)
    }

    pub fn is_empty(&self) -> bool {
        self.columns() == 0
    }

    /// The cells that are in these columns of these rows.
    pub const fn mask(columns: u32, top: usize, bottom: usize) -> Self {
        let (mut block, mut y) = (Self([0; ROWS]), top);
        while y < bottom {
            *block.row_mut(y) = columns;
            y += 1;
        }
        block
    }

    /// Makes this four leaves, in the order of a quad.
    #[inline(always)]
    pub fn set_leaves(&mut self, leaves: [&Leaf; 4]) {
        // Word `k` of each half of a leaf holds the rows `2k` and `2k + 1` of that half.
        let row_pairs = |north: &Leaf, south: &Leaf| {
            let ([a, b], [c, d]): ([u32x4; 2], [u32x4; 2]) = (cast(*north), cast(*south));
            u32x4::transpose([a, b, c, d])
        };
        let (west, east) = (row_pairs(leaves[0], leaves[2]), row_pairs(leaves[1], leaves[3]));
        let vectors = self.vectors_mut();
        for k in 0..4 {
            vectors[Self::word(2 * k) / 4] = west[k] & LOW_HALF | east[k] << 16;
            vectors[Self::word(2 * k + 1) / 4] = west[k] >> 16 | east[k] & !LOW_HALF;
        }
    }

    /// The 16 by 16 cells in the middle.
    #[inline(always)]
    pub fn middle(&self) -> Leaf {
        let rows = |y: usize| self.vectors()[Self::word(y) / 4];
        let row_pairs = |k: usize| rows(2 * k) >> 8 & LOW_HALF | rows(2 * k + 1) << 8 & !LOW_HALF;
        let [_, upper, lower, _]: [u32x4; 4] =
            u32x4::transpose([row_pairs(0), row_pairs(1), row_pairs(2), row_pairs(3)]);
        cast([upper, lower])
    }
}

/// A block in registers. Wide vectors leave the end of the array unused.
#[derive(Clone, Copy)]
pub(super) struct Vectors<L>(pub [L; MAX_VECTORS]);

impl<L: Lanes> Vectors<L> {
    pub const COUNT: usize = ROWS / L::LANES;

    /// The lanes of the last vector that lie above those of the first, and the other way round.
    const ABOVE: [usize; MAX_LANES] = Self::lanes_of_rows(0, ROWS - 1);
    const BELOW: [usize; MAX_LANES] = Self::lanes_of_rows(Self::COUNT - 1, 1);

    /// For each lane of vector `k`, the lane that holds the row `further` down.
    const fn lanes_of_rows(k: usize, further: usize) -> [usize; MAX_LANES] {
        let (mut lanes, mut lane) = ([0; MAX_LANES], 0);
        while lane < L::LANES {
            let y = Block::row_at(Block::word(k) + lane);
            lanes[lane] = Block::word((y + further) % ROWS) % L::LANES;
            lane += 1;
        }
        lanes
    }

    /// The rows around vector `k`. The compiler works out each row's sums once for all three uses.
    #[inline(always)]
    pub fn around(&self, k: usize) -> Rows<L> {
        let last = Self::COUNT - 1;
        let above = match k {
            0 => Row::alone(self.0[last]).shuffled(&Self::ABOVE),
            _ => Row::alone(self.0[k - 1]),
        };
        let below = match k == last {
            true => Row::alone(self.0[0]).shuffled(&Self::BELOW),
            false => Row::alone(self.0[k + 1]),
        };
        Rows { above, here: Row::alone(self.0[k]), below }
    }
}

impl<V: Vector> Vectors<V> {
    #[inline(always)]
    pub fn load(zero: V, block: &Block) -> Self {
        let mut vectors = [zero; MAX_VECTORS];
        each_vector!(k in Self::COUNT => vectors[k] = zero.load(&block.0[Block::word(k)..]));
        Self(vectors)
    }

    #[inline(always)]
    pub fn store(&self, block: &mut Block) {
        each_vector!(k in Self::COUNT => self.0[k].store(&mut block.0[Block::word(k)..]));
    }
}

/// `for $k in 0..$count`, for a count of at most 8, written out. Only then are the vectors sure to
/// stay in registers.
macro_rules! each_vector {
    ($k:ident in $count:expr => $work:expr) => {
        each_vector!($k in $count => $work; 0 1 2 3 4 5 6 7)
    };
    ($k:ident in $count:expr => $work:expr; $($value:literal)*) => {
        $(
            let $k: usize = $value;
            if $k < $count {
                $work;
            }
        )*
    };
}

pub(crate) use each_vector;
