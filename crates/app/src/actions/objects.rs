//! The census: listing the objects, describing them and going to them.

use std::rc::Rc;

use life::{Budget, Census, CensusTaker, Generation, Kind, Object, Point};

use super::time::AT_ONCE;
use crate::{App, Effect, Message, Reading};

/// The most kinds that are listed, and the most places that a description gives for each.
const MOST_KINDS: usize = 100;
const MOST_KINDS_DESCRIBED: usize = 12;
const MOST_PLACES: usize = 6;

#[derive(Default)]
pub struct Survey {
    /// Whether the panel is open, so that the list should be kept up to date.
    pub watched: bool,
    /// The revision of the game that the latest census was begun at, and its generation.
    begun: Option<(u64, Generation)>,
    taker: Option<CensusTaker>,
    census: Option<Rc<Census>>,
    /// What the player asked, to be answered when the census is done.
    question: Option<Reading>,
    frame: Rc<CensusFrame>,
    pub description: String,
}

/// The census, in words.
#[derive(Debug, Default, PartialEq)]
pub struct CensusFrame {
    pub heading: String,
    pub kinds: Vec<String>,
}

impl Survey {
    pub fn is_working(&self) -> bool {
        self.taker.is_some()
    }

    /// The player has changed the game, so a census that is under way is of no more use.
    pub fn abandon(&mut self) {
        self.taker = None;
        self.question = None;
    }

    pub fn forget(&mut self) {
        *self = Self { watched: self.watched, ..Self::default() };
    }
}

impl App {
    pub(crate) fn ask_census(&mut self, question: Reading) -> Result<(), Message> {
        self.begin_census()?;
        self.survey.question = Some(question);
        self.take_census(AT_ONCE);
        Ok(())
    }

    /// Keeps an open panel up to date while the game stands still. A list that changed with every
    /// generation could not be chosen from.
    pub(crate) fn plan_census(&mut self) {
        let busy = self.clock.is_playing() || self.game.is_travelling() || self.brush.is_some();
        if self.survey.watched
            && !busy
            && self.survey.question.is_none()
            && !self.census_is_current()
        {
            match self.begin_census() {
                Ok(()) => self.take_census(AT_ONCE),
                Err(why) => {
                    self.survey.frame =
                        CensusFrame { heading: self.words.say(why), kinds: Vec::new() }.into()
                }
            }
        }
    }

    /// The list, if it is of the board as it stands.
    pub(crate) fn census_frame(&self) -> Rc<CensusFrame> {
        if self.census_is_current() && !self.survey.is_working() {
            return Rc::clone(&self.survey.frame);
        }
        let why = if self.clock.is_playing() { Message::CensusWaits } else { Message::Counting };
        CensusFrame { heading: self.words.say(why), kinds: Vec::new() }.into()
    }

    fn census_is_current(&self) -> bool {
        self.survey.begun.as_ref().is_some_and(|begun| begun.0 == self.game.revision())
    }

    fn begin_census(&mut self) -> Result<(), Message> {
        if !self.census_is_current() || self.survey.census.is_none() && self.survey.taker.is_none()
        {
            self.survey.begun = Some((self.game.revision(), self.life().generation().clone()));
            (self.survey.taker, self.survey.census) = (None, None);
            self.survey.taker = Some(CensusTaker::new(&self.life().snapshot())?);
        }
        Ok(())
    }

    pub(crate) fn take_census(&mut self, units: u64) {
        if let Some(census) =
            self.survey.taker.as_mut().and_then(|taker| taker.work(&mut Budget::new(units)))
        {
            let kinds = census
                .kinds()
                .iter()
                .take(MOST_KINDS)
                .map(|kind| self.words.say(counted(kind)))
                .collect();
            let heading = self.words.say(self.census_heading(&census));
            (self.survey.taker, self.survey.census) = (None, Some(census.into()));
            self.survey.frame = CensusFrame { heading, kinds }.into();
        }
        let Some(census) = self.survey.census.clone() else { return };
        match self.survey.question.take() {
            Some(Reading::Object { backwards }) => self.next_object(&census, backwards),
            Some(_) => self.describe(&census),
            None => {}
        }
    }

    /// A cell's place, in words.
    pub(crate) fn place_of(&self, cell: Point) -> Message {
        let place = |cell: Point| Message::Place { row: cell.y + 1, column: cell.x + 1 };
        match self.cube().map(|cube| cube.locate(cell)) {
            Some((face, cell)) => {
                Message::PlaceOnFace { face: Message::face(face).into(), place: place(cell).into() }
            }
            None => place(cell),
        }
    }

    fn census_heading(&self, census: &Census) -> Message {
        let generation =
            self.survey.begun.as_ref().map(|begun| begun.1.clone()).unwrap_or_default();
        let count =
            census.objects.iter().filter(|object| object.identity.kind != Kind::Unsettled).count();
        if census.objects.is_empty() {
            Message::VerdictEmpty
        } else {
            Message::CensusHeading { generation, count }
        }
    }

    fn describe(&mut self, census: &Census) {
        let places = |kind: &[&Object]| {
            self.list(kind.iter().map(|object| self.place_of(object.cell)), MOST_PLACES, "; ")
        };
        let kinds = census.kinds();
        let kinds = kinds
            .iter()
            .map(|kind| Message::KindAt { kind: counted(kind).into(), places: places(kind) });
        let text = format!(
            "{} {}",
            self.words.say(self.census_heading(census)),
            self.list(kinds, MOST_KINDS_DESCRIBED, " ")
        );
        self.survey.description = text.trim_end().into();
        self.announce(Message::Verbatim { text: self.survey.description.clone() });
    }

    fn next_object(&mut self, census: &Census, backwards: bool) {
        let cursor = self.viewport.cursor().reading_order();
        // A running game may have moved on while the census was being taken.
        let mut objects = census.objects.iter().filter(|object| self.life().is_alive(object.cell));
        let found = match backwards {
            true => objects.rfind(|object| object.cell.reading_order() < cursor),
            false => objects.find(|object| object.cell.reading_order() > cursor),
        };
        match found {
            Some(object) => self.visit_object(object),
            None => self.tell(Message::NoFurtherObject),
        }
    }

    /// Goes to the next object of one kind in the list, and from the last round to the first.
    pub(crate) fn choose_kind(&mut self, index: usize) {
        let Some(census) = self.survey.census.clone().filter(|_| self.census_is_current()) else {
            return;
        };
        let Some(kind) = census.kinds().into_iter().nth(index) else { return };
        let here = kind.iter().position(|object| object.cell == self.viewport.cursor());
        self.visit_object(kind[here.map_or(0, |here| (here + 1) % kind.len())]);
        self.effects.push(Effect::FocusBoard);
    }

    fn visit_object(&mut self, object: &Object) {
        self.visit_cell(object.cell);
        let [width, height] = self.life().size_of(object);
        self.tell(Message::ObjectAt {
            name: name(object).into(),
            place: self.place_of(object.cell).into(),
            width,
            height,
        });
    }
}

fn name(object: &Object) -> Message {
    let (identity, cells) = (&object.identity, object.population);
    let code = identity.apgcode.as_deref().unwrap_or_default();
    let code = code
        .get(..24)
        .filter(|start| *start != code)
        .map_or(code.into(), |start| format!("{start}…"));
    match (identity.name, identity.kind) {
        (Some(name), _) => Message::ObjectName { name: name.into() },
        (_, Kind::StillLife) => Message::SomeStillLife { cells, code },
        (_, Kind::Oscillator) => Message::SomeOscillator { period: identity.period, code },
        (_, Kind::Spaceship) => Message::SomeSpaceship { period: identity.period, code },
        _ => Message::ActiveCells { count: cells },
    }
}

fn counted(kind: &[&Object]) -> Message {
    match kind[0].identity.kind {
        Kind::Unsettled => {
            Message::ActiveCells { count: kind.iter().map(|object| object.population).sum() }
        }
        _ => Message::Counted { count: kind.len(), name: name(kind[0]).into() },
    }
}
