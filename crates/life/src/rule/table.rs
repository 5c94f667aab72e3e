//! A rule as its 512 answers.

use crate::Point;

/// The middle cell's bit in a block.
pub(crate) const CENTRE: usize = 1 << 4;

/// The bits of the cells that are these steps from the middle of a block.
pub(crate) fn neighbour_bits(steps: &[Point]) -> usize {
    steps.iter().map(|step| 1 << (4 - 3 * step.y - step.x)).sum()
}

/// The next state for each block of 3 by 3 cells. A block is a 9-bit number: the cells in reading
/// order, with the north-west one highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table([u64; 8]);

impl Table {
    pub fn from_fn(next: impl Fn(usize) -> bool) -> Self {
        let word =
            |first: usize| (0..64).fold(0, |word, bit| word | u64::from(next(first + bit)) << bit);
        Self(std::array::from_fn(|index| word(64 * index)))
    }

    pub fn get(&self, block: usize) -> bool {
        self.0[block / 64] >> (block % 64) & 1 == 1
    }

    /// All the answers, that for block 0 in the lowest bit of the first word.
    pub fn words(self) -> [u64; 8] {
        self.0
    }

    /// The rule for cells whose rows and columns have changed places.
    pub fn transposed(self) -> Self {
        let image =
            |block: usize| (0..9).map(|at| (block >> at & 1) << (at % 3 * 3 + at / 3)).sum();
        Self::from_fn(|block| self.get(image(block)))
    }

    /// Whether every block has the same answer as its image.
    pub fn is_invariant_under(&self, image: impl Fn(usize) -> usize) -> bool {
        (0..512).all(|block| self.get(block) == self.get(image(block)))
    }
}
