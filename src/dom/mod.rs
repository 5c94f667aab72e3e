//! Small conveniences over web-sys. The writers leave alone what is already right, so a render
//! disturbs neither the layout nor a screen reader.

mod elements;
mod keys;
mod listener;
mod root;

pub use elements::*;
pub use keys::key_command;
pub use listener::Listener;
pub use root::Root;
