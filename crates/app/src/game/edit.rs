//! Editing the game, and starting another.

use std::rc::Rc;

use life::{About, CycleDetector, Error, Grid, Life, Pattern, Point, Snapshot};

use super::event::{Event, Replacement};
use super::history::{Board, History};
use super::jump::Jump;
use super::state::Game;
use super::timeline::Timeline;
use super::undo_stack::UiState;
use crate::view::View;

impl Game {
    /// Sets one cell, as part of an action already begun.
    pub fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.life.set(cell, state)?;
        if self.jump.as_ref().is_some_and(Jump::is_replay) {
            self.cut_jump_short();
        }
        let dropped_later_edits = self.has_later_edits();
        self.unrecorded = true;
        self.report(Event::Edited { dropped_later_edits });
        Ok(())
    }

    /// An action that makes the game `state`, and keeps its past.
    pub fn edit(&mut self, state: &Snapshot, ui_state: UiState) -> Result<(), Error> {
        let life = self.start(state)?;
        self.begin_action(ui_state);
        let dropped_later_edits = self.has_later_edits();
        self.begin_run(life, Event::Edited { dropped_later_edits });
        Ok(())
    }

    /// Finishes the last action by making the game `state`. If that is where the game would be
    /// without the action, the action leaves no trace.
    pub fn finish_action(&mut self, state: &Snapshot) -> Result<(), Error> {
        let life = self.start(state)?;
        if self.undo.last().is_some_and(|entry| entry.leads_to(state)) {
            self.forget_action(life);
        } else {
            self.forget_steps_during_action();
            self.begin_run(life, Event::Edited { dropped_later_edits: false });
        }
        Ok(())
    }

    /// Generations that passed during a move lack the cells that it had lifted. Forgetting them lets
    /// Back find those generations as they would have been without the move.
    fn forget_steps_during_action(&mut self) {
        let Some(began) = self.undo.last() else { return };
        if began.state.generation < *self.life.generation() {
            self.past = began.past.until(&began.state.generation);
            self.past.checkpoint(began.state.clone(), self.checkpoint_bytes());
        }
    }

    /// Autoplay sets out again by itself, so only a jump that the player asked for is missed.
    fn cut_jump_short(&mut self) {
        if self.jump.take().is_some_and(|it| !it.has_arrived(&self.life)) && !self.is_playing() {
            self.events.push(Event::JumpCutShort);
        }
    }

    fn begin_run(&mut self, edited: Life, event: Event) {
        self.cut_jump_short();
        self.is_edited = true;
        self.past.edit(edited.snapshot());
        self.cycle_detector = CycleDetector::new(edited.snapshot());
        self.replace(edited, event);
    }

    /// Called once the player has removed cells: with the last of them goes the pattern's name.
    pub fn forget_name_if_empty(&mut self) {
        if *self.about != About::default() && self.is_blank() {
            self.about = Rc::default();
        }
    }

    /// Keeps the labels on cells that the last action has moved by `step`.
    pub fn move_labels(&mut self, step: Point) {
        if step != Point::ORIGIN && !self.script.get_mut().of(&self.about).labels.is_empty() {
            Rc::make_mut(&mut self.about).move_labels(step);
        }
    }

    /// Has the game pause at a generation, here and wherever it is shared, as part of the last action.
    pub fn set_stop(&mut self, generation: u64) {
        Rc::make_mut(&mut self.about).set_stop(generation);
    }

    /// An action that shows another game, paused.
    pub fn open(&mut self, history: History, ui_state: UiState) -> Result<(), Error> {
        let life = self.start(&history.pattern.snapshot)?;
        self.begin_action(ui_state);
        self.pause();
        self.resume_game(life, history, Replacement::Opened);
        Ok(())
    }

    /// Shows another game, paused, as part of the action that opened the one on show.
    pub fn reopen(&mut self, history: History) -> Result<(), Error> {
        let life = self.start(&history.pattern.snapshot)?;
        self.pause();
        self.resume_game(life, history, Replacement::Opened);
        Ok(())
    }

    /// Shows the game that the last visit left. There is nothing before it for Undo.
    pub fn restore(&mut self, stored: History, view: View) -> Result<(), Error> {
        let life = self.start(&stored.pattern.snapshot)?;
        self.resume_game(life, stored, Replacement::Restored(view));
        Ok(())
    }

    /// An action that starts again from `cells`, in the same world and under the same rule.
    pub fn start_over(&mut self, cells: Grid, ui_state: UiState) -> Result<(), Error> {
        let rule = self.life.rule().clone();
        let life = self.start(&Snapshot { rule, ..Snapshot::new(cells, self.life.world()) })?;
        self.begin_action(ui_state);
        let history = History::from(Pattern::from(life.snapshot()));
        history.board.theme.set(self.board.theme.get());
        self.resume_game(life, history, Replacement::StartedOver);
        self.report_seek();
        Ok(())
    }

    /// Goes on as a new board, which has no work in it until it is edited.
    pub fn continue_as_copy(&mut self, title: String) {
        self.record();
        let draft = self.board.draft.borrow().clone();
        self.change_board(Board::new(title, draft, self.board.theme.get()));
        self.is_edited = false;
        self.revision += 1;
    }

    /// `life` is at the history's pattern.
    fn resume_game(&mut self, life: Life, history: History, how: Replacement) {
        // The draft of a puzzle is carried over, since its board may be chosen after its words.
        if history.board.draft.borrow().is_empty() {
            history.board.draft.replace(self.board.draft.borrow().clone());
        }
        self.change_board(history.board);
        self.about = history.pattern.about.into();
        self.is_edited = history.is_edited;
        self.past = Timeline::new(history.edits[0].clone());
        for edit in history.edits.into_iter().skip(1) {
            self.past.edit(edit);
        }
        self.cycle_detector = CycleDetector::new(self.past.origin(life.generation()).clone());
        self.past.checkpoint(life.snapshot(), self.checkpoint_bytes());
        self.loop_after = None;
        self.replace(life, Event::Replaced(how));
    }
}
