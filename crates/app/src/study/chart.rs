//! Counts the population through the whole run, for the chart.
//!
//! Each generation that comes on show is counted for nothing. Those that were skipped are replayed
//! beside the game: one by one from the start, and where that cannot reach, at even intervals.
//! Every count follows from the game's edits, so it holds for as long as the edits up to it do.

use std::cell::OnceCell;
use std::rc::Rc;

use life::{Budget, Generation, Life, Snapshot};

use super::interface::{Study, Work};
use crate::chart::{MAX_IN_A_ROW, Plot, Samples};
use crate::command::{ChartFile, Play};
use crate::game::{self, Event, Game, Replacement};
use crate::message::Message;
use crate::session::Session;

/// The work that each of the two passes may take, about two seconds' worth.
const PASS_WORK: u64 = 60_000_000;

/// The work done inside the command, which is enough for a thousand generations of a small pattern.
const AT_ONCE: u64 = 200_000;

/// Starting an engine cannot pause, so a board that costs more than this is not replayed.
const MAX_START_WORK: u64 = 2_000_000;

/// What a sample costs besides stepping and counting.
const SAMPLE_WORK: u64 = 30;

/// The intervals are a power of two, which suits HashLife, and there are at most two to this power.
const INTERVAL_BITS: u64 = 6;

#[derive(Clone, Debug)]
pub struct ChartFrame {
    pub plot: Rc<Plot>,
    pub caption: Message,
    /// Where the slider stands, up to [`Plot::stops`]. During a jump that is where it will end.
    pub stop: u32,
}

#[derive(Clone, Copy)]
enum Pass {
    OneByOne,
    Intervals,
}

#[derive(Default)]
pub struct Chart {
    samples: Samples,
    plot: OnceCell<Rc<Plot>>,

    /// The game as it was last seen: its revision, its count of actions, its edits, and the
    /// generation of a stroke that was not yet among those.
    revision: Option<u64>,
    actions: u64,
    edits: Vec<Rc<Snapshot>>,
    stroke: Option<Generation>,

    is_shown: bool,
    /// Whether the game has changed since work was last done inside a command.
    has_changed: bool,
    replay: Option<Life>,
    /// The work that each [`Pass`] has taken.
    spent: [u64; 2],
    /// The interval as a power of two, and the last generation that was counted for it.
    interval: u64,
    reached: Generation,
    /// The files that wait for the counting to end.
    asked_for: Vec<ChartFile>,
}

impl Chart {
    /// Counts the generation on show, and forgets what an edit has made untrue.
    pub fn follow(&mut self, game: &Game) {
        if self.revision.replace(game.revision()) == Some(game.revision()) {
            return;
        }
        let now = game.life().generation();
        let is_edited = self.stroke.is_some() || !game.edits().eq(&self.edits);
        if is_edited || game.has_unrecorded_stroke() || self.actions != game.actions() {
            self.follow_action(game);
        }
        self.samples.record(now, game.life().population());
        self.plot.take();
        self.has_changed = true;

        let interval = self.span().bits().saturating_sub(INTERVAL_BITS);
        if std::mem::replace(&mut self.interval, interval) != interval {
            self.spent[Pass::Intervals as usize] = 0;
        }
    }

    pub fn frame(&self, session: &Session) -> ChartFrame {
        let plot = self.plot(session.life());
        let is_awaited = !session.game().is_running() && self.next(session.game()).is_some();
        let caption = if is_awaited { Message::ChartCounting } else { plot.caption() };
        ChartFrame { stop: plot.stop_of(session.game().destination()), caption, plot }
    }

    /// Goes to the generation at a place across the chart, from 0 to 1.
    pub fn go_to_place(&self, place: f64, session: &mut Session) {
        let generation = self.plot(session.life()).generation_at(place);
        session.enqueue(Play::JumpTo(generation.to_string()));
    }

    pub fn go_to_stop(&self, stop: u32, session: &mut Session) {
        let generation = self.plot(session.life()).generation_at_stop(stop);
        session.enqueue(Play::JumpTo(generation.to_string()));
    }

    pub fn ask_for(&mut self, file: ChartFile, session: &mut Session) {
        if !self.asked_for.contains(&file) {
            self.asked_for.push(file);
        }
        if !self.is_ready(session.game()) {
            session.out.announce(Message::ChartCounting);
        }
    }

    /// A file that was asked for, once all is counted that will be.
    pub fn take_file(&mut self, session: &Session) -> Option<(ChartFile, String)> {
        if self.asked_for.is_empty() || !self.is_ready(session.game()) {
            return None;
        }
        let file = self.asked_for.remove(0);
        let text = match file {
            ChartFile::Csv => self.samples.csv(&Vec::from_iter(self.later_edits())),
            ChartFile::Picture => {
                self.plot(session.life()).picture(&session.game().about().name, session.words())
            }
        };
        Some((file, text))
    }

    /// After an edit, Reset or Undo, the chart ends at the present, or at an edit still to come.
    fn follow_action(&mut self, game: &Game) {
        let (now, edits) = (game.life().generation(), Vec::from_iter(game.edits().cloned()));
        let stroke = game.has_unrecorded_stroke().then(|| now.clone());
        let same = edits.iter().zip(&self.edits).take_while(|(new, old)| new == old).count();
        let changed = [edits.get(same), self.edits.get(same)].into_iter().flatten();
        let changed = changed.map(|edit| &edit.generation).chain(&stroke).chain(&self.stroke);
        let end = edits.last().map_or(now, |edit| now.max(&edit.generation)) + 1u32;
        self.samples.forget_from(changed.fold(&end, Ord::min));
        for edit in [edits.first(), edits.last()].into_iter().flatten() {
            self.samples.record(&edit.generation, edit.live().population());
        }
        (self.edits, self.stroke, self.actions) = (edits, stroke, game.actions());
        (self.replay, self.spent, self.reached) = (None, [0; 2], Generation::ZERO);
    }

    fn plot(&self, life: &Life) -> Rc<Plot> {
        let present = || (life.generation().clone(), life.population());
        let make = || Plot::new(&self.samples, present(), self.later_edits().next());
        Rc::clone(self.plot.get_or_init(|| make().into()))
    }

    /// The generations after the start in which the player changed cells.
    fn later_edits(&self) -> impl Iterator<Item = Generation> {
        let edits = self.edits.iter().map(|edit| &edit.generation).chain(&self.stroke);
        edits.filter(|&it| it > self.samples.first()).cloned()
    }

    fn span(&self) -> Generation {
        self.samples.last() - self.samples.first()
    }

    /// The counting may never catch up with a game that is running.
    fn is_ready(&self, game: &Game) -> bool {
        game.is_playing() || self.next(game).is_none()
    }

    /// The generation to count next. A run that is too long to count in full gets its outline first.
    fn next(&self, game: &Game) -> Option<(Pass, Generation)> {
        let may = |pass: Pass| (self.spent[pass as usize] < PASS_WORK).then_some(pass);
        let one_by_one = may(Pass::OneByOne).zip(self.samples.first_gap());
        if game.is_running() || one_by_one.is_some() && self.span() <= MAX_IN_A_ROW.into() {
            return one_by_one;
        }
        let after = self.samples.after_row().max(self.reached.clone());
        let next = ((after >> self.interval) + 1u32) << self.interval;
        may(Pass::Intervals).zip((next < self.samples.last()).then_some(next)).or(one_by_one)
    }

    /// Works towards `target`, and says whether it has been counted. `None` if it cannot be.
    fn count(&mut self, target: &Generation, game: &Game, budget: &mut Budget) -> Option<bool> {
        let state = game.state_before(target)?;
        let is_on_the_way = |it: &Life| (&state.generation..=target).contains(&it.generation());
        if !self.replay.as_ref().is_some_and(is_on_the_way) {
            self.replay = None;
            budget.spend(Some(state.cells.copy_cost()).filter(|&cost| cost <= MAX_START_WORK)?);
            self.replay = game.start_beside(state).ok();
        }
        let replay = self.replay.as_mut()?;
        let has_arrived = replay.advance_towards(target, budget).ok()?;
        if has_arrived {
            budget.spend(SAMPLE_WORK + replay.counting_cost());
            self.samples.record(target, replay.population());
            self.plot.take();
        }
        Some(has_arrived)
    }
}

impl Study for Chart {
    /// Another game has a chart of its own, even if it begins as this one did.
    fn on_event(&mut self, event: &Event, _: bool) {
        if matches!(event, Event::Replaced(how) if !matches!(how, Replacement::Undone(_))) {
            *self = Self::default();
        }
    }

    fn plan(&mut self, is_panel_open: bool, session: &mut Session) {
        self.is_shown = is_panel_open;
        let (is_playing, is_jumping) = (session.game().is_playing(), session.game().is_jumping());
        if !self.is_working(session) {
            // Autoplay will soon have more for it.
            self.replay.take_if(|_| !(is_panel_open && is_playing));
        } else if !is_jumping && std::mem::take(&mut self.has_changed) {
            self.work(if is_playing { game::AT_ONCE } else { AT_ONCE }, session);
        }
    }

    fn is_working(&self, session: &Session) -> bool {
        let may_work = self.is_shown && !session.editor().is_painting();
        !self.asked_for.is_empty() || may_work && self.next(session.game()).is_some()
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        let mut budget = Budget::new(units);
        while !budget.is_spent()
            && let Some((pass, target)) = self.next(session.game())
        {
            let before = budget.spent();
            match (self.count(&target, session.game(), &mut budget), pass) {
                (None, _) => self.spent[pass as usize] = PASS_WORK,
                (Some(true), Pass::Intervals) => self.reached = target,
                _ => {}
            }
            self.spent[pass as usize] += budget.spent() - before;
        }
    }

    fn urgency(&self, session: &Session) -> Option<Work> {
        let work = if session.game().is_playing() { Work::Background } else { Work::Urgent };
        session.device.is_seen().then_some(work)
    }
}
