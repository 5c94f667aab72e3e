//! A few cells of one row with their states, as engines, grids and pictures trade them.

use crate::geometry::{Span, set_bits};
use crate::{Picture, Point};

/// The bits of a state.
pub(crate) const MAX_PLANES: usize = 8;

/// A [`Span`] for each bit plane.
#[derive(Clone, Copy)]
pub(crate) struct StateSpan {
    pub start: Point,
    pub planes: [u32; MAX_PLANES],
}

impl StateSpan {
    /// The cells whose state has any of these bits.
    #[inline]
    pub fn with_any(self, mask: u8) -> Span {
        let bits = set_bits(mask.into()).fold(0, |bits, plane| bits | self.planes[plane]);
        Span { start: self.start, bits }
    }

    fn state(self, cell: Point) -> u8 {
        let x = cell.x - self.start.x;
        self.planes.iter().rev().fold(0, |state, bits| state << 1 | (bits >> x & 1) as u8)
    }

    /// The occupied cells, left to right.
    pub fn cells(self) -> impl Iterator<Item = (Point, u8)> {
        self.with_any(u8::MAX).cells().map(move |cell| (cell, self.state(cell)))
    }

    /// A dot over several of its cells shows the first, or the first in an odd state.
    pub fn paint(self, picture: &mut Picture) {
        let scale = picture.window().scale;
        for &mask in &[u8::MAX, 1][..if scale == 0 { 1 } else { 2 }] {
            for cell in self.with_any(mask).one_per_dot(scale) {
                picture.paint(cell, self.state(cell));
            }
        }
    }
}

/// The bit planes of up to 32 states in a row.
pub(crate) fn planes_of(states: &[u8]) -> [u32; MAX_PLANES] {
    let mut planes = [0; MAX_PLANES];
    for bit in set_bits(states.iter().fold(0, |used, state| used | state).into()) {
        planes[bit] = states.iter().rev().fold(0, |bits, it| bits << 1 | u32::from(it >> bit & 1));
    }
    planes
}
