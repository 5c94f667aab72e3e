//! A game as a plain set of cells, stepped by the rule as it is written.

use std::collections::BTreeSet;

use life::{Life, Pattern, Point, Shape, Snapshot, World};

pub const GLIDER: &str = ".O. ..O OOO";

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub cells: BTreeSet<(i64, i64)>,
    pub world: World,
    pub generation: u64,
}

impl State {
    pub fn empty(shape: Shape, width: u64, height: u64) -> Self {
        let world = World::new(shape, width, height).unwrap();
        Self { cells: BTreeSet::new(), world, generation: 0 }
    }

    pub fn of(life: &Life) -> Self {
        let cells = life.live().to_vec().iter().map(|cell| (cell.x, cell.y)).collect();
        Self { cells, world: life.world(), generation: life.generation().try_into().unwrap() }
    }

    /// Adds a picture drawn with `O` and `.`, its rows parted by white space.
    pub fn with(mut self, left: i64, top: i64, picture: &str) -> Self {
        for (y, row) in (top..).zip(picture.split_whitespace()) {
            let alive = (left..).zip(row.chars()).filter(|&(_, c)| c == 'O');
            self.cells.extend(alive.map(|(x, _)| (x, y)));
        }
        self
    }

    pub fn next(&self) -> Self {
        let area = self.world.area();
        let is_alive = |Point { x, y }| match self.world.shape() {
            Shape::Torus => {
                self.cells.contains(&(x.rem_euclid(area.right), y.rem_euclid(area.bottom)))
            }
            _ => self.cells.contains(&(x, y)),
        };
        let lives = |&cell: &Point| {
            let neighbours = Point::AROUND.iter().filter(|&&step| is_alive(cell + step)).count();
            neighbours == 3 || neighbours == 2 && is_alive(cell)
        };
        let cells = area.cells().filter(lives).map(|cell| (cell.x, cell.y)).collect();
        Self { cells, world: self.world, generation: self.generation + 1 }
    }

    pub fn after(&self, generations: u64) -> Self {
        (0..generations).fold(self.clone(), |state, _| state.next())
    }

    pub fn pattern(&self) -> Pattern {
        let cells: life::Cells = self.cells.iter().map(|&(x, y)| Point::new(x, y)).collect();
        Snapshot { generation: self.generation.into(), ..Snapshot::new(cells, self.world) }.into()
    }
}
