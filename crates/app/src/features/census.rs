//! The census: listing the objects, describing them and going to them.

use std::rc::Rc;

use life::{Budget, CensusTaker, Generation, Kind, Object};

use crate::core::Core;
use crate::effect::Effect;
use crate::game::{AT_ONCE, Event};
use crate::message::Message;
use crate::outbox::{Outbox, Request};
use crate::thumbnail::{cells_of, thumbnail};
use crate::wording;

/// The most kinds that are listed, and the most places that a description gives for each.
const MOST_KINDS: usize = 100;
const MOST_KINDS_DESCRIBED: usize = 12;
const MOST_PLACES: usize = 6;

/// The census, in words.
#[derive(Debug, Default, PartialEq)]
pub struct CensusFrame {
    pub heading: String,
    pub kinds: Vec<String>,
    /// For each kind its [`thumbnail`](crate::thumbnail), which is blank for active cells.
    pub pictures: Vec<(String, String)>,
}

/// What the player can ask that takes a census to answer.
pub enum Question {
    Describe,
    NextObject { backwards: bool },
}

#[derive(Default)]
pub struct Census {
    /// Whether the board is as it was when the latest census was begun.
    is_current: bool,
    /// The generation that it was begun at.
    generation: Generation,
    taker: Option<CensusTaker>,
    result: Option<life::Census>,
    /// To be answered when the census is done.
    question: Option<Question>,
    frame: Rc<CensusFrame>,
    description: String,
}

impl Census {
    pub fn is_working(&self) -> bool {
        self.taker.is_some()
    }

    /// The answer to Describe, until it is dismissed or the board is edited. It outlasts steps,
    /// since it begins with its generation.
    pub fn description(&self) -> &str {
        &self.description
    }

    pub fn dismiss_description(&mut self) {
        self.description.clear();
    }

    /// The list, if it is of the board as it stands.
    pub fn frame(&self, core: &Core) -> Rc<CensusFrame> {
        if self.is_current && !self.is_working() {
            return Rc::clone(&self.frame);
        }
        let why = if core.game.is_playing() { Message::CensusWaits } else { Message::Counting };
        without_list(why, core)
    }

    /// A question outlasts steps that come `by_timer`, so that it is answered during Autoplay too.
    pub fn hear(&mut self, event: &Event, by_timer: bool) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_) | Event::CrossedEdit { .. }) {
            self.description.clear();
        }
        if event.changes_board() {
            self.is_current = false;
            if !by_timer {
                self.taker = None;
                self.question = None;
            }
        }
    }

    pub fn ask(
        &mut self,
        question: Question,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let is_begun = self.result.is_some() || self.is_working();
        if !self.is_current || !is_begun {
            self.begin(core)?;
        }
        self.question = Some(question);
        self.work(AT_ONCE, core, out);
        Ok(())
    }

    /// Keeps an open panel up to date while the game stands still. A list that changed with every
    /// generation could not be chosen from.
    pub fn plan(&mut self, core: &Core) {
        let is_busy = core.game.is_running() || core.editor.is_painting();
        if !core.page.is_explaining || is_busy || self.question.is_some() || self.is_current {
            return;
        }
        if self.begin(core).is_ok() {
            self.count(AT_ONCE, core);
        }
    }

    /// Spends so many units on the census, and answers the question if that finishes it.
    pub fn work(&mut self, units: u64, core: &Core, out: &mut Outbox) {
        self.count(units, core);
        let Some(result) = &self.result else { return };
        match self.question.take() {
            Some(Question::NextObject { backwards }) => next_object(result, backwards, core, out),
            Some(Question::Describe) => {
                self.description = describe(result, &self.frame.heading, core);
                out.announce(Message::Verbatim { text: self.description.clone() });
            }
            None => {}
        }
    }

    /// Goes to the next object of one kind in the list, and from the last round to the first.
    pub fn choose_kind(&self, index: usize, core: &Core, out: &mut Outbox) {
        if self.is_current
            && let Some(result) = &self.result
            && let Some(kind) = result.kinds().get(index)
        {
            let here = kind.iter().position(|object| object.cell == core.camera.cursor());
            visit(kind[here.map_or(0, |here| (here + 1) % kind.len())], core, out);
            out.effect(Effect::FocusBoard);
        }
    }

    /// If the board is refused, the list gives the reason.
    fn begin(&mut self, core: &Core) -> Result<(), Message> {
        self.is_current = true;
        self.generation = core.life().generation().clone();
        self.result = None;
        self.taker = None;
        match CensusTaker::new(&core.life().snapshot()) {
            Ok(taker) => self.taker = Some(taker),
            Err(cause) => {
                self.frame = without_list(cause.clone().into(), core);
                return Err(cause.into());
            }
        }
        Ok(())
    }

    fn count(&mut self, units: u64, core: &Core) {
        let Some(taker) = &mut self.taker else { return };
        let Some(result) = taker.work(&mut Budget::new(units)) else { return };
        let (mut kinds, mut pictures) = (Vec::new(), Vec::new());
        for kind in result.kinds().iter().take(MOST_KINDS) {
            kinds.push(core.say(wording::counted(kind)));
            pictures.push(thumbnail(&cells_of(&kind[0].identity)));
        }
        let heading = core.say(heading(&result, &self.generation));
        self.frame = CensusFrame { heading, kinds, pictures }.into();
        self.taker = None;
        self.result = Some(result);
    }
}

fn without_list(why: Message, core: &Core) -> Rc<CensusFrame> {
    CensusFrame { heading: core.say(why), ..CensusFrame::default() }.into()
}

fn heading(census: &life::Census, generation: &Generation) -> Message {
    if census.objects.is_empty() {
        return Message::VerdictEmpty;
    }
    let settled = census.objects.iter().filter(|object| object.identity.kind != Kind::Unsettled);
    Message::CensusHeading { generation: generation.clone(), count: settled.count() }
}

fn describe(census: &life::Census, heading: &str, core: &Core) -> String {
    let with_places = |kind: &Vec<&Object>| {
        let places = kind.iter().map(|object| core.camera.place_of(object.cell));
        let places = wording::list(places, MOST_PLACES, "; ", core.words());
        Message::KindAt { kind: wording::counted(kind).into(), places }
    };
    let kinds = census.kinds();
    let kinds =
        wording::list(kinds.iter().map(with_places), MOST_KINDS_DESCRIBED, " ", core.words());
    format!("{heading} {kinds}").trim_end().into()
}

fn next_object(census: &life::Census, backwards: bool, core: &Core, out: &mut Outbox) {
    let cursor = core.camera.cursor().reading_order();
    // A running game may have moved on while the census was being taken.
    let mut objects = census.objects.iter().filter(|object| core.life().is_alive(object.cell));
    let found = if backwards {
        objects.rfind(|object| object.cell.reading_order() < cursor)
    } else {
        objects.find(|object| object.cell.reading_order() > cursor)
    };
    match found {
        Some(object) => visit(object, core, out),
        None => out.tell(Message::NoFurtherObject),
    }
}

fn visit(object: &Object, core: &Core, out: &mut Outbox) {
    out.request(Request::Visit(object.cell));
    let [width, height] = core.life().size_of(object);
    let place = core.camera.place_of(object.cell);
    let name = wording::object_name(&object.identity, object.population).into();
    out.tell(Message::ObjectAt { name, place: place.into(), width, height });
}
