//! Everything the page shows, as plain data in the player's language.

use std::rc::Rc;

use life::{About, Algorithm};

use crate::{App, BoardFrame, CensusFrame, Field, Message, Switch, Tone, verdict};

/// The state of the whole page.
#[derive(Clone, Debug)]
pub struct Frame {
    pub board: BoardFrame,
    pub generation: String,
    pub population: String,
    pub verdict: String,
    pub notice: String,
    /// The label of the button beside the notice.
    pub offer: Option<String>,
    pub problem: String,

    pub announcement: String,
    /// The place of the cell under the cursor or the mouse, and what becomes of it.
    pub why: [String; 2],
    pub description: String,
    pub census: Rc<CensusFrame>,
    /// The lesson's text, and whether it has another chapter.
    pub lesson: Option<(String, bool)>,

    pub autoplay: bool,
    pub speed: String,
    /// The algorithm in use, and its memory.
    pub engine: String,
    pub can_go_back: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// How far a long jump has got, from 0 to 1.
    pub progress: Option<f64>,
    pub fields: Vec<(Field, String)>,
    pub switches: Vec<(Switch, bool)>,
    /// The population chart's line, in a square of 1,000, and its caption.
    pub chart: (String, String),
    pub about: Rc<About>,
    pub saves: Vec<String>,
    /// The name of the save that the board was last opened from or saved as.
    pub save_in_hand: Option<String>,
    /// The name of the save that holds the board, while another tab's is stored in its place.
    pub kept_as: Option<String>,
    /// Whether leaving the page now would lose work.
    pub unstored: bool,
    /// What to call the world, if the menu has no entry for it.
    pub unlisted_world: Option<String>,
    pub link: Option<String>,

    /// When to send [`Command::Tick`](crate::Command::Tick).
    pub next_step: Option<f64>,
    /// When to send [`Command::Save`](crate::Command::Save).
    pub next_save: Option<f64>,
    /// When to send [`Command::Speak`](crate::Command::Speak).
    pub next_speech: Option<f64>,
    /// When to send [`Command::Redraw`](crate::Command::Redraw).
    pub next_redraw: Option<f64>,
    /// When to send [`Command::Spin`](crate::Command::Spin).
    pub next_spin: Option<f64>,
    /// Things to do once.
    pub effects: Vec<Effect>,
}

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Put text on the clipboard, and answer with [`Command::Copied`](crate::Command::Copied).
    Copy(String),
    /// Offer a link or a code to the system's share sheet.
    Share(String),
    /// Take the fragment out of the address.
    ForgetLink,
    /// Hand the player a file.
    Download {
        name: String,
        media_type: &'static str,
        bytes: Vec<u8>,
    },
    /// Move the focus to the cursor.
    FocusBoard,
    /// Show that the cursor met the edge on this side.
    Bump(&'static str),
    Play(Vec<Tone>),
    /// Ask the browser not to clear the storage of its own accord.
    AskToPersist,
    /// Send the clipboard's text as [`Command::Paste`](crate::Command::Paste).
    ReadClipboard,
}

/// Long work that waits for [`Command::Work`](crate::Command::Work).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// The player is waiting for it.
    Urgent,
    Background,
}

impl App {
    /// The long work there is to do.
    pub fn pending_work(&self) -> Option<Work> {
        if self.game.is_travelling() || self.survey.is_working() {
            return Some(Work::Urgent);
        }
        (!self.clock.hidden && self.game.is_scouting()).then_some(Work::Background)
    }

    /// What to show now.
    pub fn frame(&mut self) -> Frame {
        self.plan_speech();
        let (board, plot) = (self.board_frame(), self.game.plot());
        let effects = std::mem::take(&mut self.effects);
        let say =
            |message: Option<Message>| message.map(|it| self.words.say(it)).unwrap_or_default();
        let notice = self.current_notice();
        let cell = self
            .pointed
            .filter(|&cell| self.viewport.area().contains(cell))
            .unwrap_or(self.viewport.cursor());
        let why = self
            .survey
            .watched
            .then(|| [self.place_of(cell), self.why(cell)].map(|it| self.words.say(it)));
        let caption = plot.caption();
        let problem = self.problem.clone().or_else(|| self.autosave.trouble.clone());
        Frame {
            board,
            generation: self.words.number(&self.shown.generation),
            population: self.words.number(&self.shown.population),
            verdict: say(self.verdict()),
            offer: notice
                .as_ref()
                .and_then(|it| it.offer.as_ref())
                .map(|offer| self.words.say(offer.label())),
            notice: say(notice.and_then(|notice| notice.message())),
            problem: say(problem.map(|problem| self.with_advice(problem))),
            announcement: self.speech.said.clone(),
            why: why.unwrap_or_default(),
            description: self.survey.description.clone(),
            census: self.census_frame(),
            lesson: self.lesson.as_ref().map(|lesson| (say(self.lesson_text()), lesson.has_more())),
            next_speech: self.speech.due,
            next_spin: self.next_spin(),
            next_redraw: self.held_until(),
            autoplay: self.clock.is_playing(),
            speed: self.words.say(self.settings.speed.name()),
            engine: self.words.say(self.engine_in_use()),
            can_go_back: self.game.can_go_back(),
            can_undo: self.game.can_undo() || self.last_deletion().is_some(),
            can_redo: self.game.can_redo(),
            progress: self.game.progress().filter(|_| !self.clock.is_playing()),
            fields: self.field_values(),
            switches: Switch::NAMES
                .iter()
                .map(|&(switch, _)| (switch, self.settings.is_on(switch)))
                .collect(),
            chart: (plot.points, self.words.say(caption)),
            about: Rc::clone(self.game.about()),
            saves: self.store.names().to_vec(),
            save_in_hand: self.saves.in_hand.as_ref().map(|in_hand| in_hand.save.name.clone()),
            kept_as: self.store.rescued_as().map(String::from),
            unstored: self.has_unstored_work(),
            unlisted_world: self.unlisted_world().map(|name| self.words.say(name)),
            link: self.link.clone(),
            next_step: self.clock.next_step(self.settings.speed),
            next_save: self.autosave.due,
            effects,
        }
    }

    /// A board that lacks the cells of a move is not the player's board, and gets no verdict.
    pub(crate) fn verdict(&self) -> Option<Message> {
        if self.is_moving_cells() { None } else { verdict::describe(&self.game, &self.words) }
    }

    fn engine_in_use(&self) -> Message {
        let named = Algorithm::NAMES.iter().find(|entry| entry.0 == self.life().algorithm());
        let engine = named.map_or("", |entry| entry.1).into();
        Message::EngineInUse { engine, mebibytes: self.life().memory().div_ceil(1 << 20) }
    }
}
