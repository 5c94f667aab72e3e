//! Moving the cursor and the window.

use life::{Point, Rect};

use crate::{App, Effect, Message, Motion, Switch};

/// Pixels that an arrow key moves the cursor by on the overview.
const OVERVIEW_STEP: u32 = 12;

/// The empty cells kept in view around a pattern.
const MARGIN: u32 = 2;

impl App {
    pub(crate) fn move_cursor(&mut self, motion: Motion) {
        if self.cube().is_some() {
            self.move_on_cube(motion);
            return self.carry(self.viewport.cursor());
        }
        let dots =
            if self.viewport.is_overview() { OVERVIEW_STEP / self.viewport.pixels() } else { 1 };
        let stride = i64::from(dots) << self.viewport.window().scale;
        // The mouse carries a stamp without the cursor, and the keys go on from there.
        let cursor = self.held_at().unwrap_or(self.viewport.cursor());
        let ends = if matches!(motion, Motion::By(_)) { None } else { Some(self.life().extent()) };
        let ends = ends.filter(|extent| extent.area() > 0).unwrap_or(self.viewport.area());
        self.viewport.move_cursor(motion.from(cursor, stride, ends));
        if let Motion::By(step) = motion
            && self.viewport.cursor() == cursor
        {
            self.meet_edge(step);
        }
        self.carry(self.viewport.cursor());
    }

    /// A single step crosses an edge that is joined to another. Any other bumps into it.
    fn meet_edge(&mut self, step: Point) {
        let side = match (step.x.signum(), step.y.signum()) {
            (-1, _) => "left",
            (1, _) => "right",
            (_, -1) => "up",
            _ => "down",
        };
        let single = Point::AROUND.contains(&step);
        match self.life().world().neighbour(self.viewport.cursor(), step).filter(|_| single) {
            Some(cell) => {
                self.viewport.move_cursor(cell);
                self.announce(Message::Wrapped { side: side.into() });
            }
            None => {
                self.announce(Message::AtEdge { side: side.into() });
                self.effects.push(Effect::Bump(side));
                self.knock(step);
            }
        }
    }

    pub(crate) fn page(&mut self, quarters: Point) {
        if self.cube().is_some() {
            return self.nudge(quarters);
        }
        let window = self.viewport.window();
        let [x, y] = [window.columns, window.rows].map(|dots| dots.div_ceil(4) as i64);
        self.viewport.pan(Point::new(quarters.x.saturating_mul(x), quarters.y.saturating_mul(y)));
    }

    pub(crate) fn zoom(&mut self, steps: i32, about: Option<Point>) {
        let anchor =
            about.map_or(self.viewport.area().centre(), |dot| self.viewport.cell_under(dot));
        self.viewport.zoom(steps, anchor);
    }

    pub(crate) fn zoom_into(&mut self, dot: Option<Point>) {
        if dot.is_some() {
            self.gesture.ignore_second_click(self.clock.now);
        }
        self.viewport
            .zoom_into(dot.map_or(self.viewport.cursor(), |dot| self.viewport.cell_under(dot)));
    }

    /// Fills the room with the whole world. Asked again, it goes back to the view that opening gives.
    pub(crate) fn fit(&mut self) {
        let before = (self.viewport.window(), self.viewport.pixels());
        self.viewport.fill(self.life().world().area());
        let after = (self.viewport.window(), self.viewport.pixels());
        if after == before || !self.life().world().is_finite() {
            self.fit_pattern();
        }
    }

    /// Shows the whole world if checkboxes can, and otherwise the pattern.
    pub(crate) fn fit_pattern(&mut self) {
        let world = self.life().world().area();
        self.viewport.set_world(self.life().world());
        match self.life().cells().bounds() {
            _ if self.viewport.fits_table(world) => self.viewport.fit(world),
            Some(bounds) => self.viewport.fit(self.with_margin(bounds)),
            None => self.viewport.zoom_into(Point::ORIGIN),
        }
    }

    /// With Follow on, brings the pattern back to the middle when it nears the side of the window,
    /// and zooms out when it no longer fits.
    pub(crate) fn follow(&mut self) {
        if !self.settings.is_on(Switch::Follow) || self.gesture.is_active() {
            return;
        }
        let Some(pattern) = self.life().bounds().map(|bounds| self.with_margin(bounds)) else {
            return;
        };
        if !self.viewport.area().encloses(pattern) {
            self.viewport.centre_on(pattern.centre());
        }
        if !self.viewport.area().encloses(pattern) {
            self.viewport.fit(pattern);
        }
    }

    fn with_margin(&self, bounds: Rect) -> Rect {
        bounds.grown(MARGIN).intersection(self.life().world().area()).unwrap_or(bounds)
    }
}
