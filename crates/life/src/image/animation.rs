//! A run as an animated GIF.
//!
//! The run is made twice, once to find the area that it covers and once to draw it. The view of a
//! spaceship moves on a little with every frame, and by exactly the ship's step in a period, so the
//! frame after the last would be the first again. A loop is run for a while before it is drawn, so
//! that the same is true of its ages and trails.

use std::borrow::Cow;

use gif::{Encoder, Frame, Repeat};
use num_traits::ToPrimitive;

use super::options::{CellStyle, Crop, ImageOptions};
use super::painter::Painter;
use super::past::{DOTS_PER_EFFORT, Past};
use super::view_loop::{LONGEST_WATCH, ViewLoop};
use crate::analysis::Cycle;
use crate::job::{Boxed, JobContext, finish};
use crate::limits::{GIF_CELLS, GIF_FRAMES};
use crate::{Ages, Error, Life, Picture, Point, Rect, Snapshot, Window, World};

/// The frames of a pattern that does not come back, unless the caller names a number.
const USUAL_FRAMES: u64 = 100;

/// The most pixels along a side. A run with more cells is scaled down by a power of two.
const MAX_SIZE: u64 = 1024;

/// Cells grow until the picture has this size, unless another is asked for.
const USUAL_SIZE: u64 = 640;

/// The generations of a spaceship's trail that the view has room for.
const TRAIL: u64 = 20;

/// The steps of a live cell in which a small oscillator or spaceship is recognised.
const GLANCE_EFFORT: usize = 5_000;

/// The pixels that are drawn and packed for one unit of effort.
const PIXELS_PER_EFFORT: usize = 12;

/// The share of the time that goes into looking for a loop, and then into finding the area.
const STAGE_SHARE: f64 = 0.2;

/// The hundredths of a second that a film which stops rests on its first frame, and on its last.
/// Some viewers repeat every GIF.
const RESTS: [u16; 2] = [100, 400];

/// The run to animate.
struct Run {
    start: Snapshot,
    frames: u64,
    /// The cells to show, unless that is all that the run covers.
    area: Option<Rect>,
    /// The generations after which it looks the same again, if it does.
    period: Option<u64>,
    /// How far the view moves in that time.
    step: Point,
    /// Whether it plays once, and stays on its last frame.
    stops: bool,
}

impl Snapshot {
    /// An animated GIF that plays for ever, one generation to a frame, of at most 1,024 pixels a
    /// side. It is black on white, over a grid. The view holds the whole run, or follows a spaceship.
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
        let options = ImageOptions { style: CellStyle::OverGrid, ..ImageOptions::default() };
        finish(async |ctx| self.to_gif_in_slices(frames, &options, ctx).await)
    }

    /// [`Snapshot::to_gif`] with options, as the work of a [`Job`](crate::Job). In a [`Crop`]'s view
    /// a gun comes back too, once its stream has reached the edge.
    ///
    /// # Errors
    ///
    /// Those of [`Snapshot::to_gif`].
    #[inline(never)]
    pub fn to_gif_in_slices<'a>(
        &'a self,
        frames: Option<u64>,
        options: &'a ImageOptions,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Result<Vec<u8>, Error>> {
        Box::pin(async move {
            ctx.begin_stage(STAGE_SHARE);
            let to_stop = options.stop.and_then(|stop| stop.checked_sub(self.generation.to_u64()?));
            let run = match to_stop.filter(|_| frames.is_none()) {
                Some(steps @ 1..=USUAL_FRAMES) => Run::once(self, steps + 1, options.crop)?,
                _ => Run::plan(self, frames, options.crop, ctx).await?,
            };
            ctx.begin_stage(STAGE_SHARE);
            let window = run.window(options, ctx).await?;
            ctx.begin_stage(1.0);
            run.film(window, options, ctx).await
        })
    }
}

impl Run {
    fn once(start: &Snapshot, frames: u64, crop: Crop) -> Result<Self, Error> {
        check_size(start.cells.population(), frames)?;
        let area = if let Crop::To(view) = crop { Some(view) } else { None };
        let start = start.clone();
        Ok(Self { start, frames, area, period: None, step: Point::ORIGIN, stops: true })
    }

    async fn plan(
        start: &Snapshot,
        frames: Option<u64>,
        crop: Crop,
        ctx: &JobContext,
    ) -> Result<Self, Error> {
        let (view, mut area) = match crop {
            Crop::Whole => (None, None),
            Crop::IfGrowing(view) => (Some(view), None),
            Crop::To(view) => (Some(view), Some(view)),
        };
        let (mut start, bounds) = (start.clone(), start.cells.bounds());
        let is_past_view = view.zip(bounds).is_some_and(|(view, bounds)| !view.encloses(bounds));
        // The far end of an old gun's stream could not reach the view in time.
        let reach = |view: Rect| view.grown(2 * LONGEST_WATCH as u32 * start.rule.range());
        if let Some(reach) = view.map(reach).filter(|_| start.world == World::INFINITE)
            && bounds.is_some_and(|bounds| !reach.encloses(bounds))
        {
            (start.cells, area) = (start.cells.cropped_in_slices(reach, ctx).await?, view);
        }
        // A pattern with a known period is too small to reach this limit.
        check_size(start.cells.population(), frames.unwrap_or(USUAL_FRAMES))?;
        // A film whose view and length are both settled needs no more than a glance at what it is of.
        let is_settled = area.is_some() && frames.is_some();
        let effort = if is_settled { GLANCE_EFFORT } else { usize::MAX };
        let cycle = Cycle::find_in_slices(&start, effort, ctx).await;
        // A fixed view, or more frames than a period, must show what its world's edges do to a ship.
        // A ship that leaves a trail of marks never comes back.
        let suits = |cycle: &Cycle| {
            let may_leave = area.is_none() && frames.is_none_or(|it| it <= cycle.period);
            (cycle.start.world == start.world || may_leave)
                && (cycle.step == Point::ORIGIN || start.rule.marks().is_none())
        };
        if let Some(Cycle { start, period, step, .. }) = cycle.filter(suits) {
            let frames = frames.unwrap_or(period);
            return Ok(Self { start, frames, area, period: Some(period), step, stops: false });
        }
        let found = match view.filter(|_| !is_settled) {
            Some(view) => ViewLoop::find(&start, view, ctx).await?,
            None => None,
        };
        if is_past_view || found.as_ref().is_some_and(|it| it.grows) {
            area = view;
        }
        let (mut period, mut usual) = (None, if start.cells.is_empty() { 1 } else { USUAL_FRAMES });
        if let Some(found) = found.filter(|_| frames.is_none()) {
            let mut life = Life::new(&start)?;
            life.advance_in_slices(found.wait, ctx).await?;
            (start, period, usual) = (life.snapshot(), Some(found.period), found.period);
        }
        let frames = frames.unwrap_or(usual);
        Ok(Self { start, frames, area, period, step: Point::ORIGIN, stops: false })
    }

    /// How far the view has moved by a frame, in parts of a cell: whole cells, and what is left.
    fn shift(&self, frame: u64, parts: i64) -> (Point, Point) {
        let [x, y] = [self.step.x, self.step.y]
            .map(|step| (step * parts * frame as i64).div_euclid(self.period.unwrap_or(1) as i64));
        let cells = Point::new(x.div_euclid(parts), y.div_euclid(parts));
        (cells, Point::new(x.rem_euclid(parts), y.rem_euclid(parts)))
    }

    /// Hundredths of a second that a frame is shown for. A short loop would flicker.
    fn delay(&self, frame: u64) -> u16 {
        match self.frames {
            _ if self.stops && frame == 0 => RESTS[0],
            _ if self.stops && frame + 1 == self.frames => RESTS[1],
            ..=15 if self.stops => 40,
            ..=3 => 40,
            4..=15 => 20,
            16..=200 => 10,
            _ => 5,
        }
    }

    /// The dots of the first frame.
    async fn window(&self, options: &ImageOptions, ctx: &JobContext) -> Result<Window, Error> {
        let size = options.size_within(MAX_SIZE);
        if let Some(area) = self.area {
            return Ok(Window::over(area, 0, size));
        }
        let mut area = self.covered(ctx).await?;
        if options.trails && options.shows_ages(&self.start.rule) {
            area = area.union(area.moved(Point::ORIGIN - self.shift(TRAIL, 1).0));
        }
        Ok(Window::over(area, if self.step == Point::ORIGIN { 1 } else { 2 }, size))
    }

    /// The box around every frame's cells, as the moving view sees them.
    async fn covered(&self, ctx: &JobContext) -> Result<Rect, Error> {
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

    async fn film(
        &self,
        window: Window,
        options: &ImageOptions,
        ctx: &JobContext,
    ) -> Result<Vec<u8>, Error> {
        let size = options.size.map_or(USUAL_SIZE, |_| options.size_within(MAX_SIZE));
        let painter = Painter::new(options, &self.start.rule, window, size);
        let [width, height] = [window.columns, window.rows].map(|it| (it * painter.pixels) as u16);
        let palette = painter.palette.as_flattened();
        let mut encoder = Encoder::new(Vec::new(), width, height, palette).expect(IN_MEMORY);
        if !self.stops {
            encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        }

        let unseen = self.period.filter(|_| painter.shows_shades);
        let unseen = unseen.map_or(0, |period| Ages::MEMORY.next_multiple_of(period));
        let (mut life, mut ages) = (Life::new(&self.start)?, None::<Ages>);
        life.advance_in_slices(unseen.saturating_sub(Ages::MEMORY), ctx).await?;
        for frame in unseen.saturating_sub(Ages::MEMORY)..unseen + self.frames {
            let (cells, rest) = self.shift(frame, painter.pixels as i64);
            let picture = picture_from(&life, window, cells)?;
            if ages.is_some() && self.stops && frame + 1 == self.frames {
                // The picture that stays has no trails.
                ages = Some(Ages::new(&picture));
            } else if let Some(ages) = &mut ages {
                ages.advance(&picture, 1);
            } else if painter.shows_shades {
                let past =
                    if unseen > 0 { None } else { Past::of(&self.start, options, ctx).await };
                ages = Some(Past::ages(past, &picture, ctx).await);
            }
            ctx.spend(picture.dots().len() / DOTS_PER_EFFORT).await;
            if frame >= unseen {
                let buffer = paint(&painter, &picture, ages.as_ref(), rest);
                let effort = buffer.len() / PIXELS_PER_EFFORT;
                let (buffer, delay) = (Cow::Owned(buffer), self.delay(frame));
                let image = Frame { width, height, delay, buffer, ..Frame::default() };
                encoder.write_frame(&image).expect(IN_MEMORY);
                ctx.set_progress(frame - unseen + 1, self.frames);
                ctx.spend(effort).await;
            }
            life.advance_in_slices((frame + 1 < unseen + self.frames).into(), ctx).await?;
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

/// What a window shows once it has moved by so many cells. A view that is part of the way into a
/// dot shows part of one more, so the picture has another column and row.
fn picture_from(life: &Life, window: Window, cells: Point) -> Result<Picture, Error> {
    let wider = Window { columns: window.columns + 1, rows: window.rows + 1, ..window };
    Ok(if window.scale == 0 || cells == Point::ORIGIN {
        life.picture(Window { corner: window.corner + cells, ..wider })
    } else {
        life.cells().moved(Point::ORIGIN - cells)?.picture(wider)
    })
}

/// The pixels of all but one column and row of the dots, from `offset` pixels into the first.
fn paint(painter: &Painter, picture: &Picture, ages: Option<&Ages>, offset: Point) -> Vec<u8> {
    let (Window { columns, rows, .. }, mut whole) = (picture.window(), Vec::new());
    for (colours, alive) in painter.colours(picture, ages).chunks(columns).zip(picture.rows()) {
        painter.paint_row(colours, alive, &mut whole);
    }
    let [width, height] = [columns, rows].map(|dots| (dots - 1) * painter.pixels);
    let lines = whole.chunks(columns * painter.pixels).skip(offset.y as usize).take(height);
    Vec::from_iter(lines.map(|line| &line[offset.x as usize..][..width])).concat()
}
