//! The census: listing the objects, describing them and going to them.

use std::rc::Rc;

use life::{Budget, Generation, Job, JobContext, Kind, Life, Object, Snapshot};
use serde::{Deserialize, Serialize};

use super::interface::Study;
use crate::game::{AT_ONCE, Event};
use crate::message::Message;
use crate::output::Effect;
use crate::session::Session;
use crate::thumbnail::{FindFrame, cells_of, thumbnail};
use crate::wording;
use crate::worker::{self, Topic};

/// The most kinds that are listed, and the most places that a description gives for each.
const MAX_KINDS: usize = 100;
const MAX_KINDS_DESCRIBED: usize = 12;
const MAX_PLACES: usize = 6;

/// The census, in words.
#[derive(Debug, PartialEq)]
pub struct CensusFrame {
    pub heading: Message,
    /// Each with its index. The picture of active cells is blank.
    pub kinds: Vec<FindFrame>,
}

/// What the player can ask that takes a census to answer.
pub enum Question {
    Describe,
    NextObject { backwards: bool },
}

#[derive(Serialize, Deserialize)]
pub struct CensusQuestion(Snapshot);

impl worker::Question for CensusQuestion {
    const TOPIC: Topic = Topic::Census;
    type Answer = life::Census;

    /// It lists the cells.
    fn start_work(&self) -> u64 {
        self.0.cells.population() as u64
    }

    async fn answer(&self, ctx: &JobContext) -> Result<life::Census, Message> {
        Ok(life::Census::take_in_slices(&self.0, ctx).await)
    }
}

#[derive(Default)]
pub struct Census {
    /// Whether the board is as it was when the latest census was begun.
    is_current: bool,
    /// The generation that it was begun at.
    generation: Generation,
    job: Option<Job<Result<life::Census, Message>>>,
    result: Option<life::Census>,
    /// To be answered when the census is done.
    question: Option<Question>,
    frame: Option<Rc<CensusFrame>>,
    /// The answer to Describe, until it is dismissed or the board is edited. It outlasts steps,
    /// since it begins with its generation.
    pub description: Option<Message>,
}

impl Census {
    /// The list, if it is of the board as it stands.
    pub fn frame(&self, session: &Session) -> Rc<CensusFrame> {
        if let Some(frame) = self.frame.as_ref().filter(|_| self.is_current && self.job.is_none()) {
            return Rc::clone(frame);
        }
        let why =
            if session.game().is_playing() { Message::CensusWaits } else { Message::Counting };
        without_list(why)
    }

    pub fn ask(&mut self, question: Question, session: &mut Session) -> Result<(), Message> {
        let has_objects = session.life().rule().without_marks().binary().is_some();
        if !has_objects && matches!(question, Question::Describe) {
            let description = describe_states(session.life())?;
            session.out.announce(self.description.insert(description).clone());
            return Ok(());
        }
        let is_begun = self.result.is_some() || self.job.is_some();
        if !self.is_current || !is_begun {
            self.begin(session)?;
        }
        self.question = Some(question);
        self.work(AT_ONCE, session);
        Ok(())
    }

    /// Goes to the next object of one kind in the list, and from the last round to the first.
    pub fn go_to_kind(&self, index: usize, session: &mut Session) {
        if self.is_current
            && let Some(result) = &self.result
            && let Some(kind) = result.kinds().get(index)
        {
            let here = kind.iter().position(|object| object.cell == session.camera().cursor());
            visit(kind[here.map_or(0, |here| (here + 1) % kind.len())], session);
            session.out.effect(Effect::FocusBoard);
        }
    }

    /// If the board is refused, the list gives the reason.
    fn begin(&mut self, session: &Session) -> Result<(), Message> {
        self.is_current = true;
        self.generation = session.life().generation().clone();
        self.result = None;
        self.job = None;
        if let Err(cause) = session.life().check_census() {
            self.frame = Some(without_list(cause.clone().into()));
            return Err(cause.into());
        }
        let (question, workers) =
            (CensusQuestion(session.life().snapshot()), session.device.workers.clone());
        self.job = Some(Job::new(async move |ctx| workers.ask(question, ctx).await));
        Ok(())
    }

    fn count(&mut self, units: u64, session: &mut Session) {
        let Some(job) = &mut self.job else { return };
        let Some(outcome) = job.work(&mut Budget::new(units)) else { return };
        self.job = None;
        let result = match outcome {
            Ok(result) => result,
            Err(why) => {
                if self.question.take().is_some() {
                    session.out.notices.problem = Some(why.clone());
                }
                self.frame = Some(without_list(why));
                return;
            }
        };
        let find = |(index, kind): (usize, &Vec<&Object>)| FindFrame {
            text: wording::counted(kind),
            thumbnail: thumbnail(&cells_of(&kind[0].identity)),
            value: index.to_string(),
        };
        let kinds = result.kinds().iter().take(MAX_KINDS).enumerate().map(find).collect();
        self.frame = Some(
            CensusFrame { heading: heading(&result, &self.generation, session), kinds }.into(),
        );
        self.result = Some(result);
    }
}

impl Study for Census {
    /// A question outlasts steps that come `by_timer`, so that it is answered during Autoplay too.
    fn on_event(&mut self, event: &Event, by_timer: bool) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_) | Event::CrossedEdit { .. }) {
            self.description = None;
        }
        if event.changes_board() {
            self.is_current = false;
            if !by_timer || !matches!(event, Event::Stepped) {
                self.job = None;
                self.question = None;
            }
        }
    }

    /// Keeps an open panel up to date while the game stands still. A list that changed with every
    /// generation could not be chosen from.
    fn plan(&mut self, is_panel_open: bool, session: &mut Session) {
        let is_busy = session.game().is_running() || session.editor().is_painting();
        if !is_panel_open || is_busy || self.question.is_some() || self.is_current {
            return;
        }
        if self.begin(session).is_ok() {
            self.count(AT_ONCE, session);
        }
    }

    fn is_working(&self, _: &Session) -> bool {
        self.job.as_ref().is_some_and(Job::can_work)
    }

    /// Spends so many units on the census, and answers the question if that finishes it.
    fn work(&mut self, units: u64, session: &mut Session) {
        self.count(units, session);
        let Some(result) = &self.result else { return };
        match self.question.take() {
            Some(Question::NextObject { backwards }) => next_object(result, backwards, session),
            Some(Question::Describe) => {
                let description = describe(result, &self.generation, session);
                session.out.announce(self.description.insert(description).clone());
            }
            None => {}
        }
    }
}

fn without_list(heading: Message) -> Rc<CensusFrame> {
    CensusFrame { heading, kinds: Vec::new() }.into()
}

fn heading(census: &life::Census, generation: &Generation, session: &Session) -> Message {
    if census.objects.is_empty() {
        return if session.game().is_blank() { Message::VerdictEmpty } else { Message::OnlyMarks };
    }
    let settled = census.objects.iter().filter(|object| object.identity.kind != Kind::Unsettled);
    Message::CensusHeading { generation: generation.clone(), count: settled.count() }
}

fn describe(census: &life::Census, generation: &Generation, session: &Session) -> Message {
    let with_places = |kind: &Vec<&Object>| {
        let places = kind.iter().map(|object| session.camera().place_of(object.cell));
        let places = wording::list(places, MAX_PLACES, "; ");
        Message::KindAt { kind: wording::counted(kind).into(), places }
    };
    let kinds = census.kinds();
    let kinds = wording::list(kinds.iter().map(with_places), MAX_KINDS_DESCRIBED, " ");
    let kinds = (!census.objects.is_empty()).then(|| Message::of(kinds));
    Message::joined([heading(census, generation, session)].into_iter().chain(kinds))
}

/// Under a rule that has no census, the cells in each of the first few states.
fn describe_states(life: &Life) -> Result<Message, Message> {
    let mut counts = vec![Message::NotEmpty { population: life.population() }];
    for state in 1..=life.cells().max_state()?.min(MAX_KINDS_DESCRIBED as u8) {
        let count = life.cells().in_state(state)?.population().try_into().unwrap_or(u64::MAX);
        let name = wording::state_name(life.rule(), state).into();
        counts.extend((count > 0).then_some(Message::RunOf { count, name }));
    }
    let count = Message::of(wording::list(counts, 1 + MAX_KINDS_DESCRIBED, "; ")).into();
    Ok(Message::Report { generation: life.generation().clone(), count })
}

fn next_object(census: &life::Census, backwards: bool, session: &mut Session) {
    let cursor = session.camera().cursor().reading_order();
    // A running game may have moved on while the census was being taken.
    let mut objects = census.objects.iter().filter(|object| session.life().is_alive(object.cell));
    let found = if backwards {
        objects.rfind(|object| object.cell.reading_order() < cursor)
    } else {
        objects.find(|object| object.cell.reading_order() > cursor)
    };
    match found {
        Some(object) => visit(object, session),
        None => session.out.tell(Message::NoFurtherObject),
    }
}

fn visit(object: &Object, session: &mut Session) {
    let [width, height] = session.life().size_of(object);
    let place = session.camera().place_of(object.cell);
    let name = wording::object_name(&object.identity, object.population).into();
    session.out.tell(Message::ObjectAt { name, place: place.into(), width, height });
    session.move_camera(|camera, _, out| camera.visit(object.cell, out));
}
