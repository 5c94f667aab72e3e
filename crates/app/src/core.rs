//! The state that every feature may read, and that none may change.

use std::cell::RefCell;
use std::rc::Rc;

use life::{Life, Pattern};
use words::{Catalogue, LANGUAGES, Language};

use crate::camera::Camera;
use crate::editor::{Editing, Editor};
use crate::game::{Event, Game, History, Replacement, Scene};
use crate::input::{Gesture, Hand};
use crate::library::Show;
use crate::message::Message;
use crate::notice::Offer;
use crate::outbox::{NoticeChange, Outbox};
use crate::presentation::{PlayOptions, Presentation};
use crate::settings::{Field, Pace, Settings, Speed, Switch};
use crate::wording;

pub struct Core {
    pub game: Game,
    pub camera: Camera,
    pub editor: Editor,
    pub gesture: Gesture,
    pub page: Page,
    settings: Settings,
    /// The speed of a link or an embed, until the player chooses one. It is no setting of theirs.
    presented_pace: Option<Pace>,
    words: Rc<Catalogue>,
}

/// What the host has said about the page.
#[derive(Default)]
pub struct Page {
    /// The time of the latest command, in milliseconds.
    pub now: f64,
    pub is_hidden: bool,
    /// Whether an embed is scrolled out of sight.
    pub is_off_screen: bool,
    /// Whether the system asks for less motion.
    pub reduced_motion: bool,
    pub is_touch: bool,
    /// Whether the Explain panel is open.
    pub is_explaining: bool,
    /// Whether the boxes hold a prediction, whose future means nothing.
    pub is_predicting: bool,
    /// The browser's language tags, best first.
    pub languages: Vec<String>,
}

impl Page {
    pub fn is_seen(&self) -> bool {
        !self.is_hidden && !self.is_off_screen
    }

    /// The catalogue of the chosen language, or else of the browser's. All the boards of a page share
    /// one, since it takes longer to load than the rest of an app.
    pub fn words(&self, chosen: Option<&'static Language>) -> Rc<Catalogue> {
        thread_local!(static LOADED: RefCell<Vec<(Vec<String>, Rc<Catalogue>)>> = RefCell::default());
        let language = chosen.or_else(|| self.languages.iter().find_map(|tag| Language::of(tag)));
        let language = language.unwrap_or(&LANGUAGES[0]);
        LOADED.with_borrow_mut(|loaded| {
            let is_meant = |(tags, words): &&(Vec<String>, Rc<Catalogue>)| {
                *tags == self.languages && words.code() == language.code
            };
            if let Some((_, words)) = loaded.iter().find(is_meant) {
                return Rc::clone(words);
            }
            let words = Rc::new(Catalogue::regional(language, &self.languages));
            loaded.push((self.languages.clone(), Rc::clone(&words)));
            words
        })
    }
}

impl Core {
    /// An empty board of 12 by 12, in `room` pixels. `seed` is where Random's numbers start.
    pub fn new(page: Page, room: [u32; 2], seed: u64) -> Result<Self, life::Error> {
        let game = Game::blank()?;
        let world = game.life().world();
        Ok(Self {
            game,
            camera: Camera::new(world, room),
            editor: Editor::new(world, seed),
            gesture: Gesture::default(),
            settings: Settings::default(),
            presented_pace: None,
            words: page.words(None),
            page,
        })
    }

    pub fn life(&self) -> &Life {
        self.game.life()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The player's language.
    pub fn words(&self) -> &Catalogue {
        &self.words
    }

    pub fn say(&self, message: Message) -> String {
        self.words.say(message)
    }

    /// Calm follows the system's wish for less motion until the player chooses.
    pub fn is_on(&self, switch: Switch) -> bool {
        if self.page.is_predicting && switch.looks_ahead() {
            return false;
        }
        self.settings.switch(switch).unwrap_or(switch == Switch::Calm && self.page.reduced_motion)
    }

    /// What each field holds when it is not being typed in.
    pub fn fields(&self) -> Vec<(Field, String)> {
        let mut fields = wording::game_fields(self.life());
        for field in Settings::fields() {
            let text = match field {
                Field::Language => self.words.language().code.into(),
                Field::Speed => self.speed().0.to_string(),
                _ => self.settings.text(field),
            };
            fields.push((field, text));
        }
        fields
    }

    /// The game on the board, with any cells that are being moved still in their old place.
    pub fn pattern(&self) -> Pattern {
        Pattern { snapshot: self.editor.whole_state(&self.game), ..self.game.pattern() }
    }

    /// The game on the board as it would be stored. Cells that a move has lifted are part of it.
    pub fn history(&self) -> History {
        if self.editor.is_moving_cells() {
            return self.game.history().edited(self.editor.whole_state(&self.game));
        }
        self.game.history()
    }

    /// The same for the player's own game, even while a practice game is on the board.
    pub fn own_history(&self) -> History {
        if self.game.is_practice() { self.game.own().history() } else { self.history() }
    }

    /// A board that lacks the cells of a move is not the player's board, and gets no verdict.
    pub fn verdict(&self) -> Option<Message> {
        if self.editor.is_moving_cells() { None } else { wording::verdict(&self.game, &self.words) }
    }

    /// Whether Autoplay has been asked to pause at a verdict, and there is one.
    pub fn has_settled(&self) -> bool {
        self.is_on(Switch::PauseWhenSettled)
            && !self.editor.is_moving_cells()
            && self.game.verdict().is_some()
    }

    /// When Autoplay's next step is due. A board out of sight takes none, and has none to catch up on.
    pub fn next_step(&self) -> Option<f64> {
        if self.page.is_seen() { self.game.next_step(self.pace()) } else { None }
    }

    pub fn pace(&self) -> Pace {
        self.presented_pace.unwrap_or(self.settings.speed().pace())
    }

    /// Where the speed's slider stands.
    pub fn speed(&self) -> Speed {
        self.presented_pace.map_or(self.settings.speed(), Speed::nearest)
    }

    pub fn speed_name(&self) -> Message {
        match self.presented_pace.map(Pace::rate) {
            Some(rate) if rate >= 1.0 => Message::SpeedPerSecond { count: rate.round() as u32 },
            _ => self.speed().name(),
        }
    }

    pub fn hand(&self) -> Hand {
        if self.editor.is_looking() {
            Hand::Looking
        } else if self.editor.has_brush() {
            Hand::Drawing
        } else if self.editor.held().is_none() {
            Hand::Selecting
        } else {
            Hand::Holding
        }
    }

    /// The size and place of the selection or of what is held, and what to do next.
    pub fn tool_status(&self) -> Option<Message> {
        self.editor.status(&self.camera, self.page.is_touch)
    }

    pub fn scene(&self) -> Scene {
        self.editor.scene(&self.camera)
    }

    pub fn editing<'a>(&'a mut self, out: &'a mut Outbox) -> Editing<'a> {
        Editing::new(&mut self.editor, &mut self.game, &mut self.camera, out)
    }

    /// The one way in which settings change, so that the words and the engine always follow them.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), life::Error> {
        if settings.language() != self.settings.language() {
            self.words = self.page.words(settings.language());
        }
        self.settings = settings;
        self.game.set_options(settings.options())
    }

    pub fn switch(&mut self, switch: Switch, on: bool, out: &mut Outbox) -> Result<(), Message> {
        if (switch, on) == (Switch::Follow, true)
            && let Some(why) = self.camera.why_no_zoom()
        {
            out.tell(why);
            return Ok(());
        }
        if (switch, on) == (Switch::Spin, true) && self.page.reduced_motion {
            out.tell(Message::SpinHeldStill);
        }
        if (switch, on) == (Switch::Fate, false) {
            out.announce(Message::DestinyOff);
        }
        let mut settings = self.settings;
        settings.turn(switch, on);
        self.set_settings(settings)?;
        self.follow();
        Ok(())
    }

    /// Goes so many stops faster, or slower if it is negative.
    pub fn change_speed(&mut self, stops: i32) -> Result<(), Message> {
        self.set_speed(self.speed().0.saturating_add_signed(stops))
    }

    pub fn set_speed(&mut self, stop: u32) -> Result<(), Message> {
        self.enter_setting(Field::Speed, &stop.min(Speed::FASTEST).to_string())
    }

    /// Takes a setting from the text of its field.
    pub fn enter_setting(&mut self, field: Field, text: &str) -> Result<(), Message> {
        let mut settings = self.settings;
        settings.enter(field, text)?;
        if field == Field::Speed {
            self.presented_pace = None;
        }
        Ok(self.set_settings(settings)?)
    }

    /// Takes the speed and the loop of a link or an embed.
    pub fn present(&mut self, presentation: Presentation) {
        self.presented_pace = presentation.pace;
        self.game.set_loop(presentation.loop_after);
    }

    /// Plays the board as the options of a link to the full page ask.
    pub fn present_link(&mut self, options: &PlayOptions, out: &mut Outbox) {
        let mut presentation = Presentation::default();
        for refusal in presentation.take(options) {
            out.also_tell(refusal);
        }
        self.present(presentation);
        self.play_unasked(presentation.plays());
        if presentation.plays() {
            self.camera.present(self.game.life(), presentation.loop_after);
        }
        // The standing notice would wait behind what the link had to say.
        if let Some(count) = presentation.loop_after {
            out.also_tell(Message::Looping { count });
            out.change_notice(NoticeChange::Offer(Offer::EndLoop));
        }
    }

    /// Autoplay that the player has not asked for gives way to a wish for less motion.
    pub fn play_unasked(&mut self, on: bool) {
        if on && !self.page.reduced_motion {
            self.game.autoplay_in_time(self.page.now);
        } else {
            self.game.pause();
        }
    }

    /// Gives a pattern of the library the view and the speed that suit it.
    pub fn put_on_show(&mut self, show: Show) -> Result<(), Message> {
        self.camera.watch(show.area, show.follows);
        self.editor.set_looking(self.camera.is_overview());
        self.set_speed(show.speed)
    }

    pub fn autoplay(&mut self, on: bool) -> Result<(), Message> {
        self.game.autoplay(on, self.pace(), self.page.now)
    }

    pub fn tick(&mut self) -> Result<(), Message> {
        if self.page.is_seen() { self.game.tick(self.pace(), self.page.now) } else { Ok(()) }
    }

    /// With Follow on, keeps the pattern in view, unless the player has a finger on the board.
    pub fn follow(&mut self) {
        let is_wanted = self.is_on(Switch::Follow) || self.camera.is_tracking();
        if is_wanted && !self.gesture.is_active() {
            self.camera.follow(self.game.life());
        }
    }

    pub fn hear(&mut self, event: &Event) {
        // A puzzle's speed goes with it.
        if event.swaps_game() && self.game.fence().is_none() {
            self.presented_pace = None;
        }
        let life = self.game.life();
        self.camera.hear(event, life);
        self.editor.hear(event, life);
        let is_looking = match event {
            Event::Replaced(Replacement::Undone(scene) | Replacement::PracticeEnded(scene)) => {
                scene.is_looking
            }
            Event::Replaced(Replacement::StartedOver) if life.population() > 0 => None,
            // A large pattern comes with Look, so that a stray click cannot spoil it.
            Event::Replaced(_) => Some(self.camera.is_too_small_for(life)),
            _ => None,
        };
        if let Some(is_looking) = is_looking {
            self.editor.set_looking(is_looking);
        }
    }
}
