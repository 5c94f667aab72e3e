//! Random cells.

use super::{Bitmap, Cells, Symmetry};
use crate::geometry::{Point, Rect, Span};
use crate::job::{Boxed, JobContext, finish};

/// The effort of drawing 32 cells.
const SPAN_EFFORT: usize = 2;

/// The effort of matching 32 cells to their images.
const MIRRORING_EFFORT: usize = 6;

impl Cells {
    /// A soup: each cell of `area` is alive with a chance of `percent` in 100.
    ///
    /// The same seed gives the same soup in every version. Time and memory grow with the area, and
    /// no limit applies. A square takes under a byte a cell, and a single row or column about four.
    // Inline, so that the page has one copy of the code for this and for its job.
    #[inline]
    pub fn soup(area: Rect, percent: u8, seed: u64) -> Self {
        finish(async |ctx| Self::soup_in_slices(area, percent, seed, ctx).await)
    }

    /// [`Cells::soup`] as the work of a [`Job`](crate::Job).
    pub async fn soup_in_slices(area: Rect, percent: u8, seed: u64, ctx: &JobContext) -> Self {
        Self::symmetric_soup_in_slices(area, percent, seed, Symmetry::NONE, ctx).await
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
        finish(async |ctx| Self::symmetric_soup_in_slices(area, percent, seed, symmetry, ctx).await)
    }

    /// [`Cells::symmetric_soup`] as the work of a [`Job`](crate::Job).
    #[inline(never)]
    pub fn symmetric_soup_in_slices(
        area: Rect,
        percent: u8,
        seed: u64,
        symmetry: Symmetry,
        ctx: &JobContext,
    ) -> Boxed<'_, Self> {
        Box::pin(Self::make_soup(symmetry.part_of(area), percent, seed, symmetry, ctx))
    }

    async fn make_soup(
        area: Rect,
        percent: u8,
        seed: u64,
        symmetry: Symmetry,
        ctx: &JobContext,
    ) -> Self {
        let Some(on_plane) = area.intersection(Rect::PLANE) else { return Self::default() };
        let mut soup = Bitmap::blank(on_plane);
        let spans = area.width().div_ceil(32).saturating_mul(area.height());
        let leaves = Bitmap::leaves_in(area);
        ctx.begin_stage(spans as f64 / (spans as f64 + 2.0 * leaves as f64));

        let mut random = Random(seed);
        let mut drawn = 0;
        for y in area.top..area.bottom {
            for x in (area.left..area.right).step_by(32) {
                let mut span = Span { start: Point::new(x, y), bits: random.cells(percent) };
                if !symmetry.is_none() {
                    span = made_symmetric(&soup, span, symmetry);
                    ctx.spend(MIRRORING_EFFORT).await;
                }
                if let Some(span) = span.within(on_plane) {
                    soup.add(span);
                }
                drawn += 1;
                ctx.set_progress(drawn, spans);
                ctx.spend(SPAN_EFFORT).await;
            }
        }

        ctx.begin_stage(1.0);
        soup.to_cells(ctx).await
    }
}

/// The seed that a text stands for. It is the same on every machine.
pub fn seed_of(text: &str) -> u64 {
    // FNV-1a. The standard library's hash may change from one version to the next.
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The wyrand generator. A crate's numbers may change with its version, and a seed's soup must not.
struct Random(u64);

impl Random {
    /// A number below 100.
    fn percentile(&mut self) -> u8 {
        loop {
            self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
            let mixed = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
            let scaled = 100 * u64::from((mixed ^ mixed >> 64) as u32);
            // 2^32 leaves 96 when divided by 100, so that many draws would favour some numbers.
            if scaled as u32 >= 96 {
                return (scaled >> 32) as u8;
            }
        }
    }

    /// The next 32 cells.
    fn cells(&mut self, percent: u8) -> u32 {
        (0..32).fold(0, |bits, _| bits << 1 | u32::from(self.percentile() < percent))
    }
}

/// The next cells, each of them changed to match the first of its images in reading order.
fn made_symmetric(soup: &Bitmap, drawn: Span, symmetry: Symmetry) -> Span {
    let mut bits = 0;
    for index in 0..32 {
        let cell = drawn.start + Point::new(index, 0);
        if !soup.area.contains(cell) {
            continue;
        }
        let first = symmetry.first_image(cell, soup.area);
        let alive = if first.reading_order() >= drawn.start.reading_order() {
            drawn.bits >> (first.x - drawn.start.x)
        } else {
            soup.is_alive(first).into()
        };
        bits |= (alive & 1) << index;
    }
    Span { bits, ..drawn }
}
