//! A pattern as a picture: black cells on white, or in the colours of a rule with more states.

use std::fmt::Write;

use super::metadata::printable;
use super::png;
use crate::job::{JobContext, finish};
use crate::{Pattern, Point, Rect, Rule, Window};

/// The most dots along a side. A larger pattern is scaled down by a power of two.
const DOTS: u64 = 2048;

/// A finite world is drawn whole if neither side is longer.
const SMALL_WORLD: u64 = 256;

/// The pixels along a dot's side, while the picture stays within [`DOTS`] pixels.
const PIXELS: usize = 16;

/// The rows of dots that are drawn between two chances to pause.
const STRIP: usize = 16;

/// The dots that are looked at for one unit of effort. A live dot takes one by itself.
const DOTS_PER_EFFORT: usize = 32;

impl Rule {
    /// The colour of each state in a picture.
    pub(crate) fn palette(&self) -> Vec<[u8; 3]> {
        match self.states() {
            2 => vec![[255; 3], [0; 3]],
            states => (0..states).map(|state| self.colour(state as u8)).collect(),
        }
    }
}

impl Pattern {
    /// A picture in SVG, titled with the pattern's name. A large pattern is scaled down.
    pub fn to_svg(&self) -> String {
        finish(async |ctx| self.to_svg_in_slices(ctx).await)
    }

    /// [`Pattern::to_svg`] as the work of a [`Job`](crate::Job).
    pub async fn to_svg_in_slices(&self, ctx: &JobContext) -> String {
        let (window, pixels) = self.frame();
        let Window { columns, rows, .. } = window;
        let (width, height) = (columns * pixels, rows * pixels);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {columns} {rows}\" shape-rendering=\"crispEdges\" role=\"img\">\n"
        );
        if !self.about.name.is_empty() {
            let name = String::from_iter(printable(&self.about.name));
            let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            svg += &format!("<title>{name}</title>\n");
        }
        let fills =
            Vec::from_iter(self.snapshot.rule.palette().iter().map(|colour| match colour {
                [0, 0, 0] => String::new(),
                [255, 255, 255] => " fill=\"#fff\"".into(),
                [red, green, blue] => format!(" fill=\"#{red:02x}{green:02x}{blue:02x}\""),
            }));
        svg += &format!("<rect width=\"{columns}\" height=\"{rows}\"{}/>\n", fills[0]);
        // A path for each state of each row, since XML readers limit the length of an attribute.
        let mut paths = vec![String::new(); fills.len()];
        let mut add_row = |y: usize, row: &[u8]| {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] != 0 {
                    let path = &mut paths[usize::from(run[0])];
                    write!(path, "M{x} {y}h{}v1H{x}z", run.len()).expect("a string takes any text");
                }
                x += run.len();
            }
            for (path, fill) in paths.iter_mut().zip(&fills).filter(|it| !it.0.is_empty()) {
                svg.extend(["<path", fill, " d=\"", path, "\"/>\n"]);
                path.clear();
            }
        };
        self.draw(window, ctx, &mut add_row).await;
        svg + "</svg>\n"
    }

    /// A picture in PNG, of at most 2,048 pixels a side.
    pub fn to_png(&self) -> Vec<u8> {
        finish(async |ctx| self.to_png_in_slices(ctx).await)
    }

    /// [`Pattern::to_png`] as the work of a [`Job`](crate::Job).
    pub async fn to_png_in_slices(&self, ctx: &JobContext) -> Vec<u8> {
        let (window, pixels) = self.frame();
        let Window { columns, rows, .. } = window;
        let (width, height) = (columns * pixels, rows * pixels);
        let mut lines = Vec::new();
        let palette = self.snapshot.rule.palette();
        let is_grey = palette.len() == 2;
        let mut add_row = |_, row: &[u8]| {
            // The first byte says that the line is not filtered.
            let mut line = vec![0u8];
            if is_grey {
                line.resize(1 + width.div_ceil(8), 0);
                for x in (0..width).filter(|x| row[x / pixels] == 0) {
                    line[1 + x / 8] |= 0x80 >> (x % 8);
                }
            } else {
                line.extend((0..width).map(|x| row[x / pixels]));
            }
            lines.extend(line.repeat(pixels));
        };
        self.draw(window, ctx, &mut add_row).await;
        let size = [width, height].map(|side| (side as u32).to_be_bytes());
        let (one_bit_of_grey, eight_bits_of_palette) = ([1, 0, 0, 0, 0], [8, 3, 0, 0, 0]);
        let kind = if is_grey { one_bit_of_grey } else { eight_bits_of_palette };
        let mut chunks = vec![[b"IHDR", size.as_flattened(), &kind].concat()];
        chunks.extend((!is_grey).then(|| [b"PLTE", palette.as_flattened()].concat()));
        png::write(chunks, &lines, self)
    }

    /// Hands `visit` each row of the window's states, with its number.
    async fn draw(&self, window: Window, ctx: &JobContext, visit: &mut dyn FnMut(usize, &[u8])) {
        for top in (0..window.rows).step_by(STRIP) {
            let corner = window.corner + Point::new(0, top as i64);
            let rows = STRIP.min(window.rows - top);
            let strip = self.snapshot.cells.picture(Window { corner, rows, ..window });
            let states = Vec::from_iter(strip.states());
            for (y, row) in (top..).zip(states.chunks(window.columns)) {
                visit(y, row);
            }
            let alive = strip.dots().iter().filter(|&&dot| dot).count();
            ctx.set_progress((top + rows) as u64, window.rows as u64);
            ctx.spend(strip.dots().len() / DOTS_PER_EFFORT + alive).await;
        }
    }

    /// The dots of the picture, and the pixels along each one's side.
    fn frame(&self) -> (Window, usize) {
        let (cells, world) = (&self.snapshot.cells, self.snapshot.world.area());
        let (area, margin) = if world.width().max(world.height()) <= SMALL_WORLD {
            (world, 0)
        } else {
            (cells.bounds().unwrap_or(Rect::at(Point::ORIGIN, 1, 1)), 1)
        };
        let window = Window::over(area, margin, DOTS);
        (window, PIXELS.min(DOTS as usize / window.columns.max(window.rows)))
    }
}
