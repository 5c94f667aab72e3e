//! Which part of the world is in view, and how large.

use life::{Point, Rect, Window, World};

use crate::solid::Solid;

/// Pixels a dot at each zoom. Past the last, a pixel covers twice as many cells each time.
const PIXELS: [u32; 14] = [48, 36, 24, 20, 16, 12, 10, 8, 7, 6, 4, 3, 2, 1];

/// The zoom whose cells are a comfortable target.
const NORMAL: u32 = 2;

/// The furthest zoom that shows checkboxes.
const LAST_TABLE: u32 = 9;

/// The furthest zoom of all, at which the whole plane is 128 pixels wide.
pub const LAST_ZOOM: u32 = PIXELS.len() as u32 - 1 + 56;

/// The most checkboxes in a row or column.
const MOST_BOXES: u32 = 160;

/// The most dots along a side of the overview. Some browsers refuse a larger canvas.
const MOST_DOTS: u32 = 4096;

/// Where the player is looking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// 0 is the closest.
    pub zoom: u32,
    pub centre: Point,
    pub cursor: Point,
}

impl Default for View {
    fn default() -> Self {
        Self { zoom: NORMAL, centre: Point::ORIGIN, cursor: Point::ORIGIN }
    }
}

/// A view of one world, in the room that the page has for it.
#[derive(Clone, Copy)]
pub struct Viewport {
    view: View,
    world: Rect,
    /// Width and height in pixels.
    room: [u32; 2],
    /// A cube is always wholly in view, so it is turned and never zoomed or panned.
    pub solid: Option<Solid>,
}

impl Viewport {
    pub fn new(world: Rect, room: [u32; 2]) -> Self {
        Self { view: View::default(), world, room, solid: None }
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub fn cursor(&self) -> Point {
        self.view.cursor
    }

    pub fn room(&self) -> [u32; 2] {
        self.room
    }

    /// The side of a dot on the screen.
    pub fn pixels(&self) -> u32 {
        if let Some(solid) = self.solid {
            return solid.pixels(self.room);
        }
        PIXELS[(self.view.zoom as usize).min(PIXELS.len() - 1)]
    }

    /// Whether the dots are too small for checkboxes.
    pub fn is_overview(&self) -> bool {
        self.view.zoom > LAST_TABLE && self.solid.is_none()
    }

    /// The pixels of height to set aside, so that zooming out does not move the controls.
    pub fn height(&self) -> u32 {
        if let Some(solid) = self.solid {
            return solid.size(self.room)[1] as u32;
        }
        let pixels = u64::from(self.pixels().max(PIXELS[NORMAL as usize]));
        self.world.height().saturating_mul(pixels).min(self.room[1].into()) as u32
    }

    fn scale(&self) -> u32 {
        self.view.zoom.saturating_sub(PIXELS.len() as u32 - 1)
    }

    pub fn window(&self) -> Window {
        if self.solid.is_some() {
            return Window::of(self.world);
        }
        let scale = self.scale();
        let most = if self.is_overview() { MOST_DOTS } else { MOST_BOXES };
        let along = |room: u32, centre: i64, start: i64, end: i64| {
            let (first, last) = (start >> scale, (end - 1) >> scale);
            let dots = i64::from((room / self.pixels()).clamp(1, most) - 1).min(last - first) + 1;
            (
                ((centre >> scale).saturating_sub(dots / 2)).clamp(first, last - dots + 1),
                dots as usize,
            )
        };
        let (x, columns) =
            along(self.room[0], self.view.centre.x, self.world.left, self.world.right);
        let (y, rows) = along(self.room[1], self.view.centre.y, self.world.top, self.world.bottom);
        Window { corner: Point::new(x, y), columns, rows, scale }
    }

    /// The cells in view.
    pub fn area(&self) -> Rect {
        self.window().area().intersection(self.world).unwrap_or(self.world)
    }

    /// The cell of the world at, or nearest to, a dot of the window.
    pub fn cell_under(&self, dot: Point) -> Point {
        self.area().nearest(self.window().cell_under(dot))
    }

    pub fn set_view(&mut self, view: View) {
        self.view = view;
        self.settle();
    }

    pub fn set_world(&mut self, world: World) {
        let (cube, stage, world) = (world.cube(), world.stage(), world.area());
        if cube != self.solid.map(|solid| solid.cube) {
            (self.solid, self.world) = (cube.map(Solid::new), world);
            let cursor = cube.map_or(Point::ORIGIN, |_| stage.corner());
            self.set_view(View { cursor, ..View::default() });
        } else if self.world != world {
            let corner = self.window().corner;
            self.world = world;
            self.put_corner(corner);
        }
    }

    pub fn set_room(&mut self, room: [u32; 2]) {
        self.room = room;
        self.move_cursor(self.view.cursor);
    }

    /// Puts the cursor on the nearest cell of the world, and carries the window along.
    pub fn move_cursor(&mut self, cell: Point) {
        self.view.cursor = self.world.nearest(cell);
        let window = self.window();
        let dot = window.dot_over(self.view.cursor);
        let dots = Rect::at(Point::ORIGIN, window.columns as u64, window.rows as u64);
        if !dots.contains(dot) {
            self.pan(dot - dots.nearest(dot));
        }
    }

    /// Moves the window by this many dots.
    pub fn pan(&mut self, dots: Point) {
        self.put_corner(self.window().corner + dots);
    }

    /// Zooms in by `steps`, or out if it is negative, keeping `anchor` where it is on the screen.
    pub fn zoom(&mut self, steps: i32, anchor: Point) {
        let before = self.window();
        let furthest = self.zoom_for(self.world, 0).max(LAST_TABLE + 1).max(self.view.zoom);
        self.view.zoom = self.view.zoom.saturating_add_signed(steps.saturating_neg()).min(furthest);
        let (after, dot) = (self.window(), before.dot_over(anchor));
        let rescale = |dot: i64, from: usize, to: usize| {
            ((dot as f64 + 0.5) * to as f64 / from as f64) as i64
        };
        let wanted = Point::new(
            rescale(dot.x, before.columns, after.columns),
            rescale(dot.y, before.rows, after.rows),
        );
        self.pan(after.dot_over(anchor) - wanted);
    }

    pub fn centre_on(&mut self, centre: Point) {
        self.set_view(View { centre, ..self.view });
    }

    /// Shows comfortable checkboxes around a cell, with the cursor on it.
    pub fn zoom_into(&mut self, cell: Point) {
        self.set_view(View { zoom: NORMAL, centre: cell, cursor: cell });
    }

    /// Shows all of `area`, with cells no larger than normal.
    pub fn fit(&mut self, area: Rect) {
        self.frame(area, NORMAL);
    }

    /// Shows all of `area`, with cells as large as the room allows.
    pub fn fill(&mut self, area: Rect) {
        self.frame(area, 0);
    }

    fn frame(&mut self, area: Rect, closest: u32) {
        let zoom = self.zoom_for(area, closest);
        self.set_view(View { zoom, centre: area.centre(), ..self.view });
    }

    /// Whether checkboxes can show all of `area`.
    pub fn fits_table(&self, area: Rect) -> bool {
        self.zoom_for(area, NORMAL) <= LAST_TABLE
    }

    fn zoom_for(&self, area: Rect, closest: u32) -> u32 {
        let at = |zoom| Self { view: View { zoom, centre: area.centre(), ..self.view }, ..*self };
        (closest..LAST_ZOOM).find(|&zoom| at(zoom).area().encloses(area)).unwrap_or(LAST_ZOOM)
    }

    fn put_corner(&mut self, corner: Point) {
        let window = Window { corner, ..self.window() };
        self.view.centre =
            window.cell_under(Point::new(window.columns as i64 / 2, window.rows as i64 / 2));
        self.settle();
    }

    /// Keeps the centre in the world and the cursor in view.
    fn settle(&mut self) {
        self.view.centre = self.world.nearest(self.view.centre);
        self.view.cursor = self.area().nearest(self.view.cursor);
    }
}
