//! Everything the page shows, as plain data in the player's language.

use std::rc::Rc;

use life::About;

use crate::board_frame::BoardFrame;
use crate::boards::BoardsFrame;
use crate::effect::Effect;
use crate::embed::EmbedFrame;
use crate::features::census::CensusFrame;
use crate::features::layout::LayoutFrame;
use crate::features::profile::ProfileFrame;
use crate::features::soups::SoupsFrame;
use crate::features::transfer::EmbedCodeFrame;
use crate::settings::{Field, Switch};
use crate::teaching::{ExerciseFrame, PuzzleFrame, SetterFrame};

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
    /// How far a long jump, a soup, a file or a copy has got, from 0 to 1.
    pub progress: Option<f64>,
    pub fields: Vec<(Field, String)>,
    pub switches: Vec<(Switch, bool)>,
    /// The population chart's line, in a square of 1,000, and its caption.
    pub chart: (String, String),
    pub about: Rc<About>,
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

    pub layout: LayoutFrame,
    /// Where the speed's slider stands, from 0 to 1.
    pub speed_place: f64,
    /// How to play, until the player has.
    pub hint: String,
    /// What the pointer does, where that is not drawing.
    pub view_hint: String,
    /// The stored boards, while their panel is open. The same allocation until they may have changed.
    pub boards: Option<Rc<BoardsFrame>>,
    /// What `progress` is the progress of.
    pub doing: String,

    pub profile: Rc<ProfileFrame>,
    /// What the board will settle into, while Fate is on.
    pub fate: String,
    pub soups: SoupsFrame,

    /// The embed code that the Share panel shows. The same allocation for as long as it is the same.
    pub embed_code: Option<Rc<EmbedCodeFrame>>,
    /// Whether the pattern's LifeViewer script says `AUTOSTART`.
    pub has_autostart: bool,
    /// Only an embed has one.
    pub embed: Option<EmbedFrame>,

    /// What to call the game, if its rule is not Conway's.
    pub other_rule: Option<String>,
    /// The puzzle in hand.
    pub puzzle: Option<PuzzleFrame>,
    /// Our own puzzles. The same allocation for as long as it shows the same.
    pub exercises: Rc<[ExerciseFrame]>,
    pub setter: SetterFrame,
}

/// Long work that waits for [`Command::Work`](crate::Command::Work).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// The player is waiting for it.
    Urgent,
    Background,
}
