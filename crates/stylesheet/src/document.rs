//! The file around every page.

use life::About;
use words::{Catalogue, Phrase};

use crate::limits::BYTES;
use crate::{Refusal, Text};

/// Whatever a page holds, the browser runs nothing, fetches nothing and sends nothing.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/// A page being written. Past the limit it only counts, so that a refusal can give the whole size.
pub struct Document {
    html: String,
    bytes: usize,
}

impl Document {
    /// Starts a page in the app's look, headed by the plain text `title`, with `css` added.
    pub fn new(words: &Catalogue, title: &str, css: &str) -> Self {
        let (language, title, look) = (words.code(), escape(title), include_str!("document.css"));
        let mut document = Self { html: String::new(), bytes: 0 };
        document.push(&format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{look}{css}</style>\n</head>\n\
             <body>\n<h1>{title}</h1>\n<main>\n"
        ));
        document
    }

    /// Starts a page headed by a pattern's name.
    pub(crate) fn named(words: &Catalogue, about: &About, css: &str) -> Self {
        match about.name.as_str() {
            "" => Self::new(words, &words.say(Text::PageTitle), css),
            name => Self::new(words, name, css),
        }
    }

    /// Adds markup. Any text in it must have been through [`escape`] or [`say`].
    pub fn push(&mut self, html: &str) {
        self.bytes += html.len();
        if self.bytes <= BYTES {
            self.html.push_str(html);
        }
    }

    /// Adds a pattern's author and comments.
    pub(crate) fn credit(&mut self, about: &About) {
        for text in
            [&about.author, &about.description()].into_iter().filter(|text| !text.is_empty())
        {
            self.push(&format!("<p class=\"hint about\">{}</p>\n", escape(text)));
        }
    }

    /// The whole file.
    pub fn finish(mut self) -> Result<String, Refusal> {
        self.push("</main>\n</body>\n</html>\n");
        let Self { html, bytes } = self;
        if bytes <= BYTES { Ok(html) } else { Err(Refusal::PageTooLarge { bytes, most: BYTES }) }
    }
}

/// Text that stays text inside an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '"' => html.push_str("&quot;"),
            '\'' => html.push_str("&#39;"),
            // A page may be printed to a terminal, which these would command.
            _ if character.is_control() && character != '\n' => html.push(' '),
            _ => html.push(character),
        }
    }
    html
}

/// A message in words, [escaped](escape).
pub fn say(words: &Catalogue, message: impl Into<Phrase>) -> String {
    escape(&words.say(message))
}
