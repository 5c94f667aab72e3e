//! Patterns as text and as pictures. `docs/formats.md` says what is read and written.
//!
//! Reading has three steps: `encoding` turns bytes into text, `scrape` finds the pattern in that
//! text and tells its format, and that format's reader fills a `Metadata`. No reader knows of
//! `scrape`. Writing goes through an `Output`, which refuses what could not be read back.

pub(crate) mod apgcode;
mod code;
mod cube;
mod encoding;
mod gzip;
mod image;
mod informal;
mod labels;
mod lif;
mod macrocell;
mod metadata;
mod output;
mod pastes;
mod plaintext;
mod reading;
mod rle;
mod runs;
mod scrape;
mod text;
mod viewer;

pub use encoding::text_of;
pub use labels::Label;
use output::Output;
use reading::Reading;
pub use scrape::LINK_MARK;
use text::Text;
pub use viewer::ViewerScript;

use crate::job::{Boxed, JobContext, finish};
use crate::{Error, Generation, Pattern, Point, Rule, Snapshot, Warning, World};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// Whether a file in this format keeps the snapshot's rule and world.
    pub fn keeps(self, snapshot: &Snapshot) -> bool {
        let Snapshot { rule, world, generation, .. } = snapshot;
        match self {
            Self::Rle | Self::Macrocell => true,
            Self::Cells => {
                *rule == Rule::default() && (*world == World::INFINITE || world.cube().is_some())
            }
            // It has no generation, on which the meaning of a B0 rule's cells may depend.
            Self::Life106 => rule.is_inverted(generation) == rule.is_inverted(&Generation::ZERO),
        }
    }
}

impl Pattern {
    /// Reads a file in any format, a link or a code, telling them apart by content. The world is
    /// the infinite plane unless the text names another.
    ///
    /// # Errors
    ///
    /// - [`Error::AtLine`], around the cause, where one line is at fault.
    /// - [`Error::NoPattern`] if the text is blank or all comments.
    /// - [`Error::BinaryFile`], [`Error::ZipFile`], [`Error::MCellFile`] or [`Error::GzipDamaged`]
    ///   for a file that cannot be read at all.
    /// - [`Error::TextTooLong`], [`Error::PatternTooLarge`] or [`Error::EdgeOfCoordinates`] past
    ///   the [limits](crate::limits).
    /// - Those of [`Pattern::from_code`] for a link or a code, and [`Error::CubeOverflows`] or
    ///   another of a cube's errors for a file that says it is one.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::parse_with_warnings(bytes)?.0)
    }

    /// [`Pattern::parse`], with what the user should be told about the file.
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::parse`].
    pub fn parse_with_warnings(bytes: &[u8]) -> Result<(Self, Vec<Warning>), Error> {
        let text = encoding::decode(bytes)?;
        let Reading { pattern, warnings } = scrape::read(Text::new(&text))?;
        Ok((cube::folded(pattern)?, warnings))
    }

    /// The text of a file. See [`Format`] for an example.
    ///
    /// # Errors
    ///
    /// - [`Error::TooLargeToWrite`] if the file would be too large to read back.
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
        let mut pattern = cube::flattened(self).unwrap_or_else(|| self.clone());
        let corner = pattern.snapshot.cells.bounds().unwrap_or_default().corner();
        pattern.about.move_labels(Point::ORIGIN - corner);
        let pattern = &pattern;
        let mut cells = pattern.snapshot.cells.occupied().clone();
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

/// Whether [`Pattern::parse`] takes these bytes for a link or a code, rather than a file.
pub fn is_shared(bytes: &[u8]) -> bool {
    !gzip::is_gzip(bytes)
        && encoding::decode(bytes).is_ok_and(|text| scrape::is_shared(Text::new(&text)))
}
