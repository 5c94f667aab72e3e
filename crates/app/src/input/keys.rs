//! What the keys do.

use life::{Point, Turn};

use crate::command::{
    Anchor, Brush, Command, Edit, Find, Motion, Play, Pointing, Puzzle, Read, Settings, Stroke,
    Tools, View,
};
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
                (true, true) => Edit::Twist(step).into(),
                (true, false) => View::Page(step).into(),
                (false, true) => Pointing::Stroke(Stroke::By(step)).into(),
                (false, false) => View::Move(Motion::By(step)).into(),
            });
        }
        Some(match (self.control, self.name.to_lowercase().as_str()) {
            (false, "pageup") => View::Move(Motion::By(Point::new(0, -PAGE))).into(),
            (false, "pagedown") => View::Move(Motion::By(Point::new(0, PAGE))).into(),
            (false, "home") => View::Move(Motion::RowStart).into(),
            (false, "end") => View::Move(Motion::RowEnd).into(),
            (true, "home") => View::Move(Motion::First).into(),
            (true, "end") => View::Move(Motion::Last).into(),
            (false, "n") => Play::Next.into(),
            (false, "b") if self.shift => Find::Parent.into(),
            (false, "s") if self.shift => Find::Still.into(),
            (false, "?") => Tools::MarkUndecided.into(),
            (false, "b") => Play::Back.into(),
            (false, "p") => Play::ToggleAutoplay.into(),
            (false, "s") => Tools::ToggleSelect.into(),
            (true, "a") => Tools::SelectAll.into(),
            (true, "c") => Tools::Copy.into(),
            (true, "x") => Tools::Cut.into(),
            (false, "delete" | "backspace") => Tools::Delete.into(),
            (false, "m") => Tools::Move.into(),
            (false, "t") => Tools::Turn(Turn::Clockwise).into(),
            (false, "x") => Tools::Turn(Turn::FlipAcross).into(),
            (false, "y") => Tools::Turn(Turn::FlipDown).into(),
            (false, "e") => Tools::SelectObject(None).into(),
            (false, "a") if self.shift => Tools::WindBack.into(),
            (false, "a") => Tools::Advance.into(),
            (false, "g") => Edit::Brush(Brush::Next { backwards: self.shift }).into(),
            (false, "j") => Edit::Brush(Brush::AtCursor).into(),
            (false, "k") => Tools::NextStampMode.into(),
            // These are the arrows of a number pad.
            (false, "4") => Tools::Nudge(Point::new(-1, 0)).into(),
            (false, "6") => Tools::Nudge(Point::new(1, 0)).into(),
            (false, "8") => Tools::Nudge(Point::new(0, -1)).into(),
            (false, "2") => Tools::Nudge(Point::new(0, 1)).into(),
            (false, "u") => Settings::Toggle(Switch::Fate).into(),
            (false, "z") => Tools::FindPlace { backwards: self.shift }.into(),
            (false, "i") => Read::Profile.into(),
            (false, "enter") => Tools::Place.into(),
            (false, "d") => Read::Board.into(),
            (false, "r") => Read::Row.into(),
            (false, "c") => Read::Column.into(),
            (false, "h") => Read::Neighbours.into(),
            (false, "w") => Read::Why.into(),
            (false, "l") => Read::LiveCell { backwards: self.shift }.into(),
            (false, "o") => Read::Object { backwards: self.shift }.into(),
            (false, "q") => Puzzle::ReadTask.into(),
            (false, "v") => Read::Sweep.into(),
            (false, "f") => View::Fit.into(),
            (false, "+" | "=") => View::Zoom(1, Anchor::Cursor).into(),
            (false, "-") => View::Zoom(-1, Anchor::Cursor).into(),
            _ => return None,
        })
    }

    /// What the key does on the overview, besides what it does on the board.
    pub fn on_overview(self) -> Option<Command> {
        matches!(self.name, "Enter" | " ").then_some(View::ZoomInto(None).into())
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
            " " if !self.control && !self.alt => Some(Edit::Toggle(None).into()),
            "Enter" => self.on_board(),
            _ => self.near_board(),
        }
    }

    /// What the key does anywhere but in a text field.
    pub fn on_page(self) -> Option<Command> {
        match (self.control && !self.alt, self.shift, self.name.to_lowercase().as_str()) {
            (false, _, "escape") => Some(Tools::Done.into()),
            (true, false, "z") => Some(Edit::Undo.into()),
            (true, true, "z") | (true, false, "y") => Some(Edit::Redo.into()),
            _ => None,
        }
    }

    /// What letting go of the key does on the board.
    pub fn released(self) -> Option<Command> {
        (self.name == "Shift").then_some(Pointing::Stroke(Stroke::End).into())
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
