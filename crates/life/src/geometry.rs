//! Places on the plane. `x` grows to the right and `y` downward.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A cell's place, or the step from one place to another.
///
/// `x` grows to the right and `y` downward.
///
/// ```
/// use life::Point;
///
/// let (cell, step) = (Point::new(3, 4), Point::new(1, -1));
/// assert_eq!(cell + step, Point::new(4, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

impl Point {
    /// Column 0 of row 0.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The steps to the eight neighbours, in reading order.
    pub const AROUND: [Self; 8] = [
        Self::new(-1, -1),
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(-1, 0),
        Self::new(1, 0),
        Self::new(-1, 1),
        Self::new(0, 1),
        Self::new(1, 1),
    ];

    /// Column `x` of row `y`.
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// A key that sorts cells row by row, and each row from the left.
    pub const fn reading_order(&self) -> (i64, i64) {
        (self.y, self.x)
    }
}

/// Saturates. The ends of `i64` lie far outside [`Rect::PLANE`], so an overflow is just one more
/// place that is in no world.
impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.x.saturating_add(step.x), self.y.saturating_add(step.y))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

/// The cells with `left <= x < right` and `top <= y < bottom`.
///
/// ```
/// use life::{Point, Rect};
///
/// let area = Rect::at(Point::new(10, 20), 3, 2);
/// assert_eq!((area.right, area.bottom, area.area()), (13, 22, 6));
/// assert!(area.contains(Point::new(12, 21)));
/// assert!(!area.contains(Point::new(13, 21)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The first column.
    pub left: i64,
    /// The first row.
    pub top: i64,
    /// One past the last column.
    pub right: i64,
    /// One past the last row.
    pub bottom: i64,
}

impl Rect {
    /// Every place a cell can be. The step between any two of them fits an `i64`, and their number
    /// fits a `u128`.
    pub const PLANE: Self = Self { left: -1 << 62, top: -1 << 62, right: 1 << 62, bottom: 1 << 62 };

    /// The rectangle of this size whose top-left cell is `corner`.
    pub fn at(corner: Point, width: u64, height: u64) -> Self {
        let right = corner.x.saturating_add_unsigned(width);
        let bottom = corner.y.saturating_add_unsigned(height);
        Self { left: corner.x, top: corner.y, right, bottom }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::at(a, 1, 1).union(Self::at(b, 1, 1))
    }

    /// The top-left cell.
    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The middle cell; of two, the later.
    pub fn centre(self) -> Point {
        self.corner() + Point::new((self.width() / 2) as i64, (self.height() / 2) as i64)
    }

    /// The number of columns.
    pub fn width(self) -> u64 {
        self.right.abs_diff(self.left)
    }

    /// The number of rows.
    pub fn height(self) -> u64 {
        self.bottom.abs_diff(self.top)
    }

    /// The number of cells.
    pub fn area(self) -> u128 {
        u128::from(self.width()) * u128::from(self.height())
    }

    /// Whether `cell` is inside.
    pub fn contains(self, cell: Point) -> bool {
        (self.left..self.right).contains(&cell.x) && (self.top..self.bottom).contains(&cell.y)
    }

    /// Whether all of `other` is inside.
    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The cell inside that is closest to `cell`.
    pub fn nearest(self, cell: Point) -> Point {
        Point::new(
            cell.x.min(self.right - 1).max(self.left),
            cell.y.min(self.bottom - 1).max(self.top),
        )
    }

    /// The cells in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The same rectangle, a step away.
    #[must_use]
    pub fn moved(self, step: Point) -> Self {
        Self::at(self.corner() + step, self.width(), self.height())
    }

    /// The rectangle with `margin` more cells on every side.
    #[must_use]
    pub fn grown(self, margin: u32) -> Self {
        let corner = self.corner() - Point::new(margin.into(), margin.into());
        let both_sides = 2 * u64::from(margin);
        Self::at(corner, self.width() + both_sides, self.height() + both_sides)
    }

    /// Every cell, in reading order.
    ///
    /// The iterator allocates nothing, but it is as long as the [area](Rect::area).
    pub fn cells(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }

    /// The top row, the bottom row, and the first and last column.
    pub fn sides(self) -> [Self; 4] {
        [
            Self { bottom: self.top + 1, ..self },
            Self { top: self.bottom - 1, ..self },
            Self { right: self.left + 1, ..self },
            Self { left: self.right - 1, ..self },
        ]
    }
}

/// Up to 32 cells of one row: bit `i` is the cell `i` places right of `start`. Engines, trees and
/// pictures all trade cells in this form.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: Point,
    pub bits: u32,
}

impl Span {
    /// The part inside `area`, if any of it is alive.
    pub fn within(self, area: Rect) -> Option<Self> {
        let before = |x: i64| ((1u64 << x.saturating_sub(self.start.x).clamp(0, 32)) - 1) as u32;
        let bits = self.bits & before(area.right) & !before(area.left);
        (bits != 0 && (area.top..area.bottom).contains(&self.start.y))
            .then_some(Self { bits, ..self })
    }

    /// The live cells, left to right.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        set_bits(self.bits).map(move |bit| Point::new(self.start.x + bit as i64, self.start.y))
    }

    /// The first live cell under each dot of `2^scale` cells a side, and how many there are.
    #[inline]
    pub fn by_dot(mut self, scale: u32) -> impl Iterator<Item = (Point, u32)> {
        let within_dot = (1 << scale.min(62)) - 1;
        std::iter::from_fn(move || {
            let cell = self.cells().next()?;
            let passed = (cell.x | within_dot) - self.start.x + 1;
            let before = self.bits;
            self.bits &= (u64::MAX << passed.min(32)) as u32;
            Some((cell, (before ^ self.bits).count_ones()))
        })
    }

    /// The box around the live cells, of which there must be one.
    pub fn bounds(self) -> Rect {
        let left = self.start.x + i64::from(self.bits.trailing_zeros());
        let right = self.start.x + 32 - i64::from(self.bits.leading_zeros());
        Rect { left, right, top: self.start.y, bottom: self.start.y + 1 }
    }
}

/// The positions of the ones in a word, lowest first.
pub(crate) fn set_bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
