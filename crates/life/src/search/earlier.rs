//! Finds a board that becomes this one.

use super::answer::{exclude, limit, run, thin_out};
use super::formula::{Allowance, Formula, Stop};
use super::layer::{Layer, Stepper};
use super::request::{Outcome, Search};
use super::size::check_size;
use super::transition::{Seen, Transition};
use crate::limits::SEARCH_GENERATIONS;
use crate::{Cells, Generation, Rect, SearchError, Shape, Snapshot};

/// How much wider than the generations the widest margin is.
const EXTRA_MARGIN: u32 = 4;
/// The effort for lowering the population.
const THINNING: u64 = 20_000_000;

pub struct Earlier<'a> {
    search: &'a Search,
    /// An empty board at the answer's generation.
    start: Snapshot,
    generations: u32,
    few_cells: bool,
    /// The live cells that go back, and their box.
    inside: Cells,
    bounds: Rect,
    /// The most that is searched.
    widest: Rect,
}

/// Some generations of the way back.
struct Stretch<'a> {
    /// Counted from the answer's.
    first: usize,
    /// What the cells that stay are at each generation, alone.
    others: &'a [Cells],
    end: &'a Cells,
    region: Rect,
}

impl<'a> Earlier<'a> {
    pub fn new(
        search: &'a Search,
        generations: u32,
        area: Option<Rect>,
        few_cells: bool,
    ) -> Result<Self, Stop> {
        let Snapshot { rule, world, generation, .. } = &search.board;
        if !(1..=SEARCH_GENERATIONS).contains(&generations) {
            return Err(SearchError::SearchGenerations { most: SEARCH_GENERATIONS }.into());
        }
        let within = area.unwrap_or(world.area()).intersection(world.area());
        let within = within.ok_or(SearchError::NothingToDecide)?;
        let inside = search.board.live().cropped(within)?;
        let bounds = inside.bounds().unwrap_or(Rect::at(within.centre(), 1, 1));
        let around = bounds.grown((generations + EXTRA_MARGIN) * rule.range());
        let mut widest = around.intersection(world.area()).unwrap_or(bounds);
        check_size(rule, widest, generations)?;
        if area.is_none() && check_size(rule, world.area(), generations).is_ok() {
            widest = world.area();
        }
        let generation = match *generation >= generations.into() {
            true => generation - generations,
            false => Generation::from(rule.alternates() && (generation + generations).bit(0)),
        };
        let start = Snapshot { generation, ..search.board.with_cells(Cells::default()) };
        Ok(Self { search, start, generations, few_cells, inside, bounds, widest })
    }

    pub async fn find(&self, allowance: Allowance<'_>) -> Result<Outcome, Stop> {
        let Snapshot { rule, world, .. } = &self.start;
        let generations = self.generations as usize;
        let stepper = Stepper { world: *world, transition: Transition::new(rule) };
        let staying =
            self.search.board.live().without_in_slices(&self.inside, allowance.ctx).await?;
        // Only cells this near can tell the answer from the present, unless a seam brings others.
        let reach = self.widest.grown(2 * self.generations * rule.range());
        let is_flat = world.shape() == Shape::Bounded
            || world.cube().is_none() && world.area().encloses(reach);
        let near = if is_flat { staying.cropped(reach)? } else { staying.clone() };
        let others = run(&self.start.with_cells(near.clone()), generations, allowance).await?;
        let end = others[generations].union(&self.inside)?;

        let whole = Stretch { first: 0, others: &others, end: &end, region: self.widest };
        let Some(found) = self.go_back(&stepper, &whole, &staying, allowance).await? else {
            return Ok(match self.is_orphan(&stepper, &end, allowance).await {
                Ok(true) => Outcome::GardenOfEden,
                Ok(false) | Err(Stop::OutOfWork) => Outcome::Impossible { within: self.widest },
                Err(stop) => return Err(stop),
            });
        };
        let answer = self.start.with_cells(near.union(&found)?);
        if run(&answer, generations, allowance).await?[generations] != end {
            return Err(SearchError::AnswerFailedCheck.into());
        }
        let cells = staying.union_in_slices(&found, allowance.ctx).await?;
        Ok(Outcome::Found(self.start.with_cells(cells)))
    }

    fn around(&self, bounds: Rect, margin: u32) -> Rect {
        bounds.grown(margin * self.start.rule.range()).intersection(self.widest).unwrap_or(bounds)
    }

    /// Tries the quick ways first. Only the last can prove that there is no answer.
    async fn go_back(
        &self,
        stepper: &Stepper,
        whole: &Stretch<'_>,
        staying: &Cells,
        allowance: Allowance<'_>,
    ) -> Result<Option<Cells>, Stop> {
        let mut end = whole.end.clone();
        let mut last = self.generations as usize;
        let chunk = 1;
        while last > 0 {
            let first = last.saturating_sub(chunk);
            let changed = end.without(&whole.others[last])?.bounds().unwrap_or(self.bounds);
            let region = self.around(changed, 2);
            let stretch = Stretch { first, others: &whole.others[first..=last], end: &end, region };
            let part = allowance.at_most(allowance.left() / 2);
            let r = self.solve(stepper, &stretch, staying, part).await;
            match r {
                Ok(Some(found)) if first == 0 => return Ok(Some(found)),
                Ok(Some(found)) => {
                    let outside = &whole.others[first];
                    end = outside.without(&outside.cropped(region)?)?.union(&found)?;
                }
                Ok(None) | Err(Stop::OutOfWork) => break,
                Err(stop) => return Err(stop),
            }
            last = first;
        }
        self.solve(stepper, whole, staying, allowance).await
    }

    /// The live cells in the region at the start of the stretch.
    async fn solve(
        &self,
        stepper: &Stepper,
        stretch: &Stretch<'_>,
        staying: &Cells,
        allowance: Allowance<'_>,
    ) -> Result<Option<Cells>, Stop> {
        let &Stretch { first, others, end, region } = stretch;
        let formula = &mut Formula::new(allowance);
        let mut start = Layer { lits: Vec::new(), rest: others[0].clone() };
        for cell in region.cells() {
            let stays = first == 0 && start.rest.contains(cell);
            let lit = if stays { formula.constant(true) } else { formula.rare_variable() };
            start.lits.push((cell, lit));
        }
        let mut layer = start.clone();
        for (step, rest) in others.iter().enumerate().skip(1) {
            let (mut given, mut free) = (Layer { lits: Vec::new(), rest: rest.clone() }, region);
            if step + 1 == others.len() {
                let state = |cell| (cell, formula.constant(end.contains(cell)));
                given.lits.extend(region.cells().map(state));
                (given.rest, free) = (end.clone(), Rect::default());
            }
            let generation = self.parity() + first + step - 1;
            layer = stepper.step(formula, generation, &layer, &given, free).await?;
        }

        let mut most = u64::MAX;
        if first == 0 {
            let outside = staying.without(&staying.cropped(region)?)?;
            for seen in &self.search.other_than {
                if seen.without(&seen.cropped(region)?)? == outside {
                    exclude(formula, &start, seen);
                }
            }
            if let Some(limit) = self.search.most_cells {
                let Some(left) = u128::from(limit).checked_sub(outside.population()) else {
                    return Ok(None);
                };
                most = left as u64;
            }
        }
        if !formula.solve(&[]).await? {
            return Ok(None);
        }
        let enough = if self.few_cells { 0 } else { most };
        let mut found = start.live(formula);
        if found.population() > enough.into() {
            found = thin_out(formula, &start, found, enough, THINNING).await?;
        }
        if found.population() <= most.into() {
            return Ok(Some(found));
        }
        limit(formula, &start, most).await?;
        Ok(formula.solve(&[]).await?.then(|| start.live(formula)))
    }

    fn parity(&self) -> usize {
        self.start.generation.bit(0).into()
    }

    /// Whether the cells in the box have no parent, even if all around them is free.
    async fn is_orphan(
        &self,
        stepper: &Stepper,
        end: &Cells,
        allowance: Allowance<'_>,
    ) -> Result<bool, Stop> {
        // The test is on the plane, where a cube's faces are not neighbours as they lie.
        let is_flat = self.start.world.stage().encloses(self.bounds);
        if !is_flat || end.cropped(self.bounds)? != self.inside {
            return Ok(false);
        }
        let (formula, mut seen) = (&mut Formula::new(allowance), Seen::default());
        let cells = self.bounds.grown(self.start.rule.range()).cells();
        let lits = cells.map(|cell| (cell, formula.variable())).collect();
        let parent = Layer { lits, rest: Cells::default() };
        let generation = self.parity() + self.generations as usize - 1;
        for cell in self.bounds.cells() {
            let steps = stepper.transition.steps.iter();
            let block = Vec::from_iter(steps.map(|&step| parent.get(formula, cell + step)));
            let state = formula.constant(self.inside.contains(cell));
            stepper.transition.next(formula, &mut seen, generation, &block, Some(state));
            formula.pause().await?;
        }
        Ok(!formula.solve(&[]).await?)
    }
}
