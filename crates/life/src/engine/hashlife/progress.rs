//! Where a segment in a world with edges stopped when its budget ran out.

use foldhash::HashMap;

use super::walls::WalledFutures;
use crate::Rect;
use crate::cells::{Id, Root};

/// A step in a world with edges that is under way.
#[derive(Clone)]
pub(super) struct EdgeStep {
    /// It covers 2 to this power generations.
    pub power: u32,
    /// The tree that the stage works on.
    pub root: Root,
    pub stage: Stage,
}

#[derive(Clone)]
pub(super) enum Stage {
    /// Ghosts are added for the cells in these squares of the present.
    Ghosts(Vec<(Id, Rect)>),
    Jump(WalledFutures),
    Crop(Cropped),
}

/// What is left of each square that has been cropped, by the sides of the world that cut it. A side
/// cuts all the squares of one size at the same place.
pub(super) type Cropped = HashMap<(Id, [bool; 4]), Id>;

impl EdgeStep {
    /// The squares that a collection must keep.
    pub fn squares(&self) -> Vec<Id> {
        let mut squares = vec![self.root.id];
        match &self.stage {
            Stage::Ghosts(_) => {}
            Stage::Jump(futures) => {
                squares.extend(futures.iter().flat_map(|(key, &future)| [key.0, future]))
            }
            Stage::Crop(cropped) => squares.extend(cropped.values()),
        }
        squares
    }

    /// The bytes held beside the store.
    pub fn memory(&self) -> usize {
        match &self.stage {
            Stage::Ghosts(_) => 0,
            Stage::Jump(futures) => table_bytes(futures),
            Stage::Crop(cropped) => table_bytes(cropped),
        }
    }
}

/// The bytes that a hash table holds, at most.
pub(super) fn table_bytes<Key, Value>(table: &HashMap<Key, Value>) -> usize {
    table.capacity() * (size_of::<(Key, Value)>() + 1) * 8 / 7
}
