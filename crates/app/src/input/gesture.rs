//! What mice, pens, fingers and wheels mean.
//!
//! A press that stays on one cell is left to the checkbox, so a click toggles exactly once and the
//! first finger of a pinch paints nothing. A stroke begins when the pointer reaches a second cell.

use std::f64::consts::{FRAC_PI_2, PI};

use life::Point;

use crate::camera::{Camera, CubeCamera};
use crate::command::{Anchor, Command, Edit, Phase, Pointer, Pointing, Stroke, Tools, View};

/// How much two fingers must spread or close for one step of zoom.
const PINCH_STEP: f64 = 1.3;

/// Pixels of wheel for one step of zoom.
const WHEEL_STEP: f64 = 40.0;

/// Pixels that a click may slip by where a drag would pan.
const SLIP: f64 = 6.0;

/// A press this soon after a click, and this near it, is the second half of a double click.
const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: f64 = 12.0;

/// A drag that turns the cube by this many radians is meant to reach the next face.
const SWIPE: f64 = PI / 9.0;

/// The share of a cell that a drag must cover to pan by it. Over a half, so that it never flutters.
const PAN_SHARE: f64 = 0.6;

/// The most places looked at along one move of the pointer over the cube.
const MAX_SAMPLES: f64 = 2000.0;

type Pixels = [f64; 2];

/// What a pointer holds.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum PointerMode {
    /// A click is the checkbox's, and a drag paints.
    #[default]
    Drawing,
    /// A click draws a line from the last cell drawn, and a drag draws one from where it began.
    Straight,
    /// A click is the checkbox's, and a drag pans.
    Sliding,
    /// A click asks Why?, and a drag pans.
    Looking,
    /// A selection, which clicks and drags are for.
    Selecting,
    /// The same for a stamp.
    Holding,
}

#[derive(Default)]
pub struct Gesture {
    /// The pointers that are down, at most two, and where each last was.
    pointers: Vec<(i32, Pixels)>,
    /// The dot that was pressed, while the gesture may still become a click or a stroke.
    pressed: Option<Point>,
    mode: PointerMode,
    painting: bool,
    /// The radians that this drag has turned the cube by.
    rolled: Option<[f64; 2]>,
    dragged: bool,
    /// The distance between two fingers at the last step of zoom.
    spread: f64,
    /// Movement too small to act on yet.
    drift: Pixels,
    wheel: f64,
    /// Where a pointer was last let go.
    released: Pixels,
    /// Until when a second click there is ignored.
    ignore_until: f64,
    /// Until when a second click there selects an object.
    double_until: f64,
    /// Whether this press is that second click.
    is_double: bool,
}

impl Gesture {
    pub fn is_active(&self) -> bool {
        !self.pointers.is_empty()
    }

    /// Whether the latest gesture has had its effect, so that no click should follow it.
    pub fn dragged(&self) -> bool {
        self.dragged
    }

    /// The last click has changed what clicking does, so that a double click would go on to do
    /// something that was never meant.
    pub fn ignore_second_click(&mut self, now: f64) {
        self.ignore_until = now + DOUBLE_CLICK_MS;
    }

    /// The player has done something else, so the next click is no second half.
    pub fn forget_first_click(&mut self) {
        self.ignore_until = 0.0;
    }

    /// Begins a drag that pans or turns, and never becomes a click.
    pub fn grab(&mut self, pointer: Pointer) {
        self.press(pointer, None, PointerMode::Looking);
    }

    pub fn commands(
        &mut self,
        pointer: Pointer,
        camera: &Camera,
        mode: PointerMode,
        now: f64,
    ) -> Vec<Command> {
        let is_near = distance(pointer.at, self.released) < DOUBLE_CLICK_PIXELS;
        if pointer.phase == Phase::Press && is_near && now < self.ignore_until {
            *self = Self { dragged: true, ..Self::default() };
            return Vec::new();
        }
        let is_double = is_near && now < self.double_until;
        let on_cube = match camera {
            Camera::Cube(cube) => self.on_cube(pointer, cube, mode),
            Camera::Flat(_) => None,
        };
        let commands = on_cube.unwrap_or_else(|| self.on_grid(pointer, camera, mode));
        match pointer.phase {
            Phase::Press => self.is_double = is_double && !camera.is_cube(),
            Phase::Release => {
                self.released = pointer.at;
                let is_click = matches!(
                    commands[..],
                    [Command::View(View::Inspect(_)) | Command::Edit(Edit::Tap(_))]
                );
                if is_click && self.mode != PointerMode::Holding {
                    self.double_until = now + DOUBLE_CLICK_MS;
                }
            }
            _ => {}
        }
        commands
    }

    /// A drag that begins on a face paints, and one that begins beside the cube turns it. `None`
    /// for what means the same as on a flat world.
    fn on_cube(
        &mut self,
        pointer: Pointer,
        cube: &CubeCamera,
        mode: PointerMode,
    ) -> Option<Vec<Command>> {
        let cell_at = |at: Pixels| cube.cell_at([0, 1].map(|i| at[i] - pointer.board[i]));
        let mut commands = Vec::new();
        match (pointer.phase, self.index_of(pointer)) {
            (Phase::Press, _) => return Some(self.press(pointer, cell_at(pointer.at), mode)),
            (Phase::Move, Some(index)) => {
                let before = std::mem::replace(&mut self.pointers[index].1, pointer.at);
                let moved = [0, 1].map(|i| pointer.at[i] - before[i]);
                if self.mode == PointerMode::Looking && self.is_slip(moved) {
                    return Some(commands);
                }
                if self.pressed.is_none() && !self.painting {
                    self.dragged = true;
                    let half_turn = f64::from(cube.height()) * self.pointers.len() as f64;
                    let radians = moved.map(|pixels| pixels / half_turn * PI);
                    let rolled = self.rolled.unwrap_or_default();
                    self.rolled = Some([0, 1].map(|i| rolled[i] + radians[i]));
                    return Some(vec![Pointing::Roll(radians).into()]);
                }
                // A line on the screen is none on the faces, so it is followed pixel by pixel.
                let steps = moved[0].hypot(moved[1]).ceil().min(MAX_SAMPLES);
                let on_line = |step: u32| {
                    cell_at([0, 1].map(|i| before[i] + moved[i] * f64::from(step) / steps))
                };
                let mut cells: Vec<Point> = (1..=steps as u32).filter_map(on_line).collect();
                cells.dedup();
                for cell in cells {
                    commands.extend(self.paint(cell));
                }
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                commands.extend(self.release(index, pointer.phase, None));
                if let Some(rolled) = self.rolled
                    && !self.is_active()
                {
                    commands.push(Pointing::Roll(rest_of_swipe(rolled)).into());
                    commands.push(Pointing::SquareUp.into());
                }
            }
            // The wheel has nothing to zoom or pan.
            (Phase::Scroll(_) | Phase::Magnify(_), _) => {}
            (Phase::Hover, _) => {
                commands.extend(cell_at(pointer.at).map(|cell| Pointing::Hover(cell).into()))
            }
            _ => return None,
        }
        Some(commands)
    }

    fn on_grid(&mut self, pointer: Pointer, camera: &Camera, mode: PointerMode) -> Vec<Command> {
        let pixels = f64::from(camera.pixels());
        let on_board = |at: Pixels| [0, 1].map(|i| at[i] - pointer.board[i]);
        let [x, y] = on_board(pointer.at).map(|place| (place / pixels).floor() as i64);
        let dot = Point::new(x, y);
        let is_too_far = self.mode == PointerMode::Drawing && !camera.can_draw();
        let mut commands = Vec::new();
        match (pointer.phase, self.index_of(pointer)) {
            (Phase::Press, _) => return self.press(pointer, Some(dot), mode),
            (Phase::Join, None) if self.pointers.len() == 1 => {
                self.pointers.push((pointer.id, pointer.at));
                self.pressed = None;
                self.dragged = true;
                self.spread = self.finger_distance();
                commands.extend(self.stop_painting(Stroke::Abandon));
            }
            (Phase::Move, Some(index)) => {
                let before = std::mem::replace(&mut self.pointers[index].1, pointer.at);
                let moved =
                    [0, 1].map(|i| (before[i] - pointer.at[i]) / self.pointers.len() as f64);
                if let [(_, a), (_, b)] = self.pointers[..] {
                    commands.extend(self.pan(moved, pixels));
                    commands
                        .extend(self.pinch(on_board([0, 1].map(|i| f64::midpoint(a[i], b[i])))));
                } else if self.mode == PointerMode::Looking || is_too_far {
                    commands.extend(self.pan(moved, pixels));
                } else if self.mode == PointerMode::Sliding {
                    commands.extend(self.pan(moved, pixels));
                    self.dragged = self.pressed.is_none();
                } else {
                    return self.paint(dot);
                }
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                // The overview has no boxes to take a click.
                let click = self.pressed.filter(|_| camera.is_overview()).map(|dot| {
                    if is_too_far {
                        View::ZoomInto(Some(dot)).into()
                    } else {
                        Edit::Toggle(Some(dot)).into()
                    }
                });
                commands.extend(self.release(index, pointer.phase, click));
            }
            (Phase::Hover, _) => commands.push(Pointing::Hover(dot).into()),
            (Phase::Scroll(by), _) => commands.extend(self.pan(by, pixels)),
            (Phase::Magnify(by), _) => {
                self.wheel -= by;
                if self.wheel.abs() >= WHEEL_STEP {
                    let steps = std::mem::take(&mut self.wheel).signum() as i32;
                    commands.push(View::Zoom(steps, Anchor::Pixel(on_board(pointer.at))).into());
                }
            }
            _ => {}
        }
        commands
    }

    fn index_of(&self, pointer: Pointer) -> Option<usize> {
        self.pointers.iter().position(|down| down.0 == pointer.id)
    }

    fn press(
        &mut self,
        pointer: Pointer,
        pressed: Option<Point>,
        mode: PointerMode,
    ) -> Vec<Command> {
        let pointers = vec![(pointer.id, pointer.at)];
        let dragged = !matches!(mode, PointerMode::Drawing | PointerMode::Sliding);
        *self = Self { pointers, pressed, mode, dragged, ..Self::default() };
        vec![Pointing::Stroke(Stroke::End).into()]
    }

    /// `brush_click` is what a click of the brush means, where that is not left to a checkbox.
    fn release(
        &mut self,
        index: usize,
        phase: Phase,
        brush_click: Option<Command>,
    ) -> Option<Command> {
        self.pointers.remove(index);
        let pressed = self.pressed.take();
        let Some(dot) = pressed.filter(|_| phase == Phase::Release) else {
            return self.stop_painting(Stroke::End);
        };
        match self.mode {
            PointerMode::Looking | PointerMode::Selecting if self.is_double => {
                Some(Tools::SelectObject(Some(dot)).into())
            }
            PointerMode::Straight => Some(Pointing::Stroke(Stroke::Connect(dot)).into()),
            PointerMode::Looking => Some(View::Inspect(dot).into()),
            PointerMode::Selecting | PointerMode::Holding => Some(Edit::Tap(dot).into()),
            PointerMode::Drawing | PointerMode::Sliding => {
                self.dragged = brush_click.is_some();
                brush_click
            }
        }
    }

    fn paint(&mut self, dot: Point) -> Vec<Command> {
        let mut commands = Vec::new();
        if let Some(start) = self.pressed
            && start != dot
        {
            self.pressed = None;
            self.painting = true;
            commands.push(Pointing::Stroke(Stroke::Start(start)).into());
        }
        if self.painting {
            self.dragged = true;
            let onward =
                if self.mode == PointerMode::Straight { Stroke::Straighten } else { Stroke::To };
            commands.push(Pointing::Stroke(onward(dot)).into());
        }
        commands
    }

    fn stop_painting(&mut self, ending: Stroke) -> Option<Command> {
        std::mem::take(&mut self.painting).then_some(Pointing::Stroke(ending).into())
    }

    /// Adds a move to the drift, and says whether the gesture may still be a click.
    fn is_slip(&mut self, by: Pixels) -> bool {
        self.drift = [0, 1].map(|i| self.drift[i] + by[i]);
        if self.drift[0].hypot(self.drift[1]) >= SLIP {
            self.pressed = None;
        }
        self.pressed.is_some()
    }

    /// `pixels` is the side of a dot.
    fn pan(&mut self, by: Pixels, pixels: f64) -> Option<Command> {
        if self.is_slip(by) {
            return None;
        }
        let dots = self.drift.map(|it| (it / pixels + (1.0 - PAN_SHARE).copysign(it)).trunc());
        self.drift = [0, 1].map(|i| self.drift[i] - dots[i] * pixels);
        let [x, y] = dots.map(|dots| dots as i64);
        (x != 0 || y != 0).then_some(Pointing::Pan(Point::new(x, y)).into())
    }

    fn pinch(&mut self, middle: Pixels) -> Option<Command> {
        let steps = (self.finger_distance() / self.spread).log(PINCH_STEP) as i32;
        self.spread *= PINCH_STEP.powi(steps);
        (steps != 0).then_some(View::Zoom(steps, Anchor::Pixel(middle)).into())
    }

    fn finger_distance(&self) -> f64 {
        distance(self.pointers[0].1, self.pointers[1].1).max(1.0)
    }
}

/// What is missing from a quarter turn, if a drag has gone far enough to mean one.
fn rest_of_swipe(rolled: [f64; 2]) -> [f64; 2] {
    let axis = usize::from(rolled[1].abs() > rolled[0].abs());
    let mut rest = [0.0; 2];
    if (SWIPE..FRAC_PI_2).contains(&rolled[axis].abs()) {
        rest[axis] = FRAC_PI_2.copysign(rolled[axis]) - rolled[axis];
    }
    rest
}

fn distance(a: Pixels, b: Pixels) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
