//! Reads what the player brings, and says what it is. `files.rs` then takes it where it belongs.

use life::{Pattern, Rule, Snapshot};

use super::reading::Reader;
use crate::boards::is_archive;
use crate::command::Input;
use crate::editor::copied_selection;
use crate::message::Message;
use crate::output::Offer;
use crate::puzzle::LoadedPuzzle;
use crate::selection::Piece;
use crate::session::Session;
use crate::task::Read;

pub struct Import<'a> {
    pub content: Content<'a>,
    /// What to add to the notice once it is in.
    pub remarks: Vec<Message>,
    pub offer: Option<Offer>,
}

pub enum Content<'a> {
    /// A game to take the place of the one on the board.
    Game(Pattern),
    /// The same from someone's link or code, which opens unannounced.
    LinkedGame(Pattern),
    /// Cells to hold over the board, and the rule that they were meant for.
    Stamp(Piece, Rule),
    /// A file of boards.
    Boards(&'a [u8]),
    Puzzle(Box<LoadedPuzzle>),
}

impl<'a> Import<'a> {
    /// A pattern, a link, a code, a puzzle or a file of boards. `path` is that of a zip's member.
    pub fn of_file(input: &'a Input, path: Option<&str>, reader: &Reader) -> Result<Self, Message> {
        let (bytes, name) = (bytes_of(input)?, &input.name);
        if let Some(import) = path.is_none().then(|| Self::of_other(bytes)).flatten() {
            return import;
        }
        let Read { pattern, warnings, is_link } = reader.read(bytes, name, path)?;
        if is_link {
            return Ok(Self::new(Content::LinkedGame(pattern), warnings));
        }
        let file = path.and_then(|path| path.rsplit('/').next()).unwrap_or(name);
        Ok(Self::of_pattern(pattern, file, warnings))
    }

    /// A paste never replaces work: it is a stamp unless the board is empty and nothing is selected or held.
    /// It may be an accident, so then it must be plainly meant as a pattern.
    pub fn of_paste(input: &'a Input, reader: &Reader, session: &Session) -> Result<Self, Message> {
        let (bytes, name) = (bytes_of(input)?, &input.name);
        let has_brush = session.editor().has_brush();
        if bytes.is_empty() {
            return Err(Message::NothingToPaste);
        }
        if let Some(import) = Self::of_other(bytes) {
            return import;
        }
        let Read { pattern, warnings, is_link } = reader.read(bytes, name, None)?;
        let has_cells = !pattern.snapshot.cells.is_empty();
        if has_brush && name.is_empty() && !is_link && (!has_cells || is_stray(bytes)) {
            return Err(Message::PasteStray);
        }
        let is_blank = opens_paste(session);
        if is_link && (is_blank || !has_cells) {
            return Ok(Self::new(Content::LinkedGame(pattern), warnings));
        }
        if is_blank && copied_selection(&pattern).is_none() {
            return Ok(Self::of_pattern(pattern, name, warnings));
        }
        let mut import = Self::of_stamp(&pattern, warnings)?;
        import.remarks.insert(0, Message::PastedAsStamp);
        import.offer = Some(Offer::OpenAlone(input.clone().into()));
        Ok(import)
    }

    /// The paste box's Stamp button.
    pub fn of_text_to_stamp(text: &str, reader: &Reader) -> Result<Self, Message> {
        let Read { pattern, warnings, .. } = reader.read(text.as_bytes(), "", None)?;
        Self::of_stamp(&pattern, warnings)
    }

    /// A copied selection keeps its empty margins.
    pub fn of_stamp(pattern: &Pattern, warnings: Vec<Message>) -> Result<Self, Message> {
        let Snapshot { cells, rule, .. } = &pattern.snapshot;
        let piece = match copied_selection(pattern) {
            Some(piece) => piece,
            None => Piece::of(cells, cells.bounds().ok_or(Message::NothingToPaste)?)?,
        };
        Ok(Self::new(Content::Stamp(piece, rule.clone()), warnings))
    }

    /// A file of boards or a puzzle's link, if it is either.
    fn of_other(bytes: &'a [u8]) -> Option<Result<Self, Message>> {
        let content = match is_archive(bytes) {
            true => Ok(Content::Boards(bytes)),
            false => LoadedPuzzle::find(bytes)?.map(|found| Content::Puzzle(found.into())),
        };
        Some(content.map(|content| Self::new(content, Vec::new())))
    }

    /// A pattern without a name takes its file's.
    pub fn of_pattern(mut pattern: Pattern, file: &str, warnings: Vec<Message>) -> Self {
        if pattern.about.name.is_empty() {
            pattern.about.name = file.into();
        }
        Self::new(Content::Game(pattern), warnings)
    }

    pub fn new(content: Content<'a>, remarks: Vec<Message>) -> Self {
        Self { content, remarks, offer: None }
    }
}

/// Whether there is no work on the board that opening a paste would take the place of.
pub fn opens_paste(session: &Session) -> bool {
    session.editor().has_brush()
        && session.game().is_blank()
        && session.activity().puzzle().is_none()
}

/// Whether text that comes together with a picture is the one that is meant. A spreadsheet's cells
/// come with a picture of them, and a picture may come with its address or its file's name.
pub fn is_pattern_text(text: &str) -> bool {
    let bytes = text.as_bytes();
    life::is_shared(bytes) || !is_stray(bytes) && Pattern::parse(bytes).is_ok()
}

fn bytes_of(input: &Input) -> Result<&[u8], Message> {
    input.bytes.as_deref().ok_or_else(|| Message::FileUnreadable { file: input.name.clone() })
}

/// A number or a word such as `100` or `bob` reads as one row of cells. On a single line, only RLE's
/// punctuation, an apgcode's underscore or a list's brackets show that a pattern was meant.
fn is_stray(bytes: &[u8]) -> bool {
    let text = life::text_of(bytes);
    text.trim().lines().take(2).count() == 1 && !text.contains(['!', '$', '_', '[', '('])
}
