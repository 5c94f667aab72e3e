//! Moving, turning, cropping and combining sets of cells. Each works on distinct squares, so the
//! cost follows the size of the tree and not the population.
//!
//! To pause, an operation abandons its recursion. Its memo keeps every finished square, so
//! restarting from the root quickly gets back to where it stopped.

use std::array::from_fn;
use std::hash::Hash;

use foldhash::HashMap;

use super::{
    Cells, Forest, Id, LEAF_LEVEL, Leaf, PLANE_LEVEL, Quad, Root, Tree, TreeMut, cropped_leaf,
    quarters,
};
use crate::Error;
use crate::geometry::{Point, Rect};
use crate::job::{Boxed, JobContext, finish};

/// The nodes that an operation makes between two chances to pause, and the effort of each.
const NODES_AT_ONCE: usize = 1024;
const NODE_EFFORT: usize = 3;

/// A rotation or a reflection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A quarter turn clockwise.
    Clockwise,
    /// Left and right change places.
    FlipAcross,
    /// Top and bottom change places.
    FlipDown,
}

impl Turn {
    /// Where the cell that ends up at `(x, y)` comes from, in a square whose last index is `last`.
    fn source(self, x: usize, y: usize, last: usize) -> (usize, usize) {
        match self {
            Self::Clockwise => (y, last - x),
            Self::FlipAcross => (last - x, y),
            Self::FlipDown => (x, last - y),
        }
    }

    fn leaf(self, mut leaf: Leaf) -> Leaf {
        match self {
            Self::FlipAcross => leaf = leaf.map(u16::reverse_bits),
            Self::FlipDown => leaf.reverse(),
            // Upside down, and then transposed by swapping ever smaller blocks.
            Self::Clockwise => {
                leaf.reverse();
                for (side, mask) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
                    for y in (0..16).filter(|y| y & side == 0) {
                        let change = (leaf[y] >> side ^ leaf[y + side]) & mask;
                        leaf[y] ^= change << side;
                        leaf[y + side] ^= change;
                    }
                }
            }
        }
        leaf
    }
}

impl Cells {
    /// The same shape, a step away.
    ///
    /// # Errors
    ///
    /// - [`Error::EdgeOfCoordinates`] if a cell would leave [`Rect::PLANE`].
    /// - [`Error::PatternTooLarge`] if the work would take more than
    ///   [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY).
    pub fn moved(&self, step: Point) -> Result<Self, Error> {
        finish(async |ctx| self.moved_in_slices(step, ctx).await)
    }

    /// [`Cells::moved`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Cells::moved`].
    #[inline(never)]
    pub fn moved_in_slices<'a>(
        &'a self,
        step: Point,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            let Some(bounds) = self.bounds().filter(|_| step != Point::ORIGIN) else {
                return Ok(self.clone());
            };
            if !Rect::PLANE.encloses(bounds.moved(step)) {
                return Err(Error::EdgeOfCoordinates);
            }
            let distance = step.x.unsigned_abs().max(step.y.unsigned_abs());
            // The new root must reach as far as the old root and the step together, so it is one level
            // above the larger of the two. The cells stay on the plane, which caps that level.
            let step_level = distance.ilog2() + 2;
            let level = self.root().level.max(step_level).min(PLANE_LEVEL) + 1;
            let source = Padded::to(level + 1, self);
            let offset = [step.x, step.y].map(|by| (1u64 << (level - 1)).wrapping_sub(by as u64));
            let (forest, quad) = (Forest::sized_for(self), source.nodes[source.nodes.len() - 1]);
            Operation::run(forest, level, ctx, |it| it.shifted(&source, quad, level, offset)).await
        })
    }

    /// The same shape with the corner of its bounding box at `corner`.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::moved`].
    pub fn moved_to(&self, corner: Point) -> Result<Self, Error> {
        self.moved(corner - self.bounds().map_or(corner, Rect::corner))
    }

    /// The shape turned about the top-left corner of the cell at the origin.
    ///
    /// # Errors
    ///
    /// [`Error::PatternTooLarge`] if the work would take more than
    /// [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY).
    pub fn turned(&self, turn: Turn) -> Result<Self, Error> {
        let Root { id, level } = self.root();
        finish(async |ctx| {
            Operation::run(Forest::sized_for(self), level, ctx, |it| it.turn(self, id, turn)).await
        })
    }

    /// The cells inside `area`.
    ///
    /// # Errors
    ///
    /// [`Error::PatternTooLarge`] if the work would take more than
    /// [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY).
    pub fn cropped(&self, area: Rect) -> Result<Self, Error> {
        finish(async |ctx| self.cropped_in_slices(area, ctx).await)
    }

    /// [`Cells::cropped`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Cells::cropped`].
    #[inline(never)]
    pub fn cropped_in_slices<'a>(
        &'a self,
        area: Rect,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            if self.bounds().is_none_or(|bounds| area.encloses(bounds)) {
                return Ok(self.clone());
            }
            let mut forest = Forest::sized_for(self);
            let root = self.copy_into_in_slices(&mut forest, ctx).await;
            Operation::run(forest, root.level, ctx, |it| it.crop(root.id, root.area(), area)).await
        })
    }

    /// The cells that are in either set.
    ///
    /// # Errors
    ///
    /// [`Error::PatternTooLarge`] if the work would take more than
    /// [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY).
    pub fn union(&self, other: &Self) -> Result<Self, Error> {
        finish(async |ctx| self.union_in_slices(other, ctx).await)
    }

    /// [`Cells::union`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Cells::union`].
    pub async fn union_in_slices(&self, other: &Self, ctx: &JobContext) -> Result<Self, Error> {
        if self.is_empty() {
            return Ok(other.clone());
        }
        self.combined(other, |ours, theirs| ours | theirs, ctx).await
    }

    /// The cells that are not in `other`.
    ///
    /// # Errors
    ///
    /// [`Error::PatternTooLarge`] if the work would take more than
    /// [`PATTERN_MEMORY`](crate::limits::PATTERN_MEMORY).
    pub fn without(&self, other: &Self) -> Result<Self, Error> {
        finish(async |ctx| self.without_in_slices(other, ctx).await)
    }

    /// [`Cells::without`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Cells::without`].
    pub async fn without_in_slices(&self, other: &Self, ctx: &JobContext) -> Result<Self, Error> {
        if self == other {
            return Ok(Self::default());
        }
        self.combined(other, |ours, theirs| ours & !theirs, ctx).await
    }

    #[inline(never)]
    fn combined<'a>(
        &'a self,
        other: &'a Self,
        rows: fn(u16, u16) -> u16,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            if other.is_empty() {
                return Ok(self.clone());
            }
            let mut forest = Forest::sized_for(self);
            let level = self.root().level.max(other.root().level);
            let ours = self.copy_into_in_slices(&mut forest, ctx).await;
            let theirs = other.copy_into_in_slices(&mut forest, ctx).await;
            let [ours, theirs] = [ours, theirs].map(|root| forest.padded_to(root, level).id);
            Operation::run(forest, level, ctx, |it| it.combine(ours, theirs, rows)).await
        })
    }
}

/// The squares of some cells under a larger root, which is the last node. Unlike those of a forest
/// they need no hashing.
struct Padded<'a> {
    nodes: Vec<Quad>,
    leaves: &'a [Leaf],
}

impl<'a> Padded<'a> {
    fn to(level: u32, cells: &'a Cells) -> Self {
        let (mut nodes, mut quad) = (cells.nodes().to_vec(), cells.quad(cells.root().id));
        for _ in cells.root().level..level {
            for (quarter, id) in quad.iter_mut().enumerate().filter(|it| *it.1 != Id::EMPTY) {
                nodes.push(from_fn(|part| if part == 3 - quarter { *id } else { Id::EMPTY }));
                *id = Id::node(nodes.len() - 1);
            }
        }
        nodes.push(quad);
        Self { nodes, leaves: cells.leaves() }
    }
}

/// The forest that one operation builds in, and a memo of its result for each square that it has
/// met.
struct Operation<'a, Key> {
    forest: &'a mut Forest,
    memo: &'a mut HashMap<Key, Id>,
    /// The size of the memo at which it gives up.
    pause_at: usize,
}

/// Takes an operation further. It gives the root, if it got that far, and the size of its memo.
type Resume<'a> = Box<dyn FnMut(&mut Forest) -> (Option<Id>, usize) + 'a>;

#[inline(never)]
fn resume_until_done<'a>(
    mut forest: Forest,
    level: u32,
    ctx: &'a JobContext,
    mut resume: Resume<'a>,
) -> Boxed<'a, Result<Cells, Error>> {
    Box::pin(async move {
        let mut before = 0;
        loop {
            let (outcome, nodes) = resume(&mut forest);
            forest.check_size(nodes / 2)?;
            ctx.spend((nodes - before) * NODE_EFFORT).await;
            before = nodes;
            if let Some(id) = outcome {
                drop(resume);
                return forest.finish_in_slices(Root { id, level }, ctx).await;
            }
        }
    })
}

impl<Key: Eq + Hash> Operation<'_, Key> {
    /// The cells of the root of `level` that `attempt` makes in `forest`, once it gets to its end.
    fn run<'a>(
        forest: Forest,
        level: u32,
        ctx: &'a JobContext,
        attempt: impl Fn(&mut Operation<Key>) -> Option<Id> + 'a,
    ) -> Boxed<'a, Result<Cells, Error>>
    where
        Key: 'a,
    {
        let mut memo = HashMap::default();
        let resume = move |forest: &mut Forest| {
            let pause_at = memo.len() + NODES_AT_ONCE;
            let outcome = attempt(&mut Operation { forest, memo: &mut memo, pause_at });
            (outcome, memo.len())
        };
        resume_until_done(forest, level, ctx, Box::new(resume))
    }

    /// The result for `key`: from the memo, or else a new node of the four squares that `quarter`
    /// gives. It is `None` if it is time to pause.
    fn node(
        &mut self,
        key: Key,
        mut quarter: impl FnMut(&mut Self, usize) -> Option<Id>,
    ) -> Option<Id> {
        if let Some(&id) = self.memo.get(&key) {
            return Some(id);
        }
        if self.memo.len() >= self.pause_at {
            return None;
        }
        let quad = [quarter(self, 0)?, quarter(self, 1)?, quarter(self, 2)?, quarter(self, 3)?];
        let id = self.forest.make_node(quad);
        self.memo.insert(key, id);
        Some(id)
    }
}

/// These three share a type of memo, and so its code. A key of fewer squares is padded.
impl Operation<'_, Quad> {
    /// The square of `level` that lies `offset` (modulo its side) into four squares of that level.
    fn shifted(
        &mut self,
        source: &Padded,
        mut quad: Quad,
        level: u32,
        offset: [u64; 2],
    ) -> Option<Id> {
        let [x, y] = offset.map(|by| by & (u64::MAX >> (64 - level)));
        if (x, y) == (0, 0) {
            quad[1..].fill(Id::EMPTY);
        }
        if quad == Quad::default() {
            return Some(Id::EMPTY);
        }
        if level == LEAF_LEVEL {
            let leaves = quad.map(|id| &source.leaves[id.index()]);
            let leaf: Leaf = from_fn(|row| {
                let (west, row) = ((row + y as usize) / 16 * 2, (row + y as usize) % 16);
                ((u32::from(leaves[west + 1][row]) << 16 | u32::from(leaves[west][row])) >> x)
                    as u16
            });
            return Some(self.forest.make_leaf(leaf));
        }
        let quads = quad.map(|id| source.nodes[id.index()]);
        let [left, top] = [x, y].map(|by| (by >> (level - 1)) as usize);
        self.node(quad, |operation, quarter| {
            let parts = from_fn(|part| {
                let (x, y) = (left + quarter % 2 + part % 2, top + quarter / 2 + part / 2);
                quads[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2]
            });
            operation.shifted(source, parts, level - 1, offset)
        })
    }

    fn turn(&mut self, cells: &Cells, id: Id, turn: Turn) -> Option<Id> {
        if id == Id::EMPTY {
            return Some(id);
        }
        if id.is_leaf() {
            return Some(self.forest.make_leaf(turn.leaf(cells.leaf(id))));
        }
        self.node([id; 4], |operation, quarter| {
            let (x, y) = turn.source(quarter % 2, quarter / 2, 1);
            operation.turn(cells, cells.quad(id)[2 * y + x], turn)
        })
    }

    fn combine(&mut self, ours: Id, theirs: Id, rows: fn(u16, u16) -> u16) -> Option<Id> {
        if theirs == Id::EMPTY {
            return Some(ours);
        }
        if theirs.is_leaf() {
            let [ours, theirs] = [ours, theirs].map(|id| self.forest.leaf(id));
            return Some(self.forest.make_leaf(from_fn(|y| rows(ours[y], theirs[y]))));
        }
        let [a, b] = [ours, theirs].map(|id| self.forest.quad(id));
        self.node([ours, theirs, Id::EMPTY, Id::EMPTY], |operation, quarter| {
            operation.combine(a[quarter], b[quarter], rows)
        })
    }
}

impl Operation<'_, (Id, Rect)> {
    fn crop(&mut self, id: Id, square: Rect, area: Rect) -> Option<Id> {
        let Some(kept) = square.intersection(area).filter(|_| id != Id::EMPTY) else {
            return Some(Id::EMPTY);
        };
        if kept == square {
            return Some(id);
        }
        let kept = kept.moved(Point::ORIGIN - square.corner());
        if id.is_leaf() {
            return Some(self.forest.make_leaf(cropped_leaf(self.forest.leaf(id), kept)));
        }
        let (quad, squares) = (self.forest.quad(id), quarters(square));
        self.node((id, kept), |operation, quarter| {
            operation.crop(quad[quarter], squares[quarter], area)
        })
    }
}
