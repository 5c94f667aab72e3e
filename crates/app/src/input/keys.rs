//! What the keys do.

use life::{Point, Turn};

use crate::command::{Command, Edit, Motion, PuzzleAction, Reading, Stroke};
use crate::settings::Switch;

/// Rows that Page Up and Page Down move by.
const PAGE: i64 = 10;

/// A key press, named as `KeyboardEvent.key` names it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    pub name: &'a str,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

impl Key<'_> {
    /// The name to go by, from an event's `key` and `code`. On a layout of another script, such as
    /// Cyrillic, that is the Latin letter in the same place.
    pub fn name_of<'a>(key: &'a str, code: &'a str) -> &'a str {
        // Everything from Greek upward, but for more Latin letters, punctuation and symbols.
        let is_other_script = |c: char| c >= '\u{370}' && !('\u{1e00}'..='\u{2bff}').contains(&c);
        match code.strip_prefix("Key") {
            Some(letter) if key.chars().any(is_other_script) => letter,
            _ => key,
        }
    }

    /// What the key does while the board has focus.
    pub fn on_board(self) -> Option<Command> {
        if self.alt {
            return None;
        }
        if let Some(step) = self.arrow() {
            return Some(match (self.control, self.shift) {
                (true, true) => Command::Twist(step),
                (true, false) => Command::Page(step),
                (false, true) => Command::Stroke(Stroke::By(step)),
                (false, false) => Command::Move(Motion::By(step)),
            });
        }
        Some(match (self.control, self.name.to_lowercase().as_str()) {
            (false, "pageup") => Command::Move(Motion::By(Point::new(0, -PAGE))),
            (false, "pagedown") => Command::Move(Motion::By(Point::new(0, PAGE))),
            (false, "home") => Command::Move(Motion::RowStart),
            (false, "end") => Command::Move(Motion::RowEnd),
            (true, "home") => Command::Move(Motion::First),
            (true, "end") => Command::Move(Motion::Last),
            (false, "n") => Command::Next,
            (false, "b") => Command::Back,
            (false, "p") => Command::ToggleAutoplay,
            (false, "s") => Command::Edit(Edit::Select),
            (true, "a") => Command::Edit(Edit::SelectAll),
            (true, "c") => Command::Edit(Edit::Copy),
            (true, "x") => Command::Edit(Edit::Cut),
            (false, "delete" | "backspace") => Command::Edit(Edit::Delete),
            (false, "m") => Command::Edit(Edit::Move),
            (false, "t") => Command::Edit(Edit::Turn(Turn::Clockwise)),
            (false, "x") => Command::Edit(Edit::Turn(Turn::FlipAcross)),
            (false, "y") => Command::Edit(Edit::Turn(Turn::FlipDown)),
            (false, "e") => Command::Edit(Edit::SelectObject(None)),
            (false, "a") => Command::Edit(Edit::Advance),
            (false, "k") => Command::Edit(Edit::NextStampMode),
            // These are the arrows of a number pad.
            (false, "4") => Command::Edit(Edit::Nudge(Point::new(-1, 0))),
            (false, "6") => Command::Edit(Edit::Nudge(Point::new(1, 0))),
            (false, "8") => Command::Edit(Edit::Nudge(Point::new(0, -1))),
            (false, "2") => Command::Edit(Edit::Nudge(Point::new(0, 1))),
            (false, "u") => Command::Flip(Switch::Fate),
            (false, "i") => Command::Read(Reading::Profile),
            (false, "enter") => Command::Edit(Edit::Place),
            (false, "d") => Command::Read(Reading::Board),
            (false, "r") => Command::Read(Reading::Row),
            (false, "c") => Command::Read(Reading::Column),
            (false, "h") => Command::Read(Reading::Neighbours),
            (false, "w") => Command::Read(Reading::Why),
            (false, "l") => Command::Read(Reading::LiveCell { backwards: self.shift }),
            (false, "o") => Command::Read(Reading::Object { backwards: self.shift }),
            (false, "q") => Command::Puzzle(PuzzleAction::ReadTask),
            (false, "v") => Command::Read(Reading::Sweep),
            (false, "f") => Command::Fit,
            (false, "+" | "=") => Command::ZoomAtCursor(1),
            (false, "-") => Command::ZoomAtCursor(-1),
            _ => return None,
        })
    }

    /// What the key does on the overview, besides what it does on the board.
    pub fn on_overview(self) -> Option<Command> {
        matches!(self.name, "Enter" | " ").then_some(Command::ZoomInto(None))
    }

    /// What the key does to the board while a button that was clicked has the focus. That keeps
    /// Space and Enter, and the keys that scroll.
    pub fn near_board(self) -> Option<Command> {
        let is_shortcut = self.control && self.name.len() == 1;
        let is_named = ["n", "b", "p", "delete", "backspace"].contains(&&*self.name.to_lowercase());
        if self.arrow().is_some() || is_shortcut || is_named { self.on_board() } else { None }
    }

    /// The same while nothing has the focus.
    pub fn without_focus(self) -> Option<Command> {
        match self.name {
            " " if !self.control && !self.alt => Some(Command::Toggle(None)),
            "Enter" => self.on_board(),
            _ => self.near_board(),
        }
    }

    /// What the key does anywhere but in a text field.
    pub fn on_page(self) -> Option<Command> {
        match (self.control && !self.alt, self.shift, self.name.to_lowercase().as_str()) {
            (false, _, "escape") => Some(Command::Edit(Edit::Done)),
            (true, false, "z") => Some(Command::Undo),
            (true, true, "z") | (true, false, "y") => Some(Command::Redo),
            _ => None,
        }
    }

    /// What letting go of the key does on the board.
    pub fn released(self) -> Option<Command> {
        (self.name == "Shift").then_some(Command::Stroke(Stroke::End))
    }

    fn arrow(self) -> Option<Point> {
        match self.name {
            "ArrowLeft" => Some(Point::new(-1, 0)),
            "ArrowRight" => Some(Point::new(1, 0)),
            "ArrowUp" => Some(Point::new(0, -1)),
            "ArrowDown" => Some(Point::new(0, 1)),
            _ => None,
        }
    }
}
