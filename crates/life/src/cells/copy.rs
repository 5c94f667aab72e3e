//! Copies between canonical [`Cells`] and any other tree.

use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};

use super::set::{Squares, quarter_offset};
use super::{Cells, Forest, Id, Leaf, Quad, Root, Tree, TreeMut};
use crate::geometry::{Point, Rect};
use crate::job::JobContext;

/// A square of this level, which has at most 1,365 in it, is copied without a pause.
const LEVEL_AT_ONCE: u32 = 9;

/// The squares that go into a forest between two chances to pause.
const SQUARES_AT_ONCE: usize = 1024;

impl Cells {
    /// Copies a trimmed root out of a tree that stores each distinct square once.
    pub(crate) fn copy_of(tree: &dyn Tree, root: Root) -> Self {
        Copier::with_capacity(0).finish(tree, root)
    }

    /// The small squares are copied first, in their order, which leaves little for the root.
    pub(super) async fn copy_of_in_slices(tree: &Forest, root: Root, ctx: &JobContext) -> Self {
        let mut copier = Copier::with_capacity(tree.squares());
        let mut stack = vec![root];
        while let Some(&Root { id, level }) = stack.last() {
            if level > LEVEL_AT_ONCE
                && let Some(id) = tree.quad(id).into_iter().find(|id| copier.lacks(*id))
            {
                stack.push(Root { id, level: level - 1 });
                continue;
            }
            let before = copier.seen.len();
            copier.square(tree, id, level);
            stack.pop();
            ctx.spend(copier.seen.len() - before).await;
        }
        copier.finish(tree, root)
    }

    /// Copies these cells into a tree, and gives their root there.
    pub(crate) fn copy_into(&self, tree: &mut impl TreeMut) -> Root {
        let mut ids = NewIds::of(self);
        ids.add(usize::MAX, tree);
        ids.root()
    }

    pub(super) async fn copy_into_in_slices(&self, forest: &mut Forest, ctx: &JobContext) -> Root {
        let mut ids = NewIds::of(self);
        while ids.nodes.len() < self.nodes().len() {
            ctx.spend(ids.add(SQUARES_AT_ONCE, forest)).await;
        }
        ids.root()
    }
}

/// What the squares of some cells are called in another tree, as far as they have been copied.
struct NewIds<'a> {
    cells: &'a Cells,
    leaves: Vec<Id>,
    nodes: Vec<Id>,
}

impl<'a> NewIds<'a> {
    fn of(cells: &'a Cells) -> Self {
        Self { cells, leaves: Vec::new(), nodes: vec![Id::EMPTY] }
    }

    /// Copies up to `most` more squares, leaves first, and says how many.
    fn add(&mut self, most: usize, tree: &mut impl TreeMut) -> usize {
        let leaves = self.cells.leaves()[self.leaves.len()..].iter().take(most);
        let quads = self.cells.nodes()[self.nodes.len()..].iter().take(most - leaves.len());
        let count = leaves.len() + quads.len();
        self.leaves.extend(leaves.map(|&leaf| tree.make_leaf(leaf)));
        for quad in quads {
            let quad =
                quad.map(|id| if id.is_leaf() { &self.leaves } else { &self.nodes }[id.index()]);
            self.nodes.push(tree.make_node(quad));
        }
        count
    }

    fn root(&self) -> Root {
        let Root { id, level } = self.cells.root();
        Root { id: self.nodes[id.index()], level }
    }
}

/// Renumbers a tree, and measures it on the way.
struct Copier {
    nodes: Vec<Quad>,
    leaves: Vec<Leaf>,
    /// Each square's place in `copied`. A table of the records themselves would be many times as
    /// large, and slow to grow.
    seen: HashMap<Id, u32>,
    copied: Vec<Copied>,
}

#[derive(Clone, Copy)]
struct Copied {
    id: Id,
    population: u128,
    /// The first column and row with a live cell, then the last, from the square's corner.
    reach: [i64; 4],
}

impl Copier {
    fn with_capacity(squares: usize) -> Self {
        let (nodes, leaves) = (vec![[Id::EMPTY; 4]], vec![[0; 16]]);
        Self {
            nodes,
            leaves,
            seen: HashMap::with_capacity(squares),
            copied: Vec::with_capacity(squares),
        }
    }

    /// Copies what is still to be copied of the root.
    fn finish(mut self, tree: &dyn Tree, root: Root) -> Cells {
        let top = self.square(tree, root.id, root.level);
        self.nodes.shrink_to_fit();
        self.leaves.shrink_to_fit();
        let bounds = top.map(|top| {
            let [left, top, last_x, last_y] = top.reach.map(|at| at + root.area().left);
            Rect::spanning(Point::new(left, top), Point::new(last_x, last_y))
        });
        Cells(Arc::new(Squares {
            population: top.map_or(0, |top| top.population),
            bounds,
            root: Root { id: top.map_or(Id::EMPTY, |top| top.id), ..root },
            nodes: self.nodes,
            leaves: self.leaves,
        }))
    }

    fn lacks(&self, id: Id) -> bool {
        id != Id::EMPTY && !self.seen.contains_key(&id)
    }

    fn square(&mut self, tree: &dyn Tree, id: Id, level: u32) -> Option<Copied> {
        if id == Id::EMPTY {
            return None;
        }
        if let Some(&place) = self.seen.get(&id) {
            return Some(self.copied[place as usize]);
        }
        let copied =
            if id.is_leaf() { self.leaf(tree.leaf(id)) } else { self.node(tree, id, level) };
        self.seen.insert(id, self.copied.len() as u32);
        self.copied.push(copied);
        Some(copied)
    }

    fn leaf(&mut self, leaf: Leaf) -> Copied {
        let columns = leaf.iter().fold(0, |columns, row| columns | row);
        let rows = leaf.iter().rev().fold(0u16, |rows, &row| rows << 1 | u16::from(row != 0));
        self.leaves.push(leaf);
        Copied {
            id: Id::leaf(self.leaves.len() - 1),
            population: leaf.iter().map(|row| row.count_ones()).sum::<u32>().into(),
            reach: [columns.trailing_zeros(), rows.trailing_zeros(), columns.ilog2(), rows.ilog2()]
                .map(i64::from),
        }
    }

    fn node(&mut self, tree: &dyn Tree, id: Id, level: u32) -> Copied {
        let mut quad = tree.quad(id);
        let (mut population, mut reach) = (0, [i64::MAX, i64::MAX, 0, 0]);
        for (quarter, id) in quad.iter_mut().enumerate() {
            let Some(part) = self.square(tree, *id, level - 1) else { continue };
            let Point { x, y } = quarter_offset(quarter, 1 << (level - 1));
            *id = part.id;
            population += part.population;
            reach = [
                reach[0].min(part.reach[0] + x),
                reach[1].min(part.reach[1] + y),
                reach[2].max(part.reach[2] + x),
                reach[3].max(part.reach[3] + y),
            ];
        }
        self.nodes.push(quad);
        Copied { id: Id::node(self.nodes.len() - 1), population, reach }
    }
}
