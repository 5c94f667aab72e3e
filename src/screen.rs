//! Shows a frame, by handing each part of it to the code that draws it.

use app::Frame;
use words::Catalogue;

use crate::dom;
use crate::runtime::Sender;
use crate::view::LifeView;

pub struct Screen {
    words: Catalogue,
    view: LifeView,
}

impl Screen {
    pub fn new(sender: &Sender) -> Self {
        let mut view = LifeView::new(dom::get("grid"), (0, 0));
        let sender = sender.clone();
        view.listen(move |command| sender.send(command));
        Self { words: Catalogue::default(), view }
    }

    pub fn render(&mut self, frame: &Frame) {
        self.view.render(&frame.board, &self.words);
        dom::input("autoplay").set_checked(frame.next_step.is_some());
        dom::set_flag(&dom::get("next"), "disabled", frame.next_step.is_some());
        dom::set_text("generation", &self.words.number(&frame.generation));
        dom::set_text("population", &self.words.number(&frame.population));
        dom::set_text(
            "problem",
            &frame.problem.clone().map(|p| self.words.say(p)).unwrap_or_default(),
        );
    }
}
