//! Finds a still life, an oscillator or a spaceship.

use super::allowance::{Allowance, Stop, unless_out_of_work};
use super::answer::{exclude, limit, run, thin_out};
use super::empty_box::EmptyBox;
use super::formula::Formula;
use super::layer::{Layer, Stepper};
use super::request::{Outcome, Search};
use super::size::{check_size, most_cells};
use super::transition::Transition;
use crate::limits::SEARCH_PERIOD;
use crate::{Cells, Point, Rect, SearchError, Shape, Snapshot, Symmetry};

/// The furthest that later phases reach past the live cells that are given.
const PHASE_MARGIN: u32 = 4;
/// How many times the effort of the easier searches the sweep of the whole box gets.
const SWEEP_SHARE: u64 = 2;
/// About the effort of encoding one cell of one generation.
const ENCODING_EFFORT: u64 = 100;
/// The effort for lowering the population.
const THINNING: u64 = 10_000_000;

#[derive(Clone)]
pub struct Repeat<'a> {
    search: &'a Search,
    undecided: Cells,
    /// The live cells that are part of the pattern.
    fixed: Cells,
    period: u32,
    shift: Point,
    symmetry: Symmetry,
    /// Where every phase stays.
    within: Rect,
    /// The most undecided cells that may differ from the board.
    most_changes: Option<u32>,
    few_cells: bool,
}

/// A search that has been encoded, and can be taken up again.
struct Attempt<'a> {
    formula: Formula<'a>,
    start: Layer,
    /// The answers that have been seen, moved to the origin.
    seen_shapes: Vec<Cells>,
}

impl<'a> Repeat<'a> {
    pub fn new(
        search: &'a Search,
        undecided: &Cells,
        period: u32,
        shift: Point,
        symmetry: Symmetry,
    ) -> Result<Self, Stop> {
        let Snapshot { rule, world, .. } = &search.board;
        check_period(period)?;
        let most = u64::from(period * rule.range());
        if shift.x.unsigned_abs().max(shift.y.unsigned_abs()) > most {
            return Err(SearchError::FasterThanLight { most }.into());
        }
        let cannot_move = || SearchError::SymmetryCannotMove { symmetry: symmetry.name().into() };
        let symmetry = symmetry.along(shift).ok_or_else(cannot_move)?;
        let undecided = undecided.cropped(world.area())?;
        let area = undecided.bounds().ok_or(SearchError::NothingToDecide)?;
        Ok(Self { shift, symmetry, ..Self::in_place(search, undecided, area, period)? })
    }

    /// A still life with few of the undecided cells, which lie in `area`.
    pub fn filling(search: &'a Search, undecided: Cells, area: Rect) -> Result<Self, Stop> {
        Ok(Self { few_cells: true, ..Self::in_place(search, undecided, area, 1)? })
    }

    fn in_place(
        search: &'a Search,
        undecided: Cells,
        mut within: Rect,
        period: u32,
    ) -> Result<Self, Stop> {
        let Snapshot { rule, world, .. } = &search.board;
        check_size(rule, within, period)?;
        let step = if period == 1 { 2 } else { 4 } * rule.range();
        let fixed = joined(&search.board, &undecided, within, step)?;
        if let Some(bounds) = fixed.bounds() {
            let reach = bounds.grown((period - 1).min(PHASE_MARGIN) * rule.range());
            within = within.union(reach.intersection(world.area()).unwrap_or(bounds));
        }
        check_size(rule, within, period)?;
        Ok(Self {
            search,
            undecided,
            fixed,
            period,
            shift: Point::ORIGIN,
            symmetry: Symmetry::NONE,
            within,
            most_changes: None,
            few_cells: false,
        })
    }

    pub fn by_changes(
        search: &'a Search,
        open: Rect,
        most: u32,
        period: u32,
    ) -> Result<Self, Stop> {
        let (Snapshot { rule, world, .. }, live) = (&search.board, search.board.live());
        check_period(period)?;
        let open = open.intersection(world.area()).ok_or(SearchError::NothingToDecide)?;
        let reach = open.union(live.bounds().unwrap_or(open)).grown(period * rule.range());
        check_size(rule, reach.intersection(world.area()).unwrap_or(reach), period)?;
        let undecided = Cells::from_iter(open.cells());
        Ok(Self {
            search,
            fixed: live.without(&undecided)?,
            undecided,
            period,
            shift: Point::ORIGIN,
            symmetry: Symmetry::NONE,
            within: world.area(),
            most_changes: Some(most),
            few_cells: false,
        })
    }

    pub async fn find(&self, allowance: Allowance<'_>) -> Result<Outcome, Stop> {
        let Snapshot { rule, world, .. } = &self.search.board;
        let stepper = &Stepper { world: *world, transition: Transition::new(rule) };
        let own = self.undecided.union(&self.fixed)?;
        let ignored = self.search.board.live().without_in_slices(&own, allowance.ctx).await?;
        let Some(found) = self.find_own(stepper, &ignored, allowance).await? else {
            let open = self.most_changes.and(self.undecided.bounds());
            return Ok(Outcome::Impossible { within: open.unwrap_or(self.within) });
        };
        let cells = ignored.union_in_slices(&found, allowance.ctx).await?;
        Ok(Outcome::Found(self.search.board.with_cells(cells)))
    }

    /// An empty box is swept from one end, which is the quickest way to a proof. That takes turns
    /// with easier searches, which are the quickest way to an answer.
    async fn find_own(
        &self,
        stepper: &Stepper,
        ignored: &Cells,
        allowance: Allowance<'_>,
    ) -> Result<Option<Cells>, Stop> {
        let mut easier = self.empty_box().map_or(Vec::new(), EmptyBox::easier).into_iter();
        let encoding = self.within.area().min(u32::MAX.into()) as u64 * u64::from(self.period);
        let (mut whole, mut owed) = (None, 0);
        loop {
            if let Some((within, symmetry, effort)) = easier.next() {
                let easier =
                    Self { undecided: within.cells().collect(), within, symmetry, ..self.clone() };
                let before = allowance.left();
                let mut attempt = easier.attempt(stepper, ignored, allowance).await?;
                let turn = easier.next_answer(&mut attempt, allowance.at_most(effort)).await;
                if let Some(Some(found)) = unless_out_of_work(turn)? {
                    return Ok(Some(found));
                }
                owed += SWEEP_SHARE * (before - allowance.left());
            } else {
                owed = u64::MAX;
            }
            if owed > encoding * ENCODING_EFFORT {
                let whole = match &mut whole {
                    Some(whole) => whole,
                    None => whole.insert(self.attempt(stepper, ignored, allowance).await?),
                };
                match self.next_answer(whole, allowance.at_most(owed)).await {
                    Err(Stop::OutOfWork) if allowance.left() > 0 => owed = 0,
                    result => return result,
                }
            }
        }
    }

    /// The search as an empty box, if it is one and no edge of the world is near.
    fn empty_box(&self) -> Option<EmptyBox> {
        let Snapshot { rule, world, .. } = &self.search.board;
        let is_clear = world.clearance(self.within) >= (2 * rule.range()).into();
        let is_empty = self.undecided.population() == self.within.area() && self.fixed.is_empty();
        let Self { symmetry, shift, .. } = *self;
        let area = symmetry.part_of(self.within);
        let is_box = is_clear && is_empty && area == self.within;
        (is_box && self.period > 1 && self.most_changes.is_none()).then_some(EmptyBox {
            area,
            symmetry,
            shift,
        })
    }

    async fn attempt<'b>(
        &self,
        stepper: &Stepper,
        ignored: &Cells,
        allowance: Allowance<'b>,
    ) -> Result<Attempt<'b>, Stop> {
        let Search { board, other_than, most_cells, .. } = self.search;
        let (own, empty_box) = (self.undecided.union(&self.fixed)?, self.empty_box());
        let mut owned = Formula::new(allowance, empty_box.map_or(0, |it| it.guides(self.period)));
        let formula = &mut owned;
        let mut phases = self.encode(formula, stepper, &own).await?;
        if let Some(empty_box) = empty_box {
            empty_box.sweep(formula, &phases[..self.period as usize], self.search);
        }
        let start = phases.swap_remove(0);

        if let Some(most) = *most_cells {
            match u128::from(most).checked_sub(ignored.population()) {
                Some(left) => limit(formula, &start, left as u64).await?,
                None => formula.add(&[]),
            }
        }
        if let Some(most) = self.most_changes {
            let open = start.lits.iter().filter(|it| !formula.is_constant(it.1));
            let changes = Vec::from_iter(open.map(|it| it.1 ^ board.live().contains(it.0)));
            formula.limit(&changes, most as usize).await?;
        }
        let mut seen_shapes = Vec::new();
        for seen in other_than {
            let seen = seen.without(ignored)?;
            if seen.without(&own)?.is_empty() {
                exclude(formula, &start, &seen);
            }
            if self.most_changes.is_none() {
                seen_shapes.push(seen.moved_to(Point::ORIGIN)?);
            }
        }

        Ok(Attempt { formula: owned, start, seen_shapes })
    }

    /// The pattern's live cells.
    async fn next_answer<'b>(
        &self,
        Attempt { formula, start, seen_shapes }: &mut Attempt<'b>,
        allowance: Allowance<'b>,
    ) -> Result<Option<Cells>, Stop> {
        let board = &self.search.board;
        formula.allowance = allowance;
        while formula.solve(&[]).await? {
            let mut found = start.live(formula);
            if self.few_cells {
                found = thin_out(formula, start, found, 0, THINNING).await?;
            }
            let phases =
                run(&board.with_cells(found.clone()), self.generations(), allowance).await?;
            if !self.confirms(&phases) {
                return Err(SearchError::AnswerFailedCheck.into());
            }
            let is_seen = |phase: &Cells| {
                phase.moved_to(Point::ORIGIN).is_ok_and(|shape| seen_shapes.contains(&shape))
            };
            if !phases.iter().step_by(self.span(1)).any(is_seen) {
                return Ok(Some(found));
            }
            exclude(formula, start, &found);
        }
        Ok(None)
    }

    /// The generations that show that cells repeat. Under a rule whose odd and even generations
    /// differ, an odd period must hold from both.
    fn span(&self, period: usize) -> usize {
        if self.search.board.rule.alternates() && period % 2 == 1 { 2 * period } else { period }
    }

    fn generations(&self) -> usize {
        self.span(self.period as usize)
    }

    /// The periods and shifts that would make the pattern repeat too soon.
    fn shorter_periods(&self) -> impl Iterator<Item = (usize, Point)> {
        let (period, Point { x, y }) = (i64::from(self.period), self.shift);
        let is_prime = |n: &i64| (2..*n).all(|factor| n % factor != 0);
        let divides = move |n: &i64| [period, x, y].iter().all(|whole| whole % n == 0);
        let factors = (2..=period).filter(divides).filter(is_prime);
        factors.map(move |n| ((period / n) as usize, Point::new(x / n, y / n)))
    }

    /// Where a shift takes a cell. Only a torus lets it cross an edge.
    fn moved(&self, cell: Point, shift: Point) -> Point {
        let (world, to) = (self.search.board.world, cell + shift);
        let wrapped = || world.wrapped(to.x.into(), to.y.into());
        (world.shape() == Shape::Torus).then(wrapped).flatten().unwrap_or(to)
    }

    /// The layer after a shift. What would leave the world must be dead.
    fn shifted(&self, formula: &Formula, layer: &Layer, shift: Point) -> Layer {
        let back = Point::ORIGIN - shift;
        let cells = Cells::from_iter(layer.cells().map(|cell| self.moved(cell, shift))).to_vec();
        let lits = cells.iter().map(|&cell| (cell, layer.get(formula, self.moved(cell, back))));
        Layer { lits: lits.collect(), rest: Cells::default() }
    }

    fn confirms(&self, phases: &[Cells]) -> bool {
        let repeats = |(period, shift): (usize, Point)| {
            (0..self.span(period)).step_by(period).all(|at| {
                let moved = phases[at].to_vec().into_iter().map(|cell| self.moved(cell, shift));
                phases[at + period] == moved.collect()
            })
        };
        !phases[0].is_empty()
            && repeats((self.period as usize, self.shift))
            && !self.shorter_periods().any(repeats)
    }

    /// Adds the clauses, and gives the generations.
    async fn encode(
        &self,
        formula: &mut Formula<'_>,
        stepper: &Stepper,
        own: &Cells,
    ) -> Result<Vec<Layer>, Stop> {
        let Snapshot { world, generation, .. } = &self.search.board;
        let (period, parity) = (self.period as usize, usize::from(generation.bit(0)));
        let mut layers = vec![self.first_layer(formula, own)];
        for at in 0..self.generations() {
            let (mut given, mut free) = (Layer::default(), self.within);
            if let Some(earlier) = (at + 1).checked_sub(period) {
                (given, free) =
                    (self.shifted(formula, &layers[earlier], self.shift), Rect::default());
                for (_, lit) in given.lits.extract_if(.., |it| !world.area().contains(it.0)) {
                    formula.add(&[!lit]);
                }
            }
            layers.push(
                stepper
                    .step(formula, parity + at, &layers[at], &given, &|it| free.contains(it))
                    .await?,
            );
        }
        formula.add(&Vec::from_iter(layers[0].lits.iter().map(|it| it.1)));
        let mut differences = Vec::new();
        for (period, shift) in self.shorter_periods() {
            differences.clear();
            for at in (0..self.span(period)).step_by(period) {
                let (moved, later) =
                    (self.shifted(formula, &layers[at], shift), &layers[at + period]);
                for cell in Cells::from_iter(moved.cells().chain(later.cells())).to_vec() {
                    let (a, b) = (moved.get(formula, cell), later.get(formula, cell));
                    differences.push(formula.difference(a, b));
                }
            }
            formula.add(&differences);
        }
        Ok(layers)
    }

    fn first_layer(&self, formula: &mut Formula, own: &Cells) -> Layer {
        let part = self.symmetry.part_of(self.undecided.bounds().unwrap_or_default());
        let mut layer = Layer::default();
        for cell in own.to_vec() {
            let first = part.contains(cell).then(|| self.symmetry.first_image(cell, part));
            let lit = match first {
                _ if self.fixed.contains(cell) => formula.constant(true),
                Some(first) if first == cell => formula.variable(),
                Some(first) => layer.get(formula, first),
                None => formula.constant(false),
            };
            layer.lits.push((cell, lit));
        }
        // A cell that is decided must agree with its images too.
        for cell in part.cells().filter(|&cell| !self.undecided.contains(cell)) {
            let first = self.symmetry.first_image(cell, part);
            formula.make_equal(layer.get(formula, cell), layer.get(formula, first));
        }
        layer
    }
}

fn check_period(period: u32) -> Result<(), SearchError> {
    let most = SEARCH_PERIOD;
    if (1..=most).contains(&period) { Ok(()) } else { Err(SearchError::SearchPeriod { most }) }
}

/// The decided live cells that a chain of steps, each no longer than `step`, joins to `area`.
fn joined(board: &Snapshot, undecided: &Cells, area: Rect, step: u32) -> Result<Cells, Stop> {
    let (live, most) = (board.live(), most_cells(&board.rule));
    let mut found = foldhash::HashSet::default();
    let mut queue = live.cropped(area)?.without(undecided)?.to_vec();
    found.extend(queue.iter().copied());
    queue.extend(area.sides().into_iter().flat_map(Rect::cells));
    while let Some(cell) = queue.pop() {
        for step in Rect::at(Point::ORIGIN, 1, 1).grown(step).cells() {
            if let Some(other) = board.world.neighbour(cell, step)
                && live.contains(other)
                && !undecided.contains(other)
                && found.insert(other)
            {
                queue.push(other);
            }
        }
        if found.len() as u64 > most {
            return Err(SearchError::SearchTooLarge { most }.into());
        }
    }
    Ok(found.into_iter().collect())
}
