//! The quick way to a tree, for cells that crowd a rectangle.
//!
//! Cells come row by row, and a tree is built by quarters. So they first go into an array of bits,
//! which takes the same room whatever the area's shape.

use super::{Cells, Forest, Id, LEAF_LEVEL, Leaf, Quad, Root, TreeMut, quarters};
use crate::geometry::{Point, Rect, Span};
use crate::job::JobContext;

/// The effort of storing one square of the tree.
const SQUARE_EFFORT: usize = 2;

/// A bit for each cell of an area, in reading order and with no gap between rows.
pub(crate) struct Bitmap {
    pub(super) area: Rect,
    words: Vec<u32>,
    population: u64,
    bounds: Option<Rect>,
}

impl Bitmap {
    pub fn blank(area: Rect) -> Self {
        Self { area, words: Vec::new(), population: 0, bounds: None }
    }

    /// The word that holds a cell of the area, and its bit there.
    fn place(&self, x: i64, y: i64) -> (usize, u64) {
        let index = y.abs_diff(self.area.top) * self.area.width() + x.abs_diff(self.area.left);
        ((index / 32) as usize, index % 32)
    }

    /// Adds live cells of the area, at least one, that have not been added before.
    pub fn add(&mut self, span: Span) {
        let bounds = span.bounds();
        let (word, bit) = self.place(bounds.left, bounds.top);
        let bits = u64::from(span.bits >> span.bits.trailing_zeros()) << bit;
        if self.words.len() < word + 2 {
            self.words.resize(word + 2, 0);
        }
        self.words[word] |= bits as u32;
        self.words[word + 1] |= (bits >> 32) as u32;
        self.population += u64::from(span.bits.count_ones());
        self.bounds = Some(self.bounds.map_or(bounds, |so_far| so_far.union(bounds)));
    }

    pub(super) fn is_alive(&self, cell: Point) -> bool {
        let (word, bit) = self.place(cell.x, cell.y);
        self.words.get(word).is_some_and(|word| word >> bit & 1 == 1)
    }

    /// About how many leaves an area has.
    pub(super) fn leaves_in(area: Rect) -> u64 {
        area.width().div_ceil(16).saturating_mul(area.height().div_ceil(16))
    }

    pub async fn to_cells(&self, ctx: &JobContext) -> Cells {
        let Some(bounds) = self.bounds else { return Cells::default() };
        let mut root = Root::EMPTY;
        while !root.area().encloses(bounds) {
            root.level += 1;
        }
        let leaves = Self::leaves_in(self.area);
        let mut planting = Planting { bitmap: self, forest: Forest::default(), planted: 0, leaves };
        root.id = planting.node(root.area(), ctx).await;
        planting.forest.into_canonical(root, self.population.into(), bounds)
    }

    /// The leaf at `corner`, of which the cells `inside` are in the area.
    fn leaf(&self, corner: Point, inside: Rect) -> Leaf {
        let word_at = |index: usize| u64::from(self.words.get(index).copied().unwrap_or(0));
        let mut leaf = Leaf::default();
        for y in inside.top..inside.bottom {
            let (word, bit) = self.place(inside.left, y);
            let row = (word_at(word + 1) << 32 | word_at(word)) >> bit;
            let row = row & ((1 << inside.width()) - 1);
            leaf[(y - corner.y) as usize] = (row << (inside.left - corner.x)) as u16;
        }
        leaf
    }
}

/// A bitmap on its way into a tree. Squares arrive in the canonical order, and so need no renumbering.
struct Planting<'a> {
    bitmap: &'a Bitmap,
    forest: Forest,
    /// The leaves made so far, and about how many there will be.
    planted: u64,
    leaves: u64,
}

impl Planting<'_> {
    async fn node(&mut self, square: Rect, ctx: &JobContext) -> Id {
        let mut quad = Quad::default();
        for (id, quarter) in quad.iter_mut().zip(quarters(square)) {
            let Some(inside) = quarter.intersection(self.bitmap.area) else { continue };
            if quarter.width() == 1 << LEAF_LEVEL {
                *id = self.forest.make_leaf(self.bitmap.leaf(quarter.corner(), inside));
                self.planted += 1;
            } else {
                *id = Box::pin(self.node(quarter, ctx)).await;
            }
            ctx.spend(SQUARE_EFFORT).await;
        }
        ctx.set_progress(self.planted, self.leaves);
        self.forest.make_node(quad)
    }
}
