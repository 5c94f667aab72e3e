//! The ways of running a game, behind one small trait.

mod dense;
mod forecast;
mod hashlife;
mod interface;
mod options;
mod policy;
mod selector;
mod skip_periods;
mod skip_ships;
mod states;
mod tiles;
mod with_edges;

pub(crate) use interface::{Engine, Run};
pub use options::{Algorithm, Options};
pub(crate) use selector::Selector;
