//! The card with the task of the puzzle in hand, in the page and in an embed.

use app::{Command, Frame, PuzzleAction, PuzzleFrame};
use web_sys::{Element, Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

const BUTTONS: [(&str, PuzzleAction); 4] = [
    ("check", PuzzleAction::Check),
    ("give-hint", PuzzleAction::Hint),
    ("try-again", PuzzleAction::TryAgain),
    ("next-puzzle", PuzzleAction::Next),
];

pub struct PuzzleCard {
    root: Root,
    sender: Sender,
    shown: Option<PuzzleFrame>,
    /// There are none until there is a puzzle, so that an embed leaves Enter to its host.
    listeners: Vec<Listener>,
}

impl PuzzleCard {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        Self { root: root.clone(), sender: sender.clone(), shown: None, listeners: Vec::new() }
    }

    fn listen(&mut self) {
        let (root, sender) = (&self.root, &self.sender);
        for (id, action) in BUTTONS {
            self.listeners.push(sender.on_click(&root.get(id), Command::Puzzle(action)));
        }
        // These come after the command, so the line is there, whether or not it is new.
        for (button, line) in [("give-hint", "task-hint"), ("check", "result")] {
            let (text, line) = (root.get("task-text"), root.get(line));
            let scroll = move |_: &Event| scroll_to(&text, &line);
            self.listeners.push(Listener::new(&root.get(button), "click", scroll));
        }
        // The page's controller hears Enter first, but an embed's passes it over.
        self.listeners.push(sender.on(&root.get("board"), "keydown", |event: &KeyboardEvent| {
            dom::key_command(event, |key| key.on_board().filter(|_| key.name == "Enter"))
        }));
    }

    fn show(&self, puzzle: &PuzzleFrame, before: &PuzzleFrame) {
        let root = &self.root;
        root.set_text("task-title", &puzzle.title);
        root.set_text("task", &puzzle.task);
        root.set_text("task-terms", &puzzle.terms);
        root.set_text("task-hint", &puzzle.hint);
        root.set_text("result", &puzzle.result);
        let result = root.get("result");
        dom::set_flag(&result, "data-right", puzzle.is_solved);
        dom::set_flag(&result, "data-stale", puzzle.is_result_stale);

        let goes_on = puzzle.is_solved && puzzle.has_next;
        for (id, is_shown) in [("give-hint", puzzle.has_hint && !goes_on), ("next-puzzle", goes_on)]
        {
            if !is_shown {
                root.pass_focus(id, "check");
            }
            root.show(id, is_shown);
        }

        // Where the card is too low for all its text, what is new is what shows.
        let text: Element = root.get("task-text");
        if puzzle.title != before.title || puzzle.result.is_empty() && !before.result.is_empty() {
            text.set_scroll_top(0);
        }
        if puzzle.result != before.result && !puzzle.result.is_empty() {
            scroll_to(&text, &result);
        }
    }
}

/// Scrolls the card alone, and never an embed's host.
fn scroll_to(text: &Element, line: &Element) {
    let top = |element: &Element| element.get_bounding_client_rect().top();
    text.set_scroll_top(text.scroll_top() + (top(line) - top(text)) as i32);
}

impl Part for PuzzleCard {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        if self.shown == frame.puzzle {
            return;
        }
        let before = std::mem::replace(&mut self.shown, frame.puzzle.clone());
        let (root, puzzle) = (&self.root, frame.puzzle.as_ref());
        if puzzle.is_none() {
            root.pass_focus_to_board("puzzle");
        }
        root.show("puzzle", puzzle.is_some());
        dom::set_flag(root.element(), "data-puzzle", puzzle.is_some());
        dom::set_flag(root.element(), "data-predicting", puzzle.is_some_and(|it| it.is_prediction));
        let Some(puzzle) = puzzle else { return self.listeners.clear() };
        if before.is_none() {
            self.listen();
        }
        self.show(puzzle, &before.unwrap_or_default());
    }
}
