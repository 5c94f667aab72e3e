//! Checkbox Life without a browser: a [`Command`] goes into the [`App`], and a [`Frame`] comes out.

mod actions;
mod command;
mod entry;
mod frame;
mod game;
mod gesture;
mod keys;
pub mod library;
mod message;
mod settings;
mod speed;
mod store;
mod verdict;
mod viewport;

use actions::{Autosave, Brush, Clock, Notice};
pub use command::{Command, Field, Motion, Stroke};
pub use frame::{BoardFrame, Effect, Frame, Work};
use game::Game;
use gesture::Gesture;
pub use gesture::{Phase, Pointer};
pub use keys::Key;
use life::{Cells, Life, Shape, Snapshot, World};
pub use message::Message;
use settings::Settings;
pub use settings::Switch;
use store::Store;
pub use store::{Storage, StorageError};
use viewport::Viewport;
use words::Catalogue;

/// What the app needs from its surroundings.
pub struct Host {
    pub storage: Box<dyn Storage>,
    /// The page's address without its fragment, unless that would be a private path.
    pub address: Option<String>,
    /// The pixels that the board may take, across and down.
    pub room: [u32; 2],
    /// Where Random's numbers start.
    pub seed: u64,
}

/// All that the page shows and does.
pub struct App {
    game: Game,
    viewport: Viewport,
    settings: Settings,
    words: Catalogue,
    clock: Clock,
    gesture: Gesture,
    brush: Option<Brush>,
    random: fastrand::Rng,
    store: Store,
    autosave: Autosave,
    address: Option<String>,
    /// The link or code last made, shown so that it can be copied by hand.
    link: Option<String>,
    notice: Option<Notice>,
    problem: Option<Message>,
    effects: Vec<Effect>,
    shown: frame::Shown,
}

impl App {
    /// The board that was left in the storage, paused; or an empty one of 12 by 12.
    pub fn new(host: Host) -> Result<Self, life::Error> {
        let empty = Snapshot::new(Cells::default(), World::new(Shape::Bounded, 12, 12)?);
        let mut app = Self {
            viewport: Viewport::new(empty.world.area(), host.room),
            game: Game::new(empty.clone().into(), empty)?,
            settings: Settings::default(),
            words: Catalogue::default(),
            clock: Clock::default(),
            gesture: Gesture::default(),
            brush: None,
            random: fastrand::Rng::with_seed(host.seed),
            store: Store::new(host.storage),
            autosave: Autosave::default(),
            address: host.address,
            link: None,
            notice: None,
            problem: None,
            effects: Vec::new(),
            shown: frame::Shown::default(),
        };
        app.restore();
        Ok(app)
    }

    /// The game on the board.
    pub fn life(&self) -> &Life {
        self.game.life()
    }

    /// The player's language.
    pub fn words(&self) -> &Catalogue {
        &self.words
    }

    /// Carries out a command at time `now`, in milliseconds.
    pub fn update(&mut self, command: Command, now: f64) {
        self.clock.now = now;
        let (revision, rested) = (self.game.revision(), self.should_rest());
        if let Err(problem) = self.obey(command) {
            self.problem = Some(problem);
        }
        if self.game.revision() != revision {
            self.link = None;
        }
        self.viewport.set_world(self.life().world().area());
        if !rested && self.should_rest() {
            self.clock.pause();
        }
        self.plan_save();
    }

    /// Autoplay pauses when this comes to hold, so a player who starts it again is obeyed.
    fn should_rest(&self) -> bool {
        self.game.verdict().is_some() && self.settings.is_on(Switch::PauseWhenSettled)
    }

    fn obey(&mut self, command: Command) -> Result<(), Message> {
        if command.is_deliberate() && command != Command::Accept {
            (self.notice, self.problem, self.brush) = (None, None, None);
        }
        match command {
            Command::Set { dot, alive } => self.set(dot, alive)?,
            Command::Stroke(stroke) => self.stroke(stroke)?,
            Command::Clear => self.start_over(Cells::default())?,
            Command::Random => self.fill_randomly()?,
            Command::Undo => self.undo(Game::undo, Message::NothingToUndo)?,
            Command::Redo => self.undo(Game::redo, Message::NothingToRedo)?,

            Command::Point(dot) => self.viewport.move_cursor(self.viewport.cell_under(dot)),
            Command::Move(motion) => self.move_cursor(motion),
            Command::Pan(dots) => self.viewport.pan(dots),
            Command::Page(quarters) => self.page(quarters),
            Command::Zoom { steps, about } => self.zoom(steps, about),
            Command::ZoomAtCursor(steps) => self.viewport.zoom(steps, self.viewport.cursor()),
            Command::ZoomInto(dot) => self.zoom_into(dot),
            Command::Fit => self.fit(),
            Command::Room(room) => self.set_room(room),
            Command::Pointer(pointer) => {
                let commands = self.gesture.commands(pointer, &self.viewport);
                commands.into_iter().try_for_each(|command| self.obey(command))?;
            }

            Command::Next => self.next()?,
            Command::Back => self.back()?,
            Command::Reset => self.reset()?,
            Command::Cancel => self.halt(),
            Command::Autoplay(on) => self.autoplay(on)?,
            Command::ToggleAutoplay => self.autoplay(!self.clock.is_playing())?,
            Command::Tick => self.tick()?,
            Command::Work(units) => self.work(units)?,

            Command::Enter(field, text) => self.enter(field, text.trim())?,
            Command::Switch(switch, on) => self.settings.turn(switch, on),
            Command::Accept => self.accept()?,

            Command::Load(pattern) => self.load(*pattern)?,
            Command::Open(bytes) => self.open(&bytes)?,
            Command::Visit(fragment) => self.visit(&fragment)?,
            Command::CopyLink => self.share(Effect::Copy)?,
            Command::Share => self.share(Effect::Share)?,
            Command::Copied(done) => self.copied(done),

            Command::SaveAs(name) => self.save_as(name.trim())?,
            Command::OpenSave(name) => self.open_save(&name)?,
            Command::DeleteSave(name) => self.delete_save(name)?,
            Command::StorageChanged => self.store.list_saves(),
            Command::Save => self.save(),
            Command::Visible(visible) => {
                self.clock.hidden = !visible;
                self.save();
            }
        }
        Ok(())
    }
}
