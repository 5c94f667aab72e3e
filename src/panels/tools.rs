//! The three tools, and the buttons that work on a selection, on held cells or on the cube.

use app::command::{Host, Tools};
use app::{Frame, Switch};
use web_sys::MouseEvent;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners};

pub struct Toolbar {
    /// The tool whose buttons are on show.
    shown: &'static str,
}

impl Toolbar {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        // After a click on Rotate, T goes on turning. A key's click has no `detail`.
        listeners.on(&root.get("selection-tools"), "click", |event: &MouseEvent| {
            (event.detail() > 0).then_some(Host::FocusBoard)
        });
        // A pointer takes up Select like any tool. A key switches it on and off, as S does.
        listeners.on(&root.get("select"), "click", |event: &MouseEvent| {
            Some(if event.detail() > 0 { Tools::Select } else { Tools::ToggleSelect })
        });
        Self { shown: "" }
    }
}

impl Component for Toolbar {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let tool = frame.board.tool.as_ref();
        let kind = tool.map_or("", |tool| if tool.holding { "stamp" } else { "select" });
        if kind != self.shown {
            root.pass_focus_to_board("selection-tools");
        }
        self.shown = kind;
        dom::set_flag(root.element(), "data-selecting", tool.is_some());
        dom::set_attribute(&root.get("selection-tools"), "data-tool", kind);
        for (id, is_pressed) in [
            ("tool-draw", tool.is_none() && !frame.board.looking && !frame.board.marking),
            ("tool-look", frame.board.looking),
            ("select", kind == "select"),
            ("toggle-fate", frame.controls.switches.contains(&Switch::Fate)),
        ] {
            dom::set_attribute(&root.get(id), "aria-pressed", &is_pressed.to_string());
        }
        root.say("tool-status", tool.map(|tool| &tool.status), words);
        let mode = tool.and_then(|tool| tool.stamp_mode.as_ref());
        root.say("stamp-mode", mode, words);
        root.show("stamp-mode", mode.is_some());
        root.show("selection-tools", tool.is_some());

        if frame.board.cube.is_none() {
            root.pass_focus_to_board("cube-controls");
        }
        root.show("cube-controls", frame.board.cube.is_some());
    }
}
