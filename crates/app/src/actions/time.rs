//! Stepping, playing and going back.

use life::{Budget, Generation};
use num_traits::CheckedSub;

use crate::speed::Speed;
use crate::{App, Message};

/// The work done inside a command, about a millisecond's worth: a small board needs no more.
pub(super) const AT_ONCE: u64 = 25_000;

/// The time, and Autoplay's place in it.
#[derive(Default)]
pub struct Clock {
    pub now: f64,
    pub hidden: bool,
    /// When Autoplay last stepped; `None` while it is off.
    last_step: Option<f64>,
}

impl Clock {
    pub fn is_playing(&self) -> bool {
        self.last_step.is_some()
    }

    pub fn pause(&mut self) {
        self.last_step = None;
    }

    /// A hidden page takes no steps, and so has none to catch up on.
    pub fn next_step(&self, speed: Speed) -> Option<f64> {
        self.last_step.filter(|_| !self.hidden).map(|last| last + speed.interval())
    }
}

impl App {
    pub(crate) fn next(&mut self) -> Result<(), Message> {
        self.report_arrival();
        self.go_to(self.game.destination() + 1u32)
    }

    pub(crate) fn back(&mut self) -> Result<(), Message> {
        self.clock.pause();
        match self.game.destination().min(self.life().generation()).checked_sub(&1u32.into()) {
            Some(target) if self.game.can_go_back() => {
                self.report_arrival();
                self.go_to(target)?;
            }
            _ => self.tell(Message::HistoryStarts { generation: self.life().generation().clone() }),
        }
        Ok(())
    }

    pub(crate) fn reset(&mut self) -> Result<(), Message> {
        self.clock.pause();
        self.report_arrival();
        Ok(self.game.reset()?)
    }

    pub(crate) fn go_to(&mut self, target: Generation) -> Result<(), Message> {
        self.game.go_to(target)?;
        self.work(AT_ONCE)
    }

    /// Stops Autoplay and any journey, at the generation on show.
    pub(crate) fn halt(&mut self) {
        self.clock.pause();
        self.game.stop();
    }

    pub(crate) fn autoplay(&mut self, on: bool) -> Result<(), Message> {
        if on != self.clock.is_playing() {
            self.halt();
            if on {
                self.clock.last_step = Some(self.clock.now);
                self.play_step()?;
            } else {
                self.report_arrival();
            }
        }
        Ok(())
    }

    pub(crate) fn tick(&mut self) -> Result<(), Message> {
        let Some(due) = self.clock.next_step(self.settings.speed) else { return Ok(()) };
        // Counting from when the step was due keeps the rate true; one that is late is not made up.
        let late = self.clock.now - due > self.settings.speed.interval() / 2.0;
        self.clock.last_step = Some(if late { self.clock.now } else { due });
        self.play_step()
    }

    fn play_step(&mut self) -> Result<(), Message> {
        if self.game.is_travelling() {
            return Ok(());
        }
        self.go_to(self.life().generation() + self.settings.speed.stride())
    }

    pub(crate) fn work(&mut self, units: u64) -> Result<(), Message> {
        if self.survey.is_working() && !self.game.is_travelling() {
            self.take_census(units);
            return Ok(());
        }
        Ok(self.game.work(&mut Budget::new(units)).inspect_err(|_| self.clock.pause())?)
    }
}
