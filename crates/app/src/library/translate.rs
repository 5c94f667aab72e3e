//! Keeping an open pattern's words in the page's language.

use life::About;
use words::{Catalogue, LANGUAGES, Language};

use super::item::GalleryItem;
use super::names::{is_translation, name_in, sentence_in};
use super::starter::{SOUP_KEY, about_soup};

/// The same in the language of `words`, if `about` is what an item or a starter carries in any
/// language. The name may also be the English one. Anything that the player has changed is theirs,
/// and gives `None`.
pub fn translated(about: &About, words: &Catalogue) -> Option<About> {
    let name = about.name.as_str();
    if name.is_empty()
        || !is_translation(name) && GalleryItem::all().all(|it| it.english_name() != name)
    {
        return None;
    }
    for language in &LANGUAGES {
        let is_named = |key| name_in(language, key) == Some(name);
        if is_named(SOUP_KEY) && is_written_in(language, about, SOUP_KEY, words, &about_soup) {
            return Some(about_soup(words));
        }
        for item in GalleryItem::all().filter(|it| it.english_name() == name || is_named(it.key()))
        {
            if is_written_in(language, about, item.key(), words, &|it| item.about(it)) {
                return Some(item.about(words));
            }
        }
    }
    None
}

/// Whether `about` has the credit and the description that `write` gives in this language.
fn is_written_in(
    language: &'static Language,
    about: &About,
    key: &str,
    words: &Catalogue,
    write: &dyn Fn(&Catalogue) -> About,
) -> bool {
    // Another catalogue is loaded only when the sentence shows that it is the right one.
    if !sentence_in(language, key).is_some_and(|sentence| about.comments.starts_with(sentence)) {
        return false;
    }
    let ours =
        if language.code == words.code() { write(words) } else { write(&Catalogue::new(language)) };
    ours.author == about.author && ungrouped(&ours.comments) == ungrouped(&about.comments)
}

/// The text without the marks between digits, which differ from region to region.
fn ungrouped(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text.chars().peekable();
    while let Some(this) = rest.next() {
        let is_between_digits = plain.ends_with(|c: char| c.is_ascii_digit())
            && rest.peek().is_some_and(char::is_ascii_digit);
        if this.is_alphanumeric() || !is_between_digits {
            plain.push(this);
        }
    }
    plain
}
