//! The page's features, and which of them handles each command.

use std::rc::Rc;

use life::{Error, Rule};
use words::Language;

use super::about::Translator;
use super::author::{self, PuzzleForm};
use super::chart;
use super::files::FileHandler;
use super::hints::Hints;
use super::inbox::Inbox;
use super::lanes::Lanes;
use super::panels;
use super::places::PlaceFinder;
use super::search::{self, Searches};
use super::share::Sharing;
use super::solvability::Solvability;
use super::tasks::Tasks;
use super::tracer::Tracer;
use super::walls;
use crate::boards::{BOARD_MARK, Boards, Start};
use crate::command::{
    Author, Command, Edit, Files, Host, Layout, Lesson, Notice, Panel, Play, Pointing, Puzzle,
    Read, Settings, Timer, Tools, Trace, View, World, WorldField,
};
use crate::dispatcher::{App, Context, Frontend};
use crate::frame::{Frame, LayoutFrame, PlacesFrame};
use crate::game::{Event, Replacement};
use crate::link::Link;
use crate::message::Message;
use crate::output::{self, Effect, Offer};
use crate::session::{Device, Session};
use crate::settings::StoredSettings;
use crate::store::{Pending, Storage};
use crate::study::Studies;
use crate::task::Kind;
use crate::worker::{Pool, Workers};

/// What the page needs from the browser in order to start.
pub struct Startup {
    pub stored: Start,
    /// The page's address without its fragment, unless that would be a private path.
    pub address: Option<String>,
    /// The pixels that the board may take, across and down.
    pub viewport: [u32; 2],
    /// Where Random's numbers start.
    pub seed: u64,
    /// The browser's language tags, best first.
    pub languages: Vec<String>,
    /// Whether the last attempt to open the stored board ended in a crash.
    pub crashed: bool,
    /// Without them, all work is done in slices.
    pub workers: Option<Rc<dyn Pool>>,
}

pub struct PageApp {
    about: Translator,
    boards: Boards,
    form: PuzzleForm,
    hints: Hints,
    inbox: Inbox,
    lanes: Lanes,
    layout: LayoutFrame,
    places: PlaceFinder,
    searches: Searches,
    settings: StoredSettings,
    sharing: Sharing,
    solvability: Solvability,
    tasks: Tasks,
    tracer: Tracer,
}

impl PageApp {
    /// The language that the page will start in, given the browser's language tags.
    pub fn language(local: Rc<dyn Storage>, tags: &[String]) -> &'static Language {
        StoredSettings::load(local).settings().language.unwrap_or_else(|| Language::best_of(tags))
    }

    /// The board that was found in the storage, paused; or an empty one of 12 by 12.
    pub fn start(startup: Startup) -> App {
        let Startup { stored, address, viewport, seed, languages, crashed, workers } = startup;
        let device = Device { languages, address, workers: Workers(workers), ..Device::default() };
        let mut session = Session::new(device, Rc::clone(&stored.local), viewport, seed);
        let mut settings = StoredSettings::load(Rc::clone(&stored.local));
        // With no board to blame, the settings are all that is left.
        if crashed && !stored.has_board() {
            settings.forget();
        }
        session.out.notices.problem = session.set_settings(settings.settings()).err();
        let page = Self {
            about: Translator::default(),
            boards: Boards::start(
                stored,
                crashed,
                settings.view().unwrap_or_default(),
                &mut session,
            ),
            form: PuzzleForm::default(),
            hints: Hints::default(),
            inbox: Inbox::default(),
            lanes: Lanes::default(),
            layout: LayoutFrame::at_start(&session),
            places: PlaceFinder::default(),
            searches: Searches::default(),
            settings,
            sharing: Sharing::default(),
            solvability: Solvability::default(),
            tasks: Tasks::default(),
            tracer: Tracer::default(),
        };
        let mut studies = Studies::default();
        studies.verdict.is_shown = true;
        App::new(Context { session, studies }, page)
    }

    fn files<'a>(&'a mut self, context: &'a mut Context) -> FileHandler<'a> {
        let Context { session, studies } = context;
        FileHandler {
            session,
            soups: &mut studies.soups,
            searches: &mut self.searches,
            tasks: &mut self.tasks,
            boards: &mut self.boards,
            inbox: &mut self.inbox,
            tracer: &mut self.tracer,
        }
    }

    fn use_tool(&mut self, command: Tools, context: &mut Context) -> Result<(), Message> {
        let session = &mut context.session;
        let is_learnt = session.activity().lesson().is_some_and(|lesson| lesson.is_learnt());
        match command {
            // With nothing to place, Enter goes on from a chapter of the lesson that is done.
            Tools::Place if is_learnt && session.editor().has_brush() => session.continue_lesson(),
            Tools::FindPlace { backwards } => self.places.next(backwards, false, session),
            Tools::FindPlaceByButton => self.places.next(false, true, session),
            Tools::ShowPlaces(index) => {
                self.places.choose(index, session);
                Ok(())
            }
            Tools::Done if self.tasks.is_searching() => {
                session.enqueue(Play::Cancel);
                Ok(())
            }
            Tools::Paste if self.tasks.delay_paste() => Ok(()),
            _ => match session.edit(|editing| editing.use_tool(command))? {
                Some(task) => self.files(context).start_task(task),
                None => Ok(()),
            },
        }
    }

    /// The field keeps the board's own table while it names that. The menu gives the latest.
    fn set_rule(&self, World(field, text): World, session: &mut Session) -> Result<(), Message> {
        let own =
            |name: &str| session.life().rule().if_named(name).filter(|_| field == WorldField::Rule);
        let find = |name: &str| {
            own(name).map_or_else(|| self.boards.tables().find(name), |it| Ok(Some(it)))
        };
        let read = Rule::parse_with_lookup(&text, &find);
        if let Err(Error::RuleMissing { name }) = &read {
            session.out.offer(Message::HaveRuleFile { name: name.clone() }, Offer::PickRule);
        }
        let (rule, grid) = read?;
        session.edit(|editing| editing.set_rule(field, rule, grid))
    }

    /// A soup or a cut that is under way is the last thing done, and so the first taken back.
    fn undo(&mut self, session: &mut Session) -> Result<(), Message> {
        if self.tasks.cancel_where(Kind::changes_board) {
            session.out.announce(Message::TaskCancelled);
        } else if self.boards.has_deletion_to_undo(session) && !session.editor().is_moving_cells() {
            self.boards.put_back(session);
        } else {
            session.handle(Edit::Undo.into())?;
        }
        Ok(())
    }

    /// Does what the notice offers.
    fn accept(&mut self, context: &mut Context) -> Result<(), Message> {
        let Context { session, studies } = context;
        let offer = session.out.notices.shown_notice().and_then(|notice| notice.offer.clone());
        session.out.notices.dismiss();
        match offer {
            Some(Offer::RemoveWalls) => walls::remove(session)?,
            Some(Offer::WholeStamp(state, step)) => {
                session.edit(|it| it.place_whole_stamp(&state, step))?
            }
            Some(Offer::OpenAlone(input)) => {
                self.files(context).handle(Files::Open(Rc::unwrap_or_clone(input)))?
            }
            Some(Offer::PickRule) => session.out.effect(Effect::PickFile),
            Some(Offer::UseRule(name)) => session.enqueue(World(WorldField::RuleMenu, name)),
            Some(Offer::NewSoups) => {
                studies.soups.typed_seed.clear();
                self.files(context).handle(Files::Random)?;
            }
            Some(Offer::PutBack) => self.boards.put_back(session),
            // The player has asked for Autoplay, so it plays even where motion is reduced.
            Some(Offer::Starter) => {
                self.files(context).handle(Files::OpenStarter(0))?;
                context.session.autoplay(true)?;
            }
            Some(Offer::CopyAgain(text, outcomes)) => {
                session.out.copy(text.to_string(), *outcomes, false)
            }
            Some(Offer::EndLoop) => session.change_game(|game| game.set_loop(None)),
            Some(Offer::ForgetProgress) => session.forget_progress()?,
            // The dispatcher has put the command itself in the place of Accept.
            Some(Offer::Command(_)) | None => {}
        }
        Ok(())
    }

    fn on_host(&mut self, command: Host, context: &mut Context) -> Result<(), Message> {
        let session = &mut context.session;
        match command {
            Host::Resize(viewport) => {
                session.resize(viewport, self.layout.panel.is_some());
                self.tracer.on_resize(session);
                self.boards.autosave.accept_view(session);
                return Ok(());
            }
            Host::Navigate(ref fragment) => navigate(fragment, session),
            // The player may have gone on while the database worked, so this is a new action.
            Host::JobDone if self.boards.end_job() => session.enqueue(Files::ReceiveBoard),
            Host::JobDone => return self.files(context).handle(Files::ReceiveBoard),
            Host::StorageChanged => self.boards.on_other_tab(session),
            // A phone may close a hidden page without another word.
            Host::Leave | Host::Visible(false) => self.boards.leave(session),
            _ => {}
        }
        session.handle(command.into())
    }

    /// What the status line says for as long as it holds.
    fn update_standing_notices(&self, session: &mut Session) {
        let looping = |count| output::Notice::new(Message::Looping { count }, Some(Offer::EndLoop));
        let notices =
            [self.inbox.request(), walls::hit(session), session.game().loop_after().map(looping)];
        let problem = self.boards.problem().or(self.settings.problem().cloned());
        session.out.notices.set_standing(notices.into_iter().flatten().collect(), problem);
    }
}

fn navigate(fragment: &str, session: &mut Session) {
    if Link::read(fragment).is_some() {
        session.enqueue(Files::OpenLink(fragment.into()));
    } else if fragment.starts_with(BOARD_MARK) {
        // The page has started on that board, and a reload must bring back its own.
        session.out.effect(Effect::ForgetLink);
    } else if fragment.is_empty() && session.activity().puzzle().is_some() {
        // The browser's Back button has led out of the puzzle.
        session.enqueue(Puzzle::Leave);
    }
}

impl Frontend for PageApp {
    fn handle(&mut self, command: Command, context: &mut Context) -> Result<(), Message> {
        let Context { session, studies } = context;
        let is_trial = session.activity().puzzle().is_some_and(|it| it.loaded.is_trial);
        match command {
            Command::Tools(command) => self.use_tool(command, context)?,
            Command::Files(command) => self.files(context).handle(command)?,
            Command::Find(command) => {
                if let Some(task) = self.searches.task(command, session)? {
                    self.files(context).start_task(task)?;
                }
            }
            Command::Share(command) => self.sharing.handle(command, session)?,
            Command::Boards(command) => self.boards.handle(command, session),
            Command::Layout(command) => self.layout.handle(command),
            Command::Host(command) => self.on_host(command, context)?,
            Command::Lesson(Lesson::Continue) => session.continue_lesson()?,
            Command::Lesson(Lesson::End) => session.leave_activity()?,
            Command::Author(command) => self.form.handle(command, session)?,
            Command::Notice(Notice::Accept) => self.accept(context)?,
            Command::Notice(Notice::Dismiss) => {
                session.out.notices.close_all();
                studies.census.description = None;
            }
            Command::Timer(Timer::Save) => self.boards.store(session),
            Command::Timer(Timer::WorkOnTask(units)) => self.files(context).work_on_task(units)?,

            // The session has these too, but here they mean more.
            Command::World(rule @ World(WorldField::Rule | WorldField::RuleMenu, _)) => {
                self.set_rule(rule, session)?
            }
            Command::Play(Play::Back) if search::is_before_record(session) => {
                self.searches.back(self.tasks.is_searching(), session)
            }
            Command::Edit(Edit::Undo) => self.undo(session)?,
            Command::Puzzle(Puzzle::Leave) if is_trial => session.enqueue(Author::Open),
            Command::Play(Play::Cancel) if self.tasks.is_working() => {
                self.tasks.cancel_where(|_| true);
                session.out.announce(Message::TaskCancelled);
            }
            Command::Play(Play::Cancel) if self.places.progress().is_some() => {
                self.places.forget();
                session.out.announce(Message::TaskCancelled);
            }
            Command::Timer(Timer::Work(units)) if self.places.can_work() => {
                self.places.work(units, session)?
            }
            Command::Timer(Timer::Work(units)) if self.form.can_work() => {
                self.form.work(units, session)?
            }
            // A task shares the time with a jump, and both go before the studies.
            Command::Timer(Timer::Work(units)) if self.tasks.can_work() => {
                session.enqueue(Timer::WorkOnTask(units));
                if !(session.is_held && session.game().is_playing()) {
                    session.change_game(|game| game.work(units))?;
                }
            }
            Command::Timer(Timer::Work(units))
                if self.solvability.can_work() && !session.game().is_jumping() =>
            {
                self.solvability.work(units, session)
            }
            // Whoever has typed a name beside an empty board means to play that.
            Command::Play(Play::Autoplay(true)) if self.tracer.has_word_for(session) => {
                self.files(context).handle(Files::Trace(Trace::Open))?
            }
            Command::View(View::Zoom(..0, _)) => walls::zoom_out(command, session)?,
            Command::View(View::Inspect(_)) => {
                session.handle(command)?;
                self.hints.note_pointing(session);
                session.enqueue(Read::Why);
            }
            Command::Pointing(Pointing::Pan(_)) => {
                session.handle(command)?;
                self.hints.note_pointing(session);
            }
            Command::Settings(Settings::Enter(setting, _)) => {
                let outcome = session.handle(command);
                outcome.inspect_err(|why| studies.soups.note_refusal(setting, why, session.now))?;
            }
            _ => context.handle(command)?,
        }
        Ok(())
    }

    fn on_event(&mut self, event: &Event, session: &mut Session) {
        if matches!(event, Event::Replaced(Replacement::PuzzleBegun)) {
            self.layout.handle(Layout::CloseAll);
        }
        self.boards.on_event(event, session);
        self.form.on_event(event);
        self.hints.on_event(event, session);
        self.inbox.on_event(event);
        self.places.on_event(event);
        self.sharing.on_event(event, session);
        self.tasks.on_event(event, &mut session.out);
    }

    fn after_update(&mut self, Context { session, studies }: &mut Context) {
        // Something newer than a copy that is under way has gone to the clipboard.
        if session.out.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))) {
            self.tasks.cancel_where(Kind::fills_clipboard);
        }
        self.hints.offer_starter(session);
        self.layout.note_beginning(session);
        self.places.plan(session);
        self.lanes.follow_cursor(session);
        session.is_held = self.tasks.holds_game();
        studies.is_panel_open = self.layout.panel == Some(Panel::Explain);
        chart::update(studies, session);
        self.boards.autosave.plan(session);
        self.settings.store(*session.settings());
        let is_authoring = self.layout.panel == Some(Panel::Author) && session.activity().is_free();
        let puzzle = is_authoring.then(|| author::read_puzzle(session).ok());
        self.solvability.plan(puzzle.flatten(), session);
        self.sharing.plan(self.layout.panel == Some(Panel::Share), session);
        self.update_standing_notices(session);
    }

    fn fill(&mut self, frame: &mut Frame, context: &Context) {
        let Context { session, studies } = context;
        frame.wake_at(self.boards.autosave.due(), Timer::Save);
        frame.layout = self.layout;
        frame.about = self.about.frame(session);
        frame.lesson = session.activity().lesson().map(|it| (it.text(), it.next().is_some()));
        panels::fill_status(&mut frame.status, &self.hints, &self.tasks, context);
        frame.controls = panels::controls(context, self.boards.tables().names());
        frame.status.progress = frame.status.progress.take().or(self.places.progress());
        frame.places = PlacesFrame {
            marks: self.places.marks(session),
            lanes: self.lanes.path(session),
            menu: (self.layout.panel == Some(Panel::Search)).then(|| self.places.menu_frame()),
        };
        frame.tracing = self.tracer.frame();
        frame.choices = Rc::clone(&self.inbox.names);
        frame.controls.can_undo |= self.boards.has_deletion_to_undo(session);
        frame.controls.can_go_back |= search::is_before_record(session);
        frame.controls.has_answer = self.searches.has_answer(session);
        frame.controls.link.clone_from(&self.sharing.link);
        match self.layout.panel {
            Some(Panel::Boards) => frame.boards = Some(self.boards.frame(session)),
            Some(Panel::Explain) => frame.explain = Some(panels::explain(context)),
            Some(Panel::Search) => frame.soups = Some(studies.soups.frame(session)),
            Some(Panel::Learn) => frame.learn = Some(session.exercises()),
            Some(Panel::Author) => {
                let solvability = self.solvability.status();
                frame.author = Some(self.form.frame(&mut frame.board, solvability, session));
            }
            Some(Panel::Share) => frame.share = Some(self.sharing.frame(session)),
            Some(Panel::Patterns | Panel::World | Panel::View | Panel::Settings) | None => {}
        }
    }

    fn is_working(&self) -> bool {
        self.tasks.can_work()
            || self.form.can_work()
            || self.solvability.can_work()
            || self.places.can_work()
    }

    fn take_job(&mut self, session: &Session) -> Option<Pending<()>> {
        self.boards.take_job(self.layout.panel == Some(Panel::Boards) && session.device.is_seen())
    }
}
