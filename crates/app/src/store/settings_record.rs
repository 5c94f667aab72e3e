//! The settings and the view as a stored record.

use life::Point;

use crate::message::Message;
use crate::record::Record;
use crate::settings::Settings;
use crate::view::{FIRST_ZOOM, Fit, LAST_ZOOM, NORMAL_ZOOM, View};

/// These keys say where the stored board is looked at from.
pub const VIEW_KEYS: [&str; 6] = ["zoom", "closer", "whole", "x", "y", "facing"];

/// What is stored beside the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Preferences {
    pub settings: Settings,
    /// Its cursor is not stored, and is always at the origin.
    pub view: View,
}

impl Preferences {
    pub fn new(settings: Settings, view: View) -> Self {
        Self { settings, view: View { cursor: Point::ORIGIN, ..view } }
    }
}

pub fn read(text: &str) -> Result<Preferences, Message> {
    let record: Record = text.parse()?;
    match (Settings::from_record(&record), read_view(&record)) {
        (Some(settings), Some(view)) => Ok(Preferences { settings, view }),
        _ => Err(Message::StoredDamaged),
    }
}

fn read_view(record: &Record) -> Option<View> {
    let zoom = record.value("zoom", NORMAL_ZOOM).filter(|zoom| (0..=LAST_ZOOM).contains(zoom))?;
    let closer = record.value("closer", 0).filter(|closer| (0..=-FIRST_ZOOM).contains(closer))?;
    let fit = match record.text("whole").unwrap_or_default() {
        "true" => Fit::Whole,
        "" if zoom == NORMAL_ZOOM => Fit::Undecided,
        "" | "false" => Fit::Zoom,
        _ => return None,
    };
    let facing = match record.text("facing").unwrap_or_default() {
        "" => None,
        text => Some(text.parse().ok()?),
    };
    let centre = Point::new(record.value("x", 0)?, record.value("y", 0)?);
    Some(View { zoom: zoom - closer, fit, centre, cursor: Point::ORIGIN, facing })
}

pub fn write(preferences: &Preferences) -> Record {
    let View { zoom, fit, centre, facing, .. } = preferences.view;
    let whole = match fit {
        Fit::Whole => "true",
        Fit::Zoom => "false",
        Fit::Undecided => "",
    };
    (preferences.settings.to_record())
        // A released version, which may share the storage, refuses a zoom below 0.
        .with("zoom", zoom.max(0))
        .with("closer", (-zoom).max(0))
        .with("whole", whole)
        .with("x", centre.x)
        .with("y", centre.y)
        .with("facing", facing.map(|facing| facing.to_string()).unwrap_or_default())
}
