//! Short cuts for an oscillator or a spaceship in an empty box, with empty space all around.

use std::ops::RangeInclusive;

use super::formula::Formula;
use super::layer::{Layer, sweep_order};
use super::request::Search;
use crate::{Cells, Point, Rect, Symmetry};

/// What easier searches try, and the fewest cells that are worth deciding.
const SYMMETRIES: [&str; 4] = ["D8", "D4", "D2", "C1"];
const SIDES: RangeInclusive<u64> = 4..=16;
const LEAST_CELLS: u64 = 12;

/// The effort of an easier search, times the square of the cells that it has to decide.
const EASIER_EFFORT: u64 = 1500;

#[derive(Clone, Copy)]
pub struct EmptyBox {
    pub area: Rect,
    pub symmetry: Symmetry,
    pub shift: Point,
}

impl EmptyBox {
    /// The cells that decide the others, in the order of the sweep: across the short side of their
    /// box, and from the end that a spaceship heads for. Also whether that is row by row.
    fn order(self) -> (Vec<Point>, bool) {
        let decides = |&cell: &Point| self.symmetry.first_image(cell, self.area) == cell;
        let bounds =
            Cells::from_iter(self.area.cells().filter(decides)).bounds().unwrap_or_default();
        let by_rows = bounds.width() <= bounds.height();
        let cells = sweep_order(bounds, by_rows, [self.shift.x > 0, self.shift.y > 0]);
        (cells.filter(decides).collect(), by_rows)
    }

    pub fn guides(self, period: u32) -> usize {
        self.order().0.len() * period as usize
    }

    /// Has the solver go through the box line by line, and spares it from refuting each candidate
    /// again at every place, in every phase and in a mirror.
    pub fn sweep(self, formula: &mut Formula, phases: &[Layer], search: &Search) {
        let (Self { area, symmetry, shift }, rule) = (self, &search.board.rule);
        let (order, by_rows) = self.order();
        for cell in order {
            for phase in phases {
                formula.guess_next(phase.get(formula, cell));
            }
        }

        // Any answer can slide until some phase touches the first line.
        let [top, bottom, left, right] = area.sides();
        let row = (if shift.y > 0 { bottom } else { top }, Point::new(0, 1));
        let column = (if shift.x > 0 { right } else { left }, Point::new(1, 0));
        let sides = if by_rows { [row, column] } else { [column, row] };
        let side = sides.into_iter().find(|side| symmetry.can_move(side.1));
        let mut demand = |phases: &[Layer], counts: &dyn Fn(Point) -> bool| {
            let lits = phases.iter().flat_map(|it| &it.lits).filter(|it| counts(it.0));
            formula.add(&Vec::from_iter(lits.map(|it| it.1)));
        };
        if let Some((line, _)) = side {
            demand(phases, &|cell| line.contains(cell));
        }
        let is_isotropic = rule.binary().is_some_and(|it| it.is_isotropic());
        let are_phases_alike = !rule.alternates() && (is_isotropic || symmetry.is_none());
        if !are_phases_alike || search.most_cells.is_some() {
            return;
        }

        // An oscillator can start at that phase, and a spaceship at the first that would leave the
        // box if it were a period later. A mirror can then put such a cell in the line's first half.
        let is_front = |cell| match side {
            _ if shift != Point::ORIGIN => !area.contains(cell + shift),
            Some((line, _)) => line.contains(cell),
            None => true,
        };
        let may_mirror = is_isotropic && symmetry.is_none() && search.other_than.is_empty();
        let middle = area.centre();
        let is_in_half = |cell: Point| match by_rows {
            true => shift.x != 0 || cell.x <= middle.x,
            false => shift.y != 0 || cell.y <= middle.y,
        };
        demand(&phases[..1], &|cell| is_front(cell) && (!may_mirror || is_in_half(cell)));
    }

    /// Smaller boxes and stronger symmetries whose answers are answers here too, with the effort
    /// that each deserves. They come in the order of the cells that they leave to decide.
    pub fn easier(self) -> Vec<(Rect, Symmetry, u64)> {
        let Self { area, shift, .. } = self;
        // One that is nearly as hard as the whole would only hold that up.
        let most_cells = area.area() as u64 / self.symmetry.order() * 3 / 5;
        let mut easier: Vec<(Rect, Symmetry, u64)> = Vec::new();
        for symmetry in SYMMETRIES.iter().filter_map(|name| Symmetry::named(name)?.along(shift)) {
            for side in SIDES {
                let square =
                    Rect::at(Point::ORIGIN, side.min(area.width()), side.min(area.height()));
                let size = symmetry.part_of(square);
                let [x, y] = [area.width() - size.width(), area.height() - size.height()]
                    .map(|it| it as i64);
                let part =
                    Rect::at(area.corner() + Point::new(x / 2, y / 2), size.width(), size.height());
                let off_centre = Point::new(x % 2, y % 2);
                let cells = part.area() as u64 / symmetry.order();
                let search = (part, symmetry, cells * cells * EASIER_EFFORT);
                if symmetry.implies(self.symmetry)
                    && self.symmetry.can_move(off_centre)
                    && (LEAST_CELLS..most_cells).contains(&cells)
                    && !easier.contains(&search)
                {
                    easier.insert(easier.partition_point(|it| it.2 <= search.2), search);
                }
            }
        }
        easier
    }
}
