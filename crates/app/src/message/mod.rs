//! What the app says, in no language yet.

mod catalogue;
mod constructors;

pub use catalogue::Message;
