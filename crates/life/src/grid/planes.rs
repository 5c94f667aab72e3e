//! The planes themselves, and what can be asked of them.

use super::{MAX_PLANES, StateSpan};
use crate::cells::{Forest, Id, LEAF_LEVEL, Leaf, TreeMut};
use crate::{Cells, Error, Picture, Point, Rect, Rule, Window};

/// The state of every cell, from 0 to 255. All but finitely many are 0. Cloning is cheap, and
/// equality is exact.
///
/// ```
/// use life::{Grid, Point};
///
/// let wire = Grid::from_iter([(Point::new(0, 0), 2), (Point::new(1, 0), 1), (Point::new(2, 0), 3)]);
/// let moved = wire.moved(Point::new(0, 5))?;
/// assert_eq!((moved.population(), moved.state(Point::new(2, 5))), (3, 3));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Grid {
    pub(super) occupied: Cells,
    /// None if no state is above 1. Otherwise the last is not empty.
    pub(super) planes: Vec<Cells>,
}

/// These cells in state 1.
impl From<Cells> for Grid {
    fn from(occupied: Cells) -> Self {
        Self { occupied, planes: Vec::new() }
    }
}

impl Grid {
    /// `occupied` must be the union of the planes.
    pub(crate) fn from_parts(occupied: Cells, mut planes: Vec<Cells>) -> Self {
        while planes.last().is_some_and(Cells::is_empty) || planes.len() == 1 {
            planes.pop();
        }
        Self { occupied, planes }
    }

    /// These cells, all in one state.
    pub fn filled(cells: Cells, state: u8) -> Self {
        let plane =
            |bit: usize| if state >> bit & 1 == 1 { cells.clone() } else { Cells::default() };
        let planes = (0..MAX_PLANES).map(plane).collect();
        if state == 0 { Self::default() } else { Self::from_parts(cells, planes) }
    }

    /// The grid with these bit planes, the lowest first. Any after the eighth are left out.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::union`].
    pub fn from_planes(mut planes: Vec<Cells>) -> Result<Self, Error> {
        planes.truncate(MAX_PLANES);
        let occupied = planes.iter().try_fold(Cells::default(), |all, plane| all.union(plane))?;
        Ok(Self::from_parts(occupied, planes))
    }

    /// The bit planes, the lowest first. There is always one, which holds the odd states.
    pub fn planes(&self) -> &[Cells] {
        if self.planes.is_empty() { std::slice::from_ref(&self.occupied) } else { &self.planes }
    }

    /// The cells whose state is not 0.
    pub fn occupied(&self) -> &Cells {
        &self.occupied
    }

    /// The cells that are [alive](Rule::is_alive) under a rule.
    pub fn live_under(&self, rule: &Rule) -> &Cells {
        if rule.marks().is_some() { &self.planes()[0] } else { &self.occupied }
    }

    /// The cells in one state other than 0.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::without`].
    pub fn in_state(&self, state: u8) -> Result<Cells, Error> {
        if u32::from(state) >> self.planes().len() != 0 {
            return Ok(Cells::default());
        }
        let mut cells = self.occupied.clone();
        for (bit, plane) in self.planes().iter().enumerate() {
            let others = cells.without(plane)?;
            cells = if state >> bit & 1 == 1 { cells.without(&others)? } else { others };
        }
        Ok(cells)
    }

    /// The cells whose state is above this one.
    pub(crate) fn above(&self, state: u8) -> Result<Cells, Error> {
        let (mut cells, none) = (Cells::default(), Cells::default());
        for bit in 0..MAX_PLANES {
            let plane = self.planes().get(bit).unwrap_or(&none);
            cells = match state >> bit & 1 {
                1 => cells.without(&cells.without(plane)?)?,
                _ => cells.union(plane)?,
            };
        }
        Ok(cells)
    }

    /// The highest state of any cell.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::without`].
    pub fn max_state(&self) -> Result<u8, Error> {
        let (mut candidates, mut state) = (self.occupied.clone(), 0);
        for (bit, plane) in self.planes().iter().enumerate().rev() {
            let others = candidates.without(plane)?;
            if others != candidates {
                candidates = candidates.without(&others)?;
                state |= 1 << bit;
            }
        }
        Ok(state)
    }

    /// Whether some state is above 1.
    pub fn has_states(&self) -> bool {
        !self.planes.is_empty()
    }

    /// How many cells have a state other than 0.
    pub fn population(&self) -> u128 {
        self.occupied.population()
    }

    /// Whether every state is 0.
    pub fn is_empty(&self) -> bool {
        self.occupied.is_empty()
    }

    /// The smallest rectangle around the occupied cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.occupied.bounds()
    }

    /// The bytes this grid occupies.
    pub fn memory(&self) -> usize {
        self.occupied.memory() + self.planes.iter().map(Cells::memory).sum::<usize>()
    }

    /// Roughly what copying it out of an engine or into one costs, in units of
    /// [`Budget`](crate::Budget).
    pub fn copy_cost(&self) -> u64 {
        self.occupied.copy_cost() + self.planes.iter().map(Cells::copy_cost).sum::<u64>()
    }

    /// The state of one cell.
    pub fn state(&self, cell: Point) -> u8 {
        self.planes()
            .iter()
            .rev()
            .fold(0, |state, plane| state << 1 | u8::from(plane.contains(cell)))
    }

    /// Every occupied cell with its state, in reading order. It allocates as [`Cells::to_vec`] does.
    pub fn to_vec(&self) -> Vec<(Point, u8)> {
        let mut cells = Vec::new();
        self.scan(&mut |span| cells.extend(span.cells()));
        cells.sort_unstable_by_key(|(cell, _)| cell.reading_order());
        cells
    }

    /// [`Grid::to_vec`] for a pattern of unknown size.
    ///
    /// # Errors
    ///
    /// Those of [`Cells::try_to_vec`].
    pub fn try_to_vec(&self) -> Result<Vec<(Point, u8)>, Error> {
        Error::check_listable(self.population())?;
        Ok(self.to_vec())
    }

    /// What a window shows. A dot over several cells has the state of one of them, and an odd one if
    /// it can, so that History's live cells show among its trails.
    ///
    /// # Panics
    ///
    /// As [`Cells::picture`] does.
    pub fn picture(&self, window: Window) -> Picture {
        if !self.has_states() {
            return self.occupied.picture(window);
        }
        let mut picture = Picture::blank(window);
        // A dot of a leaf or more shows only one of its leaves, which should have an odd state.
        let sources = [&self.occupied, &self.planes[0]];
        for source in &sources[..if window.scale > LEAF_LEVEL { 2 } else { 1 }] {
            source.sample_leaves(window, &mut |corner| {
                self.rows_of_leaf(corner).for_each(|span| span.paint(&mut picture))
            });
        }
        picture
    }

    /// Visits the occupied cells with their states, in any order.
    pub(crate) fn scan(&self, visit: &mut dyn FnMut(StateSpan)) {
        self.occupied.each_leaf(&mut |_, corner| self.rows_of_leaf(corner).for_each(&mut *visit));
    }

    /// The rows of the 16 by 16 cells at `corner`.
    pub(crate) fn rows_of_leaf(&self, corner: Point) -> impl Iterator<Item = StateSpan> {
        let mut leaves = [Leaf::default(); MAX_PLANES];
        for (leaf, plane) in leaves.iter_mut().zip(self.planes()) {
            *leaf = plane.leaf_at(corner);
        }
        (0..16).map(move |y| StateSpan {
            start: corner + Point::new(0, y as i64),
            planes: std::array::from_fn(|bit| leaves[bit][y].into()),
        })
    }

    /// The planes as squares of one level in one forest, so that they can be walked side by side.
    pub(crate) fn in_forest(&self) -> (Forest, [Id; MAX_PLANES], u32) {
        let (mut forest, mut ids) = (Forest::default(), [Id::EMPTY; MAX_PLANES]);
        let level = self.occupied.root().level;
        for (id, plane) in ids.iter_mut().zip(self.planes()) {
            let root = plane.copy_into(&mut forest);
            *id = forest.padded_to(root, level).id;
        }
        (forest, ids, level)
    }
}
