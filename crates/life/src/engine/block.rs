//! A square of 32 by 32 cells, laid out for the kernel.

use std::array::from_fn;

use crate::cells::Leaf;
use crate::kernel::{Kernel, Lanes, Row, RowSums, STRIP, conway};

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

    /// The block some generations later, with the two kernels taking turns.
    #[inline(always)]
    pub fn after(&self, generations: usize, kernels: &mut [Kernel; 2]) -> Self {
        // B3/S23 has a loop of its own, in which the cells can stay in registers.
        if let [Kernel::Conway, Kernel::Conway] = kernels {
            let mut block = *self;
            for _ in 0..generations {
                block = block.stepped_by_conway();
            }
            return block;
        }
        let mut block = *self;
        for generation in 0..generations {
            block.step(&mut kernels[generation % 2]);
        }
        block
    }

    #[inline(never)]
    pub fn step(&mut self, kernel: &mut Kernel) {
        self.0 = kernel.strip(|y| match y {
            0 => with_sides(down(self.0[STRIP - 1])),
            1..=STRIP => with_sides(self.0[y - 1]),
            _ => with_sides(up(self.0[0])),
        });
    }

    #[inline(always)]
    fn stepped_by_conway(&self) -> Self {
        let sums = |k: usize| RowSums::of(with_sides(self.0[k]));
        Self(conway(|y| match y {
            0 => sums(STRIP - 1).moved(down),
            1..=STRIP => sums(y - 1),
            _ => sums(0).moved(up),
        }))
    }
}

#[inline(always)]
fn with_sides(centre: Lanes) -> Row {
    Row { west: centre << 1, centre, east: centre >> 1 }
}

/// Moves each row to the lane of the row eight below it.
#[inline(always)]
fn down(rows: Lanes) -> Lanes {
    let [a, b, c, d] = rows.to_array();
    Lanes::from_array([d, a, b, c])
}

#[inline(always)]
fn up(rows: Lanes) -> Lanes {
    let [a, b, c, d] = rows.to_array();
    Lanes::from_array([b, c, d, a])
}
