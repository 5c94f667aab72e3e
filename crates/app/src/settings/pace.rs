//! How fast Autoplay goes: at a stop of the slider, or at any rate that a link or an embed names.

use crate::message::Message;

/// How long a birth or death is animated for when there is time, in milliseconds.
pub const FLASH_MS: u32 = 500;

/// Animations shorter than this are only flicker.
const MIN_FLASH_MS: u32 = 100;

/// No screen need show more steps in a second. A higher rate takes longer strides.
const MAX_STEPS: u32 = 60;

/// The least and the most generations a second. The slider's last stop is just within them.
const MIN_RATE: f64 = 0.1;
const MAX_RATE: u32 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub(super) steps_per_second: f64,
    /// Generations in one step.
    pub stride: u32,
}

impl Pace {
    /// So many generations a second.
    pub fn of_rate(rate: f64) -> Self {
        let stride = (rate / f64::from(MAX_STEPS)).ceil();
        Self { steps_per_second: rate / stride, stride: stride as u32 }
    }

    /// The same, as it is typed.
    pub fn of_text(text: &str) -> Result<Self, Message> {
        let rate = text.trim().parse().ok();
        let rate = rate.filter(|rate| (MIN_RATE..=f64::from(MAX_RATE)).contains(rate));
        rate.map(Self::of_rate).ok_or(Message::NotARate { most: MAX_RATE })
    }

    /// LifeViewer's way, which is 60 steps a second of one generation unless it is told otherwise.
    pub fn of_steps(steps_per_second: Option<u32>, stride: Option<u32>) -> Self {
        let stride = stride.unwrap_or(1).min(MAX_RATE / MAX_STEPS);
        let steps =
            Self::of_rate(steps_per_second.unwrap_or(MAX_STEPS).min(MAX_RATE / stride).into());
        Self { stride: steps.stride * stride, ..steps }
    }

    /// Generations a second, to three places.
    pub fn rate(self) -> f64 {
        (self.steps_per_second * f64::from(self.stride) * 1000.0).round() / 1000.0
    }

    /// Milliseconds from one step to the next.
    pub fn interval(self) -> f64 {
        1000.0 / self.steps_per_second
    }

    /// The length of animation that fits between steps, if any does.
    pub fn flash_ms(self) -> Option<u32> {
        Some(FLASH_MS.min(self.interval() as u32)).filter(|&ms| ms >= MIN_FLASH_MS)
    }
}
