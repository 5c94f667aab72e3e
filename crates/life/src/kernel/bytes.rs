//! One generation of cells that are a byte each, under any rule on the nearest neighbours.
//!
//! Working out a cell takes several dependent lookups, but a pattern has few distinct squares of 4
//! by 4. So the next generation of each one's middle is kept in a cache.

use std::array::from_fn;
use std::sync::Arc;

use crate::rule::Table;
use crate::{Family, Marks, Rule, RuleTable};

/// The entries in the cache at first, and at most. It grows as it fills.
const FIRST_ENTRIES: usize = 1 << 7;
const MAX_ENTRIES: usize = 1 << 15;

/// Four rows of four states, with the leftmost in the lowest byte.
pub(crate) type Square = [u32; 4];

/// A rule with more than two states, ready to run cell by cell.
#[derive(Clone)]
pub(crate) struct ByteKernel {
    transition: Transition,
    /// Squares and their middles. A square has one place, and evicts whatever was there.
    cache: Vec<(Square, [u16; 2])>,
    misses: usize,
}

#[derive(Clone)]
enum Transition {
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
        let transition = match rule.family() {
            Family::Generations { base, states } => {
                Transition::Generations { table: base.tables()[0], states: *states }
            }
            Family::Marked { base, .. } => {
                let mut counted = [0; 9];
                for step in base.neighbours() {
                    counted[(4 + 3 * step.y + step.x) as usize] = u32::MAX;
                }
                Transition::Marked { table: base.tables()[0], counted }
            }
            Family::Table(table) => Transition::Table(Arc::clone(table)),
            Family::Binary(_) | Family::Larger(_) => return None,
        };
        // An entry of zeros is right under every rule, since empty space stays empty.
        Some(Self { transition, cache: vec![Default::default(); FIRST_ENTRIES], misses: 0 })
    }

    /// The next generation of the middle of a square, as two rows of two.
    #[inline(always)]
    pub fn middle(&mut self, square: Square) -> [u16; 2] {
        let (known, middle) = self.cache[self.place(square)];
        let differences = (0..4).fold(0, |bits, y| bits | known[y] ^ square[y]);
        if differences == 0 { middle } else { self.work_out(square) }
    }

    #[inline(always)]
    fn place(&self, square: Square) -> usize {
        let half = |y: usize| u64::from(square[y]) | u64::from(square[y + 1]) << 32;
        let hash = half(0).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ half(2);
        (hash.wrapping_mul(0xd6e8_feb8_6659_fd93) >> 49) as usize & (self.cache.len() - 1)
    }

    #[inline(never)]
    fn work_out(&mut self, square: Square) -> [u16; 2] {
        let cells = square.map(u32::to_le_bytes);
        let next =
            |x: usize, y: usize| self.transition.next(from_fn(|i| cells[y + i / 3][x + i % 3]));
        let middle = from_fn(|y| u16::from_le_bytes([next(0, y), next(1, y)]));
        self.misses = self.misses.saturating_add(1);
        if self.misses > self.cache.len() / 2 && self.cache.len() < MAX_ENTRIES {
            self.cache.extend_from_within(..);
        }
        let place = self.place(square);
        self.cache[place] = (square, middle);
        middle
    }
}

impl Transition {
    /// The next state of the middle cell of a block, which is given in reading order.
    fn next(&self, block: [u8; 9]) -> u8 {
        match self {
            Self::Generations { table, states } => {
                let lives = table.get(bits(block, |state| state == 1));
                match block[4] {
                    0 | 1 if lives => 1,
                    0 => 0,
                    state => ((u16::from(state) + 1) % states) as u8,
                }
            }
            Self::Marked { table, counted } => {
                let around = (0..9).fold(0, |around, i| around | 1 << (block[i] % 32) & counted[i]);
                Marks::next(block[4], table.get(bits(block, |state| state % 2 == 1)), around)
            }
            Self::Table(table) => table.next(block),
        }
    }
}

/// A block as the index of a [`Table`].
fn bits(block: [u8; 9], is_alive: impl Fn(u8) -> bool) -> usize {
    block.into_iter().fold(0, |bits, state| bits << 1 | usize::from(is_alive(state)))
}
