//! What to tell the user about a file that was read all the same.

use crate::format_count;

/// Something to know about a file that was read all the same. It displays as a sentence.
///
/// ```
/// use life::{Pattern, Warning};
///
/// let (_, warnings) = Pattern::parse_with_warnings(b"x = 3, y = 3\nbo$2bo")?;
/// assert_eq!(warnings, [Warning::EndsShort]);
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// An RLE file has a header and no `!`.
    #[error("The pattern may be cut off: it has no closing “!”.")]
    EndsShort,

    /// Another pattern follows the one that was read.
    #[error("The text holds more than one pattern, and only the first was read.")]
    MorePatterns,

    /// Live cells lay outside the bounded grid of the file's rule.
    #[error(
        "{} live {cells_lie} outside the pattern’s world, and {were} left out.",
        format_count(count),
        cells_lie = if *count == 1 { "cell lies" } else { "cells lie" },
        were = if *count == 1 { "was" } else { "were" }
    )]
    CellsOutside {
        /// How many were left out.
        count: u128,
    },

    /// A macrocell file has nodes that its last one does not use.
    #[error("The pattern may be cut off: the file has parts that its last line does not use.")]
    NodesUnused,

    /// Two columns of 0 and 1 were read as a grid, but would do as coordinates.
    #[error(
        "This was read as a grid, two cells wide. If it is a list of coordinates, put the line “x \
        y” above it."
    )]
    MayBeCoordinates,

    /// A list of coordinates has a further column of numbers or cells.
    #[error("Every row was read as a live cell, whatever column {} says.", format_count(column))]
    ColumnIgnored {
        /// Its place, from 1.
        column: usize,
    },

    /// A LifeViewer script would change the cells, with commands that are not obeyed.
    #[error("It may run differently than in LifeViewer, since these are not obeyed: {commands}.")]
    CommandsIgnored {
        /// Their names.
        commands: String,
    },
}
