//! Lists that may be too long to read out.

use words::Argument as Text;

use crate::message::Message;

/// Up to `most` items, and how many more there are.
pub fn list(
    items: impl IntoIterator<Item = Message, IntoIter: ExactSizeIterator>,
    most: usize,
    separator: &'static str,
) -> Text {
    let items = items.into_iter();
    let more = items.len().saturating_sub(most);
    Text::list(
        items.take(most).chain((more > 0).then_some(Message::AndMore { count: more })),
        separator,
    )
}
