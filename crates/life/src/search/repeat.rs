//! Finds a still life, an oscillator or a spaceship.

use batsat::Lit;

use super::answer::{exclude, limit, run, thin_out};
use super::formula::{Allowance, Formula, Stop};
use super::layer::{Layer, Stepper};
use super::request::{Outcome, Search};
use super::size::{check_size, most_cells};
use super::transition::Transition;
use crate::limits::SEARCH_PERIOD;
use crate::{Cells, Point, Rect, SearchError, Shape, Snapshot, Symmetry};

/// The furthest that later phases reach past the live cells that are given.
const PHASE_MARGIN: u32 = 4;
/// The effort for lowering the population.
const THINNING: u64 = 10_000_000;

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
        let Search { board, other_than, most_cells, .. } = self.search;
        let own = self.undecided.union(&self.fixed)?;
        let ignored = board.live().without_in_slices(&own, allowance.ctx).await?;
        let formula = &mut Formula::new(allowance);
        let start = self.encode(formula, &own).await?;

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
            let seen = seen.without(&ignored)?;
            if seen.without(&own)?.is_empty() {
                exclude(formula, &start, &seen);
            }
            if self.most_changes.is_none() {
                seen_shapes.push(seen.moved_to(Point::ORIGIN)?);
            }
        }

        while formula.solve(&[]).await? {
            let mut found = start.live(formula);
            if self.few_cells {
                found = thin_out(formula, &start, found, 0, THINNING).await?;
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
                let cells = ignored.union_in_slices(&found, allowance.ctx).await?;
                return Ok(Outcome::Found(board.with_cells(cells)));
            }
            exclude(formula, &start, &found);
        }
        let open = self.most_changes.and(self.undecided.bounds());
        Ok(Outcome::Impossible { within: open.unwrap_or(self.within) })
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

    /// Adds the clauses, and gives the first generation.
    async fn encode(&self, formula: &mut Formula<'_>, own: &Cells) -> Result<Layer, Stop> {
        let Snapshot { rule, world, generation, .. } = &self.search.board;
        let stepper = Stepper { world: *world, transition: Transition::new(rule) };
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
            layers.push(stepper.step(formula, parity + at, &layers[at], &given, free).await?);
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
        self.push_into_corner(formula, &layers[..period]);
        Ok(layers.swap_remove(0))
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

    /// In an empty box on the plane, any answer can be slid until it touches the top and the left.
    /// Demanding that spares the solver from refuting each candidate at every place.
    fn push_into_corner(&self, formula: &mut Formula, phases: &[Layer]) {
        let Snapshot { rule, world, .. } = &self.search.board;
        let is_empty_box = self.undecided.population() == self.within.area();
        if !is_empty_box || world.clearance(self.within) < (2 * rule.range()).into() {
            return;
        }
        let [top, _, left, _] = self.symmetry.part_of(self.within).sides();
        let mut sides = [(top, Point::new(0, 1)), (left, Point::new(1, 0))];
        if top.area() > left.area() {
            sides.reverse();
        }
        // An oscillator can also start at whichever phase touches the first side.
        let mut any_start =
            self.shift == Point::ORIGIN && !rule.alternates() && self.search.most_cells.is_none();
        for (side, step) in sides {
            if self.symmetry.is_none()
                || self.symmetry.can_move(step) && self.symmetry.part_of(self.within) == self.within
            {
                let phases = if std::mem::take(&mut any_start) { &phases[..1] } else { phases };
                let lits = phases.iter().flat_map(|it| &it.lits).filter(|it| side.contains(it.0));
                formula.add(&Vec::<Lit>::from_iter(lits.map(|it| it.1)));
            }
        }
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
