//! A square of 32 by 32 cells, laid out for the kernel.

use std::array::from_fn;

use crate::cells::Leaf;
use crate::kernel::{Kernel, Lanes, Row, STRIP};

/// Vector `k` holds rows `k`, `k + 8`, `k + 16` and `k + 24`. The rows above and below a vector
/// are then simply the vectors before and after it, and only the two at the ends need their lanes
/// moved. One step spoils the outermost ring of cells, whose neighbours the block does not have.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Block(pub [Lanes; STRIP]);

impl Block {
    /// Four leaves, in the order of a quad.
    #[inline(always)]
    pub fn of_leaves(leaves: [&Leaf; 4]) -> Self {
        let row = |y: usize| {
            u32::from(leaves[y / 16 * 2][y % 16]) | u32::from(leaves[y / 16 * 2 + 1][y % 16]) << 16
        };
        Self(from_fn(|k| Lanes::from_array(from_fn(|lane| row(k + STRIP * lane)))))
    }

    /// The 16 by 16 cells in the middle.
    #[inline(always)]
    pub fn middle(&self) -> Leaf {
        from_fn(|y| (self.row(y + 8) >> 8) as u16)
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % STRIP].as_array()[y / STRIP]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % STRIP].as_mut_array()[y / STRIP]
    }

    #[inline(always)]
    pub fn stepped(&self, kernel: &mut Kernel) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0[STRIP - 1].to_array(), self.0[0].to_array());
        let (above, below) = (Lanes::from_array([d, a, b, c]), Lanes::from_array([f, g, h, e]));
        Self(kernel.strip(|y| {
            let centre = match y {
                0 => above,
                1..=STRIP => self.0[y - 1],
                _ => below,
            };
            Row { west: centre << 1, centre, east: centre >> 1 }
        }))
    }
}
