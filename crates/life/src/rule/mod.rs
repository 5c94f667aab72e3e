//! What becomes of a cell.

mod binary;
mod colours;
mod family;
mod file;
mod hensel;
mod larger;
mod lists;
mod map;
mod marks;
mod names;
mod neighbourhood;
mod notation;
mod table;

pub use binary::BinaryRule;
pub use family::{Family, Rule};
pub use file::RuleTable;
pub use larger::LargerRule;
pub use marks::Marks;
pub(crate) use marks::{TRAIL, WALL};
use neighbourhood::Neighbourhood;
pub(crate) use table::{CENTRE, Table, neighbour_bits};
