//! Questions about the board. Those that take long are jobs, which take turns in one queue.

mod batches;
mod census;
mod chart;
mod check;
mod fate;
mod finds;
mod interface;
mod profile;
mod queue;
mod reader;
mod soups;
mod verdict;

pub use batches::SoupBatch;
pub use census::{CensusFrame, CensusQuestion};
pub use chart::ChartFrame;
pub use fate::FateQuestion;
pub use finds::FoundFrame;
pub use interface::Work;
pub use profile::{ProfileFrame, ProfileQuestion};
pub use queue::Studies;
pub use reader::why_panel;
pub use soups::{Soups, SoupsFrame};
