//! What has become of the squares that reach a world's edge, in the stage of a step under way.

use std::hash::Hash;

use foldhash::HashMap;

use super::arena::CHUNK;
use crate::cells::Id;

/// A result for each square in some `Context`. An edge can have millions of squares, so this is
/// many small tables that grow apart, as the [arena](super::arena) is.
#[derive(Clone)]
pub(super) struct Memo<Context> {
    tables: HashMap<usize, HashMap<(Id, Context), Id>>,
    /// Of all the tables together.
    capacity: usize,
}

impl<Context: Copy + Eq + Hash> Memo<Context> {
    pub fn new() -> Self {
        Self { tables: HashMap::default(), capacity: 0 }
    }

    pub fn get(&self, id: Id, context: Context) -> Option<Id> {
        self.tables.get(&(id.index() / CHUNK))?.get(&(id, context)).copied()
    }

    pub fn insert(&mut self, id: Id, context: Context, result: Id) {
        let table = self.tables.entry(id.index() / CHUNK).or_default();
        self.capacity -= table.capacity();
        table.insert((id, context), result);
        self.capacity += table.capacity();
    }

    /// The squares and their results.
    pub fn squares(&self) -> impl Iterator<Item = Id> {
        self.tables.values().flatten().flat_map(|(key, &result)| [key.0, result])
    }

    /// The bytes held, at most.
    pub fn memory(&self) -> usize {
        self.capacity * (size_of::<((Id, Context), Id)>() + 1) * 8 / 7
    }
}
