//! The status line, the live region, and which ways back there are.

use app::Frame;
use words::Catalogue;

use crate::dom::Root;
use crate::runtime::Part;

pub struct Status {
    root: Root,
}

impl Status {
    pub fn new(root: &Root) -> Self {
        Self { root: root.clone() }
    }
}

impl Part for Status {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        root.set_available("back", frame.can_go_back);
        root.set_available("undo", frame.can_undo);
        root.set_available("redo", frame.can_redo);
        root.set_text("verdict", &frame.verdict);
        root.set_text("fate-status", &frame.fate);
        root.show("fate-status", !frame.fate.is_empty());
        root.set_text("cursor-place", &frame.board.place);
        root.set_text("other-rule-name", frame.other_rule.as_deref().unwrap_or_default());
        root.set_text("scale", &frame.board.scale);
        root.set_text("announcer", &frame.announcement);
        root.set_text("problem", &frame.problem);
        root.set_text("notice", &frame.notice);
        match &frame.offer {
            Some(label) => root.set_text("offer", label),
            None => root.pass_focus_to_board("offer"),
        }
        root.show("offer", frame.offer.is_some());
        root.set_text("description", &frame.description);

        // A hint is the least of the messages, and waits for room.
        let (has_verdict, has_problem) = (!frame.verdict.is_empty(), !frame.problem.is_empty());
        let is_busy = has_problem || !frame.description.is_empty() || frame.progress.is_some();
        let has_room = !is_busy && (frame.notice.is_empty() || !has_verdict);
        root.set_text("hint", &frame.hint);
        root.set_text("overview-hint", &frame.view_hint);
        let can_dismiss = has_problem || !frame.notice.is_empty() || !frame.description.is_empty();
        for (id, is_shown) in [
            ("first-hint", has_room && !frame.hint.is_empty()),
            ("try-gun", !frame.hint.is_empty()),
            ("overview-hint", has_room && !frame.view_hint.is_empty()),
            ("description", !frame.description.is_empty()),
            ("dismiss", can_dismiss),
        ] {
            if !is_shown {
                root.pass_focus_to_board(id);
            }
            root.show(id, is_shown);
        }
    }
}
