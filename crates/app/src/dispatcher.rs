//! The path of every command, in the page and in an embed.

use life::{Generation, Pattern, Point};
use words::Catalogue;

use crate::command::{Command, CursorMove, Notice, Source, Timer};
use crate::frame::Frame;
use crate::game::{Event, Game};
use crate::message::Message;
use crate::output::Offer;
use crate::presenter::Presenter;
use crate::session::{Session, sound};
use crate::store::Pending;
use crate::study::{Studies, Work};

/// What a command's handler may touch.
pub struct Context {
    pub session: Session,
    pub studies: Studies,
}

/// What the page, or an embed, adds to a session.
pub trait Frontend {
    /// What a command comes to here, before anything is done about it.
    fn restrict(&self, command: Command) -> Command {
        command
    }

    /// Carries out its own commands, and passes the rest to [`Context::handle`].
    fn handle(&mut self, command: Command, context: &mut Context) -> Result<(), Message>;

    /// Called for each thing that the game has reported, once the command that caused it is over.
    fn on_event(&mut self, _event: &Event, _session: &mut Session) {}

    /// Called at the end of every update.
    fn after_update(&mut self, context: &mut Context);

    /// Adds its own parts to the frame.
    fn fill(&mut self, frame: &mut Frame, context: &Context);

    /// Whether it has long work of its own.
    fn is_working(&self) -> bool {
        false
    }

    /// Its next job on the database.
    fn take_job(&mut self, _session: &Session) -> Option<Pending<()>> {
        None
    }
}

impl Context {
    /// Carries out a command that the page and an embed both have.
    pub fn handle(&mut self, command: Command) -> Result<(), Message> {
        let Self { session, studies } = self;
        match command {
            Command::Read(command) => studies.read(command, session)?,
            Command::Study(command) => studies.handle(command, session)?,
            // A jump goes before the studies.
            Command::Timer(Timer::Work(units)) if session.game().is_jumping() => {
                session.change_game(|game| game.work(units))?;
            }
            Command::Timer(Timer::Work(units)) => studies.work(units, session),
            command => session.handle(command)?,
        }
        Ok(())
    }
}

/// A running page or embed. [`PageApp`](crate::PageApp) and [`EmbedApp`](crate::EmbedApp) make one.
pub struct App {
    context: Context,
    frontend: Box<dyn Frontend>,
    presenter: Presenter,
}

/// How things stood before an update.
struct Before {
    generation: Generation,
    had_settled: bool,
    /// The cursor's cell, and its place in the window.
    cursor: Point,
    dot: Point,
}

impl App {
    pub(crate) fn new(context: Context, frontend: impl Frontend + 'static) -> Self {
        let mut app =
            Self { context, frontend: Box::new(frontend), presenter: Presenter::default() };
        app.deliver(Source::Other);
        app
    }

    /// Carries out a command at time `now`, in milliseconds, and returns what to show and do.
    pub fn update(&mut self, command: impl Into<Command>, now: f64) -> Frame {
        self.run(command, now);
        let mut frame =
            Frame::of(&mut self.context.session, &self.context.studies, &mut self.presenter);
        self.frontend.fill(&mut frame, &self.context);
        frame
    }

    /// The long work there is to do.
    pub fn pending_work(&mut self) -> Option<Work> {
        let Context { session, studies } = &mut self.context;
        let is_awaited = self.frontend.is_working() || session.game().is_jumping();
        if is_awaited { Some(Work::Urgent) } else { studies.pending_work(session) }
    }

    /// The next job on the database, unless one is under way. The caller runs it, and then sends
    /// `Host::JobDone`.
    pub fn take_job(&mut self) -> Option<Pending<()>> {
        self.frontend.take_job(&self.context.session)
    }

    /// The game on the board, with any cells that are being moved still in their old place.
    pub fn pattern(&self) -> Pattern {
        self.context.session.pattern()
    }

    /// The game as it is on the board, which the tests compare with their references.
    pub fn life(&self) -> &life::Life {
        self.context.session.life()
    }

    /// The player's language.
    pub fn words(&self) -> &Catalogue {
        self.context.session.words()
    }

    /// Carries out a command without making a frame, as suits each slice of long work. Its effects
    /// wait for the next frame.
    pub fn run(&mut self, command: impl Into<Command>, now: f64) {
        let (command, session): (Command, _) = (command.into(), &mut self.context.session);
        session.now = now;
        let (before, last_problem) = (Before::of(session), session.out.notices.problem.clone());
        let cursor_move = command.cursor_move();

        let mut next = Some(command);
        while let Some(command) = next {
            if let Err(problem) = self.dispatch(command) {
                let session = &mut self.context.session;
                session.queue.clear();
                // An alert that keeps its text is not read out again.
                if last_problem.as_ref() == Some(&problem) {
                    session.out.announce(problem.clone());
                }
                session.out.notices.problem = Some(problem);
            }
            next = self.context.session.queue.pop_front();
        }

        self.report_cursor(&before, cursor_move);
        self.settle(&before);
    }

    fn dispatch(&mut self, command: Command) -> Result<(), Message> {
        let session = &mut self.context.session;
        let offer = session.out.notices.shown_notice().and_then(|notice| notice.offer.as_ref());
        let command = match (command, offer) {
            (Command::Notice(Notice::Accept), Some(Offer::Command(offer))) => offer.1.clone(),
            (command, _) => command,
        };
        let command = self.frontend.restrict(session.restrict(command)?);
        let source = command.source();
        // Accept needs the notice, whose offer it takes up.
        if source == Source::Action && command != Notice::Accept.into() {
            session.end_gesture();
            if session.out.notices.dismiss_unless_kept() {
                self.presenter.speech.interrupt();
            }
        }
        if command.ends_move() {
            session.edit(|editing| editing.put_back())?;
            self.deliver(source);
        }
        self.presenter.handle(&command, &mut self.context.session, &self.context.studies);
        let outcome = self.frontend.handle(command, &mut self.context);
        self.deliver(source);
        outcome
    }

    /// Passes on what has been announced, and then each of the game's events.
    fn deliver(&mut self, source: Source) {
        let Context { session, studies } = &mut self.context;
        self.presenter.speech.take_announcements(session);
        for event in std::mem::take(&mut session.events) {
            session.update_notices(&event);
            studies.on_event(&event, source == Source::Timer);
            self.presenter.on_event(&event, session);
            self.frontend.on_event(&event, session);
        }
    }

    fn report_cursor(&mut self, before: &Before, cursor_move: CursorMove) {
        let session = &mut self.context.session;
        let cursor = session.camera().cursor();
        let has_moved = cursor != before.cursor && cursor_move != CursorMove::Displaced;
        sound::edge(session);
        if has_moved || cursor_move == CursorMove::Click {
            session.hovered = None;
            sound::cursor(session);
        }
        self.presenter.speech.take_announcements(session);
        // When the window moves with the cursor, the focus stays on one box and is not read out.
        let is_same_box = session.camera().window().dot_over(cursor) == before.dot;
        if has_moved && cursor_move == CursorMove::Key && is_same_box {
            self.presenter.speech.announce_cursor(session);
        }
    }

    fn settle(&mut self, before: &Before) {
        let session = &mut self.context.session;
        let has_stepped = *session.life().generation() != before.generation;
        session.keep_in_sight(has_stepped && self.presenter.display.held_until(session).is_none());
        // Only a new verdict pauses, so a player who starts Autoplay again is obeyed.
        if !before.had_settled && session.has_settled() {
            session.change_game(Game::pause);
        }
        self.frontend.after_update(&mut self.context);
        self.context.studies.plan(&mut self.context.session);
    }
}

impl Before {
    fn of(session: &Session) -> Self {
        let cursor = session.camera().cursor();
        Self {
            generation: session.life().generation().clone(),
            had_settled: session.has_settled(),
            cursor,
            dot: session.camera().window().dot_over(cursor),
        }
    }
}
