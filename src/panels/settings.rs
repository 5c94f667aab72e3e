//! The Settings panel, apart from its fields and switches.

use app::Frame;
use words::Catalogue;

use crate::dom::{self, Root};

pub fn list_languages(root: &Root) {
    for language in &words::LANGUAGES {
        dom::add_option(&root.get("language"), language.name, language.code)
            .set_lang(language.code);
    }
}

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    root.say("engine-in-use", &frame.controls.engine, words);
}
