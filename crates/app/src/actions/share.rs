//! Boards that come from and go to other people.

use life::{LINK_MARK, Pattern};

use crate::{App, Effect, Message};

/// Longer addresses are cut off by many of the programs that links travel through.
const MOST_LINK_CHARS: usize = 32_000;

/// A larger tree would have to pack to under half a byte for each of its distinct squares, so it is
/// refused without being packed.
const MOST_LINK_BYTES: usize = 2 << 20;

impl App {
    /// Shows a pattern, paused and fitted to the view.
    pub(crate) fn load(&mut self, pattern: Pattern) -> Result<(), Message> {
        let was_learning = self.lesson.is_some();
        self.end_lesson()?;
        self.autosave.weight = pattern.snapshot.cells.memory();
        self.game.load(pattern, self.scene())?;
        self.saves.in_hand = None;
        if was_learning {
            self.tell(Message::LessonGaveWay);
        }
        self.clock.pause();
        self.tool = super::Tool::Brush;
        self.fit_pattern();
        Ok(())
    }

    pub(crate) fn visit(&mut self, fragment: &str) -> Result<(), Message> {
        let cut_short = fragment.len() > 1 && LINK_MARK.starts_with(fragment);
        if fragment.starts_with(LINK_MARK) || cut_short {
            // Good or bad, the link has had its say: a reload must bring back the player's own work.
            self.effects.push(Effect::ForgetLink);
            if cut_short {
                return Err(life::Error::CodeDamaged.into());
            }
            let (pattern, warnings) = Pattern::parse_with_warnings(fragment.as_bytes())?;
            self.open_shared(pattern)?;
            self.warn(warnings);
            self.save_all();
        }
        Ok(())
    }

    /// Shows someone else's board, having kept the player's own under a name.
    pub(super) fn open_shared(&mut self, pattern: Pattern) -> Result<(), Message> {
        self.end_lesson()?;
        self.notice = None;
        let own = self.board();
        let is_work = !own.is_blank() && (own.pattern != pattern || !own.later.is_empty());
        self.load(pattern)?;
        if is_work {
            self.keep_own(own, Message::NameBeforeLink);
        }
        Ok(())
    }

    /// Whether the player has been sent to the link's box, or may be about to be.
    pub(crate) fn link_is_wanted(&self) -> bool {
        let by_hand =
            |it: &Message| matches!(it, Message::CopyLinkByHand | Message::CopyCodeByHand);
        self.copying.iter().flatten().any(by_hand) && self.clock.is_playing()
            || self.notice.iter().flat_map(|notice| &notice.sentences).any(by_hand)
    }

    pub(crate) fn share(&mut self, effect: fn(String) -> Effect) -> Result<(), Message> {
        let mut pattern = self.game.pattern();
        if pattern.snapshot.cells.memory() > MOST_LINK_BYTES {
            return Err(Message::FarTooLargeForLink { most: MOST_LINK_CHARS });
        }
        // Comments can be many times the length of the cells.
        pattern.about.comments.clear();
        let code = pattern.to_code();
        let link = self
            .address
            .as_ref()
            .map(|address| format!("{address}{LINK_MARK}{code}"))
            .unwrap_or(code);
        if link.len() > MOST_LINK_CHARS {
            return Err(Message::TooLargeForLink { length: link.len(), most: MOST_LINK_CHARS });
        }
        self.link = Some(link.clone());
        self.copying = Some(match self.address {
            Some(_) => [Message::LinkCopied, Message::CopyLinkByHand],
            None => [Message::CodeCopied, Message::CopyCodeByHand],
        });
        self.effects.push(effect(link));
        Ok(())
    }
}
