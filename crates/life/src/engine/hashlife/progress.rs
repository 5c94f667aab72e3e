//! Where a segment in a world with edges stopped when its budget ran out.

use super::ghosts::WithGhosts;
use super::memo::Memo;
use super::walls::WalledFutures;
use crate::cells::{Id, Root};
use crate::world::edges::Join;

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
    /// These lines of ghosts are still to be added, and the last is under way.
    Ghosts(Vec<Join>, WithGhosts),
    Jump(WalledFutures),
    Crop(Cropped),
}

/// What is left of each square that has been cropped, by the sides of the world that cut it. A side
/// cuts all the squares of one size at the same place.
pub(super) type Cropped = Memo<[bool; 4]>;

impl EdgeStep {
    /// The squares that a collection must keep.
    pub fn squares(&self) -> Vec<Id> {
        let mut squares = vec![self.root.id];
        match &self.stage {
            Stage::Ghosts(_, done) => squares.extend(done.squares()),
            Stage::Jump(futures) => squares.extend(futures.squares()),
            Stage::Crop(cropped) => squares.extend(cropped.squares()),
        }
        squares
    }

    /// The bytes held beside the store.
    pub fn memory(&self) -> usize {
        match &self.stage {
            Stage::Ghosts(_, done) => done.memory(),
            Stage::Jump(futures) => futures.memory(),
            Stage::Crop(cropped) => cropped.memory(),
        }
    }
}
