//! Next, Back, Reset, jumps and Autoplay. Each sets out on a jump, which is then worked on a
//! slice at a time.

use life::{Budget, Error, Generation};
use num_traits::CheckedSub;

use super::event::Event;
use super::jump::{AT_ONCE, Jump};
use super::state::Game;
use super::undo_stack::UiState;
use crate::message::Message;
use crate::settings::Pace;

/// The least work between checkpoints, a few milliseconds' worth.
const CHECKPOINT_WORK: u64 = 100_000;

/// The most of the time that goes into taking checkpoints, as one part in this many.
const CHECKPOINT_SHARE: u64 = 50;

/// The work that a jump waits for its verdict, about a quarter of a second's worth.
const VERDICT_WORK: u64 = 8_000_000;

impl Game {
    pub fn is_playing(&self) -> bool {
        self.last_step.is_some()
    }

    /// Whether Autoplay would only count. An empty board stays empty under every rule, since that of
    /// B0 shows what differs from the background. Only a loop, or an edit that Back has passed, can
    /// bring cells back.
    pub fn stays_empty(&self) -> bool {
        let loops_to_cells = || self.loop_after.is_some() && !self.origin().cells.is_empty();
        self.is_blank() && !self.has_later_edits() && !loops_to_cells()
    }

    pub fn is_jumping(&self) -> bool {
        self.jump.is_some()
    }

    /// Whether generations are going by, under Autoplay or on a jump.
    pub fn is_running(&self) -> bool {
        self.is_playing() || self.is_jumping()
    }

    /// How much of the jump is done, from 0 to 1, if there is one.
    pub fn progress(&self) -> Option<f64> {
        Some(self.jump.as_ref()?.progress(&self.life))
    }

    pub fn can_go_back(&self) -> bool {
        self.past.start() < self.life.generation()
    }

    /// The generation that Back leads to. Presses add up while a long replay is under way.
    pub fn previous_generation(&self) -> Option<Generation> {
        if !self.can_go_back() {
            return None;
        }
        self.destination().min(self.life.generation()).checked_sub(&1u32.into())
    }

    /// When Autoplay's next step is due, if it is on.
    pub fn next_step(&self, pace: Pace) -> Option<f64> {
        Some(self.last_step? + pace.interval())
    }

    pub fn next(&mut self) -> Result<(), Message> {
        self.report_seek();
        self.go_to(self.destination() + 1u32)
    }

    pub fn back_to(&mut self, target: Generation) -> Result<(), Message> {
        self.pause();
        self.report_seek();
        self.go_to(target)
    }

    /// Goes to a generation that the player has named. They will look at the verdict as soon as it
    /// is there, so that is kept up.
    pub fn jump_to(&mut self, target: Generation) -> Result<(), Message> {
        self.pause();
        self.report_seek();
        let mut jump = self.plan(target)?;
        jump.verdict_work = VERDICT_WORK;
        self.jump = Some(jump);
        Ok(self.work(AT_ONCE)?)
    }

    /// An action that returns to the last thing drawn, unless that is on show.
    pub fn reset(&mut self, ui_state: UiState) -> Result<(), Error> {
        self.stop();
        self.report_seek();
        self.record();
        if self.past.last_edit().generation != *self.life.generation() {
            let life = self.start(self.past.last_edit())?;
            self.begin_action(ui_state);
            self.replace(life, Event::Stepped);
        }
        Ok(())
    }

    /// Stops Autoplay and any jump, at the generation on show.
    pub fn stop(&mut self) {
        self.pause();
        self.jump = None;
    }

    /// Turns Autoplay on, with a first step at once, or off.
    pub fn autoplay(&mut self, on: bool, pace: Pace, now: f64) -> Result<(), Message> {
        if on == self.is_playing() {
            return Ok(());
        }
        self.stop();
        if on {
            self.last_step = Some(now);
            self.play_step(pace)
        } else {
            self.report_seek();
            Ok(())
        }
    }

    /// Turns Autoplay on, but leaves this generation on show for as long as any other.
    pub fn autoplay_in_time(&mut self, now: f64) {
        self.last_step.get_or_insert(now);
    }

    /// Counts the time until Autoplay's next step from `now`.
    pub fn delay_step(&mut self, now: f64) {
        self.last_step = self.last_step.and(Some(now));
    }

    /// The generations after which Autoplay goes back to where the run began, if it does.
    pub fn loop_after(&self) -> Option<u64> {
        self.loop_after
    }

    /// It holds until another game begins.
    pub fn set_loop(&mut self, generations: Option<u64>) {
        self.loop_after = generations;
    }

    /// Takes Autoplay's next step.
    pub fn tick(&mut self, pace: Pace, now: f64) -> Result<(), Message> {
        let Some(due) = self.next_step(pace) else { return Ok(()) };
        // Counting from when the step was due keeps the rate true; one that is late is not made up.
        let is_late = now - due > pace.interval() / 2.0;
        self.last_step = Some(if is_late { now } else { due });
        self.play_step(pace)
    }

    /// Spends so many units on the jump, and what is left of them on the verdict. A jump that
    /// fails stops Autoplay.
    pub fn work(&mut self, units: u64) -> Result<(), Error> {
        let Some(mut jump) = self.jump.take() else { return Ok(()) };
        let mut budget = Budget::new(units);
        if let Err(error) = self.work_on_jump(&mut jump, &mut budget) {
            self.pause();
            return Err(error);
        }
        if jump.has_arrived(&self.life) {
            if self.is_playing() && self.stop_generation().as_ref() == Some(self.life.generation())
            {
                self.pause();
                self.events.push(Event::ReachedStop);
            }
            let spent = budget.spent();
            self.cycle_detector.work(&self.life, &mut budget);
            jump.verdict_work = jump.verdict_work.saturating_sub(budget.spent() - spent);
            if jump.verdict_work == 0 || !self.is_detecting_cycle() {
                return Ok(());
            }
        }
        self.jump = Some(jump);
        Ok(())
    }

    pub fn work_on_verdict(&mut self, units: u64) {
        self.cycle_detector.work(&self.life, &mut Budget::new(units));
    }

    /// The generation being travelled to, or else the present one.
    pub fn destination(&self) -> &Generation {
        self.jump.as_ref().map_or(self.life.generation(), |jump| &jump.target)
    }

    fn play_step(&mut self, pace: Pace) -> Result<(), Message> {
        if self.is_jumping() {
            return Ok(());
        }
        let (now, stop) = (self.life.generation(), self.stop_generation());
        let stop_within =
            |from: &Generation, to: &Generation| stop.clone().filter(|it| from < it && it <= to);
        let mut target = now + pace.stride;
        let mut passed = stop_within(now, &target);
        if let Some(length) = self.loop_after {
            let start = self.origin().generation;
            let end = &start + length;
            if target >= end {
                target = &start + (target - &start) % length;
                passed = stop_within(now, &end).or(stop_within(&start, &target));
            }
        }
        self.go_to(passed.unwrap_or(target))
    }

    fn go_to(&mut self, target: Generation) -> Result<(), Message> {
        self.jump = Some(self.plan(target)?);
        Ok(self.work(AT_ONCE)?)
    }

    fn plan(&mut self, target: Generation) -> Result<Jump, Message> {
        self.record();
        let present = self.life.generation();
        let mut replay = None;
        if target < *present || self.past.origin(&target).generation > *present {
            let Some(earlier) = self.past.before(&target) else {
                return Err(Message::HistoryStarts { generation: self.past.start().clone() });
            };
            replay = Some(self.start(earlier)?);
        }
        let from = replay.as_ref().unwrap_or(&self.life).generation().clone();
        Ok(Jump { from, target, replay, verdict_work: 0 })
    }

    fn work_on_jump(&mut self, jump: &mut Jump, budget: &mut Budget) -> Result<(), Error> {
        self.record();
        while !jump.has_arrived(&self.life) && !budget.is_spent() {
            self.advance(jump, budget)?;
        }
        Ok(())
    }

    /// One stretch of a jump: to its end, or to the end of the budget.
    fn advance(&mut self, jump: &mut Jump, budget: &mut Budget) -> Result<(), Error> {
        let life = jump.replay.as_mut().unwrap_or(&mut self.life);
        let (generation, spent) = (life.generation().clone(), budget.spent());
        let outcome = life.advance_towards(&jump.target, budget);
        let moved = *life.generation() != generation;

        self.work_since_checkpoint += budget.spent() - spent;
        let last_cost = self.past.before(&generation).map_or(0, |state| state.cells.copy_cost());
        if moved && self.work_since_checkpoint > CHECKPOINT_WORK.max(last_cost * CHECKPOINT_SHARE) {
            self.work_since_checkpoint = 0;
            let state = life.snapshot();
            self.past.checkpoint(state, self.checkpoint_bytes());
        }

        if moved && !jump.is_replay() {
            self.report(Event::Stepped);
        }
        if outcome? && let Some(replay) = jump.replay.take() {
            let from = self.origin();
            self.replace(replay, Event::Stepped);
            let to = self.origin();
            if from.generation != to.generation {
                self.events.push(Event::CrossedEdit { from, to });
            }
        }
        Ok(())
    }
}
