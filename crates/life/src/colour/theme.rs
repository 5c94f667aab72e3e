//! The themes.

use super::contrast::{Colour, contrast, mix, rgb};
use super::shade::Shade;

/// The colours of a board. Every live cell has a contrast of at least 4.5 with the paper and 3 with
/// any trail, and no trail has more than 1.7 with the paper.
///
/// ```
/// use life::Theme;
///
/// assert_eq!(Theme::named("night"), Some(Theme::NIGHT));
/// assert_eq!(Theme::LIGHT.ink(), [0, 0, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    paper: u32,
    /// A cell that has just died.
    trail: u32,
    /// From newborn to old.
    ages: [u32; 5],
}

impl Theme {
    /// Orange through purple and blue to green, on white.
    pub const DAY: Self = Self {
        name: "day",
        paper: 0xffffff,
        trail: 0xffdfae,
        ages: [0xcf4400, 0xd01884, 0x8a35dd, 0x0a6cd0, 0x1d7a3c],
    };
    /// Yellow through green to blue, on a dark sky.
    pub const NIGHT: Self = Self {
        name: "night",
        paper: 0x0b0e17,
        trail: 0x392882,
        ages: [0xfff6b8, 0xffd23f, 0x8ff06a, 0x2fe0c0, 0x3aa8f5],
    };
    /// White heat to embers.
    pub const FIRE: Self = Self {
        name: "fire",
        paper: 0x120806,
        trail: 0x6c1610,
        ages: [0xfffbe0, 0xffdc4a, 0xffa826, 0xff8438, 0xff6a55],
    };
    /// Cyan through violet to pink.
    pub const NEON: Self = Self {
        name: "neon",
        paper: 0x0d0620,
        trail: 0x0d3862,
        ages: [0xd6ffff, 0x3ff0ff, 0x86b4ff, 0xc88cff, 0xff5fc8],
    };
    /// Pink through purple to blue, on cream.
    pub const CANDY: Self = Self {
        name: "candy",
        paper: 0xfff8f0,
        trail: 0xb5ecdd,
        ages: [0xd4145f, 0xb81ab0, 0x8236d9, 0x4a4fe0, 0x1560b8],
    };
    /// Black on white.
    pub const LIGHT: Self = Self { name: "light", paper: 0xffffff, trail: 0xffffff, ages: [0; 5] };
    /// White on black.
    pub const DARK: Self = Self { name: "dark", paper: 0, trail: 0, ages: [0xffffff; 5] };

    /// Every theme.
    pub const ALL: [Self; 7] =
        [Self::DAY, Self::NIGHT, Self::FIRE, Self::NEON, Self::CANDY, Self::LIGHT, Self::DARK];

    /// The theme with this [`Theme::name`], in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name.eq_ignore_ascii_case(name.trim()))
    }

    /// What links and settings call it.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Whether all live cells have one colour, and there are no trails.
    pub fn is_plain(self) -> bool {
        self.trail == self.paper
    }

    /// Whether its cells are light and its paper is dark.
    pub fn is_dark(self) -> bool {
        contrast(self.paper(), [255; 3]) > contrast(self.paper(), [0; 3])
    }

    /// The colour of an empty cell.
    pub fn paper(self) -> Colour {
        rgb(self.paper)
    }

    /// The colour of an old cell, and of one that was drawn by hand.
    pub fn ink(self) -> Colour {
        self.colour(Shade::Alive(1.0))
    }

    /// The colour of a faint grid.
    pub fn line(self) -> Colour {
        mix(self.paper(), [128; 3], if self.is_dark() { 0.14 } else { 0.25 })
    }

    /// The colour of each shade, by its number.
    pub fn palette(self) -> Vec<Colour> {
        Shade::all().map(|shade| self.colour(shade)).collect()
    }

    /// The colour of one shade.
    pub fn colour(self, shade: Shade) -> Colour {
        match shade {
            Shade::Paper => self.paper(),
            // It drops quickly and then lingers.
            Shade::Trail(fresh) => {
                mix(self.paper(), rgb(self.trail), 0.45 * fresh + 0.55 * fresh.powi(8))
            }
            // Few cells live for long, so the first generations get most of the colours.
            Shade::Alive(age) => self.between_ages(1.0 - (1.0 - age).powi(3)),
            Shade::Crowd(full) if self.is_plain() => {
                mix(self.paper(), self.ink(), 0.55 + 0.45 * full)
            }
            // The fuller, the further from the paper.
            Shade::Crowd(full) if self.is_dark() => self.between_ages(1.0 - full),
            Shade::Crowd(full) => mix(self.between_ages(0.75 * full), [0; 3], 0.6 * full),
        }
    }

    fn between_ages(self, share: f32) -> Colour {
        let place = share * (self.ages.len() - 1) as f32;
        let first = (place as usize).min(self.ages.len() - 2);
        mix(rgb(self.ages[first]), rgb(self.ages[first + 1]), place - first as f32)
    }
}
