//! Our puzzles' answers, and playing them as a pupil does.

use super::*;
use std::collections::BTreeSet;

use life::Point;

use super::Tab;

pub type Cell = (i64, i64);

/// Each puzzle's key, and the cells to click.
pub const ANSWERS: [(&str, &[Cell]); 20] = [
    ("row", &[(2, 1), (2, 2), (2, 3)]),
    ("corner", &[(2, 2), (3, 2), (2, 3), (3, 3)]),
    ("snuff", &[(3, 2)]),
    ("hive", &[(5, 3)]),
    ("crowd", &[(2, 2), (3, 2), (4, 2), (2, 3), (4, 3), (2, 4), (3, 4), (4, 4)]),
    ("stray", &[(3, 3)]),
    ("toad", &[(3, 4)]),
    ("boat", &[(4, 3)]),
    ("step", &[(2, 3), (4, 3), (3, 4), (4, 4), (3, 5)]),
    ("beacon", &[(4, 4), (5, 4)]),
    ("pulsar", &[(8, 4), (3, 8)]),
    ("launch", &[(2, 3)]),
    ("crash", &[(6, 6), (7, 6), (6, 7), (7, 7)]),
    ("block", &[(3, 4)]),
    ("aim", &[(1, 7), (2, 7), (3, 7), (3, 8), (2, 9)]),
    ("four", &[(1, 1), (2, 1), (3, 1), (2, 2)]),
    ("eater", &[(7, 6), (8, 7)]),
    ("pond", &[(7, 1), (9, 1), (7, 2), (8, 2), (8, 3)]),
    ("spark", &[(8, 1), (8, 2), (10, 2), (8, 3), (9, 3)]),
    ("five", &[(3, 2), (4, 2), (2, 3), (3, 3), (3, 4)]),
];

pub fn answer_to(key: &str) -> &'static [Cell] {
    ANSWERS.iter().find(|entry| entry.0 == key).unwrap().1
}

impl Tab {
    pub fn at_puzzle(key: &str) -> Self {
        let mut tab = Self::new();
        tab.visit(&format!("#puzzle={key}"));
        tab
    }

    /// Follows a link, or its fragment alone.
    pub fn visit(&mut self, link: &str) {
        self.send(Host::Navigate(link[link.find('#').unwrap()..].into()));
    }

    pub fn card(&self) -> &Card {
        self.frame.puzzle.as_ref().unwrap_or_else(|| panic!("no puzzle: {}", self.frame.problem))
    }

    /// Clicks these cells of the world.
    pub fn flip(&mut self, cells: &[Cell]) {
        for &(x, y) in cells {
            let (cell, window) = (Point::new(x, y), self.window());
            assert!(window.area().contains(cell), "{cell:?} is out of view");
            let alive = !self.app.life().is_alive(cell);
            self.send(Edit::Set { dot: window.dot_over(cell), alive });
        }
    }

    /// Starts again, clicks the cells and presses Check.
    pub fn answer(&mut self, cells: &[Cell]) -> &Card {
        self.send(Puzzle::TryAgain);
        self.flip(cells);
        self.send(Puzzle::Check);
        self.card()
    }

    /// The cells whose boxes have a role.
    pub fn marked(&self, has: fn(&app::Role) -> bool) -> BTreeSet<Cell> {
        let roles = self.window().area().cells().zip(&self.frame.board.roles);
        roles.filter(|(_, role)| has(role)).map(|(cell, _)| (cell.x, cell.y)).collect()
    }
}
