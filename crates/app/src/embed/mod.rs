//! A board and its bar in someone else's page.

mod app;
mod source;

pub use app::EmbedApp;
