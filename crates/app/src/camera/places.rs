//! Places and directions as the player knows them.
//!
//! A surface is what has rows and columns: a flat world, or one face of a cube.

use life::{Grid, Life, Point, Rect, Window};

use super::kinds::Camera;
use crate::message::Message;

/// A stroke is followed this many cells past the window, so that it comes back in at the right place.
const STROKE_REACH: u32 = 1000;

/// From far out, a click finds a live cell that is this many pixels away.
const CLICK_REACH: u32 = 6;

impl Camera {
    /// The surface that a cell is on.
    pub fn surface(&self, cell: Point) -> Rect {
        match self {
            Self::Flat(flat) => flat.world().area(),
            Self::Cube(cube) => cube.face_area(cell),
        }
    }

    /// The cell that is row 1, column 1 of the surface that `cell` is on.
    pub fn surface_origin(&self, cell: Point) -> Point {
        match self {
            Self::Flat(_) => Point::ORIGIN,
            Self::Cube(cube) => cube.face_area(cell).corner(),
        }
    }

    /// The part of the window that shows the cursor's surface.
    pub fn surface_window(&self) -> Window {
        match self {
            Self::Flat(flat) => flat.window(),
            Self::Cube(cube) => Window::of(cube.face_area(cube.cursor())),
        }
    }

    /// A cell's place, in words.
    pub fn place_of(&self, cell: Point) -> Message {
        let on_surface = cell - self.surface_origin(cell);
        let place = Message::Place { row: on_surface.y + 1, column: on_surface.x + 1 };
        match self {
            Self::Flat(_) => place,
            Self::Cube(cube) => {
                let face = Message::face(cube.face_of(cell));
                Message::PlaceOnFace { face: face.into(), place: place.into() }
            }
        }
    }

    /// The step from the cursor that leads to the neighbour seen in this direction.
    pub fn step_towards(&self, direction: Point) -> Point {
        match self {
            Self::Flat(_) => direction,
            Self::Cube(cube) => {
                cube.step_on_face(direction.x, 0) + cube.step_on_face(0, direction.y)
            }
        }
    }

    /// Where to hold a new stamp: in the middle, or at the cursor if that is in use and can be.
    pub fn place_for_stamp(&self, cursor_is_in_use: bool) -> Point {
        match self {
            Self::Flat(flat) if cursor_is_in_use => flat.view().cursor,
            Self::Flat(flat) => flat.area().centre(),
            Self::Cube(cube) => cube.middle_of_front(),
        }
    }

    /// The cell that a click on a dot means. From too far out to aim, that is a live one under the
    /// dot, or under the nearest dot that has any.
    pub fn cell_aimed_at(&self, dot: Point, life: &Life) -> Point {
        let cell = self.cell_under(dot);
        if self.can_draw() {
            return cell;
        }
        let (window, side) = (self.window(), 2 * CLICK_REACH as usize + 1);
        let middle = window.corner + window.dot_over(cell);
        let corner = Rect::at(middle, 1, 1).grown(CLICK_REACH).corner();
        let around = Window { corner, columns: side, rows: side, ..window };
        let nearest = live_dots(around, life)
            .into_iter()
            .min_by_key(|dot| (dot.x - middle.x).pow(2) + (dot.y - middle.y).pow(2));
        let Some(mut found) = nearest else { return cell };
        // A live dot has a live quarter, and so on down to a cell.
        for scale in (0..window.scale).rev() {
            let quarters = Window { corner: found + found, columns: 2, rows: 2, scale };
            found = live_dots(quarters, life).first().copied().unwrap_or(quarters.corner);
        }
        found
    }

    /// The cell that a stroke has reached when the pointer is at `dot`. It may be out of view.
    pub fn stroke_end(&self, dot: Point) -> Point {
        self.area().grown(STROKE_REACH).nearest(self.window().cell_under(dot))
    }

    /// The cells in view that a stroke passes after `from`, up to `to`.
    pub fn stroke_cells(&self, from: Point, to: Point) -> Vec<Point> {
        // On a cube, the gesture has sent every cell on the way.
        let Self::Flat(flat) = self else { return vec![to] };
        let in_view = flat.area();
        let from = in_view.grown(STROKE_REACH).nearest(from);
        line(from, to).filter(|&cell| in_view.contains(cell)).collect()
    }

    /// The cells with the layer through the cursor twisted this way on the screen, if that is a way.
    pub fn twisted(&self, cells: &Grid, way: Point) -> Result<Option<Grid>, Message> {
        match self {
            Self::Flat(_) => Err(Message::OnlyOnCube),
            Self::Cube(cube) => Ok(cube.twisted(cells, way)),
        }
    }
}

/// The dots of a window that have live cells under them, counted from the origin.
fn live_dots(window: Window, life: &Life) -> Vec<Point> {
    let dots = Rect::at(window.corner, window.columns as u64, window.rows as u64).cells();
    let picture = life.picture(window);
    dots.zip(picture.dots()).filter_map(|(dot, &alive)| alive.then_some(dot)).collect()
}

/// The cells of a straight line, without the first.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs());
    (1..=steps).map(move |step| {
        let share = |length: i64| (2 * length * step + steps).div_euclid(2 * steps);
        from + Point::new(share(span.x), share(span.y))
    })
}
