//! Drives the page in real browsers, as a person would.
//!
//! An end-to-end test is a plain `fn(&Page)`. [`Page`] is synchronous and panics when something
//! cannot be done, so a test reads as a list of actions and assertions.

mod bidi;
mod board;
mod boards;
mod browser;
mod clock;
mod controls;
mod dist;
mod driver;
mod host;
mod keyboard;
mod media;
mod page;
mod pointer;
mod pool;
mod runner;
mod scriptless;
mod selection;
mod server;
mod transfer;
mod webkit;
mod weight;

pub use browser::Browser;
pub use dist::{copy, dist};
pub use driver::Engine;
pub use host::HostPage;
pub use media::Media;
pub use page::Page;
pub use pointer::{Point, Pointer};
pub use runner::{E2eTest, run};
pub use scriptless::Scriptless;
pub use serde_json::{Value, json};
pub use server::Server;
pub use weight::Weight;
