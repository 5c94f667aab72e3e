//! The rule tables that the player has brought, so that later patterns can name them.
//!
//! The database has `rule/NAME:`, a stamp that changes with the table, and `rule-text/NAME:`. A
//! board carries its own table, so nothing here can change one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use life::{Error, Rule, RuleTable};

use crate::store::{Change, Database, Items, StorageError};

const STAMPS: &str = "rule/";

/// Past either limit the oldest tables are forgotten, which leaves the room to the boards.
const MAX_TABLES: usize = 200;
const MAX_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Tables {
    /// By their names in lower case. Compiling is slow, so it waits until one is asked for.
    known: RefCell<BTreeMap<String, Known>>,
    last_compiled: RefCell<Rule>,
}

struct Known {
    text: Rc<str>,
    /// Its date, its size and a random number. It has none while only this tab knows it.
    stamp: Option<String>,
}

impl Tables {
    pub fn names(&self) -> Vec<String> {
        self.known.borrow().values().map(|known| name_in(&known.text).into()).collect()
    }

    pub fn text(&self, name: &str) -> Option<Rc<str>> {
        Some(Rc::clone(&self.known.borrow().get(&name.to_ascii_lowercase())?.text))
    }

    pub fn find(&self, name: &str) -> Result<Option<Rule>, Error> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let mut last = self.last_compiled.borrow_mut();
        if last.table().is_none_or(|table| *table.text() != *text) {
            *last = RuleTable::parse(&text)?.into();
        }
        Ok(Some(last.clone()))
    }

    /// Knows a table for this visit, in place of any other of its name.
    pub fn add(&self, rule: &Rule) {
        let Some(table) = rule.table() else { return };
        let known = Known { text: table.text().into(), stamp: None };
        self.known.borrow_mut().insert(table.name().to_ascii_lowercase(), known);
        self.last_compiled.replace(rule.clone());
    }

    /// Takes up what any tab has stored.
    pub async fn read(&self, database: &dyn Database) -> Result<(), StorageError> {
        let stamps = database.read(vec![STAMPS.into()]).await?;
        let stamp_of = |key: &str| stamps.get(&stamp_key(key));
        let is_current =
            |key: &str, it: &Known| it.stamp.as_ref().is_none_or(|it| stamp_of(key) == Some(it));
        let is_wanted =
            |key: &&str| !self.known.borrow().get(*key).is_some_and(|it| is_current(key, it));
        let wanted = Vec::from_iter(stamps.keys().map(|it| key_in(it)).filter(is_wanted));
        let mut texts = Items::new();
        if !wanted.is_empty() {
            texts = database.read(wanted.iter().map(|key| text_key(key)).collect()).await?;
        }
        let mut known = self.known.borrow_mut();
        known.retain(|key, it| is_current(key, it));
        for key in wanted {
            if let Some(text) = texts.remove(&text_key(key)) {
                known
                    .entry(key.into())
                    .or_insert(Known { text: text.into(), stamp: stamp_of(key).cloned() });
            }
        }
        Ok(())
    }

    /// Stores a table that was added, and gives the names of those that had to make room.
    pub async fn write(
        &self,
        name: &str,
        database: &dyn Database,
    ) -> Result<Vec<String>, StorageError> {
        let Some(text) = self.text(name) else { return Ok(Vec::new()) };
        if text.len() > MAX_BYTES {
            return Err(StorageError::Full);
        }
        let key = name.to_ascii_lowercase();
        let stamp = format!("{:016x} {} {:x}", database.date(), text.len(), database.random_id());
        let table = (key.clone(), stamp.clone(), Rc::clone(&text));
        database.update(vec![STAMPS.into()], Box::new(|stamps| changes(table, stamps))).await?;
        if let Some(known) = self.known.borrow_mut().get_mut(&key).filter(|it| it.text == text) {
            known.stamp = Some(stamp);
        }
        let mut forgotten = self.names();
        self.read(database).await?;
        forgotten.retain(|name| self.text(name).is_none());
        Ok(forgotten)
    }
}

/// Puts a table among those with these stamps, and deletes the oldest that no longer fit.
fn changes((key, stamp, text): (String, String, Rc<str>), mut stamps: Items) -> Vec<Change> {
    stamps.remove(&stamp_key(&key));
    let by_age = BTreeMap::from_iter(stamps.iter().map(|(key, stamp)| (stamp, key)));
    let (mut changes, mut bytes) = (Vec::new(), text.len());
    for (count, (stamp, old)) in (2..).zip(by_age.into_iter().rev()) {
        bytes = bytes
            .saturating_add(stamp.split(' ').nth(1).and_then(|it| it.parse().ok()).unwrap_or(0));
        if count > MAX_TABLES || bytes > MAX_BYTES {
            changes.extend([old.clone(), text_key(key_in(old))].map(Change::Delete));
        }
    }
    changes.extend([Change::Put(stamp_key(&key), stamp.into()), Change::Put(text_key(&key), text)]);
    changes
}

/// No name has a colon, so no key is the start of another.
fn stamp_key(key: &str) -> String {
    format!("{STAMPS}{key}:")
}

fn text_key(key: &str) -> String {
    format!("rule-text/{key}:")
}

fn key_in(stamp_key: &str) -> &str {
    stamp_key[STAMPS.len()..].trim_end_matches(':')
}

/// A table's text starts with `@RULE` and its name.
fn name_in(text: &str) -> &str {
    text.split_whitespace().nth(1).unwrap_or_default()
}
