//! Collects cells in any order, and then makes them a tree.

use foldhash::HashMap;

use super::{Cells, Forest, Grower, Id, LEAF_LEVEL, Leaf, Quad, Root};
use crate::geometry::{Point, Span};

/// Leaves by their place, counted in leaves from the origin.
#[derive(Default)]
pub(crate) struct Sketch {
    leaves: HashMap<Point, Leaf>,
}

impl Sketch {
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

    /// The tree of cells that an engine already holds, which no limit applies to.
    pub fn finish(self) -> Cells {
        let Ok(cells) = self.build(|_| Ok::<(), std::convert::Infallible>(()));
        cells
    }

    /// Joins squares in fours, a level at a time, until one is left.
    fn build<E>(self, check: fn(&Forest) -> Result<(), E>) -> Result<Cells, E> {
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
