//! Moving, turning, cropping and combining grids. Each fails as its namesake on [`Cells`] does.

#![allow(clippy::missing_errors_doc, reason = "the module's comment covers them all")]

use super::Grid;
use crate::job::{Boxed, JobContext, finish};
use crate::{Cells, Error, Point, Rect, Turn};

/// One of the operations of [`Cells`], as the work of a job.
type Operation<With> =
    for<'b> fn(&'b Cells, &'b With, &'b JobContext) -> Boxed<'b, Result<Cells, Error>>;

impl Grid {
    /// The same operation on the occupied cells and on every plane.
    #[inline(never)]
    fn map<'a, With: 'a>(
        &'a self,
        with: With,
        ctx: &'a JobContext,
        operation: Operation<With>,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            let mut planes = Vec::new();
            for plane in &self.planes {
                planes.push(operation(plane, &with, ctx).await?);
            }
            Ok(Self::from_parts(operation(&self.occupied, &with, ctx).await?, planes))
        })
    }

    /// The same shape, a step away. It fails as [`Cells::moved`] does.
    pub fn moved(&self, step: Point) -> Result<Self, Error> {
        finish(async |ctx| self.moved_in_slices(step, ctx).await)
    }

    /// [`Grid::moved`] as the work of a [`Job`](crate::Job).
    pub fn moved_in_slices<'a>(
        &'a self,
        step: Point,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        self.map(step, ctx, |cells, &step, ctx| cells.moved_in_slices(step, ctx))
    }

    /// The same shape with the corner of its bounding box at `corner`.
    pub fn moved_to(&self, corner: Point) -> Result<Self, Error> {
        self.moved(corner - self.bounds().map_or(corner, Rect::corner))
    }

    /// The shape turned as by [`Cells::turned`]. The states stay as they are.
    pub fn turned(&self, turn: Turn) -> Result<Self, Error> {
        let planes = self.planes.iter().map(|plane| plane.turned(turn));
        Ok(Self::from_parts(self.occupied.turned(turn)?, planes.collect::<Result<_, _>>()?))
    }

    /// The cells inside `area`.
    pub fn cropped(&self, area: Rect) -> Result<Self, Error> {
        finish(async |ctx| self.cropped_in_slices(area, ctx).await)
    }

    /// [`Grid::cropped`] as the work of a [`Job`](crate::Job).
    pub fn cropped_in_slices<'a>(
        &'a self,
        area: Rect,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        self.map(area, ctx, |cells, &area, ctx| cells.cropped_in_slices(area, ctx))
    }

    /// The same with these cells in state 0.
    pub fn without(&self, cells: &Cells) -> Result<Self, Error> {
        finish(async |ctx| self.without_in_slices(cells, ctx).await)
    }

    /// [`Grid::without`] as the work of a [`Job`](crate::Job).
    pub fn without_in_slices<'a>(
        &'a self,
        cells: &Cells,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        self.map(cells.clone(), ctx, |ours, theirs, ctx| {
            Box::pin(ours.without_in_slices(theirs, ctx))
        })
    }

    /// The same with every other cell in state 0.
    pub fn only(&self, cells: &Cells) -> Result<Self, Error> {
        self.without(&self.occupied.without(cells)?)
    }

    /// The occupied cells of `top`, laid over these.
    pub fn overlaid(&self, top: &Self) -> Result<Self, Error> {
        finish(async |ctx| self.overlaid_in_slices(top, ctx).await)
    }

    /// [`Grid::overlaid`] as the work of a [`Job`](crate::Job).
    #[inline(never)]
    pub fn overlaid_in_slices<'a>(
        &'a self,
        top: &'a Self,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Self, Error>> {
        Box::pin(async move {
            let mut planes = Vec::new();
            if self.has_states() || top.has_states() {
                // Where both have a cell, the bits of two states must not mix.
                planes = self.without_in_slices(&top.occupied, ctx).await?.planes().to_vec();
                planes.resize(planes.len().max(top.planes().len()), Cells::default());
                for (ours, theirs) in planes.iter_mut().zip(top.planes()) {
                    *ours = ours.union_in_slices(theirs, ctx).await?;
                }
            }
            Ok(Self::from_parts(self.occupied.union_in_slices(&top.occupied, ctx).await?, planes))
        })
    }

    /// The cells whose state is not the same in both.
    pub fn differences(&self, other: &Self) -> Result<Cells, Error> {
        let (mut all, none) = (Cells::default(), Cells::default());
        for bit in 0..self.planes().len().max(other.planes().len()) {
            let [ours, theirs] = [self, other].map(|grid| grid.planes().get(bit).unwrap_or(&none));
            all = all.union(&ours.without(theirs)?)?.union(&theirs.without(ours)?)?;
        }
        Ok(all)
    }
}
