//! The sizes past which a request is refused.

/// The most cells that are listed one by one, as text or by a call such as
/// [`Life::try_picture`](crate::Life::try_picture).
pub const DENSE_CELLS: u128 = 1 << 24;

/// The most bytes that reading or editing a pattern may expand it to.
pub const PATTERN_MEMORY: usize = 256 << 20;

/// The most bytes of text in a pattern file, after inflating.
pub const TEXT_BYTES: usize = 64 << 20;

/// The most entries that compiling a rule table may make. A node of its decision tree has up to
/// one for each state, and the nodes that are only steps on the way count too.
pub const RULE_TABLE_ENTRIES: usize = 1 << 24;

/// The most labels of a script that are shown.
pub const LABELS: usize = 1000;

/// The most characters of a label that are shown.
pub const LABEL_CHARS: usize = 500;

/// The longest side of a world with edges.
pub const WORLD_SIDE: u64 = 2_000_000_000;

/// The bytes that a running game may hold, unless it is told otherwise.
pub const DEFAULT_MEMORY_CAP: usize = 1 << 30;

/// The most digits in a generation number that is read or asked for.
pub const GENERATION_DIGITS: usize = 100;

/// The most live cells that are identified or sorted into objects.
pub const CENSUS_CELLS: u128 = 250_000;

/// The generations for which each of the [`Places`](crate::Places) is run.
pub const PLACE_GENERATIONS: u64 = 1000;

/// The furthest that a neighbour can be under Larger than Life.
pub const RULE_RANGE: u32 = 500;

/// The longest side of a cube.
pub const CUBE_SIDE: u64 = 64;

/// A soup of a search that passes this population has exploded.
pub const SOUP_CELLS: u128 = 10_000;

/// A soup of a search that is still active at this generation counts as never settling.
pub const SOUP_GENERATIONS: u64 = 60_000;

/// The most cells in the rectangle of a [search](crate::Search), times its generations or its
/// period. Under a rule with n times eight neighbours, it is divided by n squared.
pub const SEARCH_CELLS: u64 = 50_000;

/// The most generations that one search goes back.
pub const SEARCH_GENERATIONS: u32 = 16;

/// The longest period that a search looks for.
pub const SEARCH_PERIOD: u32 = 64;

/// The effort after which a search gives up, unless it is told otherwise. It takes about half a
/// minute in a browser.
pub const SEARCH_WORK: u64 = 300_000_000;

/// The most bytes that a pattern may take for its PNG to carry it.
pub const PNG_PATTERN_MEMORY: usize = 16 << 20;

/// The most frames in a GIF. It is also the longest period that is looked for.
pub const GIF_FRAMES: u64 = 4096;

/// The most that a GIF's frames, times the live cells in the first, may come to.
pub const GIF_CELLS: u128 = 100_000_000;
