//! A board as a plain set of coordinates. It uses nothing of the model's or the app's.

use std::collections::{BTreeMap, BTreeSet};

pub type Cell = (i64, i64);
pub type Set = BTreeSet<Cell>;

/// A place in space, in half cells from the cube's top left back corner.
type Place = [i64; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Plain {
    pub cells: Set,
    /// As the World menu names it.
    pub world: &'static str,
    /// For a cube, those of one face. The plane has none.
    pub width: i64,
    pub height: i64,
}

pub fn moved(cells: &Set, (dx, dy): Cell) -> Set {
    cells.iter().map(|&(x, y)| (x + dx, y + dy)).collect()
}

/// The top-left corner of the box around some cells.
pub fn corner(cells: &Set) -> Cell {
    let least = |of: fn(&Cell) -> i64| cells.iter().map(of).min().unwrap_or(0);
    (least(|cell| cell.0), least(|cell| cell.1))
}

impl Plain {
    pub fn is_cube(&self) -> bool {
        self.world == "cube"
    }

    pub fn contains(&self, (x, y): Cell) -> bool {
        let rows = if self.is_cube() { 6 * self.height } else { self.height };
        self.world == "infinite" || (0..self.width).contains(&x) && (0..rows).contains(&y)
    }

    /// A piece of this size, put down with its corner at `at`.
    pub fn laid(&self, piece: &Set, (width, height): Cell, at: Cell) -> Set {
        let wraps = self.world == "torus" && width <= self.width && height <= self.height;
        let cells = moved(piece, at).into_iter();
        if wraps {
            cells.map(|(x, y)| (x.rem_euclid(self.width), y.rem_euclid(self.height))).collect()
        } else {
            cells.filter(|&cell| self.contains(cell)).collect()
        }
    }

    /// One generation of Conway's rule, with dead edges, on a torus, on the plane or on a cube.
    pub fn step(&mut self) {
        let mut counts = BTreeMap::<Cell, u32>::new();
        for &cell in &self.cells {
            for neighbour in self.neighbours(cell) {
                *counts.entry(neighbour).or_default() += 1;
            }
        }
        counts.retain(|cell, count| *count == 3 || *count == 2 && self.cells.contains(cell));
        self.cells = counts.into_keys().collect();
    }

    fn neighbours(&self, (x, y): Cell) -> Vec<Cell> {
        if self.is_cube() {
            // Cells that touch have their middles at most a cell apart along every axis.
            let [x, y, z] = self.place((x, y));
            let steps = (0..125).map(|i| [i % 5 - 2, i / 5 % 5 - 2, i / 25 - 2]);
            let near = steps.filter(|&step| step != [0; 3]);
            return near.filter_map(|[a, b, c]| self.cell([x + a, y + b, z + c])).collect();
        }
        let steps = (0..9).filter(|&i| i != 4).map(|i| (x + i % 3 - 1, y + i / 3 - 1));
        steps.flat_map(|at| self.laid(&[(0, 0)].into(), (1, 1), at)).collect()
    }

    /// Folds the net: the front face towards the viewer, with the top above it and so on round.
    fn place(&self, (x, y): Cell) -> Place {
        let (far, u, v) = (2 * self.width, 2 * x + 1, 2 * (y % self.width) + 1);
        match y / self.width {
            0 => [u, 0, v],
            1 => [0, v, u],
            2 => [u, v, far],
            3 => [far, v, far - u],
            4 => [far - u, v, 0],
            _ => [u, far, far - v],
        }
    }

    /// The cell whose middle is at a place, if there is one.
    fn cell(&self, place @ [x, y, z]: Place) -> Option<Cell> {
        let far = 2 * self.width;
        let faces = [(x, z), (z, y), (x, y), (far - z, y), (far - x, y), (x, far - z)];
        let on_face = |(face, (u, v)): (i64, Cell)| {
            let inside = (1..far).contains(&u) && (1..far).contains(&v);
            inside.then_some((u / 2, face * self.width + v / 2))
        };
        (0..).zip(faces).filter_map(on_face).find(|&cell| self.place(cell) == place)
    }

    /// The cells after each of the six quarter turns of the layers through `cursor`, beside where
    /// that turn takes the cursor's own place.
    pub fn twists(&self, cursor: Cell) -> Vec<(Set, Cell)> {
        let (far, mut twists) = (2 * self.width, Vec::new());
        for (axle, a, b) in [(0, 1, 2), (0, 2, 1), (1, 0, 2), (1, 2, 0), (2, 0, 1), (2, 1, 0)] {
            let layer = |cell: Cell| self.place(cell)[axle].clamp(1, far - 1);
            let turned = |cell: Cell| {
                let mut place = self.place(cell);
                (place[a], place[b]) = (place[b], far - place[a]);
                if layer(cell) == layer(cursor) { self.cell(place).unwrap() } else { cell }
            };
            twists.push((self.cells.iter().copied().map(turned).collect(), turned(cursor)));
        }
        twists
    }

    /// The cube's cells as they come off it, and the size that takes.
    pub fn unfolded(&self) -> (Set, Cell) {
        let side = self.width;
        if self.cells.iter().all(|cell| cell.1 / side == 2) {
            return (moved(&self.cells, (0, -2 * side)), (side, side));
        }
        let in_net = |&(x, y): &Cell| {
            let (across, down) =
                [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)][(y / side) as usize];
            (x + across * side, y % side + down * side)
        };
        (self.cells.iter().map(in_net).collect(), (4 * side, 3 * side))
    }
}
