//! A scratch space in which trees are built and combined.

use std::sync::Arc;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::set::Squares;
use super::{Cells, Id, Leaf, PLANE_LEVEL, Quad, Root, Tree, TreeMut};
use crate::Error;
use crate::geometry::Rect;
use crate::job::{Boxed, JobContext, finish};
use crate::limits::PATTERN_MEMORY;

/// Distinct squares, numbered as they arrive.
pub(crate) struct Forest {
    nodes: IndexSet<Quad, RandomState>,
    leaves: IndexSet<Leaf, RandomState>,
}

impl Default for Forest {
    fn default() -> Self {
        Self::with_capacity(0, 0)
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::copy_of(&Forest::default(), Root::EMPTY)
    }
}

impl Tree for Forest {
    fn quad(&self, id: Id) -> Quad {
        self.nodes[id.index()]
    }

    fn leaf(&self, id: Id) -> Leaf {
        self.leaves[id.index()]
    }
}

impl TreeMut for Forest {
    fn make_node(&mut self, quad: Quad) -> Id {
        Id::node(self.nodes.insert_full(quad).0)
    }

    fn make_leaf(&mut self, leaf: Leaf) -> Id {
        match self.leaves.insert_full(leaf).0 {
            0 => Id::EMPTY,
            index => Id::leaf(index),
        }
    }
}

impl Forest {
    /// With room for about as many squares as these cells have, since growing is slow.
    pub(super) fn sized_for(cells: &Cells) -> Self {
        let [nodes, leaves] = [cells.nodes().len(), cells.leaves().len()].map(|it| it + it / 16);
        Self::with_capacity(nodes, leaves)
    }

    fn with_capacity(nodes: usize, leaves: usize) -> Self {
        let mut forest = Self {
            nodes: IndexSet::with_capacity_and_hasher(nodes, RandomState::default()),
            leaves: IndexSet::with_capacity_and_hasher(leaves, RandomState::default()),
        };
        forest.make_node(Quad::default());
        forest.make_leaf(Leaf::default());
        forest
    }

    pub(super) fn squares(&self) -> usize {
        self.nodes.len() + self.leaves.len()
    }

    /// Fails once the squares, and `extra` more that are kept beside them, pass [`PATTERN_MEMORY`].
    pub fn check_size(&self, extra: usize) -> Result<(), Error> {
        self.check_within(extra, PATTERN_MEMORY)
    }

    /// The same for a limit of `memory` bytes.
    pub fn check_within(&self, extra: usize, memory: usize) -> Result<(), Error> {
        check_squares(self.squares() + extra, memory)
    }

    /// The finished set of cells, unless it reaches past the plane.
    pub fn finish(self, root: Root) -> Result<Cells, Error> {
        finish(async |ctx| self.finish_in_slices(root, ctx).await)
    }

    #[inline(never)]
    pub fn finish_in_slices(
        mut self,
        root: Root,
        ctx: &JobContext,
    ) -> Boxed<'_, Result<Cells, Error>> {
        Box::pin(async move {
            let root = self.trimmed(root);
            if root.level > PLANE_LEVEL {
                return Err(Error::EdgeOfCoordinates);
            }
            Ok(Cells::copy_of_in_slices(&self, root, ctx).await)
        })
    }

    /// The set of cells, without a copy. The forest must hold the squares of a trimmed root and no
    /// others, made in the order in which [`Cells::copy_of`] would finish them.
    pub(super) fn into_canonical(self, root: Root, population: u128, bounds: Rect) -> Cells {
        let (mut nodes, mut leaves) = (Vec::from_iter(self.nodes), Vec::from_iter(self.leaves));
        nodes.shrink_to_fit();
        leaves.shrink_to_fit();
        Cells(Arc::new(Squares { population, bounds: Some(bounds), root, nodes, leaves }))
    }
}

/// Fails if this many squares would take more than `memory` bytes.
pub(crate) fn check_squares(count: usize, memory: usize) -> Result<(), Error> {
    /// The bytes of one square, with its share of the hash tables around it.
    const BYTES_EACH: usize = 64;
    if count > memory / BYTES_EACH {
        return Err(Error::PatternTooLarge { mebibytes: memory >> 20 });
    }
    Ok(())
}
