//! A board's history as a record, and back.

use std::collections::BTreeMap;
use std::rc::Rc;

use life::limits::DEFAULT_MEMORY_CAP;
use life::{Error, Generation, Pattern, Snapshot, Theme};

use super::entry::{Entry, StoredBoard};
use crate::game::{Board, History};
use crate::message::Message;
use crate::store::{Record, escaped, unescaped};
use crate::view::View;

/// The keys whose values are codes: the edits before the run on show, the one that began it, those
/// after it, and the board itself.
const EARLIER: &str = "earlier";
const ORIGIN: &str = "origin";
const LATER: &str = "later";
const BOARD: &str = "board";

/// A table may be far larger than the cells. So an edit under the board's own table has this for
/// its name, and in place of the table a rule that allows every state.
const SAME_TABLE: &str = "same table";
const ANY_STATES: &str = "//256";

pub const DRAFT: &str = "puzzle";
pub const TITLE: &str = "title";
const THEME: &str = "theme";

/// Reads and writes records. It remembers the lines of the last one, since a history may be far
/// too large to encode again at each change.
#[derive(Default)]
pub struct Codec(BTreeMap<(&'static str, Generation), (Pattern, Rc<str>)>);

impl Codec {
    pub fn write(&mut self, history: &History, view: View) -> Vec<Rc<str>> {
        let present = &history.pattern.snapshot;
        let past = history.edits.partition_point(|edit| edit.generation <= present.generation);
        let mut states = Vec::new();
        for (count, edit) in (1..).zip(&history.edits) {
            let key = if count < past {
                EARLIER
            } else if count == past {
                ORIGIN
            } else {
                LATER
            };
            if edit.generation != present.generation {
                states.push((key, without_table_of(present, edit)));
            }
        }
        states.push((BOARD, history.pattern.clone()));

        let mut lines = vec![Record::default().to_string().into()];
        let mut known = std::mem::take(&mut self.0);
        for (key, pattern) in states {
            let place = (key, pattern.snapshot.generation.clone());
            let line = match known.remove(&place) {
                Some((same, line)) if same == pattern => line,
                _ => format!("{key}={}", pattern.to_quick_code()).into(),
            };
            lines.push(Rc::clone(&line));
            self.0.insert(place, (pattern, line));
        }

        let mut rest = view.to_record().with(TITLE, escaped(&history.board.title.borrow()));
        if let Some(theme) = history.board.theme.get() {
            rest = rest.with(THEME, theme.name());
        }
        let draft = history.board.draft.borrow();
        if !draft.is_empty() {
            rest = rest.with(DRAFT, escaped(&draft.to_string()));
        }
        lines.extend(rest.entries().map(|(key, value)| format!("{key}={value}").into()));
        lines
    }

    pub fn read(&mut self, stored: &StoredBoard) -> Result<(History, Option<View>), Message> {
        let record: Record = stored.text().parse()?;
        let (mut pattern, mut edits) = (None, Vec::new());
        self.0.clear();
        for ((key, code), line) in record.entries().zip(&stored.lines[1..]) {
            let Some(key) = [EARLIER, ORIGIN, LATER, BOARD].into_iter().find(|it| *it == key)
            else {
                continue;
            };
            let state = decode(code)?;
            let place = (key, state.snapshot.generation.clone());
            self.0.insert(place, (state.clone(), Rc::clone(line)));
            if key == BOARD { pattern = Some(state) } else { edits.push(state) }
        }
        let pattern = pattern.filter(|_| !stored.is_cut_off()).ok_or(Message::StoredDamaged)?;
        let mut edits = Vec::from_iter(edits.into_iter().map(|Pattern { snapshot, about }| {
            let rule =
                if about.name == SAME_TABLE { &pattern.snapshot.rule } else { &snapshot.rule };
            Snapshot { rule: rule.clone(), ..snapshot }
        }));
        // Without an origin, the board is itself the edit that began its run.
        let present = &pattern.snapshot.generation;
        let place = edits.partition_point(|edit| edit.generation < *present);
        if place == 0 || record.text(ORIGIN).is_none() {
            edits.insert(place, pattern.snapshot.clone());
        }
        if !edits.is_sorted_by(|a, b| a.generation < b.generation) {
            return Err(Message::StoredDamaged);
        }
        let draft = record.text(DRAFT).map(|text| unescaped(text).parse()).transpose()?;
        let board = Board::new(
            unescaped(record.text(TITLE).unwrap_or_default()),
            draft.unwrap_or_default(),
            record.text(THEME).and_then(Theme::named),
        );
        let is_edited = record.text("edited") != Some("false");
        Ok((History { board, pattern, edits, is_edited, revision: 0 }, View::from_record(&record)))
    }
}

fn without_table_of(board: &Snapshot, edit: &Snapshot) -> Pattern {
    let mut pattern = Pattern::from(edit.clone());
    if edit.rule.table().is_some() && edit.rule == board.rule {
        pattern.snapshot.rule = ANY_STATES.parse().expect("it is a Generations rule");
        pattern.about.name = SAME_TABLE.into();
    }
    pattern
}

/// A board of a record that comes without an entry. One that cannot be read is kept as it is.
pub fn import(id: u64, name: &str, date: Option<u64>, record: &str) -> StoredBoard {
    let mut board = StoredBoard::of_text(Entry::default(), record);
    if let Ok((history, _)) = Codec::default().read(&board) {
        board = StoredBoard::new(Entry::describing(&history), board.lines);
    }
    let entry = &mut board.entry;
    (entry.id, entry.name, entry.date) = (id, name.into(), date);
    entry.is_unlisted &= !entry.is_save();
    board
}

/// A board that has grown as it ran may be larger than any that a file or a link can hold.
fn decode(code: &str) -> Result<Pattern, Message> {
    Pattern::from_code_within(code, DEFAULT_MEMORY_CAP).map_err(|error| match error {
        Error::CodeTooNew { .. } => Message::StoredTooNew,
        _ => Message::StoredDamaged,
    })
}
