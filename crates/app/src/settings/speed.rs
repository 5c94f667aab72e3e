//! The stops of the speed slider.

use super::pace::Pace;
use crate::message::Message;

/// Generations in two seconds, at each stop.
const RATES: [u32; 10] = [1, 2, 4, 6, 10, 20, 30, 40, 60, 120];

/// The stops past the last rate take 2, 4, 8 and so on generations a frame, up to 2 to this power.
const MAX_POWER: u32 = 20;

/// The share of the slider's length that the stops up to 60 a second take.
const SLOW_SHARE: f64 = 0.75;

/// A stop of the slider, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(pub u32);

impl Speed {
    pub const FASTEST: u32 = Self::SIXTY + MAX_POWER;
    const SIXTY: u32 = RATES.len() as u32 - 1;

    /// The stop that is nearest to a place on the slider, from 0 to 1.
    pub fn at(place: f64) -> Self {
        let distance = |stop: &u32| (Self(*stop).place() - place).abs();
        let nearest = (0..=Self::FASTEST).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        Self(nearest.unwrap_or_default())
    }

    /// Its place on the slider. The stops that most people want lie far enough apart for a finger.
    pub fn place(self) -> f64 {
        let slow = f64::from(self.0.min(Self::SIXTY)) / f64::from(Self::SIXTY);
        let fast = f64::from(self.power()) / f64::from(MAX_POWER);
        slow * SLOW_SHARE + fast * (1.0 - SLOW_SHARE)
    }

    fn rate(self) -> u32 {
        RATES[self.0.min(Self::SIXTY) as usize]
    }

    fn power(self) -> u32 {
        self.0.saturating_sub(Self::SIXTY)
    }

    pub fn pace(self) -> Pace {
        Pace { steps_per_second: f64::from(self.rate()) / 2.0, stride: 1 << self.power() }
    }

    /// The stop that is most like a pace.
    pub fn nearest(pace: Pace) -> Self {
        let ratio = |stop: &u32| {
            let ratio = Self(*stop).pace().rate() / pace.rate();
            ratio.max(1.0 / ratio)
        };
        Self((0..=Self::FASTEST).min_by(|a, b| ratio(a).total_cmp(&ratio(b))).unwrap_or_default())
    }

    pub fn name(self) -> Message {
        match self.rate() {
            _ if self.power() > 0 => Message::SpeedPerFrame { count: self.pace().stride.into() },
            1 => Message::SpeedSlowest,
            rate => Message::SpeedPerSecond { count: rate / 2 },
        }
    }
}
