//! Copying a selection, and taking up cells as a stamp.

use life::{About, Cells, Format, Pattern, Point, Rect, Rule, Snapshot, World};

use super::editing::Editing;
use super::state::{Clipping, Tool};
use crate::effect::Effect;
use crate::message::Message;
use crate::selection::{Held, Piece};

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

impl Editing<'_> {
    /// Holds a whole pattern over the board.
    pub fn hold_cells(&mut self, cells: &Cells, rule: Rule) -> Result<(), Message> {
        let bounds = cells.bounds().ok_or(Message::NothingToPaste)?;
        self.hold_piece(Piece::of(cells, bounds)?, rule);
        Ok(())
    }

    /// Holds a piece over the board, and says so if it was meant for another rule.
    pub fn hold_piece(&mut self, piece: Piece, rule: Rule) {
        let ours = self.life().rule();
        if rule != ours {
            let (theirs, ours) = (rule.to_string(), ours.to_string());
            self.out.tell(Message::StampOfOtherRule { theirs, ours });
        }
        let at = self.camera.place_for_stamp(!self.editor.has_brush());
        self.hold(Held { piece, at, lifted: None, grip: None });
        self.out.effect(Effect::MakeRoom);
    }

    pub(super) fn hold(&mut self, held: Held) {
        self.camera.put_cursor(held.at);
        self.editor.tool = Tool::Stamp(held);
        self.out.effect(Effect::FocusBoard);
    }

    /// Keeps a piece and puts it on the system's clipboard. The player is told `worked`, or `failed`
    /// if only this page has it.
    pub(super) fn copy(
        &mut self,
        piece: &Piece,
        worked: Message,
        failed: Message,
    ) -> Result<(), Message> {
        let (rule, [width, height]) = (self.life().rule(), piece.size);
        let comments = format!("{SELECTION}{width} by {height}");
        let pattern = Pattern {
            snapshot: Snapshot { rule, ..Snapshot::new(piece.cells.clone(), World::INFINITE) },
            about: About { comments, ..About::default() },
        };
        let text = pattern.write(Format::Rle).or_else(|_| pattern.write(Format::Macrocell))?;
        self.editor.clipboard = Some(Clipping { piece: piece.clone(), rule });
        self.out.copy(Effect::Copy(text), worked, failed);
        Ok(())
    }

    /// The Paste button. Reading the clipboard has the browser ask the player, so that is done only
    /// when this page has copied nothing.
    pub(super) fn paste(&mut self) {
        match self.editor.clipboard.clone() {
            Some(Clipping { piece, rule }) => self.hold_piece(piece, rule),
            None => self.out.effect(Effect::ReadClipboard),
        }
    }
}
