//! The kernel's unit of work in a dense array.

/// The rows in a strip.
pub(crate) const STRIP: usize = 8;

/// Some words of [`STRIP`] long rows. Both slices start one word to the left of them.
pub(crate) struct Strip<'a> {
    /// Starts one row above them.
    pub from: &'a [u32],
    pub to: &'a mut [u32],
    /// The words from one row to the next.
    pub stride: usize,
    /// A multiple of 4.
    pub words: usize,
}
