//! Checkbox Life without a browser: a [`Command`] goes into the [`App`], and a [`Frame`] comes out.

mod actions;
mod board_frame;
mod command;
mod dispatch;
mod entry;
mod footprint;
mod frame;
mod game;
mod gesture;
mod keys;
pub mod library;
mod message;
mod piece;
mod selection;
mod settings;
mod solid;
mod speed;
mod store;
mod thumbnail;
mod verdict;
mod viewport;

use actions::{Autosave, Brush, Clipping, Clock, Lesson, Notice, Saves, Speech, Survey, Tool};
pub use actions::{CensusFrame, Tone};
pub use board_frame::{BoardFrame, ToolFrame};
pub use command::{Command, Edit, Export, Field, Motion, Reading, Stroke};
pub use frame::{Effect, Frame, Work};
use game::Game;
use gesture::Gesture;
pub use gesture::{Phase, Pointer};
pub use keys::Key;
use life::{Life, Point, Rect};
pub use message::Message;
use settings::Settings;
pub use settings::Switch;
pub use solid::CubeFrame;
use store::Store;
pub use store::{Storage, StorageError};
pub use thumbnail::thumbnail;
use viewport::Viewport;
use words::{Catalogue, LANGUAGES, Language};

/// What the app needs from its surroundings.
pub struct Host {
    pub storage: Box<dyn Storage>,
    /// The page's address without its fragment, unless that would be a private path.
    pub address: Option<String>,
    /// The pixels that the board may take, across and down.
    pub room: [u32; 2],
    /// Where Random's numbers start.
    pub seed: u64,
    /// The browser's language tags, best first.
    pub languages: Vec<String>,
    /// Whether the last attempt to open the stored board ended in a crash.
    pub crashed: bool,
}

/// All that the page shows and does.
pub struct App {
    game: Game,
    viewport: Viewport,
    settings: Settings,
    /// The browser's language tags, best first.
    languages: Vec<String>,
    words: Catalogue,
    clock: Clock,
    gesture: Gesture,
    brush: Option<Brush>,
    tool: Tool,
    /// The cells last copied.
    clipboard: Option<Clipping>,
    /// What to say once the system's clipboard has answered.
    copying: Option<[Message; 2]>,
    /// The last world that had edges, for the way back from the infinite plane.
    last_finite: Rect,
    random: fastrand::Rng,
    store: Store,
    autosave: Autosave,
    saves: Saves,
    address: Option<String>,
    /// The link or code last made, shown so that it can be copied by hand.
    link: Option<String>,
    notice: Option<Notice>,
    problem: Option<Message>,
    speech: Speech,
    survey: Survey,
    /// The cell under the mouse, until the cursor next moves.
    pointed: Option<Point>,
    lesson: Option<Lesson>,
    /// When the cube may next spin on.
    spin_due: f64,
    effects: Vec<Effect>,
    shown: board_frame::Shown,
}

impl App {
    /// The board that was left in the storage, paused; or an empty one of 12 by 12.
    pub fn new(host: Host) -> Result<Self, life::Error> {
        let game = Game::blank()?;
        let area = game.life().world().area();
        let language = host.languages.iter().find_map(|tag| Language::of(tag));
        let mut app = Self {
            viewport: Viewport::new(area, host.room),
            last_finite: area,
            game,
            settings: Settings::default(),
            words: Catalogue::regional(language.unwrap_or(&LANGUAGES[0]), &host.languages),
            languages: host.languages,
            clock: Clock::default(),
            gesture: Gesture::default(),
            brush: None,
            tool: Tool::default(),
            clipboard: None,
            copying: None,
            random: fastrand::Rng::with_seed(host.seed),
            store: Store::new(host.storage),
            autosave: Autosave::default(),
            saves: Saves::default(),
            address: host.address,
            link: None,
            notice: None,
            problem: None,
            speech: Speech::default(),
            survey: Survey::default(),
            pointed: None,
            lesson: None,
            spin_due: 0.0,
            effects: Vec::new(),
            shown: board_frame::Shown::default(),
        };
        app.restore(host.crashed);
        Ok(app)
    }

    /// The game on the board.
    pub fn life(&self) -> &Life {
        self.game.life()
    }

    /// The game on the board, with its name and comments, and with any cells that are being moved
    /// still in their old place.
    pub fn pattern(&self) -> life::Pattern {
        life::Pattern { snapshot: self.whole_state(), ..self.game.pattern() }
    }

    /// The player's language.
    pub fn words(&self) -> &Catalogue {
        &self.words
    }
}
