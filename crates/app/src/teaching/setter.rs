//! The teacher's form, which makes a puzzle of the board on show.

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
use crate::store::{Notebook, Store};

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
    form: Notebook,
    handout: Option<String>,
}

impl Setter {
    pub fn new(address: Option<String>, store: &Store) -> Self {
        Self { address, form: Notebook::of_form(store), handout: None }
    }

    /// What was typed is taken as it is, and refused only when the puzzle is made.
    pub fn enter(&mut self, field: Field, text: &str, store: &mut Store) {
        if let Some((_, key, _)) = FIELDS.iter().find(|entry| entry.0 == field) {
            self.set(key, &escaped(text), store);
        }
    }

    /// Takes the selection for an area, and puts the selection down.
    pub fn mark(
        &mut self,
        which: PuzzleArea,
        store: &mut Store,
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
        self.set(key, &area.map(area_text).unwrap_or_default(), store);
        out.announce(area.map_or(Message::AnyCell, Message::area));
        Ok(())
    }

    /// Fills the form from a puzzle, whose board `App` opens.
    pub fn fill(&mut self, puzzle: &Puzzle, store: &mut Store) {
        for (key, value) in puzzle.record().entries() {
            self.set(key, value, store);
        }
    }

    /// The form's puzzle, unless it is unsound or needs no work.
    pub fn assignment(&self, core: &Core) -> Result<Assignment, Message> {
        let puzzle = Puzzle::read(core.pattern().snapshot, &self.record())?;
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
                let title = Some(assignment.puzzle.title).filter(|title| !title.is_empty());
                let title = title.unwrap_or_else(|| core.say(Message::SomePuzzle));
                let (html, worked) = iframe_of_puzzle(&title, &link, address);
                (html, worked, Message::CopyEmbedCodeByHand)
            }
        };
        self.handout = Some(text.clone());
        out.copy(Effect::Copy(text), worked, failed);
        Ok(())
    }

    /// What was made is of the generation then on show, and stays while the board runs.
    pub fn hear(&mut self, event: &Event) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.handout = None;
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = (Field, String)> {
        FIELDS.iter().map(|&(field, key, _)| (field, unescaped(self.text(key))))
    }

    pub fn marks(&self) -> Marks {
        let goal = self.text(keys::GOAL);
        Marks {
            open: self.area(keys::OPEN).filter(|_| goal != Goal::Predict.name()),
            target: self.area(keys::TARGET).filter(|_| goal == "reach"),
            ..Marks::default()
        }
    }

    pub fn frame(&self, core: &Core) -> SetterFrame {
        let say = |key, none| core.say(self.area(key).map_or(none, Message::area));
        SetterFrame {
            goal: self.text(keys::GOAL).into(),
            open: say(keys::OPEN, Message::AnyCell),
            target: say(keys::TARGET, Message::NoTargetYet),
            handout: self.handout.clone(),
        }
    }

    fn text(&self, key: &str) -> &str {
        let first = FIELDS.iter().find(|entry| entry.1 == key).map_or("", |entry| entry.2);
        self.form.record().text(key).unwrap_or(first)
    }

    fn area(&self, key: &str) -> Option<Rect> {
        area_of(self.text(key))
    }

    fn record(&self) -> Record {
        let all = FIELDS.iter().map(|entry| entry.1).chain([keys::OPEN, keys::TARGET]);
        all.fold(Record::default(), |record, key| record.with(key, self.text(key)))
    }

    /// The form serves without a storage, and the status line already tells of one that fails.
    fn set(&mut self, key: &str, value: &str, store: &mut Store) {
        self.handout = None;
        let _ = self.form.set(store, key, value);
    }
}
