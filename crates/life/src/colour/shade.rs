//! What the number of a shade stands for.
//!
//! The numbers are in an order in which time only counts: a trail down to the paper, and a live
//! cell up to the oldest.

/// A cell that has just died. Each generation takes one off, down to 0.
pub(super) const FRESH_TRAIL: u8 = 40;

/// A cell that has just been born. Each generation adds one, up to [`OLDEST`].
pub(super) const NEWBORN: u8 = FRESH_TRAIL + 1;
pub(super) const OLDEST: u8 = NEWBORN + 11;

/// A dot over many cells, of which next to none are alive, and of which all are.
pub(super) const SPARSEST: u8 = OLDEST + 1;
pub(super) const FULLEST: u8 = SPARSEST + 9;

/// What a dot shows. Each measure runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shade {
    /// Nothing has lived here lately.
    Paper,
    /// A dead cell, and how lately it was alive.
    Trail(f32),
    /// A live cell, and how old it is.
    Alive(f32),
    /// Many cells with some alive, and how full of them the dot is.
    Crowd(f32),
}

impl Shade {
    /// Every shade, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=FULLEST).map(Self::numbered)
    }

    /// The number of a like shade that changes less often, since a trail has only four of them.
    pub fn coarse(number: u8) -> u8 {
        if number > FRESH_TRAIL {
            number
        } else {
            number.next_multiple_of(FRESH_TRAIL / 4).saturating_sub(5)
        }
    }

    /// What a number of [`Ages::shades`](crate::Ages::shades) stands for.
    pub fn numbered(number: u8) -> Self {
        let between = |first: u8, last: u8| f32::from(number - first) / f32::from(last - first);
        match number {
            0 => Self::Paper,
            1..=FRESH_TRAIL => Self::Trail(between(0, FRESH_TRAIL)),
            NEWBORN..=OLDEST => Self::Alive(between(NEWBORN, OLDEST)),
            _ => Self::Crowd(between(SPARSEST, FULLEST)),
        }
    }
}
