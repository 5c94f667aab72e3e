//! What the open pattern says about itself, without any LifeViewer script. The library's own say it
//! in the player's language.

use std::rc::Rc;

use life::About;

use crate::library;
use crate::session::Session;

#[derive(Default)]
pub struct Translator {
    original: Rc<About>,
    language: &'static str,
    translated: Rc<About>,
}

impl Translator {
    /// The same allocation for as long as it says the same.
    pub fn frame(&mut self, session: &Session) -> Rc<About> {
        let (about, language) = (session.game().about(), session.words().code());
        if !Rc::ptr_eq(&self.original, about) || self.language != language {
            let own = library::translated(about, session.words());
            let shown @ About { name, author, .. } = own.as_ref().unwrap_or(about);
            self.translated =
                About { name: name.clone(), author: author.clone(), comments: shown.description() }
                    .into();
            self.original = Rc::clone(about);
            self.language = language;
        }
        Rc::clone(&self.translated)
    }
}
