//! Travelling to another generation, a slice of work at a time.

use life::{Budget, Error, Generation, Life, Snapshot};
use num_traits::{CheckedSub, ToPrimitive};

use super::Game;
use super::chart::MOST_SAMPLES;
use crate::Message;

/// The least work between checkpoints, a few milliseconds' worth.
const CHECKPOINT_WORK: u64 = 100_000;

/// The most of the time that goes into taking checkpoints, as one part in this many.
const CHECKPOINT_SHARE: u64 = 50;

/// A short jump charts every generation on its way, unless there are more cells than this to count.
const MOST_CHARTED_CELLS: u128 = 100_000;

/// The work that a jump waits for its verdict, about a quarter of a second's worth.
const VERDICT_WORK: u64 = 8_000_000;

/// The work that [`foresee`] may do, a few hundredths of a second's worth.
const FORESIGHT_WORK: u64 = 1_000_000;

/// What a state comes to at a generation, if that can be found at once.
pub fn foresee(state: &Snapshot, generation: &Generation) -> Option<Snapshot> {
    if state.generation >= *generation || state.cells.copy_cost() > FORESIGHT_WORK {
        return (state.generation == *generation).then(|| state.clone());
    }
    let mut life = Life::new(state).ok()?;
    let has_arrived = life.advance_towards(generation, &mut Budget::new(FORESIGHT_WORK)).ok()?;
    has_arrived.then(|| life.snapshot())
}

pub struct Journey {
    from: Generation,
    target: Generation,
    /// Going back, or past an edit, a replay runs beside the game and replaces it only on arrival.
    replay: Option<Life>,
    /// Whether it stops at each generation, for the chart.
    charted: bool,
    /// The work still to be spent on the verdict, on arrival, before the journey counts as over.
    verdict_work: u64,
}

impl Journey {
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }

    fn is_under_way(&self, shown: &Life) -> bool {
        self.is_replay() || *shown.generation() < self.target
    }
}

impl Game {
    /// The generation being travelled to, or else the present one.
    pub fn destination(&self) -> &Generation {
        self.journey.as_ref().map_or(self.life.generation(), |journey| &journey.target)
    }

    /// How much of the journey is done, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f64> {
        let Journey { from, target, replay, .. } = self.journey.as_ref()?;
        let covered =
            |to: &Generation| to.checked_sub(from).and_then(|span| span.to_f64()).unwrap_or(0.0);
        Some(covered(replay.as_ref().unwrap_or(&self.life).generation()) / covered(target).max(1.0))
    }

    pub fn is_travelling(&self) -> bool {
        self.journey.is_some()
    }

    pub fn is_scouting(&self) -> bool {
        self.scout().is_some_and(|scout| scout.has_work(&self.life))
    }

    /// Sets out for a generation; [`Game::work`] gets there.
    pub fn go_to(&mut self, target: Generation) -> Result<(), Message> {
        self.journey = Some(self.plan(target)?);
        Ok(())
    }

    /// The same for a generation that the player has named, who will look at the chart and the
    /// verdict as soon as it is there.
    pub fn jump_to(&mut self, target: Generation) -> Result<(), Message> {
        let journey = self.plan(target)?;
        let charted = !journey.is_replay()
            && journey.target < &journey.from + MOST_SAMPLES
            && self.life.population() <= MOST_CHARTED_CELLS;
        self.journey = Some(Journey { charted, verdict_work: VERDICT_WORK, ..journey });
        Ok(())
    }

    fn plan(&mut self, target: Generation) -> Result<Journey, Message> {
        self.record();
        let present = self.life.generation();
        let replay = if target < *present || self.past.origin(&target).generation > *present {
            let start = || Message::HistoryStarts { generation: self.past.start().clone() };
            Some(self.start(self.past.before(&target).ok_or_else(start)?)?)
        } else {
            None
        };
        let from = replay.as_ref().unwrap_or(&self.life).generation().clone();
        Ok(Journey { from, target, replay, charted: false, verdict_work: 0 })
    }

    /// Stays at the generation on show.
    pub fn stop(&mut self) {
        self.journey = None;
    }

    /// Spends a budget on the journey, and what is left of it on the verdict.
    pub fn work(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let mut journey = self.journey.take();
        if let Some(journey) = &mut journey {
            self.record();
            while journey.is_under_way(&self.life) && !budget.is_spent() {
                self.travel(journey, budget)?;
            }
        }
        if journey.as_ref().is_some_and(|it| it.is_under_way(&self.life)) || self.unrecorded {
            self.journey = journey;
            return Ok(());
        }
        let spent = budget.spent();
        self.scout.work(&self.life, budget);
        if let Some(mut journey) = journey {
            journey.verdict_work = journey.verdict_work.saturating_sub(budget.spent() - spent);
            if journey.verdict_work > 0 && self.is_scouting() {
                self.journey = Some(journey);
            }
        }
        Ok(())
    }

    fn travel(&mut self, journey: &mut Journey, budget: &mut Budget) -> Result<(), Error> {
        let traveller = journey.replay.as_mut().unwrap_or(&mut self.life);
        let (generation, spent) = (traveller.generation().clone(), budget.spent());
        let stop = if journey.charted { &generation + 1u32 } else { journey.target.clone() };
        let outcome = traveller.advance_towards(&stop, budget);
        let moved = *traveller.generation() != generation;
        self.unmarked += budget.spent() - spent;
        let last_cost = self.past.before(&generation).map_or(0, |state| state.cells.copy_cost());
        if moved && self.unmarked > CHECKPOINT_WORK.max(last_cost * CHECKPOINT_SHARE) {
            self.unmarked = 0;
            let state = traveller.snapshot();
            self.past.checkpoint(state, self.checkpoint_room());
        }
        if moved && !journey.is_replay() {
            self.changed();
        }
        if outcome? && let Some(replay) = journey.replay.take() {
            self.life = replay;
            self.arrived();
        }
        Ok(())
    }
}
