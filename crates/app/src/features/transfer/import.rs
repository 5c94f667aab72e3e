//! Reads what the player brings, and says what it is. `App` then takes it where it belongs.

use life::{Cells, Pattern, Rule, Warning};

use crate::boards::is_archive;
use crate::core::Core;
use crate::editor::copied_selection;
use crate::message::Message;
use crate::opening::Opening;
use crate::puzzle::Assignment;
use crate::selection::Piece;

pub struct Import<'a> {
    pub content: Content<'a>,
    /// What to add to the notice once it is in.
    pub remarks: Vec<Message>,
}

pub enum Content<'a> {
    /// A game to take the place of the one on the board.
    Game(Opening),
    /// A pattern to hold over the board, and the rule that it was meant for.
    Stamp(Cells, Rule),
    /// The same for a copied selection, which keeps its empty margins.
    Selection(Piece, Rule),
    /// A file of boards.
    Boards(&'a [u8]),
    Puzzle(Box<Assignment>),
}

impl<'a> Import<'a> {
    /// A pattern, a link, a code, a puzzle or a file of boards. `name` is the file's, if it has one.
    pub fn of_file(bytes: &'a [u8], name: &str, core: &Core) -> Result<Self, Message> {
        if let Some(import) = Self::of_other(bytes) {
            return import;
        }
        let (pattern, warnings) =
            Pattern::parse_with_warnings(bytes).map_err(|cause| match name {
                "" => cause.into(),
                _ => Message::FileRefused { file: name.into(), cause },
            })?;
        if life::is_shared(bytes) {
            return Ok(Self::new(Content::Game(Opening::Link(pattern)), warnings));
        }
        Ok(Self::of_pattern(pattern, name, warnings, core))
    }

    /// Text pasted on the page is stamped if it is a copied selection or a tool is in hand.
    /// Otherwise it replaces the board, if it is plainly meant as a pattern.
    pub fn of_paste(text: &'a str, core: &Core) -> Result<Self, Message> {
        let (bytes, has_brush) = (text.as_bytes(), core.editor.has_brush());
        if text.is_empty() && !has_brush {
            return Err(Message::NothingToPaste);
        }
        if let Some(import) = Self::of_other(bytes) {
            return import;
        }
        let (pattern, warnings) = Pattern::parse_with_warnings(bytes)?;
        let content = if let Some(piece) = copied_selection(&pattern) {
            Content::Selection(piece, pattern.snapshot.rule)
        } else if !has_brush {
            Content::Stamp(pattern.snapshot.cells, pattern.snapshot.rule)
        } else if life::is_shared(bytes) {
            Content::Game(Opening::Link(pattern))
        } else if pattern.snapshot.cells.is_empty() || is_stray(text) {
            return Err(Message::PasteStray);
        } else {
            return Ok(Self::of_pattern(pattern, "", warnings, core));
        };
        Ok(Self::new(content, warnings))
    }

    /// A file of boards or a puzzle's link, if it is either.
    fn of_other(bytes: &'a [u8]) -> Option<Result<Self, Message>> {
        let content = match is_archive(bytes) {
            true => Ok(Content::Boards(bytes)),
            false => Assignment::find(bytes)?.map(|found| Content::Puzzle(found.into())),
        };
        Some(content.map(|content| Self::new(content, Vec::new())))
    }

    /// The board of a link that the page was opened by.
    pub fn of_link(link: &str) -> Result<Self, Message> {
        let (pattern, warnings) = Pattern::parse_with_warnings(link.as_bytes())?;
        Ok(Self::new(Content::Game(Opening::Link(pattern)), warnings))
    }

    /// A pattern of the library. Another rule than the board's is pointed out.
    pub fn of_library(pattern: Pattern, core: &Core) -> Self {
        Self::of_pattern(pattern, "", Vec::new(), core)
    }

    /// Pasted text seldom shows its rule, so without a file a change of rule is pointed out.
    fn of_pattern(mut pattern: Pattern, file: &str, warnings: Vec<Warning>, core: &Core) -> Self {
        if pattern.about.name.is_empty() {
            pattern.about.name = file.into();
        }
        let rule = pattern.snapshot.rule;
        let mut import = Self::new(Content::Game(Opening::File(pattern)), warnings);
        if file.is_empty() && rule != core.life().rule() {
            import.remarks.insert(0, Message::RuleNow { rule: rule.to_string() });
        }
        import
    }

    fn new(content: Content<'a>, warnings: Vec<Warning>) -> Self {
        let remarks = warnings.into_iter().map(|cause| Message::Warned { cause }).collect();
        Self { content, remarks }
    }
}

/// A number or a word such as `100` or `bob` reads as one row of cells. On a single line, only RLE's
/// punctuation, an apgcode's underscore or a list's brackets show that a pattern was meant.
fn is_stray(text: &str) -> bool {
    text.trim().lines().count() == 1 && !text.contains(['!', '$', '_', '['])
}
