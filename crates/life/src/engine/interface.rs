//! What every engine can do.

use num_traits::Zero;

use crate::cells::{Bitmap, CellsBuilder};
use crate::geometry::Span;
use crate::job::finish;
use crate::processor::Processor;
use crate::{Budget, Error, Generation, Grid, Picture, Point, Rect, Window};

/// An engine of more bytes than this is copied through a bitmap, if it has a live cell in every
/// so many of the box around them.
const LARGE_ENGINE: usize = 1 << 20;
const MAX_AREA_PER_CELL: u128 = 128;

/// Holds cells and steps them.
pub(crate) trait Engine: Send {
    /// A copy, with any unfinished work.
    fn boxed_clone(&self) -> Box<dyn Engine>;

    /// Gives a cell of the world one of the rule's states.
    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error>;

    /// Steps while the run goes on, taking each finished generation off it. An error leaves the
    /// last finished generation in place.
    fn advance(&mut self, run: &mut Run) -> Result<(), Error>;

    /// How many of the generations `left` the next step covers, all at once or not at all.
    fn stride(&self, _left: &Generation) -> Generation {
        1u32.into()
    }

    /// Visits the occupied cells inside `area`, in any order.
    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span));

    /// The bytes held.
    fn memory(&self) -> usize;

    /// How many cells are [alive](crate::Rule::is_alive).
    fn population(&self) -> u128;

    fn bounds(&self) -> Option<Rect> {
        let mut bounds = None::<Rect>;
        self.scan(Rect::PLANE, &mut |span| {
            bounds = Some(bounds.map_or(span.bounds(), |it| it.union(span.bounds())))
        });
        bounds
    }

    /// An engine with more than two states must have its own way of giving this, and the cells.
    fn picture(&self, window: Window) -> Picture {
        let mut picture = Picture::blank(window);
        self.scan(window.area(), &mut |span| picture.mark_span(span));
        picture
    }

    fn cells(&self) -> Grid {
        if self.memory() > LARGE_ENGINE
            && let Some(bounds) = self.bounds()
            && bounds.area() <= MAX_AREA_PER_CELL * self.population()
        {
            let mut bitmap = Bitmap::blank(bounds);
            self.scan(bounds, &mut |span| bitmap.add(span));
            return finish(async |ctx| bitmap.to_cells(ctx).await).into();
        }
        let mut builder = CellsBuilder::default();
        self.scan(Rect::PLANE, &mut |span| builder.add(span));
        builder.finish().into()
    }
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// A request to advance, which an engine counts down as it works.
pub(crate) struct Run<'a> {
    /// The generations still to go.
    pub left: Generation,
    pub budget: &'a mut Budget,
    pub processor: &'a Processor,
}

impl Run<'_> {
    pub fn goes_on(&self) -> bool {
        !self.left.is_zero() && !self.budget.is_spent()
    }
}
