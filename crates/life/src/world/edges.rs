//! A flat world's edges, as the engines of the plane need to know them.

use super::{Shape, World};
use crate::geometry::{Point, Rect};

/// A straight line of ghosts that stands for a straight line of cells.
#[derive(Clone, Copy)]
pub(crate) struct Join {
    pub ghosts: Rect,
    /// The cell that the first ghost stands for, and the way from it to the next one's.
    first: Point,
    step: Point,
}

impl Join {
    /// The cell that one of the ghosts stands for.
    pub fn cell(self, ghost: Point) -> Point {
        let Point { x, y } = ghost - self.ghosts.corner();
        self.first + Point::new(self.step.x * (x + y), self.step.y * (x + y))
    }
}

impl World {
    /// Every ghost of a flat world, in a few straight lines.
    pub(crate) fn joins(self) -> Vec<Join> {
        let (area, mut joins) = (self.area(), Vec::new());
        let outwards = [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(x, y)| Point::new(x, y));
        for (side, out) in area.sides().into_iter().zip(outwards) {
            let is_row = out.x == 0;
            let is_twisted = self.shape == Shape::Cross
                || self.shape == Shape::Klein && self.seam.along_width == is_row;
            let sign = if is_twisted { -1 } else { 1 };
            let step = match is_row == (self.shape == Shape::Sphere) {
                true => Point::new(0, sign),
                false => Point::new(sign, 0),
            };
            // A shifted line of cells wraps round once, and is then two lines.
            let mut rest = side.moved(out);
            while rest.area() > 0
                && let Some(first) = self.cell_at(rest.corner())
            {
                let length = match step {
                    Point { x: 1, .. } => area.right.abs_diff(first.x),
                    Point { y: 1, .. } => area.bottom.abs_diff(first.y),
                    Point { x: -1, .. } => first.x as u64 + 1,
                    _ => first.y as u64 + 1,
                };
                let mut ghosts = rest;
                if is_row {
                    rest.left = rest.left.saturating_add_unsigned(length).min(rest.right);
                    ghosts.right = rest.left;
                } else {
                    rest.top = rest.top.saturating_add_unsigned(length).min(rest.bottom);
                    ghosts.bottom = rest.top;
                }
                joins.push(Join { ghosts, first, step });
            }
        }
        for (ghost, first) in self.corner_ghosts() {
            joins.push(Join { ghosts: Rect::at(ghost, 1, 1), first, step: Point::ORIGIN });
        }
        joins
    }

    /// The rows and columns along which the world ends.
    pub(crate) fn edges(self) -> impl Iterator<Item = Rect> {
        let [width, height] = self.size;
        self.area()
            .sides()
            .into_iter()
            .zip([height, height, width, width])
            .filter(|edge| edge.1 > 0)
            .map(|edge| edge.0)
    }

    /// The cells between `area` and the nearest edge: none if it reaches one, and `u64::MAX` if
    /// there is no edge.
    pub(crate) fn clearance(self, area: Rect) -> u64 {
        let [width, height] = self.size.map(|side| side as i64);
        let mut least = u64::MAX;
        for (first, end, side) in [(area.left, area.right, width), (area.top, area.bottom, height)]
        {
            if side > 0 {
                least = least.min(first.min(side - end).max(0) as u64);
            }
        }
        least
    }

    /// The cell of a torus that a place stands for, however many laps away it is. An endless
    /// direction has none past the edge of the coordinates.
    pub(crate) fn wrapped(self, mut x: i128, mut y: i128) -> Option<Point> {
        let ([width, height], shift) = (self.size.map(i128::from), i128::from(self.seam.shift));
        if shift != 0 && self.seam.along_width {
            x += y.div_euclid(height) * shift;
        } else if shift != 0 {
            y += x.div_euclid(width) * shift;
        }
        let wrap = |at: i128, side| i64::try_from(at.checked_rem_euclid(side).unwrap_or(at)).ok();
        Some(Point::new(wrap(x, width)?, wrap(y, height)?))
            .filter(|&cell| self.area().contains(cell))
    }

    /// Visits a cell's ghosts: the places just outside that stand for it. This is
    /// [`World::cell_at`] backwards.
    pub(crate) fn ghosts_of(self, cell: Point, mut visit: impl FnMut(Point)) {
        let area = self.area();
        // If a step out from this cell leads to `facing`, then a step out from `facing` leads back
        // to this cell, and the place that it steps on is the ghost.
        for out in [Point::new(0, -1), Point::new(0, 1), Point::new(-1, 0), Point::new(1, 0)] {
            if !area.contains(cell + out)
                && let Some(facing) = self.cell_at(cell + out)
                && self.size[usize::from(out.x == 0)] > 0
            {
                let is_sphere = self.shape == Shape::Sphere;
                visit(if is_sphere { facing + Point::new(out.y, out.x) } else { facing - out });
            }
        }
    }

    /// The places diagonally past the corners, each with the cell that it stands for.
    /// [`World::ghosts_of`] leaves these out, since no step across one edge leads to them.
    pub(crate) fn corner_ghosts(self) -> impl Iterator<Item = (Point, Point)> {
        let Rect { right, bottom, .. } = self.area();
        let corners = [(-1, -1), (right, -1), (-1, bottom), (right, bottom)];
        corners.into_iter().filter(move |_| self.is_finite()).filter_map(move |(x, y)| {
            let ghost = Point::new(x, y);
            Some((ghost, self.cell_at(ghost)?))
        })
    }
}
