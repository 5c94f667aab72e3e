//! What a puzzle, or a search, marks on the board.

use life::{Cells, Point, Rect, Window};

use crate::message::Message;

#[derive(Default)]
pub struct Marks {
    /// The cells that may be changed, unless all may.
    pub open: Option<Rect>,
    pub target: Option<Rect>,
    /// The live cells that a prediction is about, if the puzzle is one.
    pub given: Option<Vec<Point>>,
    pub changed: Vec<Point>,
    pub wrong: Vec<Point>,
    pub undecided: Cells,
}

/// What one box is to a puzzle or a search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Role {
    pub is_open: bool,
    pub is_target: bool,
    pub is_given: bool,
    pub is_changed: bool,
    pub is_wrong: bool,
    pub is_undecided: bool,
}

impl Marks {
    /// The role of each dot of a window of checkboxes.
    pub fn roles(&self, window: Window) -> Vec<Role> {
        let role = |cell| Role {
            is_open: self.open.is_some_and(|area| area.contains(cell)),
            is_target: self.target.is_some_and(|area| area.contains(cell)),
            is_given: self.given.as_ref().is_some_and(|given| given.contains(&cell)),
            is_changed: self.changed.contains(&cell),
            is_wrong: self.wrong.contains(&cell),
            is_undecided: self.undecided.contains(cell),
        };
        window.area().cells().map(role).collect()
    }
}

impl Role {
    /// What a screen reader is told of the box, after its place.
    pub fn description(self) -> Vec<Message> {
        let parts = [
            (self.is_given, Message::RoleGiven),
            (self.is_wrong, Message::RoleWrong),
            (self.is_changed, Message::RoleChanged),
            (self.is_open && !self.is_changed, Message::RoleOpen),
            (self.is_target, Message::RoleTarget),
            (self.is_undecided, Message::RoleUndecided),
        ];
        parts.into_iter().filter_map(|(applies, part)| applies.then_some(part)).collect()
    }
}
