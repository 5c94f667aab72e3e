//! Checkbox Life without a browser: a [`Command`] goes into the [`App`], and a [`Frame`] comes out.
//!
//! There are two apps, the full page ([`PageApp`]) and a board in someone else's page
//! ([`EmbedApp`]). Both work on a `Session`, which holds the game, its camera and its editor.
//! `docs/architecture.md` traces a click through them.

mod boards;
mod camera;
mod chart;
pub mod command;
mod dispatcher;
mod editor;
mod embed;
mod frame;
mod game;
mod input;
pub mod library;
mod link;
mod look_ahead;
mod message;
mod number;
mod output;
mod page;
mod presenter;
mod puzzle;
mod selection;
mod serve;
mod session;
mod settings;
mod store;
mod study;
mod task;
mod thumbnail;
mod tracing;
mod view;
mod wording;
mod worker;

pub use boards::{
    ARCHIVE_HEAD_BYTES, BOARD_MARK, BoardItem, BoardsFrame, Entry, ListFrame, MAX_ARCHIVE_BYTES,
    Start, Stores, is_archive,
};
pub use camera::RulerMark;
pub use chart::Plot;
pub use command::Command;
pub use dispatcher::App;
pub use embed::EmbedApp;
pub use frame::*;
pub use input::Key;
pub use link::EmbedCodeFrame;
pub use message::Message;
pub use output::{Effect, Tone};
pub use page::{PageApp, Startup, is_pattern_text};
pub use presenter::{BoardFrame, Colours, LabelFrame, Look, Palette, Pixel};
pub use puzzle::{ExerciseFrame, OBJECTS as PUZZLE_OBJECTS, PuzzleFrame, Role, exercise_keys};
pub use serve::serve;
pub use settings::{Setting, Switch};
pub use store::{Change, Database, Items, Pending, Storage, StorageError};
pub use study::{CensusFrame, ChartFrame, FoundFrame, ProfileFrame, SoupsFrame, Work};
pub use thumbnail::{FindFrame, thumbnail};
pub use tracing::{MAX_PICTURE_MEGAPIXELS, Pixels, Tuning, WORD_FONT_PIXELS, word_lines};
pub use worker::{Pool, Replies, Reply};
