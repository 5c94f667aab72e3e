//! Questions about the board. Those that take long are worked on in slices, from one queue.

mod census;
mod chart;
mod fate;
mod interface;
mod profile;
mod queue;
mod reader;
mod soups;
mod verdict;

pub use census::CensusFrame;
pub use chart::ChartFrame;
pub use interface::Work;
pub use profile::ProfileFrame;
pub use queue::Studies;
pub use reader::why_panel;
pub use soups::{FoundFrame, Soups, SoupsFrame};
