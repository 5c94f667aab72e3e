//! The ways of running a game, behind one small trait.

mod board;

use num_traits::Zero;

use crate::cells::Sketch;
use crate::geometry::Span;
use crate::{Budget, Cells, Error, Generation, Picture, Point, Rect, Snapshot, Window};

/// Holds live cells and steps them.
pub(crate) trait Engine {
    /// Makes a cell of the world alive or dead.
    fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error>;

    /// Steps while the run goes on, taking each finished generation off it. An error leaves the
    /// last finished generation in place.
    fn advance(&mut self, run: &mut Run) -> Result<(), Error>;

    /// Visits the live cells inside `area`, in any order.
    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span));

    /// The bytes held.
    fn memory(&self) -> usize;

    fn population(&self) -> u128;

    fn picture(&self, window: Window) -> Picture {
        let mut picture = Picture::blank(window);
        self.scan(window.area(), &mut |span| picture.mark_span(span));
        picture
    }

    fn cells(&self) -> Cells {
        let mut sketch = Sketch::default();
        self.scan(Rect::PLANE, &mut |span| sketch.add(span));
        sketch.finish()
    }
}

/// A request to advance.
pub(crate) struct Run<'a> {
    /// The generations still to go.
    pub left: Generation,
    pub budget: &'a mut Budget,
}

impl Run<'_> {
    pub fn goes_on(&self) -> bool {
        !self.left.is_zero() && !self.budget.is_spent()
    }
}

/// An engine that suits the snapshot, whose cells must all be inside its world.
pub(crate) fn start(snapshot: &Snapshot) -> Box<dyn Engine> {
    Box::new(board::Board::new(snapshot))
}
