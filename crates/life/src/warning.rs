//! What a reader of files warns of. Its sentences are held to the catalogue as those of `error` are.

use crate::messages::messages;

messages! {
    /// Something to know about a file that was read all the same. It displays as a sentence.
    ///
    /// ```
    /// use life::{Pattern, Warning};
    ///
    /// let (_, warnings) = Pattern::parse_with_warnings(b"x = 3, y = 3\nbo$2bo")?;
    /// assert_eq!(warnings, [Warning::EndsShort]);
    /// # Ok::<(), life::Error>(())
    /// ```
    #[non_exhaustive]
    pub enum Warning {
        /// An RLE file has a header and no `!`.
        EndsShort => "The pattern may be cut off: it has no closing “!”.";

        /// Another pattern follows the one that was read.
        MorePatterns => "The text holds more than one pattern, and only the first was read.";

        /// Cells of a History or Super rule carried marks.
        MarksDropped => "Its History marks were dropped: cells here are only alive or dead.";

        /// Cells of a History or Super rule carried marks, and some of those were walls.
        WallsDropped =>
            "Its History marks were dropped, and some were walls, which kill the cells beside \
            them. Without them it may run differently.";

        /// Live cells lay outside the bounded grid of the file's rule.
        CellsOutside {
            /// How many were left out.
            count: u128,
        } =>
            "{count} live cells lie outside the pattern’s world, and were left out.",
            one count => "{count} live cell lies outside the pattern’s world, and was left out.";

        /// A macrocell file has nodes that its last one does not use.
        NodesUnused => "The pattern may be cut off: the file has parts that its last line does not use.";

        /// Two columns of 0 and 1 were read as a grid, but would do as coordinates.
        MayBeCoordinates =>
            "This was read as a grid, two cells wide. If it is a list of coordinates, put the \
            line “x y” above it.";

        /// A list of coordinates has a further column of numbers or cells.
        ColumnIgnored {
            /// Its place, from 1.
            column: usize,
        } => "Every row was read as a live cell, whatever column {column} says.";

        /// A LifeViewer script would change the cells, with commands that are not obeyed.
        CommandsIgnored {
            /// Their names.
            commands: String,
        } => "It may run differently than in LifeViewer, since these are not obeyed: {commands}.";
    }
}

#[cfg(all(test, feature = "words"))]
mod tests {
    use super::Warning;

    #[test]
    fn every_sentence_is_that_of_the_english_catalogue() {
        for number in [0, 1, 2, 999, 1000, 123_456, 1_234_567] {
            for warning in Warning::samples(number) {
                assert_eq!(warning.english(), warning.to_string());
            }
        }
    }
}
