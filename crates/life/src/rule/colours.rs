//! The colours of the states of a rule that has more than two.

use super::{Family, Rule};
use crate::colour::{Colour, mix, rgb};

const BACKGROUND: u32 = 0x16_181d;

/// A cell in state 1, and the first and the last of the states after it.
const ALIVE: u32 = 0xff_f3b0;
const DYING: [u32; 2] = [0xff_7a2f, 0x4b_2a7a];

/// For a table that gives no colours.
const FIRST_AND_LAST: [u32; 2] = [0xff_4040, 0xff_ff40];

/// States 1 to 25 of History and Super, in the hues by which the forums speak of them. The live
/// ones are light and the dead ones dark.
#[rustfmt::skip]
const MARKS: [u32; 25] = [
    0x4ade80, 0x1e3a8a, 0xffffff, 0xc02626, 0xfde047, 0x6b7280, 0xf9a8d4, 0x7e22ce, 0x7dd3fc,
    0x155e85, 0x5eead4, 0x11695a, 0xe5e7eb, 0xb4452f, 0xfca595, 0x9d3b5c, 0xfdba4d, 0x80693a,
    0x67f0ff, 0x565c66, 0xc8f58a, 0x8a5560, 0x6ef7b0, 0x262a33, 0xff7ab8,
];

impl Rule {
    /// The red, green and blue of a state. They are chosen to be seen against that of state 0, which
    /// is dark unless a table says otherwise.
    pub fn colour(&self, state: u8) -> Colour {
        if let Some(colour) = self.table().and_then(|table| table.colour(state)) {
            return colour;
        }
        let last = self.states() - 1;
        match (self.family(), state) {
            (_, 0) => rgb(BACKGROUND),
            (Family::Marked { .. }, _) => rgb(MARKS[usize::from(state - 1) % MARKS.len()]),
            (Family::Table(_), _) => blend(FIRST_AND_LAST, state - 1, last - 1),
            (_, 1) => rgb(ALIVE),
            _ => blend(DYING, state - 2, last.saturating_sub(2)),
        }
    }
}

/// The colour that is `step` of `steps` along the way from one to another.
fn blend(ends: [u32; 2], step: u8, steps: u16) -> Colour {
    mix(rgb(ends[0]), rgb(ends[1]), f32::from(step) / f32::from(steps.max(1)))
}
