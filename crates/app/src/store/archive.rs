//! All the named saves as one text file. `docs/storage.md` gives the format.

use super::saves::Added;
use super::state::{Save, Store};
use crate::message::Message;
use crate::record::{escaped, unescaped};

const HEADER: &str = "checkbox-life saves ";
const VERSION: &str = "1";
const END: &str = "end";

/// In the file, a record ends with this and its date, if it has one.
const DATE_LINE: &str = "\ndate=";

/// What came of restoring a file, counted in saves.
#[derive(Default)]
pub struct Restored {
    pub added: usize,
    pub known: usize,
    pub without_room: usize,
    /// Whether the file is cut off or has lines that make no sense.
    pub damaged: bool,
}

/// Whether these bytes begin as a file of saves does.
pub fn is_archive(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_start().starts_with(HEADER.as_bytes())
}

impl Store {
    /// The file of all stored saves, and of those `beside` them.
    pub fn archive(&mut self, beside: &[Save]) -> Result<String, Message> {
        self.list_saves();
        let mut file = format!("{HEADER}{VERSION}\n");
        for name in self.names() {
            let date = self.date_of(name).map(|date| format!("{DATE_LINE}{date}"));
            file += &entry(name, &(self.read_save(name)? + &date.unwrap_or_default()));
        }
        for save in beside {
            file += &entry(&save.name, &save.text);
        }
        Ok(format!("{file}{END}\n"))
    }

    /// Adds the saves of a file to those that there are.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<Restored, Message> {
        let text = String::from_utf8_lossy(bytes);
        let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        if !lines.next().is_some_and(|header| header.ends_with(&format!("{HEADER}{VERSION}"))) {
            return Err(Message::ArchiveTooNew);
        }
        // Without the end mark, the last line may have been cut anywhere, so it goes unread too.
        let mut restored =
            Restored { damaged: lines.next_back() != Some(END), ..Restored::default() };
        let mut name = None;
        for line in lines {
            match (line.split_once('='), name.take()) {
                (Some(("name", text)), earlier) => {
                    restored.damaged |= earlier.is_some();
                    name = Some(unescaped(text));
                }
                (Some(("record", text)), Some(name)) => {
                    match self.add_dated(&name, &unescaped(text)) {
                        Ok(added) if added.is_new => restored.added += 1,
                        Ok(_) => restored.known += 1,
                        Err(Message::StorageFull) => restored.without_room += 1,
                        Err(other) => return Err(other),
                    }
                }
                _ => restored.damaged = true,
            }
        }
        restored.damaged |= name.is_some();
        self.list_saves();
        Ok(restored)
    }

    fn add_dated(&mut self, name: &str, record: &str) -> Result<Added, Message> {
        if let Some((record, date)) = record.rsplit_once(DATE_LINE)
            && let Ok(date) = date.parse()
        {
            return self.add(name, record, Some(date));
        }
        self.add(name, record, None)
    }
}

fn entry(name: &str, record: &str) -> String {
    format!("name={}\nrecord={}\n", escaped(name), escaped(record))
}
