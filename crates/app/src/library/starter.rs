//! The six patterns that a newcomer is offered first.

use life::{
    About, CellStyle, Cells, Crop, ImageOptions, Job, Life, Pattern, Point, Rect, Shape, Snapshot,
    Theme, World,
};
use words::Catalogue;

use super::entry::describe;
use super::item::GalleryItem;
use super::preset::Preset;

/// The soup's name and sentence are in the catalogue under this key, as an item's are.
pub(super) const SOUP_KEY: &str = "random-soup";

const SOUP_SIDE: u64 = 40;
const SOUP_PERCENT: u8 = 37;

/// The pixels along a picture's side at the most, about twice its size on the page.
const PICTURE_SIZE: u32 = 160;

const IS_TESTED: &str = "the tests draw every starter";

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

    /// The work of drawing its button's picture: a square GIF, of one frame unless it `moves`.
    pub fn picture(self, moves: bool) -> Job<Vec<u8>> {
        Job::new(async move |ctx| {
            // The corner and the side of what is in view, and the frames of what never comes back.
            let (x, y, side, frames) = match self.0 {
                Kind::GalleryItem { key: "gosper-glider-gun" } => (-2, -6, 40, Some(30)),
                Kind::GalleryItem { key: "pulsar" } => (-2, -2, 17, None),
                Kind::GalleryItem { key: "glider" } => (-4, -4, 9, None),
                Kind::GalleryItem { key: "acorn" } => (-21, -22, 40, Some(65)),
                Kind::GalleryItem { .. } => (-2, -4, 11, None),
                Kind::Soup => (0, 0, 26, Some(65)),
            };
            let start = match self.0 {
                Kind::GalleryItem { key } => GalleryItem::with_key(key).snapshot(),
                Kind::Soup => {
                    let world = World::new(Shape::Torus, side, side).expect(IS_TESTED);
                    Snapshot::new(Cells::soup(world.area(), SOUP_PERCENT, 1), world)
                }
            };
            let options = ImageOptions {
                theme: Theme::NIGHT,
                style: CellStyle::Checkboxes,
                size: Some(PICTURE_SIZE),
                crop: Crop::To(Rect::at(Point::new(x, y), side, side)),
                past: Some(start.clone()),
                ..ImageOptions::default()
            };
            // A still picture is of a later generation, unless that would be out of its view.
            let mut life = Life::new(&start).expect(IS_TESTED);
            let generation = match self.0 {
                // By then its stream and its trails have left the view, so one period loops.
                Kind::GalleryItem { key: "gosper-glider-gun" } => 210u32,
                _ if moves || self.preset().follows => 0,
                _ => 60,
            };
            life.advance(generation).expect(IS_TESTED);
            let frames = if moves { frames } else { Some(1) };
            life.snapshot().to_gif_in_slices(frames, &options, ctx).await.expect(IS_TESTED)
        })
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
