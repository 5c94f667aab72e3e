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
            for (cell, _) in self.with_any(mask).by_dot(scale) {
                picture.paint(cell, self.state(cell));
            }
        }
    }
}

/// The lowest bit of each byte.
const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);

/// The bit planes of up to 32 states in a row, given in eights.
pub(crate) fn planes_of(states: &[[u8; 8]]) -> [u32; MAX_PLANES] {
    let mut planes = [0; MAX_PLANES];
    for (eighth, &bytes) in states.iter().enumerate() {
        let mut bytes = u64::from_le_bytes(bytes);
        for plane in &mut planes {
            if bytes == 0 {
                break;
            }
            // The product has the eight low bits side by side in its top byte.
            let bits = (bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *plane |= (bits as u32) << (8 * eighth);
            bytes = (bytes & !LOW_BITS) >> 1;
        }
    }
    planes
}

/// The row of 32 states that has these bit planes.
pub(crate) fn states_of(planes: impl Iterator<Item = u32>) -> [u8; 32] {
    let mut words = [0u64; 4];
    for (bit, plane) in planes.enumerate() {
        for (word, bits) in words.iter_mut().zip(plane.to_le_bytes()) {
            // Byte `n` keeps only bit `n`, and the sum carries that to its top.
            let kept = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
            *word |= ((kept + 0x7f * LOW_BITS) >> 7 & LOW_BITS) << bit;
        }
    }
    bytemuck::cast(words.map(u64::to_le_bytes))
}
