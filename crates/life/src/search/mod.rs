//! Searches for predecessors, still lifes, oscillators and spaceships, by a SAT solver.
//!
//! Each cell of each generation is a literal, and the rule is a set of clauses about a cell and its
//! neighbours. The solver finds values that satisfy them all, or proves that there are none.

mod allowance;
mod answer;
mod earlier;
mod empty_box;
mod formula;
mod layer;
mod repeat;
mod request;
mod size;
mod solver;
mod still;
mod transition;

pub use request::{Outcome, Search, Target};

use crate::job::Boxed;
use crate::limits::{DEFAULT_MEMORY_CAP, SEARCH_WORK};
use crate::{Cells, Error, Grid, JobContext, Point, Rect, SearchError, Snapshot, Symmetry, finish};
use allowance::{Allowance, Stop};
use earlier::Earlier;
use repeat::Repeat;
use still::Still;

/// A search that has been checked.
enum Plan<'a> {
    Earlier(Earlier<'a>),
    Repeat(Repeat<'a>),
    Still(Still<'a>),
}

impl Search {
    /// A search for any answer, with [`SEARCH_WORK`] and the default memory cap.
    pub fn new(board: Snapshot, target: Target) -> Self {
        let (work, memory_cap) = (SEARCH_WORK, DEFAULT_MEMORY_CAP);
        Self { board, target, most_cells: None, other_than: Vec::new(), work, memory_cap }
    }

    /// A search for a [pattern that repeats](Target::Repeat), in a box of this width and height
    /// whose corner is that of the world's [stage](crate::World::stage), or the origin.
    ///
    /// # Errors
    ///
    /// [`Error::SearchRefused`] if the box is too large.
    pub fn in_box(
        board: Snapshot,
        [width, height]: [u64; 2],
        period: u32,
        shift: Point,
        symmetry: Symmetry,
    ) -> Result<Self, Error> {
        let area = Rect::at(board.world.stage().nearest(Point::ORIGIN), width, height);
        size::check_size(&board.rule, area, 1).map_err(|cause| Error::SearchRefused { cause })?;
        let undecided = if width == 0 { Cells::default() } else { area.cells().collect() };
        Ok(Self::new(board, Target::Repeat { undecided, period, shift, symmetry }))
    }

    /// Checks quickly that the search can be made.
    ///
    /// # Errors
    ///
    /// [`Error::SearchRefused`] with the cause, or those of [`World::check_rule`](crate::World::check_rule).
    pub fn check(&self) -> Result<(), Error> {
        match self.without_marks().plan() {
            Err(Stop::Failed(error)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Makes the search. The same search always has the same outcome.
    ///
    /// # Errors
    ///
    /// Those of [`Search::check`], and [`Error::MemoryCap`] if the memory runs out.
    pub fn run(&self) -> Result<Outcome, Error> {
        finish(async |ctx| self.run_in_slices(ctx).await)
    }

    /// [`Search::run`] as the work of a [`Job`](crate::Job). Its progress is the share of the work
    /// that is spent.
    #[inline(never)]
    pub fn run_in_slices<'a>(&'a self, ctx: &'a JobContext) -> Boxed<'a, Result<Outcome, Error>> {
        Box::pin(async move {
            match self.without_marks().find(ctx).await {
                Ok(Outcome::Found(found)) => Ok(Outcome::Found(self.with_marks(found)?)),
                Ok(outcome) => Ok(outcome),
                Err(Stop::OutOfWork) => Ok(Outcome::GaveUp),
                Err(Stop::Failed(error)) => Err(error),
            }
        })
    }

    async fn find(&self, ctx: &JobContext) -> Result<Outcome, Stop> {
        let allowance = Allowance::new(ctx, self.work, self.memory_cap);
        match self.plan()? {
            Plan::Earlier(plan) => plan.find(allowance).await,
            Plan::Repeat(plan) => plan.find(allowance).await,
            Plan::Still(plan) => plan.find(allowance).await,
        }
    }

    fn plan(&self) -> Result<Plan<'_>, Stop> {
        let Snapshot { rule, world, .. } = &self.board;
        world.check_rule(rule)?;
        if rule.states() > 2 {
            return Err(SearchError::SearchNeedsTwoStates { rule: rule.to_string() }.into());
        }
        Ok(match self.target {
            Target::Earlier { generations, area, few_cells } => {
                Plan::Earlier(Earlier::new(self, generations, area, few_cells)?)
            }
            Target::Repeat { ref undecided, period, shift, symmetry } => {
                Plan::Repeat(Repeat::new(self, undecided, period, shift, symmetry)?)
            }
            Target::Still { area } => Plan::Still(Still::new(self, area)?),
            Target::Changes { open, most, period } => {
                Plan::Repeat(Repeat::by_changes(self, open, most, period)?)
            }
        })
    }

    fn without_marks(&self) -> Self {
        Self { board: self.board.without_marks(), ..self.clone() }
    }

    /// The answer under the board's own rule. A cell that has not changed keeps its mark.
    fn with_marks(&self, found: Snapshot) -> Result<Snapshot, Error> {
        if self.board.rule.marks().is_none() {
            return Ok(found);
        }
        let (before, after) = (self.board.live(), found.live());
        let kept = self.board.cells.without(&before.without(after)?)?;
        let cells = kept.overlaid(&Grid::from(after.without(before)?))?;
        Ok(Snapshot { generation: found.generation, ..self.board.with_cells(cells) })
    }
}
