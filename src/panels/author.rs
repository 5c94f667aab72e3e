//! The teacher's form for making a puzzle, apart from its fields and buttons.

use app::{AuthorFrame, Frame, Message, PUZZLE_OBJECTS};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Component;

pub struct Author;

impl Author {
    pub fn new(root: &Root) -> Self {
        for name in PUZZLE_OBJECTS {
            dom::add_option(&root.get("puzzle-object"), name, name);
        }
        Self
    }
}

impl Component for Author {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        for (option, name) in
            dom::all(&root.get("puzzle-object"), "option").iter().zip(PUZZLE_OBJECTS)
        {
            option.set_text_content(Some(&words.say(Message::ObjectName { name: name.into() })));
        }
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some(AuthorFrame { goal, open, target, solvability, handout }) = &frame.author else {
            return;
        };
        dom::set_attribute(&root.get("author-panel"), "data-goal", goal);
        root.say("open-cells", open, words);
        root.say("target-cells", target, words);
        root.say("solvability", solvability, words);
        root.show_to_copy(["handout-box", "handout", "copy-puzzle"], handout.as_deref());
    }
}
