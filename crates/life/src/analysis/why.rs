//! Why each cell is about to do what it does.

use crate::rule::CENTRE;
use crate::{Life, Point, Rect, Window};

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
}

/// What the board's preview shows for a cell: whether it will change, and its neighbour count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellPreview {
    /// Whether its stored state is about to change.
    pub changes: bool,
    /// How many of its neighbours are truly alive.
    pub neighbours: u8,
}

impl Life {
    /// The next step of a cell of the world.
    pub fn why(&self, cell: Point) -> Why {
        let inverted = self.rule().is_inverted(self.generation());
        let block = self.blocks(Rect::at(cell, 1, 1))[0] ^ if inverted { 511 } else { 0 };
        let (alive, neighbours) = (block & CENTRE != 0, self.count(block));
        let lives =
            |block: usize| self.rule().next(std::array::from_fn(|i| block >> (8 - i) & 1 == 1));
        // The counts with which some cell in this state is alive next, as bits.
        let living = (0..512).filter(|&other| other & CENTRE == block & CENTRE && lives(other));
        let counts = living.fold(0u32, |counts, other| counts | 1 << self.count(other));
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
        let table = self.rule().tables()[usize::from(self.generation().bit(0))];
        let flip = if self.rule().is_inverted(self.generation()) { 511 } else { 0 };
        let counts: [u8; 512] = std::array::from_fn(|block| self.count(block ^ flip) as u8);
        let preview = |block: usize| CellPreview {
            changes: table.get(block) != (block & CENTRE != 0),
            neighbours: counts[block],
        };
        self.blocks(area).into_iter().map(preview).collect()
    }

    /// The stored 3 by 3 block around each cell, reaching across the world's edges.
    fn blocks(&self, area: Rect) -> Vec<usize> {
        let picture = self.picture(Window::of(area));
        let is_alive = |cell| {
            picture
                .window()
                .index_of(cell)
                .map_or_else(|| self.is_alive(cell), |index| picture.dots()[index])
        };
        let block = |cell: Point| {
            let steps = Rect::at(Point::new(-1, -1), 3, 3).cells();
            steps.fold(0, |block, step| {
                block << 1 | usize::from(self.world().neighbour(cell, step).is_some_and(is_alive))
            })
        };
        area.cells().map(block).collect()
    }

    fn count(&self, block: usize) -> u32 {
        let is_set = |step: &&Point| block >> (4 - 3 * step.y - step.x) & 1 == 1;
        self.rule().neighbours().iter().filter(is_set).count() as u32
    }
}
