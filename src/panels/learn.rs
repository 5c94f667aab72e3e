//! The Learn panel's list of puzzles.

use app::command::Puzzle;
use app::{ExerciseFrame, Frame, Message};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, LastShown, Listeners};

#[derive(Default)]
pub struct Learn(LastShown<Vec<ExerciseFrame>>);

impl Learn {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let list: Element = root.get("puzzles");
        for (index, key) in app::exercise_keys().enumerate() {
            let item = root.instance("exercise");
            dom::set_attribute(&dom::find(&item, "button"), "value", &index.to_string());
            dom::set_attribute(&dom::find(&item, "button"), "name", key);
            list.append_child(&item).unwrap_throw();
        }
        listeners.on(&list, "click", |event: &Event| dom::clicked_value(event).map(Puzzle::Open));
        Self::default()
    }
}

impl Component for Learn {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        root.show("start-lesson", frame.lesson.is_none());
        root.show("adapt-puzzle", frame.puzzle.is_some());
        let Some(exercises) = frame.learn.as_ref().filter(|it| self.0.update(it, words)) else {
            return;
        };
        let solved = words.say(Message::ExerciseSolved);
        for (button, exercise) in dom::all(&root.get("puzzles"), "button").iter().zip(exercises) {
            dom::find(button, "span").set_text_content(Some(&words.say(exercise.title.clone())));
            dom::find(button, ".unseen").set_text_content(exercise.is_solved.then_some(&solved));
            dom::set_flag(button, "data-solved", exercise.is_solved);
            dom::set_attribute(button, "aria-current", &exercise.is_current.to_string());
        }
    }
}
