//! A world with edges that is too large for an array, run on a sparse engine of the plane.
//!
//! Cells move at most one place a generation, so a pattern that is far from every edge can run
//! freely for as many generations as it is far. At an edge the steps are single: ghosts of the live
//! edge cells are set just outside, and whatever is outside afterwards is rubbed out.
//! Ash beside an edge would keep the steps short for ever, so a repeat is watched for.

use foldhash::HashSet;

use super::laps::Laps;
use super::{Engine, Run};
use crate::geometry::Span;
use crate::{Budget, Cells, Error, Generation, Picture, Point, Rect, Window, World};

pub(super) struct Fenced {
    plane: Box<dyn Engine>,
    world: World,
    /// The generations for which no cell can touch an edge.
    free_for: u64,
    laps: Laps<Cells>,
}

impl Fenced {
    pub fn new(plane: Box<dyn Engine>, world: World) -> Self {
        Self { plane, world, free_for: 0, laps: Laps::default() }
    }

    /// The number of cells between the pattern and the nearest edge.
    fn clearance(&self) -> u64 {
        let Some(bounds) = self.plane.bounds() else { return u64::MAX };
        let area = self.world.area();
        let across =
            self.world.width().map(|_| (bounds.left - area.left).min(area.right - bounds.right));
        let down =
            self.world.height().map(|_| (bounds.top - area.top).min(area.bottom - bounds.bottom));
        across.into_iter().chain(down).min().map_or(u64::MAX, i64::unsigned_abs)
    }

    fn live_along(&self, lines: impl Iterator<Item = Rect>) -> HashSet<Point> {
        let mut cells = HashSet::default();
        lines.for_each(|line| self.plane.scan(line, &mut |span| cells.extend(span.cells())));
        cells
    }

    /// The places outside that stand for live cells. Joining is mutual, so the ghosts of a cell lie
    /// beside the cells that its own ghosts stand for. Corners are the exception, and are all tried.
    fn ghosts(&self) -> HashSet<Point> {
        let (world, area) = (self.world, self.world.area());
        let on_edge = self.live_along(world.edges());
        let outside = |cell: Point| {
            Point::AROUND
                .into_iter()
                .map(move |step| cell + step)
                .filter(move |&place| !area.contains(place))
        };
        let facing =
            on_edge.iter().flat_map(|&cell| outside(cell)).filter_map(|place| world.cell_at(place));
        let Rect { left, top, right, bottom } = area;
        let corners = [(left, top), (right - 1, top), (left, bottom - 1), (right - 1, bottom - 1)]
            .map(|(x, y)| Point::new(x, y));
        let is_live =
            |&place: &Point| world.cell_at(place).is_some_and(|cell| on_edge.contains(&cell));
        facing.chain(corners).flat_map(outside).filter(is_live).collect()
    }

    fn step_at_edge(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let mut whole = Budget::unlimited();
        let outcome = self.ghosts().into_iter().try_for_each(|ghost| self.plane.set(ghost, true));
        let outcome = outcome
            .and_then(|()| self.plane.advance(&mut Run { left: 1u32.into(), budget: &mut whole }));
        let (area, reach) = (self.world.area(), self.world.edges().map(|edge| edge.grown(2)));
        let strays = self.live_along(reach).into_iter().filter(|&cell| !area.contains(cell));
        strays.into_iter().try_for_each(|cell| self.plane.set(cell, false))?;
        budget.spend(whole.spent() + self.plane.memory() as u64 / 16);
        outcome
    }
}

impl Engine for Fenced {
    fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error> {
        self.free_for = 0;
        self.laps.forget();
        self.plane.set(cell, alive)
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            if self.free_for == 0 {
                self.free_for = self.clearance();
                run.budget.spend(self.plane.memory() as u64 / 64);
            }
            if self.free_for == 0 {
                self.step_at_edge(run.budget).inspect_err(|_| self.laps.forget())?;
                run.left -= 1u32;
                self.laps.pass(1);
            } else if self.free_for == u64::MAX {
                return self.plane.advance(run);
            } else {
                let leg = Generation::from(self.free_for).min(run.left.clone());
                let mut free = Run { left: leg.clone(), budget: run.budget };
                let outcome = self.plane.advance(&mut free);
                let done = leg - free.left;
                let done = u64::try_from(done).unwrap_or(self.free_for);
                self.free_for -= done;
                run.left -= done;
                self.laps.pass(done);
                outcome?;
            }
            if self.free_for == 0 {
                let plane = &self.plane;
                let is_present = |cells: &Cells| {
                    cells.population() == plane.population() && *cells == plane.cells()
                };
                self.laps.skip(run, is_present, || plane.cells());
            }
        }
        Ok(())
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.plane.scan(area, visit);
    }

    fn memory(&self) -> usize {
        self.plane.memory()
    }

    fn population(&self) -> u128 {
        self.plane.population()
    }

    fn picture(&self, window: Window) -> Picture {
        self.plane.picture(window)
    }

    fn cells(&self) -> Cells {
        self.plane.cells()
    }
}
