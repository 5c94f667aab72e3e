//! Everything on show, as plain data. Its words are messages, which the page translates.

use std::rc::Rc;

use life::{About, Format, Generation, Theme};

use crate::boards::BoardsFrame;
use crate::command::{Field, Panel, Timer};
use crate::link::EmbedCodeFrame;
use crate::message::Message;
use crate::output::{Effect, Notice, Offer};
use crate::presenter::{BoardFrame, Presenter};
use crate::puzzle::{ExerciseFrame, PuzzleFrame};
use crate::session::Session;
use crate::settings::Switch;
use crate::study::{CensusFrame, ChartFrame, ProfileFrame, SoupsFrame, Studies};
use crate::tracing::Tuning;

/// A panel's part is absent while that is closed. An embed has only the parts up to `embed`.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Things to do once.
    pub effects: Vec<Effect>,
    /// When the app next wants to be woken, and the command to wake it with.
    pub timer: Option<(f64, Timer)>,
    pub board: BoardFrame,
    pub generation: Generation,
    pub population: u128,
    pub autoplay: bool,
    pub status: StatusFrame,
    pub puzzle: Option<PuzzleFrame>,
    pub embed: Option<EmbedFrame>,

    pub layout: LayoutFrame,
    pub controls: ControlsFrame,
    /// What the pattern says about itself. The same allocation for as long as it says the same.
    pub about: Rc<About>,
    /// The lesson's text, and whether it has another chapter.
    pub lesson: Option<(Message, bool)>,
    /// The patterns that came together. The same allocation until others come.
    pub choices: Rc<[String]>,
    /// The word or the picture, if there is one. The same allocation until its cells change.
    pub tracing: Option<Rc<TracingFrame>>,
    pub places: PlacesFrame,
    pub boards: Option<Rc<BoardsFrame>>,
    pub explain: Option<ExplainFrame>,
    pub soups: Option<SoupsFrame>,
    pub learn: Option<Vec<ExerciseFrame>>,
    pub author: Option<AuthorFrame>,
    pub share: Option<ShareFrame>,
}

/// The status line and the live region.
#[derive(Clone, Debug, Default)]
pub struct StatusFrame {
    pub notice: Option<Message>,
    /// The label of the button beside the notice.
    pub offer: Option<Message>,
    pub problem: Option<Message>,
    /// What a screen reader was last told. It is text, so that it is never said a second time.
    pub announcement: String,
    pub verdict: Option<Message>,
    /// What the board will settle into, while Fate is on.
    pub fate: Option<Message>,
    /// Whether each input is on, if the board is one of the gallery's logic gates.
    pub inputs: Vec<bool>,
    /// The answer to Describe.
    pub description: Option<Message>,
    /// How to play, until the player has.
    pub hint: Option<Message>,
    /// What the pointer does, where that is not drawing.
    pub view_hint: Option<Message>,
    /// The jump, soup, file or copy that is under way, and how far it has got, from 0 to 1.
    pub progress: Option<(Message, f64)>,
}

/// What an embed shows besides the board and its counters.
#[derive(Clone, Debug)]
pub struct EmbedFrame {
    /// What a screen reader calls the whole.
    pub title: Message,
    /// Why there is no board, if there is none.
    pub absence: Option<Message>,
    /// Whether that is only because its file is on its way.
    pub is_loading: bool,
    /// What was wrong with a pattern or an option that is on show all the same.
    pub remarks: Message,
    pub is_readonly: bool,
    /// Whether the visitor has changed the view. Fingers then move it, and Fit leads back.
    pub is_explored: bool,
    /// The fragment that opens this board in the full app, unless it is too large for one.
    pub fragment: Option<Rc<str>>,
}

/// What stands around the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LayoutFrame {
    /// The rule and the starters are on show until a panel is first opened.
    pub is_welcome_closed: bool,
    /// Whether the tools have had anything to act on. Until then a phone shows the starters instead.
    pub has_begun: bool,
    pub panel: Option<Panel>,
    /// Whether only the board and the play bar are on show.
    pub full_screen: bool,
}

/// The state of the page's buttons, fields and switches.
#[derive(Clone, Debug, Default)]
pub struct ControlsFrame {
    pub can_go_back: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The speed's name, and where its slider stands, from 0 to 1.
    pub speed: Option<Message>,
    pub speed_place: f64,
    pub is_searching_soups: bool,
    /// Whether the board is a search's answer, so that there may be another or a smaller one.
    pub has_answer: bool,
    /// The label of the button by the title, and whether the rule is not Conway's.
    pub rule_and_world: Option<Message>,
    pub is_other_rule: bool,
    /// The algorithm in use, and its memory.
    pub engine: Option<Message>,
    /// What each field holds when it is not being typed in.
    pub fields: Vec<(Field, String)>,
    /// The switches that are on.
    pub switches: Vec<Switch>,
    pub theme: Option<Theme>,
    /// What to call the world, if the menu has no entry for it.
    pub unlisted_world: Option<Message>,
    /// The names of the rule tables that the player has brought.
    pub tables: Vec<String>,
    /// The link that was last made, for copying by hand from Share or from a puzzle's card.
    pub link: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ExplainFrame {
    /// The place of the cell under the cursor or the mouse, and what becomes of it.
    pub why: Option<[Message; 2]>,
    pub census: Rc<CensusFrame>,
    pub profile: Rc<ProfileFrame>,
    pub chart: ChartFrame,
}

/// Find a place, and the lanes.
#[derive(Clone, Debug, Default)]
pub struct PlacesFrame {
    /// An SVG path of the finds over the window's dots.
    pub marks: String,
    /// The same for the lanes.
    pub lanes: String,
    /// The outcomes to choose from, and the index of the chosen one, while Search is open.
    pub menu: Option<(Vec<Message>, usize)>,
}

/// The cells that a word or a picture gives.
#[derive(Clone, Debug)]
pub struct TracingFrame {
    pub is_word: bool,
    pub tuning: Tuning,
    /// The `viewBox` and the path of an SVG.
    pub preview: (String, String),
    pub size: Message,
}

/// What the form for making a puzzle shows besides its fields.
#[derive(Clone, Debug)]
pub struct AuthorFrame {
    /// The value of the menu of goals.
    pub goal: String,
    /// The cells that may be changed.
    pub open: Message,
    pub target: Message,
    /// Whether the puzzle has an answer, unless the form makes no puzzle yet.
    pub solvability: Option<Message>,
    /// The link or embed code last made.
    pub handout: Option<String>,
}

#[derive(Clone, Debug)]
pub struct ShareFrame {
    pub embed_code: Option<Rc<EmbedCodeFrame>>,
    /// Whether the pattern's LifeViewer script says `AUTOSTART`.
    pub has_autostart: bool,
    /// The formats that cannot hold this board.
    pub unfit: Vec<Format>,
}

impl Frame {
    /// The parts that the page and an embed both have.
    pub(crate) fn of(session: &mut Session, studies: &Studies, presenter: &mut Presenter) -> Self {
        let Presenter { display, speech, spin } = presenter;
        speech.take_announcements(session);
        speech.plan(session, studies);
        let board = display.frame(session, studies, spin.is_spinning(session));
        let notice = session.out.notices.shown_notice();
        let mut frame = Self {
            board,
            generation: display.generation().clone(),
            population: display.population(),
            autoplay: session.game().is_playing(),
            status: StatusFrame {
                notice: notice.map(Notice::message),
                offer: notice.and_then(|it| it.offer.as_ref()).map(Offer::label),
                problem: session.out.notices.shown_problem().cloned(),
                announcement: speech.said().into(),
                ..StatusFrame::default()
            },
            puzzle: session.puzzle_frame(),
            effects: std::mem::take(&mut session.out.effects),
            ..Self::default()
        };
        frame.wake_at(session.next_step(), Timer::Step);
        frame.wake_at(speech.due(), Timer::Speak);
        frame.wake_at(display.held_until(session), Timer::Redraw);
        frame.wake_at(spin.due(session), Timer::Spin);
        frame
    }

    /// Keeps whichever timer is due first.
    pub(crate) fn wake_at(&mut self, due: Option<f64>, timer: Timer) {
        if let Some(due) = due.filter(|&due| self.timer.is_none_or(|(first, _)| due < first)) {
            self.timer = Some((due, timer));
        }
    }
}
