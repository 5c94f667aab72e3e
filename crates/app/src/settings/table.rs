//! Every setting and switch, one entry each. An entry's id names its element in the markup and its
//! key in the storage. A new one needs no other code than that which uses it.

use life::limits::DEFAULT_MEMORY_CAP;
use life::{Algorithm, Options, Symmetry, Theme};
use words::Language;

use super::speed::Speed;
use crate::message::Message;
use crate::number::in_range;
use crate::store::Record;

/// Each setting is `Variant "id" field: Type = default, read => write;`. `read` takes its text to
/// its value or to a refusal, and `write` goes the other way.
macro_rules! settings {
    ($(
        $(#[$doc:meta])*
        $variant:ident $id:literal $field:ident: $type:ty = $default:expr, $read:expr => $write:expr;
    )*) => {
        /// A setting that is typed in or chosen from a menu.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Setting {
            $( $variant, )*
        }

        impl Setting {
            /// Each with its id.
            pub const ALL: &[(Self, &str)] = &[$( (Self::$variant, $id), )*];
        }

        #[derive(Clone, Copy, PartialEq)]
        pub struct Settings {
            $( $(#[$doc])* pub $field: $type, )*
            switches: [Option<bool>; Switch::ALL.len()],
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $( $field: $default, )* switches: [None; Switch::ALL.len()] }
            }
        }

        impl Settings {
            pub fn enter(&mut self, setting: Setting, text: &str) -> Result<(), Message> {
                match setting {$(
                    Setting::$variant => {
                        let read: fn(&str) -> Result<$type, Message> = $read;
                        self.$field = read(text)?;
                    }
                )*}
                Ok(())
            }

            /// A setting as its field and the storage hold it.
            pub fn text(&self, setting: Setting) -> String {
                match setting {$(
                    Setting::$variant => {
                        let write: fn($type) -> String = $write;
                        write(self.$field)
                    }
                )*}
            }
        }
    };
}

macro_rules! switches {
    ($( $(#[$doc:meta])* $switch:ident $id:literal, )*) => {
        /// A setting that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Switch {
            $( $(#[$doc])* $switch, )*
        }

        impl Switch {
            /// Each with its id.
            pub const ALL: &[(Self, &str)] = &[$( (Self::$switch, $id), )*];
        }
    };
}

settings! {
    Speed "speed" speed: Speed = Speed(1),
        |text| in_range(text, 0..=Speed::FASTEST, Message::TheSpeed).map(Speed)
        => |speed| speed.0.to_string();
    /// The percentage of cells that Random makes alive.
    Density "density" density: u8 = 35,
        |text| in_range(text, 1..=100, Message::TheDensity) => |percent| percent.to_string();
    Verbosity "verbosity" verbosity: Verbosity = Verbosity::Full,
        |text| choice(&VERBOSITIES, text) => |verbosity| name_of(&VERBOSITIES, verbosity);
    /// `None` follows the browser.
    Language "language" language: Option<&'static Language> = None,
        |text| Language::of(text).map(Some).ok_or_else(|| unknown(text))
        => |language| language.map_or("", |it| it.code).into();
    /// `None` follows the system's colour scheme.
    Theme "theme" theme: Option<Theme> = None,
        |text| Theme::named(text).map(Some).ok_or_else(|| unknown(text))
        => |theme| theme.map_or("", Theme::name).into();
    /// `None` lets the game choose.
    Engine "engine" engine: Option<Algorithm> = None,
        |text| if text == "auto" { Ok(None) } else { choice(Algorithm::NAMES, text).map(Some) }
        => |engine| engine.map_or("auto".into(), |it| name_of(Algorithm::NAMES, it));
    /// Wasm can address 4,096, and history and the verdict need some of those.
    Memory "memory" memory_mebibytes: u32 = (DEFAULT_MEMORY_CAP >> 20) as u32,
        |text| in_range(text, 16..=3072, Message::TheMemoryCap) => |cap| cap.to_string();
    /// The side of the square that Random fills, if the player has chosen one.
    SoupSize "soup-size" soup_size: Option<u32> = None,
        |text| (!text.is_empty()).then(|| in_range(text, 1..=4096, Message::TheSoupSize)).transpose()
        => |side| side.map(|it| it.to_string()).unwrap_or_default();
    Symmetry "symmetry" symmetry: Symmetry = Symmetry::NONE,
        |text| Symmetry::named(text).ok_or_else(|| unknown(text)) => |it| it.name().into();
    /// The soups after which a search stops, if the player has chosen a number.
    SoupCount "soup-count" soup_count: Option<u32> = None,
        |text| (!text.is_empty()).then(|| in_range(text, 1..=1_000_000_000, Message::TheSoupCount)).transpose()
        => |count| count.map(|it| it.to_string()).unwrap_or_default();
    FindAction "find-action" find_action: FindAction = FindAction::Open,
        |text| choice(&FIND_ACTIONS, text) => |action| name_of(&FIND_ACTIONS, action);
}

switches! {
    PauseWhenSettled "pause-when-settled",
    /// Keep the pattern in view as it moves and grows.
    Follow "follow",
    /// Mark the coming births and deaths.
    Preview "preview",
    /// Show each cell's number of live neighbours.
    Counts "counts",
    Sound "sound",
    /// Redraw at most five times a second.
    Calm "calm",
    /// Show the cube as a flat net.
    Unfold "unfold",
    /// Turn the cube slowly.
    Spin "spin",
    /// Let cells that have died fade out.
    Trails "trails",
    /// Draw the boxes' outlines, or lines between small cells.
    Grid "grid-lines",
    /// Show what the board will settle into.
    Fate "fate",
    /// Colour an oscillator's rotor and stator.
    Rotor "rotor",
    /// Draw where each spaceship is going.
    Lanes "lanes",
}

/// How much is said without being asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Verbosity {
    Full,
    /// Only the generation and the population of a step, and no summaries.
    Brief,
    /// Only verdicts and notices.
    Quiet,
}

const VERBOSITIES: [(Verbosity, &str); 3] =
    [(Verbosity::Full, "full"), (Verbosity::Brief, "brief"), (Verbosity::Quiet, "quiet")];

/// What picking an object that the search of soups has found does.
#[derive(Clone, Copy, PartialEq)]
pub enum FindAction {
    Open,
    Stamp,
    /// Opens the first soup that left it.
    OpenSoup,
}

const FIND_ACTIONS: [(FindAction, &str); 3] =
    [(FindAction::Open, "open"), (FindAction::Stamp, "stamp"), (FindAction::OpenSoup, "soup")];

impl Switch {
    /// Whether it shows something of the generations to come.
    pub(crate) fn looks_ahead(self) -> bool {
        matches!(self, Self::Preview | Self::Counts | Self::Fate | Self::Rotor | Self::Lanes)
    }
}

impl Settings {
    /// `None` until the player has chosen.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        self.switches[switch as usize]
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = Some(on);
    }

    pub fn options(&self) -> Options {
        Options { algorithm: self.engine, memory_cap: (self.memory_mebibytes as usize) << 20 }
    }

    pub fn to_record(self) -> Record {
        let mut record = Record::default();
        for &(setting, id) in Setting::ALL {
            record = record.with(id, self.text(setting));
        }
        for &(switch, id) in Switch::ALL {
            if let Some(on) = self.switch(switch) {
                record = record.with(id, on);
            }
        }
        record
    }

    /// A setting that the record lacks, or that only a later version knows, keeps its default.
    pub fn from_record(record: &Record) -> Self {
        let mut settings = Self::default();
        for &(setting, id) in Setting::ALL {
            if let Some(text) = record.text(id) {
                let _ = settings.enter(setting, text);
            }
        }
        for &(switch, id) in Switch::ALL {
            settings.switches[switch as usize] = record.text(id).and_then(|text| text.parse().ok());
        }
        settings
    }
}

fn choice<T: Copy>(choices: &[(T, &str)], text: &str) -> Result<T, Message> {
    choices.iter().find(|it| it.1 == text).map(|it| it.0).ok_or_else(|| unknown(text))
}

fn name_of<T: PartialEq>(choices: &[(T, &str)], value: T) -> String {
    choices.iter().find(|it| it.0 == value).map_or("", |it| it.1).into()
}

fn unknown(text: &str) -> Message {
    Message::UnknownChoice { name: text.into() }
}
