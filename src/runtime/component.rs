//! What the runtime asks of each piece of the page.

use app::Frame;
use words::Catalogue;

use crate::dom::Root;

/// Shows its share of each frame. One that keeps no state is a plain function.
pub trait Component {
    fn render(&mut self, _root: &Root, _frame: &Frame, _words: &Catalogue) {}

    /// Called before the first render in another language.
    fn change_language(&mut self, _root: &Root, _words: &Catalogue) {}

    /// The app has finished its long work, or has saved.
    fn come_to_rest(&mut self) {}
}

impl<F: Fn(&Root, &Frame, &Catalogue)> Component for F {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        self(root, frame, words);
    }
}

/// What a component last wrote, and in which language, so that it need not write the same again.
pub struct LastShown<T>(Option<(T, &'static str)>);

impl<T> Default for LastShown<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Clone + PartialEq> LastShown<T> {
    /// Notes the value, and says whether it has to be written.
    pub fn update(&mut self, value: &T, words: &Catalogue) -> bool {
        let is_new =
            self.0.as_ref().is_none_or(|(shown, code)| shown != value || *code != words.code());
        if is_new {
            self.0 = Some((value.clone(), words.code()));
        }
        is_new
    }
}
