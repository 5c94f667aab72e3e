//! The card with the task of the puzzle that is being solved, in the page and in an embed.

use std::cell::Cell;
use std::rc::Rc;

use app::command::{Form, Puzzle, Share};
use app::{Frame, PuzzleFrame};
use web_sys::{Element, Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

const MARKUP: &str = include_str!("../../www/puzzle.html");

const BUTTONS: [(&str, Puzzle); 4] = [
    ("check", Puzzle::Check),
    ("give-hint", Puzzle::Hint),
    ("try-again", Puzzle::TryAgain),
    ("next-puzzle", Puzzle::Next),
];

#[derive(Default)]
pub struct PuzzleCard {
    shown: Option<PuzzleFrame>,
    /// Without a puzzle, an embed leaves Enter to its host.
    is_open: Rc<Cell<bool>>,
}

/// Fills the empty `#puzzle` in a page or in an embed's template.
pub fn add_markup(within: &Element, is_embed: bool) {
    let card = dom::find(within, "#puzzle");
    card.set_inner_html(MARKUP);
    if is_embed {
        dom::all(&card, "[data-page-only]").iter().for_each(Element::remove);
    }
}

impl PuzzleCard {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        for (id, command) in BUTTONS {
            listeners.send_on(&root.get(id), "click", command.into());
        }
        // These come after the command, so the line is there, whether or not it is new.
        for (button, line) in [("give-hint", "task-hint"), ("check", "result")] {
            let (text, line) = (root.get("task-text"), root.get(line));
            listeners.add(&root.get(button), "click", move |_: &Event| scroll_to(&text, &line));
        }
        // The page's controller takes Enter, but an embed's passes it over.
        let card = Self::default();
        let is_open = Rc::clone(&card.is_open);
        listeners.on(&root.get("board"), "keydown", move |event: &KeyboardEvent| {
            dom::key_command(event, |key| {
                key.on_board().filter(|_| key.name == "Enter" && is_open.get())
            })
        });
        card
    }
}

impl Component for PuzzleCard {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        if let Some(puzzle) = &self.shown {
            show(root, puzzle, words);
        }
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        if self.shown == frame.puzzle {
            return;
        }
        let before = std::mem::replace(&mut self.shown, frame.puzzle.clone());
        let puzzle = frame.puzzle.as_ref();
        self.is_open.set(puzzle.is_some());
        if puzzle.is_none() {
            root.pass_focus_to_board("puzzle");
        }
        root.show("puzzle", puzzle.is_some());
        dom::set_flag(root.element(), "data-puzzle", puzzle.is_some());
        dom::set_flag(root.element(), "data-predicting", puzzle.is_some_and(|it| it.is_prediction));
        let Some(puzzle) = puzzle else { return };
        show(root, puzzle, words);

        // Where the card is too low for all its text, what is new is what shows.
        let (title, result) = before.map(|it| (it.title, it.result)).unzip();
        let (text, has_new_result) =
            (root.get::<Element>("task-text"), puzzle.result != result.flatten());
        if has_new_result && puzzle.result.is_some() {
            scroll_to(&text, &root.get("result"));
        } else if has_new_result || title.as_ref() != Some(&puzzle.title) {
            text.set_scroll_top(0);
        }
    }
}

fn show(root: &Root, puzzle: &PuzzleFrame, words: &Catalogue) {
    root.say("task-title", &puzzle.title, words);
    root.say("task", &puzzle.task, words);
    root.say("task-terms", &puzzle.terms, words);
    root.say("task-hint", &puzzle.hint, words);
    root.say("result", &puzzle.result, words);
    dom::set_flag(&root.get("result"), "data-right", puzzle.is_solved);
    dom::set_flag(&root.get("result"), "data-stale", puzzle.is_result_stale);
    for (id, is_shown) in
        [("give-hint", puzzle.has_hint && !puzzle.leads_on), ("next-puzzle", puzzle.leads_on)]
    {
        if !is_shown {
            root.pass_focus(id, "check");
        }
        root.show(id, is_shown);
    }
    if !root.is_embed() {
        root.show("show-best", puzzle.has_best);
    }
}

/// The link to the player's answer and its button, which only the page has.
pub fn answer_link(root: &Root, listeners: &Listeners) -> impl Component + use<> {
    listeners.send_on(&root.get("copy-answer"), "click", Share::Send(Form::Link.into()).into());
    |root: &Root, frame: &Frame, _: &Catalogue| {
        let link = frame.controls.link.as_deref().filter(|_| frame.puzzle.is_some());
        root.show_to_copy(["answer-link", "answer-link", "copy-answer"], link);
    }
}

/// Scrolls the card alone, and never an embed's host.
fn scroll_to(text: &Element, line: &Element) {
    let top = |element: &Element| element.get_bounding_client_rect().top();
    text.set_scroll_top(text.scroll_top() + (top(line) - top(text)) as i32);
}
