//! The player's choices, which outlast any one board.

use std::ops::RangeInclusive;

use life::Point;

use crate::speed::Speed;
use crate::store::Record;
use crate::viewport::{LAST_ZOOM, View};

pub const DENSITY: RangeInclusive<u8> = 1..=100;

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    PauseWhenSettled,
}

impl Switch {
    /// Every switch, with its name: the id of its checkbox and its key in the storage.
    pub const NAMES: &[(Self, &str)] = &[(Self::PauseWhenSettled, "pause-when-settled")];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub speed: Speed,
    /// The percentage of cells that Random makes alive.
    pub density: u8,
    pub view: View,
    switches: [bool; Switch::NAMES.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self { speed: Speed(1), density: 35, view: View::default(), switches: Default::default() }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    pub(crate) fn to_record(&self) -> Record {
        let View { zoom, centre, .. } = self.view;
        let record = Record::default().with("speed", self.speed.0).with("density", self.density);
        let record = record.with("zoom", zoom).with("x", centre.x).with("y", centre.y);
        Switch::NAMES
            .iter()
            .fold(record, |record, &(switch, name)| record.with(name, self.is_on(switch)))
    }

    /// `None` if a value makes no sense. What the record lacks keeps its default.
    pub(crate) fn from_record(record: &Record) -> Option<Self> {
        let mut settings = Self::default();
        settings.speed.0 =
            record.value("speed", settings.speed.0).filter(|&stop| stop <= Speed::FASTEST)?;
        settings.density =
            record.value("density", settings.density).filter(|it| DENSITY.contains(it))?;
        settings.view.zoom =
            record.value("zoom", settings.view.zoom).filter(|&zoom| zoom <= LAST_ZOOM)?;
        settings.view.centre = Point::new(record.value("x", 0)?, record.value("y", 0)?);
        for &(switch, name) in Switch::NAMES {
            settings.turn(switch, record.value(name, settings.is_on(switch))?);
        }
        Some(settings)
    }
}
