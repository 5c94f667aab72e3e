//! What is different on the cube: getting on and off it, moving over its edges, turning and twisting.

use life::limits::CUBE_SIDE;
use life::{Cells, Cube, Face, Point, Rect, Rule, Snapshot, World};

use crate::{App, Message, Motion, Switch};

/// Radians that a button or a key turns the cube by.
const NUDGE: f64 = std::f64::consts::FRAC_PI_6;

/// The spin moves on this often, in milliseconds, and the stylesheet glides in between.
const SPIN_MS: f64 = 200.0;
const SPIN_ANGLE: f64 = 0.04;

/// The spin holds still for this long after the player has used the cube.
const SPIN_REST_MS: f64 = 4000.0;

impl App {
    pub(crate) fn cube(&self) -> Option<Cube> {
        self.life().world().cube()
    }

    /// Moves onto a cube with a face large enough for the world, or else for the pattern.
    pub(super) fn enter_cube(&mut self) -> Result<(), Message> {
        let (area, bounds) = (self.life().world().area(), self.life().bounds().unwrap_or_default());
        let side = match area.width().max(area.height()) {
            side @ ..=CUBE_SIDE => side.max(2),
            _ => bounds.width().max(bounds.height()).saturating_add(4).clamp(16, CUBE_SIDE),
        };
        self.move_onto_cube(self.life().rule(), side)
    }

    /// From another cube each face keeps its top-left corner. A flat world goes on the front face:
    /// in its place if it fits, else with its pattern centred.
    pub(super) fn move_onto_cube(&mut self, rule: Rule, side: u64) -> Result<(), Message> {
        let (state, world) = (self.life().snapshot(), World::new_cube(side)?);
        let face = Rect::at(Point::ORIGIN, side, side);
        let cells = if let Some(cube) = state.world.cube() {
            let located = state.cells.to_vec().into_iter().map(|cell| cube.locate(cell));
            let kept = located.filter(|it| face.contains(it.1));
            kept.map(|(face, place)| place + Point::new(0, face as i64 * side as i64)).collect()
        } else {
            let middle = state.cells.bounds().unwrap_or_default().centre();
            let fits = face.encloses(state.world.area());
            let corner = if fits { Point::ORIGIN } else { middle - face.centre() };
            state.cells.cropped(face.moved(corner))?.moved(world.stage().corner() - corner)?
        };
        let wanted = state.cells.population();
        self.change_losing(&Snapshot { cells, rule, world, ..state }, wanted)
    }

    /// The cube's cells on a flat world: the front face if the others are empty, else the whole net.
    pub(super) fn laid_flat(&self, cube: Cube) -> (Cells, [u64; 2]) {
        let located: Vec<_> =
            self.life().cells().to_vec().into_iter().map(|cell| cube.locate(cell)).collect();
        let side = cube.side() as i64;
        if located.iter().all(|it| it.0 == Face::Front) {
            return (located.into_iter().map(|it| it.1).collect(), [cube.side(); 2]);
        }
        let in_net = |(face, place): (Face, Point)| {
            place + Point::new(face.in_net().x * side, face.in_net().y * side)
        };
        (located.into_iter().map(in_net).collect(), [4 * cube.side(), 3 * cube.side()])
    }

    /// Arrows keep their meaning on the screen, and the cube turns to keep the cursor in front.
    pub(super) fn move_on_cube(&mut self, motion: Motion) {
        let Some(mut solid) = self.viewport.solid else { return };
        let (cursor, world) = (self.viewport.cursor(), self.life().world());
        let face = solid.cube.locate(cursor).0;
        let area = solid.cube.area(face);
        let seen = |x, y| solid.step_on(face, Point::new(x, y));
        let far = solid.cube.side() as i64;
        let cell = match motion {
            Motion::By(step) if Point::AROUND.contains(&step) => {
                world.neighbour(cursor, seen(step.x, step.y)).unwrap_or(cursor)
            }
            Motion::By(step) => area.nearest(cursor + seen(step.x, step.y)),
            Motion::RowStart => area.nearest(cursor + seen(-far, 0)),
            Motion::RowEnd => area.nearest(cursor + seen(far, 0)),
            Motion::First => area.nearest(cursor + seen(-far, 0) + seen(0, -far)),
            Motion::Last => area.nearest(cursor + seen(far, 0) + seen(0, far)),
        };
        // Squaring up to the old face first makes a crossing exactly a quarter turn.
        solid.present(face);
        self.viewport.solid = Some(solid);
        self.show_on_cube(cell);
    }

    /// Puts the cursor on a cell and its face in front, and names the face if it is another.
    pub(super) fn show_on_cube(&mut self, cell: Point) {
        let cursor = self.viewport.cursor();
        let Some(solid) = &mut self.viewport.solid else { return };
        let [from, to] = [cursor, cell].map(|cell| solid.cube.locate(cell).0);
        solid.present(to);
        self.viewport.move_cursor(cell);
        if from != to {
            self.announce(Message::OnFace { face: Message::face(to).into() });
        }
    }

    /// Turns the near side so many radians to the right and downward.
    pub(crate) fn roll(&mut self, by: [f64; 2]) {
        self.viewport.solid.iter_mut().for_each(|solid| solid.roll(by));
    }

    pub(super) fn nudge(&mut self, way: Point) {
        if self.settings.is_on(Switch::Unfold) {
            self.tell(Message::NetDoesNotTurn);
        }
        self.roll([way.x, way.y].map(|part| part.signum() as f64 * NUDGE));
    }

    pub(crate) fn twist(&mut self, way: Point) -> Result<(), Message> {
        let solid = self.viewport.solid.ok_or(Message::OnlyOnCube)?;
        let cursor = self.viewport.cursor();
        let step =
            solid.step_on(solid.cube.locate(cursor).0, Point::new(way.x.signum(), way.y.signum()));
        if step != Point::ORIGIN {
            let cells = solid.cube.twisted(self.life().cells(), cursor, step);
            if cells == *self.life().cells() {
                self.tell(Message::TwistChangesNothing);
            } else {
                self.change(&Snapshot { cells, ..self.life().snapshot() })?;
                self.announce(Message::Twisted);
            }
        }
        Ok(())
    }

    /// When the spin next moves on, if it is spinning.
    pub(crate) fn next_spin(&self) -> Option<f64> {
        let wanted = self.settings.is_on(Switch::Spin) && !self.settings.reduced_motion;
        let free = self.viewport.solid.is_some_and(|solid| !solid.unfolded)
            && !self.gesture.is_active()
            && !self.clock.hidden;
        (wanted && free).then_some(self.spin_due)
    }

    pub(crate) fn spin(&mut self) {
        if self.next_spin().is_some() {
            self.spin_due = self.clock.now + SPIN_MS;
            self.viewport.solid.iter_mut().for_each(|solid| solid.spin(SPIN_ANGLE));
        }
    }

    pub(crate) fn rest_spin(&mut self) {
        self.spin_due = self.clock.now + SPIN_REST_MS;
    }

    /// Keeps the cursor, which is the board's tab stop, on a face that can be seen.
    pub(crate) fn settle_cube(&mut self) {
        let cursor = self.viewport.cursor();
        let Some(solid) = &mut self.viewport.solid else { return };
        solid.unfolded = self.settings.is_on(Switch::Unfold);
        if !solid.shows(solid.cube.locate(cursor).0) {
            let middle = solid.cube.area(solid.front()).centre();
            self.viewport.move_cursor(middle);
        }
    }
}
