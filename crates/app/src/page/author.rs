//! The teacher's form, which makes a puzzle of the board as it was last edited. What is typed
//! in it is that board's draft, and is stored with it.

use life::{Budget, Job, JobContext, Pattern};

use super::share;
use crate::command::{Author, Form, Layout, Panel, PuzzleArea, PuzzleField, Tools};
use crate::frame::AuthorFrame;
use crate::game::Event;
use crate::message::Message;
use crate::output::Effect;
use crate::presenter::BoardFrame;
use crate::puzzle::{
    CHECK_AT_ONCE, Check, Goal, LoadedPuzzle, Marks, Puzzle, area_of, area_text, keys,
};
use crate::session::Session;
use crate::store::{Record, escaped, unescaped};
use crate::worker::Workers;

/// Each field with its key in a puzzle's record, and what it holds at first.
const FIELDS: [(PuzzleField, &str, &str); 8] = [
    (PuzzleField::Goal, keys::GOAL, "still"),
    (PuzzleField::Period, keys::PERIOD, "2"),
    (PuzzleField::Object, keys::OBJECT, "block"),
    (PuzzleField::Least, keys::LEAST, "50"),
    (PuzzleField::Changes, keys::CHANGES, "1"),
    (PuzzleField::Title, keys::TITLE, ""),
    (PuzzleField::Task, keys::TASK, ""),
    (PuzzleField::Hint, keys::HINT, ""),
];

#[derive(Default)]
pub struct PuzzleForm {
    /// The link or embed code last made.
    handout: Option<String>,
    making: Option<Making>,
}

/// The check of the form's puzzle.
struct Making {
    job: Job<Result<LoadedPuzzle, Message>>,
    /// How it is then shared. Otherwise it is tried.
    form: Option<Form>,
}

impl PuzzleForm {
    pub fn handle(&mut self, command: Author, session: &mut Session) -> Result<(), Message> {
        match command {
            Author::Open => {
                session.own_game().life().rule().require_binary()?;
                session.own_game().origin().rule.require_binary()?;
                session.enqueue(Layout::Open(Panel::Author));
                session.end_activity()?;
            }
            Author::Adapt => {
                adapt(session)?;
                self.handle(Author::Open, session)?;
            }
            // What was typed is taken as it is, and refused only when the puzzle is made.
            Author::Enter(field, text) => {
                if self.making.is_some() {
                    session.out.tell(Message::TaskCancelled);
                }
                self.set(key_of(field), &escaped(&text), session);
                if field == PuzzleField::Title {
                    session.own_game().board().title.replace(text);
                }
            }
            Author::Mark(which) => self.mark(which, session)?,
            Author::Try => self.make(None, session)?,
            Author::Share(form) => {
                self.handout = None;
                self.make(Some(form), session)?;
            }
        }
        Ok(())
    }

    pub fn can_work(&self) -> bool {
        self.making.as_ref().is_some_and(|making| making.job.can_work())
    }

    /// Spends so many units on checking the puzzle, and shares or tries it if that ends well.
    pub fn work(&mut self, units: u64, session: &mut Session) -> Result<(), Message> {
        let Some(Making { job, form }) = &mut self.making else { return Ok(()) };
        let (Some(loaded), form) = (job.work(&mut Budget::new(units)), *form) else {
            return Ok(());
        };
        self.making = None;
        let loaded = loaded?;
        if let Some(form) = form {
            self.share(loaded, form, session);
            return Ok(());
        }
        session.out.effect(Effect::FocusBoard);
        session.begin_puzzle(loaded)
    }

    fn make(&mut self, form: Option<Form>, session: &mut Session) -> Result<(), Message> {
        let (puzzle, workers) = (read_puzzle(session)?, session.device.workers.clone());
        let job = Job::new(async move |ctx| checked(puzzle, &workers, ctx).await);
        self.making = Some(Making { job, form });
        self.work(CHECK_AT_ONCE, session)?;
        session.out.announcements.extend(self.making.is_some().then_some(Message::Checking));
        Ok(())
    }

    /// What was made stays while the board runs.
    pub fn on_event(&mut self, event: &Event) {
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            *self = Self::default();
        }
    }

    /// Also marks the form's areas on the board.
    pub fn frame(
        &self,
        board: &mut BoardFrame,
        solvability: Option<Message>,
        session: &Session,
    ) -> AuthorFrame {
        let goal = text(keys::GOAL, session);
        let [open, target] = [keys::OPEN, keys::TARGET].map(|key| area_of(&text(key, session)));
        if session.activity().puzzle().is_none() {
            let open = open.filter(|_| goal != Goal::Predict.name());
            let target = target.filter(|_| goal == "reach");
            board.mark(&Marks { open, target, ..Marks::default() }, session.camera());
        }
        AuthorFrame {
            goal,
            open: open.map_or(Message::AnyCell, Message::area),
            target: target.map_or(Message::NoTargetYet, Message::area),
            solvability,
            handout: self.handout.clone(),
        }
    }

    /// Takes the selection for an area, and puts the selection down.
    fn mark(&mut self, which: PuzzleArea, session: &mut Session) -> Result<(), Message> {
        let selected = session.editor().area().filter(|_| session.editor().held().is_none());
        let selected = selected.and_then(|area| area.intersection(session.life().world().area()));
        let (key, area) = match which {
            PuzzleArea::Anywhere => (keys::OPEN, None),
            PuzzleArea::Open => (keys::OPEN, Some(selected.ok_or(Message::SelectCellsFirst)?)),
            PuzzleArea::Target => (keys::TARGET, Some(selected.ok_or(Message::SelectCellsFirst)?)),
        };
        self.set(key, &area.map(area_text).unwrap_or_default(), session);
        session.out.announce(area.map_or(Message::AnyCell, Message::area));
        session.edit(|editing| editing.use_tool(Tools::Draw)).map(drop)
    }

    fn share(&mut self, loaded: LoadedPuzzle, form: Form, session: &mut Session) {
        let (link, title) = (loaded.link(None), loaded.puzzle.title);
        let text = if form == Form::Link {
            format!("{}#{link}", session.device.address.as_deref().unwrap_or_default())
        } else {
            let title = (!title.is_empty()).then(|| Message::of(title));
            share::puzzle_embed_code(form, title, &link, session).html
        };
        share::send(self.handout.insert(text).clone(), form, Vec::new(), session);
    }

    fn set(&mut self, key: &str, value: &str, session: &Session) {
        *self = Self::default();
        let board = session.own_game().board();
        board.draft.borrow_mut().set(key, value);
        board.has_own_draft.set(true);
    }
}

pub fn field_text(field: PuzzleField, session: &Session) -> String {
    unescaped(&text(key_of(field), session))
}

/// Makes the puzzle that is being solved the player's own board, and fills the form from it.
fn adapt(session: &mut Session) -> Result<(), Message> {
    let Some(attempt) = session.activity().puzzle() else { return Ok(()) };
    let [title, task, hint] = ["title", "task", "hint"]
        .map(|part| attempt.text(part).map(|it| session.words().say(it)).unwrap_or_default());
    let puzzle = Puzzle { title, task, hint, ..attempt.puzzle().clone() };
    session.open(Pattern::from(puzzle.board.clone()), None)?;
    session.own_game().board().draft.replace(puzzle.record());
    session.move_camera(|camera, _, _| camera.show_puzzle(puzzle.area(), puzzle.area().corner()));
    Ok(())
}

pub fn read_puzzle(session: &Session) -> Result<Puzzle, Message> {
    session.game().origin().rule.require_binary()?;
    let keys = FIELDS.iter().map(|entry| entry.1).chain([keys::OPEN, keys::TARGET]);
    let record = keys.fold(Record::default(), |record, key| record.with(key, text(key, session)));
    Puzzle::read(session.game().origin(), &record)
}

/// The puzzle, unless it is unsound or needs no work.
async fn checked(
    puzzle: Puzzle,
    workers: &Workers,
    ctx: &JobContext,
) -> Result<LoadedPuzzle, Message> {
    let untouched =
        workers.ask(Check { answer: puzzle.start(), puzzle: puzzle.clone() }, ctx).await?;
    match puzzle.goal {
        _ if untouched.lacks_spaceship => Err(Message::NothingToStop),
        _ if !untouched.is_right => {
            Ok(LoadedPuzzle { is_trial: true, ..LoadedPuzzle::of_puzzle(puzzle) })
        }
        Goal::Predict => Err(Message::NothingToPredict),
        _ => Err(Message::PuzzleSolvedAlready),
    }
}

fn key_of(field: PuzzleField) -> &'static str {
    FIELDS.iter().find(|entry| entry.0 == field).map_or("", |entry| entry.1)
}

fn text(key: &str, session: &Session) -> String {
    let first = FIELDS.iter().find(|entry| entry.1 == key).map_or("", |entry| entry.2);
    session.own_game().board().draft.borrow().text(key).unwrap_or(first).into()
}
