//! The status line, the lesson's text, the live region, and which ways back there are.

use app::{Frame, StatusFrame};
use words::Catalogue;

use crate::dom::{self, Root};

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    let status = &frame.status;
    root.set_available("back", frame.controls.can_go_back);
    root.set_available("undo", frame.controls.can_undo);
    root.set_available("redo", frame.controls.can_redo);
    root.set_text("announcer", &status.announcement);
    for (id, message) in [
        ("verdict", &status.verdict),
        ("fate-status", &status.fate),
        ("cursor-place", &frame.board.place),
        ("scale", &frame.board.scale),
        ("problem", &status.problem),
        ("notice", &status.notice),
        ("offer", &status.offer),
        ("description", &status.description),
        ("hint", &status.hint),
        ("view-hint", &status.view_hint),
    ] {
        root.say(id, message, words);
    }

    // A hint is the least of the messages, and waits for space.
    let is_busy =
        status.problem.is_some() || status.description.is_some() || status.progress.is_some();
    let has_space = !is_busy && (status.notice.is_none() || status.verdict.is_none());
    let can_dismiss =
        status.problem.is_some() || status.notice.is_some() || status.description.is_some();
    for (id, is_shown) in [
        ("fate-status", status.fate.is_some()),
        ("inputs", !status.inputs.is_empty()),
        ("second-input", status.inputs.len() > 1),
        ("offer", status.offer.is_some()),
        ("hint", has_space && status.hint.is_some()),
        ("view-hint", has_space && status.view_hint.is_some()),
        ("description", status.description.is_some()),
        ("dismiss", can_dismiss),
    ] {
        if !is_shown {
            root.pass_focus_to_board(id);
        }
        root.show(id, is_shown);
    }
    for (id, &is_on) in ["input-a", "input-b"].into_iter().zip(&status.inputs) {
        root.input(id).set_checked(is_on);
    }
    show_progress(root, status, words);
    show_lesson(root, frame, words);
}

fn show_progress(root: &Root, status: &StatusFrame, words: &Catalogue) {
    root.say("doing", status.progress.as_ref().map(|it| &it.0), words);
    match status.progress {
        Some((_, share)) => {
            dom::set_attribute(
                &root.get("progress"),
                "value",
                &format!("0.{:03}", (share * 999.0) as u32),
            );
        }
        None => root.pass_focus("cancel", "next"),
    }
    root.show("progress-line", status.progress.is_some());
}

fn show_lesson(root: &Root, frame: &Frame, words: &Catalogue) {
    let (is_on, has_more) = (frame.lesson.is_some(), matches!(frame.lesson, Some((_, true))));
    root.say("lesson-text", frame.lesson.as_ref().map(|it| &it.0), words);
    root.show("continue-lesson", has_more);
    root.show("lesson-puzzles", !has_more);
    root.show("first-lesson", !is_on);
    dom::set_flag(root.element(), "data-lesson", is_on);
    root.show("lesson", is_on);
}
