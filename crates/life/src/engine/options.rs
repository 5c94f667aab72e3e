//! The choice of engine, and of how much memory it may take.

/// A way of running a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// One array of bits, for a two-state rule in a finite world of moderate size.
    Dense,
    /// Tiles around the live cells, of which the settled ones sleep.
    Tiles,
    /// A quadtree that remembers the future of every square it has seen.
    HashLife,
}

impl Algorithm {
    /// Every algorithm, with the name that settings know it by.
    pub const NAMES: &[(Self, &str)] =
        &[(Self::Dense, "dense"), (Self::Tiles, "tiles"), (Self::HashLife, "hashlife")];
}

/// Which algorithm a game uses, and how much memory. Neither changes what becomes of the cells.
///
/// ```
/// use life::{Algorithm, Life, Options, Pattern, Point};
///
/// let glider = Pattern::parse(b"bo$2bo$3o!")?;
/// let options = Options { algorithm: Some(Algorithm::HashLife), memory_cap: 64 << 20 };
/// let mut life = Life::with_options(&glider.snapshot, options)?;
/// life.advance(1u64 << 40)?;
/// assert_eq!(life.bounds().unwrap().corner(), Point::new(1 << 38, 1 << 38));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// `None` chooses from how the pattern behaves, as does an algorithm that cannot hold it.
    pub algorithm: Option<Algorithm>,
    /// The bytes that the engine may hold.
    pub memory_cap: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { algorithm: None, memory_cap: crate::limits::DEFAULT_MEMORY_CAP }
    }
}
