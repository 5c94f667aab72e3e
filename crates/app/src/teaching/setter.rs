//! The teacher's form, which makes a puzzle of the board as it was last edited. What is typed
//! in it is that board's draft, and is stored with it.

use life::Rect;

use super::frame::SetterFrame;
use crate::command::{PuzzleArea, PuzzleForm};
use crate::core::Core;
use crate::effect::Effect;
use crate::features::transfer::iframe_of_puzzle;
use crate::game::Event;
use crate::marks::Marks;
use crate::message::Message;
use crate::outbox::Outbox;
use crate::puzzle::{Assignment, Goal, Puzzle, area_of, area_text, judge, keys};
use crate::record::{Record, escaped, unescaped};
use crate::settings::Field;

/// Each field with its key in a puzzle's record, and what it holds at first.
const FIELDS: [(Field, &str, &str); 8] = [
    (Field::PuzzleGoal, keys::GOAL, "still"),
    (Field::PuzzlePeriod, keys::PERIOD, "2"),
    (Field::PuzzleObject, keys::OBJECT, "block"),
    (Field::PuzzleLeast, keys::LEAST, "50"),
    (Field::PuzzleChanges, keys::CHANGES, "1"),
    (Field::PuzzleTitle, keys::TITLE, ""),
    (Field::PuzzleTask, keys::TASK, ""),
    (Field::PuzzleHint, keys::HINT, ""),
];

pub struct Setter {
    /// The page's address, if other people could open it.
    address: Option<String>,
    handout: Option<String>,
}

impl Setter {
    pub fn new(address: Option<String>) -> Self {
        Self { address, handout: None }
    }

    /// What was typed is taken as it is, and refused only when the puzzle is made.
    pub fn enter(&mut self, field: Field, text: &str, core: &Core) {
        if let Some((_, key, _)) = FIELDS.iter().find(|entry| entry.0 == field) {
            self.set(key, &escaped(text), core);
        }
        if field == Field::PuzzleTitle {
            core.game.own().board().title.replace(text.into());
        }
    }

    /// Takes the selection for an area, and puts the selection down.
    pub fn mark(
        &mut self,
        which: PuzzleArea,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let selected = core.editor.area().filter(|_| core.editor.held().is_none());
        let selected = selected.and_then(|area| area.intersection(core.life().world().area()));
        let (key, area) = match which {
            PuzzleArea::Anywhere => (keys::OPEN, None),
            PuzzleArea::Open => (keys::OPEN, Some(selected.ok_or(Message::SelectCellsFirst)?)),
            PuzzleArea::Target => (keys::TARGET, Some(selected.ok_or(Message::SelectCellsFirst)?)),
        };
        self.set(key, &area.map(area_text).unwrap_or_default(), core);
        out.announce(area.map_or(Message::AnyCell, Message::area));
        Ok(())
    }

    /// Fills the form from a puzzle, once `App` has opened its board.
    pub fn fill(&self, puzzle: &Puzzle, core: &Core) {
        core.game.own().board().draft.replace(puzzle.record());
    }

    /// The form's puzzle, unless it is unsound or needs no work.
    pub fn assignment(&self, core: &Core) -> Result<Assignment, Message> {
        let puzzle = Puzzle::read(core.game.origin(), &record(core))?;
        let untouched = judge(&puzzle, &puzzle.start(), core.words())?;
        if untouched.findings == [Message::NothingToStop] {
            return Err(Message::NothingToStop);
        }
        match puzzle.goal {
            _ if !untouched.is_right => {
                Ok(Assignment { is_trial: true, ..Assignment::of_puzzle(puzzle) })
            }
            Goal::Predict => Err(Message::NothingToPredict),
            _ => Err(Message::PuzzleSolvedAlready),
        }
    }

    /// Makes a link or embed code, and copies it.
    pub fn hand_out(
        &mut self,
        form: PuzzleForm,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        self.handout = None;
        let assignment = self.assignment(core)?;
        let (link, address) = (assignment.link(None), self.address.as_deref());
        let (text, worked, failed) = match (form, address) {
            (PuzzleForm::Link, Some(address)) => {
                (format!("{address}#{link}"), Message::LinkCopied, Message::CopyLinkByHand)
            }
            (PuzzleForm::Link, None) => {
                (format!("#{link}"), Message::CodeCopied, Message::CopyCodeByHand)
            }
            (PuzzleForm::Embed, _) => {
                let (html, worked) =
                    iframe_of_puzzle(&assignment.puzzle.title, &link, address, core.words());
                (html, worked, Message::CopyEmbedCodeByHand)
            }
        };
        self.handout = Some(text.clone());
        out.copy(Effect::Copy(text), worked, failed);
        Ok(())
    }

    /// What was made stays while the board runs.
    pub fn hear(&mut self, event: &Event) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.handout = None;
        }
    }

    pub fn fields(&self, core: &Core) -> impl Iterator<Item = (Field, String)> {
        FIELDS.iter().map(|&(field, key, _)| (field, unescaped(&text(key, core))))
    }

    pub fn marks(&self, core: &Core) -> Marks {
        let goal = text(keys::GOAL, core);
        Marks {
            open: area(keys::OPEN, core).filter(|_| goal != Goal::Predict.name()),
            target: area(keys::TARGET, core).filter(|_| goal == "reach"),
            ..Marks::default()
        }
    }

    pub fn frame(&self, core: &Core) -> SetterFrame {
        let say = |key, none| core.say(area(key, core).map_or(none, Message::area));
        SetterFrame {
            goal: text(keys::GOAL, core),
            open: say(keys::OPEN, Message::AnyCell),
            target: say(keys::TARGET, Message::NoTargetYet),
            handout: self.handout.clone(),
        }
    }

    fn set(&mut self, key: &str, value: &str, core: &Core) {
        self.handout = None;
        let board = core.game.own().board();
        board.draft.borrow_mut().set(key, value);
        board.has_own_draft.set(true);
    }
}

fn text(key: &str, core: &Core) -> String {
    let first = FIELDS.iter().find(|entry| entry.1 == key).map_or("", |entry| entry.2);
    core.game.own().board().draft.borrow().text(key).unwrap_or(first).into()
}

fn area(key: &str, core: &Core) -> Option<Rect> {
    area_of(&text(key, core))
}

fn record(core: &Core) -> Record {
    let all = FIELDS.iter().map(|entry| entry.1).chain([keys::OPEN, keys::TARGET]);
    all.fold(Record::default(), |record, key| record.with(key, text(key, core)))
}
