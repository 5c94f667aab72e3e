//! The two kinds of camera, and what either has in view.

use life::{Life, Point, Rect, Window, World};

use super::cube::CubeCamera;
use super::flat::FlatCamera;
use super::orientation::CubeFrame;
use crate::message::Message;
use crate::view::View;

/// In smaller cells than this, a pointer cannot aim.
const MIN_DRAWING_PIXELS: u32 = 2;

/// In smaller cells than this, a digit cannot be read and a finger cannot aim.
const LARGE_CELL_PIXELS: u32 = 12;

const SPECK_PIXELS: u64 = 16;

pub enum Camera {
    Flat(FlatCamera),
    Cube(CubeCamera),
}

impl Camera {
    /// `viewport` is the pixels that the board may take, across and down.
    pub fn new(world: World, viewport: [u32; 2]) -> Self {
        match world.cube() {
            Some(cube) => Self::Cube(CubeCamera::new(world, cube, viewport)),
            None => Self::Flat(FlatCamera::new(world, viewport)),
        }
    }

    pub fn view(&self) -> View {
        match self {
            Self::Flat(flat) => flat.view(),
            Self::Cube(cube) => {
                View { cursor: cube.cursor(), facing: cube.facing(), ..View::default() }
            }
        }
    }

    pub fn cursor(&self) -> Point {
        self.view().cursor
    }

    pub fn window(&self) -> Window {
        match self {
            Self::Flat(flat) => flat.window(),
            Self::Cube(cube) => Window::of(cube.world().area()),
        }
    }

    /// The cells in view.
    pub fn area(&self) -> Rect {
        match self {
            Self::Flat(flat) => flat.area(),
            Self::Cube(cube) => cube.world().area(),
        }
    }

    /// The cell of the world at, or nearest to, a dot of the window.
    pub fn cell_under(&self, dot: Point) -> Point {
        self.area().nearest(self.window().cell_under(dot))
    }

    /// The side of a dot on the screen.
    pub fn pixels(&self) -> u32 {
        match self {
            Self::Flat(flat) => flat.pixels(),
            Self::Cube(cube) => cube.pixels(),
        }
    }

    /// The board's height in pixels.
    pub fn height(&self) -> u32 {
        match self {
            Self::Flat(flat) => flat.height(),
            Self::Cube(cube) => cube.height(),
        }
    }

    /// Whether the dots are too small for checkboxes.
    pub fn is_overview(&self) -> bool {
        matches!(self, Self::Flat(flat) if flat.is_overview())
    }

    /// Whether the cells are large enough to be drawn on.
    pub fn can_draw(&self) -> bool {
        !self.is_overview() || self.pixels() >= MIN_DRAWING_PIXELS
    }

    pub fn has_large_cells(&self) -> bool {
        !self.is_overview() && self.pixels() >= LARGE_CELL_PIXELS
    }

    /// Whether the view travels with the pattern, as it does with a spaceship from the gallery.
    pub fn is_tracking(&self) -> bool {
        matches!(self, Self::Flat(flat) if flat.is_tracking())
    }

    /// Whether only the overview could show all of the pattern.
    pub fn is_too_small_for(&self, life: &Life) -> bool {
        let Self::Flat(mut flat) = *self else { return false };
        flat.fit_pattern(life);
        flat.is_overview()
    }

    /// Whether the view is so far out that the whole pattern is a few pixels.
    pub fn shows_only_a_speck(&self, life: &Life) -> bool {
        let scale = self.window().scale;
        scale > 0
            && life.bounds().is_some_and(|it| it.width().max(it.height()) >> scale < SPECK_PIXELS)
    }

    /// How large the cells are, in words.
    pub fn scale(&self) -> Message {
        match self.window().scale {
            0 => Message::ScalePixels { pixels: self.pixels() },
            scale => Message::ScaleCells { cells: 1 << scale },
        }
    }

    pub fn can_spin(&self) -> bool {
        matches!(self, Self::Cube(cube) if !cube.is_unfolded())
    }

    pub fn cube_frame(&self, spinning: bool) -> Option<CubeFrame> {
        match self {
            Self::Flat(_) => None,
            Self::Cube(cube) => Some(cube.frame(spinning)),
        }
    }

    /// The dots to draw an outline round for these cells, if they can be outlined and are in view.
    pub fn outline(&self, area: Rect) -> Option<Rect> {
        let Self::Flat(flat) = self else { return None };
        let window = flat.window();
        let first = window.dot_over(area.corner());
        let last = window.dot_over(Point::new(area.right - 1, area.bottom - 1));
        let dots = Rect::at(Point::ORIGIN, window.columns as u64, window.rows as u64);
        Rect::spanning(first, last).intersection(dots)
    }

    /// A cube is always wholly in view, and has no rectangles to select.
    pub fn is_cube(&self) -> bool {
        matches!(self, Self::Cube(_))
    }

    pub(super) fn world(&self) -> World {
        match self {
            Self::Flat(flat) => flat.world(),
            Self::Cube(cube) => cube.world(),
        }
    }

    fn viewport(&self) -> [u32; 2] {
        match self {
            Self::Flat(flat) => flat.viewport(),
            Self::Cube(cube) => cube.viewport,
        }
    }

    /// Becomes the camera for `world`.
    pub(super) fn show(&mut self, world: World) {
        match self {
            Self::Flat(flat) if world.cube().is_none() => flat.set_world(world),
            _ if world == self.world() => {}
            _ => *self = Self::new(world, self.viewport()),
        }
    }
}
