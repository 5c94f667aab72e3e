//! What the last command had to say, and what went wrong with it.

use std::mem::discriminant;

use life::Snapshot;

use crate::core::Core;
use crate::game::Event;
use crate::message::Message;
use crate::notice::Notice;
use crate::outbox::NoticeChange;
use crate::wording;

#[derive(Default)]
pub struct Notices {
    notice: Option<Notice>,
    problem: Option<Message>,
    /// Standing notices and problems that the player has closed, for as long as they stand.
    closed: Vec<Message>,
    /// Whether the next action comes from the same click as they did.
    is_kept: bool,
    /// Whether that action has come, and none since.
    was_kept: bool,
}

impl Notices {
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn problem(&self) -> Option<&Message> {
        self.problem.as_ref()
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

    /// Keeps these out of sight, though they still hold.
    pub fn close(&mut self, standing: Vec<Message>) {
        self.closed = standing;
    }

    pub fn is_closed(&self, message: &Message) -> bool {
        self.closed.contains(message)
    }

    /// What has stopped holding is news again if it comes back.
    pub fn reopen_all_but(&mut self, standing: &[Message]) {
        self.closed.retain(|message| standing.contains(message));
    }

    pub fn set_problem(&mut self, problem: Option<Message>) {
        self.problem = problem;
    }

    pub fn change(&mut self, change: NoticeChange) {
        match change {
            NoticeChange::Show(notice) => self.notice = Some(notice),
            NoticeChange::Add(message) => self.add(message),
            NoticeChange::Offer(offer) => {
                if let Some(notice) = &mut self.notice {
                    notice.offer = Some(offer);
                }
            }
            NoticeChange::Clear => self.dismiss(),
        }
    }

    pub fn hear(&mut self, event: &Event, core: &Core) {
        // Undo would now take back something else.
        if self.was_kept && matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.withdraw(|said| matches!(said, Message::CellsCutOff { .. }));
        }
        match event {
            Event::Edited { dropped_later_edits: true } => self.add(Message::LaterEditsDropped),
            Event::CrossedEdit { from, to } => self.tell_of_crossing(from, to, core),
            Event::JourneyCutShort => {
                self.renew(Message::JumpStopped { generation: core.life().generation().clone() })
            }
            _ => {}
        }
        // An edit that is abandoned brings them back.
        if core.game.has_later_edits() {
            self.withdraw(|said| *said == Message::LaterEditsDropped);
        }
    }

    fn tell_of_crossing(&mut self, from: &Snapshot, to: &Snapshot, core: &Core) {
        if to.rule != from.rule {
            self.renew(Message::CrossedRule { rule: to.rule.to_string() });
        }
        if to.world != from.world {
            let sides = wording::sides(to.world);
            let is_resized =
                to.world.shape() == from.world.shape() && sides != wording::sides(from.world);
            self.renew(match sides {
                [Some(width), Some(height)] if is_resized => Message::CrossedSize { width, height },
                _ => Message::CrossedWorld { world: wording::world_name(to.world, core.words()) },
            });
        }
        if to.generation > from.generation && (to.rule, to.world) == (from.rule, from.world) {
            self.renew(Message::EditReplayed { generation: to.generation.clone() });
        }
    }

    fn add(&mut self, message: Message) {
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
