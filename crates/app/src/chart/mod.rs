//! The chart of the population: what has been counted, where that lies, and how it is drawn.
//! `study/chart.rs` does the counting.

mod drawing;
mod plot;
mod samples;

pub use plot::Plot;
pub use samples::{MAX_IN_A_ROW, Samples};
