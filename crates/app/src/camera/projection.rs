//! How large the cells are at each zoom, and which of them a view then holds.

use life::{Point, Rect, Window};

use crate::view::{FIRST_ZOOM, Fit, LAST_ZOOM, NORMAL_ZOOM, View};

/// Pixels a dot at each zoom from the first. Past the last, a pixel covers twice as many cells
/// each time.
const PIXELS: [u32; 17] = [128, 96, 64, 48, 36, 24, 20, 16, 12, 10, 8, 7, 6, 4, 3, 2, 1];

/// The first zoom at which a dot is one pixel.
const ONE_PIXEL_ZOOM: i32 = FIRST_ZOOM + PIXELS.len() as i32 - 1;

/// Even the smallest world can be zoomed out this far, which is the overview's first zoom.
const MIN_REACH: i32 = ONE_PIXEL_ZOOM - 3;

/// Checkboxes are at least this many pixels wide, and there are at most this many of them.
const MIN_BOX_PIXELS: u32 = 6;
const MAX_BOXES: usize = 160 * 160;

/// The most dots along a side of the overview. Some browsers refuse a larger canvas.
const MAX_DOTS: u32 = 4096;

/// A flat world in a viewport of so many pixels, across and down.
#[derive(Clone, Copy)]
pub struct Projection {
    pub world: Rect,
    pub viewport: [u32; 2],
}

impl Projection {
    /// The side of a dot on the screen.
    pub fn pixels(self, view: View) -> u32 {
        match self.filling_pixels() {
            Some(pixels) if view.fit == Fit::Whole => pixels,
            _ => pixels_at(view.zoom),
        }
    }

    pub fn window(self, view: View) -> Window {
        let (pixels, scale) = (self.pixels(view), (view.zoom - ONE_PIXEL_ZOOM).max(0) as u32);
        // The first dot and the number of dots, in one direction.
        let along = |viewport: u32, centre: i64, start: i64, end: i64| {
            let (first, last) = (start >> scale, (end - 1) >> scale);
            let dots = i64::from((viewport / pixels).clamp(1, MAX_DOTS) - 1).min(last - first) + 1;
            let corner = (centre >> scale).saturating_sub(dots / 2).clamp(first, last - dots + 1);
            (corner, dots as usize)
        };
        let (x, columns) =
            along(self.viewport[0], view.centre.x, self.world.left, self.world.right);
        let (y, rows) = along(self.viewport[1], view.centre.y, self.world.top, self.world.bottom);
        Window { corner: Point::new(x, y), columns, rows, scale }
    }

    /// Whether the dots are too small, or too many, for checkboxes.
    pub fn is_overview(self, view: View) -> bool {
        let window = self.window(view);
        self.pixels(view) < MIN_BOX_PIXELS || window.columns * window.rows > MAX_BOXES
    }

    /// `view` changed to show all of `area`, from no closer than zoom `closest`.
    pub fn showing(self, area: Rect, closest: i32, view: View) -> View {
        let at = |zoom| View { zoom, fit: Fit::Zoom, centre: area.centre(), ..view };
        let shows_all = |&zoom: &i32| self.window(at(zoom)).area().encloses(area);
        at((closest..LAST_ZOOM).find(shows_all).unwrap_or(LAST_ZOOM))
    }

    /// `view` changed to show the whole world, as large as the viewport allows.
    pub fn whole(self, view: View) -> View {
        View { fit: Fit::Whole, ..self.showing(self.world, FIRST_ZOOM, view) }
    }

    /// `view` one step closer or further. The size that fills the viewport is one of the steps, and
    /// takes the place of any that is nearly the same.
    pub fn stepped(self, view: View, closer: bool) -> View {
        let furthest = self.whole(view).zoom.max(MIN_REACH).max(view.zoom);
        let step = |zoom: i32| if closer { zoom - 1 } else { zoom + 1 };
        let at = |zoom: i32| View { zoom, fit: Fit::Zoom, ..view };
        let mut zoom = step(view.zoom);
        if let Some(filling) = self.filling_pixels() {
            let is_like_filling = |zoom| 8 * pixels_at(zoom).abs_diff(filling) < filling;
            let (from, to) = (self.pixels(view), pixels_at(zoom));
            if view.fit == Fit::Whole {
                zoom = if closer { zoom } else { view.zoom };
                while is_like_filling(zoom) && zoom >= FIRST_ZOOM {
                    zoom = step(zoom);
                }
            } else if from != filling
                && (is_like_filling(zoom) || (from < filling) != (to < filling))
            {
                return self.whole(view);
            }
        }
        if (FIRST_ZOOM..=furthest).contains(&zoom) { at(zoom) } else { view }
    }

    /// The side of a cell with which the world fills the viewport, if that is more than a pixel.
    fn filling_pixels(self) -> Option<u32> {
        let across = u64::from(self.viewport[0]) / self.world.width();
        let down = u64::from(self.viewport[1]) / self.world.height();
        let pixels = across.min(down) as u32;
        (pixels > 1).then_some(pixels.min(PIXELS[0]))
    }
}

/// The side of a cell at the closest zoom that shows all of `area`, as a LifeViewer script gives
/// it: pixels to a cell, or cells to a pixel if negative.
pub fn fitting_pixels(area: Rect, viewport: [u32; 2]) -> i64 {
    let projection = Projection { world: Rect::PLANE, viewport };
    let view = projection.showing(area, NORMAL_ZOOM, View::default());
    match projection.window(view).scale {
        0 => projection.pixels(view).into(),
        scale => -(1 << scale),
    }
}

/// The zoom whose cells are nearest to so many pixels wide, which may be less than one.
pub fn zoom_for(pixels: f64) -> i32 {
    let distance = |zoom: &i32| {
        let side = f64::from(pixels_at(*zoom)) / 2f64.powi((zoom - ONE_PIXEL_ZOOM).max(0));
        (side / pixels).max(pixels / side)
    };
    (FIRST_ZOOM..=LAST_ZOOM).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

fn pixels_at(zoom: i32) -> u32 {
    PIXELS[(zoom.clamp(FIRST_ZOOM, ONE_PIXEL_ZOOM) - FIRST_ZOOM) as usize]
}
