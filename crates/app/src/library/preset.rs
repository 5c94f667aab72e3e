//! How a pattern is best watched.

use life::{Life, Rect, Snapshot};

use super::entry::Fact;

/// The empty cells around a pattern that stays in its place.
const MARGIN: u32 = 3;

/// The empty cells around a spaceship.
const SHIP_MARGIN: u32 = 9;

/// The generations in which a circuit part does its work, and any glider gets clear of it.
const CIRCUIT_GENERATIONS: u32 = 80;

/// The speed and the view that suit a pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preset {
    /// A stop of the speed slider.
    pub speed: u32,
    /// The cells to have in view while it plays.
    pub area: Rect,
    /// Whether the view should travel with it.
    pub follows: bool,
}

impl Preset {
    /// For a still life, an oscillator, a spaceship or a circuit part. The longer its period, the
    /// faster it plays.
    pub(super) fn of_periodic(start: &Snapshot, fact: Option<&Fact>) -> Self {
        match fact {
            Some(&Fact::Travels { period, .. }) => {
                let speed = if period < 7 { 5 } else { 6 };
                Self { speed, area: bounds_over(start, 1).grown(SHIP_MARGIN), follows: true }
            }
            Some(&Fact::Oscillates { period }) => {
                let speed = match period {
                    ..=3 => 3,
                    4..=9 => 4,
                    10..=15 => 5,
                    _ => 6,
                };
                Self { speed, area: bounds_over(start, period).grown(MARGIN), follows: false }
            }
            Some(Fact::Eats | Fact::Reflects { .. } | Fact::Builds { .. }) => {
                let area = bounds_over(start, CIRCUIT_GENERATIONS).grown(MARGIN);
                Self { speed: 6, area, follows: false }
            }
            _ => Self { speed: 3, area: bounds_over(start, 1).grown(MARGIN), follows: false },
        }
    }
}

/// The box around so many generations, of which `start` is the first.
fn bounds_over(start: &Snapshot, generations: u32) -> Rect {
    let mut area = start.cells.bounds().unwrap_or_default();
    let mut life = Life::new(start).expect("the tests run every pattern");
    for _ in 1..generations {
        life.step().expect("the tests run every pattern");
        area = area.union(life.bounds().unwrap_or(area));
    }
    area
}
