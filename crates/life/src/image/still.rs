//! A pattern as a PNG or an SVG.

use std::fmt::Write as _;
use std::io::Write as _;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::options::{Crop, ImageOptions};
use super::painter::{GAP, OUTLINE, Painter, RADIUS, Shape, TICK, TICK_WIDTH};
use super::past::{DOTS_PER_EFFORT, Past};
use crate::format::{png, printable};
use crate::job::{Boxed, JobContext, finish};
use crate::{Pattern, Picture, Point, Rect, Window};

/// The most pixels along a side. A pattern with more cells is scaled down by a power of two.
const MAX_SIZE: u64 = 2048;

/// A finite world is drawn whole if neither side is longer.
const SMALL_WORLD: u64 = 256;

/// The pixels that are drawn and packed for one unit of effort.
const PIXELS_PER_EFFORT: usize = 8;

const IN_MEMORY: &str = "writing to memory cannot fail";

/// What is to be drawn.
struct Still {
    painter: Painter,
    picture: Picture,
    colours: Vec<u8>,
}

impl Pattern {
    /// A picture in SVG, black on white, titled with the pattern's name. A large pattern is scaled
    /// down.
    pub fn to_svg(&self) -> String {
        finish(async |ctx| self.to_svg_in_slices(&ImageOptions::default(), ctx).await)
    }

    /// [`Pattern::to_svg`] with options, as the work of a [`Job`](crate::Job).
    #[inline(never)]
    pub fn to_svg_in_slices<'a>(
        &'a self,
        options: &'a ImageOptions,
        ctx: &'a JobContext,
    ) -> Boxed<'a, String> {
        Box::pin(
            async move { Still::of(self, options, ctx).await.svg(&self.about.name, ctx).await },
        )
    }

    /// A picture in PNG, black on white, of at most 2,048 pixels a side. It carries the cells that
    /// it shows, with their rule, world, generation and name, for [`Pattern::parse`] to read back.
    pub fn to_png(&self) -> Vec<u8> {
        finish(async |ctx| self.to_png_in_slices(&ImageOptions::default(), ctx).await)
    }

    /// [`Pattern::to_png`] with options, as the work of a [`Job`](crate::Job).
    #[inline(never)]
    pub fn to_png_in_slices<'a>(
        &'a self,
        options: &'a ImageOptions,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Vec<u8>> {
        Box::pin(async move {
            let still = Still::of(self, options, ctx).await;
            let (Self { snapshot, about }, Painter { palette, .. }) = (self, &still.painter);
            let shown = match options.crop {
                Crop::To(area) => snapshot.cells.cropped_in_slices(area, ctx).await.ok(),
                _ => Some(snapshot.cells.clone()),
            };
            let shown = shown.map(|cells| snapshot.with_cells(cells));
            png::write(still.size(), palette, &still.packed_lines(ctx).await, shown, &about.name)
        })
    }
}

impl Still {
    async fn of(
        Pattern { snapshot, .. }: &Pattern,
        options: &ImageOptions,
        ctx: &JobContext,
    ) -> Self {
        let (past, world) = (Past::of(snapshot, options, ctx).await, snapshot.world.area());
        let (area, margin) = match options.crop {
            Crop::To(area) => (area, 0),
            _ if world.width().max(world.height()) <= SMALL_WORLD => (world, 0),
            _ => {
                // The trails lie between where the cells were and where they are.
                let earlier =
                    past.as_ref().filter(|_| options.trails).and_then(|past| past.life.bounds());
                let bounds = [snapshot.cells.bounds(), earlier].into_iter().flatten();
                (bounds.reduce(Rect::union).unwrap_or(Rect::at(Point::ORIGIN, 1, 1)), 1)
            }
        };
        let size = options.size_within(MAX_SIZE);
        let window = Window::over(area, margin, size);
        let painter = Painter::new(options, &snapshot.rule, window, size);
        let picture = snapshot.cells.picture(window);
        let ages =
            if painter.shows_shades { Some(Past::ages(past, &picture, ctx).await) } else { None };
        Self { colours: painter.colours(&picture, ages.as_ref()), painter, picture }
    }

    fn size(&self) -> [usize; 2] {
        let Window { columns, rows, .. } = self.picture.window();
        [columns, rows].map(|dots| dots * self.painter.pixels)
    }

    /// Each row's colours, and which of its dots are alive.
    fn rows(&self) -> impl Iterator<Item = (&[u8], &[bool])> {
        self.colours.chunks(self.picture.window().columns).zip(self.picture.rows())
    }

    async fn packed_lines(&self, ctx: &JobContext) -> Vec<u8> {
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(4));
        for (y, (colours, alive)) in (1..).zip(self.rows()) {
            let mut pixels = Vec::new();
            self.painter.paint_row(colours, alive, &mut pixels);
            for line in pixels.chunks(self.size()[0]) {
                // The first byte says that the line is not filtered.
                packer.write_all(&[&[0], line].concat()).expect(IN_MEMORY);
            }
            ctx.set_progress(y, self.picture.window().rows as u64);
            ctx.spend(pixels.len() / PIXELS_PER_EFFORT).await;
        }
        packer.finish().expect(IN_MEMORY)
    }

    /// Runs of dots are rectangles. The grid and the ticks are tiles that repeat over them.
    async fn svg(&self, name: &str, ctx: &JobContext) -> String {
        let (Window { columns, rows, .. }, [width, height]) = (self.picture.window(), self.size());
        let Painter { palette, line, shape, pixels, .. } = &self.painter;
        let rendering = if *shape == Shape::Boxes { "auto" } else { "crispEdges" };
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {columns} {rows}\" shape-rendering=\"{rendering}\" role=\"img\">\n"
        );
        if !name.is_empty() {
            let name = String::from_iter(printable(name));
            let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            svg += &format!("<title>{name}</title>\n");
        }
        let mut paints =
            Vec::from_iter(palette.iter().map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}")));
        let (paper, line) = (&paints[0], &paints[usize::from(*line)]);
        let cover = |paint: &str| {
            format!("<rect width=\"{columns}\" height=\"{rows}\" fill=\"{paint}\"/>\n")
        };
        let tiled = |id: &str, tile: &str| tile_of(id, tile) + &cover(&format!("url(#{id})"));
        let thin = thousandths(1.0 / *pixels as f32);
        let grid =
            tiled("grid", &format!("<path d=\"M0 0H1V{thin}H{thin}V1H0z\" fill=\"{line}\"/>"));
        let [under, over] = match shape {
            Shape::Squares => Default::default(),
            Shape::OverGrid => [grid, String::new()],
            Shape::InGrid => [String::new(), grid],
            Shape::Boxes => [
                tiled("box", &outline(GAP + OUTLINE / 2.0, OUTLINE, line))
                    + &tile_of("tick", &tick(paper)),
                tiled("gap", &outline(GAP - RADIUS, 2.0 * RADIUS, paper)),
            ],
        };
        svg += &(cover(paper) + &under);
        paints.push("url(#tick)".into());
        // A path for each colour of each row, since XML readers limit the length of an attribute.
        let mut paths = vec![String::new(); paints.len()];
        for (y, (colours, alive)) in self.rows().enumerate() {
            let (mut x, before) = (0, svg.len());
            for run in colours.chunk_by(|a, b| a == b) {
                let tick = (*shape == Shape::Boxes && alive[x]).then_some(paints.len() - 1);
                for paint in [usize::from(run[0])].into_iter().chain(tick).filter(|&it| it != 0) {
                    write!(paths[paint], "M{x} {y}h{}v1H{x}z", run.len()).expect(IN_MEMORY);
                }
                x += run.len();
            }
            for (path, paint) in paths.iter_mut().zip(&paints).filter(|it| !it.0.is_empty()) {
                let fill =
                    if paint == "#000000" { ["", "", ""] } else { [" fill=\"", paint, "\""] };
                svg.extend(["<path", &fill.concat(), " d=\"", path, "\"/>\n"]);
                path.clear();
            }
            ctx.set_progress(y as u64 + 1, rows as u64);
            ctx.spend(columns / DOTS_PER_EFFORT + (svg.len() - before) / PIXELS_PER_EFFORT).await;
        }
        svg + &over + "</svg>\n"
    }
}

fn tile_of(id: &str, content: &str) -> String {
    format!(
        "<pattern id=\"{id}\" width=\"1\" height=\"1\" patternUnits=\"userSpaceOnUse\">{content}</pattern>\n"
    )
}

/// A line that follows a checkbox's edge, with its middle `inset` from the tile's.
fn outline(inset: f32, width: f32, paint: &str) -> String {
    let [at, side, radius, width] =
        [inset, 1.0 - 2.0 * inset, RADIUS + GAP - inset, width].map(thousandths);
    format!(
        "<rect x=\"{at}\" y=\"{at}\" width=\"{side}\" height=\"{side}\" rx=\"{radius}\" \
         fill=\"none\" stroke=\"{paint}\" stroke-width=\"{width}\"/>"
    )
}

fn tick(paint: &str) -> String {
    let corners = TICK.map(|corner| corner.map(thousandths).join(" ")).join(" ");
    format!(
        "<path d=\"M{corners}\" fill=\"none\" stroke=\"{paint}\" stroke-width=\"{}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\"/>",
        thousandths(TICK_WIDTH)
    )
}

fn thousandths(number: f32) -> String {
    format!("{}e-3", (1000.0 * number).round() as i32)
}
