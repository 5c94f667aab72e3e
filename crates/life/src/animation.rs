//! A run as an animated GIF: the colours of a still picture, over a faint grid.
//!
//! The run is made twice, once to find the area that it covers and once to draw it. The view of a
//! spaceship moves on a little with every frame, and by exactly the ship's step in a period, so the
//! frame after the last would be the first again.

use std::borrow::Cow;

use gif::{Encoder, Frame, Repeat};

use crate::analysis::Cycle;
use crate::job::{Boxed, JobContext, finish};
use crate::limits::{GIF_CELLS, GIF_FRAMES};
use crate::{Error, Life, Picture, Point, Rect, Snapshot, Window};

/// The frames of a pattern that does not come back, unless the caller names a number.
const USUAL_FRAMES: u64 = 100;

/// The most dots along a side. A larger pattern is scaled down by a power of two.
const MAX_DOTS: u64 = 1024;

/// The pixels along a dot's side, while the picture stays within [`POST_PIXELS`].
const MAX_PIXELS: u64 = 16;
const POST_PIXELS: u64 = 640;

/// Smaller dots than this have no grid between them.
const MIN_GRID_PIXELS: usize = 5;

/// The grid between black and white cells.
const GRID: [u8; 3] = [221, 225, 220];

/// The pixels that are drawn and packed for one unit of effort.
const PIXELS_PER_EFFORT: usize = 12;

/// The share of the time that goes into finding the area.
const MEASURING_SHARE: f64 = 0.2;

/// The run to animate.
struct Run {
    start: Snapshot,
    frames: u64,
    /// The view moves by `step` cells in `period` frames.
    step: Point,
    period: u64,
}

impl Snapshot {
    /// An animated GIF that plays for ever, one generation to a frame, of at most 1,024 pixels a
    /// side. The view holds the whole run, or follows a spaceship.
    ///
    /// Without a number of `frames`, what comes back gets one period and anything else gets 100.
    ///
    /// ```
    /// use life::Pattern;
    ///
    /// let gif = Pattern::parse(b"bo$2bo$3o!")?.snapshot.to_gif(None)?;
    /// assert!(gif.starts_with(b"GIF89a"));
    /// # Ok::<(), life::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - Before any work is done: [`Error::GifFrames`] past [`GIF_FRAMES`], and
    ///   [`Error::TooLargeForGif`] or [`Error::FarTooLargeForGif`] past [`GIF_CELLS`].
    /// - Those of [`Life::new`] and [`Life::advance`].
    pub fn to_gif(&self, frames: Option<u64>) -> Result<Vec<u8>, Error> {
        finish(async |ctx| self.to_gif_in_slices(frames, ctx).await)
    }

    /// [`Snapshot::to_gif`] as the work of a [`Job`](crate::Job).
    ///
    /// # Errors
    ///
    /// Those of [`Snapshot::to_gif`].
    #[inline(never)]
    pub fn to_gif_in_slices<'a>(
        &'a self,
        frames: Option<u64>,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Vec<u8>, Error>> {
        Box::pin(async move {
            let run = Run::plan(self, frames, ctx).await?;
            ctx.begin_stage(MEASURING_SHARE);
            let area = run.area(ctx).await?;
            ctx.begin_stage(1.0);
            run.film(area, ctx).await
        })
    }
}

impl Run {
    async fn plan(start: &Snapshot, frames: Option<u64>, ctx: &JobContext) -> Result<Self, Error> {
        // A pattern with a known period is too small to reach this limit.
        check_size(start.cells.population(), frames.unwrap_or(USUAL_FRAMES))?;
        let cycle = Cycle::find_in_slices(start, usize::MAX, ctx).await;
        // More frames than a period must show what the edges of its own world do to a ship.
        // A ship that leaves a trail of marks never comes back.
        let suits = |cycle: &Cycle| {
            (cycle.start.world == start.world || frames.is_none_or(|it| it <= cycle.period))
                && (cycle.step == Point::ORIGIN || start.rule.marks().is_none())
        };
        if let Some(Cycle { start, period, step, .. }) = cycle.filter(suits) {
            return Ok(Self { start, frames: frames.unwrap_or(period), step, period });
        }
        let frames = frames.unwrap_or(if start.cells.is_empty() { 1 } else { USUAL_FRAMES });
        Ok(Self { start: start.clone(), frames, step: Point::ORIGIN, period: 1 })
    }

    /// How far the view has moved by a frame, in parts of a cell: whole cells, and what is left.
    fn shift(&self, frame: u64, parts: i64) -> (Point, Point) {
        let [x, y] = [self.step.x, self.step.y]
            .map(|step| (step * parts * frame as i64).div_euclid(self.period as i64));
        let cells = Point::new(x.div_euclid(parts), y.div_euclid(parts));
        (cells, Point::new(x.rem_euclid(parts), y.rem_euclid(parts)))
    }

    /// The box around every frame's cells, as the moving view sees them.
    async fn area(&self, ctx: &JobContext) -> Result<Rect, Error> {
        let (mut life, mut area) = (Life::new(&self.start)?, None::<Rect>);
        for frame in 0..self.frames {
            life.advance_in_slices(frame.min(1), ctx).await?;
            if let Some(bounds) = life.bounds() {
                let seen = bounds.moved(Point::ORIGIN - self.shift(frame, 1).0);
                area = Some(area.map_or(seen, |area| area.union(seen)));
            }
            ctx.set_progress(frame + 1, self.frames);
            ctx.spend_units(life.counting_cost()).await;
        }
        Ok(area.unwrap_or(Rect::at(Point::ORIGIN, 1, 1)))
    }

    async fn film(&self, area: Rect, ctx: &JobContext) -> Result<Vec<u8>, Error> {
        let margin = if self.step == Point::ORIGIN { 1 } else { 2 };
        let window = Window::over(area, margin, MAX_DOTS);
        let side = window.columns.max(window.rows) as u64;
        let pixels = (POST_PIXELS / side).clamp(1, MAX_PIXELS) as usize;
        let [width, height] = [window.columns, window.rows].map(|dots| (dots * pixels) as u16);
        // A view that is part of the way into a cell shows part of one more.
        let wider = Window { columns: window.columns + 1, rows: window.rows + 1, ..window };

        // The grid's colour follows those of the states, if there is room for it.
        let mut palette = self.start.rule.palette();
        let grid = u8::try_from(palette.len()).ok().filter(|_| pixels >= MIN_GRID_PIXELS);
        let towards_grey = |channel: u8| channel - channel / 6 + 21;
        palette.push(if palette.len() == 2 { GRID } else { palette[0].map(towards_grey) });
        palette.truncate(256);

        let mut encoder =
            Encoder::new(Vec::new(), width, height, palette.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let mut life = Life::new(&self.start)?;
        for frame in 0..self.frames {
            life.advance_in_slices(frame.min(1), ctx).await?;
            let (cells, rest) = self.shift(frame, pixels as i64);
            let picture = if cells == Point::ORIGIN {
                life.picture(wider)
            } else {
                life.cells().moved(Point::ORIGIN - cells)?.picture(wider)
            };
            let buffer = paint(&picture, pixels, rest, grid.unwrap_or(0));
            let effort = buffer.len() / PIXELS_PER_EFFORT;
            let (buffer, delay) = (Cow::Owned(buffer), delay(self.frames));
            let image = Frame { width, height, delay, buffer, ..Frame::default() };
            encoder.write_frame(&image).expect(IN_MEMORY);
            ctx.set_progress(frame + 1, self.frames);
            ctx.spend(effort).await;
        }
        Ok(encoder.into_inner().expect(IN_MEMORY))
    }
}

const IN_MEMORY: &str = "a vector takes any frame that has the picture's size";

fn check_size(population: u128, frames: u64) -> Result<(), Error> {
    if !(1..=GIF_FRAMES).contains(&frames) {
        return Err(Error::GifFrames { most: GIF_FRAMES });
    }
    let most = GIF_CELLS / population.max(1);
    match most {
        _ if u128::from(frames) <= most => Ok(()),
        0 => Err(Error::FarTooLargeForGif { most: GIF_CELLS }),
        _ => Err(Error::TooLargeForGif { population, frames: most as u64 }),
    }
}

/// Hundredths of a second that each of so many frames is shown for. A short loop would flicker.
fn delay(frames: u64) -> u16 {
    match frames {
        ..=3 => 40,
        4..=15 => 20,
        16..=200 => 10,
        _ => 5,
    }
}

/// The pixels of all but one column and row of the dots, from `offset` pixels into the first.
fn paint(picture: &Picture, pixels: usize, offset: Point, line_colour: u8) -> Vec<u8> {
    let Window { columns, rows, .. } = picture.window();
    let (width, height) = ((columns - 1) * pixels, (rows - 1) * pixels);
    let mut buffer = Vec::with_capacity(width * (height + pixels));
    for row in Vec::from_iter(picture.states()).chunks(columns) {
        let mut top = vec![line_colour; columns * pixels];
        let mut inside = vec![0; columns * pixels];
        for (column, &state) in row.iter().enumerate() {
            let left = column * pixels;
            inside[left] = line_colour;
            if state != 0 {
                top[left..][..pixels].fill(state);
                inside[left..][..pixels].fill(state);
            }
        }
        for y in 0..pixels {
            let line = if y == 0 { &top } else { &inside };
            buffer.extend(&line[offset.x as usize..][..width]);
        }
    }
    buffer[offset.y as usize * width..][..width * height].to_vec()
}
