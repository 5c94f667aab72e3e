//! Tells what is drawn from what it is drawn on.

use std::ops::Range;

/// Shades that differ by less than this, out of 255, are one colour.
const MIN_CONTRAST: u8 = 16;

/// A margin is cropped unless it has one part in this many of the strongest ink.
const FAINTEST: u8 = 8;

/// What the browser has drawn: red, green, blue and alpha for each pixel, in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Pixels {
    pub width: usize,
    pub rgba: Vec<u8>,
}

/// How far each pixel stands out from the background, in reading order. It is never empty.
pub struct Ink {
    pub width: usize,
    pub amounts: Vec<u8>,
}

impl Ink {
    /// Without its margins. `None` for a picture of one colour.
    pub fn of(pixels: &Pixels) -> Option<Self> {
        let (colours, width) = (pixels.rgba.as_chunks::<4>().0, pixels.width);
        let colours = &colours[..colours.len().checked_div(width)? * width];
        let alpha = Self { width, amounts: colours.iter().map(|colour| colour[3]).collect() };
        let amounts = if alpha.is_border_below(128) {
            cut_out(colours)
        } else {
            let lightness = |colour: &[u8; 4]| 255 - faded(255 - luma(colour), colour[3]);
            let light = Self { width, amounts: colours.iter().map(lightness).collect() };
            let is_on_dark = light.is_border_below(light.middle());
            light.amounts.iter().map(|&it| if is_on_dark { it } else { 255 - it }).collect()
        };
        Self { width, amounts }.cropped()
    }

    pub fn height(&self) -> usize {
        self.amounts.len() / self.width
    }

    /// The least and the greatest amount.
    pub fn range(&self) -> (u8, u8) {
        self.amounts.iter().fold((255, 0), |(low, high), &it| (low.min(it), high.max(it)))
    }

    /// The amount that is halfway between the mean of those below it and the mean of the rest.
    pub fn middle(&self) -> u8 {
        let (low, high) = self.range();
        let mut counts = [0; 256];
        self.amounts.iter().for_each(|&amount| counts[usize::from(amount)] += 1);
        let mean = |amounts: Range<usize>| {
            let sum: usize = amounts.clone().map(|amount| amount * counts[amount]).sum();
            sum.checked_div(counts[amounts].iter().sum())
        };
        let mut middle = (usize::from(low) + usize::from(high)).div_ceil(2);
        // It moves one way only, so it has come to rest within this many rounds.
        for _ in 0..256 {
            let (Some(below), Some(rest)) = (mean(0..middle), mean(middle..256)) else { break };
            middle = (below + rest).div_ceil(2);
        }
        middle as u8
    }

    /// Each new pixel is the mean of those that it covers.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let covered = |index: usize, new: usize, old: usize| {
            let start = index * old / new;
            start..((index + 1) * old / new).max(start + 1)
        };
        let mean = |index: usize| {
            let columns = covered(index % width, width, self.width);
            let rows = covered(index / width, height, self.height());
            let count = columns.len() * rows.len();
            (self.within(columns, rows).map(usize::from).sum::<usize>() / count) as u8
        };
        Self { width, amounts: (0..width * height).map(mean).collect() }
    }

    fn within(&self, columns: Range<usize>, rows: Range<usize>) -> impl Iterator<Item = u8> {
        rows.flat_map(move |y| &self.amounts[y * self.width..][columns.clone()]).copied()
    }

    /// Whether most of the outermost pixels are.
    fn is_border_below(&self, level: u8) -> bool {
        let (width, height) = (self.width, self.height());
        let across = (0..width).flat_map(|x| [x, height.saturating_sub(1) * width + x]);
        let down = (0..height).flat_map(|y| [y * width, (y + 1) * width - 1]);
        let is_below = |index: &usize| self.amounts.get(*index).is_some_and(|&it| it < level);
        across.chain(down).filter(is_below).count() > width + height
    }

    fn cropped(&self) -> Option<Self> {
        let (low, high) = self.range();
        let contrast = high.checked_sub(low).filter(|&it| it >= MIN_CONTRAST)?;
        let (mut columns, mut rows) = (self.width..0, self.height()..0);
        for (index, &amount) in self.amounts.iter().enumerate() {
            if amount - low > contrast / FAINTEST {
                let (x, y) = (index % self.width, index / self.width);
                columns = columns.start.min(x)..columns.end.max(x + 1);
                rows = rows.start.min(y)..rows.end.max(y + 1);
            }
        }
        let amounts = self.within(columns.clone(), rows).map(|amount| amount - low).collect();
        Some(Self { width: columns.len(), amounts })
    }
}

/// A shape on a transparent background is set against black or white, whichever shows more of it.
/// So a white logo is as good as a black one, and a yellow face keeps its eyes.
fn cut_out(colours: &[[u8; 4]]) -> Vec<u8> {
    let against = |background: u8| -> Vec<u8> {
        let distance = |&[red, green, blue, alpha]: &[u8; 4]| {
            let [red, green, blue] = [red, green, blue].map(|it| it.abs_diff(background));
            faded(red.max(green).max(blue), alpha)
        };
        colours.iter().map(distance).collect()
    };
    let total = |amounts: &[u8]| amounts.iter().map(|&it| usize::from(it)).sum::<usize>();
    let (on_black, on_white) = (against(0), against(255));
    if total(&on_black) >= total(&on_white) { on_black } else { on_white }
}

/// How light a colour looks, by the weights of ITU-R BT.601.
fn luma(&[red, green, blue, _]: &[u8; 4]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
}

fn faded(amount: u8, alpha: u8) -> u8 {
    (u16::from(amount) * u16::from(alpha) / 255) as u8
}
