//! Moving the cursor and changing the view, as the player asks.

use life::{Life, Point, Rect};

use super::kinds::Camera;
use crate::command::{Anchor, Motion};
use crate::output::Output;
use crate::view::View;

impl Camera {
    /// Puts the cursor on the nearest cell of the world, and carries the window along.
    pub fn put_cursor(&mut self, cell: Point) {
        match self {
            Self::Flat(flat) => flat.put_cursor(cell),
            Self::Cube(cube) => cube.put_cursor(cell),
        }
    }

    /// Puts the cursor on a dot of the window.
    pub fn point_at(&mut self, dot: Point) {
        self.put_cursor(self.cell_under(dot));
    }

    /// Moves the cursor as a key asks. On a flat world the move begins at `from`.
    pub fn move_cursor(&mut self, motion: Motion, from: Point, life: &Life, out: &mut Output) {
        match self {
            Self::Flat(flat) => flat.move_cursor(motion, from, life, out),
            Self::Cube(cube) => cube.move_cursor(motion, out),
        }
    }

    /// Moves the cursor one step of a stroke, which stops at a flat world's edges.
    pub fn step_stroke(&mut self, step: Point, out: &mut Output) {
        match self {
            Self::Flat(flat) => flat.put_cursor(flat.view().cursor + step),
            Self::Cube(cube) => cube.move_cursor(Motion::By(step), out),
        }
    }

    /// Takes the cursor to a cell, and brings that into sight as a checkbox.
    pub fn visit(&mut self, cell: Point, out: &mut Output) {
        match self {
            Self::Flat(flat) => flat.visit(cell),
            Self::Cube(cube) => cube.visit(cell, out),
        }
    }

    pub fn set_viewport(&mut self, viewport: [u32; 2]) {
        match self {
            Self::Flat(flat) => flat.set_viewport(viewport),
            Self::Cube(cube) => cube.viewport = viewport,
        }
    }

    pub fn set_view(&mut self, view: View) {
        match self {
            Self::Flat(flat) => flat.set_view(view),
            Self::Cube(cube) => cube.set_view(view),
        }
    }

    pub fn pan(&mut self, dots: Point) {
        if let Self::Flat(flat) = self {
            flat.pan(dots);
        }
    }

    /// Moves the window by so many quarters of its size, or turns the cube that way.
    pub fn page(&mut self, quarters: Point, out: &mut Output) {
        match self {
            Self::Flat(flat) => flat.page(quarters),
            Self::Cube(cube) => cube.turn(quarters, out),
        }
    }

    /// Zooms in by `steps`, or out if it is negative.
    pub fn zoom(&mut self, steps: i32, anchor: Anchor, life: &Life) {
        let (cell, at) = match anchor {
            Anchor::LiveCells => (self.area().centre(), self.middle_of(self.area().centre())),
            Anchor::Cursor => (self.cursor(), self.middle_of(self.cursor())),
            Anchor::Pixel(at) => {
                let [x, y] = at.map(|pixels| (pixels / f64::from(self.pixels())).floor() as i64);
                (self.cell_under(Point::new(x, y)), at)
            }
        };
        match self {
            Self::Flat(flat) if anchor == Anchor::LiveCells => {
                flat.zoom_keeping_cells(steps, cell, at, life);
            }
            Self::Flat(flat) => flat.zoom(steps, cell, at),
            Self::Cube(_) => {}
        }
    }

    /// The middle of a cell's dot, in pixels from the board's corner.
    fn middle_of(&self, cell: Point) -> [f64; 2] {
        let dot = self.window().dot_over(cell);
        [dot.x, dot.y].map(|dots| (dots as f64 + 0.5) * f64::from(self.pixels()))
    }

    /// Shows comfortable checkboxes around a dot or the cursor, with the cursor there.
    pub fn zoom_into(&mut self, dot: Option<Point>, life: &Life) {
        let cell = dot.map_or(self.cursor(), |dot| self.cell_aimed_at(dot, life));
        match self {
            Self::Flat(flat) => flat.zoom_into(cell),
            Self::Cube(cube) => cube.put_cursor(cell),
        }
    }

    /// Shows the cells that a pattern will play in, and travels with it if it `moves`.
    pub fn watch(&mut self, area: Rect, moves: bool) {
        if let Self::Flat(flat) = self {
            flat.watch(area, moves);
        }
    }

    /// The Fit button.
    pub fn fit(&mut self, life: &Life) {
        if let Self::Flat(flat) = self {
            flat.fit(life);
        }
    }

    /// Shows the whole world if checkboxes can, and otherwise the pattern.
    pub fn fit_pattern(&mut self, life: &Life) {
        self.show(life.world());
        if let Self::Flat(flat) = self {
            flat.fit_pattern(life);
        }
    }

    /// Keeps the pattern in view.
    pub fn follow(&mut self, life: &Life) {
        if let Self::Flat(flat) = self {
            flat.follow(life);
        }
    }

    /// Turns the near side of a cube so many radians to the right and downward.
    pub fn roll(&mut self, radians: [f64; 2]) {
        if let Self::Cube(cube) = self {
            cube.roll(radians);
        }
    }

    /// Ends a turn of the cube with its nearest face in front and level.
    pub fn square_up(&mut self) {
        if let Self::Cube(cube) = self {
            cube.square_up();
        }
    }

    pub fn spin(&mut self, radians: f64) {
        if let Self::Cube(cube) = self {
            cube.spin(radians);
        }
    }

    /// Ends a command. `unfolded` is whether a cube is to be shown as its net.
    pub fn settle(&mut self, unfolded: bool) {
        if let Self::Cube(cube) = self {
            cube.settle(unfolded);
        }
    }
}
