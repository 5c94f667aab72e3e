//! The profile of the board or the selection, and an oscillator's rotor and stator.

use std::rc::Rc;

use life::limits::CENSUS_CELLS;
use life::{
    Budget, Cells, Destiny, Generation, Job, JobContext, Kind, Point, Profile, Rect, Snapshot,
    World,
};
use serde::{Deserialize, Serialize};

use super::interface::Study;
use crate::game::Event;
use crate::message::Message;
use crate::selection::Selection;
use crate::session::Session;
use crate::settings::Switch;
use crate::wording::{self, MeasureFrame};
use crate::worker::{Question, Topic};

/// The work done inside the command, which is enough for a small pattern.
const AT_ONCE: u64 = 200_000;

/// A first look gives up this many times sooner than the full search, and is shown meanwhile.
const FIRST_LOOK: u64 = 50;

/// The profile, in words.
#[derive(Debug, PartialEq)]
pub struct ProfileFrame {
    /// What it is the profile of, or why there is none.
    pub heading: Message,
    pub rows: Vec<MeasureFrame>,
}

#[derive(Serialize, Deserialize)]
pub struct ProfileQuestion {
    state: Snapshot,
    is_first_look: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Measures {
    rows: Vec<MeasureFrame>,
    rotor: Cells,
    stator: Cells,
    /// It is not if a first look has left something that the full search might find.
    is_final: bool,
}

impl Question for ProfileQuestion {
    const TOPIC: Topic = Topic::Profile;
    type Answer = Measures;

    /// It lists the cells.
    fn start_work(&self) -> u64 {
        self.state.cells.population() as u64
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Measures, Message> {
        let divisor = if self.is_first_look { FIRST_LOOK } else { 1 };
        let profile = Profile::take_in_slices(&self.state, divisor, ctx).await;
        let is_final = !self.is_first_look || !is_incomplete(&profile, self.state.world);
        let rows = wording::profile(&profile, &self.state.generation, is_final);
        Ok(Measures { rows, rotor: profile.rotor, stator: profile.stator, is_final })
    }
}

/// A profile outlasts steps, since it names its generation. It is taken again once they stop.
#[derive(Default)]
pub struct Profiler {
    /// Whether the board is as it was when the latest profile was begun.
    is_current: bool,
    /// The selection and the generation that it was begun for.
    area: Option<Rect>,
    generation: Generation,
    job: Option<Job<Result<Measures, Message>>>,
    /// What the job is given, while that is only a first look.
    unfinished: Option<(Snapshot, Option<Selection>)>,
    /// Whether to read it out when it is done.
    is_asked_for: bool,
    frame: Option<Rc<ProfileFrame>>,
    rotor: Cells,
    stator: Cells,
}

impl Profiler {
    pub fn frame(&self) -> Rc<ProfileFrame> {
        let measuring = || ProfileFrame { heading: Message::Measuring, rows: Vec::new() }.into();
        self.frame.clone().unwrap_or_else(measuring)
    }

    /// The rotor and the stator, if they are to be shown.
    pub fn parts(&self, session: &Session) -> Option<[&Cells; 2]> {
        let is_shown = session.is_on(Switch::Rotor) && !self.rotor.is_empty();
        is_shown.then_some([&self.rotor, &self.stator])
    }

    /// Says which of them a cell is in, if they are on show.
    pub fn place_of(&self, cell: Point, session: &Session) -> Option<Message> {
        let holds =
            |part: &Cells| part.cropped(Rect::at(cell, 1, 1)).is_ok_and(|it| !it.is_empty());
        let index = self.parts(session)?.into_iter().position(holds)?;
        Some(if index == 0 { Message::InRotor } else { Message::InStator })
    }

    /// Has the profile read out as soon as there is one.
    pub fn ask(&mut self, session: &Session) {
        self.follow_selection(session);
        self.is_asked_for = true;
    }

    fn follow_selection(&mut self, session: &Session) {
        let area = session.editor().selection().map(Selection::first_area);
        if area != self.area {
            *self = Self { area, ..Self::default() };
        }
    }

    fn begin(&mut self, session: &Session) {
        self.is_current = true;
        self.generation = session.life().generation().clone();
        let selection = session.editor().selection().cloned();
        if selection.is_none() && session.life().population() > CENSUS_CELLS {
            return self.finish(Err(too_large()), session);
        }
        let board = session.editor().whole_state(session.game());
        self.unfinished = Some((board.clone(), selection.clone()));
        self.job = Some(take(board, selection, true, session));
    }

    fn finish(&mut self, outcome: Result<Measures, Message>, session: &Session) {
        let goes_on = outcome.as_ref().is_ok_and(|measures| !measures.is_final);
        let unfinished = self.unfinished.take().filter(|_| goes_on);
        self.job = unfinished.map(|(board, selection)| take(board, selection, false, session));
        let frame = match outcome {
            Err(why) => {
                self.rotor = Cells::default();
                ProfileFrame { heading: why, rows: Vec::new() }
            }
            Ok(Measures { rows, rotor, stator, .. }) => {
                let generation = self.generation.clone();
                let subject = if self.area.is_some() { "selection" } else { "board" }.into();
                (self.rotor, self.stator) = (rotor, stator);
                ProfileFrame { heading: Message::ProfileOf { subject, generation }, rows }
            }
        };
        self.frame = Some(frame.into());
    }
}

impl Study for Profiler {
    fn on_event(&mut self, event: &Event, _: bool) {
        match event {
            Event::Stepped => self.is_current = false,
            Event::Edited { .. } | Event::Replaced(_) | Event::CrossedEdit { .. } => {
                *self = Self::default();
            }
            _ => {}
        }
    }

    /// Keeps the profile up to date for as long as it is wanted.
    fn plan(&mut self, is_panel_open: bool, session: &mut Session) {
        self.follow_selection(session);
        if !is_panel_open && !session.is_on(Switch::Rotor) && !self.is_asked_for {
            self.is_current &= self.job.take().is_none();
            return;
        }
        let is_begun = self.frame.is_some() || self.job.is_some();
        let must_wait = session.editor().is_painting() || is_begun && session.game().is_running();
        if !self.is_current && !must_wait {
            self.begin(session);
            self.work(AT_ONCE, session);
        }
        if self.is_asked_for
            && self.job.is_none()
            && let Some(frame) = &self.frame
        {
            self.is_asked_for = false;
            let row = |it: &MeasureFrame| Message::Measure {
                term: it.term.clone().into(),
                value: it.value.clone().into(),
            };
            session.out.tell(Message::joined(
                [frame.heading.clone()].into_iter().chain(frame.rows.iter().map(row)),
            ));
        }
    }

    fn is_working(&self, _: &Session) -> bool {
        self.job.as_ref().is_some_and(Job::can_work)
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        let Some(job) = &mut self.job else { return };
        if let Some(outcome) = job.work(&mut Budget::new(units)) {
            self.finish(outcome, session);
        }
    }
}

/// Whether a longer search might find more.
fn is_incomplete(profile: &Profile, world: World) -> bool {
    match (profile.identity.kind, &profile.destiny) {
        (Kind::Empty, _) => false,
        (Kind::Unsettled, Some(Destiny::Ash(ash))) => ash.lifespan == 0 || world != World::INFINITE,
        (Kind::Unsettled, destiny) => destiny.is_none(),
        (kind, None) => {
            profile.only_on_plane || kind == Kind::Spaceship && world != World::INFINITE
        }
        _ => false,
    }
}

fn too_large() -> Message {
    Message::TooLargeForProfile { most: CENSUS_CELLS }
}

/// Selected cells are taken alone in their world.
fn take(
    mut state: Snapshot,
    selection: Option<Selection>,
    is_first_look: bool,
    session: &Session,
) -> Job<Result<Measures, Message>> {
    let workers = session.device.workers.clone();
    Job::new(async move |ctx| {
        if let Some(selection) = selection {
            state.cells = selection.own_cells(&state, ctx).await?;
        }
        if state.cells.population() > CENSUS_CELLS {
            return Err(too_large());
        }
        workers.ask(ProfileQuestion { state, is_first_look }, ctx).await
    })
}
