//! Copying a selection, and what pasting on the page does.

use life::{About, Cells, Format, Pattern, Rect, Rule, Snapshot, World};

use crate::piece::Piece;
use crate::{App, Effect, Message};

/// A copied selection carries this comment, and then its size as in `7 by 5`. That is how any tab,
/// at any time, knows to hold it as a stamp.
const SELECTION: &str = "Checkbox Life selection, ";

/// Cells on their way from one place to another, and the rule that they were meant for.
#[derive(Clone)]
pub struct Clipping {
    piece: Piece,
    rule: Rule,
}

impl App {
    pub(super) fn copy_piece(&mut self, piece: &Piece, is_cut: bool) -> Result<(), Message> {
        let (rule, [width, height]) = (self.life().rule(), piece.size);
        let pattern = Pattern {
            snapshot: Snapshot { rule, ..Snapshot::new(piece.cells.clone(), World::INFINITE) },
            about: About {
                comments: format!("{SELECTION}{width} by {height}"),
                ..About::default()
            },
        };
        let text = pattern.write(Format::Rle).or_else(|_| pattern.write(Format::Macrocell))?;
        self.clipboard = Some(Clipping { piece: piece.clone(), rule });
        if is_cut {
            self.copy(text, [Message::SelectionCut, Message::SelectionCutHere]);
        } else {
            self.copy(text, [Message::SelectionCopied, Message::SelectionCopiedHere]);
        }
        Ok(())
    }

    /// The Paste button. Reading the clipboard has the browser ask the player, so that is done only
    /// when this page has copied nothing.
    pub(super) fn paste_last_copy(&mut self) {
        match self.clipboard.clone() {
            Some(Clipping { piece, rule }) => self.hold_for_rule(piece, rule),
            None => self.effects.push(Effect::ReadClipboard),
        }
    }

    /// Text pasted on the page is stamped if it is a copied selection or a tool is in hand.
    /// Otherwise it replaces the board, if it is plainly meant as a pattern.
    pub(crate) fn paste(&mut self, text: &str) -> Result<(), Message> {
        if text.is_empty() && !self.has_brush() {
            return Err(Message::NothingToPaste);
        }
        if crate::store::is_archive(text.as_bytes()) {
            return self.restore_saves(text.as_bytes());
        }
        let (pattern, warnings) = Pattern::parse_with_warnings(text.as_bytes())?;
        let Snapshot { cells, rule, .. } = &pattern.snapshot;
        if let Some(piece) = copied_selection(&pattern) {
            self.hold_for_rule(piece, *rule);
        } else if !self.has_brush() {
            self.hold_all(cells, *rule)?;
        } else if life::is_shared(text.as_bytes()) {
            self.open_shared(pattern)?;
        } else if cells.is_empty() || is_stray(text) {
            return Err(Message::PasteStray);
        } else {
            self.present_file(pattern, "")?;
        }
        self.warn(warnings);
        Ok(())
    }

    pub(super) fn hold_all(&mut self, cells: &Cells, rule: Rule) -> Result<(), Message> {
        let bounds = cells.bounds().ok_or(Message::NothingToPaste)?;
        self.hold_for_rule(Piece::of(cells, bounds)?, rule);
        Ok(())
    }

    fn hold_for_rule(&mut self, piece: Piece, rule: Rule) {
        let ours = self.life().rule();
        if rule != ours {
            self.tell(Message::StampOfOtherRule {
                theirs: rule.to_string(),
                ours: ours.to_string(),
            });
        }
        self.hold(piece);
    }

    /// Puts text on the clipboard. `outcomes` are what to say if that works, and if it does not.
    pub(crate) fn copy(&mut self, text: String, outcomes: [Message; 2]) {
        self.copying = Some(outcomes);
        self.effects.push(Effect::Copy(text));
    }

    pub(crate) fn copied(&mut self, done: bool) {
        if let Some([worked, failed]) = self.copying.take() {
            self.tell(if done { worked } else { failed });
        }
    }
}

fn copied_selection(pattern: &Pattern) -> Option<Piece> {
    let (width, height) = pattern.about.comments.strip_prefix(SELECTION)?.split_once(" by ")?;
    let size = [width.parse().ok()?, height.parse().ok()?];
    let (area, cells) = (Rect::at(Default::default(), size[0], size[1]), &pattern.snapshot.cells);
    let is_sound = area.area() > 0
        && Rect::PLANE.encloses(area)
        && cells.bounds().is_none_or(|bounds| area.encloses(bounds));
    is_sound.then(|| Piece { cells: cells.clone(), size })
}

/// A number or a word such as `100` or `bob` reads as one row of cells. On a single line, only RLE's
/// punctuation, an apgcode's underscore or a list's brackets show that a pattern was meant.
fn is_stray(text: &str) -> bool {
    text.trim().lines().count() == 1 && !text.contains(['!', '$', '_', '['])
}
