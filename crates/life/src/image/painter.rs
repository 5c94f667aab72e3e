//! From dots to pixels, for a PNG and for each frame of a GIF.
//!
//! A pixel is an index into a palette. Checkboxes have smooth edges, so for them the palette holds
//! each colour three times: whole, and blended with the paper by a third and by two thirds.

use super::options::{CellStyle, ImageOptions};
use crate::{Ages, Colour, Picture, Rule, Window, mix};

/// The pixels along a dot's side, unless a size is asked for.
const USUAL_PIXELS: usize = 16;

/// The same at the most, and the least for a grid and for a checkbox.
const MAX_PIXELS: usize = 256;
const MIN_GRID_PIXELS: usize = 5;
const MIN_BOX_PIXELS: usize = 14;

/// A checkbox in a square of side 1: the space around it, the radius of its corners, the width of
/// an empty one's outline, and its tick's corners and width.
pub const GAP: f32 = 0.06;
pub const RADIUS: f32 = 0.18;
pub const OUTLINE: f32 = 0.04;
pub const TICK: [[f32; 2]; 3] = [[0.28, 0.52], [0.44, 0.68], [0.73, 0.34]];
pub const TICK_WIDTH: f32 = 0.11;

/// What the cells look like at their size.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Squares,
    OverGrid,
    InGrid,
    Boxes,
}

pub struct Painter {
    /// The paper is first.
    pub palette: Vec<Colour>,
    /// The grid's place in the palette.
    pub line: u8,
    /// The pixels along a dot's side.
    pub pixels: usize,
    pub shape: Shape,
    /// Whether a dot's colour is its shade, and not its state.
    pub shows_shades: bool,
    trails: bool,
    /// For an empty dot, a trail and a live dot: the thirds of each pixel that its colour covers.
    masks: [Vec<u8>; 3],
}

impl Painter {
    /// `size` is the most pixels along a side, unless the window has more dots than that.
    pub fn new(options: &ImageOptions, rule: &Rule, window: Window, size: u64) -> Self {
        let most = if options.size.is_some() { MAX_PIXELS } else { USUAL_PIXELS };
        let pixels = (size as usize / window.columns.max(window.rows)).clamp(1, most);
        let has_two_states = rule.states() == 2;
        let mut palette = Vec::from_iter((0..rule.states()).map(|it| rule.colour(it as u8)));
        let mut line = palette[0].map(|channel| channel - channel / 6 + 21);
        let shows_fullness = has_two_states && window.scale > 0 && options.size.is_some();
        let shows_shades = options.shows_ages(rule) || shows_fullness;
        if has_two_states {
            let theme = options.theme;
            palette = if shows_shades { theme.palette() } else { vec![theme.paper(), theme.ink()] };
            line = theme.line();
        }
        let has_grid = pixels >= MIN_GRID_PIXELS && window.scale == 0 && palette.len() < 256;
        let shape = match options.style {
            CellStyle::OverGrid if has_grid => Shape::OverGrid,
            CellStyle::Checkboxes if has_grid && has_two_states && pixels >= MIN_BOX_PIXELS => {
                Shape::Boxes
            }
            CellStyle::Checkboxes if has_grid => Shape::InGrid,
            _ => Shape::Squares,
        };
        palette.extend((shape != Shape::Squares).then_some(line));
        let (line, whole) = ((palette.len() - 1) as u8, palette.clone());
        if shape == Shape::Boxes {
            for share in [2.0 / 3.0, 1.0 / 3.0] {
                palette.extend(whole.iter().map(|&colour| mix(whole[0], colour, share)));
            }
        }
        let masks = [0, 1, 2].map(|kind| mask(shape, kind, pixels));
        Self { palette, line, pixels, shape, shows_shades, trails: options.trails, masks }
    }

    /// Each dot's place in the palette.
    pub fn colours(&self, picture: &Picture, ages: Option<&Ages>) -> Vec<u8> {
        let Some(ages) = ages else { return picture.states().collect() };
        let shown = |(&shade, &is_alive): (&u8, &bool)| shade * u8::from(is_alive || self.trails);
        ages.shades().iter().zip(picture.dots()).map(shown).collect()
    }

    /// Adds the lines of pixels for a row of dots.
    pub fn paint_row(&self, colours: &[u8], alive: &[bool], output: &mut Vec<u8>) {
        let (start, width) = (output.len(), colours.len() * self.pixels);
        output.resize(start + width * self.pixels, 0);
        for (column, (&colour, &is_alive)) in colours.iter().zip(alive).enumerate() {
            let inks = match self.shape {
                Shape::Boxes => {
                    let ink = if colour == 0 { self.line } else { colour };
                    [0, ink + 2 * (self.line + 1), ink + self.line + 1, ink]
                }
                _ => [self.line, 0, 0, colour],
            };
            let mask = &self.masks[usize::from(colour != 0) + usize::from(is_alive)];
            for (y, thirds) in mask.chunks(self.pixels).enumerate() {
                let line = &mut output[start + y * width + column * self.pixels..];
                line.iter_mut().zip(thirds).for_each(|(pixel, &it)| *pixel = inks[usize::from(it)]);
            }
        }
    }
}

/// `kind` is a place in [`Painter::masks`].
fn mask(shape: Shape, kind: usize, pixels: usize) -> Vec<u8> {
    let thirds = |x: usize, y: usize| match shape {
        Shape::Boxes => {
            let place = [x, y].map(|it| (it as f32 + 0.5) / pixels as f32);
            let (in_box, stroke) = (depth_in_box(place), OUTLINE.max(1.0 / pixels as f32));
            let depth = [stroke - in_box, in_box, distance_to_tick(place)][kind].min(in_box);
            (3.0 * (depth * pixels as f32 + 0.5) + 0.5).clamp(0.0, 3.0) as u8
        }
        Shape::OverGrid if kind == 0 && x.min(y) == 0 => 0,
        Shape::InGrid if x.min(y) == 0 => 0,
        _ => 3,
    };
    (0..pixels * pixels).map(|index| thirds(index % pixels, index / pixels)).collect()
}

/// How far a place is inside a checkbox's edge. Outside, it is negative.
fn depth_in_box(place: [f32; 2]) -> f32 {
    let [x, y] = place.map(|it| (it - 0.5).abs() - (0.5 - GAP - RADIUS));
    RADIUS - length(x.max(0.0), y.max(0.0)) - x.max(y).min(0.0)
}

fn distance_to_tick([x, y]: [f32; 2]) -> f32 {
    let to_stroke = |[from_x, from_y]: [f32; 2], [to_x, to_y]: [f32; 2]| {
        let (x, y, across, down) = (x - from_x, y - from_y, to_x - from_x, to_y - from_y);
        let along = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
        length(x - along * across, y - along * down)
    };
    to_stroke(TICK[0], TICK[1]).min(to_stroke(TICK[1], TICK[2])) - TICK_WIDTH / 2.0
}

fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
