//! Links, codes and embed code for other people, and hearing back from the clipboard.

use std::rc::Rc;

use life::{Pattern, ViewerScript};

use super::embed_code::{Addresses, EmbedCodeFrame};
use crate::command::{Form, Publication};
use crate::core::Core;
use crate::effect::Effect;
use crate::game::Event;
use crate::message::Message;
use crate::notice::{CopyOutcomes, Notice, Offer};
use crate::outbox::{NoticeChange, Outbox};
use crate::presentation::{Presentation, loop_length};
use crate::wording;

/// Longer addresses are cut off by many of the programs that links travel through.
const MOST_LINK_CHARS: usize = 32_000;

/// A larger tree would have to pack to under half a byte for each of its distinct squares, so it is
/// refused without being packed.
const MOST_LINK_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct Sharing {
    /// The page's address, if other people could open it. Without one there are only codes.
    address: Option<String>,
    /// The link or code last made, shown so that it can be copied by hand.
    link: Option<String>,
    embed_code: Option<Rc<EmbedCodeFrame>>,
    has_autostart: bool,
    /// What to say once the system's clipboard has answered, and what to add either way.
    awaited: Option<CopyOutcomes>,
    remarks: Vec<Message>,
    /// What to offer if it refuses.
    second_try: Option<Offer>,
}

impl Sharing {
    pub fn new(address: Option<String>) -> Self {
        Self { address, ..Self::default() }
    }

    pub fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    pub fn embed_code(&self) -> Option<Rc<EmbedCodeFrame>> {
        self.embed_code.clone()
    }

    /// Whether the pattern's own script has an embed play at once.
    pub fn has_autostart(&self) -> bool {
        self.has_autostart
    }

    /// Makes a link or embed code, and sends it off.
    pub fn publish(
        &mut self,
        publication: &Publication,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let (text, remarks) = self.make(publication, core)?;
        let (worked, failed) = match (publication.form, &self.address) {
            (Form::Element | Form::Iframe, _) => {
                (Message::EmbedCodeCopied, Message::CopyEmbedCodeByHand)
            }
            (_, Some(_)) => (Message::LinkCopied, Message::CopyLinkByHand),
            (_, None) => (Message::CodeCopied, Message::CopyCodeByHand),
        };
        let effect =
            if publication.form == Form::ShareSheet { Effect::Share } else { Effect::Copy };
        self.remarks = remarks;
        out.copy(effect(text), worked, failed);
        Ok(())
    }

    /// Puts a link or embed code on show. Gives it, and what the player should know about it.
    pub fn make(
        &mut self,
        publication: &Publication,
        core: &Core,
    ) -> Result<(String, Vec<Message>), Message> {
        let is_embed = matches!(publication.form, Form::Element | Form::Iframe);
        if is_embed {
            self.embed_code = None
        } else {
            self.link = None
        }
        // Only an embed obeys the pattern's script.
        let script = if is_embed { core.game.about().viewer_script() } else { Default::default() };
        let presentation = presentation(publication, Presentation::of_script(script), core)?;
        let start = match &self.address {
            Some(address) => format!("{address}{}", presentation.link_mark(is_embed)),
            // A code alone has no place for options.
            None if presentation.options().is_empty() => String::new(),
            None => presentation.link_mark(is_embed),
        };
        let mut pattern = core.game.pattern();
        let (code, mut remarks) = fitting_code(&mut pattern, start.len())?;
        if !is_embed {
            return Ok((self.link.insert(start + &code).clone(), remarks));
        }

        let Addresses { app, script } = Addresses::of(self.address.as_deref());
        let (embed_code, file) = if publication.form == Form::Element {
            (EmbedCodeFrame::element(&pattern, code, presentation, &script), script)
        } else {
            let title = core.say(wording::title(&pattern.about));
            (EmbedCodeFrame::iframe(&title, code, presentation, &app), app)
        };
        if !file.contains('/') {
            let form = if publication.form == Form::Element { "element" } else { "iframe" };
            remarks.push(Message::EmbedNeedsFile { file, form: form.into() });
        }
        if pattern.about.viewer_script() != ViewerScript::default() {
            remarks.push(Message::EmbedObeysScript);
        }
        Ok((self.embed_code.insert(embed_code.into()).html.clone(), remarks))
    }

    /// Copies the link to a puzzle's answer, given what follows its `#`.
    pub fn copy_answer(&mut self, link: &str, out: &mut Outbox) {
        let link = format!("{}#{link}", self.address.as_deref().unwrap_or_default());
        let (worked, failed) = match self.address {
            Some(_) => (Message::AnswerLinkCopied, Message::CopyLinkByHand),
            None => (Message::CodeCopied, Message::CopyCodeByHand),
        };
        out.copy(Effect::Copy(self.link.insert(link).clone()), worked, failed);
    }

    /// The panel has closed, and its preview need not play on.
    pub fn put_away_embed_code(&mut self) {
        self.embed_code = None;
    }

    pub fn await_copy(&mut self, outcomes: CopyOutcomes, second_try: Option<Offer>) {
        self.second_try = second_try;
        self.awaited = Some(outcomes);
    }

    pub fn copied(&mut self, done: bool, out: &mut Outbox) {
        if let Some(CopyOutcomes { worked, failed }) = self.awaited.take() {
            out.tell(if done { worked } else { failed });
            for remark in self.remarks.drain(..) {
                out.also_tell(remark);
            }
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
        // Embed code is of the generation at which it was made, as its preview shows.
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.embed_code = None;
        }
        if matches!(event, Event::Replaced(_)) {
            self.has_autostart = core.game.about().viewer_script().autostart;
        }
    }
}

/// The options to write beside a script, which keeps its speed.
fn presentation(
    publication: &Publication,
    script: Presentation,
    core: &Core,
) -> Result<Presentation, Message> {
    let Publication { plays, loop_after, .. } = publication;
    let loop_after = if loop_after.trim().is_empty() { None } else { loop_length(loop_after)? };
    let play = (*plays || script.plays()).then_some(*plays);
    let pace = (*plays && script.pace.is_none()).then(|| core.pace());
    Ok(Presentation { play, pace, loop_after })
}

/// The pattern's code, for a link that has so many characters before it. Comments can be many
/// times the length of the cells, so the pattern loses them if they do not fit.
fn fitting_code(pattern: &mut Pattern, before: usize) -> Result<(String, Vec<Message>), Message> {
    if pattern.snapshot.cells.memory() > MOST_LINK_BYTES {
        return Err(Message::FarTooLargeForLink { most: MOST_LINK_CHARS });
    }
    if !pattern.about.comments.is_empty() && pattern.about.comments.len() <= MOST_LINK_BYTES {
        let code = pattern.to_code();
        if before + code.len() <= MOST_LINK_CHARS {
            return Ok((code, Vec::new()));
        }
    }
    let had_comments = !std::mem::take(&mut pattern.about.comments).is_empty();
    let code = pattern.to_code();
    let length = before + code.len();
    if length > MOST_LINK_CHARS {
        return Err(Message::TooLargeForLink { length, most: MOST_LINK_CHARS });
    }
    Ok((code, Vec::from_iter(had_comments.then_some(Message::CommentsLeftOut))))
}
