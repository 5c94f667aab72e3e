//! What mice, pens, fingers and wheels mean.
//!
//! A press that stays on one cell is left to the checkbox, so a click toggles exactly once and the
//! first finger of a pinch paints nothing. A stroke begins when the pointer reaches a second cell.

use life::Point;

use crate::solid::Solid;
use crate::viewport::Viewport;
use crate::{Command, Stroke};

/// How much two fingers must spread or close for one step of zoom.
const PINCH_STEP: f64 = 1.3;

/// Pixels of wheel for one step of zoom.
const WHEEL_STEP: f64 = 40.0;

/// Pixels that a click on the overview may slip by.
const SLIP: f64 = 5.0;

/// A press this soon after a click, and this near it, is the second half of a double click.
const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: f64 = 12.0;

/// The most places looked at along one move of the pointer over the cube.
const MOST_SAMPLES: f64 = 2000.0;

type Pixels = [f64; 2];

/// A pointer event over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    /// Where the pointer is on the screen.
    pub at: Pixels,
    /// Where the board's top-left corner is on the screen.
    pub board: Pixels,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The first pointer of a gesture goes down.
    Press,
    /// Another finger joins it.
    Join,
    Move,
    /// A mouse or pen moves with nothing pressed.
    Hover,
    Release,
    Cancel,
    /// The wheel turns by this many pixels.
    Scroll(Pixels),
    /// The wheel turns with Ctrl held.
    Magnify(f64),
}

#[derive(Default)]
pub struct Gesture {
    /// The pointers that are down, at most two, and where each last was.
    pointers: Vec<(i32, Pixels)>,
    /// The dot that was pressed, while the gesture may still become a click or a stroke.
    pressed: Option<Point>,
    painting: bool,
    dragged: bool,
    /// The distance between two fingers at the last step of zoom.
    spread: f64,
    /// Movement too small to act on yet.
    drift: Pixels,
    wheel: f64,
    /// Where a pointer was last let go.
    released: Pixels,
    /// Until when a second click there is ignored.
    deaf_until: f64,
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
        self.deaf_until = now + DOUBLE_CLICK_MS;
    }

    /// The player has done something else, so the next click is no second half.
    pub fn forget_first_click(&mut self) {
        self.deaf_until = 0.0;
    }

    /// Without `has_brush` the player is selecting or stamping, and no click is a checkbox's.
    pub fn commands(
        &mut self,
        pointer: Pointer,
        viewport: &Viewport,
        has_brush: bool,
        now: f64,
    ) -> Vec<Command> {
        let [x, y] = [0, 1].map(|i| pointer.at[i] - self.released[i]);
        match pointer.phase {
            Phase::Release => self.released = pointer.at,
            Phase::Press if now < self.deaf_until && x.hypot(y) < DOUBLE_CLICK_PIXELS => {
                *self = Self { dragged: true, ..Self::default() };
                return Vec::new();
            }
            _ => {}
        }
        match viewport.solid {
            Some(solid) => self.on_cube(pointer, viewport, &solid, has_brush),
            None => self.on_flat(pointer, viewport, has_brush),
        }
    }

    /// A drag that begins on a face paints, and one that begins beside the cube turns it.
    fn on_cube(
        &mut self,
        pointer: Pointer,
        viewport: &Viewport,
        solid: &Solid,
        has_brush: bool,
    ) -> Vec<Command> {
        let pick =
            |at: Pixels| solid.pick([0, 1].map(|i| at[i] - pointer.board[i]), viewport.room());
        match (pointer.phase, self.pointers.iter().position(|down| down.0 == pointer.id)) {
            (Phase::Press, _) => {
                let commands = self.on_flat(pointer, viewport, has_brush);
                self.pressed = pick(pointer.at);
                commands
            }
            (Phase::Move, Some(index)) => {
                let before = std::mem::replace(&mut self.pointers[index].1, pointer.at);
                let moved = [0, 1].map(|i| pointer.at[i] - before[i]);
                if self.pressed.is_none() && !self.painting {
                    self.dragged = true;
                    let across = f64::from(viewport.height()) * self.pointers.len() as f64;
                    return vec![Command::Roll(
                        moved.map(|pixels| pixels / across * std::f64::consts::PI),
                    )];
                }
                // A line on the screen is none on the faces, so it is followed pixel by pixel.
                let steps = moved[0].hypot(moved[1]).ceil().min(MOST_SAMPLES);
                let on_line = |step: u32| {
                    pick([0, 1].map(|i| before[i] + moved[i] * f64::from(step) / steps))
                };
                let mut cells: Vec<Point> = (1..=steps as u32).filter_map(on_line).collect();
                cells.dedup();
                cells.into_iter().flat_map(|cell| self.paint(cell)).collect()
            }
            (Phase::Release, Some(index)) if !has_brush => {
                self.pointers.remove(index);
                Vec::from_iter(self.pressed.take().map(Command::Tap))
            }
            (Phase::Hover, _) => Vec::from_iter(pick(pointer.at).map(Command::Hover)),
            _ => self.on_flat(pointer, viewport, has_brush),
        }
    }

    fn on_flat(&mut self, pointer: Pointer, viewport: &Viewport, has_brush: bool) -> Vec<Command> {
        let dot_at = |at: Pixels| {
            let [x, y] = [0, 1].map(|i| {
                ((at[i] - pointer.board[i]) / f64::from(viewport.pixels())).floor() as i64
            });
            Point::new(x, y)
        };
        let dot = dot_at(pointer.at);
        let index = self.pointers.iter().position(|down| down.0 == pointer.id);
        match (pointer.phase, index) {
            (Phase::Press, _) => {
                *self = Self {
                    pointers: vec![(pointer.id, pointer.at)],
                    pressed: Some(dot),
                    dragged: !has_brush,
                    ..Self::default()
                };
                vec![Command::Stroke(Stroke::End)]
            }
            (Phase::Join, None) if self.pointers.len() == 1 => {
                self.pointers.push((pointer.id, pointer.at));
                (self.pressed, self.dragged, self.spread) = (None, true, self.distance());
                Vec::from_iter(
                    std::mem::take(&mut self.painting).then_some(Command::Stroke(Stroke::Abandon)),
                )
            }
            (Phase::Move, Some(index)) => {
                let before = std::mem::replace(&mut self.pointers[index].1, pointer.at);
                let moved =
                    [0, 1].map(|i| (before[i] - pointer.at[i]) / self.pointers.len() as f64);
                if let [(_, a), (_, b)] = self.pointers[..] {
                    let middle = dot_at([0, 1].map(|i| f64::midpoint(a[i], b[i])));
                    self.pan(moved, viewport).into_iter().chain(self.pinch(middle)).collect()
                } else if viewport.is_overview() && has_brush {
                    Vec::from_iter(self.pan(moved, viewport))
                } else {
                    self.paint(dot)
                }
            }
            (Phase::Release | Phase::Cancel, Some(index)) => {
                self.pointers.remove(index);
                let clicked = self.pressed.take().is_some() && pointer.phase == Phase::Release;
                if clicked && !has_brush {
                    return vec![Command::Tap(dot)];
                }
                if clicked && viewport.is_overview() {
                    self.dragged = true;
                    return vec![Command::ZoomInto(Some(dot))];
                }
                Vec::from_iter(
                    std::mem::take(&mut self.painting).then_some(Command::Stroke(Stroke::End)),
                )
            }
            (Phase::Hover, _) => vec![Command::Hover(dot)],
            (Phase::Scroll(by), _) => Vec::from_iter(self.pan(by, viewport)),
            (Phase::Magnify(by), _) => {
                self.wheel -= by;
                let turned = self.wheel.abs() >= WHEEL_STEP;
                Vec::from_iter(turned.then(|| Command::Zoom {
                    steps: std::mem::take(&mut self.wheel).signum() as i32,
                    about: Some(dot),
                }))
            }
            _ => Vec::new(),
        }
    }

    fn paint(&mut self, dot: Point) -> Vec<Command> {
        let start = self.pressed.take_if(|pressed| *pressed != dot).map(Stroke::Start);
        self.painting |= start.is_some();
        self.dragged |= self.painting;
        start
            .into_iter()
            .chain(self.painting.then_some(Stroke::To(dot)))
            .map(Command::Stroke)
            .collect()
    }

    fn pan(&mut self, by: Pixels, viewport: &Viewport) -> Option<Command> {
        self.drift = [0, 1].map(|i| self.drift[i] + by[i]);
        if self.pressed.is_some() && self.drift[0].hypot(self.drift[1]) < SLIP {
            return None;
        }
        self.pressed = None;
        let pixels = f64::from(viewport.pixels());
        let [x, y] = self.drift.map(|drift| (drift / pixels) as i64);
        self.drift = self.drift.map(|drift| drift % pixels);
        Some(Point::new(x, y)).filter(|&dots| dots != Point::ORIGIN).map(Command::Pan)
    }

    fn pinch(&mut self, middle: Point) -> Option<Command> {
        let steps = (self.distance() / self.spread).log(PINCH_STEP) as i32;
        self.spread *= PINCH_STEP.powi(steps);
        (steps != 0).then_some(Command::Zoom { steps, about: Some(middle) })
    }

    fn distance(&self) -> f64 {
        let (a, b) = (self.pointers[0].1, self.pointers[1].1);
        (a[0] - b[0]).hypot(a[1] - b[1]).max(1.0)
    }
}
