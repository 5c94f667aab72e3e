//! Links and codes for other people, and hearing back from the clipboard.

use life::LINK_MARK;

use crate::core::Core;
use crate::effect::Effect;
use crate::game::Event;
use crate::message::Message;
use crate::notice::{CopyOutcomes, Notice, Offer};
use crate::outbox::{NoticeChange, Outbox};

/// Longer addresses are cut off by many of the programs that links travel through.
const MOST_LINK_CHARS: usize = 32_000;

/// A larger tree would have to pack to under half a byte for each of its distinct squares, so it is
/// refused without being packed.
const MOST_LINK_BYTES: usize = 2 << 20;

pub struct Sharing {
    /// The page's address, if other people could open it. Without one there are only codes.
    address: Option<String>,
    /// The link or code last made, shown so that it can be copied by hand.
    link: Option<String>,
    /// What to say once the system's clipboard has answered.
    awaited: Option<CopyOutcomes>,
    /// What to offer if it refuses.
    second_try: Option<Offer>,
}

impl Sharing {
    pub fn new(address: Option<String>) -> Self {
        Self { address, link: None, awaited: None, second_try: None }
    }

    pub fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    /// Makes a link to the board, and sends it off by `effect`.
    pub fn share(
        &mut self,
        effect: fn(String) -> Effect,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let mut pattern = core.game.pattern();
        if pattern.snapshot.cells.memory() > MOST_LINK_BYTES {
            return Err(Message::FarTooLargeForLink { most: MOST_LINK_CHARS });
        }
        // Comments can be many times the length of the cells.
        pattern.about.comments.clear();
        let code = pattern.to_code();
        let (link, worked, failed) = match &self.address {
            Some(address) => (
                format!("{address}{LINK_MARK}{code}"),
                Message::LinkCopied,
                Message::CopyLinkByHand,
            ),
            None => (code, Message::CodeCopied, Message::CopyCodeByHand),
        };
        if link.len() > MOST_LINK_CHARS {
            return Err(Message::TooLargeForLink { length: link.len(), most: MOST_LINK_CHARS });
        }
        self.link = Some(link.clone());
        out.copy(effect(link), worked, failed);
        Ok(())
    }

    pub fn await_copy(&mut self, outcomes: CopyOutcomes, second_try: Option<Offer>) {
        self.second_try = second_try;
        self.awaited = Some(outcomes);
    }

    pub fn copied(&mut self, done: bool, out: &mut Outbox) {
        if let Some(CopyOutcomes { worked, failed }) = self.awaited.take() {
            out.tell(if done { worked } else { failed });
        }
        if let Some(offer) = self.second_try.take().filter(|_| !done) {
            out.change_notice(NoticeChange::Offer(offer));
        }
    }

    /// The link goes when the board changes, unless the player has been told to copy it by hand, or
    /// may be about to be while Autoplay runs on.
    pub fn hear(&mut self, event: &Event, notice: Option<&Notice>, core: &Core) {
        let by_hand =
            |it: &Message| matches!(it, Message::CopyLinkByHand | Message::CopyCodeByHand);
        let is_told = notice.is_some_and(|notice| notice.sentences.iter().any(by_hand));
        let may_be_told = self.awaited.as_ref().is_some_and(|awaited| by_hand(&awaited.failed));
        if event.changes_board() && !is_told && !(may_be_told && core.game.is_playing()) {
            self.link = None;
        }
    }
}
