//! Checkbox Life without a browser: a [`Command`] goes into the [`App`], and a [`Frame`] comes out.

mod command;
mod frame;
mod keys;
mod message;

pub use command::{Command, Motion};
pub use frame::{BoardFrame, Frame};
pub use keys::Key;
use life::{Cells, Life, Point, Shape, Snapshot, Window, World};
pub use message::Message;
use words::Phrase;

const STEP_MS: f64 = 1000.0;

/// All that the page shows and does.
pub struct App {
    life: Life,
    cursor: Point,
    next_step: Option<f64>,
    stepped: bool,
    problem: Option<Phrase>,
}

impl App {
    /// An empty board of 12 by 12.
    pub fn new() -> Result<Self, life::Error> {
        let life =
            Life::new(&Snapshot::new(Cells::default(), World::new(Shape::Bounded, 12, 12)?))?;
        Ok(Self { life, cursor: Point::ORIGIN, next_step: None, stepped: false, problem: None })
    }

    /// The game on the board.
    pub fn life(&self) -> &Life {
        &self.life
    }

    /// Carries out a command at time `now`, in milliseconds.
    pub fn update(&mut self, command: Command, now: f64) {
        self.problem = self.obey(command, now).err().map(Phrase::from);
    }

    fn obey(&mut self, command: Command, now: f64) -> Result<(), life::Error> {
        let area = self.life.world().area();
        match command {
            Command::Set { dot, alive } => {
                self.cursor = dot;
                self.life.set(dot, alive)?;
            }
            Command::Point(dot) => self.cursor = dot,
            Command::Move(motion) => self.cursor = area.nearest(motion.from(self.cursor, area)),
            Command::Autoplay(false) => self.next_step = None,
            Command::Next | Command::Tick | Command::Autoplay(true) => {
                self.next_step = (command != Command::Next).then_some(now + STEP_MS);
                self.stepped = true;
                self.life.step()?;
            }
            Command::Load(snapshot) => self.life = Life::new(&snapshot)?,
        }
        Ok(())
    }

    /// What to show now.
    pub fn frame(&mut self) -> Frame {
        let picture = self.life.picture(Window::of(self.life.world().area()));
        Frame {
            board: BoardFrame {
                picture,
                cursor: self.cursor,
                flash: std::mem::take(&mut self.stepped),
            },
            generation: self.life.generation().clone(),
            population: self.life.population(),
            next_step: self.next_step,
            problem: self.problem.clone(),
        }
    }
}
