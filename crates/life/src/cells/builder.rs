//! Collects cells in any order, and then makes them a tree.

use foldhash::HashMap;

use super::forest::check_squares;
use super::{Cells, Forest, Id, LEAF_LEVEL, Leaf, Quad, Root, TreeMut};
use crate::Error;
use crate::geometry::{Point, Rect, Span, set_bits};
use crate::limits::PATTERN_MEMORY;

/// A run of at least this many cells is stored as its two ends, and filled in only once all runs
/// are known to fit in memory.
const LONG_RUN: u64 = 1024;

/// The cells added so far, as leaves keyed by their place. A place counts in leaves from the
/// origin.
#[derive(Default)]
pub(crate) struct CellsBuilder {
    leaves: HashMap<Point, Leaf>,
    /// The leaves at which long runs start and stop. `y` is the leaf's place, and `x` its first
    /// column plus the run's row within it.
    ends: Vec<Point>,
}

impl CellsBuilder {
    /// Adds live cells, which must lie on the plane.
    pub fn add(&mut self, span: Span) {
        let Point { x, y } = span.start;
        let mut place = Point::new(x >> LEAF_LEVEL, y >> LEAF_LEVEL);
        let mut bits = u64::from(span.bits) << (x & 15);
        while bits != 0 {
            if bits as u16 != 0 {
                self.leaves.entry(place).or_default()[(y & 15) as usize] |= bits as u16;
            }
            bits >>= 16;
            place.x += 1;
        }
    }

    /// Adds a row of live cells from a file, unless they leave the plane or pass the memory limit.
    /// Long runs must not overlap each other.
    pub fn add_run(&mut self, start: Point, length: u64) -> Result<(), Error> {
        let run = Rect::at(start, length, 1);
        if !Rect::PLANE.contains(start) || run.right > Rect::PLANE.right {
            return Err(Error::EdgeOfCoordinates);
        }
        if length < LONG_RUN {
            self.fill(start, run.right);
        } else {
            Self::check_leaves(length >> LEAF_LEVEL)?;
            let (first, last) = ((run.left + 15) & !15, run.right & !15);
            self.fill(start, first);
            self.fill(Point::new(last, start.y), run.right);
            let end = |x: i64| Point::new(x + (start.y & 15), start.y >> LEAF_LEVEL);
            self.ends.extend([first, last].map(end));
        }
        Self::check_leaves((self.leaves.len() + self.ends.len() / 4) as u64)
    }

    fn fill(&mut self, start: Point, right: i64) {
        for x in (start.x..right).step_by(32) {
            let bits = u32::MAX >> (32 - (right - x).min(32));
            self.add(Span { start: Point::new(x, start.y), bits });
        }
    }

    /// Fails if a builder of this many leaves, each with its place, would pass the memory limit.
    pub fn check_leaves(count: u64) -> Result<(), Error> {
        check_squares(
            usize::try_from(count.saturating_mul(2)).unwrap_or(usize::MAX),
            PATTERN_MEMORY,
        )
    }

    /// The tree of the runs from a file, unless it passes the memory limit.
    pub fn finish_within_limit(mut self) -> Result<Cells, Error> {
        let mut ends = std::mem::take(&mut self.ends);
        ends.sort_unstable_by_key(Point::reading_order);
        // From one end to the next, the same rows of every leaf are full.
        let stretches = ends.windows(2).scan(0, |rows, pair| {
            *rows ^= 1u16 << (pair[0].x & 15);
            Some((Point::new(pair[0].x >> LEAF_LEVEL, pair[0].y), pair[1].x >> LEAF_LEVEL, *rows))
        });
        let stretches = stretches.filter(|stretch| stretch.2 != 0);
        Self::check_leaves(stretches.clone().map(|(start, end, _)| end.abs_diff(start.x)).sum())?;
        for (start, end, rows) in stretches {
            for x in start.x..end {
                let leaf = self.leaves.entry(Point::new(x, start.y)).or_default();
                set_bits(rows.into()).for_each(|row| leaf[row] = u16::MAX);
            }
            Self::check_leaves(self.leaves.len() as u64)?;
        }
        self.build(|forest| forest.check_size(0))
    }

    /// The tree of cells that an engine already holds, which no limit applies to.
    pub fn finish(self) -> Cells {
        self.build(|_| Ok(())).expect("only the check can fail")
    }

    /// Joins squares in fours, a level at a time, until one is left.
    fn build(self, check: fn(&Forest) -> Result<(), Error>) -> Result<Cells, Error> {
        let mut forest = Forest::default();
        let mut squares: Vec<(Point, Id)> =
            self.leaves.into_iter().map(|(place, leaf)| (place, forest.make_leaf(leaf))).collect();
        let mut level = LEAF_LEVEL + 1;
        let quarter = |x: i64, y: i64| (x & 1) as usize + 2 * (y & 1) as usize;
        while squares.iter().any(|(place, _)| !matches!((place.x, place.y), (-1..=0, -1..=0))) {
            let mut parents = HashMap::<Point, Quad>::default();
            for (Point { x, y }, id) in squares {
                parents.entry(Point::new(x >> 1, y >> 1)).or_default()[quarter(x, y)] = id;
            }
            squares =
                parents.into_iter().map(|(place, quad)| (place, forest.make_node(quad))).collect();
            level += 1;
            check(&forest)?;
        }
        let mut quad = Quad::default();
        for (Point { x, y }, id) in squares {
            quad[quarter(x + 1, y + 1)] = id;
        }
        let root = Root { id: forest.make_node(quad), level };
        Ok(Cells::copy_of(&forest, root))
    }
}

/// Places outside [`Rect::PLANE`] are left out.
impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(cells: I) -> Self {
        let mut builder = CellsBuilder::default();
        for start in cells.into_iter().filter(|&cell| Rect::PLANE.contains(cell)) {
            builder.add(Span { start, bits: 1 });
        }
        builder.finish()
    }
}
