//! Where the player is looking.

use life::Point;

use crate::store::Record;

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

/// Whether the size of the cells goes by the zoom or by the viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Zoom,
    /// The whole world is in view, as large as the viewport allows.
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

impl View {
    /// `None` if the record has no view, or one that makes no sense. The cursor is not stored.
    pub fn from_record(record: &Record) -> Option<Self> {
        let zoom = record.text("zoom")?.parse().ok().filter(|it| (0..=LAST_ZOOM).contains(it))?;
        let closer = record.value("closer", 0).filter(|it| (0..=-FIRST_ZOOM).contains(it))?;
        let fit = match record.text("whole") {
            Some("true") => Fit::Whole,
            None | Some("") if zoom == NORMAL_ZOOM => Fit::Undecided,
            _ => Fit::Zoom,
        };
        let facing = record.text("facing").and_then(|text| text.parse().ok());
        let centre = Point::new(record.value("x", 0)?, record.value("y", 0)?);
        Some(Self { zoom: zoom - closer, fit, centre, cursor: Point::ORIGIN, facing })
    }

    pub fn to_record(self) -> Record {
        let whole = match self.fit {
            Fit::Whole => "true",
            Fit::Zoom => "false",
            Fit::Undecided => "",
        };
        Record::default()
            .with("zoom", self.zoom.max(0))
            .with("closer", (-self.zoom).max(0))
            .with("whole", whole)
            .with("x", self.centre.x)
            .with("y", self.centre.y)
            .with("facing", self.facing.map(|facing| facing.to_string()).unwrap_or_default())
    }
}
