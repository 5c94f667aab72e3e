//! The session's state, and the only ways in which its game can change.

use std::collections::VecDeque;
use std::rc::Rc;

use life::{Life, Pattern, Point};
use words::Catalogue;

use super::activity::{Activity, SetAside};
use super::device::Device;
use super::lesson::Lesson;
use crate::camera::Camera;
use crate::command::Command;
use crate::editor::{Editing, Editor};
use crate::game::{Event, Game, History, Replacement, UiState};
use crate::input::{Gesture, PointerMode};
use crate::link::Playback;
use crate::message::Message;
use crate::output::{Effect, Output};
use crate::puzzle::{Attempt, Progress};
use crate::settings::{Pace, Settings, Switch};
use crate::store::Storage;
use crate::wording;

/// The game changes only inside [`Session::edit`] and [`Session::change_game`], and by a change of
/// activity. Each ends by bringing the camera, the editor and the activity into step with it.
pub struct Session {
    game: Game,
    pub(super) camera: Camera,
    pub(super) editor: Editor,
    pub(super) gesture: Gesture,
    pub(super) activity: Activity,
    pub(super) progress: Progress,
    settings: Settings,
    /// The speed of a link, a script, an embed or a puzzle, until the player chooses one. It is not stored.
    pub(super) given_pace: Option<Pace>,
    words: Rc<Catalogue>,
    /// Whether Autoplay waits, so that cells which are being cut stay as they were copied.
    pub is_held: bool,
    pub device: Device,
    /// The time of the latest command, in milliseconds.
    pub now: f64,
    /// The cell under the mouse, until the cursor next moves.
    pub hovered: Option<Point>,
    pub out: Output,
    /// What the game has reported during this command, for the dispatcher to pass on.
    pub events: Vec<Event>,
    /// The commands that this one has led to, which the dispatcher carries out next.
    pub queue: VecDeque<Command>,
}

impl Session {
    /// An empty board of 12 by 12, in `viewport` pixels. `seed` is where Random's numbers start.
    pub fn new(device: Device, storage: Rc<dyn Storage>, viewport: [u32; 2], seed: u64) -> Self {
        let game = Game::blank();
        let world = game.life().world();
        Self {
            game,
            camera: Camera::new(world, viewport),
            editor: Editor::new(world, seed),
            gesture: Gesture::default(),
            activity: Activity::Free,
            progress: Progress::new(storage),
            settings: Settings::default(),
            given_pace: None,
            words: device.words(None),
            is_held: false,
            device,
            now: 0.0,
            hovered: None,
            out: Output::default(),
            events: Vec::new(),
            queue: VecDeque::new(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The player's own game, whether it is on the board or set aside.
    pub fn own_game(&self) -> &Game {
        match &self.activity {
            Activity::Free => &self.game,
            Activity::Lesson(_, own) | Activity::Puzzle(_, own) => &own.game,
        }
    }

    pub fn life(&self) -> &Life {
        self.game.life()
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn gesture(&self) -> &Gesture {
        &self.gesture
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The player's language.
    pub fn words(&self) -> &Rc<Catalogue> {
        &self.words
    }

    /// While the boxes hold a prediction their future means nothing, so whatever shows it is off.
    pub fn is_on(&self, switch: Switch) -> bool {
        if switch.looks_ahead() && self.activity.puzzle().is_some_and(|it| it.given().is_some()) {
            return false;
        }
        self.settings.switch(switch).unwrap_or_else(|| match switch {
            Switch::Calm => self.device.reduced_motion,
            Switch::Grid => true,
            // The lesson and the puzzles are about the cells that are there.
            Switch::Trails => self.shows_ages() && self.activity.is_free(),
            _ => false,
        })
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

    /// The same for the player's own game, even during the lesson or a puzzle.
    pub fn own_history(&self) -> History {
        if self.activity.is_free() { self.history() } else { self.own_game().history() }
    }

    /// A board that lacks the cells of a move is not the player's board, and gets no verdict.
    pub fn verdict(&self) -> Option<Message> {
        if self.editor.is_moving_cells() { None } else { wording::verdict(&self.game) }
    }

    pub fn pointer_mode(&self) -> PointerMode {
        if self.editor.is_looking() {
            PointerMode::Looking
        } else if self.editor.has_brush() {
            PointerMode::Drawing
        } else if self.editor.held().is_none() {
            PointerMode::Selecting
        } else {
            PointerMode::Holding
        }
    }

    /// The size and place of the selection or of what is held, and what to do next.
    pub fn tool_status(&self) -> Option<Message> {
        self.editor.status(&self.camera, self.device.is_touch)
    }

    pub fn ui_state(&self) -> UiState {
        self.editor.ui_state(&self.camera)
    }

    pub fn update_notices(&mut self, event: &Event) {
        self.out.notices.on_event(event, &self.game);
    }

    /// Has a command carried out once the present one has succeeded.
    pub fn enqueue(&mut self, command: impl Into<Command>) {
        self.queue.push_back(command.into());
    }

    pub fn edit<T>(&mut self, action: impl FnOnce(&mut Editing) -> T) -> T {
        // Cells that end the wait stay on show for as long as any generation.
        if self.is_waiting() {
            self.game.delay_step(self.now);
        }
        let Self { editor, game, camera, gesture, out, now, .. } = self;
        let limits = self.activity.puzzle().map(Attempt::limits);
        let result = action(&mut Editing { editor, game, camera, gesture, limits, out, now: *now });
        self.follow_game();
        result
    }

    pub fn change_game<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        self.edit(|editing| change(editing.game))
    }

    pub fn move_camera(&mut self, motion: impl FnOnce(&mut Camera, &Life, &mut Output)) {
        motion(&mut self.camera, self.game.life(), &mut self.out);
    }

    /// The one way in which another game is opened. The `announcement` tells a screen reader, and
    /// a notice says if this ends the lesson or a puzzle.
    pub fn open(
        &mut self,
        history: impl Into<History>,
        announcement: Option<Message>,
    ) -> Result<(), Message> {
        let notice = match self.activity {
            Activity::Free => None,
            Activity::Lesson(..) => Some(Message::LessonGaveWay),
            Activity::Puzzle(..) => Some(Message::PuzzleGaveWay),
        };
        self.end_activity()?;
        let ui_state = self.ui_state();
        self.change_game(|game| game.open(history.into(), ui_state))?;
        self.out.announcements.extend(announcement);
        notice.into_iter().for_each(|notice| self.out.tell(notice));
        Ok(())
    }

    /// The player's own game goes on as a new board, which has no work in it until it is edited.
    pub fn continue_as_copy(&mut self, title: String) {
        let own = match &mut self.activity {
            Activity::Free => &mut self.game,
            Activity::Lesson(_, own) | Activity::Puzzle(_, own) => &mut own.game,
        };
        own.continue_as_copy(title);
        self.events.append(&mut own.take_events());
    }

    /// The one way in which settings change, so that the words and the engine always follow them.
    pub fn set_settings(&mut self, settings: Settings) -> Result<(), Message> {
        if settings.language != self.settings.language {
            self.words = self.device.words(settings.language);
        }
        self.settings = settings;
        Ok(self.game.set_options(settings.options())?)
    }

    /// Shows the first chapter of the lesson, or the next, or after the last ends the lesson.
    pub fn continue_lesson(&mut self) -> Result<(), Message> {
        let Some(lesson) = self.activity.lesson().map_or(Some(Lesson::first()), Lesson::next)
        else {
            return self.leave_activity();
        };
        self.out.effects.extend([Effect::FocusBoard, Effect::MakeRoom]);
        let own = self.set_aside(Game::blank());
        self.begin(Activity::Lesson(lesson.into(), own), Replacement::LessonBegun)
    }

    pub(super) fn begin_attempt(&mut self, attempt: Attempt) -> Result<(), Message> {
        let own = self.set_aside(Game::new(&attempt.puzzle().board_with(attempt.answer()))?);
        self.begin(Activity::Puzzle(attempt.into(), own), Replacement::PuzzleBegun)
    }

    /// Brings back the player's own game, if it is set aside.
    pub fn end_activity(&mut self) -> Result<(), Message> {
        let (Activity::Lesson(_, own) | Activity::Puzzle(_, own)) =
            std::mem::take(&mut self.activity)
        else {
            return Ok(());
        };
        self.game = own.game;
        self.begin(Activity::Free, Replacement::ActivityEnded(own.ui_state))
    }

    /// Puts `game` on the board, and returns the player's own.
    fn set_aside(&mut self, game: Game) -> Box<SetAside> {
        let ui_state = self.ui_state();
        self.game.stop();
        let game = std::mem::replace(&mut self.game, game);
        match std::mem::take(&mut self.activity) {
            Activity::Free => SetAside { game, ui_state }.into(),
            Activity::Lesson(_, own) | Activity::Puzzle(_, own) => own,
        }
    }

    fn begin(&mut self, activity: Activity, how: Replacement) -> Result<(), Message> {
        self.activity = activity;
        self.given_pace = None;
        self.follow_event(Event::Replaced(how));
        self.set_settings(self.settings)
    }

    fn follow_game(&mut self) {
        for event in self.game.take_events() {
            // Only the player's own boards are stored.
            if self.activity.is_free() || !matches!(event, Event::Left(_)) {
                self.follow_event(event);
            }
        }
    }

    fn follow_event(&mut self, event: Event) {
        let life = self.game.life();
        self.camera.on_event(&event, life);
        if matches!(event, Event::Replaced(Replacement::Opened)) {
            self.camera.frame_for_script(&self.game);
        }
        if matches!(event, Event::Replaced(Replacement::Opened | Replacement::Restored(_))) {
            self.given_pace = Playback::of_script(self.game.script()).pace;
        }
        self.editor.on_event(&event, life, &self.camera);
        match &mut self.activity {
            Activity::Lesson(lesson, _) => lesson.follow(&self.game),
            Activity::Puzzle(attempt, _) if !matches!(event, Event::Stepped) => {
                attempt.set_answer(self.game.origin().live().clone(), &mut self.progress);
            }
            _ => {}
        }
        self.events.push(event);
    }
}
