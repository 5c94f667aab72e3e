//! The cube in the hand: turning it, and moving the cursor over its edges.

use life::{Cube, Face, Grid, Point, Rect, World};

use super::orientation::{CubeFrame, Orientation};
use crate::command::Motion;
use crate::message::Message;
use crate::output::Output;
use crate::view::View;

#[derive(Clone, Copy)]
pub struct CubeCamera {
    world: World,
    orientation: Orientation,
    cursor: Point,
    /// The pixels that the board may take, across and down.
    pub(super) viewport: [u32; 2],
}

impl CubeCamera {
    pub(super) fn new(world: World, cube: Cube, viewport: [u32; 2]) -> Self {
        Self {
            world,
            orientation: Orientation::new(cube),
            cursor: world.stage().corner(),
            viewport,
        }
    }

    /// The cell that is seen at so many pixels from the board's corner.
    pub fn cell_at(&self, pixels: [f64; 2]) -> Option<Point> {
        self.orientation.pick(pixels, self.viewport)
    }

    pub fn height(&self) -> u32 {
        self.viewport[1]
    }

    pub(super) fn world(&self) -> World {
        self.world
    }

    pub(super) fn cursor(&self) -> Point {
        self.cursor
    }

    /// Which way up it is held, if that is not as it started.
    pub(super) fn facing(&self) -> Option<u8> {
        let first = Orientation::new(self.orientation.cube).attitude();
        Some(self.orientation.attitude()).filter(|&attitude| attitude != first)
    }

    pub(super) fn set_view(&mut self, view: View) {
        let first = Orientation::new(self.orientation.cube).attitude();
        self.orientation.set_attitude(view.facing.unwrap_or(first));
        self.put_cursor(view.cursor);
    }

    pub(super) fn pixels(&self) -> u32 {
        self.orientation.pixels(self.viewport)
    }

    pub(super) fn frame(&self, spinning: bool) -> CubeFrame {
        self.orientation.frame(self.viewport, spinning)
    }

    pub(super) fn is_unfolded(&self) -> bool {
        self.orientation.unfolded
    }

    pub(super) fn face_of(&self, cell: Point) -> Face {
        self.orientation.cube.locate(cell).0
    }

    pub(super) fn face_area(&self, cell: Point) -> Rect {
        self.orientation.cube.area(self.face_of(cell))
    }

    pub(super) fn middle_of_front(&self) -> Point {
        self.orientation.cube.area(self.orientation.front()).centre()
    }

    /// The step on the cursor's face that looks most like this step on the screen.
    pub(super) fn step_on_face(&self, x: i64, y: i64) -> Point {
        self.orientation.step_on(self.face_of(self.cursor), Point::new(x, y))
    }

    pub(super) fn put_cursor(&mut self, cell: Point) {
        self.cursor = self.world.area().nearest(cell);
    }

    /// Arrows keep their meaning on the screen, and the cube turns to keep the cursor in front.
    pub(super) fn move_cursor(&mut self, motion: Motion, out: &mut Output) {
        let (cursor, face) = (self.cursor, self.face_area(self.cursor));
        let seen = |x, y| self.step_on_face(x, y);
        let far = face.width() as i64;
        let cell = match motion {
            Motion::By(step) if Point::AROUND.contains(&step) => {
                self.world.neighbour(cursor, seen(step.x, step.y)).unwrap_or(cursor)
            }
            Motion::By(step) => face.nearest(cursor + seen(step.x, step.y)),
            Motion::RowStart => face.nearest(cursor + seen(-far, 0)),
            Motion::RowEnd => face.nearest(cursor + seen(far, 0)),
            Motion::First => face.nearest(cursor + seen(-far, 0) + seen(0, -far)),
            Motion::Last => face.nearest(cursor + seen(far, 0) + seen(0, far)),
        };
        // Squaring up to the old face first makes a crossing exactly a quarter turn.
        self.orientation.bring_to_front(self.face_of(cursor));
        self.visit(cell, out);
    }

    /// Puts the cursor on a cell and its face in front, and names the face if it is another.
    pub(super) fn visit(&mut self, cell: Point, out: &mut Output) {
        let face = self.face_of(cell);
        if face != self.face_of(self.cursor) {
            out.announce(Message::OnFace { face: Message::face(face).into() });
        }
        self.orientation.bring_to_front(face);
        self.put_cursor(cell);
    }

    pub(super) fn roll(&mut self, radians: [f64; 2]) {
        self.orientation.roll(radians);
    }

    pub(super) fn spin(&mut self, radians: f64) {
        self.orientation.spin(radians);
    }

    pub(super) fn square_up(&mut self) {
        self.orientation.set_attitude(self.orientation.attitude());
    }

    /// Gives the cube a quarter turn, this way on the screen.
    pub(super) fn turn(&mut self, way: Point, out: &mut Output) {
        if self.is_unfolded() {
            out.tell(Message::NetDoesNotTurn);
        } else if way != Point::ORIGIN {
            self.square_up();
            self.orientation.bring_to_front(self.orientation.next_face(way));
        }
    }

    /// The cells with the layer through the cursor twisted this way on the screen, if that is a way.
    pub(super) fn twisted(&self, cells: &Grid, way: Point) -> Option<Grid> {
        let step = self.step_on_face(way.x.signum(), way.y.signum());
        (step != Point::ORIGIN).then(|| self.orientation.cube.twisted(cells, self.cursor, step))
    }

    /// Folds or unfolds, and keeps the cursor, which is the board's tab stop, on a face in sight.
    pub(super) fn settle(&mut self, unfolded: bool) {
        self.orientation.unfolded = unfolded;
        if !self.orientation.shows(self.face_of(self.cursor)) {
            self.put_cursor(self.middle_of_front());
        }
    }
}
