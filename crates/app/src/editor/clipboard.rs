//! Copying a selection, and taking up cells as a stamp.

use life::{About, Format, JobContext, Pattern, Point, Rect, Rule, Snapshot, World};

use super::editing::Editing;
use super::state::{Clipping, Tool};
use crate::message::Message;
use crate::output::CopyOutcomes;
use crate::output::Effect;
use crate::selection::{Follows, Held, Piece, Selection};
use crate::task::{CopiedSelection, Kind, Product, Task};

/// A copied selection carries this comment, and then its size as in `7 by 5`. That is how any tab,
/// at any time, knows to hold it as a stamp.
const SELECTION: &str = "Checkbox Life selection, ";

/// The selection that a pattern is a copy of, if it is one.
pub fn copied_selection(pattern: &Pattern) -> Option<Piece> {
    let (width, height) = pattern.about.comments.strip_prefix(SELECTION)?.split_once(" by ")?;
    let size = [width.parse().ok()?, height.parse().ok()?];
    let (area, cells) = (Rect::at(Point::ORIGIN, size[0], size[1]), &pattern.snapshot.cells);
    let is_valid = area.area() > 0
        && Rect::PLANE.encloses(area)
        && cells.bounds().is_none_or(|bounds| area.encloses(bounds));
    is_valid.then(|| Piece { cells: cells.clone(), size })
}

async fn copy(
    selection: &Selection,
    board: Snapshot,
    ctx: &JobContext,
) -> Result<Product, Message> {
    let selected = selection.part(&board, ctx).await?;
    let piece = &selected.piece;
    if piece.cells.is_empty() {
        return Err(Message::NothingToCopy);
    }
    let (rule, [width, height]) = (board.rule, piece.size);
    let comments = format!("{SELECTION}{width} by {height}");
    let pattern = Pattern {
        snapshot: Snapshot { rule, ..Snapshot::new(piece.cells.clone(), World::INFINITE) },
        about: About { comments, ..About::default() },
    };
    let text = match pattern.write_in_slices(Format::Rle, ctx).await {
        Ok(text) => text,
        Err(_) => pattern.write_in_slices(Format::Macrocell, ctx).await?,
    };
    Ok(Product::Selection(CopiedSelection { selected, text }.into()))
}

impl Editing<'_> {
    /// Holds a piece over the board, and says so if it was meant for another rule.
    pub fn hold_piece(&mut self, mut piece: Piece, rule: Rule) {
        let ours = self.life().rule();
        let stamp = Snapshot { rule, ..Snapshot::new(piece.cells.clone(), World::INFINITE) };
        // If this fails, placing the stamp says which of its states the rule lacks.
        piece.cells = stamp.under(ours.clone()).map_or(piece.cells, |it| it.cells);
        if stamp.rule != ours.without_marks() && stamp.rule != *ours {
            let (theirs, ours) = (stamp.rule.to_string(), ours.to_string());
            self.out.tell(Message::StampOfOtherRule { theirs, ours });
        }
        if piece.cells != stamp.cells {
            self.out.also_tell(Message::StampLosesStates);
        }
        let at = self.camera.place_for_stamp(!self.editor.has_brush());
        self.hold(Held {
            piece,
            at,
            lifted: None,
            grip: None,
            is_pinned: false,
            follows: Follows::Nothing,
        });
        self.out.effect(Effect::MakeRoom);
    }

    pub(super) fn hold(&mut self, held: Held) {
        self.camera.put_cursor(held.at);
        self.editor.tool = Tool::Stamp(held);
        self.out.effect(Effect::FocusBoard);
    }

    /// The task of copying or cutting the selection, if there is one.
    pub(super) fn copy_task(&mut self, kind: Kind) -> Option<Task> {
        let (selection, board) = (self.selection()?, self.life().snapshot());
        Some(Task::new(kind, async move |ctx| copy(&selection, board, ctx).await))
    }

    /// Keeps a copied selection and puts it on the system's clipboard. If it `is_cut` it also leaves
    /// the board, which must be as it was copied.
    pub fn keep_copy(
        &mut self,
        copied: CopiedSelection,
        is_cut: bool,
        remark: Option<Message>,
        is_late: bool,
    ) -> Result<(), Message> {
        let CopiedSelection { selected, text } = copied;
        let [worked, failed] = if is_cut {
            [Message::SelectionCut, Message::SelectionCutHere]
        } else {
            [Message::SelectionCopied, Message::SelectionCopiedHere]
        };
        self.editor.clipboard =
            Some(Clipping { piece: selected.piece.clone(), rule: selected.rest.rule.clone() });
        self.out.copy(text, CopyOutcomes::new(worked, failed, remark.as_slice()), is_late);
        if is_cut { self.delete(selected) } else { Ok(()) }
    }

    /// The Paste button. The system's clipboard is the newer one, unless it refused the last copy.
    pub(super) fn ask_for_clipboard(&mut self) {
        if !self.editor.is_clipboard_refused || self.paste_own_copy().is_err() {
            self.out.effect(Effect::ReadClipboard);
        }
    }

    /// Holds what this page last copied, in place of the system's clipboard.
    pub fn paste_own_copy(&mut self) -> Result<(), Message> {
        let Clipping { piece, rule } =
            self.editor.clipboard.clone().ok_or(Message::PasteRefused)?;
        self.hold_piece(piece, rule);
        Ok(())
    }
}
