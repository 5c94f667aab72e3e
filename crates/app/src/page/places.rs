//! Find a place: the search for places that suit what is held, and the way through its finds.

use life::{
    Budget, Cells, Grid, Job, JobContext, Place, PlaceOutcome, Places, Point, Rect, Snapshot,
};
use serde::{Deserialize, Serialize};

use crate::command::Tools;
use crate::game::{Event, Game};
use crate::message::Message;
use crate::output::Offer;
use crate::session::Session;
use crate::wording::{self, PlaceFilter};
use crate::worker::{Question, Topic};

/// The most live cells of the board, and of the stamp.
const MAX_CELLS: [u128; 2] = [20_000, 2_000];

/// A mouse that stays on a cell for this long is aiming at it.
const REST_MS: f64 = 300.0;

/// A mouse that leaves the board for a button drops the stamp within this of the edge.
const EDGE_PIXELS: u32 = 96;

/// The marks, each drawn from the corner of a dot.
const DISC: &str = "m.2.5a.3.3 0 0 0 .6 0a.3.3 0 0 0-.6 0";
const CROSS: &str = "m.25.25l.5.5m0-.5l-.5.5";
const SQUARE: &str = "m.25.25h.5v.5h-.5z";

#[derive(Serialize, Deserialize)]
pub struct PlacesQuestion {
    board: Snapshot,
    stamp: Cells,
    near: Point,
}

impl Question for PlacesQuestion {
    const TOPIC: Topic = Topic::Places;
    type Answer = Places;

    /// It never fits into one slice, and so is not worth trying there.
    fn start_work(&self) -> u64 {
        u64::MAX
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Places, Message> {
        Ok(Places::find_in_slices(&self.board, &self.stamp, self.near, ctx).await?)
    }
}

#[derive(Default)]
pub struct PlaceFinder {
    /// What is held, the cell under its middle, and since when it has been there.
    held: Option<(Grid, Point, f64)>,
    /// Where the player last meant it to be. A mouse drags it away on its way to a button.
    aim: Point,
    /// The middle of the latest search.
    near: Point,
    job: Option<Job<Result<Places, Message>>>,
    answer: Option<Places>,
    filter: PlaceFilter,
    /// The finds that pass the filter.
    shown: Vec<Place>,
    /// The index among those of the one last stepped to.
    current: Option<usize>,
}

impl PlaceFinder {
    /// Takes the stamp to the next find, or searches if it lies outside the latest search.
    pub fn next(
        &mut self,
        backwards: bool,
        is_button: bool,
        session: &mut Session,
    ) -> Result<(), Message> {
        let Some(held) = session.editor().held() else {
            session.out.tell(Message::PlacesNeedStamp);
            return Ok(());
        };
        let camera = session.camera();
        let around = Rect::at(held.at, 1, 1).grown(EDGE_PIXELS / camera.pixels().max(1));
        let near = if is_button && !camera.area().encloses(around) { self.aim } else { held.at };
        let searched = self.answer.as_ref().map(|it| Rect::at(self.near, 1, 1).grown(it.reach));
        let count = self.shown.len();
        if self.job.is_some() && near == self.near {
            session.out.announce(Message::FindingPlaces);
        } else if !searched.is_some_and(|area| area.contains(near)) {
            let stamp = held.piece.cells.live_under(session.life().rule()).clone();
            self.search(stamp, near, session)?;
        } else if count == 0 {
            self.report(session);
        } else {
            let index = match backwards {
                true => self.current.unwrap_or(0) + count - 1,
                false => self.current.map_or(0, |index| index + 1),
            };
            let message = self.take(index % count, session)?;
            (self.current, self.aim) = (Some(index % count), self.shown[index % count].centre);
            session.edit(|editing| editing.pin_to(self.aim));
            session.out.offer(message, next_place());
        }
        Ok(())
    }

    fn search(&mut self, stamp: Cells, near: Point, session: &mut Session) -> Result<(), Message> {
        self.forget();
        let [most_board, most_stamp] = MAX_CELLS;
        if session.life().population() > most_board || stamp.population() > most_stamp {
            return Err(Message::PlacesTooLarge { board: most_board, stamp: most_stamp });
        }
        session.change_game(Game::pause);
        session.edit(|editing| editing.carry_to(near));
        let question = PlacesQuestion { board: session.life().snapshot(), stamp, near };
        let workers = session.device.workers.clone();
        self.job = Some(Job::new(async move |ctx| workers.ask(question, ctx).await));
        (self.near, self.aim) = (near, near);
        session.out.announce(Message::FindingPlaces);
        Ok(())
    }

    /// Gives the stamp the form of a find, and says what that is.
    fn take(&mut self, index: usize, session: &mut Session) -> Result<Message, Message> {
        let place = &self.shown[index];
        let piece = session.edit(|editing| editing.reshape_held(&place.cells))?;
        self.held = Some((piece, place.centre, session.now));
        Ok(wording::place(place, index + 1, self.shown.len()))
    }

    /// Chooses the entry of [`PlaceFinder::menu`] with this index.
    pub fn choose(&mut self, index: usize, session: &mut Session) {
        self.filter = self.menu().into_iter().nth(index).unwrap_or_default();
        self.report(session);
    }

    fn report(&mut self, session: &mut Session) {
        let Some(answer) = &self.answer else { return };
        let filter = self.filter.for_finds(&answer.found);
        self.shown = answer.found.iter().filter(|it| filter.admits(&it.outcome)).cloned().collect();
        self.current = None;
        session.out.tell(wording::places(answer, self.shown.len(), filter));
        if !self.shown.is_empty() {
            session.out.notices.add_offer(next_place());
            session.out.announce(Message::PlaceKeys);
        }
    }

    /// The outcomes to choose from, with each kind of object that the search has left.
    fn menu(&self) -> Vec<PlaceFilter> {
        let mut menu = Vec::from(PlaceFilter::FIXED);
        let found = self.answer.iter().flat_map(|answer| &answer.found);
        let left = found.filter_map(|place| PlaceFilter::of_object(&place.outcome));
        for filter in left.chain([self.filter.clone()]) {
            if !menu.contains(&filter) {
                menu.push(filter);
            }
        }
        menu
    }

    /// The menu's entries, and the index of the chosen one.
    pub fn menu_frame(&self) -> (Vec<Message>, usize) {
        let menu = self.menu();
        let chosen = menu.iter().position(|filter| *filter == self.filter);
        (menu.iter().map(PlaceFilter::name).collect(), chosen.unwrap_or(0))
    }

    /// An SVG path of the finds over the window's dots. Their shape tells the outcome.
    pub fn marks(&self, session: &Session) -> String {
        let shape = match self.shown.first().map(|place| &place.outcome) {
            Some(PlaceOutcome::Dies | PlaceOutcome::Absorbed) => CROSS,
            Some(PlaceOutcome::Leaves(_)) => SQUARE,
            _ => DISC,
        };
        let (mut path, mut marked) = (String::new(), Vec::new());
        for place in &self.shown {
            let dot = session.camera().window().dot_over(place.centre);
            if !marked.contains(&dot) {
                marked.push(dot);
                path += &format!("M{} {}{shape}", dot.x, dot.y);
            }
        }
        path
    }

    /// Follows what is held. It takes the form of a find that it is carried on to.
    pub fn plan(&mut self, session: &mut Session) {
        let Some(held) = session.editor().held() else {
            self.held = None;
            return self.forget();
        };
        let (piece, at, is_dragged) = (held.piece.cells.clone(), held.at, held.grip.is_some());
        match &self.held {
            Some((known, from, _)) if *known == piece && *from == at => return,
            Some((known, from, since)) if *known == piece && session.hovered == Some(at) => {
                if session.now - since >= REST_MS {
                    self.aim = *from;
                }
            }
            Some((known, ..)) if *known == piece => self.aim = at,
            _ => {
                self.aim = at;
                self.forget();
            }
        }
        self.held = Some((piece, at, session.now));
        let index = self.shown.iter().position(|place| place.centre == at && !is_dragged);
        if let Some(Ok(message)) = index.map(|index| self.take(index, session)) {
            session.out.announce(message);
        }
    }

    pub fn on_event(&mut self, event: &Event) {
        if event.changes_board() {
            self.forget();
        }
    }

    /// Drops the search, or what it has found.
    pub fn forget(&mut self) {
        (self.job, self.answer, self.shown) = (None, None, Vec::new());
    }

    pub fn progress(&self) -> Option<(Message, f64)> {
        self.job.as_ref().map(|job| (Message::FindingPlaces, job.progress()))
    }

    pub fn can_work(&self) -> bool {
        self.job.as_ref().is_some_and(Job::can_work)
    }

    pub fn work(&mut self, units: u64, session: &mut Session) -> Result<(), Message> {
        if let Some(answer) = self.job.as_mut().and_then(|job| job.work(&mut Budget::new(units))) {
            self.job = None;
            self.answer = Some(answer?);
            self.report(session);
        }
        Ok(())
    }
}

fn next_place() -> Offer {
    Offer::command(Message::OfferNextPlace, Tools::FindPlaceByButton)
}
