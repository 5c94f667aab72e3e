//! Checkbox Life without a browser: a [`Command`] goes into the [`App`], and a [`Frame`] comes out.
//!
//! `App` holds the parts and routes between them. Each part owns its state, and none knows `App`.

mod board_frame;
mod boards;
mod camera;
mod command;
mod core;
mod editor;
mod effect;
mod embed;
mod embedding;
mod features;
mod fence;
mod foresee;
mod frame;
mod game;
mod host;
mod input;
pub mod library;
mod marks;
mod message;
mod notice;
mod number;
mod opening;
mod outbox;
mod presentation;
mod puzzle;
mod record;
mod selection;
mod settings;
mod store;
mod task;
mod teaching;
mod thumbnail;
mod view;
mod wording;

use std::rc::Rc;

use life::{Generation, Life, Pattern, Point};
use words::Catalogue;

pub use crate::board_frame::{BoardFrame, ToolFrame};
pub use crate::boards::{
    ARCHIVE_HEAD_BYTES, BOARD_MARK, BoardItem, BoardsFrame, Entry, ListFrame, MOST_ARCHIVE_BYTES,
    Start, Stores, is_archive,
};
use crate::boards::{Boards, Opened};
pub use crate::camera::{CubeFrame, RulerMark};
pub use crate::command::{
    Arrangement, BoardKind, BoardsAction, Command, Edit, Export, Form, Motion, Panel, Phase,
    Pointer, Publication, PuzzleAction, PuzzleArea, PuzzleForm, Reading, Stroke,
};
use crate::core::{Core, Page};
use crate::editor::Editing;
pub use crate::effect::{Effect, Tone};
pub use crate::embed::EmbedFrame;
use crate::embed::Player;
pub use crate::embedding::{EmbedSource, Embedding};
use crate::features::about::Translator;
pub use crate::features::census::CensusFrame;
use crate::features::census::{Census, Question};
use crate::features::display::{Display, Overlays};
use crate::features::fate::Fate;
use crate::features::hints::Hints;
pub use crate::features::layout::LayoutFrame;
use crate::features::lesson::Lesson;
use crate::features::notices::Notices;
pub use crate::features::profile::ProfileFrame;
use crate::features::profile::Profiler;
use crate::features::reader::{self, Reader};
use crate::features::sound;
use crate::features::soups::Soups;
pub use crate::features::soups::{FoundFrame, SoupFrame, SoupsFrame};
use crate::features::speech::{Lines, Speech};
use crate::features::spin::Spin;
use crate::features::tasks::{Finished, Tasks};
pub use crate::features::transfer::EmbedCodeFrame;
use crate::features::transfer::{self, Content, Import, Sharing};
pub use crate::frame::{Frame, Work};
use crate::game::Event;
pub use crate::host::Host;
pub use crate::input::Key;
use crate::input::{Hand, Source};
use crate::library::{Exhibit, Shelf, Starter};
pub use crate::marks::Role;
pub use crate::message::Message;
use crate::notice::{CopyOutcomes, Notice, Offer};
use crate::opening::Opening;
use crate::outbox::{NoticeChange, Outbox, Request};
use crate::presentation::Link;
pub use crate::presentation::PlayOptions;
use crate::puzzle::Assignment;
pub use crate::puzzle::OBJECTS as PUZZLE_OBJECTS;
use crate::settings::Speed;
pub use crate::settings::{Field, Switch};
pub use crate::store::{Change, Database, Items, Pending, Storage, StorageError};
use crate::store::{Nowhere, StoredSettings};
use crate::task::{Kind, Product, Task};
pub use crate::teaching::{ExerciseFrame, PuzzleFrame, SetterFrame, exercise_keys};
use crate::teaching::{Setter, Solver};
pub use crate::thumbnail::thumbnail;
pub use crate::wording::MeasureFrame;

/// All that the page shows and does.
pub struct App {
    core: Core,
    /// An embed has none.
    boards: Option<Boards>,
    stored_settings: StoredSettings,
    outbox: Outbox,
    /// What the next frame asks of the browser.
    effects: Vec<Effect>,
    /// Only an embed has one.
    player: Option<Player>,
    solver: Solver,
    setter: Setter,

    about: Translator,
    census: Census,
    display: Display,
    fate: Fate,
    hints: Hints,
    layout: LayoutFrame,
    lesson: Lesson,
    notices: Notices,
    profiler: Profiler,
    reader: Reader,
    sharing: Sharing,
    soups: Soups,
    speech: Speech,
    spin: Spin,
    tasks: Tasks,
}

/// How things stood before a command, and what kind of command it is.
struct Before {
    generation: Generation,
    had_settled: bool,
    problem: Option<Message>,
    /// The cursor's cell, and its place in the window.
    cursor: Point,
    dot: Point,
    by_key: bool,
    only_displaces: bool,
    sets_cell: bool,
}

impl App {
    /// The board that was found in the storage, paused; or an empty one of 12 by 12.
    pub fn new(host: Host) -> Result<Self, life::Error> {
        let page = Page { languages: host.languages, ..Page::default() };
        let storage: Rc<dyn Storage> = match &host.start {
            Some(start) => Rc::clone(&start.local),
            None => Rc::new(Nowhere),
        };
        let mut app = Self {
            core: Core::new(page, host.room, host.seed)?,
            solver: Solver::new(Rc::clone(&storage)),
            setter: Setter::new(host.address.clone()),
            boards: None,
            stored_settings: StoredSettings::load(storage),
            outbox: Outbox::default(),
            effects: Vec::new(),
            player: None,
            about: Translator::default(),
            census: Census::default(),
            display: Display::default(),
            fate: Fate::default(),
            hints: Hints::default(),
            layout: LayoutFrame::default(),
            lesson: Lesson::default(),
            notices: Notices::default(),
            profiler: Profiler::default(),
            reader: Reader::default(),
            sharing: Sharing::new(host.address),
            soups: Soups::default(),
            speech: Speech::default(),
            spin: Spin::default(),
            tasks: Tasks::default(),
        };
        if let Some(start) = host.start {
            app.restore(start, host.crashed)?;
        }
        Ok(app)
    }

    /// An app for someone else's page, which stores nothing. It waits for [`Command::Room`], and
    /// then for [`Command::Embed`].
    pub fn embedded(languages: Vec<String>) -> Result<Self, life::Error> {
        let host =
            Host { start: None, address: None, room: [0; 2], seed: 0, languages, crashed: false };
        Ok(Self { player: Some(Player::default()), ..Self::new(host)? })
    }

    /// The game on the board.
    pub fn life(&self) -> &Life {
        self.core.life()
    }

    /// The game on the board, with its name and comments, and with any cells that are being moved
    /// still in their old place.
    pub fn pattern(&self) -> Pattern {
        self.core.pattern()
    }

    /// Whether there is a board to show. An embed has none until it is given a good pattern.
    pub fn has_board(&self) -> bool {
        self.player.as_ref().is_none_or(Player::has_board)
    }

    /// The player's language.
    pub fn words(&self) -> &Catalogue {
        self.core.words()
    }

    /// The long work there is to do.
    pub fn pending_work(&self) -> Option<Work> {
        let is_studying = self.census.is_working()
            || self.fate.is_working()
            || self.profiler.is_working()
            || self.soups.is_searching();
        if self.core.game.is_travelling() || self.tasks.is_working() || is_studying {
            return Some(Work::Urgent);
        }
        // An embed shows no verdict, and spends none of its host's time on one.
        let wants_verdict = self.core.page.is_seen() && self.player.is_none();
        (wants_verdict && self.core.game.is_detecting_cycle()).then_some(Work::Background)
    }

    /// The next job on the database, unless one is under way. The host runs it, and then sends
    /// [`Command::JobDone`].
    pub fn take_job(&mut self) -> Option<Pending<()>> {
        let is_list_shown = self.layout.panel == Some(Panel::Boards) && self.core.page.is_seen();
        self.boards.as_mut()?.take_job(is_list_shown)
    }

    /// Carries out a command at time `now`, in milliseconds.
    pub fn update(&mut self, command: Command, now: f64) {
        self.core.page.now = now;
        let before = self.before(&command);
        if let Err(problem) = self.obey(command) {
            // An alert that keeps its text is not read out again.
            if before.problem.as_ref() == Some(&problem) {
                self.outbox.announce(problem.clone());
            }
            self.notices.set_problem(Some(problem));
        }
        self.after(&before);
    }

    /// What to show now.
    pub fn frame(&mut self) -> Frame {
        self.speech.plan(self.spoken_lines(), &self.core);
        let (core, game) = (&self.core, &self.core.game);
        let is_setting = self.layout.panel == Some(Panel::Setter);
        let is_listing = self.layout.panel == Some(Panel::Boards);
        let overlays = Overlays {
            suggestion: self.lesson.suggestion(),
            fate: self.fate.cells(),
            rotor_and_stator: self.profiler.parts(core),
            puzzle: self.solver.marks(core).or(is_setting.then(|| self.setter.marks(core))),
        };
        let board = self.display.frame(core, overlays, self.spin.is_spinning(core));
        let say = |message: Option<Message>| message.map(|it| core.say(it));
        let notice = self.notice();
        let trouble = self.storage_problem().filter(|it| !self.notices.is_closed(it));
        let problem = self.notices.problem().cloned().or(trouble);
        let plot = game.plot();
        let caption = core.say(plot.caption());
        let jump = game.progress().filter(|_| !game.is_playing());
        let (doing, progress) =
            self.tasks.progress().or(jump.map(|it| (Message::Jumping, it))).unzip();
        Frame {
            board,
            generation: core.words().number(self.display.generation()),
            population: core.words().number(&self.display.population()),
            verdict: say(core.verdict()).unwrap_or_default(),
            notice: say(notice.as_ref().and_then(Notice::message)).unwrap_or_default(),
            offer: say(notice.and_then(|it| it.offer).map(|offer| offer.label())),
            problem: say(problem).unwrap_or_default(),
            announcement: self.speech.said().into(),
            why: self.why(),
            description: self.census.description().into(),
            census: self.census.frame(core),
            lesson: say(self.lesson.text()).map(|text| (text, self.lesson.has_more())),
            autoplay: game.is_playing(),
            speed: core.say(core.speed_name()),
            engine: core.say(wording::engine_in_use(game.life())),
            can_go_back: game.can_go_back(),
            can_undo: game.can_undo() || self.has_deletion_to_undo(),
            can_redo: game.can_redo(),
            progress,
            doing: say(doing).unwrap_or_default(),
            fields: self.fields(),
            switches: Switch::NAMES.iter().map(|entry| (entry.0, core.is_on(entry.0))).collect(),
            chart: (plot.points, caption),
            about: self.about.frame(core),
            unlisted_world: say(wording::unlisted_world(game.life().world())),
            link: self.sharing.link().map(String::from),
            next_step: core.next_step().filter(|_| !self.tasks.holds_game()),
            next_save: self.boards.as_mut().and_then(|boards| boards.autosave().due()),
            next_speech: self.speech.due(),
            next_redraw: self.display.held_until(core),
            next_spin: self.spin.due(core),
            effects: std::mem::take(&mut self.effects),
            layout: self.layout,
            speed_place: core.speed().place(),
            hint: say(self.hints.first_steps(core)).unwrap_or_default(),
            view_hint: say(self.solver.view_hint(core).or(self.hints.looking(core)))
                .unwrap_or_default(),
            boards: self.boards.as_mut().filter(|_| is_listing).map(|boards| boards.frame(core)),
            profile: self.profiler.frame(core),
            fate: say(self.fate.status()).unwrap_or_default(),
            soups: self.soups.frame(core),
            embed_code: self.sharing.embed_code(),
            has_autostart: self.sharing.has_autostart(),
            embed: self.player.as_ref().map(|player| player.frame(self.solver.link(), core)),
            other_rule: say(wording::other_rule(game.life().rule())),
            puzzle: self.solver.frame(core),
            exercises: self.solver.list(core),
            setter: self.setter.frame(core),
        }
    }

    // The path of every command.

    fn before(&self, command: &Command) -> Before {
        let cursor = self.core.camera.cursor();
        Before {
            generation: self.life().generation().clone(),
            had_settled: self.core.has_settled(),
            problem: self.notices.problem().cloned(),
            cursor,
            dot: self.core.camera.window().dot_over(cursor),
            by_key: command.moves_cursor_by_key(),
            only_displaces: command.only_displaces_cursor(),
            sets_cell: matches!(command, Command::Set { .. } | Command::Toggle(_)),
        }
    }

    /// Carries out one command, and delivers all that comes of it.
    fn obey(&mut self, mut command: Command) -> Result<(), Message> {
        command = self.solver.admit(command, &self.core)?;
        if let Some(player) = &mut self.player {
            command = player.admit(command);
            player.note_view(&command);
        }
        let source = command.source();
        // Accept needs the notice, whose offer it takes up.
        if source == Source::Action && command != Command::Accept {
            self.begin_action();
        }
        if command.ends_move() {
            self.end_move()?;
        }
        if command.handles_board() {
            self.spin.rest(self.core.page.now);
        }
        if command.shows_at_once() {
            self.display.release();
        }
        let outcome = self.route(command);
        self.deliver_from(source);
        outcome
    }

    fn begin_action(&mut self) {
        if self.notices.dismiss_unless_kept() {
            self.speech.interrupt();
        }
        self.core.editor.end_stroke();
        self.core.gesture.forget_first_click();
    }

    fn end_move(&mut self) -> Result<(), Message> {
        self.editing().put_back()?;
        self.deliver();
        Ok(())
    }

    /// Hands a command to its owner.
    fn route(&mut self, command: Command) -> Result<(), Message> {
        let Self { core, outbox: out, .. } = self;
        match command {
            Command::Set { dot, alive } => core.editing(out).click(dot, alive)?,
            Command::Stroke(stroke) => core.editing(out).stroke(stroke)?,
            Command::Tap(dot) => core.editing(out).tap(dot)?,
            Command::Toggle(dot) => self.toggle(dot)?,
            Command::Look(dot) => self.look_at(dot)?,
            Command::Hover(dot) => self.hover(dot),
            Command::Edit(edit) => self.edit(edit)?,
            Command::Clear => core.editing(out).clear()?,
            Command::Random => self.fill_randomly()?,
            Command::Twist(way) => core.editing(out).twist(way)?,
            Command::Undo => self.undo()?,
            Command::Redo => core.editing(out).redo()?,

            Command::Point(dot) => core.camera.point_at(dot),
            Command::Move(motion) => core.editing(out).move_cursor(motion),
            Command::Pan(dots) => {
                core.camera.pan(dots);
                self.hints.note_pointing(core);
            }
            Command::Page(quarters) => core.camera.page(quarters, out),
            Command::Zoom { steps, about: None } => {
                core.camera.zoom_on_cells(steps, core.game.life(), out)
            }
            Command::Zoom { steps, about } => core.camera.zoom(steps, about, out),
            Command::ZoomAt { steps, at } => core.camera.zoom_at(steps, at, out),
            Command::ZoomAtCursor(steps) => core.camera.zoom_at_cursor(steps, out),
            Command::ZoomInto(dot) => core.editing(out).zoom_into(dot)?,
            Command::Fit => self.fit(),
            Command::Roll(radians) => core.camera.roll(radians),
            Command::SquareUp => core.camera.square_up(),
            Command::Pointer(pointer) if self.solver.drag_pans(core) => self.slide(pointer)?,
            Command::Pointer(pointer) => self.point(pointer, self.core.hand())?,
            Command::Slide(pointer) => self.slide(pointer)?,
            Command::Grab(pointer) => core.gesture.grab(pointer),
            Command::FocusBoard => out.effect(Effect::FocusBoard),

            Command::Next => core.game.next()?,
            Command::Back => core.editing(out).back()?,
            Command::Reset => self.reset()?,
            Command::Cancel => self.cancel(),
            Command::Autoplay(on) => core.autoplay(on)?,
            Command::ToggleAutoplay => core.autoplay(!core.game.is_playing())?,
            Command::SlideSpeed(place) => core.set_speed(Speed::at(place).0)?,
            Command::ChangeSpeed(stops) => core.change_speed(stops)?,

            Command::Enter(field, text) => self.enter(field, text.trim())?,
            Command::Switch(switch, on) => core.switch(switch, on, out)?,
            Command::Flip(switch) => core.switch(switch, !core.is_on(switch), out)?,
            Command::Accept => self.accept()?,
            Command::Dismiss => self.dismiss(),
            Command::KeepNotice => self.notices.keep(),
            Command::Arrange(change) => self.arrange(change),

            Command::Read(reading) => self.read(reading)?,
            Command::ChooseKind(index) => self.census.choose_kind(index, core, out),
            Command::ToggleSearch => self.soups.toggle_search(core.editor.next_seed(), core, out),
            Command::Lesson => self.continue_lesson()?,
            Command::EndLesson => self.end_practice()?,
            Command::Puzzle(action) => self.puzzle(action)?,

            Command::Load(pattern) => self.open(Opening::Scripted(*pattern))?,
            Command::Open(bytes) => self.import(Import::of_file(&bytes, "", &self.core)?)?,
            Command::OpenFile { name, bytes } => self.open_picked_file(bytes.as_deref(), &name)?,
            Command::Paste(text) => self.paste(text.as_bytes(), "")?,
            Command::PasteFile { name, bytes } => {
                self.paste(&bytes.ok_or(Message::FileUnreadable { file: name.clone() })?, &name)?
            }
            Command::PasteRefused => core.editing(out).paste_own_copy()?,
            Command::Stamp(text) => self.import(Import::of_text_to_stamp(&text)?)?,
            Command::Start(index) => self.start(index)?,
            Command::OpenEntry(index) => self.open_entry(index)?,
            Command::StampEntry(index) => self.stamp_entry(index)?,
            Command::OpenSoup(find) => self.open_soup(&find)?,
            Command::Visit(fragment) => self.visit(&fragment)?,
            Command::Export(export) => self.start_task(transfer::export(export, &self.core))?,
            Command::ExportGif(frames) => {
                self.start_task(transfer::gif(frames.trim(), &self.core))?
            }
            Command::Publish(it) => {
                self.sharing.publish(it, self.solver.shared(core), core, out)?
            }
            Command::Preview(it) => drop(self.sharing.make(it, self.solver.shared(core), core)?),
            Command::SetShareOptions(it) => {
                self.sharing.renew(it, self.solver.shared(core), core)?
            }
            Command::Embed(_) | Command::Restart | Command::RenewLink => self.embed(command)?,

            Command::Boards(action) => self.act_on_boards(action),
            Command::JobDone => self.finish_job()?,

            Command::Tick if self.tasks.holds_game() => {}
            Command::Tick => core.tick()?,
            Command::Work(units) => self.work(units)?,
            Command::Spin => self.spin(),
            Command::Speak => self.speech.speak(self.spoken_lines(), &self.core),
            Command::Redraw => self.redraw(),
            Command::Save => self.boards.iter_mut().for_each(|boards| boards.store(core)),

            Command::Refresh => {}
            Command::Room(room) => self.set_room(room),
            Command::Visible(visible) => self.set_visible(visible),
            Command::OnScreen(on) => core.page.is_off_screen = !on,
            Command::ReducedMotion(on) => core.page.reduced_motion = on,
            Command::Touch(on) => core.page.is_touch = on,
            Command::Explaining(open) => core.page.is_explaining = open,
            Command::Copied(done) => {
                core.editor.is_clipboard_refused = !done;
                self.sharing.copied(done, out);
            }
            Command::StorageChanged => self.hear_other_tab(),
            Command::Leave => self.leave(),
        }
        Ok(())
    }

    fn deliver(&mut self) {
        self.deliver_from(Source::Action);
    }

    /// Hands each request in the outbox to its owner, and then each of the game's events to all.
    fn deliver_from(&mut self, source: Source) {
        while let Some(request) = self.outbox.take_oldest() {
            self.grant(request);
        }
        for event in self.core.game.take_events() {
            self.hear(&event, source);
        }
    }

    fn grant(&mut self, request: Request) {
        let now = self.core.page.now;
        match request {
            Request::Notice(change) => self.notices.change(change),
            Request::Announce(message) => self.speech.announce(self.core.say(message), now),
            Request::Effect(effect) => {
                if matches!(effect, Effect::Copy(_)) {
                    self.tasks.cancel_copy();
                }
                self.effects.push(effect);
            }
            Request::AwaitCopy(outcomes, second_try) => {
                self.sharing.await_copy(outcomes, second_try)
            }
            Request::SoundEdge(step) => sound::edge(step, &self.core, &mut self.outbox),
            Request::Visit(cell) => self.core.camera.visit(cell, &mut self.outbox),
            Request::IgnoreSecondClick => self.core.gesture.ignore_second_click(now),
        }
    }

    fn hear(&mut self, event: &Event, source: Source) {
        self.core.hear(event);
        if let Some(boards) = &mut self.boards {
            boards.hear(event, &self.core);
        }
        self.census.hear(event, source == Source::Timer);
        self.display.hear(event);
        self.fate.hear(event);
        self.hints.hear(event, &self.core);
        self.lesson.hear(event, &self.core.game);
        self.notices.hear(event, &self.core);
        self.profiler.hear(event);
        self.setter.hear(event);
        self.sharing.hear(event, self.notices.notice(), &self.core);
        self.solver.hear(event, &self.core);
        self.speech.hear(event, &self.core);
        self.tasks.hear(event, &mut self.outbox);
    }

    /// What follows every command.
    fn after(&mut self, before: &Before) {
        let cursor = self.core.camera.cursor();
        let has_moved = cursor != before.cursor && !before.only_displaces;
        if has_moved || before.sets_cell {
            self.reader.return_to_cursor();
            sound::cursor(&self.core, &mut self.outbox);
        }
        self.deliver();
        // When the window moves with the cursor, the focus stays on one box and is not read out.
        if has_moved && before.by_key && self.core.camera.window().dot_over(cursor) == before.dot {
            self.speech.announce_cursor(&self.core);
        }

        let core = &mut self.core;
        core.page.is_predicting = self.solver.is_predicting();
        core.camera.settle(core.is_on(Switch::Unfold));
        if *core.life().generation() != before.generation && self.display.held_until(core).is_none()
        {
            core.follow();
        }
        core.editor.keep_within(core.camera.area());
        // Only a new verdict pauses, so a player who starts Autoplay again is obeyed.
        if !before.had_settled && core.has_settled() {
            core.game.pause();
        }
        if let Some(player) = &self.player {
            player.choose_tool(core);
        }
        if let Some(boards) = &mut self.boards {
            boards.autosave().plan(core);
        }
        self.stored_settings.store(*core.settings());
        self.sharing.keep_up_with_speed(core);
        self.census.plan(core);
        self.fate.plan(core);
        self.profiler.plan(core, &mut self.outbox);
        self.deliver();
        self.notices.reopen_all_but(&self.standing_messages());
    }

    // Commands that have more than one owner.

    fn editing(&mut self) -> Editing<'_> {
        self.core.editing(&mut self.outbox)
    }

    fn fit(&mut self) {
        self.core.camera.fit(self.core.game.life(), &mut self.outbox);
        if let Some(player) = &mut self.player {
            player.aim(&mut self.core);
        }
        self.solver.fit(&mut self.core);
    }

    /// A pattern that has grown far is a speck again after Reset.
    fn reset(&mut self) -> Result<(), Message> {
        self.editing().reset()?;
        self.deliver();
        if self.core.camera.shows_only_a_speck(self.core.game.life()) {
            self.core.camera.fit_pattern(self.core.game.life());
            self.solver.aim(&mut self.core);
        }
        Ok(())
    }

    fn slide(&mut self, pointer: Pointer) -> Result<(), Message> {
        let hand = self.core.hand();
        self.point(pointer, if hand == Hand::Drawing { Hand::Sliding } else { hand })
    }

    fn point(&mut self, pointer: Pointer, hand: Hand) -> Result<(), Message> {
        let Core { gesture, camera, page, .. } = &mut self.core;
        for command in gesture.commands(pointer, camera, hand, page.now) {
            self.obey(command)?;
        }
        Ok(())
    }

    /// Without a dot it is Space, which leads from the overview to checkboxes.
    fn toggle(&mut self, dot: Option<Point>) -> Result<(), Message> {
        let camera = &self.core.camera;
        if dot.is_none() && camera.is_overview() {
            return self.editing().zoom_into(None);
        }
        let dot = dot.unwrap_or(camera.window().dot_over(camera.cursor()));
        if self.core.editor.is_looking() { self.look_at(dot) } else { self.editing().toggle(dot) }
    }

    fn look_at(&mut self, dot: Point) -> Result<(), Message> {
        self.editing().look_at(dot)?;
        self.hints.note_pointing(&self.core);
        // In an embed, the answer would take its room from the board that was just clicked.
        if self.player.is_some() { Ok(()) } else { self.obey(Command::Read(Reading::Why)) }
    }

    fn arrange(&mut self, change: Arrangement) {
        self.layout.arrange(change);
        self.core.page.is_explaining = self.layout.panel == Some(Panel::Explain);
        if self.layout.panel != Some(Panel::Share) {
            self.sharing.put_away_embed_code();
        }
    }

    fn dismiss(&mut self) {
        self.notices.dismiss();
        self.notices.close(self.standing_messages());
        self.census.dismiss_description();
    }

    fn hover(&mut self, dot: Point) {
        let cell = self.core.camera.cell_under(dot);
        self.reader.hover(cell);
        self.core.editor.carry(cell);
    }

    /// With nothing to place, Enter goes on from a chapter of the lesson that is done.
    fn edit(&mut self, edit: Edit) -> Result<(), Message> {
        if edit == Edit::Place && self.core.editor.has_brush() && self.lesson.is_learnt() {
            return self.continue_lesson();
        }
        if edit == Edit::Paste && self.tasks.delay_paste() {
            return Ok(());
        }
        match self.editing().edit(edit)? {
            Some(task) => self.start_task(task),
            None => Ok(()),
        }
    }

    fn fill_randomly(&mut self) -> Result<(), Message> {
        let seed = self.soups.seed_for_random(self.core.editor.next_seed(), self.core.page.now)?;
        let settings = *self.core.settings();
        let task = self.editing().random_task(&settings, &seed)?;
        self.start_task(task)
    }

    /// A soup or a cut that is under way is the last thing done, and so the first taken back.
    fn undo(&mut self) -> Result<(), Message> {
        if self.tasks.cancel_where(Kind::changes_board) {
            self.outbox.tell(Message::TaskCancelled);
            return Ok(());
        }
        if self.has_deletion_to_undo() && !self.core.editor.is_moving_cells() {
            self.put_back_board();
            return Ok(());
        }
        self.editing().undo()
    }

    fn enter(&mut self, field: Field, text: &str) -> Result<(), Message> {
        match field {
            Field::Width => self.editing().set_width(text),
            Field::Height => self.editing().set_height(text),
            Field::World => self.editing().set_shape(text),
            Field::Rule | Field::RuleMenu => self.editing().set_rule(text),
            Field::Generation => self.editing().jump_to(number::generation(text)?),
            Field::Seed => {
                self.soups.set_seed(text);
                Ok(())
            }
            _ if field.sets_puzzle() => {
                self.setter.enter(field, text, &self.core);
                Ok(())
            }
            setting => self.enter_setting(setting, text),
        }
    }

    fn enter_setting(&mut self, field: Field, text: &str) -> Result<(), Message> {
        if let Err(refusal) = self.core.enter_setting(field, text) {
            self.soups.note_refusal(field, &refusal, self.core.page.now);
            return Err(refusal);
        }
        // These hold sentences in the old language.
        if field == Field::Language {
            self.census = Census::default();
            self.fate = Fate::default();
            self.profiler = Profiler::default();
            self.soups.list(&self.core);
            self.speech = Speech::default();
            self.boards.iter_mut().for_each(Boards::change_language);
            self.solver.change_language(&self.core)?;
        }
        Ok(())
    }

    /// Takes up what the notice offers.
    fn accept(&mut self) -> Result<(), Message> {
        let offer = self.notice().and_then(|notice| notice.offer);
        self.notices.dismiss();
        let Self { core, outbox: out, .. } = self;
        match offer {
            Some(Offer::LargerWorld) => core.editing(out).enlarge_world()?,
            Some(Offer::WholeStamp(state)) => core.editing(out).place_whole_stamp(&state)?,
            Some(Offer::OpenAlone(bytes, name)) => {
                self.import(Import::of_file(&bytes, &name, &self.core)?)?
            }
            Some(Offer::NewSoups) => {
                self.soups.set_seed("");
                self.fill_randomly()?;
            }
            Some(Offer::PutBack) => self.put_back_board(),
            Some(Offer::Watch(show)) => {
                core.put_on_show(show)?;
                core.autoplay(true)?;
            }
            Some(Offer::CopyAgain(text, outcomes)) => {
                out.copy_text(text.to_string(), outcomes, false)
            }
            Some(Offer::EndLoop) => core.game.set_loop(None),
            Some(Offer::ForgetProgress) => self.solver.forget_progress(core, out)?,
            None => {}
        }
        Ok(())
    }

    fn read(&mut self, reading: Reading) -> Result<(), Message> {
        let (core, out) = (&self.core, &mut self.outbox);
        let life = self.solver.board(core);
        match reading {
            Reading::Row => reader::row(life, core, out)?,
            Reading::Column => reader::column(life, core, out)?,
            Reading::Neighbours => reader::neighbours(life, core, out),
            Reading::Why => {
                self.reader.why(life, core, out);
                if let Some(part) = self.profiler.place_of(core.camera.cursor(), core) {
                    out.also_tell(part);
                }
            }
            Reading::Profile => self.profiler.ask(core),
            Reading::LiveCell { backwards } => reader::next_live_cell(backwards, life, core, out),
            Reading::Sweep => sound::sweep(core, out),
            Reading::Board => self.census.ask(Question::Describe, core, out)?,
            Reading::Object { backwards } => {
                self.census.ask(Question::NextObject { backwards }, core, out)?
            }
        }
        Ok(())
    }

    /// Starts the lesson, or goes on to its next chapter, or after the last one ends it.
    fn continue_lesson(&mut self) -> Result<(), Message> {
        if !self.lesson.has_more() {
            return self.end_practice();
        }
        self.outbox.effect(Effect::FocusBoard);
        self.outbox.effect(Effect::MakeRoom);
        Ok(self.core.game.begin_practice(self.core.scene())?)
    }

    fn end_practice(&mut self) -> Result<(), Message> {
        self.outbox.effect(Effect::FocusBoard);
        if self.core.game.is_practice() {
            self.core.game.end_practice()?;
            self.outbox.tell(Message::LessonOver);
        }
        Ok(())
    }

    /// A journey and a task go first, and share. Then comes what is on show, and last the search.
    fn work(&mut self, units: u64) -> Result<(), Message> {
        if self.tasks.is_working() {
            let is_held = self.tasks.holds_game() && self.core.game.is_playing();
            if self.core.game.is_travelling() && !is_held {
                self.core.game.work(units)?;
                self.deliver_from(Source::Timer);
            }
            let finished = self.tasks.work(units)?;
            return self.finish_task(finished);
        }
        let core = &self.core;
        if core.game.is_travelling() {
            self.core.game.work(units)?;
        } else if self.fate.is_working() {
            self.fate.work(units, core);
        } else if self.census.is_working() {
            self.census.work(units, core, &mut self.outbox);
        } else if self.profiler.is_working() {
            self.profiler.work(units, core);
        } else if self.soups.is_searching() && !core.game.is_detecting_cycle() {
            self.soups.work(units, core);
        } else {
            self.core.game.work(units)?;
        }
        Ok(())
    }

    fn spin(&mut self) {
        if let Some(radians) = self.spin.step(&self.core) {
            self.core.camera.spin(radians);
        }
    }

    fn redraw(&mut self) {
        self.display.release();
        self.core.follow();
    }

    fn set_room(&mut self, room: [u32; 2]) {
        if self.solver.is_active() {
            self.solver.set_room(room, self.layout.panel.is_some(), &mut self.core);
        } else {
            self.core.camera.set_room(room);
        }
        if let Some(boards) = &mut self.boards {
            boards.autosave().accept_view(&self.core);
        }
    }

    fn set_visible(&mut self, visible: bool) {
        self.core.page.is_hidden = !visible;
        // A phone may close a hidden page without another word.
        if !visible {
            self.leave();
        }
    }

    fn hear_other_tab(&mut self) {
        self.boards.iter_mut().for_each(|boards| boards.hear_other_tab(&self.core));
        self.solver.hear_other_tab();
    }

    // Puzzles.

    fn puzzle(&mut self, action: PuzzleAction) -> Result<(), Message> {
        let Self { core, outbox: out, solver, setter, .. } = self;
        match action {
            PuzzleAction::Open(index) => self.begin_puzzle(Assignment::of_course(index))?,
            PuzzleAction::Next => self.begin_puzzle(self.solver.next())?,
            PuzzleAction::Check => solver.check(core, out)?,
            PuzzleAction::Hint => solver.show_hint(core, out),
            PuzzleAction::TryAgain => {
                solver.try_again(core)?;
                solver.aim(core);
            }
            PuzzleAction::ShowBest => {
                solver.show_best(core)?;
                solver.aim(core);
                self.deliver();
                self.puzzle(PuzzleAction::Check)?;
            }
            PuzzleAction::ReadTask => solver.read_task(core, out),
            PuzzleAction::CopyAnswer => {
                self.sharing.publish(Form::Link.into(), solver.shared(core), core, out)?
            }
            PuzzleAction::ForgetProgress => solver.offer_to_forget(out),
            PuzzleAction::Leave if !solver.is_trial() => self.end_practice()?,
            PuzzleAction::Leave | PuzzleAction::Set => self.open_setter()?,
            PuzzleAction::Adapt => self.adapt_puzzle()?,
            PuzzleAction::Mark(area) => {
                setter.mark(area, core, out)?;
                self.editing().edit(Edit::Draw)?;
            }
            PuzzleAction::Try => self.begin_puzzle(Some(self.setter.assignment(&self.core)?))?,
            PuzzleAction::HandOut(form) => setter.hand_out(form, core, out)?,
        }
        Ok(())
    }

    fn begin_puzzle(&mut self, assignment: Option<Assignment>) -> Result<(), Message> {
        let Some(assignment) = assignment else { return Ok(()) };
        // An embed must not take the focus from its host.
        if self.player.is_none() || self.solver.is_active() {
            self.outbox.effect(Effect::FocusBoard);
        }
        self.solver.begin(assignment, &mut self.core, &mut self.outbox)?;
        self.arrange(Arrangement::CloseAll);
        // The camera hears of the puzzle's world first.
        self.deliver();
        self.solver.aim(&mut self.core);
        Ok(())
    }

    /// The form makes its puzzle of the player's own board.
    fn open_setter(&mut self) -> Result<(), Message> {
        self.arrange(Arrangement::Open(Panel::Setter));
        Ok(self.core.game.end_practice()?)
    }

    fn adapt_puzzle(&mut self) -> Result<(), Message> {
        if let Some(puzzle) = self.solver.puzzle(&self.core) {
            let stage = puzzle.stage();
            self.open(Opening::File(puzzle.board.clone().into()))?;
            self.setter.fill(&puzzle, &self.core);
            self.core.camera.show_puzzle(stage, stage.corner());
        }
        self.open_setter()
    }

    // Tasks.

    fn start_task(&mut self, task: Task) -> Result<(), Message> {
        let label = task.kind.label();
        let finished = self.tasks.start(task)?;
        if finished.is_none() {
            self.outbox.announce(label);
        }
        self.finish_task(finished)
    }

    /// Puts what a task has made where it belongs, if one has finished.
    fn finish_task(&mut self, finished: Option<Finished>) -> Result<(), Message> {
        let Some(Finished { kind, product, circumstances }) = finished else { return Ok(()) };
        match product {
            Product::Soup(soup) => {
                self.editing().start_soup(soup)?;
                self.soups.tell_of_seed(&mut self.outbox);
            }
            Product::File { download, remark } => {
                self.outbox.effect(download);
                if let Some(remark) = remark.or(circumstances.is_late.then_some(Message::FileReady))
                {
                    self.outbox.tell(remark);
                }
            }
            Product::Text { text, worked } => {
                let outcomes = CopyOutcomes { worked, failed: Message::CopyRefused };
                self.outbox.copy_text(text, outcomes, circumstances.is_late);
            }
            Product::Selection(copied) => {
                let remark = circumstances.was_cut.then_some(Message::CopiedNotCut);
                self.editing().keep_copy(
                    *copied,
                    kind == Kind::Cut,
                    remark,
                    circumstances.is_late,
                )?;
            }
        }
        if kind.changes_board() {
            self.display.release();
        }
        // However late it comes, this is the player's action and not a timer's.
        self.deliver();
        if circumstances.is_awaited_by_paste {
            self.editing().put_back()?;
            self.editing().paste_own_copy()?;
        }
        Ok(())
    }

    /// Stops what the progress bar shows.
    fn cancel(&mut self) {
        if self.tasks.is_working() {
            self.tasks.cancel_all();
            self.outbox.announce(Message::TaskCancelled);
        } else {
            self.core.game.stop();
        }
    }

    // Stored boards.

    fn restore(&mut self, start: Start, crashed: bool) -> Result<(), life::Error> {
        // With no board to blame, the settings are all that is left.
        if crashed && !start.has_board() {
            self.stored_settings.forget();
        }
        self.core.set_settings(self.stored_settings.settings())?;
        let view = self.stored_settings.view().unwrap_or_default();
        let (mut boards, outcome) = Boards::start(start, crashed, view, &mut self.core);
        self.deliver();
        self.notices.set_problem(outcome.err());
        boards.autosave().accept_view(&self.core);
        self.boards = Some(boards);
        Ok(())
    }

    fn act_on_boards(&mut self, action: BoardsAction) {
        if let Some(boards) = &mut self.boards {
            boards.act(action, &self.core, &mut self.outbox);
        }
    }

    fn finish_job(&mut self) -> Result<(), Message> {
        // The player may have gone on while the database worked.
        if self.boards.as_mut().is_some_and(Boards::end_job) {
            self.begin_action();
            self.end_move()?;
            self.display.release();
        }
        let Some(boards) = &mut self.boards else { return Ok(()) };
        match boards.receive(&mut self.core, &mut self.outbox)? {
            None => return Ok(()),
            Some(Opened::Stamp(state)) => {
                return self.import(Import::of_stamp(&state.into(), Vec::new())?);
            }
            Some(Opened::Own) => self.core.game.end_practice()?,
            Some(Opened::Game(history, view, name)) => {
                self.open(Opening::Stored(history, name))?;
                if let Some(view) = view {
                    self.core.camera.set_view(view);
                }
            }
        }
        self.outbox.effect(Effect::FocusBoard);
        Ok(())
    }

    fn has_deletion_to_undo(&self) -> bool {
        self.boards.as_ref().is_some_and(|boards| boards.has_deletion_to_undo(&self.core))
    }

    fn put_back_board(&mut self) {
        if let Some(boards) = &mut self.boards {
            boards.put_back(&self.core, &mut self.outbox);
        }
    }

    fn leave(&mut self) {
        if self.boards.as_mut().is_some_and(|boards| !boards.leave(&self.core)) {
            self.outbox.effect(Effect::AskBeforeLeaving);
        }
    }

    fn storage_problem(&self) -> Option<Message> {
        self.boards.as_ref()?.problem().or(self.stored_settings.problem().cloned())
    }

    // Games on their way to the board.

    /// `bytes` is `None` if the browser could not read the file.
    fn open_picked_file(&mut self, bytes: Option<&[u8]>, name: &str) -> Result<(), Message> {
        let bytes = bytes.ok_or_else(|| Message::FileUnreadable { file: name.into() })?;
        let import = Import::of_file(bytes, name, &self.core)?;
        let is_game = matches!(import.content, Content::Game(_));
        self.import(import)?;
        if is_game {
            self.outbox.effect(Effect::FocusBoard);
            self.outbox.effect(Effect::MakeRoom);
        }
        Ok(())
    }

    fn paste(&mut self, bytes: &[u8], name: &str) -> Result<(), Message> {
        // The system's clipboard still holds what came before.
        if self.tasks.delay_paste() {
            return Ok(());
        }
        self.import(Import::of_paste(bytes, name, &self.core)?)
    }

    fn start(&mut self, index: usize) -> Result<(), Message> {
        let Some(starter) = Starter::ALL.get(index) else { return Ok(()) };
        let seed = life::seed_of(&self.core.editor.next_seed());
        self.open_from_library(starter.pattern(self.words(), seed))?;
        self.core.put_on_show(starter.show())?;
        self.core.autoplay(!self.core.page.reduced_motion)
    }

    fn open_entry(&mut self, index: usize) -> Result<(), Message> {
        let Some(exhibit) = Exhibit::at(index) else { return Ok(()) };
        self.open_from_library(exhibit.pattern(self.words()))?;
        if exhibit.shelf() != Shelf::StillLifes {
            self.outbox.change_notice(NoticeChange::Offer(Offer::Watch(exhibit.show())));
        }
        Ok(())
    }

    fn open_soup(&mut self, find: &str) -> Result<(), Message> {
        let Some((soup, remark)) = self.soups.soup(find, &self.core) else { return Ok(()) };
        self.open_from_library(soup)?;
        remark.into_iter().for_each(|remark| self.outbox.also_tell(remark));
        Ok(())
    }

    fn open_from_library(&mut self, pattern: Pattern) -> Result<(), Message> {
        self.import(Import::of_library(pattern, &self.core))?;
        self.outbox.effect(Effect::FocusBoard);
        Ok(())
    }

    fn stamp_entry(&mut self, index: usize) -> Result<(), Message> {
        let Some(exhibit) = Exhibit::at(index) else { return Ok(()) };
        self.import(Import::of_stamp(&exhibit.pattern(self.words()), Vec::new())?)
    }

    fn visit(&mut self, fragment: &str) -> Result<(), Message> {
        // The browser's Back button has led out of a puzzle.
        if fragment.is_empty() && self.solver.is_active() {
            return self.puzzle(PuzzleAction::Leave);
        }
        // The page has started on that board, and a reload must bring back its own.
        if fragment.starts_with(BOARD_MARK) {
            self.outbox.effect(Effect::ForgetLink);
        }
        let Some(link) = Link::read(fragment) else { return Ok(()) };
        // Even a bad link leaves the address, since a reload must bring back the player's own work.
        self.outbox.effect(Effect::ForgetLink);
        if link.has_puzzle {
            let found = Assignment::find(fragment.as_bytes()).ok_or(Message::PuzzleDamaged)?;
            return self.begin_puzzle(Some(found?));
        }
        if let Some(pattern) = link.pattern() {
            self.import(Import::of_link(&pattern)?)?;
        }
        self.core.present_link(&link.options, &mut self.outbox);
        Ok(())
    }

    fn embed(&mut self, command: Command) -> Result<(), Message> {
        let Some(player) = &mut self.player else { return Ok(()) };
        if command == Command::Restart {
            self.speech.report();
        }
        let has_opened = player.obey(command, &mut self.core)?;
        self.deliver();
        // The camera has only now heard of the game's world.
        if let Some(player) = self.player.as_mut().filter(|_| has_opened) {
            player.aim(&mut self.core);
            let puzzle = player.puzzle().cloned();
            self.begin_puzzle(puzzle)?;
        }
        Ok(())
    }

    fn import(&mut self, import: Import) -> Result<(), Message> {
        match import.content {
            Content::Game(opening) => self.open(opening)?,
            Content::Puzzle(assignment) => self.begin_puzzle(Some(*assignment))?,
            Content::Stamp(..) if self.solver.is_active() => {
                self.outbox.offer(Message::NotInPuzzle, import.offer.ok_or(Message::NotInPuzzle)?);
                return Ok(());
            }
            Content::Stamp(piece, rule) => self.editing().hold_piece(piece, rule),
            Content::Boards(bytes) => {
                self.boards.iter_mut().for_each(|it| it.restore(bytes.into()))
            }
        }
        for remark in import.remarks {
            self.outbox.also_tell(remark);
        }
        if let Some(offer) = import.offer {
            self.outbox.change_notice(NoticeChange::Offer(offer));
        }
        Ok(())
    }

    /// The one way in which another game is opened. It ends the lesson or a puzzle.
    fn open(&mut self, opening: Opening) -> Result<(), Message> {
        let gave_way =
            if self.solver.is_active() { Message::PuzzleGaveWay } else { Message::LessonGaveWay };
        let notice = opening.notice(self.core.game.is_practice().then_some(gave_way));
        self.core.game.end_practice()?;
        self.deliver();

        let scene = self.core.scene();
        match opening {
            Opening::Scripted(pattern) | Opening::File(pattern) | Opening::Link(pattern) => {
                self.core.game.open(pattern, scene)?
            }
            Opening::Stored(history, _) => self.core.game.open_saved(*history, scene)?,
        }
        self.deliver();
        if let Some(notice) = notice {
            self.outbox.tell(notice);
        }
        Ok(())
    }

    // What several parts have a share in saying.

    fn fields(&self) -> Vec<(Field, String)> {
        let mut fields = self.core.fields();
        fields.push((Field::Seed, self.soups.typed_seed().into()));
        fields.extend(self.setter.fields(&self.core));
        fields
    }

    fn why(&self) -> [String; 2] {
        if self.solver.keeps_secret() {
            return Default::default();
        }
        self.reader.frame(self.solver.board(&self.core), &self.core)
    }

    /// What the last command had to say, or else what still holds.
    fn notice(&self) -> Option<Notice> {
        self.notices.notice().cloned().or_else(|| self.standing_notice())
    }

    fn standing_notice(&self) -> Option<Notice> {
        let is_open = |it: &Notice| !it.sentences.iter().all(|said| self.notices.is_closed(said));
        self.standing_notices().find(is_open)
    }

    fn standing_notices(&self) -> impl Iterator<Item = Notice> + use<> {
        let game = &self.core.game;
        let looping = |count| Notice::new(Message::Looping { count }, Some(Offer::EndLoop));
        // A puzzle's edges are part of it.
        let edges = editor::edge_notice(game).filter(|_| !self.solver.is_active());
        let notices = [edges, game.loop_after().map(looping)];
        // Each comes with an offer, for which an embed has no button.
        let is_page = self.player.is_none();
        notices.into_iter().flatten().filter(move |_| is_page)
    }

    /// All that would be on show for as long as it holds.
    fn standing_messages(&self) -> Vec<Message> {
        let sentences = self.standing_notices().flat_map(|notice| notice.sentences);
        sentences.chain(self.storage_problem()).collect()
    }

    fn spoken_lines(&self) -> Lines {
        let is_flying = self.core.game.is_playing() && self.core.editor.is_following();
        Lines {
            notice: self.notices.notice().and_then(Notice::message),
            standing_notice: self.standing_notice().and_then(|notice| notice.message()),
            verdict: self.core.verdict(),
            // A selection that flies with its cells would be news at every step.
            tool: self.core.tool_status().filter(|_| !is_flying),
            fate: self.fate.answer().cloned(),
            lesson: self.lesson.text(),
        }
    }
}
