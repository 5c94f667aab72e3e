//! Patterns on their way in and out.

use life::{About, Format, Pattern, Rule, Snapshot, Warning, World};

use crate::{App, Effect, Export, Message, library, store};

const MOST_NAME_CHARS: usize = 60;

/// The length of an exported replay, unless the pattern repeats sooner.
const REPLAY_GENERATIONS: u64 = 200;

impl App {
    /// Opens a pattern, a link, a code or a file of saves. `file` is the file's name, if it has one.
    pub(crate) fn open(&mut self, bytes: &[u8], file: &str) -> Result<(), Message> {
        if store::is_archive(bytes) {
            return self.restore_saves(bytes);
        }
        let (pattern, warnings) =
            Pattern::parse_with_warnings(bytes).map_err(|cause| match file {
                "" => cause.into(),
                _ => Message::FileRefused { file: file.into(), cause },
            })?;
        if life::is_shared(bytes) {
            self.open_shared(pattern)?;
        } else {
            self.present_file(pattern, file)?;
        }
        self.warn(warnings);
        Ok(())
    }

    /// Pasted text seldom shows its rule, so a change of rule is pointed out.
    pub(super) fn present_file(&mut self, mut pattern: Pattern, file: &str) -> Result<(), Message> {
        if pattern.about.name.is_empty() {
            pattern.about.name = file.into();
        }
        let (name, rule) = (pattern.about.name.clone(), pattern.snapshot.rule);
        let changes_rule = rule != self.life().rule();
        self.present_pattern(pattern, &name)?;
        if changes_rule && file.is_empty() {
            self.also_tell(Message::RuleNow { rule: rule.to_string() });
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, warnings: Vec<Warning>) {
        for cause in warnings {
            self.also_tell(Message::Warned { cause });
        }
    }

    pub(crate) fn open_entry(&mut self, index: usize) -> Result<(), Message> {
        let Some(entry) = library::entries().get(index) else { return Ok(()) };
        let about = About {
            name: entry.name.into(),
            author: entry.credit.into(),
            comments: entry.description(&self.words),
        };
        self.present_pattern(
            Pattern { snapshot: Snapshot::new(entry.cells(), World::INFINITE), about },
            entry.name,
        )?;
        self.effects.push(Effect::FocusBoard);
        Ok(())
    }

    pub(crate) fn stamp_entry(&mut self, index: usize) -> Result<(), Message> {
        let Some(entry) = library::entries().get(index) else { return Ok(()) };
        self.hold_all(&entry.cells(), Rule::default())
    }

    /// Presents a pattern, and keeps the board that it replaces if that has edits found nowhere else.
    fn present_pattern(&mut self, pattern: Pattern, name: &str) -> Result<(), Message> {
        let is_downloaded = self.autosave.downloaded == Some(self.game.revision());
        let own = self.unsaved_board().filter(|own| !own.is_as_opened && !is_downloaded);
        self.present(pattern, name)?;
        if let Some(own) = own {
            self.keep_own(own, Message::NameBeforePattern);
        }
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
        match export {
            Export::File(format) if lossy(format) => self.tell(Message::FormatLoses),
            Export::File(_) => self.autosave.downloaded = Some(self.game.revision()),
            _ => {}
        }
        self.effects.push(Effect::Download {
            name: file_name(&pattern.about.name, extension),
            media_type,
            bytes,
        });
        Ok(())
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
