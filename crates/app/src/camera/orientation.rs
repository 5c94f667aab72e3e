//! How the cube is held: its orientation, its size on the screen, and what lies under a pointer.
//!
//! The stylesheet folds the faces and the browser projects them. This is the same geometry in
//! numbers, for the questions that CSS cannot answer.

use std::array::from_fn;

use life::{Cube, Face, Point};

type Vector = [f64; 3];

/// A rotation: its rows are the screen's right, down and outward, in the cube's own space.
type Rotation = [Vector; 3];

/// The eye's distance from the cube's middle, in sides. The stylesheet's `perspective` agrees.
const DISTANCE: f64 = 4.0;

/// The room that a cube needs however it is turned, in sides.
const SPAN: f64 = 1.8;

/// Radians by which the face in front is turned away, so that two more show.
const TILT: [f64; 2] = [-0.5, 0.4];

/// The direction that the light comes from: above, a little to the left and in front.
const LIGHT: Vector = [-0.42, -0.6, 0.68];

/// How squarely a face must be turned to the eye for the cursor to stay on it.
const MIN_FACING: f64 = 0.3;

/// The side of a cell of the smallest cubes in the largest rooms.
const MAX_PIXELS: u32 = 128;

/// A cube can be held level in this many ways: each face in front, with each of its sides up.
const ATTITUDES: u8 = 24;

#[derive(Clone, Copy)]
pub struct Orientation {
    pub cube: Cube,
    turn: Rotation,
    pub unfolded: bool,
}

/// The cube, ready to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct CubeFrame {
    pub side: u64,
    /// The pixels across that the cube and its net move within.
    pub width: u32,
    pub unfolded: bool,
    pub spinning: bool,
    /// The arguments of CSS's `matrix3d`.
    pub matrix: [f64; 16],
    /// How dark each face is, from 0 to 1.
    pub shades: [f64; 6],
    /// The quarter turns clockwise that make writing on each face stand upright.
    pub uprights: [u8; 6],
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn axes(face: Face) -> [Vector; 3] {
    face.axes().map(|axis| axis.map(|part| part as f64))
}

/// `turn`, and then the near side rolled so many radians to the right and downward.
fn rolled(mut turn: Rotation, by: [f64; 2]) -> Rotation {
    for (axis, angle) in by.into_iter().enumerate() {
        let ((sin, cos), along, out) = (angle.sin_cos(), turn[axis], turn[2]);
        turn[axis] = from_fn(|i| cos * along[i] + sin * out[i]);
        turn[2] = from_fn(|i| cos * out[i] - sin * along[i]);
    }
    turn
}

/// A face's across and down after each number of quarter turns clockwise.
fn quarter_turns(face: Face) -> [[Vector; 2]; 4] {
    let [across, down, _] = axes(face);
    let back = |axis: Vector| axis.map(|part| -part);
    [[across, down], [down, back(across)], [back(across), back(down)], [back(down), across]]
}

/// The rotation of an attitude: its face is `attitude / 4`, and the rest its quarter turns.
fn level(attitude: u8) -> Rotation {
    let face = Face::ALL[usize::from(attitude / 4)];
    let [across, down] = quarter_turns(face)[usize::from(attitude % 4)];
    rolled([across, down, axes(face)[2]], TILT)
}

fn best<T: Copy>(choices: impl IntoIterator<Item = T>, or: T, score: impl Fn(T) -> f64) -> T {
    choices.into_iter().max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(or)
}

impl Orientation {
    pub fn new(cube: Cube) -> Self {
        Self { cube, turn: rolled(axes(Face::Front), TILT), unfolded: false }
    }

    /// The side of a cell. Small cubes get large cells, so that they still fill the page.
    pub fn pixels(&self, viewport: [u32; 2]) -> u32 {
        let edge = (f64::from(viewport[0].min(viewport[1])) / SPAN) as u32;
        (edge / self.cube.side() as u32).clamp(1, MAX_PIXELS)
    }

    fn edge(&self, viewport: [u32; 2]) -> f64 {
        f64::from(self.pixels(viewport)) * self.cube.side() as f64
    }

    fn net_scale(&self, viewport: [u32; 2]) -> f64 {
        let [width, height] = viewport.map(f64::from);
        (width / 4.0).min(height / 3.0) / (self.edge(viewport) + 1.0)
    }

    pub fn roll(&mut self, by: [f64; 2]) {
        if !self.unfolded {
            self.turn = rolled(self.turn, by);
        }
    }

    /// Turns the cube about whichever of its own axes is nearest to upright.
    pub fn spin(&mut self, angle: f64) {
        let axis = best(0..3, 1, |axis| self.turn[1][axis].abs());
        let (a, b) = ((axis + 1) % 3, (axis + 2) % 3);
        let (sin, cos) = (angle * self.turn[1][axis].signum()).sin_cos();
        for row in &mut self.turn {
            let before = *row;
            row[a] = cos * before[a] - sin * before[b];
            row[b] = cos * before[b] + sin * before[a];
        }
    }

    fn facing(&self, face: Face) -> f64 {
        dot(self.turn[2], axes(face)[2])
    }

    pub fn shows(&self, face: Face) -> bool {
        self.unfolded || self.facing(face) > MIN_FACING
    }

    pub fn front(&self) -> Face {
        best(Face::ALL, Face::Front, |face| self.facing(face))
    }

    /// Brings a face to the front by the shortest way that leaves its rows level.
    pub fn bring_to_front(&mut self, face: Face) {
        let first = 4 * face as u8;
        self.set_attitude(best(first..first + 4, first, |it| self.likeness(level(it))));
    }

    /// The level way of holding the cube that is nearest to how it is held.
    pub fn attitude(&self) -> u8 {
        best(0..ATTITUDES, 0, |attitude| self.likeness(level(attitude)))
    }

    pub fn set_attitude(&mut self, attitude: u8) {
        self.turn = level(attitude % ATTITUDES);
    }

    fn likeness(&self, turn: Rotation) -> f64 {
        (0..3).map(|i| dot(turn[i], self.turn[i])).sum()
    }

    /// The face that comes to the front when the near side turns this way on the screen.
    pub fn next_face(&self, way: Point) -> Face {
        let [x, y] = [way.x, way.y].map(|part| part.signum() as f64);
        let towards: Vector = from_fn(|i| self.turn[0][i] * x + self.turn[1][i] * y);
        best(Face::ALL, Face::Front, |face| -dot(towards, axes(face)[2]))
    }

    fn upright(&self, face: Face) -> u8 {
        let turns = quarter_turns(face);
        best(0..4, 0, |quarters| dot(self.turn[1], turns[usize::from(quarters)][1]))
    }

    /// The step on a face that looks most like this step on the screen, and is as long.
    pub fn step_on(&self, face: Face, step: Point) -> Point {
        if self.unfolded {
            return step;
        }
        let mut upright = *self;
        upright.bring_to_front(face);
        let way: Vector =
            from_fn(|i| upright.turn[0][i] * step.x as f64 + upright.turn[1][i] * step.y as f64);
        let [x, y] = [0, 1].map(|axis| dot(way, axes(face)[axis]));
        let length = step.x.saturating_abs().max(step.y.saturating_abs());
        if x.abs() > y.abs() {
            Point::new(length * x.signum() as i64, 0)
        } else {
            Point::new(0, length * y.signum() as i64)
        }
    }

    /// The cell that is seen at a place in the viewport.
    pub fn pick(&self, at: [f64; 2], viewport: [u32; 2]) -> Option<Point> {
        let [x, y] = from_fn(|i| (at[i] - f64::from(viewport[i]) / 2.0) / self.edge(viewport));
        Face::ALL.into_iter().find_map(|face| {
            let [across, down] = if self.unfolded {
                let (corner, scale) = (face.in_net(), self.net_scale(viewport));
                [x / scale + 2.0 - corner.x as f64, y / scale + 1.5 - corner.y as f64]
            } else {
                let on_face = |seen: Vector| {
                    axes(face)
                        .map(|axis| (0..3).map(|i| seen[i] * dot(self.turn[i], axis)).sum::<f64>())
                };
                let (eye, ray) = (on_face([0.0, 0.0, DISTANCE]), on_face([x, y, -DISTANCE]));
                (eye[2] > 0.5)
                    .then(|| from_fn(|i| eye[i] + ray[i] * (0.5 - eye[2]) / ray[2] + 0.5))?
            };
            let cell = |share: f64| {
                (0.0..1.0).contains(&share).then(|| (share * self.cube.side() as f64) as i64)
            };
            Some(self.cube.area(face).corner() + Point::new(cell(across)?, cell(down)?))
        })
    }

    pub fn frame(&self, viewport: [u32; 2], spinning: bool) -> CubeFrame {
        let (mut matrix, scale) = ([0.0; 16], self.net_scale(viewport));
        for (row, column) in (0..9).map(|i| (i % 3, i / 3)) {
            matrix[4 * column + row] = if self.unfolded {
                scale * f64::from(row == column)
            } else {
                self.turn[row][column]
            };
        }
        // The front face is the second of the net's four columns.
        matrix[12] = if self.unfolded { -scale * self.edge(viewport) / 2.0 } else { 0.0 };
        matrix[15] = 1.0;
        let shade = |face| (1.0 - dot(LIGHT, self.turn.map(|row| dot(row, axes(face)[2])))) / 2.0;
        CubeFrame {
            side: self.cube.side(),
            width: viewport[0],
            unfolded: self.unfolded,
            spinning,
            matrix,
            shades: Face::ALL.map(|face| if self.unfolded { 0.0 } else { shade(face) }),
            uprights: Face::ALL.map(|face| if self.unfolded { 0 } else { self.upright(face) }),
        }
    }
}
