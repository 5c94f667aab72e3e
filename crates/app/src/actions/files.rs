//! Patterns on their way in and out.

use life::{About, Format, Pattern, Snapshot, World};

use super::Tool;
use crate::piece::Piece;
use crate::{App, Edit, Effect, Export, Message, library};

const MOST_NAME_CHARS: usize = 60;

/// The length of an exported replay, unless the pattern repeats sooner.
const REPLAY_GENERATIONS: u64 = 200;

impl App {
    /// Opens a pattern, a link or a code. `file` is the name of the file it came from, if any.
    pub(crate) fn open(&mut self, bytes: &[u8], file: &str) -> Result<(), Message> {
        let mut pattern = Pattern::parse(bytes).map_err(|cause| match file {
            "" => cause.into(),
            _ => Message::FileRefused { file: file.into(), cause },
        })?;
        if life::is_shared(bytes) {
            return self.open_shared(pattern);
        }
        if pattern.about.name.is_empty() {
            pattern.about.name = file.into();
        }
        let name = pattern.about.name.clone();
        self.present(pattern, &name)
    }

    /// Text pasted on the page is stamped if it is our own copy or a selection is being worked on.
    pub(crate) fn paste(&mut self, text: &str) -> Result<(), Message> {
        // Some clipboards change the line ends.
        if self.clipboard.as_ref().is_some_and(|(_, copied)| copied.lines().eq(text.lines())) {
            return self.edit(Edit::Paste);
        }
        if matches!(self.tool, Tool::Brush) {
            return self.open(text.as_bytes(), "");
        }
        self.hold_all(&Pattern::parse(text.as_bytes())?.snapshot.cells)
    }

    pub(crate) fn open_entry(&mut self, index: usize) -> Result<(), Message> {
        let Some(entry) = library::entries().get(index) else { return Ok(()) };
        let about = About {
            name: entry.name.into(),
            author: entry.credit.into(),
            comments: entry.description(&self.words),
        };
        self.present(
            Pattern { snapshot: Snapshot::new(entry.cells(), World::INFINITE), about },
            entry.name,
        )?;
        self.effects.push(Effect::FocusBoard);
        Ok(())
    }

    pub(crate) fn stamp_entry(&mut self, index: usize) -> Result<(), Message> {
        library::entries().get(index).map_or(Ok(()), |entry| self.hold_all(&entry.cells()))
    }

    fn hold_all(&mut self, cells: &life::Cells) -> Result<(), Message> {
        let bounds = cells.bounds().ok_or(Message::NothingToPaste)?;
        self.hold(Piece::of(cells, bounds)?, None);
        Ok(())
    }

    /// Loads a pattern and says so, unless loading has more to say.
    pub(super) fn present(&mut self, pattern: Pattern, name: &str) -> Result<(), Message> {
        let name: String = name.chars().take(MOST_NAME_CHARS).collect();
        self.tell(if name.is_empty() { Message::OpenedUnnamed } else { Message::Opened { name } });
        self.load(pattern).inspect_err(|_| self.notice = None)
    }

    pub(crate) fn export(&mut self, export: Export) -> Result<(), Message> {
        let pattern = self.game.pattern();
        let lossy = |format: Format| !format.keeps(&pattern.snapshot);
        let (extension, media_type, bytes) = match export {
            Export::Clipboard(format) => {
                let done =
                    if lossy(format) { Message::FormatLoses } else { Message::PatternCopied };
                self.copy(pattern.write(format)?, [done, Message::CopyRefused]);
                return Ok(());
            }
            Export::File(format) => {
                (format.extension(), "application/octet-stream", pattern.write(format)?.into())
            }
            Export::Svg => ("svg", "image/svg+xml", pattern.to_svg()?.into()),
            Export::Png => ("png", "image/png", pattern.to_png()?),
            Export::Replay => {
                let page = stylesheet::replay(&pattern, REPLAY_GENERATIONS, &self.words);
                (
                    "html",
                    "text/html",
                    page.map_err(|cause| Message::ReplayRefused { cause })?.into(),
                )
            }
        };
        if matches!(export, Export::File(format) if lossy(format)) {
            self.tell(Message::FormatLoses);
        }
        self.effects.push(Effect::Download {
            name: file_name(&pattern.about.name, extension),
            media_type,
            bytes,
        });
        Ok(())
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

/// A name that every file system takes. Many patterns are named after their old file.
fn file_name(title: &str, extension: &str) -> String {
    let stem = [".gz", ".rle", ".cells", ".lif", ".mc"]
        .iter()
        .fold(title, |title, old| title.trim_end_matches(old));
    let words: Vec<&str> =
        stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(MOST_NAME_CHARS).collect();
    format!("{}.{extension}", if stem.is_empty() { "life" } else { &stem })
}
