//! Why the model refuses something.

use crate::{RuleFileError, SearchError, format_count};

/// Why a call failed. It displays as an English sentence that names the cause.
///
/// The rows and columns of a seed and the lines of a file count from 1. A `String` field quotes
/// the start of the text at fault, and `most` is the largest value allowed.
///
/// ```
/// use life::{Error, Pattern};
///
/// let error = Pattern::parse(b"x = 3, y = 1\n2o?!").unwrap_err();
/// assert!(matches!(error, Error::AtLine { line: 2, .. }));
/// assert_eq!(error.to_string(), "Line 2: “?” does not stand for a cell here.");
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a field that its name explains has no comment")]
pub enum Error {
    /// A seed has no rows.
    #[error("The seed is empty: it needs a row 1 with at least one cell.")]
    SeedEmpty,

    /// A row of a seed has no cells.
    #[error("Row {} of the seed is empty.", format_count(row))]
    SeedRowEmpty { row: usize },

    /// A row of a seed is not as long as the first.
    #[error(
        "Row {} of the seed has {} {cells}, but row 1 has {}.",
        format_count(row),
        format_count(found),
        format_count(expected),
        cells = if *found == 1 { "cell" } else { "cells" }
    )]
    SeedRagged { row: usize, found: usize, expected: usize },

    /// A cell of a seed is neither 0 nor 1.
    #[error(
        "Row {} of the seed has {value} in column {}; a cell is 0, 1, true or false.",
        format_count(row),
        format_count(column)
    )]
    SeedValue { row: usize, column: usize, value: String },

    /// A world's width or height is 0, too large, or endless where the shape needs an edge.
    #[error("A world’s width and height must each be from 1 to {}.", format_count(most))]
    WorldSize { most: u64 },

    /// A cell is not in the world.
    #[error("There is no cell at x = {}, y = {} in this world.", format_count(x), format_count(y))]
    OutsideWorld { x: i64, y: i64 },

    /// Too many cells were asked for one by one.
    #[error(
        "The board has {} cells, too many to list one by one; the limit is {}.",
        format_count(cells),
        format_count(most)
    )]
    TooManyToList {
        /// How many were asked for.
        cells: u128,
        /// The limit, [`DENSE_CELLS`](crate::limits::DENSE_CELLS).
        most: u128,
    },

    /// There are too many live cells to sort into objects.
    #[error(
        "The board has {} live cells, too many to sort into objects; the limit is {}.",
        format_count(cells),
        format_count(most)
    )]
    TooManyForCensus {
        /// The population.
        cells: u128,
        /// The limit, [`CENSUS_CELLS`](crate::limits::CENSUS_CELLS).
        most: u128,
    },

    /// Reading or editing a pattern would take too much memory.
    #[error("The pattern would expand past the memory limit of {} MiB.", format_count(mebibytes))]
    PatternTooLarge {
        /// The limit, [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY), in MiB.
        mebibytes: usize,
    },

    /// A live cell would lie outside [`Rect::PLANE`](crate::Rect::PLANE).
    #[error("The pattern would pass the edge of the coordinates, 2^62 cells from the origin.")]
    EdgeOfCoordinates,

    /// The generation asked for has too many digits.
    #[error("A generation number can have at most {} digits.", format_count(digits))]
    LastGeneration {
        /// The limit, [`GENERATION_DIGITS`](crate::limits::GENERATION_DIGITS).
        digits: usize,
    },

    /// The game cannot go on within its [memory cap](crate::Options::memory_cap).
    #[error(
        "The pattern needs more than the memory limit of {} MiB to go on.",
        format_count(mebibytes)
    )]
    MemoryCap {
        /// The cap, in MiB.
        mebibytes: usize,
    },

    /// The text of a rule is blank.
    #[error("The rule is empty. Conway’s is B3/S23.")]
    RuleEmpty,

    /// A rule is in no known notation.
    #[error(
        "“{rule}” is not a rule. Write the neighbour counts for birth and for survival, as in \
        B3/S23."
    )]
    RuleUnreadable { rule: String },

    /// A rule counts more neighbours than a cell has.
    #[error(
        "The rule counts {} live neighbours, but a cell has only {}.",
        format_count(count),
        format_count(most)
    )]
    RuleCount { count: usize, most: usize },

    /// A rule has a Hensel letter that does not exist for its count.
    #[error(
        "The rule has “{letter}” after {}, which names no arrangement of that many neighbours.",
        format_count(count)
    )]
    RuleLetter { count: usize, letter: char },

    /// A hexagonal or von Neumann rule has Hensel letters.
    #[error(
        "Letters after a digit work only with all eight neighbours, not in a rule that ends in V \
        or H."
    )]
    RuleLettersNeedEight,

    /// What follows `MAP` is not base64 of the right length.
    #[error(
        "A MAP rule needs 86, 22 or 6 characters after the word MAP, each a letter, a digit, + or \
        /."
    )]
    RuleMap,

    /// A rule has too few states, or too many.
    #[error("A rule must have from 2 to 256 states.")]
    RuleStates,

    /// A rule of Larger than Life is in neither of its spellings, or has another neighbourhood.
    #[error(
        "Larger than Life is written like R5,C0,M1,S34..58,B34..45,NM, and only the neighbourhoods NM, NN and NC run here. “{rule}” is something else."
    )]
    RuleLarger { rule: String },

    /// The range of a rule of Larger than Life is 0, or too large.
    #[error("The range of a rule must be from 1 to {}.", format_count(most))]
    RuleRange { most: u32 },

    /// Larger than Life was asked for in a world with a twist or a shift, or on a cube.
    #[error("Larger than Life runs only on a plane or on a torus without a shift.")]
    RuleLargerWorld,

    /// A one-dimensional rule has an odd number, or one above 254.
    #[error("“{rule}” cannot run: a one-dimensional rule needs an even number up to 254.")]
    RuleWolfram { rule: String },

    /// Empty space would come alive, under a rule whose family does not allow for that.
    #[error("A rule of this kind cannot have B0, under which empty space comes alive.")]
    RuleB0,

    /// The rule is a name that is not known, most likely that of a `.rule` file.
    #[error("The rule “{name}” is not known here. It needs its file, {name}.rule.")]
    RuleMissing { name: String },

    /// The rule is one of the three that only Golly's own code defines.
    #[error("“{rule}” is one of Golly’s three von Neumann rules, which are not supported.")]
    RuleVonNeumann { rule: String },

    /// Some work can be done only under a [binary](crate::Rule::binary) rule.
    #[error("This needs a two-state rule on the nearest neighbours, and “{rule}” is not one.")]
    RuleNotBinary { rule: String },

    /// A sphere's width and height differ.
    #[error("A sphere’s width and height must be equal.")]
    SphereNotSquare,

    /// A cube's side is out of range, or its height is not six times its width.
    #[error(
        "A cube of side n is 6n rows of n cells, and n must be from 2 to {}.",
        format_count(most)
    )]
    CubeSize { most: u64 },

    /// A file's comment says that it holds a cube, but its cells do not fit on one.
    #[error(
        "The comment says that this is a cube of side {}, but the cells do not fit its faces.",
        format_count(side)
    )]
    CubeOverflows { side: u32 },

    /// A B0 rule was asked for on a cube.
    #[error(
        "A B0 rule cannot run on a cube: its corner cells have only seven neighbours, so the \
        background would not stay even."
    )]
    CubeRuleB0,

    /// A hexagonal or von Neumann rule was asked for on a cube.
    #[error(
        "A V or H rule cannot run on a cube, where every cell that touches another is its \
        neighbour."
    )]
    CubeRuleNeighbourhood,

    /// A rule that is not totalistic was asked for on a cube.
    #[error(
        "A Hensel or MAP rule or a table cannot run on a cube: it needs neighbours in fixed \
        directions, and a cube has no such directions."
    )]
    CubeRuleArrangement,

    /// What follows a rule's colon names no world.
    #[error(
        "“{suffix}” is not a bounded grid. Examples are P30,20, T30,20, T30+5,20, K30*,20, C30,20 \
        and S30."
    )]
    GridUnreadable { suffix: String },

    /// A `.rule` file is damaged, or cannot be run.
    #[error("{cause}")]
    RuleFile { cause: RuleFileError },

    /// A search cannot be made.
    #[error("{cause}")]
    SearchRefused { cause: SearchError },

    /// One line of a file is at fault. The message includes that of the cause.
    #[error("Line {}: {cause}", format_count(line))]
    AtLine { line: usize, cause: Box<Error> },

    /// A file is too long, as it is or after inflating.
    #[error("The text is longer than the limit of {} MiB.", format_count(mebibytes))]
    TextTooLong {
        /// The limit, [`TEXT_BYTES`](crate::limits::TEXT_BYTES), in MiB.
        mebibytes: usize,
    },

    /// In the format asked for, the file would be too large to read back.
    #[error(
        "With a population of {} in {} by {} cells, this file would be too large to open again; \
        the limit is {} MiB of text. Macrocell is the most compact format.",
        format_count(population),
        format_count(width),
        format_count(height),
        format_count(mebibytes)
    )]
    TooLargeToWrite {
        /// The pattern's live cells.
        population: u128,
        /// The width of its bounding box.
        width: u64,
        /// The height of its bounding box.
        height: u64,
        /// The limit, [`TEXT_BYTES`](crate::limits::TEXT_BYTES), in MiB.
        mebibytes: usize,
    },

    /// A gzip file is cut off, fails its checksum or has other data after it.
    #[error("This gzip file is cut off or damaged.")]
    GzipDamaged,

    /// A file is not text.
    #[error("This is not a pattern: it is not text, or not saved as UTF-8.")]
    BinaryFile,

    /// A PNG carries no pattern.
    #[error("This is a picture with no pattern saved in it.")]
    OnlyPicture,

    /// The pattern that a PNG carries is cut off or altered.
    #[error("The pattern in this picture is cut off or damaged.")]
    PictureDamaged,

    /// A text is blank, or holds only comments.
    #[error("There is no pattern here: the text is empty or holds only comments.")]
    NoPattern,

    /// A text is in no known format.
    #[error(
        "“{text}” is not a pattern. Draw one in rows of . and O, or copy one from a pattern file."
    )]
    NotAPattern { text: String },

    /// RLE or an apgcode ends where more must follow.
    #[error("The pattern is cut off.")]
    CutOff,

    /// A character among the cells means nothing in the file's format.
    #[error("“{character}” does not stand for a cell here.")]
    UnexpectedCharacter {
        /// The character, escaped if it cannot be printed.
        character: String,
    },

    /// An RLE header lacks its width or its height.
    #[error("The header needs a width and a height, as in “x = 3, y = 3”.")]
    HeaderUnreadable,

    /// A position in a file is not two whole numbers.
    #[error("“{text}” does not give an x and a y as two whole numbers of at most 64 bits.")]
    PlaceUnreadable { text: String },

    /// A generation in a file is not a number, or is too long.
    #[error("“{text}” is not a generation number of at most {} digits.", format_count(most))]
    GenerationUnreadable { text: String, most: usize },

    /// A cell has a state that its rule lacks.
    #[error("A cell has state {state}, but the rule has only {states} states.")]
    TooManyStates { state: String, states: u32 },

    /// The spaces in a drawing may be dead cells, or may only part its cells.
    #[error(
        "The spaces could be dead cells, or only gaps between the cells. Write dead cells as \
        dots."
    )]
    SpacesForCells,

    /// A cell in a grid of 0 and 1 is neither.
    #[error("A cell of a grid is 0 or 1, not “{value}”.")]
    GridValue { value: String },

    /// The rows in a grid of 0 and 1 differ in length.
    #[error(
        "This row has a length of {}, but an earlier one has {}.",
        format_count(found),
        format_count(expected)
    )]
    GridRagged { found: usize, expected: usize },

    /// A macrocell node is not a level and four numbers.
    #[error("A macrocell node is five whole numbers: its level and its four quarters.")]
    NodeUnreadable,

    /// A quarter of a macrocell node is not an earlier node of the level below.
    #[error("Quarter {} is not an earlier node of the level below.", format_count(number))]
    NodeMisplaced {
        /// The number that the file gives for the quarter.
        number: i64,
    },

    /// A macrocell leaf is larger than 8 by 8.
    #[error("A macrocell leaf has at most 8 rows of 8 cells.")]
    LeafTooLarge,

    /// A still life's apgcode disagrees with its own prefix.
    #[error(
        "This apgcode has a population of {}, but its prefix says {}.",
        format_count(found),
        format_count(expected)
    )]
    ApgcodePopulation { found: u128, expected: u128 },

    /// A link or a [code](crate::Pattern::to_code) is cut off or altered.
    #[error("This link or code is cut off or damaged. Ask for it again, and copy all of it.")]
    CodeDamaged,

    /// A [code](crate::Pattern::to_code) is in a later version of the format.
    #[error(
        "This link or code comes from a newer Checkbox Life (format {}). Open it there.",
        format_count(version)
    )]
    CodeTooNew { version: u32 },

    /// A zip archive is cut off, fails a checksum, is encrypted or uses a rare compression.
    #[error("This zip archive is damaged, locked or packed in an unusual way. Unpack it first.")]
    ZipDamaged,

    /// A zip archive has no pattern file.
    #[error("This zip archive holds no pattern file.")]
    ZipEmpty,

    /// None of the patterns in an [`Archive`](crate::Archive) was chosen.
    #[error("Choose one of the patterns in this zip archive: {names}.")]
    ZipChoice { names: String },

    /// A member of an archive, or a rule file beside the pattern, is at fault.
    #[error("In “{name}”: {cause}")]
    InFile { name: String, cause: Box<Error> },

    /// A rule file was opened as a pattern.
    #[error("This is the rule “{name}”, with no pattern.")]
    OnlyRule { name: String },

    /// A file is a Lua or Python program for Golly.
    #[error("This is a Golly script, which cannot run here. Run it in Golly, and save the result.")]
    GollyScript,

    /// An MCell file is for a family of rules that is not supported.
    #[error("MCell’s game “{game}” is not supported, only Life, Generations and Larger than Life.")]
    MCellGame { game: String },

    /// Cells with states were to be written in a format that has none.
    #[error("This format has only live and dead cells. Use RLE or macrocell to keep the states.")]
    StatesLost,

    /// A GIF was asked for with no frames, or with too many.
    #[error("The frames of a GIF must be a whole number from 1 to {}.", format_count(most))]
    GifFrames {
        /// [`GIF_FRAMES`](crate::limits::GIF_FRAMES).
        most: u64,
    },

    /// A pattern has too many live cells for a GIF of the length that was asked for.
    #[error(
        "This GIF would be too large. For {} live cells, set the frames to {} at most.",
        format_count(population),
        format_count(frames)
    )]
    TooLargeForGif {
        /// Its live cells.
        population: u128,
        /// The most frames that it can have.
        frames: u64,
    },

    /// A pattern has too many live cells for any GIF.
    #[error("A GIF can start from at most {} live cells.", format_count(most))]
    FarTooLargeForGif {
        /// [`GIF_CELLS`](crate::limits::GIF_CELLS).
        most: u128,
    },

    /// A drawing or a table has two marks that could each be the live cells.
    #[error(
        "Live cells could be “{first}” or “{second}”. Use one mark for them, and dots for the \
        rest."
    )]
    TwoLiveMarks { first: char, second: char },

    /// A drawing has zeros and other dead marks, and no live one.
    #[error("“0” could be a dead cell or a live one. Write live cells as O.")]
    ZerosForCells,

    /// The first line of a list of coordinates may be the board's size instead.
    #[error(
        "“{text}” could be the size of the board or a live cell. Delete it if it is the size, or \
        put the line “x y” above it."
    )]
    SizeOrCell { text: String },

    /// A line gives a size or a count that the rows below it do not have.
    #[error("“{text}” looks like a size or a count, but does not match the rows below it.")]
    SizeWrong { text: String },

    /// Pairs of numbers that are written with 0 and 1 alone, such as `10 11`.
    #[error(
        "These could be coordinates or rows of 0 and 1. Put the line “x y” above coordinates, or \
        take the spaces out of rows."
    )]
    GridOrCoordinates,

    /// Two columns of numbers have names that do not say they are coordinates.
    #[error("The columns are called “{names}”. If they are coordinates, call them x and y.")]
    ColumnsUnknown { names: String },

    /// Bracketed data has two lists that could each be the pattern.
    #[error("The pattern could be “{first}” or “{second}”. Keep only one of them.")]
    TwoLists { first: String, second: String },

    /// Code swaps the rows and columns of its data, and no code is run.
    #[error("The code swaps rows and columns with “{code}”. Write the rows out as they should be.")]
    Transposed { code: String },
}

impl From<RuleFileError> for Error {
    fn from(cause: RuleFileError) -> Self {
        Self::RuleFile { cause }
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
