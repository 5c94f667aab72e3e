//! What the app does besides playing Life.
//!
//! A feature owns its state, hears the game's events and gives its part of the frame. It reads the
//! core through a shared reference, so it cannot change the game, the camera or the settings. No
//! feature calls another: it leaves a request in the outbox, or returns what `App` passes on.

pub mod about;
pub mod census;
pub mod display;
pub mod fate;
pub mod hints;
pub mod layout;
pub mod lesson;
pub mod notices;
pub mod profile;
pub mod reader;
pub mod sound;
pub mod soups;
pub mod speech;
pub mod spin;
pub mod tasks;
pub mod transfer;
