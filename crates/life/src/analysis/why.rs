//! Why each cell is about to do what it does.

use super::flatten::is_flat;
use super::options::OPTIONS;
use crate::rule::{CENTRE, WALL, neighbour_bits};
use crate::{BinaryRule, Life, Picture, Point, Rect, Window};

/// One cell's next step, with its reason.
///
/// ```
/// use life::{Fate, Life, Point};
///
/// let why = Life::from_seed(&[[1, 1, 1]])?.why(Point::ORIGIN);
/// assert_eq!((why.neighbours, why.fate), (1, Fate::Lonely));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Why {
    /// The cell's true state. When `inverted`, that is the opposite of what is stored and shown.
    pub alive: bool,
    /// How many of its neighbours are truly alive.
    pub neighbours: u32,
    /// What becomes of it.
    pub fate: Fate,
    /// Whether a B0 rule has the stored cells inverted in this generation.
    pub inverted: bool,
}

/// What becomes of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It comes alive.
    Born,
    /// It stays dead.
    StaysDead,
    /// It stays dead, though as many neighbours in another arrangement would give birth to it.
    StaysDeadByArrangement,
    /// It stays alive.
    Survives,
    /// It dies with fewer neighbours than any cell survives with.
    Lonely,
    /// It dies with more neighbours than any cell survives with.
    Crowded,
    /// It dies, though as many neighbours in another arrangement would keep it.
    DiesByArrangement,
    /// It dies with a count between those that survive, or under a rule where none does.
    Dies,
    /// It will have this state, for a reason that is not a two-state rule's: it is dying, a wall is
    /// beside it, or the rule is a table or Larger than Life.
    Becomes(u8),
}

/// What the board's preview shows for a cell: whether it will change, and its neighbour count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPreview {
    /// Whether it is about to be born or to die, as stored. A dying cell has died already.
    pub changes: bool,
    /// How many of its nearest neighbours are truly alive; 0 if the rule looks further.
    pub neighbours: u8,
}

impl Life {
    /// The next step of a cell of the world.
    pub fn why(&self, cell: Point) -> Why {
        let simple = self.rule().base().map(|base| self.why_under(base, cell));
        if let (Some(why), Some(_)) = (simple, self.rule().binary()) {
            return why;
        }
        let (state, next) = (self.state(cell), self.next_picture(Rect::at(cell, 1, 1)).state(0));
        let is_reason = |why: &Why| {
            let lives = matches!(why.fate, Fate::Born | Fate::Survives) != why.inverted;
            let is_wall = self.rule().marks().is_some() && state == WALL;
            !is_wall && !self.rule().is_dying(state) && lives == self.rule().is_counted(next)
        };
        simple.filter(is_reason).unwrap_or_else(|| Why {
            alive: self.rule().is_alive(state),
            neighbours: self.alive_neighbours(cell).unwrap_or(0),
            fate: Fate::Becomes(next),
            inverted: false,
        })
    }

    fn why_under(&self, rule: BinaryRule, cell: Point) -> Why {
        let (inverted, mask) = (self.rule().is_inverted(self.generation()), self.neighbour_bits());
        let count = |block: usize| (block & mask).count_ones();
        let block = self.blocks(Rect::at(cell, 1, 1))[0] ^ if inverted { 511 } else { 0 };
        let (alive, neighbours) = (block & CENTRE != 0, count(block));
        let lives = |block: usize| rule.next(std::array::from_fn(|i| block >> (8 - i) & 1 == 1));
        // The counts with which some cell in this state is alive next, as bits.
        let living = (0..512).filter(|&other| other & CENTRE == block & CENTRE && lives(other));
        let counts = living.fold(0u32, |counts, other| counts | 1 << count(other));
        let fate = match (alive, lives(block), counts >> neighbours & 1 == 1) {
            (false, true, _) => Fate::Born,
            (false, false, false) => Fate::StaysDead,
            (false, false, true) => Fate::StaysDeadByArrangement,
            (true, true, _) => Fate::Survives,
            (true, false, true) => Fate::DiesByArrangement,
            _ if counts == 0 => Fate::Dies,
            _ if neighbours < counts.trailing_zeros() => Fate::Lonely,
            _ if neighbours > counts.ilog2() => Fate::Crowded,
            _ => Fate::Dies,
        };
        Why { alive, neighbours, fate, inverted }
    }

    /// The preview of every cell of an area, in reading order.
    ///
    /// This allocates about ten bytes for each cell of the area, alive or dead.
    ///
    /// # Panics
    ///
    /// Panics, or aborts the process, if that does not fit in memory.
    pub fn preview(&self, area: Rect) -> Vec<CellPreview> {
        let flip = if self.rule().is_inverted(self.generation()) { 511 } else { 0 };
        let (blocks, mask) = (self.blocks(area), self.neighbour_bits());
        let changes = match self.rule().binary() {
            Some(rule) => {
                let table = rule.tables()[usize::from(self.generation().bit(0))];
                Vec::from_iter(blocks.iter().map(|&it| table.get(it) != (it & CENTRE != 0)))
            }
            None => {
                let (now, next) = (self.picture(Window::of(area)), self.next_picture(area));
                let rule = self.rule();
                let differ = |(now, next)| rule.is_counted(now) != rule.is_counted(next);
                now.states().zip(next.states()).map(differ).collect()
            }
        };
        let preview = |(block, changes): (usize, bool)| CellPreview {
            changes,
            neighbours: ((block ^ flip) & mask).count_ones() as u8,
        };
        blocks.into_iter().zip(changes).map(preview).collect()
    }

    /// An area in the next generation, or in this one if there is no next.
    fn next_picture(&self, area: Rect) -> Picture {
        let (mut state, near) = (self.snapshot(), area.grown(self.rule().range()));
        if is_flat(self.world(), near) {
            state.cells = state.cells.cropped(near).unwrap_or(state.cells);
        }
        let next = Self::with_options(&state, OPTIONS).and_then(|mut it| it.step().map(|()| it));
        next.as_ref().unwrap_or(self).picture(Window::of(area))
    }

    /// The stored 3 by 3 block around each cell, reaching across the world's edges.
    fn blocks(&self, area: Rect) -> Vec<usize> {
        let picture = self.picture(Window::of(area));
        let is_alive = |cell| {
            let index = picture.window().index_of(cell);
            self.rule().is_counted(index.map_or_else(|| self.state(cell), |it| picture.state(it)))
        };
        let block = |cell: Point| {
            let steps = Rect::at(Point::new(-1, -1), 3, 3).cells();
            steps.fold(0, |block, step| {
                block << 1 | usize::from(self.world().neighbour(cell, step).is_some_and(is_alive))
            })
        };
        area.cells().map(block).collect()
    }

    /// The bits of a block that are neighbours, unless the rule looks further.
    fn neighbour_bits(&self) -> usize {
        if self.rule().range() > 1 { 0 } else { neighbour_bits(&self.rule().neighbours()) }
    }
}
