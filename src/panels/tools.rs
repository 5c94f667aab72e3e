//! The buttons that work on a selection, or on cells held over the board.

use app::{Command, Edit, Frame};
use life::Turn;
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

const BUTTONS: [(&str, Edit); 11] = [
    ("select", Edit::Select),
    ("copy", Edit::Copy),
    ("cut", Edit::Cut),
    ("paste-cells", Edit::Paste),
    ("move", Edit::Move),
    ("place", Edit::Place),
    ("rotate", Edit::Turn(Turn::Clockwise)),
    ("flip-across", Edit::Turn(Turn::FlipAcross)),
    ("flip-down", Edit::Turn(Turn::FlipDown)),
    ("done", Edit::Done),
    ("drop", Edit::Done),
];

pub struct Tools {
    _listeners: [Listener; BUTTONS.len()],
}

impl Tools {
    pub fn new(sender: &Sender) -> Self {
        Self { _listeners: BUTTONS.map(|(id, edit)| sender.button(id, Command::Edit(edit))) }
    }
}

impl Part for Tools {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let tool = frame.board.tool.as_ref();
        let kind = tool.map_or("", |tool| if tool.holding { "stamp" } else { "select" });
        let bar = dom::get("tools");
        if dom::has_focus_within(&bar) && bar.get_attribute("data-tool").as_deref() != Some(kind) {
            dom::focus_board();
        }
        dom::set_attribute(&bar, "data-tool", kind);
        dom::set_attribute(&dom::get("select"), "aria-pressed", &(kind == "select").to_string());
        dom::set_text("tool-status", tool.map_or("", |tool| &tool.status));
        dom::show("tools", tool.is_some());
    }
}
