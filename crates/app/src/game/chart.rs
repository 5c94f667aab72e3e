//! Population over time.

use std::collections::VecDeque;

use life::{Generation, Life};
use num_traits::ToPrimitive;

use crate::message::Message;

pub const MAX_SAMPLES: usize = 240;

/// The latest generations that were on show or that a short jump passed, with their populations.
#[derive(Clone, Default)]
pub struct Chart(VecDeque<(Generation, u128)>);

/// A chart, ready to draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    /// The line, as `x,y` pairs in a square of 1,000 with y downward.
    pub points: String,
    pub first: Generation,
    pub last: Generation,
    /// The highest of the samples.
    pub peak: u128,
    pub samples: usize,
}

impl Plot {
    /// The peak is called that only if no generation was skipped.
    pub fn caption(&self) -> Message {
        let (first, last, peak) = (self.first.clone(), self.last.clone(), self.peak);
        if &first + self.samples > last {
            Message::ChartCaption { first, last, peak }
        } else {
            Message::ChartSampled { samples: self.samples, first, last, peak }
        }
    }
}

impl Chart {
    /// Adds the present, in place of anything at or after it.
    pub fn record(&mut self, life: &Life) {
        self.0.truncate(self.0.partition_point(|sample| sample.0 < *life.generation()));
        if self.0.len() == MAX_SAMPLES {
            self.0.pop_front();
        }
        self.0.push_back((life.generation().clone(), life.population()));
    }

    pub fn plot(&self) -> Plot {
        let (Some((first, _)), Some((last, _))) = (self.0.front(), self.0.back()) else {
            return Plot::default();
        };
        let since_first =
            |generation: &Generation| (generation - first).to_f64().unwrap_or(f64::MAX);
        let span = since_first(last).max(1.0);
        let peak = self.0.iter().map(|sample| sample.1).max().unwrap_or(0);
        let point = |(generation, population): &(Generation, u128)| {
            let (x, y) = (since_first(generation) / span, *population as f64 / peak.max(1) as f64);
            let [x, y] = [x, 1.0 - y].map(|share| (share * 1000.0) as u32);
            format!("{x},{y} ")
        };
        Plot {
            points: self.0.iter().map(point).collect(),
            first: first.clone(),
            last: last.clone(),
            peak,
            samples: self.0.len(),
        }
    }
}
