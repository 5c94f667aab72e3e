//! The list of puzzles, the link to an answer, and the form for setting a puzzle.

use std::rc::Rc;

use app::{Command, ExerciseFrame, Frame, Message, PuzzleAction, SetterFrame};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlOptionElement};
use words::Catalogue;

use super::finds;
use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Teaching {
    root: Root,
    listed: Rc<[ExerciseFrame]>,
    setter: SetterFrame,
    _listener: Listener,
}

impl Teaching {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let list: Element = root.get("puzzles");
        for (index, key) in app::exercise_keys().enumerate() {
            let item = root.instance("exercise");
            dom::set_attribute(&dom::find(&item, "button"), "value", &index.to_string());
            dom::set_attribute(&dom::find(&item, "button"), "name", key);
            list.append_child(&item).unwrap_throw();
        }
        for name in app::PUZZLE_OBJECTS {
            let option = HtmlOptionElement::new_with_text_and_value(name, name).unwrap_throw();
            root.get::<Element>("puzzle-object").append_child(&option).unwrap_throw();
        }
        let listener = sender.on(&list, "click", |event: &Event| {
            Some(Command::Puzzle(PuzzleAction::Open(finds::chosen(event)?.parse().ok()?)))
        });
        let (listed, setter) = Default::default();
        Self { root: root.clone(), listed, setter, _listener: listener }
    }

    fn name_objects(&self, words: &Catalogue) {
        let options = dom::all(&self.root.get("puzzle-object"), "option");
        for (option, name) in options.iter().zip(app::PUZZLE_OBJECTS) {
            option.set_text_content(Some(&words.say(Message::ObjectName { name: name.into() })));
        }
    }

    fn list(&self, words: &Catalogue) {
        let (buttons, solved) =
            (dom::all(&self.root.get("puzzles"), "button"), Message::ExerciseSolved);
        let solved = words.say(solved);
        for (button, exercise) in buttons.iter().zip(&*self.listed) {
            dom::find(button, "span").set_text_content(Some(&exercise.title));
            dom::find(button, ".unseen").set_text_content(exercise.is_solved.then_some(&solved));
            dom::set_flag(button, "data-solved", exercise.is_solved);
            dom::set_attribute(button, "aria-current", &exercise.is_in_hand.to_string());
        }
    }

    fn show_setter(&self) {
        let (root, SetterFrame { goal, open, target, handout }) = (&self.root, &self.setter);
        dom::set_attribute(&root.get("setter-panel"), "data-goal", goal);
        root.set_text("open-cells", open);
        root.set_text("target-cells", target);
        self.show_link("handout-box", "handout", handout.as_deref(), "copy-puzzle");
    }

    /// Shows text to be copied by hand. When it goes, the focus returns to its `button`.
    fn show_link(
        &self,
        id: &'static str,
        field: &'static str,
        text: Option<&str>,
        button: &'static str,
    ) {
        let root = &self.root;
        match text {
            Some(text) if root.input(field).value() != text => root.input(field).set_value(text),
            Some(_) => {}
            None => root.pass_focus(id, button),
        }
        root.show(id, text.is_some());
    }
}

impl Part for Teaching {
    fn change_language(&mut self, words: &Catalogue) {
        self.listed = Rc::default();
        self.name_objects(words);
    }

    fn render(&mut self, frame: &Frame, words: &Catalogue) {
        if !Rc::ptr_eq(&self.listed, &frame.exercises) {
            self.listed = Rc::clone(&frame.exercises);
            self.list(words);
        }
        if self.setter != frame.setter {
            self.setter.clone_from(&frame.setter);
            self.show_setter();
        }
        self.root.show("adapt-puzzle", frame.puzzle.is_some());
        self.root.show("show-best", frame.puzzle.as_ref().is_some_and(|it| it.has_best));
        let answer = frame.link.as_deref().filter(|_| frame.puzzle.is_some());
        self.show_link("answer-link", "answer-link", answer, "copy-answer");
    }
}
