//! Fate: what the board will have settled into, with whatever is held placed on it.

use life::{Budget, Cells, Destiny, Grid, Job, JobContext, Point, Snapshot};
use serde::{Deserialize, Serialize};

use super::interface::Study;
use crate::game::Event;
use crate::look_ahead::SETTLING_WORK;
use crate::message::Message;
use crate::selection::StampMode;
use crate::session::Session;
use crate::settings::Switch;
use crate::wording;
use crate::worker::{Question, Topic};

/// A board with more live cells is not even copied.
const MAX_CELLS: u128 = 20_000;

/// The work done inside the command, which is enough for most collisions.
const AT_ONCE: u64 = 200_000;

/// The most kinds of object that the status line names.
const MAX_KINDS: usize = 4;

/// What is held, where, and how it would be placed.
type Stamp = (Grid, Point, StampMode);

/// What a board will become, and its cells when it has settled, if it has yet to.
type Finding = (Message, Option<Cells>);

#[derive(Serialize, Deserialize)]
pub struct FateQuestion(Snapshot);

impl Question for FateQuestion {
    const TOPIC: Topic = Topic::Fate;
    type Answer = Finding;

    fn start_work(&self) -> u64 {
        self.0.cells.copy_cost()
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Finding, Message> {
        let ash = match Destiny::find_in_slices(&self.0, SETTLING_WORK, ctx).await {
            Some(Destiny::Ash(ash)) => ash,
            Some(Destiny::Gun(gun)) => {
                return Ok((Message::FateGun { gun: wording::gun(&gun).into() }, None));
            }
            _ => return Ok((Message::FateUnknown, None)),
        };
        let objects = wording::ash(&ash.census, MAX_KINDS);
        let generation = ash.state.generation.clone();
        let answer = match ash.lifespan {
            _ if ash.census.objects.is_empty() => Message::FateDies { generation },
            0 => Message::FateReached { objects },
            _ => Message::FateAsh { generation, objects },
        };
        Ok((answer, Some(ash.state.live().clone()).filter(|_| ash.lifespan > 0)))
    }
}

#[derive(Default)]
pub struct Fate {
    /// Whether the game is at the generation that the latest search began from.
    is_current: bool,
    stamp: Option<Stamp>,
    job: Option<Job<Result<Finding, Message>>>,
    answer: Option<Message>,
    cells: Option<Cells>,
}

impl Fate {
    /// What has been found.
    pub fn answer(&self) -> Option<&Message> {
        self.answer.as_ref()
    }

    /// The same, or that it is being looked for.
    pub fn status(&self) -> Option<Message> {
        self.answer.clone().or(self.job.is_some().then_some(Message::FatePending))
    }

    /// The board at the generation when it settles.
    pub fn cells(&self) -> Option<&Cells> {
        self.cells.as_ref()
    }

    fn begin(&mut self, session: &mut Session) -> Result<(), Message> {
        let held = session.editor().held();
        let cells = session.life().population() + held.map_or(0, |it| it.piece.cells.population());
        match cells {
            0 => return Err(Message::FateEmpty),
            1..=MAX_CELLS => {}
            _ => return Err(Message::FateTooLarge { most: MAX_CELLS }),
        }
        // Such a fate would change with every generation.
        if held.is_some() && session.game().is_running() {
            self.is_current = false;
            return Err(Message::FateWaits);
        }
        let mut start = session.life().snapshot();
        if let Some(held) = held {
            start = held.placed_on(&start, session.editor().stamp_mode())?;
            self.answer = None;
        }
        let workers = session.device.workers.clone();
        self.job = Some(Job::new(async move |ctx| workers.ask(FateQuestion(start), ctx).await));
        self.work(AT_ONCE, session);
        Ok(())
    }
}

impl Study for Fate {
    /// A step changes no fate, unless something is held that did not step.
    fn on_event(&mut self, event: &Event, _: bool) {
        match event {
            Event::Stepped if self.stamp.is_none() => self.is_current = false,
            Event::CrossedEdit { .. } => *self = Self::default(),
            _ if event.changes_board() => *self = Self::default(),
            _ => {}
        }
    }

    fn plan(&mut self, _: bool, session: &mut Session) {
        if !session.is_on(Switch::Fate) {
            *self = Self::default();
            return;
        }
        let mode = session.editor().stamp_mode();
        let stamp = session.editor().held().map(|held| (held.piece.cells.clone(), held.at, mode));
        if stamp != self.stamp {
            *self = Self { stamp, ..Self::default() };
        }
        let is_begun = self.answer.is_some() || self.job.is_some();
        if self.is_current || is_begun && session.game().is_running() {
            return;
        }
        self.is_current = true;
        if let Err(why) = self.begin(session) {
            self.job = None;
            self.cells = None;
            self.answer = Some(why);
        }
    }

    fn is_working(&self, _: &Session) -> bool {
        self.job.as_ref().is_some_and(Job::can_work)
    }

    fn work(&mut self, units: u64, _: &mut Session) {
        let Some(job) = &mut self.job else { return };
        let Some(outcome) = job.work(&mut Budget::new(units)) else { return };
        let (answer, cells) = outcome.unwrap_or_else(|why| (why, None));
        (self.job, self.answer, self.cells) = (None, Some(answer), cells);
    }
}
