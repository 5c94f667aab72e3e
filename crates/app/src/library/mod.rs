//! Patterns to start from: classic ones under Conway's rule, and a showpiece for each other
//! well-known rule.

mod entries;
mod entry;
mod exhibit;
mod names;
mod order;
mod search;
mod shelf;
mod show;
mod showpieces;
mod staging;
mod starter;
mod translate;

pub use entries::entries;
pub use entry::{Entry, Fact};
pub use exhibit::Exhibit;
pub use search::gallery;
pub use shelf::Shelf;
pub use show::Show;
pub use starter::Starter;
pub use translate::translated;
