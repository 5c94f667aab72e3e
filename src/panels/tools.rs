//! The three tools, and the buttons that work on a selection, on held cells or on the cube.

use app::{Command, Edit, Frame, Switch};
use web_sys::MouseEvent;
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Tools {
    root: Root,
    /// The tool whose buttons are on show.
    shown: &'static str,
    _listeners: [Listener; 2],
}

impl Tools {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        // After a click on Rotate, T goes on turning. A key's click has no `detail`.
        let buttons = sender.on(&root.get("tools"), "click", |event: &MouseEvent| {
            (event.detail() > 0).then_some(Command::FocusBoard)
        });
        // A pointer takes up Select like any tool. A key or a script switches it on and off.
        let select = sender.on(&root.get("select"), "click", |event: &MouseEvent| {
            Some(Command::Edit(if event.detail() > 0 { Edit::SelectAfresh } else { Edit::Select }))
        });
        Self { root: root.clone(), shown: "", _listeners: [buttons, select] }
    }
}

impl Part for Tools {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let (root, tool) = (&self.root, frame.board.tool.as_ref());
        let kind = tool.map_or("", |tool| if tool.holding { "stamp" } else { "select" });
        if kind != self.shown {
            root.pass_focus_to_board("tools");
        }
        self.shown = kind;
        dom::set_attribute(&root.get("tools"), "data-tool", kind);
        for (id, is_pressed) in [
            ("tool-draw", tool.is_none() && !frame.board.looking),
            ("tool-look", frame.board.looking),
            ("select", kind == "select"),
            ("flip-fate", frame.switches.contains(&(Switch::Fate, true))),
        ] {
            dom::set_attribute(&root.get(id), "aria-pressed", &is_pressed.to_string());
        }
        root.set_text("tool-status", tool.map_or("", |tool| &tool.status));
        let mode = tool.and_then(|tool| tool.stamp_mode.as_deref());
        root.set_text("stamp-mode", mode.unwrap_or_default());
        root.show("stamp-mode", mode.is_some());
        root.show("tools", tool.is_some());
        if frame.board.cube.is_none() {
            root.pass_focus_to_board("cube-controls");
        }
        root.show("cube-controls", frame.board.cube.is_some());
    }
}
