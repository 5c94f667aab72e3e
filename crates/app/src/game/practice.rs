//! A game for the lesson or a puzzle, while the player's own is set aside whole, with its past and its Undo.

use life::{Error, Snapshot};

use super::event::{Event, Replacement};
use super::moments::Scene;
use super::state::Game;
use crate::fence::Fence;

impl Game {
    pub fn is_practice(&self) -> bool {
        self.set_aside.is_some()
    }

    /// The player's own game, whether it is on show or set aside.
    pub fn own(&self) -> &Self {
        match &self.set_aside {
            Some(set_aside) => &set_aside.0,
            None => self,
        }
    }

    /// Shows a blank practice game. `scene` is of the game on show now.
    pub fn begin_practice(&mut self, scene: Scene) -> Result<(), Error> {
        self.set_aside_for(Self::blank()?, Replacement::PracticeBegun, scene)
    }

    /// The same for a puzzle's board.
    pub fn begin_puzzle(
        &mut self,
        board: &Snapshot,
        fence: Fence,
        scene: Scene,
    ) -> Result<(), Error> {
        let mut game = Self::new(board)?;
        game.fence = Some(fence);
        self.set_aside_for(game, Replacement::PuzzleBegun, scene)
    }

    /// What may be changed, if this is a puzzle's game. The editor keeps to it.
    pub fn fence(&self) -> Option<&Fence> {
        self.fence.as_ref()
    }

    fn set_aside_for(&mut self, next: Self, how: Replacement, scene: Scene) -> Result<(), Error> {
        let mut before = self.swap(next, how);
        let options = before.options;
        self.set_aside = match before.set_aside.take() {
            Some(own) => Some(own),
            None => Some(Box::new((before, scene))),
        };
        self.set_options(options)
    }

    /// Brings back the player's own game, if it is set aside.
    pub fn end_practice(&mut self) -> Result<(), Error> {
        let Some(set_aside) = self.set_aside.take() else { return Ok(()) };
        let (own, scene) = *set_aside;
        let practice = self.swap(own, Replacement::PracticeEnded(scene));
        self.set_options(practice.options)
    }

    /// Returns the game that was on show, stopped.
    fn swap(&mut self, mut next: Self, how: Replacement) -> Self {
        self.stop();
        next.events = self.take_events();
        next.events.push(Event::Replaced(how));
        std::mem::replace(self, next)
    }
}
