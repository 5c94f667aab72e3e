//! Patterns as files. `docs/formats.md` says what is read and written.
//!
//! Reading, which `open` directs, has three steps: `encoding` turns bytes into text, `scrape` finds the pattern in that
//! text and tells its format, and that format's reader fills a `Metadata`. No reader knows of
//! `scrape`. Writing goes through an `Output`, which refuses what could not be read back.

pub(crate) mod apgcode;
mod archive;
mod code;
mod cube;
mod dblife;
mod encoding;
mod gzip;
mod informal;
mod labels;
mod lif;
mod macrocell;
mod mcell;
mod metadata;
mod open;
mod output;
mod pastes;
mod plaintext;
pub(crate) mod png;
mod reading;
mod rle;
mod rules;
mod runs;
mod scrape;
mod text;
mod viewer;

pub use archive::Archive;
pub use encoding::text_of;
pub use labels::Label;
pub(crate) use metadata::printable;
pub use open::is_shared;
use serde::{Deserialize, Serialize};

use output::Output;
pub use rules::FindRule;
pub use scrape::LINK_MARK;
pub use viewer::ViewerScript;

use crate::job::{Boxed, JobContext, finish};
use crate::{Error, Generation, Pattern, Point, Rule, Snapshot, World};

/// The share of the time of writing a file that goes into measuring it first.
const MEASURING_SHARE: f64 = 0.35;

/// A kind of file that a pattern can be written as.
///
/// ```
/// use life::{Format, Pattern};
///
/// let glider = Pattern::parse(b".O.\n..O\nOOO")?;
/// assert_eq!(glider.write(Format::Rle)?, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
/// assert_eq!(glider.write(Format::Cells)?, ".O\n..O\nOOO\n");
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Run-length encoding, which every Life program reads.
    Rle,
    /// Plaintext: a picture in `.` and `O`.
    Cells,
    /// Life 1.06: the coordinates of each live cell.
    Life106,
    /// A quadtree, for patterns too large for the others.
    Macrocell,
}

impl Format {
    /// Every format, with the name that the page and the command know it by.
    pub const NAMES: &[(Self, &str)] = &[
        (Self::Rle, "rle"),
        (Self::Cells, "cells"),
        (Self::Life106, "life106"),
        (Self::Macrocell, "mc"),
    ];

    /// The format of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    /// How a file's name ends, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life106 => "lif",
            Self::Macrocell => "mc",
        }
    }

    /// Whether it can be written for any pattern under a rule, if only without History's marks.
    pub fn takes_states_of(self, rule: &Rule) -> bool {
        matches!(self, Self::Rle | Self::Macrocell) || rule.without_marks().states() == 2
    }

    /// Whether a file in this format keeps the snapshot's states, rule and world. Only RLE carries
    /// a rule table that is not built in.
    pub fn keeps(self, snapshot: &Snapshot) -> bool {
        let Snapshot { cells, rule, world, generation } = snapshot;
        match self {
            Self::Rle => true,
            _ if rule.table().is_some_and(|table| !table.is_built_in()) => false,
            Self::Macrocell => true,
            _ if cells.has_states() => false,
            Self::Cells => {
                *rule == Rule::default() && (*world == World::INFINITE || world.cube().is_some())
            }
            // It has no generation, on which the meaning of a B0 rule's cells may depend.
            Self::Life106 => rule.is_inverted(generation) == rule.is_inverted(&Generation::ZERO),
        }
    }
}

impl Pattern {
    /// The text of a file. See [`Format`] for an example.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLargeToWrite`] if the file would be too large to read back.
    /// - [`Error::StatesLost`] for plaintext or Life 1.06, if a cell's state is above 1. Under a
    ///   History or Super rule they get the live cells instead.
    /// - For macrocell, which moves the cells to its own origin, those of
    ///   [`Cells::moved`](crate::Cells::moved).
    pub fn write(&self, format: Format) -> Result<String, Error> {
        finish(async |ctx| self.write_in_slices(format, ctx).await)
    }

    /// [`Pattern::write`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::write`].
    #[inline(never)]
    pub fn write_in_slices<'a>(
        &'a self,
        format: Format,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<String, Error>> {
        Box::pin(self.measure_and_write(format, ctx))
    }

    async fn measure_and_write(&self, format: Format, ctx: &JobContext) -> Result<String, Error> {
        let mut pattern = self.clone();
        let snapshot = &mut pattern.snapshot;
        if snapshot.cells.has_states() && matches!(format, Format::Cells | Format::Life106) {
            snapshot.rule.marks().ok_or(Error::StatesLost)?;
            snapshot.cells = snapshot.live().clone().into();
        }
        let mut pattern = cube::flattened(&pattern).unwrap_or(pattern);
        let corner = pattern.snapshot.cells.bounds().unwrap_or_default().corner();
        pattern.about.move_labels(Point::ORIGIN - corner);
        let pattern = &pattern;
        let mut cells = pattern.snapshot.cells.clone();
        let mut output = Output::measuring(&cells, ctx);
        if format == Format::Macrocell {
            cells = macrocell::placed(&pattern.snapshot, ctx).await?;
        }
        ctx.begin_stage(MEASURING_SHARE);
        loop {
            match format {
                Format::Rle => rle::write(pattern, &mut output).await?,
                Format::Cells => plaintext::write(pattern, &mut output).await?,
                Format::Life106 => lif::write(pattern, &mut output).await?,
                Format::Macrocell => macrocell::write(pattern, &cells, &mut output).await?,
            }
            if let Some(text) = output.end_pass() {
                return Ok(text);
            }
            ctx.begin_stage(1.0);
        }
    }
}
