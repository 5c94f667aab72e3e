//! The set itself, and what can be asked of it.

use std::sync::Arc;

use super::tree::{Id, LEAF_LEVEL, Leaf, Quad, Root, Tree};
use crate::Error;
use crate::geometry::{Point, Rect, Span};
use crate::picture::{Picture, Window};

/// A set of live cells. Cloning is cheap, and equality is exact.
///
/// ```
/// use life::{Cells, Point, Rect, Turn};
///
/// let row: Cells = (0..3).map(|x| Point::new(x, 0)).collect();
/// let column = row.turned(Turn::Clockwise)?.moved_to(Point::new(1, -1))?;
/// let cross = row.union(&column)?;
/// assert_eq!(cross.population(), 5);
/// assert_eq!(cross.bounds(), Some(Rect::at(Point::new(0, -1), 3, 3)));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(pub(super) Arc<Squares>);

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Squares {
    pub population: u128,
    pub bounds: Option<Rect>,
    pub root: Root,
    pub nodes: Vec<Quad>,
    pub leaves: Vec<Leaf>,
}

impl Tree for Cells {
    fn quad(&self, id: Id) -> Quad {
        self.0.nodes[id.index()]
    }

    fn leaf(&self, id: Id) -> Leaf {
        self.0.leaves[id.index()]
    }
}

impl Cells {
    /// How many cells are alive.
    pub fn population(&self) -> u128 {
        self.0.population
    }

    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.0.population == 0
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.0.bounds
    }

    /// The bytes this set occupies.
    pub fn memory(&self) -> usize {
        size_of::<Squares>() + size_of_val(self.nodes()) + size_of_val(self.leaves())
    }

    /// Roughly what copying these cells out of an engine or into one costs, as [`Budget`] units.
    ///
    /// [`Budget`]: crate::Budget
    pub fn copy_cost(&self) -> u64 {
        self.memory() as u64 / 4
    }

    /// Every live cell, in reading order.
    ///
    /// This allocates 16 bytes a cell, and a small file can hold more cells than any memory, in
    /// which case the process aborts. [`Cells::try_to_vec`] checks first.
    pub fn to_vec(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        self.scan(Rect::PLANE, &mut |span| cells.extend(span.cells()));
        cells.sort_unstable_by_key(Point::reading_order);
        cells
    }

    /// [`Cells::to_vec`] for a pattern of unknown size.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyToList`] if the population is above
    /// [`DENSE_CELLS`](crate::limits::DENSE_CELLS).
    pub fn try_to_vec(&self) -> Result<Vec<Point>, Error> {
        Error::check_listable(self.population())?;
        Ok(self.to_vec())
    }

    /// What a window shows. The cost follows the number of dots, not of cells.
    ///
    /// This allocates a byte for each dot of the window, however few cells are alive.
    /// [`Cells::try_picture`] checks first.
    ///
    /// # Panics
    ///
    /// Panics, or aborts the process, if the dots do not fit in memory. It may panic if the
    /// window's scale is above 62.
    pub fn picture(&self, window: Window) -> Picture {
        let mut picture = Picture::blank(window);
        let mut counted = vec![0.0; if window.scale > LEAF_LEVEL { self.nodes().len() } else { 0 }];
        self.walk(window.area(), self.dot_level(window), &mut |id, corner| {
            if window.scale >= LEAF_LEVEL {
                picture.mark(corner, self.rough_population(id, &mut counted));
            } else if window.scale > 1 {
                mark_squares(&mut picture, self.leaf(id), corner);
            } else {
                spans(self.leaf(id), corner).for_each(|span| picture.mark_span(span));
            }
        });
        picture
    }

    /// [`Cells::picture`] for a window of unknown size.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyToList`] if the window has more than
    /// [`DENSE_CELLS`](crate::limits::DENSE_CELLS) dots.
    ///
    /// # Panics
    ///
    /// It may panic if the window's scale is above 62.
    pub fn try_picture(&self, window: Window) -> Result<Picture, Error> {
        Error::check_listable(window.dot_count())?;
        Ok(self.picture(window))
    }

    /// The live cells of a square. `counted` holds those of the nodes that have been counted.
    fn rough_population(&self, id: Id, counted: &mut [f32]) -> f32 {
        if id.is_leaf() {
            return self.leaf(id).iter().map(|row| row.count_ones()).sum::<u32>() as f32;
        }
        if id != Id::EMPTY && counted[id.index()] == 0.0 {
            let quarters = self.quad(id).map(|quarter| self.rough_population(quarter, counted));
            counted[id.index()] = quarters.iter().sum();
        }
        counted[id.index()]
    }

    /// A square can be drawn as one dot only if it starts at a multiple of its side. The root is
    /// centred on the origin and does not, so this is at least one level below it.
    fn dot_level(&self, window: Window) -> u32 {
        window.scale.clamp(LEAF_LEVEL, self.root().level - 1)
    }

    /// Visits the corners of leaves, among them one under each dot that has a live cell.
    pub(crate) fn sample_leaves(&self, window: Window, visit: &mut dyn FnMut(Point)) {
        let top = self.dot_level(window);
        self.walk(window.area(), top, &mut |mut id, mut corner| {
            for level in (LEAF_LEVEL..top).rev() {
                let quad = self.quad(id);
                let quarter = quad.iter().position(|&id| id != Id::EMPTY).unwrap_or(0);
                (id, corner) = (quad[quarter], corner + quarter_offset(quarter, 1 << level));
            }
            visit(corner);
        });
    }

    /// The leaf that holds this place.
    pub(crate) fn leaf_at(&self, cell: Point) -> Leaf {
        self.leaf(self.square_at(self.root(), cell, LEAF_LEVEL))
    }

    /// Whether this cell is alive.
    pub fn contains(&self, cell: Point) -> bool {
        self.leaf_at(cell)[(cell.y & 15) as usize] >> (cell.x & 15) & 1 == 1
    }

    /// How many squares of 16 by 16 hold a live cell, were the tree expanded.
    pub(crate) fn occupied_leaves(&self) -> u64 {
        let mut counts = vec![0u64];
        for quad in &self.nodes()[1..] {
            let parts = quad.map(|id| if id.is_leaf() { 1 } else { counts[id.index()] });
            counts.push(parts.into_iter().fold(0, u64::saturating_add));
        }
        counts[self.root().id.index()]
    }

    pub(crate) fn root(&self) -> Root {
        self.0.root
    }

    /// Every node after those it is made of, starting with the empty one.
    pub(crate) fn nodes(&self) -> &[Quad] {
        &self.0.nodes
    }

    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.0.leaves
    }

    /// Visits the live cells inside `area`.
    pub(crate) fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.walk(area, LEAF_LEVEL, &mut |id, corner| {
            let rows = spans(self.leaf(id), corner).filter(|span| span.bits != 0);
            rows.filter_map(|span| span.within(area)).for_each(&mut *visit);
        });
    }

    /// Visits the leaves that hold a live cell, with their corners.
    pub(crate) fn each_leaf(&self, visit: &mut dyn FnMut(Id, Point)) {
        self.walk(Rect::PLANE, LEAF_LEVEL, visit);
    }

    /// Visits the squares of one level that are not empty and touch `area`, with their corners.
    fn walk(&self, area: Rect, level: u32, visit: &mut dyn FnMut(Id, Point)) {
        let mut stack = vec![(self.root().id, self.root().area())];
        while let Some((id, square)) = stack.pop() {
            if id == Id::EMPTY || square.intersection(area).is_none() {
                continue;
            }
            if square.width() == 1 << level {
                visit(id, square.corner());
            } else {
                stack.extend(self.quad(id).into_iter().zip(quarters(square)));
            }
        }
    }
}

/// Marks each dot of a leaf once, where a dot is a part of a leaf.
fn mark_squares(picture: &mut Picture, leaf: Leaf, corner: Point) {
    let side = 1 << picture.window().scale;
    for (band, rows) in leaf.chunks(side).enumerate() {
        for x in (0..16).step_by(side) {
            let square = rows
                .iter()
                .fold(0, |bits, &row| bits << side | u64::from(row >> x) & ((1 << side) - 1));
            if square != 0 {
                let cell = corner + Point::new(x, (band * side) as i64);
                picture.mark(cell, square.count_ones() as f32);
            }
        }
    }
}

/// The four quarters of a square, in the order of a [`Quad`].
pub(crate) fn quarters(square: Rect) -> [Rect; 4] {
    let half = square.width() / 2;
    std::array::from_fn(|quarter| {
        Rect::at(square.corner() + quarter_offset(quarter, half), half, half)
    })
}

pub(super) fn quarter_offset(quarter: usize, half: u64) -> Point {
    Point::new((quarter as u64 % 2 * half) as i64, (quarter as u64 / 2 * half) as i64)
}

/// The rows of a leaf that lies at `corner`.
pub(crate) fn spans(leaf: Leaf, corner: Point) -> impl Iterator<Item = Span> {
    (corner.y..)
        .zip(leaf)
        .map(move |(y, row)| Span { start: Point::new(corner.x, y), bits: row.into() })
}

/// The cells of a leaf that are inside `kept`, which counts from the leaf's corner.
pub(crate) fn cropped_leaf(leaf: Leaf, kept: Rect) -> Leaf {
    let columns = ((1u32 << kept.right) - (1 << kept.left)) as u16;
    let rows = kept.top as usize..kept.bottom as usize;
    std::array::from_fn(|y| if rows.contains(&y) { leaf[y] & columns } else { 0 })
}
