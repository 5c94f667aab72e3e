//! The player's choices, which outlast any one board.

use std::ops::RangeInclusive;

use life::{Algorithm, Options, Point};

use words::Language;

use crate::speed::Speed;
use crate::store::Record;
use crate::viewport::{LAST_ZOOM, View};

pub const DENSITY: RangeInclusive<u8> = 1..=100;

/// Mebibytes. Wasm can address 4,096, and history and the verdict need some of those.
pub const MEMORY: RangeInclusive<u32> = 16..=3072;

/// What the engine menu calls leaving the choice to the pilot.
const AUTOMATIC: &str = "auto";

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Switch {
    PauseWhenSettled,
    /// Keep the pattern in view as it moves and grows.
    Follow,
    /// Mark the coming births and deaths.
    Preview,
    /// Show each cell's number of live neighbours.
    Counts,
    Sound,
    /// Redraw at most five times a second.
    Calm,
    /// Show the cube as a flat net.
    Unfold,
    /// Turn the cube slowly.
    Spin,
}

impl Switch {
    /// Every switch, with its name: the id of its checkbox and its key in the storage.
    pub const NAMES: &[(Self, &str)] = &[
        (Self::PauseWhenSettled, "pause-when-settled"),
        (Self::Follow, "follow"),
        (Self::Preview, "preview"),
        (Self::Counts, "counts"),
        (Self::Sound, "sound"),
        (Self::Calm, "calm"),
        (Self::Unfold, "unfold"),
        (Self::Spin, "spin"),
    ];
}

/// How much is said without being asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verbosity {
    Full,
    /// Only the generation and the population of a step, and no summaries.
    Brief,
    /// Only verdicts and notices.
    Quiet,
}

impl Verbosity {
    const NAMES: [(Self, &str); 3] =
        [(Self::Full, "full"), (Self::Brief, "brief"), (Self::Quiet, "quiet")];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<&'static Language>,
    pub verbosity: Verbosity,
    /// The system's wish, which Calm follows until the player chooses. It is not stored.
    pub reduced_motion: bool,
    pub speed: Speed,
    /// The percentage of cells that Random makes alive.
    pub density: u8,
    pub view: View,
    pub options: Options,
    /// `None` until the player has chosen.
    switches: [Option<bool>; Switch::NAMES.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            verbosity: Verbosity::Full,
            reduced_motion: false,
            speed: Speed(1),
            density: 35,
            view: View::default(),
            options: Options::default(),
            switches: Default::default(),
        }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize].unwrap_or(switch == Switch::Calm && self.reduced_motion)
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = Some(on);
    }

    pub fn engine(&self) -> &'static str {
        let forced = Algorithm::NAMES.iter().find(|entry| Some(entry.0) == self.options.algorithm);
        forced.map_or(AUTOMATIC, |entry| entry.1)
    }

    /// `None` if there is no engine of this name.
    pub fn set_engine(&mut self, name: &str) -> Option<()> {
        let forced = Algorithm::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0);
        (forced.is_some() || name == AUTOMATIC).then(|| self.options.algorithm = forced)
    }

    pub fn mebibytes(&self) -> u32 {
        (self.options.memory_cap >> 20) as u32
    }

    pub fn set_mebibytes(&mut self, mebibytes: u32) {
        self.options.memory_cap = (mebibytes as usize) << 20;
    }

    pub(crate) fn to_record(&self) -> Record {
        let View { zoom, centre, .. } = self.view;
        let record = Record::default().with("speed", self.speed.0).with("density", self.density);
        let record = record.with("engine", self.engine()).with("memory", self.mebibytes());
        let record = record.with("zoom", zoom).with("x", centre.x).with("y", centre.y);
        let record = record.with("language", self.language.map_or("", |language| language.code));
        let chosen =
            Switch::NAMES.iter().zip(self.switches).filter_map(|(entry, on)| Some((entry.1, on?)));
        chosen.fold(record.with("verbosity", self.verbosity.name()), |record, (name, on)| {
            record.with(name, on)
        })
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
        settings.set_engine(record.text("engine").unwrap_or(AUTOMATIC))?;
        settings.set_mebibytes(
            record.value("memory", settings.mebibytes()).filter(|it| MEMORY.contains(it))?,
        );
        settings.language = record.text("language").and_then(Language::of);
        settings.verbosity =
            record.text("verbosity").map_or(Some(settings.verbosity), Verbosity::named)?;
        for &(switch, name) in Switch::NAMES.iter().filter(|entry| record.text(entry.1).is_some()) {
            settings.turn(switch, record.value(name, false)?);
        }
        Some(settings)
    }
}
