//! The notice and the problem in the status line.
//!
//! Most are about the last command, and go with the next. A standing one is shown for as long as it
//! holds, unless the player closes it.

use std::mem::discriminant;

use life::Snapshot;

use super::notice::{Notice, Offer};
use crate::game::{Event, Game};
use crate::message::Message;
use crate::wording;

#[derive(Default)]
pub struct Notices {
    notice: Option<Notice>,
    pub problem: Option<Message>,
    standing_notices: Vec<Notice>,
    standing_problem: Option<Message>,
    /// The standing notices and problems that the player has closed.
    closed: Vec<Message>,
    /// Whether the next action comes from the same click as the notice did.
    is_kept: bool,
    /// Whether that action has come, and none since.
    was_kept: bool,
}

impl Notices {
    /// What the last command had to say.
    pub fn latest(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn standing(&self) -> Option<&Notice> {
        self.standing_notices.iter().find(|it| !self.closed.contains(&it.message()))
    }

    pub fn shown_notice(&self) -> Option<&Notice> {
        self.latest().or(self.standing())
    }

    pub fn shown_problem(&self) -> Option<&Message> {
        let standing = self.standing_problem.as_ref().filter(|it| !self.closed.contains(it));
        self.problem.as_ref().or(standing)
    }

    /// What has stopped holding is news again if it comes back.
    pub fn set_standing(&mut self, notices: Vec<Notice>, problem: Option<Message>) {
        (self.standing_notices, self.standing_problem) = (notices, problem);
        let standing = self.standing_messages();
        self.closed.retain(|message| standing.contains(message));
    }

    pub fn show(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Gives the notice a button.
    pub fn add_offer(&mut self, offer: Offer) {
        if let Some(notice) = &mut self.notice {
            notice.offer = Some(offer);
        }
    }

    pub fn keep(&mut self) {
        self.is_kept = true;
    }

    /// The player has asked for something new. Says whether that has dismissed them.
    pub fn dismiss_unless_kept(&mut self) -> bool {
        self.was_kept = std::mem::take(&mut self.is_kept);
        if !self.was_kept {
            self.dismiss();
        }
        !self.was_kept
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
        self.problem = None;
    }

    /// Also keeps the standing ones out of sight.
    pub fn close_all(&mut self) {
        self.dismiss();
        self.closed = self.standing_messages();
    }

    fn standing_messages(&self) -> Vec<Message> {
        let notices = self.standing_notices.iter().map(Notice::message);
        notices.chain(self.standing_problem.clone()).collect()
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        // Undo would now take back something else.
        if self.was_kept && matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.withdraw(|said| matches!(said, Message::CellsCutOff { .. }));
        }
        match event {
            Event::Edited { dropped_later_edits: true } => self.add(Message::LaterEditsDropped),
            Event::CrossedEdit { from, to } => self.tell_of_crossing(from, to),
            Event::JumpCutShort => {
                self.renew(Message::JumpStopped { generation: game.life().generation().clone() })
            }
            Event::ReachedStop => {
                let generation = game.life().generation().clone();
                self.show(Notice::new(Message::ReachedStop { generation }, None));
            }
            _ => {}
        }
        // An edit that is abandoned brings them back.
        if game.has_later_edits() {
            self.withdraw(|said| *said == Message::LaterEditsDropped);
        }
    }

    fn tell_of_crossing(&mut self, from: &Snapshot, to: &Snapshot) {
        if to.rule != from.rule {
            self.renew(Message::CrossedRule { rule: to.rule.to_string() });
        }
        if to.world != from.world {
            let sides = wording::sides(to.world);
            let is_resized =
                to.world.shape() == from.world.shape() && sides != wording::sides(from.world);
            self.renew(match sides {
                [Some(width), Some(height)] if is_resized => Message::CrossedSize { width, height },
                _ => Message::CrossedWorld { world: wording::world_name(to.world) },
            });
        }
        if to.generation > from.generation && (&to.rule, to.world) == (&from.rule, from.world) {
            self.renew(Message::EditReplayed { generation: to.generation.clone() });
        }
    }

    pub fn add(&mut self, message: Message) {
        match &mut self.notice {
            Some(notice) => notice.sentences.push(message),
            None => self.notice = Some(Notice::new(message, None)),
        }
    }

    fn renew(&mut self, message: Message) {
        self.withdraw(|said| discriminant(said) == discriminant(&message));
        self.add(message);
    }

    fn withdraw(&mut self, is_outdated: impl Fn(&Message) -> bool) {
        let Some(notice) = &mut self.notice else { return };
        notice.sentences.retain(|said| !is_outdated(said));
        if notice.sentences.is_empty() {
            self.notice = None;
        }
    }
}
