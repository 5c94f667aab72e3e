//! The ways of running a game, behind one small trait.

mod cycle;
mod dense;
mod drift;
mod edged;
mod forecast;
mod hashlife;
mod interface;
mod options;
mod pilot;
mod selector;
mod tiles;

pub(crate) use interface::{Engine, Run};
pub use options::{Algorithm, Options};
pub(crate) use selector::Selector;
