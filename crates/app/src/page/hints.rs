//! What to try next. Each hint goes for good once it has been followed.

use life::Rule;

use crate::game::{Event, Game, Replacement};
use crate::input::PointerMode;
use crate::message::Message;
use crate::output::{Notice, Offer};
use crate::session::Session;
use crate::settings::Switch;

/// With more live cells than this, nobody is asked to tick more.
const ENOUGH_CELLS: u128 = 20;

#[derive(Default)]
pub struct Hints {
    has_drawn: bool,
    has_played: bool,
    has_died_out: bool,
    has_looked: bool,
}

impl Hints {
    /// How to play at all.
    pub fn first_steps(&self, session: &Session) -> Option<Message> {
        let offer = session.out.notices.shown_notice().and_then(|notice| notice.offer.as_ref());
        if self.has_played
            || matches!(offer, Some(Offer::Starter | Offer::Command(_)))
            || session.pointer_mode() != PointerMode::Drawing
            || session.editor().is_marking()
            || !session.editor().undecided(session.game()).is_empty()
            || !session.activity().is_free()
        {
            None
        } else if session.life().population() > ENOUGH_CELLS {
            Some(Message::HintPlay)
        } else if session.life().population() > 0 {
            Some(Message::HintNext)
        } else if self.needs_rule(session) {
            Some(Message::HintDiedOut)
        } else {
            Some(if session.device.is_touch { Message::HintTap } else { Message::HintClick })
        }
    }

    /// Stops Autoplay on an empty board, where it would kill each cell as it is drawn.
    pub fn offer_starter(&self, session: &mut Session) {
        if session.is_waiting() && session.editor().held().is_none() && session.activity().is_free()
        {
            let message = if self.needs_rule(session) {
                Message::HintDiedOut
            } else {
                Message::NothingToPlay
            };
            session.change_game(Game::pause);
            session.out.notices.show(Notice::new(message, Some(Offer::Starter)));
        }
    }

    /// Whether all that the player has drawn so far has died at once, under Conway's rule.
    fn needs_rule(&self, session: &Session) -> bool {
        self.has_died_out && !self.has_played && *session.life().rule() == Rule::default()
    }

    /// What cannot be shown from this far out, or what the pointer does if that is not drawing.
    pub fn looking(&self, session: &Session) -> Option<Message> {
        let by_touch = session.device.is_touch;
        match session.pointer_mode() {
            _ if session.is_on(Switch::Counts) && session.life().rule().base().is_none() => {
                Some(Message::HintCountsDoNotApply)
            }
            _ if session.is_on(Switch::Counts) && !session.camera().has_large_cells() => {
                Some(Message::HintCountsTooSmall)
            }
            _ if session.is_on(Switch::Preview) && session.camera().is_overview() => {
                Some(Message::HintPreviewTooSmall)
            }
            PointerMode::Drawing if !session.camera().can_draw() => {
                Some(if by_touch { Message::HintTooFarByTouch } else { Message::HintTooFar })
            }
            PointerMode::Drawing if session.editor().is_marking() => Some(Message::HintMarking),
            PointerMode::Looking if !self.has_looked && !session.camera().is_cube() => {
                Some(if by_touch { Message::HintLookByTouch } else { Message::HintLook })
            }
            _ => None,
        }
    }

    /// The player has dragged or clicked on the board.
    pub fn note_pointing(&mut self, session: &Session) {
        self.has_looked |= session.pointer_mode() == PointerMode::Looking;
    }

    pub fn on_event(&mut self, event: &Event, session: &Session) {
        let has_cells =
            event.changes_board() && !self.has_played && session.life().population() > 0;
        match event {
            // Lone cells that die at once have shown nothing of how to play.
            Event::Stepped => {
                self.has_played |= self.has_drawn && has_cells;
                self.has_died_out = self.has_drawn && !has_cells;
            }
            Event::Replaced(Replacement::Opened | Replacement::Restored(_)) => {
                self.has_played |= has_cells;
            }
            _ => self.has_drawn |= has_cells,
        }
    }
}
