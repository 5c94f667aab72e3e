//! The view of a puzzle, an embed, or a link that plays. The last two play unattended, so they look ahead.

use life::{Life, Picture, Point, Rect};

use super::flat::FlatCamera;
use super::kinds::Camera;
use super::projection::zoom_for;
use crate::game::Game;
use crate::look_ahead::{predict_within, quick_cycle};
use crate::view::{Fit, View};

/// A page may open dozens of boards at once, so each look takes about a millisecond at most.
const LOOK_AHEAD_WORK: u64 = 50_000;

/// How many generations to keep in view, in the order of preference.
const LOOK_AHEADS: [u64; 2] = [100, 30];

/// The empty cells around a pattern that stays in its place.
const MARGIN: u32 = 1;

/// The same around a spaceship, in the order of preference.
const SHIP_MARGINS: [u32; 3] = [5, 3, 2];

/// A spaceship gives up sky until its cells have this many pixels.
const SHIP_PIXELS: u32 = 12;

/// A label this many cells from a pattern is brought into its first view.
const LABEL_REACH: u32 = 32;

impl Camera {
    /// Takes the first view that the game's script asks for, or else makes room for its labels.
    pub fn frame_for_script(&mut self, game: &Game) {
        let (Self::Flat(flat), script) = (self, game.script()) else { return };
        let bounds = game.life().bounds().unwrap_or(flat.area());
        if script.zoom.is_some() || script.offset.is_some() {
            let centre = bounds.centre() + script.offset.unwrap_or_default();
            let mut view = View { centre, cursor: centre, ..flat.view() };
            if let Some(pixels) = script.zoom {
                (view.zoom, view.fit) = (zoom_for(pixels), Fit::Zoom);
            }
            return flat.set_view(view);
        }
        let near = game.labels().into_iter().filter(|it| bounds.grown(LABEL_REACH).contains(it.0));
        let labels = near.map(|(cell, _)| Rect::at(cell, 1, 1)).reduce(Rect::union);
        if let Some(labels) = labels.filter(|&labels| !flat.area().encloses(labels)) {
            flat.watch_closely(labels.union(bounds).grown(2 * MARGIN), flat.is_tracking());
        }
    }

    /// Shows an oscillator's every phase, travels with a spaceship, and leaves anything else as much
    /// room to grow in as checkboxes allow.
    pub fn frame_for_playback(&mut self, life: &Life, loop_after: Option<u64>) {
        let (Self::Flat(flat), Some(bounds)) = (self, life.bounds()) else { return };
        let cycle = quick_cycle(&life.snapshot());
        let moves = cycle.as_ref().is_some_and(|cycle| cycle.step != Point::ORIGIN);
        // From the view that is best to the one that is closest.
        let least = bounds.grown(2 * MARGIN);
        let areas = match cycle {
            Some(_) if moves => SHIP_MARGINS.map(|margin| bounds.grown(margin)).to_vec(),
            Some(cycle) => vec![cycle.area.grown(MARGIN)],
            None => {
                let counts = loop_after.into_iter().chain(LOOK_AHEADS);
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
}

impl FlatCamera {
    /// The zoom buttons name no place, so they keep the live cells that were in view: all of them
    /// if they fit, and otherwise some. A spaceship that still fits is still followed.
    pub fn zoom_keeping_cells(&mut self, steps: i32, middle: Point, at: [f64; 2], life: &Life) {
        let (was_tracking, live) = (self.is_tracking(), live_cells(&life.picture(self.window())));
        self.zoom(steps, middle, at);
        let bounds = live.iter().map(|&cell| Rect::at(cell, 1, 1)).reduce(Rect::union);
        if let Some(bounds) = bounds.filter(|&bounds| !self.area().encloses(bounds)) {
            let (area, middle) = (self.area(), bounds.centre());
            let distance = |it: &&Point| it.x.abs_diff(middle.x).max(it.y.abs_diff(middle.y));
            if bounds.width() <= area.width() && bounds.height() <= area.height() {
                self.centre_on(middle);
            } else if !live.iter().any(|&cell| area.contains(cell)) {
                self.centre_on(live.iter().min_by_key(distance).copied().unwrap_or(middle));
            }
        }
        if was_tracking {
            self.track_if_it_fits(life);
        }
    }
}

/// The cell under each live dot.
fn live_cells(picture: &Picture) -> Vec<Point> {
    let window = picture.window();
    let dot = |index| Point::new((index % window.columns) as i64, (index / window.columns) as i64);
    let live = (0..picture.dots().len()).filter(|&index| picture.dots()[index]);
    live.map(|index| window.cell_under(dot(index))).collect()
}

fn bounds_after(life: &Life, generations: u64) -> Option<Rect> {
    let later = life.generation() + generations;
    predict_within(LOOK_AHEAD_WORK, &life.snapshot(), &later)?.cells.bounds()
}
