//! Where the player is looking.

use life::Point;

/// The zoom with the largest cells.
pub const FIRST_ZOOM: i32 = -3;

/// The zoom whose cells are a comfortable target.
pub const NORMAL_ZOOM: i32 = 2;

/// The furthest zoom, at which the whole plane is 128 pixels wide.
pub const LAST_ZOOM: i32 = 69;

/// What Undo and the storage keep of the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Higher is further out.
    pub zoom: i32,
    pub fit: Fit,
    pub centre: Point,
    pub cursor: Point,
    /// Which of its 24 ways up a cube is held, if that is not the first.
    pub facing: Option<u8>,
}

/// Whether the size of the cells goes by the zoom or by the room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Zoom,
    /// The whole world is in view, as large as the room allows.
    Whole,
    /// The player has yet to choose. The camera takes `Whole` for a small world.
    Undecided,
}

impl Default for View {
    fn default() -> Self {
        let (centre, cursor) = (Point::ORIGIN, Point::ORIGIN);
        Self { zoom: NORMAL_ZOOM, fit: Fit::Undecided, centre, cursor, facing: None }
    }
}
