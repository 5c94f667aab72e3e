//! The view of an embed, or of a link that plays. Nobody will press Fit for it, so it looks ahead.

use life::{Cycle, Life, Point, Rect, World, finish};

use super::either::Camera;
use crate::foresee::foresee_within;

/// A page may open dozens of boards at once, so each look takes about a millisecond at most.
const CYCLE_EFFORT: usize = 5_000;
const FORESIGHT_WORK: u64 = 50_000;

/// How many generations to keep in view, in the order of preference.
const FORESIGHTS: [u64; 2] = [100, 30];

/// The empty cells around a pattern that stays in its place, and around a spaceship.
const MARGIN: u32 = 1;
const SKY: u32 = 5;

impl Camera {
    /// Shows an oscillator's every phase, travels with a spaceship, and leaves anything else as much
    /// room to grow in as checkboxes allow. A world with edges is already in view.
    pub fn present(&mut self, life: &Life, loop_after: Option<u64>) {
        let Some(bounds) = life.bounds().filter(|_| life.world() == World::INFINITE) else {
            return;
        };
        let state = life.snapshot();
        let cycle = finish(async |meter| Cycle::find_in_slices(&state, CYCLE_EFFORT, meter).await);
        if let Some(cycle) = cycle {
            let moves = cycle.step != Point::ORIGIN;
            return self.watch(cycle.area.grown(if moves { SKY } else { MARGIN }), moves);
        }
        for generations in loop_after.into_iter().chain(FORESIGHTS) {
            if let Some(later) = bounds_after(life, generations) {
                self.watch(bounds.union(later).grown(2 * MARGIN), false);
                if !self.is_overview() {
                    return;
                }
            }
        }
        self.watch(bounds.grown(MARGIN), false);
    }
}

fn bounds_after(life: &Life, generations: u64) -> Option<Rect> {
    let later = life.generation() + generations;
    foresee_within(FORESIGHT_WORK, &life.snapshot(), &later)?.cells.bounds()
}
