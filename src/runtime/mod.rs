//! The loop from command to render, and what the page's components need in order to join it.

mod alarm;
mod component;
mod event_loop;
mod listeners;
mod sender;
mod slices;

pub use alarm::Alarm;
pub use component::{Component, LastShown};
pub use event_loop::Runtime;
pub use listeners::Listeners;
pub use sender::Sender;
