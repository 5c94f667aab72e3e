//! A read of one rectangle of the world.

use crate::geometry::{Point, Rect, Span};

/// A grid of dots laid over the world. Each dot covers `2^scale` by `2^scale` cells.
///
/// ```
/// use life::{Cells, Point, Window};
///
/// let cells = Cells::from_iter([Point::new(0, 0), Point::new(9, 3)]);
/// let zoomed_out = Window { corner: Point::ORIGIN, columns: 3, rows: 1, scale: 2 };
/// assert_eq!(cells.picture(zoomed_out).dots(), [true, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    /// The top-left dot, counted in dots from the origin.
    pub corner: Point,
    /// Dots in a row.
    pub columns: usize,
    /// Dots in a column.
    pub rows: usize,
    /// 0 for one cell a dot; at most 62.
    pub scale: u32,
}

impl Window {
    /// One dot for each cell of `area`.
    pub fn of(area: Rect) -> Self {
        let (columns, rows) = (area.width() as usize, area.height() as usize);
        Self { corner: area.corner(), columns, rows, scale: 0 }
    }

    /// The closest view of `area` and `margin` dots around it that has at most `most` dots a side.
    pub(crate) fn over(area: Rect, margin: u32, most: u64) -> Self {
        let dots_at = |scale: u32| {
            let dot = |x: i64, y: i64| Point::new(x >> scale, y >> scale);
            Rect::spanning(dot(area.left, area.top), dot(area.right - 1, area.bottom - 1))
                .grown(margin)
        };
        let side = |dots: Rect| dots.width().max(dots.height());
        let scale = (0..62).find(|&scale| side(dots_at(scale)) <= most).unwrap_or(62);
        Self { scale, ..Self::of(dots_at(scale)) }
    }

    /// The number of dots, which may be more than a `usize` holds.
    pub(crate) fn dot_count(self) -> u128 {
        self.columns as u128 * self.rows as u128
    }

    /// The cells under the dots.
    pub fn area(self) -> Rect {
        let cells = |dot: i64, further: usize| {
            let cell = (i128::from(dot) + further as i128) << self.scale;
            cell.clamp(Rect::PLANE.left.into(), Rect::PLANE.right.into()) as i64
        };
        Rect {
            left: cells(self.corner.x, 0),
            top: cells(self.corner.y, 0),
            right: cells(self.corner.x, self.columns),
            bottom: cells(self.corner.y, self.rows),
        }
    }

    /// The column and row of the dot over `cell`, which may lie outside the window.
    pub fn dot_over(self, cell: Point) -> Point {
        Point::new(cell.x >> self.scale, cell.y >> self.scale) - self.corner
    }

    /// The place in reading order of the dot over `cell`.
    pub fn index_of(self, cell: Point) -> Option<usize> {
        let Point { x, y } = self.dot_over(cell);
        ((0..self.columns as i64).contains(&x) && (0..self.rows as i64).contains(&y))
            .then(|| y as usize * self.columns + x as usize)
    }

    /// The middle cell under the dot at this column and row.
    pub fn cell_under(self, dot: Point) -> Point {
        let (dot, side) = (self.corner + dot, 1i64 << self.scale);
        Point::new(dot.x.saturating_mul(side), dot.y.saturating_mul(side))
            + Point::new(side / 2, side / 2)
    }
}

/// What a [`Window`] shows. A dot is set when any cell under it has a state other than 0, so a lone
/// cell stays visible at every scale.
///
/// ```
/// use life::{Life, Point, Rect, Window};
///
/// let life = Life::from_seed(&[[1, 1, 0], [0, 1, 0]])?;
/// let picture = life.picture(Window::of(Rect::at(Point::ORIGIN, 2, 2)));
/// assert!(picture.rows().eq([[true, true], [false, true]]));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Picture {
    window: Window,
    dots: Vec<bool>,
    /// One for each dot, or none if the dots say it all.
    states: Vec<u8>,
    /// The live cells under each dot, or none if a dot is one cell.
    counts: Vec<f32>,
}

impl Picture {
    pub(crate) fn blank(window: Window) -> Self {
        let dots = vec![false; window.columns * window.rows];
        let counts = vec![0.0; if window.scale > 0 { dots.len() } else { 0 }];
        Self { window, dots, states: Vec::new(), counts }
    }

    /// Where the picture was taken.
    pub fn window(&self) -> Window {
        self.window
    }

    /// Every dot, in reading order.
    pub fn dots(&self) -> &[bool] {
        &self.dots
    }

    /// The state of the dot at this place in reading order.
    ///
    /// # Panics
    ///
    /// Panics if there is no such dot.
    pub fn state(&self, index: usize) -> u8 {
        self.states.get(index).copied().unwrap_or_else(|| self.dots[index].into())
    }

    /// The state of every dot, in reading order.
    pub fn states(&self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.dots.len()).map(|index| self.state(index))
    }

    /// The dots, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[bool]> {
        self.dots.chunks(self.window.columns.max(1))
    }

    /// For each dot over several cells with some alive, its place and the share that are. Cells that
    /// were painted with a state are not counted.
    pub(crate) fn fullness(&self) -> impl Iterator<Item = (usize, f32)> {
        let side = (1u64 << self.window.scale) as f32;
        let counted = self.counts.iter().enumerate().filter(|dot| *dot.1 > 0.0);
        counted.map(move |(index, count)| (index, count / (side * side)))
    }

    /// Adds so many live cells to the dot over `cell`.
    pub(crate) fn mark(&mut self, cell: Point, count: f32) {
        let Some(index) = self.window.index_of(cell) else { return };
        self.dots[index] = true;
        if let Some(total) = self.counts.get_mut(index) {
            *total += count;
        }
    }

    pub(crate) fn mark_span(&mut self, span: Span) {
        for (cell, count) in span.by_dot(self.window.scale) {
            self.mark(cell, count as f32);
        }
    }

    /// Gives the dot over `cell` a state other than 0, unless that is even and it has an odd one.
    #[inline]
    pub(crate) fn paint(&mut self, cell: Point, state: u8) {
        let Some(index) = self.window.index_of(cell) else { return };
        if self.states.is_empty() {
            self.states.extend(self.dots.iter().copied().map(u8::from));
        }
        if state & 1 >= self.states[index] & 1 {
            (self.dots[index], self.states[index]) = (true, state);
        }
    }

    /// The same with a dot set only if its state has one of these bits.
    pub(crate) fn masked(mut self, bits: u8) -> Self {
        self.dots.iter_mut().zip(&self.states).for_each(|(dot, state)| *dot = state & bits != 0);
        self
    }
}

impl Eq for Picture {}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let is_plain = self.states.is_empty() && other.states.is_empty();
        self.window == other.window
            && self.dots == other.dots
            && (is_plain || self.states().eq(other.states()))
    }
}
