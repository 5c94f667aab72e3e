//! What the browser has said about the page and the device.

use std::cell::RefCell;
use std::rc::Rc;

use words::{Catalogue, LANGUAGES, Language};

use crate::worker::Workers;

#[derive(Default)]
pub struct Device {
    pub is_hidden: bool,
    /// Whether an embed is scrolled out of sight.
    pub is_off_screen: bool,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    pub is_touch: bool,
    /// Whether the system's colour scheme is dark, and whether it imposes its own colours.
    pub is_dark: bool,
    pub forces_colours: bool,
    pub is_printing: bool,
    /// Whether the board stands in somebody else's page.
    pub is_embed: bool,
    /// The browser's language tags, best first.
    pub languages: Vec<String>,
    /// The page's address without its fragment, if other people could open it.
    pub address: Option<String>,
    pub workers: Workers,
}

impl Device {
    pub fn is_seen(&self) -> bool {
        !self.is_hidden && !self.is_off_screen
    }

    /// The catalogue of the chosen language, or else of the browser's. English stands in for one that
    /// is not loaded. All the boards of a page share one, since it is slow to parse.
    pub fn words(&self, chosen: Option<&'static Language>) -> Rc<Catalogue> {
        thread_local!(static LOADED: RefCell<Vec<(Vec<String>, Rc<Catalogue>)>> = RefCell::default());
        let wanted = chosen.unwrap_or_else(|| Language::best_of(&self.languages));
        let language = if wanted.is_loaded() { wanted } else { &LANGUAGES[0] };
        LOADED.with_borrow_mut(|loaded| {
            let is_meant = |(tags, words): &&(Vec<String>, Rc<Catalogue>)| {
                *tags == self.languages && words.code() == language.code
            };
            if let Some((_, words)) = loaded.iter().find(is_meant) {
                return Rc::clone(words);
            }
            let words = Rc::new(Catalogue::regional(language, &self.languages));
            loaded.push((self.languages.clone(), Rc::clone(&words)));
            words
        })
    }
}
