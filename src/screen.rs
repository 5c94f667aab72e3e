//! Shows a frame, by handing it to each part of the page.

use app::Frame;
use words::Catalogue;

use crate::listener::Listener;
use crate::runtime::Sender;
use crate::{address, clipboard, comfort, cube, files, panels, pointer, sound, stage, storage};

/// A part of the page: it sends commands, and shows its share of each frame.
pub trait Part {
    fn render(&mut self, frame: &Frame, words: &Catalogue);

    /// The language has changed, so any words that were kept from earlier frames are stale.
    fn forget_words(&mut self) {}
}

pub struct Screen {
    parts: Vec<Box<dyn Part>>,
    /// The language that the page is in. The markup starts in English.
    language: &'static str,
    _listeners: Vec<Listener>,
}

impl Screen {
    pub fn new(sender: &Sender) -> Self {
        let parts: Vec<Box<dyn Part>> = vec![
            Box::new(stage::Stage::new(sender)),
            Box::new(cube::Cube::new(sender)),
            Box::new(storage::Saver::new(sender)),
            Box::new(address::Address::new(sender)),
            Box::new(clipboard::Clipboard::new(sender)),
            Box::new(files::Files::new(sender)),
            Box::new(panels::Tools::new(sender)),
            Box::new(panels::Patterns::new(sender)),
            Box::new(panels::Library::new(sender)),
            Box::new(comfort::Comfort::new(sender)),
            Box::new(sound::Sound::default()),
            Box::new(panels::Explain::new(sender)),
            Box::new(panels::Lesson::new(sender)),
            Box::new(panels::Status::new(sender)),
            Box::new(panels::Fields::new(sender)),
            Box::new(panels::Time::new(sender)),
            Box::new(panels::Saves::new(sender)),
            Box::new(panels::Sharing::new(sender)),
        ];
        let listeners =
            [pointer::listen(sender), panels::view_buttons(sender)].into_iter().flatten().collect();
        Self { parts, language: "en", _listeners: listeners }
    }

    pub fn render(&mut self, frame: &Frame, words: &Catalogue) {
        if std::mem::replace(&mut self.language, words.language().code) != self.language {
            crate::labels::translate(words);
            self.parts.iter_mut().for_each(|part| part.forget_words());
        }
        self.parts.iter_mut().for_each(|part| part.render(frame, words));
    }
}
