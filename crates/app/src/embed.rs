//! The app as a small player in someone else's page, which shows what its host asks for.

use std::rc::Rc;

use life::{LINK_MARK, Pattern};

use crate::command::{Command, Reading};
use crate::core::Core;
use crate::embedding::{EmbedSource, Embedding};
use crate::message::Message;
use crate::presentation::Presentation;
use crate::puzzle::Assignment;
use crate::settings::Pace;
use crate::wording;

/// The speed of an embed that names none, in generations a second.
const USUAL_RATE: f64 = 10.0;

/// The link to the full app goes straight to the browser, which takes a far longer one than mail.
const MOST_LINK_BYTES: usize = 512 << 10;

/// What an embed shows besides the board and its counters.
#[derive(Clone, Debug, Default)]
pub struct EmbedFrame {
    /// What a screen reader calls the whole.
    pub title: String,
    /// Why there is no board, if there is none.
    pub absence: Option<String>,
    /// Whether that is only because its file is on its way.
    pub is_loading: bool,
    /// What was wrong with a pattern or an option that is on show all the same.
    pub remarks: String,
    pub is_readonly: bool,
    /// Whether the visitor has changed the view. Fingers then move it, and Fit leads back.
    pub is_explored: bool,
    /// The fragment that opens this board in the full app, unless it is too large for one.
    pub fragment: Option<Rc<str>>,
}

pub struct Player {
    embedding: Embedding,
    /// What Reset goes back to, or why there is nothing to show.
    start: Result<Pattern, Message>,
    puzzle: Option<Assignment>,
    pattern_remarks: Vec<Message>,
    option_remarks: Vec<Message>,
    presentation: Presentation,
    fragment: Option<Rc<str>>,
    /// Whether the visitor has changed the view that the embed chose.
    is_explored: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            embedding: Embedding { source: EmbedSource::Awaited, ..Embedding::default() },
            start: Err(Message::EmbedLoading),
            puzzle: None,
            pattern_remarks: Vec::new(),
            option_remarks: Vec::new(),
            presentation: Presentation::default(),
            fragment: None,
            is_explored: false,
        }
    }
}

impl Player {
    /// Carries out a command that only an embed has, and says whether that opened a game.
    pub fn obey(&mut self, command: Command, core: &mut Core) -> Result<bool, Message> {
        match command {
            Command::Embed(embedding) => self.show(*embedding, core),
            Command::Restart => self.restart(core),
            _ => {
                self.renew_link(core);
                Ok(false)
            }
        }
    }

    /// Gives the game the view that it has until the visitor changes it.
    pub fn aim(&mut self, core: &mut Core) {
        self.is_explored = false;
        core.camera.present(core.game.life(), self.presentation.loop_after);
    }

    /// The puzzle that the host has asked for in place of a pattern.
    pub fn puzzle(&self) -> Option<&Assignment> {
        self.puzzle.as_ref()
    }

    /// Notes what a command does to the view.
    pub fn note_view(&mut self, command: &Command) {
        use Command::*;
        self.is_explored |= matches!(command, Zoom { .. } | ZoomAt { .. } | ZoomAtCursor(_))
            || matches!(command, Pan(_) | Page(_) | ZoomInto(_));
    }

    /// Takes up what the host now asks for. Only another pattern, rule or world restarts the game.
    fn show(&mut self, embedding: Embedding, core: &mut Core) -> Result<bool, Message> {
        let is_new = !embedding.has_pattern_of(&self.embedding);
        self.embedding = embedding;
        if is_new {
            core.game.end_practice()?;
            self.puzzle = None;
            self.pattern_remarks.clear();
            self.start = self.embedding.read().map(|shown| {
                self.pattern_remarks = shown.remarks;
                self.puzzle = shown.puzzle;
                shown.pattern
            });
        }
        let Ok(start) = &self.start else {
            core.game.stop();
            return Ok(false);
        };
        // A puzzle has its own speed, and waits for the player.
        if self.puzzle.is_some() {
            return Ok(is_new);
        }
        let was_to_play = self.presentation.plays();
        self.presentation = Presentation::of_script(start.about.viewer_script());
        self.option_remarks = self.presentation.take(&self.embedding.options);
        self.presentation.pace.get_or_insert(Pace::of_rate(USUAL_RATE));
        if is_new {
            self.restart(core)?;
            core.game.forget_actions();
        }
        core.present(self.presentation);
        if is_new || was_to_play != self.presentation.plays() {
            core.play_unasked(self.presentation.plays());
        }
        Ok(is_new)
    }

    /// Goes back to the host's pattern, paused.
    fn restart(&mut self, core: &mut Core) -> Result<bool, Message> {
        let Ok(start) = &self.start else { return Ok(false) };
        core.game.open(start.clone(), core.scene())?;
        core.present(self.presentation);
        self.renew_link(core);
        Ok(true)
    }

    /// Has the link to the full app lead to the board as it is now.
    fn renew_link(&mut self, core: &Core) {
        let pattern = core.pattern();
        let bytes = pattern.snapshot.cells.memory() + pattern.about.comments.len();
        let fragment = || format!("{LINK_MARK}{}", pattern.to_code()).into();
        self.fragment = (bytes <= MOST_LINK_BYTES).then(fragment);
    }

    /// What a command comes to here, where there are no tools and no panels.
    pub fn admit(&self, command: Command) -> Command {
        match command {
            // The box has changed already, and is put right as the cursor's.
            Command::Set { dot, .. } if self.embedding.is_readonly => Command::Point(dot),
            Command::Twist(_) | Command::Undo | Command::Redo if self.embedding.is_readonly => {
                Command::Refresh
            }
            Command::Reset if self.puzzle.is_none() => Command::Restart,
            command if command.suits_embed() => command,
            _ => Command::Refresh,
        }
    }

    /// Without buttons for the tools, a pointer draws on checkboxes and looks around the overview.
    pub fn choose_tool(&self, core: &mut Core) {
        core.editor.set_looking(self.embedding.is_readonly || core.camera.is_overview());
    }

    pub fn has_board(&self) -> bool {
        self.start.is_ok()
    }

    /// `answer` is what follows the `#` in a link to the answer of the puzzle in hand.
    pub fn frame(&self, answer: Option<String>, core: &Core) -> EmbedFrame {
        let remarks = self.pattern_remarks.iter().chain(&self.option_remarks);
        EmbedFrame {
            title: core.say(wording::title(core.game.about())),
            absence: self.start.as_ref().err().map(|why| core.say(why.clone())),
            is_loading: self.embedding.source == EmbedSource::Awaited,
            remarks: Vec::from_iter(remarks.map(|it| core.say(it.clone()))).join(" "),
            is_readonly: self.embedding.is_readonly,
            is_explored: self.is_explored && core.camera.why_no_zoom().is_none(),
            fragment: answer.map(|link| format!("#{link}").into()).or(self.fragment.clone()),
        }
    }
}

impl Command {
    /// Whether an embed has a use for it. A key that means any other is left to the host's page.
    pub fn suits_embed(&self) -> bool {
        !matches!(self, Self::Edit(_) | Self::Flip(_) | Self::Read(Reading::Sweep))
    }
}
