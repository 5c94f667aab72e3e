//! Searches for cells: an earlier generation, or what completes a still life, an oscillator or a
//! spaceship. Each is a task, and its answer is one step of Undo.

use life::limits::{SEARCH_GENERATIONS, SEARCH_PERIOD};
use life::{Cells, Outcome, Point, Rect, Search, Snapshot, Target};
use num_traits::ToPrimitive;

use crate::command::{Find, Wanted};
use crate::game::Game;
use crate::look_ahead::predict;
use crate::message::Message;
use crate::number;
use crate::output::Offer;
use crate::session::Session;
use crate::task::{Kind, Product, Request, Task};

/// A step from an answer gets one part in this many of the usual work, since searching the whole way
/// is then more likely to succeed than going on.
const STEP_SHARE: u64 = 5;

/// The latest search that has had an answer.
#[derive(Default)]
pub struct Searches {
    request: Option<Request>,
    /// All that it has put on the board.
    answers: Vec<Snapshot>,
}

/// Whether Back has come to the end of the recorded past, and a search could lead further.
pub fn is_before_record(session: &Session) -> bool {
    let (game, life) = (session.game(), session.life());
    let may_search = session.activity().is_free() && life.rule().base().is_some();
    !game.can_go_back() && may_search && life.population() > 0 && !life.rule().is_dying(2)
}

impl Searches {
    /// Whether the run on show began with one of the answers.
    pub fn has_answer(&self, session: &Session) -> bool {
        let game = session.game();
        !self.answers.is_empty()
            && !game.has_unrecorded_stroke()
            && self.answers.contains(&game.origin())
    }

    /// Back, where the record ends. It offers a search, or goes on with one that has led here.
    pub fn back(&self, is_searching: bool, session: &mut Session) {
        session.change_game(Game::pause);
        if is_searching {
            session.out.announce(Kind::Search.label());
        } else if self.has_gone_back(session) && !session.game().has_later_edits() {
            session.enqueue(Find::Parent);
        } else {
            session
                .out
                .offer(Message::RecordEnds, Offer::command(Message::OfferFindParent, Find::Parent));
        }
    }

    /// The task that a command asks for, unless there is nothing to search.
    pub fn task(&self, command: Find, session: &mut Session) -> Result<Option<Task>, Message> {
        let mut request = match command {
            Find::Parent => earlier(1, false, session)?,
            Find::Earlier { generations, few_cells } => earlier(
                number::in_range(&generations, 1..=SEARCH_GENERATIONS, Message::TheSteps)?,
                few_cells,
                session,
            )?,
            Find::WholeWay(generations) => {
                let stop = session.game().script().stop.unwrap_or_default();
                let end = predict(&session.life().snapshot(), &stop.into());
                let target = Target::Earlier { generations, area: None, few_cells: false };
                let search = Search::new(end.ok_or(Message::FindFirst)?, target);
                Request { search, stop_after: Some(generations.into()) }
            }
            Find::Complete { wanted, symmetry } => {
                let (period, shift) = period_and_shift(wanted)?;
                let (board, undecided) = self.undecided(session)?;
                let target = Target::Repeat { undecided, period, shift, symmetry };
                Request { search: Search::new(board, target), stop_after: None }
            }
            Find::Still => request(Target::Still { area: area_with_cells(session)? }, session),
            Find::Another | Find::Smaller => {
                let request = self.request.clone().filter(|_| self.has_answer(session));
                let Some(mut request) = request else {
                    session.out.tell(Message::FindFirst);
                    return Ok(None);
                };
                if command == Find::Another {
                    let seen = self.answers.iter().map(|answer| answer.live().clone());
                    request.search.other_than = seen.collect();
                } else {
                    let population = session.game().origin().live().population() as u64;
                    request.search.most_cells = Some(population.saturating_sub(1));
                }
                request
            }
        };
        if self.whole_way(&request, session).is_some() {
            request.search.work /= STEP_SHARE;
        }
        request.search.memory_cap = session.settings().options().memory_cap;
        request.search.check()?;
        session.change_game(Game::stop);
        let workers = session.device.workers.clone();
        Ok(Some(Task::new(Kind::Search, async move |ctx| {
            let outcome = workers.ask(request.search.clone(), ctx).await?;
            Ok(Product::Searched((request, outcome).into()))
        })))
    }

    /// The board to complete, and its cells to decide: those that are marked, or else the selection's.
    /// With nothing new to go by, they are those that gave the answer on show.
    fn undecided(&self, session: &mut Session) -> Result<(Snapshot, Cells), Message> {
        let mut cells = session.editor().undecided(session.game());
        let last = self.request.as_ref().filter(|_| self.has_answer(session));
        if cells.is_empty() {
            let selected = session.edit(|editing| editing.selected_empty_cells())?;
            if let Some(Search { board, target: Target::Repeat { undecided, .. }, .. }) =
                last.map(|it| &it.search)
                && selected
                    .as_ref()
                    .is_none_or(|it| it.without(undecided).is_ok_and(|it| it.is_empty()))
            {
                return Ok((board.clone(), undecided.clone()));
            }
            cells = selected.unwrap_or_default();
        }
        if cells.is_empty() {
            Err(Message::MarkCellsFirst)
        } else {
            Ok((session.life().snapshot(), cells))
        }
    }

    /// Shows the answer, or says why there is none.
    pub fn finish(
        &mut self,
        request: Request,
        outcome: Outcome,
        session: &mut Session,
    ) -> Result<(), Message> {
        let whole_way = self.whole_way(&request, session);
        let reason = match outcome {
            Outcome::Found(answer) => return self.show(request, answer, session),
            Outcome::Impossible { within } => none(&request.search, within),
            Outcome::GardenOfEden => Message::GardenOfEden,
            Outcome::GaveUp if whole_way.is_some() => Message::FindGaveUp,
            Outcome::GaveUp => Message::joined([Message::FindGaveUp, Message::TryLess]),
        };
        session.out.tell(reason);
        if let Some(generations) = whole_way {
            session.out.also_tell(Message::TryWholeWay { generations });
            session
                .out
                .notices
                .add_offer(Offer::command(Message::OfferFindWholeWay, Find::WholeWay(generations)));
        }
        Ok(())
    }

    /// One answer may lead no further back where another would. So after a step from an answer has
    /// failed, these are the generations to search at once, from the board that it leads to.
    fn whole_way(&self, failed: &Request, session: &Session) -> Option<u32> {
        let is_next_step = failed.is_first() && self.has_gone_back(session);
        let generations = failed.stop_after.filter(|_| is_next_step)?.try_into().ok()?;
        let is_one_step = matches!(failed.search.target, Target::Earlier { generations: 1, .. });
        (is_one_step && (2..=SEARCH_GENERATIONS).contains(&generations)).then_some(generations)
    }

    fn has_gone_back(&self, session: &Session) -> bool {
        self.request.as_ref().is_some_and(|it| it.stop_after.is_some()) && self.has_answer(session)
    }

    fn show(
        &mut self,
        request: Request,
        mut answer: Snapshot,
        session: &mut Session,
    ) -> Result<(), Message> {
        let Request { search, stop_after } = &request;
        // The rest of the board has not gone back with a selection.
        if stop_after.is_none() && !answer.rule.alternates() {
            answer.generation.clone_from(&search.board.generation);
        }
        let decides = matches!(search.target, Target::Repeat { .. });
        session.edit(|editing| editing.show_answer(&answer, decides))?;
        if let Some(stop) = stop_after.and_then(|after| (&answer.generation + after).to_u64()) {
            session.change_game(|game| game.set_stop(stop));
        }
        session.out.offer(
            found(search, answer.live().population()),
            Offer::command(Message::OfferFindAnother, Find::Another),
        );

        if request.is_first() {
            *self = Self { request: Some(request), answers: Vec::new() };
        }
        self.answers.push(answer);
        Ok(())
    }
}

fn request(target: Target, session: &Session) -> Request {
    Request { search: Search::new(session.life().snapshot(), target), stop_after: None }
}

/// A whole board that has gone back plays up to where it was, or to the pause that it had ahead.
fn earlier(generations: u32, few_cells: bool, session: &Session) -> Result<Request, Message> {
    let (area, now) = (area_with_cells(session)?, session.life().generation().to_u64());
    let stop = session.game().script().stop;
    let ahead = stop.zip(now).map_or(0, |(stop, now)| stop.saturating_sub(now));
    let stop_after = area.is_none().then_some(ahead.saturating_add(generations.into()));
    Ok(Request { stop_after, ..request(Target::Earlier { generations, area, few_cells }, session) })
}

/// The selection, if there is one. Without one the search is about the board.
fn area_with_cells(session: &Session) -> Result<Option<Rect>, Message> {
    let (life, selection) = (session.life(), session.editor().selection());
    let area = selection.and_then(|it| it.area().intersection(life.world().area()));
    let is_empty = match area {
        Some(area) => life.live().cropped(area)?.is_empty(),
        None => life.population() == 0,
    };
    if is_empty { Err(Message::FindNeedsCells) } else { Ok(area) }
}

fn period_and_shift(wanted: Wanted) -> Result<(u32, Point), Message> {
    let period = |text, least| number::in_range(text, least..=SEARCH_PERIOD, Message::ThePeriod);
    Ok(match &wanted {
        Wanted::StillLife => (1, Point::ORIGIN),
        Wanted::Oscillator { period: text } => (period(text, 2)?, Point::ORIGIN),
        Wanted::Spaceship { period: text, right, down } => {
            let shift = Point::new(number::step(right)?, number::step(down)?);
            if shift == Point::ORIGIN {
                return Err(Message::SpaceshipMustMove);
            }
            (period(text, 1)?, shift)
        }
    })
}

fn found(search: &Search, count: u128) -> Message {
    match search.target {
        Target::Earlier { generations, .. } => Message::FoundEarlier { generations, count },
        Target::Repeat { period, shift, .. } if shift != Point::ORIGIN => {
            Message::FoundSpaceship { period, count }
        }
        Target::Repeat { period: period @ 2.., .. } => Message::FoundOscillator { period, count },
        _ => Message::FoundStill { count },
    }
}

fn none(search: &Search, within: Rect) -> Message {
    let is_whole = search.board.world.is_finite() && within == search.board.world.area();
    let bounds = Box::new(match is_whole {
        true => Message::InThisWorld,
        false => Message::InArea { area: Message::area(within).into() },
    });
    match search {
        Search { most_cells: Some(_), .. } => Message::NoneSmaller { bounds },
        Search { other_than, .. } if !other_than.is_empty() => Message::NoOther { bounds },
        _ => Message::NoneExists { bounds },
    }
}
