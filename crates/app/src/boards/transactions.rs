//! How boards lie in the database: `entry/ID`, and `line/ID/N` for each line of the record.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::entry::{Entry, StoredBoard};
use crate::store::{Change, Database, Items, StorageError};

const ENTRIES: &str = "entry/";

fn entry_key(id: u64) -> String {
    format!("{ENTRIES}{id:016x}")
}

fn lines_prefix(id: u64) -> String {
    format!("line/{id:016x}/")
}

fn line_key(id: u64, index: usize) -> String {
    format!("{}{index:08}", lines_prefix(id))
}

fn entry_in(items: &Items, id: u64) -> Option<Entry> {
    Some(Entry::read(id, items.get(&entry_key(id))?))
}

pub async fn entries(database: &dyn Database) -> Result<Vec<Entry>, StorageError> {
    let items = database.read(vec![ENTRIES.into()]).await?;
    let entry = |(key, text): (&String, &String)| {
        Some(Entry::read(u64::from_str_radix(&key[ENTRIES.len()..], 16).ok()?, text))
    };
    Ok(items.iter().filter_map(entry).collect())
}

pub async fn has(database: &dyn Database, id: u64) -> Result<bool, StorageError> {
    Ok(!database.read(vec![entry_key(id)]).await?.is_empty())
}

/// Those of these boards that are there.
pub async fn read(
    database: &dyn Database,
    ids: &[u64],
) -> Result<BTreeMap<u64, Rc<StoredBoard>>, StorageError> {
    let prefixes = ids.iter().flat_map(|&id| [entry_key(id), lines_prefix(id)]);
    let mut items = database.read(prefixes.collect()).await?;
    let board = |&id: &u64| {
        let entry = entry_in(&items, id)?;
        let lines = (0..).map_while(|index| items.remove(&line_key(id, index)).map(Rc::from));
        Some((id, Rc::new(StoredBoard { entry, lines: lines.collect() })))
    };
    Ok(ids.iter().filter_map(board).collect())
}

/// Writes each board, unless a later state of it is there. If `known` is what is there, the
/// lines that are the same are left in place.
pub async fn write(
    database: &dyn Database,
    boards: Vec<Rc<StoredBoard>>,
    known: Option<Rc<StoredBoard>>,
) -> Result<(), StorageError> {
    let keys = boards.iter().map(|board| entry_key(board.entry.id)).collect();
    let decide = move |items: Items| {
        let mut changes = Vec::new();
        for board in boards {
            let (id, stored) = (board.entry.id, entry_in(&items, board.entry.id));
            let old_lines = match (&stored, &known) {
                (Some(stored), _) if stored.version > board.entry.version => continue,
                (Some(stored), Some(known)) if *stored == known.entry => &known.lines[..],
                _ => {
                    changes.push(Change::Delete(lines_prefix(id)));
                    &[]
                }
            };
            for (index, line) in board.lines.iter().enumerate() {
                if !old_lines.get(index).is_some_and(|old| Rc::ptr_eq(old, line)) {
                    changes.push(Change::Put(line_key(id, index), Rc::clone(line)));
                }
            }
            let surplus = board.lines.len()..old_lines.len();
            changes.extend(surplus.map(|index| Change::Delete(line_key(id, index))));
            changes.push(Change::Put(entry_key(id), board.entry.write().into()));
        }
        changes
    };
    database.update(keys, Box::new(decide)).await
}

/// Deletes a board, unless its tab has stored a state later than `version`.
pub async fn delete(database: &dyn Database, id: u64, version: u64) -> Result<(), StorageError> {
    let decide = move |items: Items| match entry_in(&items, id) {
        Some(stored) if stored.version > version => Vec::new(),
        _ => vec![Change::Delete(entry_key(id)), Change::Delete(lines_prefix(id))],
    };
    database.update(vec![entry_key(id)], Box::new(decide)).await
}
