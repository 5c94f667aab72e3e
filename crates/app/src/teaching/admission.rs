//! What may be done, and asked, while a puzzle is in hand.

use super::solver::Solver;
use crate::command::{Command, Edit, PuzzleAction, Reading};
use crate::core::Core;
use crate::message::Message;
use crate::settings::Field;

impl Solver {
    /// What a command comes to during a puzzle. Only the brush may change cells, within the fence.
    pub fn admit(&self, command: Command, core: &Core) -> Result<Command, Message> {
        let Some(attempt) = &self.attempt else { return Ok(command) };
        let is_prediction = attempt.given().is_some();
        let action = match command {
            Command::Clear => PuzzleAction::TryAgain,
            Command::Edit(Edit::Place) if attempt.is_solved() && attempt.next().is_some() => {
                PuzzleAction::Next
            }
            Command::Edit(Edit::Place) => PuzzleAction::Check,
            Command::Set { dot, .. } | Command::Toggle(Some(dot)) if self.is_too_small(core) => {
                return Ok(Command::ZoomInto(Some(dot)));
            }
            Command::Edit(Edit::Draw | Edit::Look | Edit::Done) => return Ok(command),
            Command::Edit(_) | Command::Random | Command::Twist(_) | Command::StampEntry(_) => {
                return Err(Message::NotInPuzzle);
            }
            Command::Enter(field, _) if field.changes_game() => return Err(Message::NotInPuzzle),
            _ if !is_prediction => return Ok(command),
            Command::Next | Command::Autoplay(true) | Command::ToggleAutoplay => {
                return Err(Message::PredictionDoesNotRun);
            }
            Command::Enter(Field::Generation, _) => return Err(Message::PredictionDoesNotRun),
            Command::Switch(switch, _) | Command::Flip(switch) if switch.looks_ahead() => {
                return Err(Message::PredictionDoesNotRun);
            }
            Command::Read(Reading::Board | Reading::Object { .. }) => PuzzleAction::ReadTask,
            // Why? would give the answer away.
            Command::Read(Reading::Why) if !attempt.is_checked() => {
                return Ok(Command::Read(Reading::Neighbours));
            }
            _ => return Ok(command),
        };
        Ok(Command::Puzzle(action))
    }

    /// Whether Why? must wait until the prediction has been checked.
    pub fn keeps_secret(&self) -> bool {
        self.attempt.as_ref().is_some_and(|it| it.given().is_some() && !it.is_checked())
    }
}
