//! A window on a flat world: which part is in view, and how large.

use life::{Life, Point, Rect, Window, World};

use super::projection::Projection;
use crate::command::Motion;
use crate::message::Message;
use crate::output::{Effect, Output};
use crate::view::{Fit, NORMAL_ZOOM, View};

/// A world with no more rows or columns than this is shown whole until the player zooms.
pub const SMALL_WORLD: u64 = 20;

/// Pixels that an arrow key moves the cursor by on the overview.
const OVERVIEW_STEP: u32 = 12;

/// More steps than there are zooms.
const MAX_STEPS: u32 = 100;

/// The closest zoom at which a pattern is put on show.
const WATCHING_ZOOM: i32 = 1;

/// The empty cells kept in view around a pattern.
const MARGIN: u32 = 2;

#[derive(Clone, Copy)]
pub struct FlatCamera {
    view: View,
    world: World,
    /// The pixels that the board may take, across and down.
    viewport: [u32; 2],
    /// What to keep in view when the viewport changes, until the player looks elsewhere.
    subject: Option<Subject>,
    /// Whether the view travels with the pattern, likewise.
    is_tracking: bool,
}

#[derive(Clone, Copy)]
struct Subject {
    area: Rect,
    closest_zoom: i32,
}

impl FlatCamera {
    pub fn new(world: World, viewport: [u32; 2]) -> Self {
        let view = View::default();
        let mut camera = Self { view, world, viewport, subject: None, is_tracking: false };
        camera.set_view(view);
        camera
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn world(&self) -> World {
        self.world
    }

    pub fn viewport(&self) -> [u32; 2] {
        self.viewport
    }

    pub fn pixels(&self) -> u32 {
        self.projection().pixels(self.view)
    }

    pub fn is_overview(&self) -> bool {
        self.projection().is_overview(self.view)
    }

    pub fn is_tracking(&self) -> bool {
        self.is_tracking
    }

    pub fn height(&self) -> u32 {
        self.window().rows as u32 * self.pixels()
    }

    pub fn window(&self) -> Window {
        self.projection().window(self.view)
    }

    pub fn area(&self) -> Rect {
        let world = self.world.area();
        self.window().area().intersection(world).unwrap_or(world)
    }

    pub fn set_view(&mut self, view: View) {
        let area = self.world.area();
        let is_whole = match view.fit {
            Fit::Zoom => false,
            Fit::Whole => self.world.is_finite(),
            Fit::Undecided => area.width().max(area.height()) <= SMALL_WORLD,
        };
        self.view =
            if is_whole { self.projection().whole(view) } else { View { fit: Fit::Zoom, ..view } };
        self.view.centre = area.nearest(self.view.centre);
        self.view.cursor = self.area().nearest(self.view.cursor);
        self.subject = None;
        self.is_tracking = false;
    }

    /// A world that was whole stays so while checkboxes can show it. Otherwise the window's corner
    /// stays where it is.
    pub fn set_world(&mut self, world: World) {
        let (corner, area, was_overview) =
            (self.window().corner, self.world.area(), self.is_overview());
        self.world = world;
        if world.area() == area {
            return;
        }
        if self.view.fit == Fit::Whole {
            if world.is_finite() && (was_overview || self.can_show_whole_as_boxes()) {
                return self.fill();
            }
            self.view = View { zoom: self.view.zoom.max(NORMAL_ZOOM), fit: Fit::Zoom, ..self.view };
        }
        self.put_corner(corner);
    }

    pub fn set_viewport(&mut self, viewport: [u32; 2]) {
        let was_tracking = self.is_tracking;
        self.viewport = viewport;
        match self.subject {
            Some(Subject { area, closest_zoom }) => self.show(area, closest_zoom),
            None if self.view.fit == Fit::Whole => self.fill(),
            None => self.put_cursor(self.view.cursor),
        }
        self.is_tracking = was_tracking;
    }

    /// Puts the cursor on the nearest cell of the world, and carries the window along.
    pub fn put_cursor(&mut self, cell: Point) {
        // The player is at work on the cells, which must now keep their size.
        self.subject = None;
        self.view.cursor = self.world.area().nearest(cell);
        let window = self.window();
        let dot = window.dot_over(self.view.cursor);
        let dots = Rect::at(Point::ORIGIN, window.columns as u64, window.rows as u64);
        if !dots.contains(dot) {
            self.pan(dot - dots.nearest(dot));
        }
    }

    /// Puts the cursor on a cell in view, without taking that for the player's choice.
    pub fn suggest_cursor(&mut self, cell: Point) {
        self.view.cursor = self.area().nearest(cell);
    }

    pub fn move_cursor(&mut self, motion: Motion, from: Point, life: &Life, out: &mut Output) {
        // Home and End go to the ends of the world, or where it has none, of the pattern.
        let ends = || Some(life.extent()).filter(|ends| ends.area() > 0).unwrap_or(self.area());
        let to = match motion {
            Motion::By(step) => {
                let dots =
                    if self.is_overview() { OVERVIEW_STEP / self.pixels() } else { 1 }.max(1);
                let stride = i64::from(dots) << self.window().scale;
                from + Point::new(step.x.saturating_mul(stride), step.y.saturating_mul(stride))
            }
            Motion::RowStart => Point::new(ends().left, from.y),
            Motion::RowEnd => Point::new(ends().right - 1, from.y),
            Motion::First => ends().corner(),
            Motion::Last => Point::new(ends().right - 1, ends().bottom - 1),
        };
        self.put_cursor(to);
        if let Motion::By(step) = motion
            && self.view.cursor == from
        {
            self.meet_edge(step, out);
        }
    }

    /// A single step crosses an edge that is joined to another. Any other bumps into it.
    fn meet_edge(&mut self, step: Point, out: &mut Output) {
        let side = match (step.x.signum(), step.y.signum()) {
            (-1, _) => "left",
            (1, _) => "right",
            (_, -1) => "up",
            _ => "down",
        };
        if Point::AROUND.contains(&step)
            && let Some(cell) = self.world.neighbour(self.view.cursor, step)
        {
            self.put_cursor(cell);
            out.announce(Message::Wrapped { side: side.into() });
        } else {
            out.announce(Message::AtEdge { side: side.into() });
            out.effect(Effect::Bump(side));
        }
    }

    /// Takes the cursor to a cell, as a checkbox.
    pub fn visit(&mut self, cell: Point) {
        if self.is_overview() {
            self.zoom_into(cell);
        } else if !self.area().contains(cell) {
            self.centre_on(cell);
        }
        self.put_cursor(cell);
    }

    /// Moves the window by this many dots.
    pub fn pan(&mut self, dots: Point) {
        self.put_corner(self.window().corner + dots);
    }

    /// Moves the window by this many quarters of its size.
    pub fn page(&mut self, quarters: Point) {
        let window = self.window();
        let [x, y] = [window.columns, window.rows].map(|dots| dots.div_ceil(4) as i64);
        self.pan(Point::new(quarters.x.saturating_mul(x), quarters.y.saturating_mul(y)));
    }

    /// Zooms in by `steps`, or out if it is negative. The cell `anchor` stays at the place on the
    /// screen that is now `at` pixels from the board's corner.
    pub fn zoom(&mut self, steps: i32, anchor: Point, at: [f64; 2]) {
        let before = self.size();
        let mut view = self.view;
        for _ in 0..steps.unsigned_abs().min(MAX_STEPS) {
            view = self.projection().stepped(view, steps > 0);
        }
        self.view = view;
        // The board stands in the middle of its viewport.
        let (after, pixels) = (self.size(), f64::from(self.pixels()));
        let [x, y] = [0, 1].map(|i| {
            let place = at[i] + (after[i] - before[i]) / 2.0;
            (place.clamp(0.0, after[i] - 1.0) / pixels) as i64
        });
        self.pan(self.window().dot_over(anchor) - Point::new(x, y));
    }

    pub fn centre_on(&mut self, centre: Point) {
        self.set_view(View { centre, ..self.view });
    }

    /// Shows comfortable checkboxes around a cell, with the cursor on it.
    pub fn zoom_into(&mut self, cell: Point) {
        self.set_view(View { centre: cell, cursor: cell, ..View::default() });
    }

    /// Fills the viewport with the whole world. Asked again, it goes back to the view that opening gives.
    pub fn fit(&mut self, life: &Life) {
        if self.world.is_finite() && self.view.fit != Fit::Whole {
            self.fill();
        } else {
            self.fit_pattern(life);
        }
    }

    /// Shows the whole world if checkboxes can, and otherwise the pattern.
    pub fn fit_pattern(&mut self, life: &Life) {
        if self.can_show_whole_as_boxes() {
            self.fill();
        } else if let Some(bounds) = life.cells().bounds() {
            let area = self.with_margin(bounds);
            if area == self.world.area() { self.fill() } else { self.show(area, NORMAL_ZOOM) }
        } else {
            self.zoom_into(Point::ORIGIN);
        }
    }

    /// Shows the cells that a pattern will play in, and travels with it if it `moves`.
    pub fn watch(&mut self, area: Rect, moves: bool) {
        if self.world.is_finite() {
            self.fill()
        } else {
            self.show(area, WATCHING_ZOOM)
        }
        self.is_tracking = moves;
    }

    /// The same, but only a world that checkboxes can show whole is shown so.
    pub fn watch_closely(&mut self, area: Rect, moves: bool) {
        match area.intersection(self.world.area()) {
            Some(area) if !self.can_show_whole_as_boxes() => self.show(area, WATCHING_ZOOM),
            _ => self.fill(),
        }
        self.is_tracking = moves;
    }

    pub fn track_if_it_fits(&mut self, life: &Life) {
        let fits = |pattern: Rect| {
            let area = self.area();
            pattern.width() < area.width() && pattern.height() < area.height()
        };
        self.is_tracking = live_bounds(life).is_some_and(|bounds| fits(self.with_margin(bounds)));
    }

    pub fn stop_tracking(&mut self) {
        self.is_tracking = false;
    }

    /// Brings the pattern back to the middle when it nears the side of the window, and zooms out
    /// when it no longer fits.
    pub fn follow(&mut self, life: &Life) {
        let Some(bounds) = live_bounds(life) else { return };
        let (pattern, was_tracking) = (self.with_margin(bounds), self.is_tracking);
        if !self.area().encloses(pattern) {
            self.centre_on(pattern.centre());
        }
        if !self.area().encloses(pattern) {
            self.set_view(self.projection().showing(pattern, NORMAL_ZOOM, self.view));
        }
        self.is_tracking = was_tracking;
    }

    fn projection(&self) -> Projection {
        Projection { world: self.world.area(), viewport: self.viewport }
    }

    /// The board's pixels, across and down.
    fn size(&self) -> [f64; 2] {
        let window = self.window();
        [window.columns, window.rows].map(|dots| dots as f64 * f64::from(self.pixels()))
    }

    fn can_show_whole_as_boxes(&self) -> bool {
        !self.projection().is_overview(self.projection().whole(self.view))
    }

    fn with_margin(&self, bounds: Rect) -> Rect {
        bounds.grown(MARGIN).intersection(self.world.area()).unwrap_or(bounds)
    }

    fn fill(&mut self) {
        self.set_view(View { fit: Fit::Whole, ..self.view });
    }

    fn show(&mut self, area: Rect, closest_zoom: i32) {
        self.set_view(self.projection().showing(area, closest_zoom, self.view));
        self.subject = Some(Subject { area, closest_zoom });
    }

    fn put_corner(&mut self, corner: Point) {
        let window = Window { corner, ..self.window() };
        let middle = Point::new(window.columns as i64 / 2, window.rows as i64 / 2);
        self.centre_on(window.cell_under(middle));
    }
}

/// The rectangle around what there is to follow, which leaves out History's marks and trails.
fn live_bounds(life: &Life) -> Option<Rect> {
    if life.rule().marks().is_some() { life.live().bounds() } else { life.bounds() }
}
