//! What a board is called in someone else's page.

use life::About;

use crate::message::Message;

const MAX_CHARS: usize = 80;

pub fn title(about: &About) -> Message {
    let name: String = about.name.chars().take(MAX_CHARS).collect();
    if name.is_empty() { Message::EmbedTitle } else { Message::TabTitle { name } }
}
