//! How an image looks, and what it shows.

use serde::{Deserialize, Serialize};

use crate::{Rect, Rule, Snapshot, Theme};

/// A smaller size than this is taken for this.
const MIN_SIZE: u64 = 16;

/// The choices for a PNG, an SVG or a GIF. The default is the whole pattern, black on white.
///
/// ```
/// use life::{CellStyle, ImageOptions, Pattern, Theme, finish};
///
/// let (theme, style) = (Theme::NIGHT, CellStyle::Checkboxes);
/// let options = ImageOptions { theme, style, size: Some(500), ..ImageOptions::default() };
/// let glider = Pattern::parse(b"bo$2bo$3o!")?;
/// let svg = finish(async |ctx| glider.to_svg_in_slices(&options, ctx).await);
/// assert!(svg.contains("width=\"500\""));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ImageOptions {
    /// The colours. A rule with more than two states keeps its own.
    pub theme: Theme,
    /// Whether dead cells fade out, in a theme that has colours.
    pub trails: bool,
    /// The shape of the cells.
    pub style: CellStyle,
    /// The most pixels along the longer side. With it, a pixel over many cells is shaded by how full
    /// it is even in a plain theme. Without it, a cell is at most 16 pixels wide.
    pub size: Option<u32>,
    /// The part of the world to show.
    pub crop: Crop,
    /// An earlier state of the same run, from which the ages and the trails are worked out.
    pub past: Option<Snapshot>,
    /// A GIF without a number of frames plays once and ends on this generation, if that is at most
    /// 100 ahead.
    pub stop: Option<u64>,
}

impl Default for ImageOptions {
    fn default() -> Self {
        let (theme, style) = (Theme::LIGHT, CellStyle::Squares);
        Self { theme, trails: true, style, size: None, crop: Crop::Whole, past: None, stop: None }
    }
}

/// The shape of an image's cells. Those under 5 pixels wide are always plain squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CellStyle {
    /// Squares that touch.
    Squares,
    /// The same over the lines of a grid.
    OverGrid,
    /// As on the board: rounded boxes with ticks from 14 pixels, and otherwise squares in a grid.
    Checkboxes,
}

/// The part of the world that an image shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crop {
    /// All of the pattern, or of its run.
    Whole,
    /// The same, except that a GIF keeps to this view if the pattern is a gun, or already reaches
    /// past it and never comes back.
    IfGrowing(Rect),
    /// These cells and no others. In a GIF they travel with a spaceship on the plane.
    To(Rect),
}

impl ImageOptions {
    /// The most pixels along a side, in a format that has at most `limit`.
    pub(super) fn size_within(&self, limit: u64) -> u64 {
        self.size.map_or(limit, |size| u64::from(size).clamp(MIN_SIZE, limit))
    }

    /// Whether a cell's colour tells its age.
    pub(super) fn shows_ages(&self, rule: &Rule) -> bool {
        rule.states() == 2 && !self.theme.is_plain()
    }
}
