//! Conway's Game of Life and its relatives.
//!
//! ```
//! use life::Life;
//!
//! let mut blinker = Life::from_seed(&[[0, 1, 0], [0, 1, 0], [0, 1, 0]])?;
//! blinker.step()?;
//! assert_eq!(blinker.to_text()?, "0 0 0\n1 1 1\n0 0 0");
//! # Ok::<(), life::Error>(())
//! ```
//!
//! A [`Life`] is a running game: a [`Grid`] of cells in a [`World`], under a [`Rule`], at some
//! [`Generation`]. A [`Snapshot`] is the same four things at rest, and a [`Pattern`] is a snapshot
//! with the name and comments of its file.
//!
//! | To | See |
//! |---|---|
//! | Read or write a file | [`Pattern`], [`Format`] |
//! | Run and edit a game | [`Life`], [`Options`] |
//! | Use several cores | [`Life::set_threads`] |
//! | Run in slices, to show progress or stop early | [`Budget`] |
//! | Draw part of the world | [`Window`], [`Picture`] |
//! | Colour it by age | [`Ages`], [`Theme`] |
//! | Make an image, still or moving | [`Pattern::to_png`], [`Snapshot::to_gif`], [`ImageOptions`] |
//! | Move, turn and combine cells | [`Cells`], and [`Grid`] if they have states |
//! | Find a period, an apgcode or the objects in ash | [`Identity`], [`Census`] |
//! | Measure an oscillator, a spaceship or a gun, or see what a pattern becomes | [`Profile`] |
//! | Search soups | [`SoupSearch`], [`Symmetry`], [`TallyFile`] |
//! | Find where a stamp survives a collision, or what it leaves | [`Places`] |
//! | Find a predecessor, a still life, an oscillator or a spaceship | [`Search`] |
//! | Know what is refused | [`Error`], [`limits`] |

#![warn(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)]

mod analysis;
mod budget;
mod cells;
mod colour;
mod count;
mod engine;
mod error;
mod format;
mod geometry;
mod grid;
mod image;
mod job;
mod kernel;
mod life;
pub mod limits;
mod pattern;
mod picture;
mod processor;
mod rule;
mod rule_file_error;
mod search;
mod search_error;
mod serial;
mod snapshot;
mod strings;
mod warning;
mod world;

pub use analysis::{
    Ash, CellPreview, Census, CensusTaker, Cycle, CycleDetector, Destiny, Fate, Find, Gun,
    Identity, Kind, Lane, Methuselah, Object, Place, PlaceOutcome, Places, Profile, SoupSearch,
    Tally, TallyError, TallyFile, Verdict, Why,
};
pub use budget::Budget;
pub use cells::{Cells, Symmetry, Turn, seed_of};
pub use colour::{Ages, Colour, Shade, Theme, contrast, mix};
pub use count::{Generation, format_count, parse_count};
pub use engine::{Algorithm, Options};
pub use error::Error;
pub use format::{Archive, FindRule, Format, LINK_MARK, Label, ViewerScript, is_shared, text_of};
pub use geometry::{Point, Rect};
pub use grid::Grid;
pub use image::{CellStyle, Crop, ImageOptions};
pub use job::{Job, JobContext, finish};
pub use kernel::{CompiledRule, RuleLoader, compile_rules_with};
pub use life::Life;
pub use pattern::{About, Pattern};
pub use picture::{Picture, Window};
pub use processor::VectorWidth;
pub use rule::{BinaryRule, Family, LargerRule, Marks, Rule, RuleTable};
pub use rule_file_error::RuleFileError;
pub use search::{Outcome, Search, Target};
pub use search_error::SearchError;
pub use snapshot::Snapshot;
pub use warning::Warning;
pub use world::{Cube, Face, Shape, World};

/// Makes the README's example a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
