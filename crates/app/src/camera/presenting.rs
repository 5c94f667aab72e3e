//! The view of a puzzle, an embed, or a link that plays. The last two play unattended, so they look ahead.

use life::{Cycle, Life, Picture, Point, Rect, finish};

use super::either::Camera;
use crate::foresee::foresee_within;
use crate::outbox::Outbox;

/// A page may open dozens of boards at once, so each look takes about a millisecond at most.
const CYCLE_EFFORT: usize = 3_000;
const FORESIGHT_WORK: u64 = 50_000;

/// How many generations to keep in view, in the order of preference.
const FORESIGHTS: [u64; 2] = [100, 30];

/// The empty cells around a pattern that stays in its place.
const MARGIN: u32 = 1;

/// The same around a spaceship, in the order of preference.
const SKIES: [u32; 3] = [5, 3, 2];

/// A spaceship gives up sky until its cells have this many pixels.
const SHIP_PIXELS: u32 = 12;

impl Camera {
    /// Shows an oscillator's every phase, travels with a spaceship, and leaves anything else as much
    /// room to grow in as checkboxes allow.
    pub fn present(&mut self, life: &Life, loop_after: Option<u64>) {
        let (Self::Flat(flat), Some(bounds)) = (self, life.bounds()) else { return };
        let state = life.snapshot();
        let cycle = finish(async |meter| Cycle::find_in_slices(&state, CYCLE_EFFORT, meter).await);
        let moves = cycle.as_ref().is_some_and(|cycle| cycle.step != Point::ORIGIN);
        // From the view that is best to the one that is closest.
        let least = bounds.grown(2 * MARGIN);
        let areas = match cycle {
            Some(_) if moves => SKIES.map(|sky| bounds.grown(sky)).to_vec(),
            Some(cycle) => vec![cycle.area.grown(MARGIN)],
            None => {
                let counts = loop_after.into_iter().chain(FORESIGHTS);
                let later = counts.filter_map(|count| bounds_after(life, count));
                later.map(|later| least.union(later.grown(2 * MARGIN))).chain([least]).collect()
            }
        };
        for area in areas {
            flat.watch_closely(area, moves);
            if !flat.is_overview() && (!moves || flat.pixels() >= SHIP_PIXELS) {
                return;
            }
        }
    }

    /// Shows the cells of a puzzle, with the cursor on one of them.
    pub fn show_puzzle(&mut self, area: Rect, cursor: Point) {
        if let Self::Flat(flat) = self {
            flat.watch_closely(area.grown(MARGIN), false);
            flat.suggest_cursor(cursor);
        }
    }

    /// Zooms about the live cells in view, since the middle of that view may be only room to grow.
    /// A spaceship that still fits is still followed.
    pub fn zoom_on_cells(&mut self, steps: i32, life: &Life, out: &mut Outbox) {
        let was_tracking = self.is_tracking();
        let heart = middlemost_cell(&life.picture(self.window()));
        if let (Self::Flat(flat), Some(cell)) = (&mut *self, heart) {
            flat.centre_on(cell);
        }
        self.zoom(steps, None, out);
        if let Self::Flat(flat) = self
            && was_tracking
        {
            flat.track_if_it_fits(life);
        }
    }
}

/// The cell under the live dot that is nearest to the mean of them all.
fn middlemost_cell(picture: &Picture) -> Option<Point> {
    let window = picture.window();
    let dot = |index| Point::new((index % window.columns) as i64, (index / window.columns) as i64);
    let live = Vec::from_iter((0..picture.dots().len()).filter(|&it| picture.dots()[it]).map(dot));
    let sum = live.iter().fold(Point::ORIGIN, |sum, &dot| sum + dot);
    let count = live.len() as i64;
    let distance = |dot: &&Point| (dot.x * count - sum.x).abs() + (dot.y * count - sum.y).abs();
    live.iter().min_by_key(distance).map(|&dot| window.cell_under(dot))
}

fn bounds_after(life: &Life, generations: u64) -> Option<Rect> {
    let later = life.generation() + generations;
    foresee_within(FORESIGHT_WORK, &life.snapshot(), &later)?.cells.bounds()
}
