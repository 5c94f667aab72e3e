//! A pattern as a picture: black cells on white.

use std::fmt::Write;

use miniz_oxide::deflate::compress_to_vec_zlib;

use super::metadata::printable;
use crate::job::{JobContext, finish};
use crate::{Pattern, Point, Rect, Window};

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
        svg += &format!("<rect width=\"{columns}\" height=\"{rows}\" fill=\"#fff\"/>\n");
        // A path a row, since XML readers limit the length of an attribute.
        let mut add_row = |y: usize, row: &[bool]| {
            if !row.contains(&true) {
                return;
            }
            svg += "<path d=\"";
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0] {
                    write!(svg, "M{x} {y}h{}v1H{x}z", run.len()).expect("a string takes any text");
                }
                x += run.len();
            }
            svg += "\"/>\n";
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
        let mut add_row = |_, row: &[bool]| {
            // The first byte says that the line is not filtered.
            let mut line = vec![0u8; 1 + width.div_ceil(8)];
            for x in (0..width).filter(|x| !row[x / pixels]) {
                line[1 + x / 8] |= 0x80 >> (x % 8);
            }
            lines.extend(line.repeat(pixels));
        };
        self.draw(window, ctx, &mut add_row).await;
        let size = [width, height].map(|side| (side as u32).to_be_bytes());
        let one_bit_of_grey = [1, 0, 0, 0, 0];
        let header = [size.as_flattened(), &one_bit_of_grey].concat();
        let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
        for (kind, data) in
            [(b"IHDR", header), (b"IDAT", compress_to_vec_zlib(&lines, 6)), (b"IEND", Vec::new())]
        {
            let chunk = [&kind[..], &data].concat();
            png.extend((data.len() as u32).to_be_bytes());
            png.extend(&chunk);
            png.extend(crc32fast::hash(&chunk).to_be_bytes());
        }
        png
    }

    /// Hands `visit` each row of the window's dots, with its number.
    async fn draw(&self, window: Window, ctx: &JobContext, visit: &mut dyn FnMut(usize, &[bool])) {
        for top in (0..window.rows).step_by(STRIP) {
            let corner = window.corner + Point::new(0, top as i64);
            let rows = STRIP.min(window.rows - top);
            let strip = self.snapshot.cells.picture(Window { corner, rows, ..window });
            for (y, row) in (top..).zip(strip.rows()) {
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
