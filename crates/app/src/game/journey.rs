//! Travelling to another generation, a slice of work at a time.

use life::{Budget, Error, Generation, Life};
use num_traits::{CheckedSub, ToPrimitive};

use super::Game;
use crate::Message;

/// The least work between checkpoints, a few milliseconds' worth.
const CHECKPOINT_WORK: u64 = 100_000;

/// The most of the time that goes into taking checkpoints, as one part in this many.
const CHECKPOINT_SHARE: u64 = 50;

pub struct Journey {
    from: Generation,
    target: Generation,
    /// Going back, the replay runs beside the game and replaces it only on arrival.
    replay: Option<Life>,
}

impl Journey {
    pub fn is_replay(&self) -> bool {
        self.replay.is_some()
    }
}

impl Game {
    /// The generation being travelled to, or else the present one.
    pub fn destination(&self) -> &Generation {
        self.journey.as_ref().map_or(self.life.generation(), |journey| &journey.target)
    }

    /// How much of the journey is done, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f64> {
        let Journey { from, target, replay } = self.journey.as_ref()?;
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
        self.record();
        let replay = if target < *self.life.generation() {
            let start = || Message::HistoryStarts { generation: self.past.start().clone() };
            Some(self.start(self.past.before(&target).ok_or_else(start)?)?)
        } else {
            None
        };
        let from = replay.as_ref().unwrap_or(&self.life).generation().clone();
        self.journey = Some(Journey { from, target, replay });
        Ok(())
    }

    /// Stays at the generation on show.
    pub fn stop(&mut self) {
        self.journey = None;
    }

    /// Spends a budget on the journey, and what is left of it on the verdict.
    pub fn work(&mut self, budget: &mut Budget) -> Result<(), Error> {
        if let Some(journey) = self.journey.take() {
            self.record();
            self.travel(journey, budget)?;
        }
        if self.journey.is_none() && !self.unrecorded {
            self.scout.work(&self.life, budget);
        }
        Ok(())
    }

    fn travel(&mut self, mut journey: Journey, budget: &mut Budget) -> Result<(), Error> {
        let traveller = journey.replay.as_mut().unwrap_or(&mut self.life);
        let (generation, spent) = (traveller.generation().clone(), budget.spent());
        let outcome = traveller.advance_towards(&journey.target, budget);
        let moved = *traveller.generation() != generation;
        self.unmarked += budget.spent() - spent;
        let last_cost = self.past.before(&generation).map_or(0, |state| state.cells.copy_cost());
        if moved && self.unmarked > CHECKPOINT_WORK.max(last_cost * CHECKPOINT_SHARE) {
            self.unmarked = 0;
            self.past.checkpoint(traveller.snapshot());
        }
        if moved && !journey.is_replay() {
            self.changed();
        }
        if !outcome? {
            self.journey = Some(journey);
        } else if let Some(replay) = journey.replay {
            self.life = replay;
            self.past.rewind(&journey.target);
            self.arrived();
        }
        Ok(())
    }
}
