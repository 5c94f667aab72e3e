//! Stepping, playing and going back.

use life::{Budget, Generation, Snapshot, World};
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
                self.rewind_move()?;
                self.report_arrival();
                self.go_to(target)?;
            }
            _ => self.tell(Message::HistoryStarts { generation: self.life().generation().clone() }),
        }
        Ok(())
    }

    pub(crate) fn reset(&mut self) -> Result<(), Message> {
        self.clock.pause();
        self.rewind_move()?;
        self.report_arrival();
        Ok(self.game.reset(self.scene())?)
    }

    pub(crate) fn jump_to(&mut self, target: Generation) -> Result<(), Message> {
        self.clock.pause();
        self.rewind_move()?;
        self.report_arrival();
        self.game.jump_to(target)?;
        self.work(AT_ONCE)
    }

    fn go_to(&mut self, target: Generation) -> Result<(), Message> {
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
        if !self.game.is_travelling() {
            return Ok(self.game.work(&mut Budget::new(units))?);
        }
        let before = self.game.origin().clone();
        self.game.work(&mut Budget::new(units)).inspect_err(|_| self.clock.pause())?;
        self.tell_of_crossing(&before);
        Ok(())
    }

    /// Says what has come of crossing an edit, from a run that began at `before`.
    fn tell_of_crossing(&mut self, before: &Snapshot) {
        let Snapshot { rule, world, generation, .. } = self.game.origin().clone();
        if rule != before.rule {
            self.tell_latest(Message::CrossedRule { rule: rule.to_string() });
        }
        let size = |world: World| world.width().zip(world.height());
        match size(world) {
            _ if world == before.world => {}
            Some((width, height))
                if world.shape() == before.world.shape() && size(world) != size(before.world) =>
            {
                let height = if world.cube().is_some() { width } else { height };
                self.tell_latest(Message::CrossedSize { width, height })
            }
            _ => self.tell_latest(Message::CrossedWorld { world: self.world_name() }),
        }
        if generation > before.generation && (rule, world) == (before.rule, before.world) {
            self.tell_latest(Message::EditReplayed { generation });
        }
    }

    fn world_name(&self) -> String {
        match self.unlisted_world() {
            Some(name) => self.words.say(name),
            None => {
                let key = format!("world-{}", self.life().world().shape().name());
                self.words.label(&key).unwrap_or_default()
            }
        }
    }
}
