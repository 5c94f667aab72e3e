//! A game at rest.

use crate::cells::CellsBuilder;
use crate::geometry::Span;
use crate::rule::{TRAIL, WALL};
use crate::{Cells, Error, Generation, Grid, Point, Rule, Shape, World};

/// All that a [`Life`](crate::Life) needs to carry on. Cloning is cheap.
///
/// ```
/// use life::{Life, Shape, Snapshot};
///
/// let mut start = Snapshot::from_seed(&[[0, 0], [1, 1], [0, 0]], Shape::Bounded)?;
/// start.rule = "B2/S".parse()?;
/// let mut life = Life::new(&start)?;
/// life.step()?;
///
/// let saved = life.snapshot();
/// assert_eq!(saved.generation, 1u32.into());
/// assert_eq!(Life::new(&saved)?.to_text()?, "1 1\n0 0\n1 1");
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// The state of every cell.
    pub cells: Grid,
    /// What becomes of them.
    pub rule: Rule,
    /// Where they live.
    pub world: World,
    /// How many steps have been taken.
    pub generation: Generation,
}

impl Snapshot {
    /// Generation 0 of these cells, under Conway's rule.
    pub fn new(cells: impl Into<Grid>, world: World) -> Self {
        Self { cells: cells.into(), rule: Rule::default(), world, generation: Generation::ZERO }
    }

    /// The same game with other cells.
    #[must_use]
    pub fn with_cells(&self, cells: impl Into<Grid>) -> Self {
        let Self { rule, world, generation, .. } = self;
        Self {
            cells: cells.into(),
            rule: rule.clone(),
            world: *world,
            generation: generation.clone(),
        }
    }

    /// The cells that are [alive](Rule::is_alive).
    pub fn live(&self) -> &Cells {
        self.cells.live_under(&self.rule)
    }

    /// The walls of a History or Super rule.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::in_state`].
    pub fn walls(&self) -> Result<Cells, Error> {
        self.rule.marks().map_or(Ok(Cells::default()), |_| self.cells.in_state(WALL))
    }

    /// The cells with others added. Those cover them, except that the trail of a History or Super
    /// rule covers nothing, and its other dead marks cover no live cell.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::overlaid`].
    pub fn cells_with(&self, added: &Grid) -> Result<Grid, Error> {
        let covered = self.cells.overlaid(added)?;
        if self.rule.marks().is_none() {
            return Ok(covered);
        }
        let live = self.live().without(added.live_under(&self.rule))?;
        covered.overlaid(&self.cells.only(&live.union(&added.in_state(TRAIL)?)?)?)
    }

    /// The same cells under another rule. Each keeps its state if that means the same there.
    /// Otherwise a live cell is in state 1, and a dying cell or a mark is gone.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::in_state`].
    pub fn under(&self, rule: Rule) -> Result<Self, Error> {
        let kind = |rule: &Rule| (rule.marks().is_some(), rule.is_dying(2));
        let is_alike = kind(&self.rule) == kind(&rule) || rule.table().is_some();
        let last_kept = if is_alike { (rule.states() - 1) as u8 } else { 1 };
        let lost = self.cells.above(last_kept)?;
        let mut cells = self.cells.without(&lost)?;
        if !self.rule.is_dying(2) && !lost.is_empty() {
            cells = cells.overlaid(&Grid::from(lost).only(self.live())?)?;
        }
        Ok(Self { rule, ..self.with_cells(cells) })
    }

    /// The two-state game whose live cells go exactly as these do, if this is a History or Super
    /// game without walls. Any other game is itself.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        if self.rule.marks().is_none() || !self.walls().is_ok_and(|walls| walls.is_empty()) {
            return self.clone();
        }
        Self { rule: self.rule.without_marks(), ..self.with_cells(self.live().clone()) }
    }

    /// The rule as files give it, with the world as its suffix.
    pub fn rule_and_grid(&self) -> String {
        match self.world {
            World::INFINITE => self.rule.to_string(),
            world => format!("{}:{world}", self.rule),
        }
    }

    /// The cells moved to the middle of another world's [stage](World::stage), which they may
    /// overhang.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::moved`].
    pub fn cells_centred_in(&self, world: World) -> Result<Grid, Error> {
        self.cells.moved(world.stage().centre() - self.cells.bounds().unwrap_or_default().centre())
    }

    /// Rows of 0 and 1 in a world of their size and the given shape.
    ///
    /// # Errors
    ///
    /// - [`Error::SeedEmpty`], [`Error::SeedRowEmpty`] or [`Error::SeedRagged`] unless the rows
    ///   make a rectangle.
    /// - [`Error::SeedValue`] for a value other than 0 and 1.
    /// - Those of [`World::new`], if the shape cannot have that size.
    pub fn from_seed(seed: &[impl AsRef<[u8]>], shape: Shape) -> Result<Self, Error> {
        let expected = seed.first().ok_or(Error::SeedEmpty)?.as_ref().len();
        let mut builder = CellsBuilder::default();
        for (y, values) in seed.iter().map(AsRef::as_ref).enumerate() {
            let row = y + 1;
            match values.len() {
                0 => return Err(Error::SeedRowEmpty { row }),
                found if found != expected => {
                    return Err(Error::SeedRagged { row, found, expected });
                }
                _ => {}
            }
            if let Some(x) = values.iter().position(|&value| value > 1) {
                return Err(Error::SeedValue { row, column: x + 1, value: values[x].to_string() });
            }
            for (x, values) in (0..).step_by(32).zip(values.chunks(32)) {
                let bits = values.iter().rfold(0, |bits, &value| bits << 1 | u32::from(value));
                builder.add(Span { start: Point::new(x, y as i64), bits });
            }
        }
        let world = World::new(shape, expected as u64, seed.len() as u64)?;
        Ok(Self::new(builder.finish(), world))
    }
}
