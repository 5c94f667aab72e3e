//! Collects cells with their states in any order, and then makes them a grid.

use super::{Grid, MAX_PLANES, StateSpan, planes_of};
use crate::cells::CellsBuilder;
use crate::geometry::{Span, set_bits};
use crate::{Error, Point, Rect};

/// The cells added so far, plane by plane. No cell may be added twice with different states.
#[derive(Default)]
pub(crate) struct GridBuilder {
    planes: [CellsBuilder; MAX_PLANES],
    /// Only [`GridBuilder::add`] keeps this.
    occupied: CellsBuilder,
}

impl GridBuilder {
    /// Adds a row of cells in one state from a file, as [`CellsBuilder::add_run`] does.
    pub fn add_run(&mut self, start: Point, length: u64, state: u8) -> Result<(), Error> {
        set_bits(state.into()).try_for_each(|bit| self.planes[bit].add_run(start, length))
    }

    /// The grid of the runs from a file, unless it passes the memory limit.
    pub fn finish_within_limit(self) -> Result<Grid, Error> {
        let planes = self.planes.into_iter().map(CellsBuilder::finish_within_limit);
        Grid::from_planes(planes.collect::<Result<_, _>>()?)
    }

    /// Adds cells that an engine holds, which must lie on the plane.
    pub fn add(&mut self, span: StateSpan) {
        self.occupied.add(span.with_any(u8::MAX));
        for (plane, bits) in self.planes.iter_mut().zip(span.planes) {
            plane.add(Span { start: span.start, bits });
        }
    }

    /// The grid of those cells, which no limit applies to.
    pub fn finish(self) -> Grid {
        Grid::from_parts(self.occupied.finish(), self.planes.map(CellsBuilder::finish).into())
    }
}

/// Places outside [`Rect::PLANE`] are left out. Of two states for one cell, the later counts.
impl FromIterator<(Point, u8)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut builder = GridBuilder::default();
        for (cell, state) in foldhash::HashMap::<Point, u8>::from_iter(cells) {
            if Rect::PLANE.contains(cell) {
                builder.add(StateSpan {
                    start: cell,
                    planes: planes_of(&[u64::from(state).to_le_bytes()]),
                });
            }
        }
        builder.finish()
    }
}
