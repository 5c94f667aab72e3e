//! Where the samples lie on the chart, and which generation lies at a place on it.

use life::Generation;
use num_traits::ToPrimitive;

use super::samples::{MAX_IN_A_ROW, Sample, Samples, least_and_most};
use crate::message::Message;

/// The size of the area between the axes. The page stretches it to fit.
pub(super) const WIDTH: u32 = 700;
pub(super) const HEIGHT: u32 = 300;

/// A line keeps its least and most in each of this many columns, which is one for each pixel.
const LINE_COLUMNS: u32 = 350;

/// Dots do so in wider columns, and keep this far apart, so that they cannot pass for a line.
const DOT_COLUMNS: u32 = 50;
const DOT_SPACING: u32 = 16;

/// A click this near the peak or an end means that.
const SNAP: u32 = 10;

/// The slider's stops in a run that is too long to have one for each generation.
const COARSE_STOPS: u32 = 100;

/// A place between the axes: across, and down from the top.
pub(super) type Spot = [u32; 2];

/// A chart, ready to draw.
#[derive(Debug, Default, PartialEq)]
pub struct Plot {
    pub(super) first: Generation,
    pub(super) last: Generation,
    /// The first of the highest samples.
    pub(super) peak: Sample,
    pub(super) present: Sample,
    samples: usize,
    /// The first generation after the start in which the player changed cells.
    edit: Option<Generation>,
    /// Each joins only generations that follow one another.
    pub(super) lines: Vec<Vec<Spot>>,
    pub(super) dots: Vec<Spot>,
}

impl Plot {
    pub(crate) fn new(samples: &Samples, present: Sample, edit: Option<Generation>) -> Self {
        let (first, last) = (samples.first.clone(), samples.last());
        let row = outline(samples);
        let higher = |peak: Sample, it: &Sample| if it.1 > peak.1 { it.clone() } else { peak };
        let peak = row.iter().chain(&samples.scattered).fold((first.clone(), 0), higher);
        let count = samples.row.len() + samples.scattered.len();
        let mut plot = Self { first, last, peak, present, samples: count, edit, ..Self::default() };

        let spots = |samples: &[Sample]| samples.iter().map(|it| plot.spot(it)).collect::<Vec<_>>();
        let (mut lines, mut alone) = (Vec::new(), Vec::new());
        if row.len() > 1 {
            lines.push(spots(&row));
        } else {
            alone = row;
        }
        let shortest_line = plot.span() / DOT_COLUMNS + 1u32;
        for stretch in samples.scattered.chunk_by(|a, b| &a.0 + 1u32 == b.0) {
            if shortest_line < stretch.len().into() {
                lines.push(spots(stretch));
            } else {
                alone.extend_from_slice(stretch);
            }
        }
        for [x, y] in spots(&samples.extremes(&alone, DOT_COLUMNS)) {
            if plot.dots.iter().all(|it| it[0].abs_diff(x).max(it[1].abs_diff(y)) >= DOT_SPACING) {
                plot.dots.push([x, y]);
            }
        }
        plot.lines = lines;
        plot
    }

    /// The peak is called that only if no generation is missing.
    pub fn caption(&self) -> Message {
        let (first, last) = (self.first.clone(), self.last.clone());
        let (generation, peak) = self.peak.clone();
        let counted = if first == last {
            Message::ChartEmpty
        } else if self.is_complete() {
            Message::ChartCaption { first, last, peak, generation }
        } else {
            Message::ChartSampled { samples: self.samples, first, last, peak, generation }
        };
        match self.edit.clone() {
            Some(generation) => Message::joined([counted, Message::ChartEdited { generation }]),
            None => counted,
        }
    }

    /// What a screen reader says of the slider.
    pub fn present(&self) -> Message {
        let (generation, population) = self.present.clone();
        Message::ChartPresent { generation, population }
    }

    /// The slider's last stop. Its first is 0.
    pub fn stops(&self) -> u32 {
        let span = self.span().to_u32();
        span.filter(|&span| span as usize <= MAX_IN_A_ROW).unwrap_or(COARSE_STOPS)
    }

    pub(crate) fn stop_of(&self, generation: &Generation) -> u32 {
        self.scaled(generation, self.stops())
    }

    pub(crate) fn generation_at_stop(&self, stop: u32) -> Generation {
        self.unscaled(stop, self.stops())
    }

    /// The generation that a click means, at this place from 0 to 1.
    pub(crate) fn generation_at(&self, place: f64) -> Generation {
        let x = (place * f64::from(WIDTH)) as u32;
        let distance = |it: &&Generation| self.scaled(it, WIDTH).abs_diff(x.min(WIDTH));
        let nearest = [&self.peak.0, &self.first, &self.last].into_iter().min_by_key(distance);
        let steps = self.span().to_u32().unwrap_or(u32::MAX).min(1000);
        let exact = || self.unscaled((place * f64::from(steps)).round() as u32, steps);
        nearest.filter(|it| distance(it) <= SNAP).map_or_else(exact, Generation::clone)
    }

    pub(super) fn is_complete(&self) -> bool {
        &self.first + self.samples > self.last
    }

    pub(super) fn span(&self) -> Generation {
        &self.last - &self.first
    }

    pub(super) fn spot(&self, (generation, population): &Sample) -> Spot {
        let height = *population as f64 / self.peak.1.max(1) as f64 * f64::from(HEIGHT);
        [self.scaled(generation, WIDTH), HEIGHT.saturating_sub(height.round() as u32)]
    }

    /// How far along a generation is, from 0 to `whole`. A float cannot hold every generation.
    fn scaled(&self, generation: &Generation, whole: u32) -> u32 {
        let along = generation.clamp(&self.first, &self.last) - &self.first;
        (along * whole / self.span().max(1u32.into())).to_u32().unwrap_or(whole)
    }

    /// The first generation that is so far along.
    fn unscaled(&self, along: u32, whole: u32) -> Generation {
        let whole = whole.max(1);
        &self.first + (self.span() * along.min(whole) + (whole - 1)) / whole
    }
}

/// The samples of the row that shape its line: the ends, the least and the most of each column.
fn outline(samples: &Samples) -> Vec<Sample> {
    let width = (samples.last() - &samples.first) / LINE_COLUMNS + 1u32;
    let width = width.to_usize().unwrap_or(usize::MAX);
    let mut indices = Vec::new();
    for (number, column) in samples.row.chunks(width).enumerate() {
        let [earlier, later] = least_and_most(column.iter().copied());
        indices.extend([0, earlier, later, column.len() - 1].map(|it| number * width + it));
    }
    indices.dedup();
    indices.into_iter().map(|index| (&samples.first + index, samples.row[index])).collect()
}
