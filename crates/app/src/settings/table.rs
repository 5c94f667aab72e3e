//! Every field and switch, one entry each. The entry's id names its element in `index.html` and its
//! key in the storage, and the entry says how its text is read. A new setting needs no other code
//! than that which uses it.
//!
//! Add entries at the end: the order of both enums is public.

use std::ops::RangeInclusive;

use life::limits::DEFAULT_MEMORY_CAP;

use super::speed::Speed;
use crate::message::Message;

/// What a field holds.
pub enum Kind {
    /// Something of the game's or of the moment, and so no setting.
    Game,
    /// A whole number. `name` is what a refusal calls it.
    Number { range: RangeInclusive<u32>, default: u32, name: Message },
    /// The same, but it may be left empty, as it is at first.
    OptionalNumber { range: RangeInclusive<u32>, name: Message },
    /// One of these names, by default the first.
    Choice(&'static [&'static str]),
    /// One of our languages, by default the browser's.
    Language,
}

macro_rules! fields {
    ($( $(#[$doc:meta])* $field:ident: $id:literal => $kind:expr, )*) => {
        /// A field that is typed in or chosen from.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Field { $( $(#[$doc])* $field, )* }

        impl Field {
            /// Every field, with the id of its element.
            pub const NAMES: &[(Self, &str)] = &[$( (Self::$field, $id), )*];

            pub(crate) fn kind(self) -> Kind {
                match self { $( Self::$field => $kind, )* }
            }
        }
    };
}

macro_rules! switches {
    ($( $(#[$doc:meta])* $switch:ident: $id:literal, )*) => {
        /// A setting that is on or off.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Switch { $( $(#[$doc])* $switch, )* }

        impl Switch {
            /// Every switch, with its name: the id of its checkbox and its key in the storage.
            pub const NAMES: &[(Self, &str)] = &[$( (Self::$switch, $id), )*];
        }
    };
}

fields! {
    Width: "width" => Kind::Game,
    Height: "height" => Kind::Game,
    World: "world" => Kind::Game,
    Rule: "rule" => Kind::Game,
    /// The menu of well-known rules.
    RuleMenu: "rule-menu" => Kind::Game,
    Speed: "speed" => Kind::Number { range: 0..=Speed::FASTEST, default: 1, name: Message::TheSpeed },
    /// The percentage of cells that Random makes alive.
    Density: "density" => Kind::Number { range: 1..=100, default: 35, name: Message::TheDensity },
    Verbosity: "verbosity" => Kind::Choice(&["full", "brief", "quiet"]),
    Language: "language" => Kind::Language,
    Engine: "engine" => Kind::Choice(&["auto", "dense", "tiles", "hashlife"]),
    /// The memory cap, in mebibytes.
    // Wasm can address 4,096, and history and the verdict need some of those.
    Memory: "memory" => Kind::Number {
        range: 16..=3072,
        default: (DEFAULT_MEMORY_CAP >> 20) as u32,
        name: Message::TheMemoryCap,
    },
    Generation: "go-to" => Kind::Game,
    /// The side of the square that Random fills.
    SoupSize: "soup-size" => Kind::OptionalNumber { range: 1..=4096, name: Message::TheSoupSize },
    Symmetry: "symmetry" => Kind::Choice(&["C1", "C2", "C4", "D2", "D2_x", "D4", "D4_x", "D8"]),
    /// The text that soups are made from. Stored, it would make Random seem stuck at the next visit.
    Seed: "seed" => Kind::Game,
    PuzzleGoal: "puzzle-goal" => Kind::Game,
    PuzzlePeriod: "puzzle-period" => Kind::Game,
    PuzzleObject: "puzzle-object" => Kind::Game,
    PuzzleLeast: "puzzle-least" => Kind::Game,
    PuzzleChanges: "puzzle-changes" => Kind::Game,
    PuzzleTitle: "puzzle-title" => Kind::Game,
    PuzzleTask: "puzzle-task" => Kind::Game,
    PuzzleHint: "puzzle-hint" => Kind::Game,
}

switches! {
    PauseWhenSettled: "pause-when-settled",
    /// Keep the pattern in view as it moves and grows.
    Follow: "follow",
    /// Mark the coming births and deaths.
    Preview: "preview",
    /// Show each cell's number of live neighbours.
    Counts: "counts",
    Sound: "sound",
    /// Redraw at most five times a second.
    Calm: "calm",
    /// Show the cube as a flat net.
    Unfold: "unfold",
    /// Turn the cube slowly.
    Spin: "spin",
    /// Let cells that have died fade out.
    Trails: "trails",
    /// Show what the board will settle into.
    Fate: "fate",
    /// Colour an oscillator's rotor and stator.
    Rotor: "rotor",
}

impl Field {
    /// The id of its element.
    pub fn id(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// Whether it changes the world or the rule.
    pub(crate) fn changes_game(self) -> bool {
        matches!(self, Self::Width | Self::Height | Self::World | Self::Rule | Self::RuleMenu)
    }

    /// Whether it is in the form for setting a puzzle.
    pub fn sets_puzzle(self) -> bool {
        self.id().starts_with("puzzle-")
    }
}

impl Switch {
    /// Whether it shows something of the generations to come.
    pub(crate) fn looks_ahead(self) -> bool {
        matches!(self, Self::Preview | Self::Counts | Self::Fate | Self::Rotor)
    }
}
