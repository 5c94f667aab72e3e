//! The app as a small player, which shows what its host asks for and stores nothing.

use std::rc::Rc;

use life::{LINK_MARK, Pattern};

use crate::command::{Command, Edit, Embed, EmbedSource, Host, Play, Pointing, View};
use crate::dispatcher::{App, Context, Frontend};
use crate::frame::{EmbedFrame, Frame};
use crate::game::{Event, Game};
use crate::link::Playback;
use crate::message::Message;
use crate::session::{Device, Session};
use crate::settings::Pace;
use crate::store::Nowhere;
use crate::study::Studies;
use crate::wording;

/// The speed of an embed that names none, in generations a second.
const USUAL_RATE: f64 = 10.0;

/// The link to the full app goes straight to the browser, which takes a far longer one than mail.
const MAX_LINK_BYTES: usize = 512 << 10;

pub struct EmbedApp {
    asked: Embed,
    /// What Reset goes back to, or why there is nothing to show.
    start: Result<Pattern, Message>,
    pattern_remarks: Vec<Message>,
    option_remarks: Vec<Message>,
    playback: Playback,
    fragment: Option<Rc<str>>,
    /// Whether the visitor has changed the view that the embed chose.
    is_explored: bool,
}

impl EmbedApp {
    /// It waits for `Host::Resize`, and then for an [`Embed`].
    pub fn start(languages: Vec<String>) -> App {
        let session = Session::new(
            Device { languages, is_embed: true, ..Device::default() },
            Rc::new(Nowhere),
            [0; 2],
            0,
        );
        let embed = Self {
            asked: Embed { source: EmbedSource::Awaited, ..Embed::default() },
            start: Err(Message::EmbedLoading),
            pattern_remarks: Vec::new(),
            option_remarks: Vec::new(),
            playback: Playback::default(),
            fragment: None,
            is_explored: false,
        };
        App::new(Context { session, studies: Studies::default() }, embed)
    }

    /// Takes up what the host now asks for. Only another pattern, rule or world restarts the game.
    fn show(&mut self, asked: Embed, session: &mut Session) -> Result<(), Message> {
        let is_new = !asked.has_pattern_of(&self.asked);
        self.asked = asked;
        if is_new {
            session.end_activity()?;
            let read = self.asked.read();
            self.start = read.as_ref().map(|it| it.pattern.clone()).map_err(Message::clone);
            self.pattern_remarks = read.as_ref().map_or(Vec::new(), |it| it.remarks.clone());
            if let Some(puzzle) = read.ok().and_then(|it| it.puzzle) {
                self.is_explored = false;
                session.begin_puzzle(puzzle)?;
            }
        }
        let Ok(start) = &self.start else {
            session.change_game(Game::stop);
            return Ok(());
        };
        // A puzzle has its own speed, and waits for the player.
        if !session.activity().is_free() {
            return Ok(());
        }

        let was_to_play = self.playback.plays();
        self.playback = Playback::of_script(start.about.viewer_script());
        self.option_remarks = self.playback.take(&self.asked.options);
        self.playback.pace.get_or_insert(Pace::of_rate(USUAL_RATE));
        if is_new {
            self.restart(session)?;
            session.change_game(Game::forget_actions);
        }
        session.set_playback(self.playback);
        if is_new || was_to_play != self.playback.plays() {
            session.play_unasked(self.playback.plays());
        }
        Ok(())
    }

    /// Goes back to the host's pattern, paused.
    fn restart(&mut self, session: &mut Session) -> Result<(), Message> {
        let Ok(start) = &self.start else { return Ok(()) };
        session.open(start.clone(), None)?;
        session.set_playback(self.playback);
        self.renew_link(session);
        self.aim(session);
        Ok(())
    }

    /// Gives the game the view that it has until the visitor changes it. A puzzle has its own.
    fn aim(&mut self, session: &mut Session) {
        self.is_explored = false;
        if session.activity().is_free() {
            session.frame_for_playback();
        }
    }

    /// Has the link to the full app lead to the board as it is now.
    fn renew_link(&mut self, session: &Session) {
        let pattern = session.pattern();
        let table = pattern.snapshot.rule.table().map_or(0, |table| table.text().len());
        let bytes = pattern.snapshot.cells.memory() + table + pattern.about.comments.len();
        let fragment = || format!("{LINK_MARK}{}", pattern.to_code()).into();
        self.fragment = (bytes <= MAX_LINK_BYTES).then(fragment);
    }
}

impl Frontend for EmbedApp {
    fn restrict(&self, command: Command) -> Command {
        let is_readonly = self.asked.is_readonly;
        match command {
            // The box has changed already, and is put right as the cursor's.
            Command::Edit(Edit::Set { dot, .. }) if is_readonly => Pointing::PutCursor(dot).into(),
            Command::Edit(Edit::Twist(_) | Edit::Undo | Edit::Redo) if is_readonly => {
                Host::Refresh.into()
            }
            _ if command.suits_embed() => command,
            _ => Host::Refresh.into(),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Result<(), Message> {
        let session = &mut context.session;
        match command {
            Command::Embed(asked) => self.show(asked, session)?,
            Command::Host(Host::RenewLink) => self.renew_link(session),
            Command::Play(Play::Reset) if session.activity().is_free() => {
                self.restart(session)?;
                session.events.push(Event::Seek { from: None });
            }
            Command::View(View::Fit) => {
                session.handle(command)?;
                self.aim(session);
            }
            Command::View(View::Zoom(..) | View::Page(_) | View::ZoomInto(_))
            | Command::Pointing(Pointing::Pan(_)) => {
                self.is_explored = true;
                session.handle(command)?;
            }
            _ => context.handle(command)?,
        }
        Ok(())
    }

    /// Without buttons for the tools, a pointer draws on checkboxes and pans the overview.
    fn after_update(&mut self, Context { session, .. }: &mut Context) {
        session.set_looking(self.asked.is_readonly || session.camera().is_overview());
    }

    fn fill(&mut self, frame: &mut Frame, Context { session, .. }: &Context) {
        let answer = session.activity().puzzle().map(|it| format!("#{}", it.link()).into());
        let remarks = self.pattern_remarks.iter().chain(&self.option_remarks);
        frame.embed = Some(EmbedFrame {
            title: wording::title(session.game().about()),
            absence: self.start.as_ref().err().cloned(),
            is_loading: self.asked.source == EmbedSource::Awaited,
            remarks: Message::joined(remarks.cloned()),
            is_readonly: self.asked.is_readonly,
            is_explored: self.is_explored && !session.camera().is_cube(),
            fragment: answer.or(self.fragment.clone()),
        });
    }
}
