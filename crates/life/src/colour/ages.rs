//! How long each dot of a picture has been alive, or dead.

use super::shade::{FRESH_TRAIL, FULLEST, NEWBORN, OLDEST, SPARSEST};
use crate::{Picture, Point, Window};

/// However many generations lie between two pictures, the dots age by at most this many, so that a
/// fast run keeps its trails.
const MOST_AGEING: u64 = 4;

/// The [`Shade`](crate::Shade) of each dot in the latest of a series of pictures.
///
/// Only what the pictures show is known. A live cell whose birth they did not show counts as old.
///
/// ```
/// use life::{Ages, Life, Point, Rect, Shade, Window};
///
/// let mut blinker = Life::from_seed(&[[0, 1, 0], [0, 1, 0], [0, 1, 0]])?;
/// let window = Window::of(Rect::at(Point::ORIGIN, 3, 3));
/// let mut ages = Ages::new(&blinker.picture(window));
/// blinker.step()?;
/// ages.advance(&blinker.picture(window), 1);
/// let [above, left, middle] = [1, 3, 4].map(|dot| Shade::numbered(ages.shades()[dot]));
/// assert_eq!([above, left, middle], [Shade::Trail(1.0), Shade::Alive(0.0), Shade::Alive(1.0)]);
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ages {
    window: Window,
    shades: Vec<u8>,
}

impl Ages {
    /// After so many generations, nothing is left of the picture that a series began with.
    pub const MEMORY: u64 = FRESH_TRAIL as u64 + 1;

    /// Begins with a picture whose past is unknown.
    pub fn new(picture: &Picture) -> Self {
        let mut ages = Self::default();
        ages.advance(picture, 0);
        ages
    }

    /// Goes on to a picture that is so many generations later, or 0 after an edit. Its window may
    /// have moved.
    pub fn advance(&mut self, picture: &Picture, generations: u64) {
        if picture.window() != self.window {
            self.move_to(picture);
        }
        let passed = generations.min(MOST_AGEING) as u8;
        let (born, died) = if passed == 0 { (OLDEST, 0) } else { (NEWBORN, FRESH_TRAIL) };
        for (shade, &is_alive) in self.shades.iter_mut().zip(picture.dots()) {
            *shade = match (*shade >= NEWBORN, is_alive) {
                (true, true) => (*shade + passed).min(OLDEST),
                (true, false) => died,
                (false, true) => born,
                (false, false) => shade.saturating_sub(passed),
            };
        }
        // Most patterns are sparse, so the square root spends more shades on that end.
        let steps = f32::from(FULLEST - SPARSEST);
        for (index, fullness) in picture.fullness() {
            self.shades[index] = SPARSEST + (fullness.sqrt() * steps + 0.5) as u8;
        }
    }

    /// Where the latest picture was taken.
    pub fn window(&self) -> Window {
        self.window
    }

    /// The number of each dot's shade, in reading order.
    pub fn shades(&self) -> &[u8] {
        &self.shades
    }

    /// Takes the window of `picture`, and keeps the shades that are in both.
    fn move_to(&mut self, picture: &Picture) {
        let (old, new) = (self.window, picture.window());
        let mut shades = Vec::from_iter(picture.dots().iter().map(|&it| u8::from(it) * OLDEST));
        // Counted in dots, as if each were a cell.
        let [from, to] = [old, new].map(|window| Window { scale: 0, ..window });
        if let Some(both) = from.area().intersection(to.area()).filter(|_| old.scale == new.scale) {
            let width = both.width() as usize;
            for y in both.top..both.bottom {
                let start = Point::new(both.left, y);
                if let (Some(source), Some(target)) = (from.index_of(start), to.index_of(start)) {
                    shades[target..][..width].copy_from_slice(&self.shades[source..][..width]);
                }
            }
        }
        *self = Self { window: new, shades };
    }
}
