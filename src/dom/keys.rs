//! Key events, in the app's terms.

use app::{Command, Key};
use web_sys::KeyboardEvent;

/// The command that a key press means. The browser then does nothing of its own, such as scrolling.
pub fn key_command(
    event: &KeyboardEvent,
    meaning: impl Fn(Key) -> Option<Command>,
) -> Option<Command> {
    // One press is one command, though it bubbles up through several listeners.
    if event.default_prevented() {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    let command = meaning(Key {
        name: Key::name_of(&key, &code),
        control: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    })?;
    event.prevent_default();
    Some(command)
}
