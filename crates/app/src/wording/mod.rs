//! Facts about the game, as messages. Nothing here holds any state.

mod list;
mod objects;
mod places;
mod profile;
mod state;
mod title;
mod verdict;
mod why;
mod world;

pub use list::list;
pub use objects::{ash, counted, decimal, gun, object_name};
pub use places::{PlaceFilter, place, places};
pub use profile::{MeasureFrame, profile};
pub use state::{state_name, state_title};
pub use title::title;
pub use verdict::{verdict, way};
pub use why::why;
pub use world::{engine_in_use, rule_and_world, rule_name, sides, unlisted_world, world_name};
