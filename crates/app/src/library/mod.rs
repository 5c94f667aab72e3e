//! Patterns to start from: classic ones under Conway's rule, and an example for each other
//! well-known rule.

mod category;
mod custom_presets;
mod entries;
mod entry;
mod gates;
mod item;
mod measure;
mod names;
mod order;
mod preset;
mod rule_examples;
mod search;
mod starter;
mod translate;

pub use category::Category;
pub use entries::entries;
pub use entry::{Entry, Fact};
pub(crate) use gates::Gate;
pub use item::GalleryItem;
pub use preset::Preset;
pub use search::gallery;
pub use starter::Starter;
pub use translate::translated;
