//! All the listed boards as one text file.

use std::collections::BTreeSet;

use super::entry::StoredBoard;
use super::record;
use super::store::Store;
use crate::message::Message;
use crate::store::Items;
use crate::store::{escaped, unescaped};

/// The page holds a few copies of the file while it makes or reads it.
pub const MAX_ARCHIVE_BYTES: usize = 512 << 20;

/// Enough of its start to know it by, in UTF-16 and after some blank lines.
pub const ARCHIVE_HEAD_BYTES: usize = 128;

const HEADER: &str = "checkbox-life saves ";
const VERSION: &str = "1";
const END: &str = "end";

/// In the file, a record ends with this and its date, if it has one.
const DATE_LINE: &str = "\ndate=";

/// What came of restoring a file.
pub struct Restored {
    pub added: usize,
    pub known: usize,
    /// Whether the file is cut off or has lines that make no sense.
    pub is_damaged: bool,
}

/// Whether these bytes begin as a file of boards does.
pub fn is_archive(bytes: &[u8]) -> bool {
    life::text_of(&bytes[..bytes.len().min(ARCHIVE_HEAD_BYTES)]).trim_start().starts_with(HEADER)
}

fn check_size(bytes: usize) -> Result<(), Message> {
    let too_large = Message::ArchiveTooLarge { mebibytes: MAX_ARCHIVE_BYTES >> 20 };
    if bytes > MAX_ARCHIVE_BYTES { Err(too_large) } else { Ok(()) }
}

pub async fn write(store: &Store) -> Result<String, Message> {
    // Where the database cannot be read, this file is the way to keep the unwritten boards.
    let listed = store.list().await;
    let entries = Vec::from_iter(store.entries().into_iter().filter(|entry| !entry.is_unlisted));
    if entries.is_empty() {
        return Err(listed.map_or_else(Message::from, |()| Message::NoBoards));
    }
    check_size(entries.iter().fold(0, |sum, entry| entry.bytes.saturating_add(sum)))?;
    let mut file = format!("{HEADER}{VERSION}\n");
    for board in store.read_all(&Vec::from_iter(entries.iter().map(|entry| entry.id))).await? {
        let date = board.entry.date.map(|date| format!("{DATE_LINE}{date}")).unwrap_or_default();
        let record = escaped(&(board.text() + &date));
        file += &format!("name={}\nrecord={record}\n", escaped(&board.entry.name));
    }
    check_size(file.len() + END.len() + 1)?;
    Ok(file + END + "\n")
}

/// Adds the boards of a file, but for those that are there already.
pub async fn restore(store: &Store, bytes: &[u8]) -> Result<Restored, Message> {
    check_size(bytes.len())?;
    let (boards, is_damaged) = parse(&life::text_of(bytes))?;
    // A database that cannot be read says so when the boards are written.
    let _ = store.list().await;
    let names = BTreeSet::from_iter(boards.iter().map(|board| &*board.name));
    let namesakes =
        store.entries().into_iter().filter(|it| !it.is_unlisted && names.contains(&*it.name));
    let namesakes = store.read_all(&Vec::from_iter(namesakes.map(|entry| entry.id))).await?;
    let content =
        |board: &StoredBoard| (board.entry.name.clone(), board.entry.date, board.lines.clone());
    let mut present = BTreeSet::from_iter(namesakes.iter().map(|board| content(board)));

    let mut added = 0;
    for Archived { name, date, record } in &boards {
        let mut board = record::import(store.database.random_id(), name, *date, record);
        board.entry.is_unlisted = false;
        if present.insert(content(&board)) {
            store.put(board.into(), Items::new());
            added += 1;
        }
    }
    while let due = store.take_due()
        && !due.is_empty()
    {
        store.write(due).await?;
    }
    Ok(Restored { added, known: boards.len() - added, is_damaged })
}

struct Archived {
    name: String,
    date: Option<u64>,
    record: String,
}

/// The whole boards in a file, and whether it is damaged.
fn parse(text: &str) -> Result<(Vec<Archived>, bool), Message> {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    if lines.next() != Some(&format!("{HEADER}{VERSION}")) {
        return Err(Message::ArchiveTooNew);
    }
    // Without the end mark, the last line may have been cut anywhere, so it goes unread too.
    let mut is_damaged = lines.next_back() != Some(END);
    let (mut boards, mut name) = (Vec::new(), None);
    for line in lines {
        match (line.split_once('='), name.take()) {
            (Some(("name", text)), earlier) => {
                is_damaged |= earlier.is_some();
                name = Some(unescaped(text));
            }
            (Some(("record", text)), Some(name)) => {
                let mut record = unescaped(text);
                let dated = record.rsplit_once(DATE_LINE);
                let dated = dated.and_then(|(rest, date)| Some((rest.len(), date.parse().ok()?)));
                record.truncate(dated.map_or(record.len(), |(length, _)| length));
                boards.push(Archived { name, date: dated.map(|(_, date)| date), record });
            }
            _ => is_damaged = true,
        }
    }
    Ok((boards, is_damaged || name.is_some()))
}
