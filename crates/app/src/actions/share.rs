//! Boards that come from and go to other people.

use life::{LINK_MARK, Pattern};

use crate::{App, Effect, Message};

/// Longer addresses are cut off by many of the programs that links travel through.
const MOST_LINK_CHARS: usize = 32_000;

impl App {
    /// Shows a pattern, paused and fitted to the view.
    pub(crate) fn load(&mut self, pattern: Pattern) -> Result<(), Message> {
        let was_learning = self.lesson.is_some();
        self.end_lesson();
        self.game.load(pattern, self.viewport.view())?;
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
            self.open_shared(Pattern::parse(fragment.as_bytes())?)?;
            self.save_all();
        }
        Ok(())
    }

    /// Shows someone else's board, having kept the player's own under a name.
    pub(super) fn open_shared(&mut self, pattern: Pattern) -> Result<(), Message> {
        self.end_lesson();
        self.notice = None;
        // Of a board too large to store, the last state that was stored is all that can be kept.
        let own = self.storable_board();
        let is_whole = own.is_ok();
        let own = own.ok().or_else(|| self.store.board().ok().flatten()).filter(|own| {
            let is_blank = own.origin.cells.is_empty() && own.pattern.snapshot.cells.is_empty();
            !is_blank && own.pattern != pattern
        });
        self.load(pattern)?;
        if let Some(own) = own {
            let name = self.words.say(Message::NameBeforeLink);
            match self.store.save_once(&name, &own) {
                Ok(name) => self.tell(Message::OwnBoardKept { name }),
                Err(_) => {
                    self.autosave.protects.get_or_insert((name, own));
                    self.tell(Message::OwnBoardNotKept);
                }
            }
        }
        if !is_whole {
            self.tell(Message::OwnBoardNotKept);
        }
        Ok(())
    }

    pub(crate) fn share(&mut self, effect: fn(String) -> Effect) -> Result<(), Message> {
        let mut pattern = self.game.pattern();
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
