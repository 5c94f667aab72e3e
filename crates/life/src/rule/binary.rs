//! Rules with two states that see only the nearest neighbours.

use super::{CENTRE, Neighbourhood, Table};
use crate::{Generation, Point};

/// A two-state rule on the 3 by 3 neighbourhood. The default is Conway's, B3/S23.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BinaryRule {
    pub(super) table: Table,
    pub(super) neighbourhood: Neighbourhood,
}

impl Default for BinaryRule {
    fn default() -> Self {
        let table = Table::from_fn(|block| {
            let (alive, neighbours) = (block & CENTRE != 0, (block & !CENTRE).count_ones());
            neighbours == 3 || (alive && neighbours == 2)
        });
        Self { table, neighbourhood: Neighbourhood::Moore }
    }
}

impl BinaryRule {
    pub(super) fn new(table: Table) -> Self {
        Self { table, neighbourhood: Neighbourhood::of(&table) }
    }

    /// The next state of the middle cell of a block, which is given in reading order.
    pub fn next(&self, block: [bool; 9]) -> bool {
        self.table.get(block.into_iter().fold(0, |bits, alive| bits << 1 | usize::from(alive)))
    }

    /// The steps to the neighbours that count: eight, six or four.
    pub fn neighbours(&self) -> &'static [Point] {
        self.neighbourhood.steps()
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        self.neighbourhood == Neighbourhood::Hexagonal
    }

    /// Whether only the number of live neighbours matters, and not where they are.
    pub fn is_totalistic(&self) -> bool {
        let mut answers = [[None; 9]; 2];
        (0..512).all(|block| {
            let by_count = &mut answers[usize::from(block & CENTRE != 0)];
            let answer = self.table.get(block);
            *by_count[self.neighbourhood.count(block)].get_or_insert(answer) == answer
        })
    }

    /// Whether it stays the same when the plane is turned or mirrored.
    pub(crate) fn is_isotropic(&self) -> bool {
        let upside_down = |block: usize| block >> 6 | block & 0b111_000 | (block & 0b111) << 6;
        self.table.transposed() == self.table && self.table.is_invariant_under(upside_down)
    }

    /// Whether empty space comes alive.
    pub fn has_b0(&self) -> bool {
        self.table.get(0)
    }

    /// Whether the background is alive at this generation, so that the cells we store and show as
    /// alive are in truth the dead ones.
    pub fn is_inverted(&self, generation: &Generation) -> bool {
        self.has_b0() && (!self.alternates() || generation.bit(0))
    }

    /// The tables that step the stored cells from an even and from an odd generation.
    ///
    /// Under B0 empty space comes alive, so we store the cells that differ from the background, as
    /// Golly does. If a full neighbourhood dies, the background alternates and odd generations are
    /// stored inverted. If it survives, every generation is. Neither table then has B0.
    pub(crate) fn tables(&self) -> [Table; 2] {
        let table = self.table;
        match (table.get(0), table.get(511)) {
            (false, _) => [table; 2],
            (true, true) => [Table::from_fn(|block| !table.get(block ^ 511)); 2],
            (true, false) => [
                Table::from_fn(|block| !table.get(block)),
                Table::from_fn(|block| table.get(block ^ 511)),
            ],
        }
    }

    /// Whether even and odd generations are stepped differently.
    pub fn alternates(&self) -> bool {
        self.table.get(0) && !self.table.get(511)
    }
}
