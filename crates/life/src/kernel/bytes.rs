//! One generation of cells that are a byte each, under any rule on the nearest neighbours.

use std::sync::Arc;

use crate::rule::Table;
use crate::{Family, Marks, Rule, RuleTable};

/// A rule with more than two states, ready to run cell by cell.
#[derive(Clone)]
pub(crate) enum ByteKernel {
    Generations {
        table: Table,
        states: u16,
    },
    /// `counted` is all ones for each cell of a block that is a neighbour.
    Marked {
        table: Table,
        counted: [u32; 9],
    },
    Table(Arc<RuleTable>),
}

impl ByteKernel {
    /// `None` for a two-state rule and for Larger than Life.
    pub fn new(rule: &Rule) -> Option<Self> {
        match rule.family() {
            Family::Generations { base, states } => {
                Some(Self::Generations { table: base.tables()[0], states: *states })
            }
            Family::Marked { base, .. } => {
                let mut counted = [0; 9];
                for step in base.neighbours() {
                    counted[(4 + 3 * step.y + step.x) as usize] = u32::MAX;
                }
                Some(Self::Marked { table: base.tables()[0], counted })
            }
            Family::Table(table) => Some(Self::Table(Arc::clone(table))),
            Family::Binary(_) | Family::Larger(_) => None,
        }
    }

    /// The next generation of all but the outermost ring of a square. `INNER` is `SIDE - 2`.
    pub fn step<const SIDE: usize, const INNER: usize>(
        &self,
        cells: &[[u8; SIDE]; SIDE],
    ) -> [[u8; INNER]; INNER] {
        match self {
            Self::Generations { table, states } => each_block(cells, |block| {
                let lives = table.get(bits(block, |state| state == 1));
                if block[4] <= 1 && lives { 1 } else { aged(block[4], *states) }
            }),
            Self::Marked { table, counted } => each_block(cells, |block| {
                let around = (0..9).fold(0, |around, i| around | 1 << (block[i] % 32) & counted[i]);
                Marks::next(block[4], table.get(bits(block, |state| state % 2 == 1)), around)
            }),
            Self::Table(table) => each_block(cells, |block| table.next(block)),
        }
    }
}

/// The next state of a cell that is not born and does not survive, under a rule with dying states.
#[inline(always)]
pub(crate) fn aged(state: u8, states: u16) -> u8 {
    if state == 0 || state == (states - 1) as u8 { 0 } else { state.wrapping_add(1) }
}

/// A block as the index of a [`Table`].
#[inline(always)]
fn bits(block: [u8; 9], is_alive: impl Fn(u8) -> bool) -> usize {
    block.into_iter().fold(0, |bits, state| bits << 1 | usize::from(is_alive(state)))
}

#[inline(always)]
fn each_block<const SIDE: usize, const INNER: usize>(
    cells: &[[u8; SIDE]; SIDE],
    next: impl Fn([u8; 9]) -> u8,
) -> [[u8; INNER]; INNER] {
    let mut inner = [[0; INNER]; INNER];
    for (y, row) in inner.iter_mut().enumerate() {
        for (x, state) in row.iter_mut().enumerate() {
            let block = std::array::from_fn(|i| cells[y + i / 3][x + i % 3]);
            if block != [0; 9] {
                *state = next(block);
            }
        }
    }
    inner
}
