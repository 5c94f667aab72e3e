//! Why the model refuses something.
//!
//! The sentences here are those of a build without the `words` feature. A test holds each of them
//! to its entry in the English catalogue.

use crate::messages::messages;

messages! {
    /// Why a call failed. It displays as an English sentence that names the cause.
    ///
    /// The rows and columns of a seed and the lines of a file count from 1.
    ///
    /// ```
    /// use life::{Error, Pattern};
    ///
    /// let error = Pattern::parse(b"x = 3, y = 1\n2o?!").unwrap_err();
    /// assert!(matches!(error, Error::AtLine { line: 2, .. }));
    /// assert_eq!(error.to_string(), "Line 2: “?” does not stand for a cell here.");
    /// ```
    #[non_exhaustive]
    pub enum Error {
        /// A seed has no rows.
        SeedEmpty => "The seed is empty: it needs a row 1 with at least one cell.";

        /// A row of a seed has no cells.
        SeedRowEmpty {
            /// The row.
            row: usize,
        } => "Row {row} of the seed is empty.";

        /// A row of a seed is not as long as the first.
        SeedRagged {
            /// The row.
            row: usize,
            /// Its length.
            found: usize,
            /// The length of the first row.
            expected: usize,
        } =>
            "Row {row} of the seed has {found} cells, but row 1 has {expected}.",
            one found => "Row {row} of the seed has {found} cell, but row 1 has {expected}.";

        /// A cell of a seed is neither 0 nor 1.
        SeedValue {
            /// Its row.
            row: usize,
            /// Its column.
            column: usize,
            /// What stands there.
            value: String,
        } =>
            "Row {row} of the seed has {value} in column {column}; a cell is 0, 1, true or \
            false.";

        /// A world's width or height is 0, too large, or endless where the shape needs an edge.
        WorldSize {
            /// The longest side allowed.
            most: u64,
        } => "A world’s width and height must each be from 1 to {most}.";

        /// A cell is not in the world.
        OutsideWorld {
            /// Its column, as in [`Point`](crate::Point).
            x: i64,
            /// Its row, as in [`Point`](crate::Point).
            y: i64,
        } => "There is no cell at x = {x}, y = {y} in this world.";

        /// Too many cells were asked for one by one.
        TooManyToList {
            /// How many were asked for.
            cells: u128,
            /// The limit, [`DENSE_CELLS`](crate::limits::DENSE_CELLS).
            most: u128,
        } => "The board has {cells} cells, too many to list one by one; the limit is {most}.";

        /// There are too many live cells to sort into objects.
        TooManyForCensus {
            /// The population.
            cells: u128,
            /// The limit, [`CENSUS_CELLS`](crate::limits::CENSUS_CELLS).
            most: u128,
        } => "The board has {cells} live cells, too many for a census; the limit is {most}.";

        /// Reading or editing a pattern would take too much memory.
        PatternTooLarge {
            /// The limit, [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY), in MiB.
            mebibytes: usize,
        } => "The pattern would expand past the memory limit of {mebibytes} MiB.";

        /// A live cell would lie outside [`Rect::PLANE`](crate::Rect::PLANE).
        EdgeOfCoordinates =>
            "The pattern would pass the edge of the coordinates, 2^62 cells from the origin.";

        /// The generation asked for has too many digits.
        LastGeneration {
            /// The limit, [`GENERATION_DIGITS`](crate::limits::GENERATION_DIGITS).
            digits: usize,
        } => "A generation number can have at most {digits} digits.";

        /// The game cannot go on within its [memory cap](crate::Options::memory_cap).
        MemoryCap {
            /// The cap, in MiB.
            mebibytes: usize,
        } => "The pattern needs more than the memory cap of {mebibytes} MiB to go on.";

        /// The text of a rule is blank.
        RuleEmpty => "The rule is empty. Conway’s is B3/S23.";

        /// A rule is in no known notation.
        RuleUnreadable {
            /// The start of its text.
            rule: String,
        } =>
            "“{rule}” is not a rule. Write the neighbour counts for birth and for survival, as \
            in B3/S23.";

        /// A rule counts more neighbours than a cell has.
        RuleCount {
            /// The count in the rule.
            count: usize,
            /// The neighbours that a cell has.
            most: usize,
        } => "The rule counts {count} live neighbours, but a cell has only {most}.";

        /// A rule has a Hensel letter that does not exist for its count.
        RuleLetter {
            /// The count before the letter.
            count: usize,
            /// The letter.
            letter: char,
        } =>
            "The rule has “{letter}” after {count}, which names no arrangement of that many \
            neighbours.";

        /// A hexagonal or von Neumann rule has Hensel letters.
        RuleLettersNeedEight =>
            "Letters after a digit work only with all eight neighbours, not in a rule that ends \
            in V or H.";

        /// What follows `MAP` is not base64 of the right length.
        RuleMap =>
            "A MAP rule needs 86, 22 or 6 characters after the word MAP, each a letter, a \
            digit, + or /.";

        /// The rule is a Generations rule with more than two states.
        RuleGenerations {
            /// The start of its text.
            rule: String,
        } =>
            "“{rule}” is a Generations rule, which is not supported: cells here have only two \
            states.";

        /// The rule is a Larger than Life rule.
        RuleLargerThanLife {
            /// The start of its text.
            rule: String,
        } =>
            "“{rule}” is a Larger than Life rule, which is not supported: cells here see only \
            their nearest neighbours.";

        /// The rule is one-dimensional, such as `W110`.
        RuleOneDimensional {
            /// The start of its text.
            rule: String,
        } => "“{rule}” is a one-dimensional rule, which is not supported.";

        /// The rule is a name that is not known, most likely that of a rule table.
        RuleTable {
            /// The start of its text.
            rule: String,
        } =>
            "“{rule}” is not a rule known here by name, and rule tables are not supported. \
            Write a rule out, as in B3/S23.";

        /// A sphere's width and height differ.
        SphereNotSquare => "A sphere’s width and height must be equal.";

        /// A cube's side is out of range, or its height is not six times its width.
        CubeSize {
            /// The longest side allowed.
            most: u64,
        } => "A cube of side n is 6n rows of n cells, and n must be from 2 to {most}.";

        /// A file's comment says that it holds a cube, but its cells do not fit on one.
        CubeOverflows {
            /// The side that the comment gives.
            side: u32,
        } =>
            "The comment says that this is a cube of side {side}, but the cells do not fit its \
            faces.";

        /// A B0 rule was asked for on a cube.
        CubeRuleB0 =>
            "A B0 rule cannot run on a cube: its corner cells have only seven neighbours, so \
            the background would not stay even.";

        /// A hexagonal or von Neumann rule was asked for on a cube.
        CubeRuleNeighbourhood =>
            "A V or H rule cannot run on a cube, where every cell that touches another is its \
            neighbour.";

        /// A rule that is not totalistic was asked for on a cube.
        CubeRuleArrangement =>
            "A Hensel or MAP rule cannot run on a cube: it needs eight neighbours in fixed \
            directions, and a cube has no such directions.";

        /// What follows a rule's colon names no world.
        GridUnreadable {
            /// The start of that text.
            suffix: String,
        } =>
            "“{suffix}” is not a bounded grid. Examples are P30,20, T30,20, T30+5,20, K30*,20, \
            C30,20 and S30.";

        /// One line of a file is at fault. The message includes that of the cause.
        AtLine {
            /// The line.
            line: usize,
            /// What is wrong with it.
            cause: Box<Error>,
        } => "Line {line}: {cause}";

        /// A file is too long, as it is or after inflating.
        TextTooLong {
            /// The limit, [`TEXT_BYTES`](crate::limits::TEXT_BYTES), in MiB.
            mebibytes: usize,
        } => "The text is longer than the limit of {mebibytes} MiB.";

        /// In the format asked for, the file would be too large to read back.
        TooLargeToWrite {
            /// The pattern's live cells.
            population: u128,
            /// The width of its bounding box.
            width: u64,
            /// The height of its bounding box.
            height: u64,
            /// The limit, [`TEXT_BYTES`](crate::limits::TEXT_BYTES), in MiB.
            mebibytes: usize,
        } =>
            "With a population of {population} in {width} by {height} cells, this file would be \
            too large to open again; the limit is {mebibytes} MiB of text. Macrocell is the \
            most compact format.";

        /// A gzip file is cut off, fails its checksum or has other data after it.
        GzipDamaged => "This gzip file is cut off or damaged.";

        /// A file is not text.
        BinaryFile => "This is not a pattern: it is not text, or not saved as UTF-8.";

        /// A text is blank, or holds only comments.
        NoPattern => "There is no pattern here: the text is empty or holds only comments.";

        /// A text is in no known format.
        NotAPattern {
            /// The start of its first line that is not a comment.
            text: String,
        } =>
            "“{text}” is not a pattern. Draw one in rows of . and O, or copy one from a pattern \
            file.";

        /// RLE or an apgcode ends where more must follow.
        CutOff => "The pattern is cut off.";

        /// A character among the cells means nothing in the file's format.
        UnexpectedCharacter {
            /// The character, escaped if it cannot be printed.
            character: String,
        } => "“{character}” does not stand for a cell here.";

        /// An RLE header lacks its width or its height.
        HeaderUnreadable => "The header needs a width and a height, as in “x = 3, y = 3”.";

        /// A position in a file is not two whole numbers.
        PlaceUnreadable {
            /// The start of what stands there.
            text: String,
        } => "“{text}” does not give an x and a y as two whole numbers of at most 64 bits.";

        /// A generation in a file is not a number, or is too long.
        GenerationUnreadable {
            /// The start of what stands there.
            text: String,
            /// The most digits allowed.
            most: usize,
        } => "“{text}” is not a generation number of at most {most} digits.";

        /// A cell in a file has a state that a two-state rule lacks.
        TooManyStates {
            /// The state, as the file spells it.
            state: String,
        } => "A cell has state {state}, but the rule has only two states.";

        /// The spaces in a drawing may be dead cells, or may only part its cells.
        SpacesForCells =>
            "The spaces could be dead cells, or only gaps between the cells. Write dead cells as \
            dots.";

        /// A cell in a grid of 0 and 1 is neither.
        GridValue {
            /// The start of what stands there.
            value: String,
        } => "A cell of a grid is 0 or 1, not “{value}”.";

        /// The rows in a grid of 0 and 1 differ in length.
        GridRagged {
            /// The length of this row.
            found: usize,
            /// The length of an earlier one.
            expected: usize,
        } => "This row has a length of {found}, but an earlier one has {expected}.";

        /// A macrocell node is not a level and four numbers.
        NodeUnreadable =>
            "A macrocell node is five whole numbers: its level and its four quarters.";

        /// A quarter of a macrocell node is not an earlier node of the level below.
        NodeMisplaced {
            /// The number that the file gives for the quarter.
            number: i64,
        } => "Quarter {number} is not an earlier node of the level below.";

        /// A macrocell leaf is larger than 8 by 8.
        LeafTooLarge => "A macrocell leaf has at most 8 rows of 8 cells.";

        /// A still life's apgcode disagrees with its own prefix.
        ApgcodePopulation {
            /// The live cells in the code.
            found: u128,
            /// The number after `xs`.
            expected: u128,
        } => "This apgcode has a population of {found}, but its prefix says {expected}.";

        /// A link or a [code](crate::Pattern::to_code) is cut off or altered.
        CodeDamaged =>
            "This link or code is cut off or damaged. Ask for it again, and copy all of it.";

        /// A [code](crate::Pattern::to_code) is in a later version of the format.
        CodeTooNew {
            /// That version.
            version: u32,
        } =>
            "This link or code comes from a newer Checkbox Life (format {version}). Open it \
            there.";

        /// A file is a zip archive.
        ZipFile => "This is a zip archive. Unpack it, and open one of the pattern files inside.";

        /// A file is in MCell's format.
        MCellFile =>
            "This is an MCell file, which is not supported. Open it in Golly or MCell, and save \
            it as RLE.";

        /// A GIF was asked for with no frames, or with too many.
        GifFrames {
            /// [`GIF_FRAMES`](crate::limits::GIF_FRAMES).
            most: u64,
        } => "The frames of a GIF must be a whole number from 1 to {most}.";

        /// A pattern has too many live cells for a GIF of the length that was asked for.
        TooLargeForGif {
            /// Its live cells.
            population: u128,
            /// The most frames that it can have.
            frames: u64,
        } =>
            "This GIF would be too large. For {population} live cells, set the frames to {frames} \
            at most.";

        /// A pattern has too many live cells for any GIF.
        FarTooLargeForGif {
            /// [`GIF_CELLS`](crate::limits::GIF_CELLS).
            most: u128,
        } => "A GIF can start from at most {most} live cells.";

        /// A drawing or a table has two marks that could each be the live cells.
        TwoLiveMarks {
            /// The one that comes first.
            first: char,
            /// The other.
            second: char,
        } => "Live cells could be “{first}” or “{second}”. Use one mark for them, and dots for the rest.";

        /// A drawing has zeros and other dead marks, and no live one.
        ZerosForCells => "“0” could be a dead cell or a live one. Write live cells as O.";

        /// The first line of a list of coordinates may be the board's size instead.
        SizeOrCell {
            /// That line.
            text: String,
        } =>
            "“{text}” could be the size of the board or a live cell. Delete it if it is the size, \
            or put the line “x y” above it.";

        /// A line gives a size or a count that the rows below it do not have.
        SizeWrong {
            /// That line.
            text: String,
        } => "“{text}” looks like a size or a count, but does not match the rows below it.";

        /// Pairs of numbers that are written with 0 and 1 alone, such as `10 11`.
        GridOrCoordinates =>
            "These could be coordinates or rows of 0 and 1. Put the line “x y” above \
            coordinates, or take the spaces out of rows.";

        /// Two columns of numbers have names that do not say they are coordinates.
        ColumnsUnknown {
            /// The names.
            names: String,
        } => "The columns are called “{names}”. If they are coordinates, call them x and y.";

        /// Bracketed data has two lists that could each be the pattern.
        TwoLists {
            /// The start of one.
            first: String,
            /// The start of the other.
            second: String,
        } => "The pattern could be “{first}” or “{second}”. Keep only one of them.";

        /// Code swaps the rows and columns of its data, and no code is run.
        Transposed {
            /// The piece of code that does it.
            code: String,
        } => "The code swaps rows and columns with “{code}”. Write the rows out as they should be.";

        // New variants go last, so that the released ones keep their discriminants.
    }
}

impl Error {
    /// Fails if this many cells are too many to list one by one.
    pub(crate) fn check_listable(cells: u128) -> Result<(), Self> {
        let most = crate::limits::DENSE_CELLS;
        if cells > most { Err(Self::TooManyToList { cells, most }) } else { Ok(()) }
    }

    pub(crate) fn text_too_long() -> Self {
        Self::TextTooLong { mebibytes: crate::limits::TEXT_BYTES >> 20 }
    }

    pub(crate) fn memory_cap(bytes: usize) -> Self {
        Self::MemoryCap { mebibytes: bytes >> 20 }
    }
}

impl std::error::Error for Error {}

#[cfg(any(test, not(feature = "words")))]
impl crate::messages::Field for Box<Error> {
    fn english(&self) -> String {
        Error::english(self)
    }

    #[cfg(all(test, feature = "words"))]
    fn sample(number: u32) -> Self {
        Self::new(Error::SeedRowEmpty { row: number as usize })
    }
}

#[cfg(all(test, feature = "words"))]
mod tests {
    use super::Error;

    #[test]
    fn every_sentence_is_that_of_the_english_catalogue() {
        for number in [0, 1, 2, 999, 1000, 123_456, 1_234_567] {
            for error in Error::samples(number) {
                assert_eq!(error.english(), error.to_string());
            }
        }
    }
}
