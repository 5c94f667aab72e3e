//! How large a page may be, so that a browser still answers a click at once.

/// The bytes of any page.
pub const BYTES: usize = 8 << 20;

/// The states of a machine.
pub const STATES: usize = 20_000;

/// The width and height of a computed board.
pub const COMPUTED_SIDE: u64 = 32;

/// The generations of a computed board. Each is two nested elements, and parsers stop at about 500.
pub const COMPUTED_GENERATIONS: u64 = 100;

/// Cells times generations, all of which the browser works out again after each click.
pub const COMPUTED_CELLS: u64 = 20_000;

/// The width and height of all that a replay shows.
pub const REPLAY_SIDE: u64 = 512;

/// The generations of a replay, after the first.
pub const REPLAY_GENERATIONS: u64 = 1_000;
