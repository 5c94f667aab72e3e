//! The view of an embed, or of a link that plays. Nobody will press Fit for it, so it looks ahead.

use life::{Cycle, Life, Point, Rect, finish};

use super::either::Camera;
use crate::foresee::foresee_within;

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
}

fn bounds_after(life: &Life, generations: u64) -> Option<Rect> {
    let later = life.generation() + generations;
    foresee_within(FORESIGHT_WORK, &life.snapshot(), &later)?.cells.bounds()
}
