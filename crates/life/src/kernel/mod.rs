//! One generation of 1,024 cells at once, by logic on vectors of bits.
//!
//! Each bit of a vector is one cell, so a logic operation does the same thing to 128 cells, and a
//! neighbour count is a few vectors holding one binary digit each. A row's horizontal sums serve
//! the rows above and below it too, which is why the unit of work is a strip of rows. `wide` turns
//! the vectors into wasm SIMD, SSE2 or NEON.

mod diagram;

use std::array::from_fn;

use diagram::Diagram;

use crate::rule::{CENTRE, Table};
use crate::{Rule, Snapshot};

/// Four words of 32 cells, the leftmost cell of each in its lowest bit.
pub(crate) type Lanes = wide::u32x4;

/// The rows that one call steps.
pub(crate) const STRIP: usize = 8;

/// Some cells, and in the same bit positions their neighbours to either side.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub west: Lanes,
    pub centre: Lanes,
    pub east: Lanes,
}

/// A rule, compiled.
#[derive(Clone)]
pub(crate) enum Kernel {
    /// B3/S23, in 19 operations a vector.
    Conway,
    /// Any B/S rule: a function of the block's four-digit count and its centre.
    Counting(Diagram),
    /// Any rule at all: a function of the block's nine cells.
    General(Diagram),
}

impl Kernel {
    /// The kernels for a snapshot's next step and for the one after.
    pub fn pair(snapshot: &Snapshot) -> [Self; 2] {
        let mut tables = snapshot.rule.tables();
        tables.rotate_left(snapshot.generation.bit(0).into());
        tables.map(Self::new)
    }

    fn new(table: Table) -> Self {
        if table == Rule::default().tables()[0] {
            return Self::Conway;
        }
        let mut by_count = [None; 32];
        let only_counts = (0..512usize).all(|block| {
            let index = (block.count_ones() as usize) << 1 | usize::from(block & CENTRE != 0);
            *by_count[index].get_or_insert(table.get(block)) == table.get(block)
        });
        if only_counts {
            Self::Counting(Diagram::new(&by_count))
        } else {
            Self::General(Diagram::new(&from_fn::<_, 512, _>(|block| Some(table.get(block)))))
        }
    }

    /// Roughly what a strip costs, in units of [`Budget`](crate::Budget).
    pub fn cost(&self) -> u64 {
        match self {
            Self::Conway => 1,
            Self::Counting(diagram) | Self::General(diagram) => 2 + diagram.len() as u64 / 8,
        }
    }

    /// The next state of rows 1 to 8, given rows 0 to 9.
    #[inline(always)]
    pub fn strip(&mut self, row: impl Fn(usize) -> Row) -> [Lanes; STRIP] {
        match self {
            Self::Conway => conway(row),
            Self::Counting(diagram) => counting(diagram, &from_fn(row)),
            Self::General(diagram) => general(diagram, &from_fn(row)),
        }
    }
}

/// A number from 0 to 3 in every bit position.
#[derive(Clone, Copy)]
struct Sum {
    ones: Lanes,
    twos: Lanes,
}

impl Sum {
    #[inline(always)]
    fn of(a: Lanes, b: Lanes) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    /// Adds a third bit to the sum of two.
    #[inline(always)]
    fn plus(self, bit: Lanes) -> Self {
        Self { ones: self.ones ^ bit, twos: self.twos | self.ones & bit }
    }
}

/// What a row adds to the counts: `sides` to its own cells, `all` to those above and below.
#[derive(Clone, Copy)]
struct RowSums {
    centre: Lanes,
    sides: Sum,
    all: Sum,
}

impl RowSums {
    #[inline(always)]
    fn of(Row { west, centre, east }: Row) -> Self {
        let sides = Sum::of(west, east);
        Self { centre, sides, all: sides.plus(centre) }
    }
}

#[inline(always)]
fn conway(row: impl Fn(usize) -> Row) -> [Lanes; STRIP] {
    let (mut above, mut here) = (RowSums::of(row(0)).all, RowSums::of(row(1)));
    let mut next = [Lanes::default(); STRIP];
    for (y, next) in next.iter_mut().enumerate() {
        let below = RowSums::of(row(y + 2));
        let low = Sum::of(above.ones, below.all.ones).plus(here.sides.ones);
        // There are 2 or 3 neighbours when exactly one of these four twos is set.
        let [a, b, c, d] = [above.twos, below.all.twos, here.sides.twos, low.twos];
        let two_or_three = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        *next = two_or_three & (low.ones | here.centre);
        (above, here) = (here.all, below);
    }
    next
}

fn counting(diagram: &mut Diagram, rows: &[Row; STRIP + 2]) -> [Lanes; STRIP] {
    let sums = rows.map(|row| RowSums::of(row).all);
    let mut inputs = [[Lanes::default(); STRIP]; 5];
    for y in 0..STRIP {
        let low = Sum::of(sums[y].ones, sums[y + 1].ones).plus(sums[y + 2].ones);
        let high = Sum::of(sums[y].twos, sums[y + 1].twos).plus(sums[y + 2].twos);
        let twos = Sum::of(low.twos, high.ones);
        let fours = Sum::of(twos.twos, high.twos);
        let digits = [rows[y + 1].centre, low.ones, twos.ones, fours.ones, fours.twos];
        inputs.iter_mut().zip(digits).for_each(|(input, digit)| input[y] = digit);
    }
    diagram.evaluate(&inputs)
}

fn general(diagram: &mut Diagram, rows: &[Row; STRIP + 2]) -> [Lanes; STRIP] {
    let inputs: [_; 9] = from_fn(|bit| {
        from_fn(|y| {
            let row = &rows[y + 2 - bit / 3];
            [row.east, row.centre, row.west][bit % 3]
        })
    });
    diagram.evaluate(&inputs)
}
