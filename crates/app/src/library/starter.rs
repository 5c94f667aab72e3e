//! The six patterns that a newcomer is offered first.

use life::{About, Cells, Pattern, Point, Rect, Snapshot, World};
use words::Catalogue;

use super::entry::describe;
use super::item::GalleryItem;
use super::preset::Preset;

/// The soup's name and sentence are in the catalogue under this key, as an item's are.
pub(super) const SOUP_KEY: &str = "random-soup";

const SOUP_SIDE: u64 = 40;
const SOUP_PERCENT: u8 = 37;

/// A pattern to begin with, on the plane and under Conway's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Starter(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    GalleryItem { key: &'static str },
    Soup,
}

impl Starter {
    /// A gun, an oscillator, the glider, a methuselah, a larger spaceship and a random soup.
    pub const ALL: [Self; 6] = [
        Self(Kind::GalleryItem { key: "gosper-glider-gun" }),
        Self(Kind::GalleryItem { key: "pulsar" }),
        Self(Kind::GalleryItem { key: "glider" }),
        Self(Kind::GalleryItem { key: "acorn" }),
        Self(Kind::GalleryItem { key: "lightweight-spaceship" }),
        Self(Kind::Soup),
    ];

    /// Its cells and its words. Only the soup depends on `seed`.
    pub fn pattern(self, words: &Catalogue, seed: u64) -> Pattern {
        match self.0 {
            Kind::GalleryItem { key } => GalleryItem::with_key(key).pattern(words),
            Kind::Soup => {
                let cells = Cells::soup(square(SOUP_SIDE), SOUP_PERCENT, seed);
                Pattern {
                    snapshot: Snapshot::new(cells, World::INFINITE),
                    about: about_soup(words),
                }
            }
        }
    }

    /// What its button shows: few enough cells to be told apart at a small size.
    pub fn picture(self) -> Cells {
        match self.0 {
            Kind::GalleryItem { key: key @ "gosper-glider-gun" } => {
                GalleryItem::with_key(key).picture()
            }
            Kind::GalleryItem { key } => GalleryItem::with_key(key).snapshot().live().clone(),
            Kind::Soup => Cells::soup(square(14), SOUP_PERCENT, 1),
        }
    }

    /// The speed and the view that suit it.
    pub fn preset(self) -> Preset {
        match self.0 {
            Kind::GalleryItem { key } => GalleryItem::with_key(key).preset(),
            Kind::Soup => Preset { speed: 6, area: square(SOUP_SIDE).grown(10), follows: false },
        }
    }
}

pub(super) fn about_soup(words: &Catalogue) -> About {
    About {
        name: words.label(&format!("name-{SOUP_KEY}")).unwrap_or_default(),
        author: String::new(),
        comments: describe(SOUP_KEY, None, words),
    }
}

fn square(side: u64) -> Rect {
    Rect::at(Point::ORIGIN, side, side)
}
