//! The profile of the board or the selection, and an oscillator's rotor and stator.

use std::rc::Rc;

use life::limits::CENSUS_CELLS;
use life::{
    Budget, Cells, Destiny, Generation, Job, JobContext, Kind, Point, Profile, Rect, Snapshot,
    World,
};

use crate::core::Core;
use crate::game::Event;
use crate::message::Message;
use crate::outbox::Outbox;
use crate::selection::Selection;
use crate::settings::Switch;
use crate::wording::{self, MeasureFrame};

/// The work done inside the command, which is enough for a small pattern.
const AT_ONCE: u64 = 200_000;

/// A first look gives up this many times sooner than the full search, and is shown meanwhile.
const FIRST_LOOK: u64 = 50;

/// The profile, in words.
#[derive(Debug, Default, PartialEq)]
pub struct ProfileFrame {
    /// What it is the profile of, or why there is none.
    pub heading: String,
    pub rows: Vec<MeasureFrame>,
}

/// A profile outlasts steps, since it names its generation. It is taken again once they stop.
#[derive(Default)]
pub struct Profiler {
    /// Whether the board is as it was when the latest profile was begun.
    is_current: bool,
    /// The selection and the generation that it was begun for.
    area: Option<Rect>,
    generation: Generation,
    job: Option<Job<Result<Profile, Message>>>,
    /// What the job is given, while that is only a first look.
    unfinished: Option<(Snapshot, Option<Selection>)>,
    /// Whether to read it out when it is done.
    is_asked_for: bool,
    frame: Option<Rc<ProfileFrame>>,
    rotor: Cells,
    stator: Cells,
}

impl Profiler {
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn frame(&self, core: &Core) -> Rc<ProfileFrame> {
        self.frame.clone().unwrap_or_else(|| {
            ProfileFrame { heading: core.say(Message::Measuring), rows: Vec::new() }.into()
        })
    }

    /// The rotor and the stator, if they are to be shown.
    pub fn parts(&self, core: &Core) -> Option<[&Cells; 2]> {
        let is_shown = core.is_on(Switch::Rotor) && !self.rotor.is_empty();
        is_shown.then_some([&self.rotor, &self.stator])
    }

    /// Says which of them a cell is in, if they are on show.
    pub fn place_of(&self, cell: Point, core: &Core) -> Option<Message> {
        let holds =
            |part: &Cells| part.cropped(Rect::at(cell, 1, 1)).is_ok_and(|it| !it.is_empty());
        let index = self.parts(core)?.into_iter().position(holds)?;
        Some(if index == 0 { Message::InRotor } else { Message::InStator })
    }

    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Stepped => self.is_current = false,
            Event::Edited { .. } | Event::Replaced(_) | Event::CrossedEdit { .. } => {
                *self = Self::default();
            }
            _ => {}
        }
    }

    /// Has the profile read out as soon as there is one.
    pub fn ask(&mut self, core: &Core) {
        self.follow_selection(core);
        self.is_asked_for = true;
    }

    /// Keeps the profile up to date for as long as it is wanted.
    pub fn plan(&mut self, core: &Core, out: &mut Outbox) {
        self.follow_selection(core);
        if !core.page.is_explaining && !core.is_on(Switch::Rotor) && !self.is_asked_for {
            self.is_current &= self.job.take().is_none();
            return;
        }
        let is_begun = self.frame.is_some() || self.is_working();
        let must_wait = core.editor.is_painting() || is_begun && core.game.is_running();
        if !self.is_current && !must_wait {
            self.begin(core);
            self.work(AT_ONCE, core);
        }
        if self.is_asked_for
            && !self.is_working()
            && let Some(frame) = &self.frame
        {
            self.is_asked_for = false;
            let mut text = frame.heading.clone();
            for MeasureFrame { term, value, .. } in &frame.rows {
                text += &format!(" {term}: {value}.");
            }
            out.tell(Message::Verbatim { text });
        }
    }

    pub fn work(&mut self, units: u64, core: &Core) {
        let Some(job) = &mut self.job else { return };
        if let Some(outcome) = job.work(&mut Budget::new(units)) {
            self.finish(outcome, core);
        }
    }

    fn follow_selection(&mut self, core: &Core) {
        let area = core.editor.selection().map(Selection::first_area);
        if area != self.area {
            *self = Self { area, ..Self::default() };
        }
    }

    fn begin(&mut self, core: &Core) {
        self.is_current = true;
        self.generation = core.life().generation().clone();
        let selection = core.editor.selection().cloned();
        if selection.is_none() && core.life().population() > CENSUS_CELLS {
            return self.finish(Err(too_large()), core);
        }
        let board = core.editor.whole_state(&core.game);
        self.unfinished = Some((board.clone(), selection.clone()));
        self.job = Some(Job::new(async move |ctx| take(board, selection, FIRST_LOOK, ctx).await));
    }

    fn finish(&mut self, outcome: Result<Profile, Message>, core: &Core) {
        self.job = None;
        if let (Some((board, selection)), Ok(profile)) = (self.unfinished.take(), &outcome)
            && is_incomplete(profile, board.world)
        {
            self.job = Some(Job::new(async move |ctx| take(board, selection, 1, ctx).await));
        }
        let frame = match outcome {
            Err(why) => {
                self.rotor = Cells::default();
                ProfileFrame { heading: core.say(why), rows: Vec::new() }
            }
            Ok(profile) => {
                let generation = self.generation.clone();
                let rows =
                    wording::profile(&profile, &generation, !self.is_working(), core.words());
                let subject = if self.area.is_some() { "selection" } else { "board" }.into();
                self.rotor = profile.rotor;
                self.stator = profile.stator;
                ProfileFrame { heading: core.say(Message::ProfileOf { subject, generation }), rows }
            }
        };
        self.frame = Some(frame.into());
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
async fn take(
    mut state: Snapshot,
    selection: Option<Selection>,
    divisor: u64,
    ctx: &JobContext,
) -> Result<Profile, Message> {
    if let Some(selection) = selection {
        state.cells = selection.own_cells(&state, ctx).await?;
    }
    if state.cells.population() > CENSUS_CELLS {
        return Err(too_large());
    }
    Ok(Profile::take_in_slices(&state, divisor, ctx).await)
}
