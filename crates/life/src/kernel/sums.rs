//! Counting neighbours with adders, and B3/S23 from those counts.

use super::vector::{Bits, Lanes, MAX_LANES};

/// A number from 0 to 3 in every bit position.
#[derive(Clone, Copy)]
struct Sum<B> {
    ones: B,
    twos: B,
}

impl<B: Bits> Sum<B> {
    #[inline(always)]
    fn of(a: B, b: B) -> Self {
        Self { ones: a.xor(b), twos: a.and(b) }
    }

    /// Adds a third bit to the sum of two.
    #[inline(always)]
    fn plus(self, bit: B) -> Self {
        Self { ones: self.ones.xor(bit), twos: self.twos.or(self.ones.and(bit)) }
    }
}

/// Some cells, and in the same bit positions their neighbours to either side. It also holds what
/// they add to the counts: `sides` to its own cells, `all` to those above and below.
#[derive(Clone, Copy)]
pub(super) struct Row<B> {
    west: B,
    centre: B,
    east: B,
    sides: Sum<B>,
    all: Sum<B>,
}

impl<B: Bits> Row<B> {
    #[inline(always)]
    pub fn new(west: B, centre: B, east: B) -> Self {
        let sides = Sum::of(west, east);
        Self { west, centre, east, sides, all: sides.plus(centre) }
    }
}

impl<L: Lanes> Row<L> {
    /// Words that have nothing to either side.
    #[inline(always)]
    pub fn alone(words: L) -> Self {
        Self::new(words.shl(1), words, words.shr(1))
    }

    /// Words of a long row, given with the words one place before and one place after them.
    #[inline(always)]
    pub fn between(before: L, words: L, after: L) -> Self {
        Self::new(words.shl(1).or(before.shr(31)), words, words.shr(1).or(after.shl(31)))
    }

    /// The same words in other lanes. Moving the total is cheaper than adding it up again.
    #[inline(always)]
    pub fn shuffled(self, sources: &[usize; MAX_LANES]) -> Self {
        let (ones, twos) = (self.all.ones.shuffled(sources), self.all.twos.shuffled(sources));
        Self { all: Sum { ones, twos }, ..Self::alone(self.centre.shuffled(sources)) }
    }
}

/// The signals that a [`Circuit`](super::circuit::Circuit) starts from. The first few are all that
/// a B/S rule needs.
pub(super) const INPUTS: usize = 24;
pub(super) const COUNT_INPUTS: usize = 6;

/// The three rows that decide the next state of the middle one.
#[derive(Clone, Copy)]
pub(super) struct Rows<B> {
    pub above: Row<B>,
    pub here: Row<B>,
    pub below: Row<B>,
}

impl<B: Bits> Rows<B> {
    #[inline(always)]
    pub fn moved_down(self, below: Row<B>) -> Self {
        Self { above: self.here, here: self.below, below }
    }

    /// The neighbours are `ones`, and twice each of the two sums.
    #[inline(always)]
    fn count(&self) -> (B, Sum<B>, Sum<B>) {
        let (above, beside, below) = (self.above.all, self.here.sides, self.below.all);
        let low = Sum::of(above.ones, below.ones).plus(beside.ones);
        (low.ones, Sum::of(above.twos, below.twos), Sum::of(beside.twos, low.twos))
    }

    /// From the nine cells in reading order.
    pub fn of([nw, n, ne, w, centre, e, sw, s, se]: [B; 9]) -> Self {
        Self {
            above: Row::new(nw, n, ne),
            here: Row::new(w, centre, e),
            below: Row::new(sw, s, se),
        }
    }

    /// The next state under B3/S23.
    #[inline(always)]
    pub fn conway(&self) -> B {
        let (ones, far, near) = self.count();
        let two_or_three = far.ones.xor(near.ones).and_not(far.twos.or(near.twos));
        two_or_three.and(ones.or(self.here.centre))
    }

    #[inline(always)]
    #[rustfmt::skip]
    pub fn inputs(&self) -> [B; INPUTS] {
        let (Self { above, here, below }, (ones, far, near)) = (self, self.count());
        [
            here.centre, ones, far.ones, far.twos, near.ones, near.twos,
            above.west, above.centre, above.east,
            here.west, here.east,
            below.west, below.centre, below.east,
            above.sides.ones, above.sides.twos, above.all.ones, above.all.twos,
            here.sides.ones, here.sides.twos,
            below.sides.ones, below.sides.twos, below.all.ones, below.all.twos,
        ]
    }
}
