//! Random cells.
//!
//! A seed's numbers fall on the cells in reading order, and a tree is built by quarters. So the
//! cells are first drawn into an array of bits, which takes the same room whatever the area's shape.

use super::{Cells, Forest, Id, LEAF_LEVEL, Leaf, Quad, Root, Symmetry, TreeMut, quarters};
use crate::geometry::{Point, Rect, Span};
use crate::job::{Boxed, Meter, finish};

/// The effort of drawing 32 cells, and of storing one square of the tree.
const SPAN_EFFORT: usize = 2;
const SQUARE_EFFORT: usize = 2;

/// The effort of matching 32 cells to their images.
const MIRRORING_EFFORT: usize = 6;

impl Cells {
    /// A soup: each cell of `area` is alive with a chance of `percent` in 100.
    ///
    /// The same seed gives the same soup. Time and memory grow with the area, and no limit applies.
    /// A square takes under a byte a cell, and a single row or column about four.
    // Inline, so that the page has one copy of the code for this and for its job.
    #[inline]
    pub fn soup(area: Rect, percent: u8, seed: u64) -> Self {
        finish(async |meter| Self::soup_in_slices(area, percent, seed, meter).await)
    }

    /// [`Cells::soup`] as the work of a [`Job`](crate::Job).
    #[cfg_attr(not(feature = "page-docs"), doc(hidden))]
    pub async fn soup_in_slices(area: Rect, percent: u8, seed: u64, meter: &Meter) -> Self {
        Self::symmetric_soup_in_slices(area, percent, seed, Symmetry::NONE, meter).await
    }

    /// A soup that looks the same when it is turned or mirrored. It fills the part of `area` that
    /// [`Symmetry::part_of`] gives.
    ///
    /// ```
    /// use life::{Cells, Point, Rect, Symmetry, Turn, seed_of};
    ///
    /// let (area, symmetry) = (Rect::at(Point::new(-8, -8), 16, 16), Symmetry::named("C4").unwrap());
    /// let soup = Cells::symmetric_soup(area, 50, seed_of("any text"), symmetry);
    /// assert_eq!(soup.turned(Turn::Clockwise)?, soup);
    /// # Ok::<(), life::Error>(())
    /// ```
    #[inline]
    pub fn symmetric_soup(area: Rect, percent: u8, seed: u64, symmetry: Symmetry) -> Self {
        finish(async |meter| {
            Self::symmetric_soup_in_slices(area, percent, seed, symmetry, meter).await
        })
    }

    /// [`Cells::symmetric_soup`] as the work of a [`Job`](crate::Job).
    #[cfg_attr(not(feature = "page-docs"), doc(hidden))]
    #[inline(never)]
    pub fn symmetric_soup_in_slices(
        area: Rect,
        percent: u8,
        seed: u64,
        symmetry: Symmetry,
        meter: &Meter,
    ) -> Boxed<'_, Self> {
        Box::pin(Self::make_soup(symmetry.part_of(area), percent, seed, symmetry, meter))
    }

    async fn make_soup(
        area: Rect,
        percent: u8,
        seed: u64,
        symmetry: Symmetry,
        meter: &Meter,
    ) -> Self {
        let Some(on_plane) = area.intersection(Rect::PLANE) else { return Self::default() };
        let mut soup = Soup::blank(on_plane);
        let spans = area.width().div_ceil(32).saturating_mul(area.height());
        let leaves = area.width().div_ceil(16).saturating_mul(area.height().div_ceil(16));
        meter.begin_stage(spans as f64 / (spans as f64 + 2.0 * leaves as f64));

        let mut random = fastrand::Rng::with_seed(seed);
        let mut drawn = 0;
        for y in area.top..area.bottom {
            for x in (area.left..area.right).step_by(32) {
                let mut span = Span { start: Point::new(x, y), bits: draw(&mut random, percent) };
                if !symmetry.is_none() {
                    span = soup.made_symmetric(span, symmetry);
                    meter.spend(MIRRORING_EFFORT).await;
                }
                if let Some(span) = span.within(on_plane) {
                    soup.add(span);
                }
                drawn += 1;
                meter.reach(drawn, spans);
                meter.spend(SPAN_EFFORT).await;
            }
        }

        let Some(bounds) = soup.bounds else { return Self::default() };
        let mut root = Root::EMPTY;
        while !root.area().encloses(bounds) {
            root.level += 1;
        }
        meter.begin_stage(1.0);
        let mut planting = Planting { soup: &soup, forest: Forest::default(), planted: 0, leaves };
        root.id = planting.node(root.area(), meter).await;
        planting.forest.into_canonical(root, soup.population.into(), bounds)
    }
}

/// The seed that a text stands for. It is the same on every machine.
pub fn seed_of(text: &str) -> u64 {
    // FNV-1a. The standard library's hash may change from one version to the next.
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The next 32 cells.
fn draw(random: &mut fastrand::Rng, percent: u8) -> u32 {
    (0..32).fold(0, |bits, _| bits << 1 | u32::from(random.u8(..100) < percent))
}

/// A bit for each cell of an area, in reading order and with no gap between rows.
struct Soup {
    area: Rect,
    words: Vec<u32>,
    population: u64,
    bounds: Option<Rect>,
}

impl Soup {
    fn blank(area: Rect) -> Self {
        Self { area, words: Vec::new(), population: 0, bounds: None }
    }

    /// The word that holds a cell of the area, and its bit there.
    fn place(&self, x: i64, y: i64) -> (usize, u64) {
        let index = y.abs_diff(self.area.top) * self.area.width() + x.abs_diff(self.area.left);
        ((index / 32) as usize, index % 32)
    }

    /// Adds live cells of the area, which must come in reading order.
    fn add(&mut self, span: Span) {
        let bounds = span.bounds();
        let (word, bit) = self.place(bounds.left, bounds.top);
        let bits = u64::from(span.bits >> span.bits.trailing_zeros()) << bit;
        self.words.resize(word + 2, 0);
        self.words[word] |= bits as u32;
        self.words[word + 1] |= (bits >> 32) as u32;
        self.population += u64::from(span.bits.count_ones());
        self.bounds = Some(self.bounds.map_or(bounds, |so_far| so_far.union(bounds)));
    }

    /// The next cells, each of them changed to match the first of its images in reading order.
    fn made_symmetric(&self, drawn: Span, symmetry: Symmetry) -> Span {
        let mut bits = 0;
        for index in 0..32 {
            let cell = drawn.start + Point::new(index, 0);
            if !self.area.contains(cell) {
                continue;
            }
            let first = symmetry.first_image(cell, self.area);
            let alive = if first.reading_order() >= drawn.start.reading_order() {
                drawn.bits >> (first.x - drawn.start.x)
            } else {
                let (word, bit) = self.place(first.x, first.y);
                self.words.get(word).map_or(0, |word| word >> bit)
            };
            bits |= (alive & 1) << index;
        }
        Span { bits, ..drawn }
    }

    /// The leaf at `corner`, of which the cells `inside` are in the area.
    fn leaf(&self, corner: Point, inside: Rect) -> Leaf {
        let word_at = |index: usize| u64::from(self.words.get(index).copied().unwrap_or(0));
        let mut leaf = Leaf::default();
        for y in inside.top..inside.bottom {
            let (word, bit) = self.place(inside.left, y);
            let row = (word_at(word + 1) << 32 | word_at(word)) >> bit;
            let row = row & ((1 << inside.width()) - 1);
            leaf[(y - corner.y) as usize] = (row << (inside.left - corner.x)) as u16;
        }
        leaf
    }
}

/// A soup on its way into a tree. Squares arrive in the canonical order, and so need no renumbering.
struct Planting<'a> {
    soup: &'a Soup,
    forest: Forest,
    /// The leaves made so far, and about how many there will be.
    planted: u64,
    leaves: u64,
}

impl Planting<'_> {
    async fn node(&mut self, square: Rect, meter: &Meter) -> Id {
        let mut quad = Quad::default();
        for (id, quarter) in quad.iter_mut().zip(quarters(square)) {
            let Some(inside) = quarter.intersection(self.soup.area) else { continue };
            if quarter.width() == 1 << LEAF_LEVEL {
                *id = self.forest.make_leaf(self.soup.leaf(quarter.corner(), inside));
                self.planted += 1;
            } else {
                *id = Box::pin(self.node(quarter, meter)).await;
            }
            meter.spend(SQUARE_EFFORT).await;
        }
        meter.reach(self.planted, self.leaves);
        self.forest.make_node(quad)
    }
}
