//! What a board is called in someone else's page.

use life::About;

use crate::message::Message;

const MOST_CHARS: usize = 80;

pub fn title(about: &About) -> Message {
    let name: String = about.name.chars().take(MOST_CHARS).collect();
    if name.is_empty() { Message::EmbedTitle } else { Message::TabTitle { name } }
}
