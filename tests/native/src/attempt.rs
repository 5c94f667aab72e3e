//! One engine playing one file against the clock.

use std::fmt;
use std::hint::black_box;
use std::time::Instant;

use life::{Algorithm, Budget, Error, Generation, Life, Options, Point, Snapshot, Window};

use crate::mode::Mode;

/// The work between two looks at the clock, which is about a slice of the page's.
pub const SLICE: Budget = Budget::new(1 << 18);

/// The dots along a side of Autoplay's window: from a board of checkboxes to a whole screen.
const LEAST_DOTS: u64 = 160;
const MOST_DOTS: u64 = 1000;

#[derive(Clone, Copy)]
pub enum Outcome {
    Finished {
        milliseconds: f64,
        population: u128,
    },
    Stopped {
        milliseconds: f64,
    },
    /// The model gave an error, as at the memory cap.
    Failed,
    /// The engine was forced, but another took its place.
    Replaced,
}

impl Outcome {
    /// The least that the whole run takes.
    pub fn milliseconds(self) -> f64 {
        match self {
            Self::Finished { milliseconds, .. } | Self::Stopped { milliseconds } => milliseconds,
            Self::Failed | Self::Replaced => f64::INFINITY,
        }
    }

    pub fn population(self) -> Option<u128> {
        if let Self::Finished { population, .. } = self { Some(population) } else { None }
    }

    pub fn is_finished(self) -> bool {
        self.population().is_some()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Finished { milliseconds, .. } => write!(f, "{milliseconds:.1}"),
            Self::Stopped { milliseconds } => write!(f, ">{milliseconds:.1}"),
            Self::Failed => f.write_str("failed"),
            Self::Replaced => f.write_str("-"),
        }
    }
}

pub struct Attempt {
    life: Life,
    forced: Option<Algorithm>,
    mode: Mode,
    window: Window,
    steps_done: u32,
    /// Where the step in hand ends.
    target: Generation,
    milliseconds: f64,
}

impl Attempt {
    pub fn new(snapshot: &Snapshot, mode: Mode, forced: Option<Algorithm>) -> Result<Self, Error> {
        let (window, target) = (window_on(snapshot), &snapshot.generation + mode.stride);
        let start = Instant::now();
        let options = Options { algorithm: forced, ..Options::default() };
        let life = Life::with_options(snapshot, options)?;
        let milliseconds = milliseconds_since(start);
        Ok(Self { life, forced, mode, window, steps_done: 0, target, milliseconds })
    }

    pub fn algorithm(&self) -> Algorithm {
        self.life.algorithm()
    }

    /// Plays until the end, or until `limit` milliseconds have been used in all. A stopped attempt
    /// can be taken up again with a higher limit.
    pub fn play(&mut self, limit: f64) -> Outcome {
        while !self.is_replaced() {
            let start = Instant::now();
            let Ok(population) = self.play_slice() else { return Outcome::Failed };
            self.milliseconds += milliseconds_since(start);
            let milliseconds = self.milliseconds;
            match population {
                _ if self.is_replaced() => break,
                Some(population) => return Outcome::Finished { milliseconds, population },
                None if milliseconds > limit => return Outcome::Stopped { milliseconds },
                None => {}
            }
        }
        Outcome::Replaced
    }

    fn is_replaced(&self) -> bool {
        self.forced.is_some_and(|forced| forced != self.algorithm())
    }

    /// Gives the population, if this slice was the last.
    fn play_slice(&mut self) -> Result<Option<u128>, Error> {
        if !self.life.advance_towards(&self.target, &mut SLICE.clone())? {
            return Ok(None);
        }
        let population = black_box(self.life.population());
        if !self.mode.is_jump() {
            black_box(self.life.picture(self.window));
        }
        self.steps_done += 1;
        self.target += self.mode.stride;
        Ok((self.steps_done == self.mode.steps).then_some(population))
    }
}

/// A window that shows the whole pattern, as the page does on opening a file.
fn window_on(snapshot: &Snapshot) -> Window {
    let bounds = snapshot.cells.bounds().unwrap_or_default();
    let mut scale = 0;
    while bounds.width().max(bounds.height()) >> scale > MOST_DOTS {
        scale += 1;
    }
    let dots = |cells: u64| ((cells >> scale) + 2).max(LEAST_DOTS) as usize;
    let (columns, rows, centre) = (dots(bounds.width()), dots(bounds.height()), bounds.centre());
    let first = |middle: i64, dots: usize| (middle >> scale) - dots as i64 / 2;
    let corner = Point::new(first(centre.x, columns), first(centre.y, rows));
    Window { corner, columns, rows, scale }
}

pub fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}
