//! Finds a board that becomes this one.

use super::allowance::{Allowance, Stop, unless_out_of_work};
use super::answer::{exclude, limit, run, thin_out};
use super::formula::Formula;
use super::layer::{Layer, Stepper, sweep_order};
use super::request::{Outcome, Search};
use super::size::check_size;
use super::transition::{Seen, Transition};
use crate::limits::SEARCH_GENERATIONS;
use crate::{Cells, Generation, Rect, SearchError, Shape, Snapshot};

/// How far from the live cells their parents are sought, in one attempt after another. `None` is
/// as far as the search goes.
const MARGINS: [Option<u32>; 5] = [Some(2), Some(2), Some(3), Some(2), None];
/// The effort of one of the first attempts, for each cell that it decides.
const ATTEMPT_EFFORT: u64 = 2000;
/// The most attempts before the last.
const ATTEMPTS: usize = 40;
/// The effort of an early look at whether the board is a Garden of Eden.
const GARDEN_EFFORT: u64 = 8_000_000;
/// How much wider than the generations the widest margin is.
const EXTRA_MARGIN: u32 = 4;
/// The effort for lowering the population.
const THINNING: u64 = 20_000_000;
/// With an answer of no more cells than this, a smaller one is sought afresh.
const FEW_CELLS: u128 = 24;

#[derive(Clone)]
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

/// The way from the answer to the present.
struct Way {
    stepper: Stepper,
    /// What the cells that stay are at each generation, alone.
    others: Vec<Cells>,
    /// The same with the cells that go back, now.
    end: Cells,
    /// All live cells that stay, near and far.
    staying: Cells,
}

#[derive(Clone, Copy)]
struct Attempt {
    /// If it sweeps, whether it starts from the right, and from the bottom.
    sweep: Option<[bool; 2]>,
    /// For each cell.
    effort: u64,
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

        let way = Way { stepper, others, end, staying };
        let mut found = match self.go_back(&way, allowance).await? {
            Ok(found) => found,
            Err(proof) => return Ok(proof),
        };
        if self.few_cells
            && (self.inside.population() + 1..=FEW_CELLS).contains(&found.population())
        {
            found = self.as_small(&way, allowance.at_most(2 * THINNING)).await?.unwrap_or(found);
        }
        let answer = self.start.with_cells(near.union(&found)?);
        if run(&answer, generations, allowance).await?[generations] != way.end {
            return Err(SearchError::AnswerFailedCheck.into());
        }
        let cells = way.staying.union_in_slices(&found, allowance.ctx).await?;
        Ok(Outcome::Found(self.start.with_cells(cells)))
    }

    /// Searches afresh for an answer with no more cells than the board has now. Thinning keeps most
    /// of an answer, but the smallest one for a small pattern is often quite another.
    async fn as_small(&self, way: &Way, allowance: Allowance<'_>) -> Result<Option<Cells>, Stop> {
        let now = self.search.board.live().population() as u64;
        let most_cells = Some(self.search.most_cells.map_or(now, |most| most.min(now)));
        let again =
            Earlier { search: &Search { most_cells, ..self.search.clone() }, ..self.clone() };
        Ok(unless_out_of_work(again.go_back(way, allowance).await)?.and_then(Result::ok))
    }

    /// The answer's live cells, or the proof that there is none.
    ///
    /// A sweep close to the live cells is quickest, and leaves the fewest. It either gets through
    /// soon or is stuck for long, so there are many, from one corner after another. Only an attempt
    /// on the widest area can prove anything, and the last of those gets all the work that is left.
    async fn go_back(
        &self,
        way: &Way,
        allowance: Allowance<'_>,
    ) -> Result<Result<Cells, Outcome>, Stop> {
        let (short, mut number) = (allowance.at_most(allowance.left() / 3 * 2), 0);
        loop {
            let is_last = short.left() == 0 || number == ATTEMPTS;
            let margin = MARGINS[number % MARGINS.len()].filter(|_| !is_last);
            let regions = self.regions(way, margin, allowance).await?;
            let attempt = Attempt {
                sweep: margin.map(|_| [number % 2 == 1, (number + 1) % 4 > 1]),
                effort: if is_last { u64::MAX } else { ATTEMPT_EFFORT * (1 + number as u64 / 5) },
            };
            match unless_out_of_work(self.solve(way, &regions, attempt, allowance).await)? {
                Some(Some(found)) => return Ok(Ok(found)),
                Some(None) if margin.is_none() => {
                    let impossible = Outcome::Impossible { within: self.widest };
                    return Ok(Err(self.as_garden(way, allowance).await?.unwrap_or(impossible)));
                }
                None if is_last => return Err(Stop::OutOfWork),
                _ => {}
            }
            if number == 0
                && let Some(garden) = self.as_garden(way, allowance.at_most(GARDEN_EFFORT)).await?
            {
                return Ok(Err(garden));
            }
            number += 1;
        }
    }

    /// The cells that each generation may use, from the answer's on.
    async fn regions(
        &self,
        way: &Way,
        margin: Option<u32>,
        allowance: Allowance<'_>,
    ) -> Result<Vec<Cells>, Stop> {
        let Some(margin) = margin else {
            return Ok(vec![self.widest.cells().collect(); self.generations as usize]);
        };
        let mut regions = vec![self.grown(way, self.inside.clone(), margin, allowance).await?];
        for _ in 1..self.generations {
            regions.insert(0, self.grown(way, regions[0].clone(), 1, allowance).await?);
        }
        Ok(regions)
    }

    /// The cells that can act on these within so many generations.
    async fn grown(
        &self,
        way: &Way,
        mut cells: Cells,
        generations: u32,
        allowance: Allowance<'_>,
    ) -> Result<Cells, Stop> {
        for _ in 0..generations {
            let list = cells.to_vec();
            cells = list.iter().flat_map(|&cell| way.stepper.around(cell)).flatten().collect();
            allowance.spend(list.len() as u64, 0).await?;
        }
        Ok(cells.cropped(self.widest)?)
    }

    /// The answer's live cells in the first region. Each generation may use one of the regions.
    async fn solve(
        &self,
        way: &Way,
        regions: &[Cells],
        Attempt { sweep, effort }: Attempt,
        allowance: Allowance<'_>,
    ) -> Result<Option<Cells>, Stop> {
        let cells = regions.iter().map(|it| it.population() as usize).sum();
        let formula = &mut Formula::new(allowance, sweep.map_or(0, |_| cells));
        let layers = self.encode(formula, way, regions).await?;
        if let (Some(flips), Some(area)) = (sweep, regions[0].bounds()) {
            for cell in sweep_order(area, area.width() <= area.height(), flips) {
                for (layer, region) in layers.iter().zip(regions).rev() {
                    if region.contains(cell) {
                        formula.guess_next(layer.get(formula, cell));
                    }
                }
                formula.pause().await?;
            }
        }

        let (start, ctx) = (&layers[0], allowance.ctx);
        let outside = way.staying.without_in_slices(&regions[0], ctx).await?;
        for seen in &self.search.other_than {
            if seen.without_in_slices(&regions[0], ctx).await? == outside {
                exclude(formula, start, seen);
            }
        }
        let most = self.search.most_cells.map_or(u128::MAX, u128::from);
        let Some(most) = most.checked_sub(outside.population()) else { return Ok(None) };
        let most = most.try_into().unwrap_or(u64::MAX);

        let effort = effort.saturating_mul(cells as u64 + 100);
        formula.allowance = allowance.at_most(effort);
        if !formula.solve(&[]).await? {
            return Ok(None);
        }
        formula.allowance = allowance;
        let mut found = start.live(formula);
        let enough = if self.few_cells { 0 } else { most };
        if found.population() > enough.into() {
            found = thin_out(formula, start, found, enough, THINNING).await?;
        }
        if found.population() <= most.into() {
            return Ok(Some(found));
        }
        limit(formula, start, most).await?;
        formula.allowance = allowance.at_most(effort);
        Ok(formula.solve(&[]).await?.then(|| start.live(formula)))
    }

    /// Adds the clauses, and gives the generations.
    async fn encode(
        &self,
        formula: &mut Formula<'_>,
        way: &Way,
        regions: &[Cells],
    ) -> Result<Vec<Layer>, Stop> {
        let mut first = Layer { lits: Vec::new(), rest: way.others[0].clone() };
        for cell in regions[0].to_vec() {
            let stays = first.rest.contains(cell);
            first
                .lits
                .push((cell, if stays { formula.constant(true) } else { formula.variable() }));
        }
        let mut layers = vec![first];
        for (at, rest) in way.others[1..].iter().enumerate() {
            let mut given = Layer { lits: Vec::new(), rest: rest.clone() };
            let region = regions.get(at + 1);
            if region.is_none() {
                let alive = formula.constant(true);
                given.lits.extend(self.inside.to_vec().into_iter().map(|cell| (cell, alive)));
            }
            let is_free = |cell| region.is_some_and(|it| it.contains(cell));
            let next = way.stepper.step(formula, self.parity() + at, &layers[at], &given, &is_free);
            layers.push(next.await?);
        }
        Ok(layers)
    }

    fn parity(&self) -> usize {
        self.start.generation.bit(0).into()
    }

    async fn as_garden(
        &self,
        way: &Way,
        allowance: Allowance<'_>,
    ) -> Result<Option<Outcome>, Stop> {
        let is_orphan = unless_out_of_work(self.is_orphan(way, allowance).await)?;
        Ok((is_orphan == Some(true)).then_some(Outcome::GardenOfEden))
    }

    /// Whether the cells in the box have no parent, even if all around them is free.
    async fn is_orphan(&self, way: &Way, allowance: Allowance<'_>) -> Result<bool, Stop> {
        let Way { stepper, end, .. } = way;
        // The test is on the plane, where a cube's faces are not neighbours as they lie.
        let is_flat = self.start.world.stage().encloses(self.bounds);
        if !is_flat || end.cropped(self.bounds)? != self.inside {
            return Ok(false);
        }
        let area = self.bounds.grown(self.start.rule.range());
        let formula = &mut Formula::new(allowance, 0);
        let mut seen = Seen::default();
        let lits = area.cells().map(|cell| (cell, formula.variable())).collect();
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
