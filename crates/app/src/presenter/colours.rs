//! How the board's shades are painted.

use life::{Colour, Shade, Theme};

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// The opacity of a fresh trail that is drawn in ink.
const INK_TRAIL: f32 = 56.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colours {
    /// `None` leaves the ink and the paper to the stylesheet.
    pub theme: Option<Theme>,
    /// Without these, everything is drawn in ink.
    pub ages: bool,
    pub trails: bool,
    pub grid: bool,
}

impl Colours {
    /// The pixel of each shade, by its number, to lay over the paper.
    pub fn pixels(self, ink: Colour) -> Vec<Pixel> {
        let pixel = |shade| {
            let ([red, green, blue], opacity) = match (shade, self.theme.filter(|_| self.ages)) {
                (Shade::Paper, _) => (ink, 0),
                (Shade::Trail(_), _) if !self.trails => (ink, 0),
                (_, Some(theme)) => (theme.colour(shade), u8::MAX),
                (Shade::Trail(fresh), None) => (ink, (INK_TRAIL * fresh * fresh) as u8),
                // White on black is as bright as ink is opaque.
                (_, None) => (ink, Theme::DARK.colour(shade)[0]),
            };
            [red, green, blue, opacity]
        };
        Shade::all().map(pixel).collect()
    }
}
