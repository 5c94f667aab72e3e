//! Adds ghosts to a tree: copies of the cells on each edge, just outside the edge it is joined to.
//!
//! The ghosts in a square come from at most two squares of its size, and lie the same way to them
//! all along a line. So each combination of squares is worked out once, and an edge costs as much
//! as it has distinct squares, however long it is.

use super::memo::Memo;
use super::store::Store;
use crate::cells::{Id, LEAF_LEVEL, Root, Tree, TreeMut, quarters};
use crate::world::edges::Join;
use crate::{Point, Rect};

/// What each square has become, by the squares that its ghosts come from and where in it they lie.
pub(super) type WithGhosts = Memo<([Id; 3], Rect)>;

/// One attempt at a line of ghosts. The next starts again from the root, and finds the finished
/// parts.
pub(super) struct Ghosts<'a> {
    pub store: &'a mut Store,
    pub done: &'a mut WithGhosts,
    pub join: Join,
    /// The tree that the ghosts are added to, which also has the cells that they stand for.
    pub root: Root,
    /// The squares that may still be finished before the attempt is broken off.
    pub fuel: i64,
}

impl Ghosts<'_> {
    pub fn add_to(&mut self, id: Id, square: Rect) -> Option<Id> {
        let Some(ghosts) = square.intersection(self.join.ghosts) else { return Some(id) };
        let level = square.width().ilog2();
        let ends = [ghosts.corner(), Point::new(ghosts.right - 1, ghosts.bottom - 1)];
        let ends = ends.map(|ghost| self.join.cell(ghost));
        let [first, last] = ends.map(|cell| self.store.square_at(self.root, cell, level));
        if [first, last] == [Id::EMPTY; 2] {
            return Some(id);
        }
        let youngest = Id(id.0.max(first.0).max(last.0));
        let context = ([id, first, last], ghosts.moved(Point::ORIGIN - square.corner()));
        if let Some(known) = self.done.get(youngest, context) {
            return Some(known);
        }
        if self.fuel <= 0 {
            return None;
        }
        let with_ghosts = if level == LEAF_LEVEL {
            let mut leaf = self.store.leaf(id);
            for ghost in ghosts.cells() {
                let cell = self.join.cell(ghost);
                let is_in_first = (cell.x ^ ends[0].x | cell.y ^ ends[0].y) >> LEAF_LEVEL == 0;
                let source = self.store.leaf(if is_in_first { first } else { last });
                let state = source[(cell.y & 15) as usize] >> (cell.x & 15) & 1;
                leaf[(ghost.y & 15) as usize] |= state << (ghost.x & 15);
            }
            self.store.make_leaf(leaf)
        } else {
            let mut quad = self.store.quad(id);
            for (part, square) in quad.iter_mut().zip(quarters(square)) {
                *part = self.add_to(*part, square)?;
            }
            self.store.make_node(quad)
        };
        self.done.insert(youngest, context, with_ghosts);
        self.fuel -= 1;
        Some(with_ghosts)
    }
}
