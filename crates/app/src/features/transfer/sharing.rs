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
use crate::settings::Pace;
use crate::wording;

/// Longer addresses are cut off by many of the programs that links travel through.
const MOST_LINK_CHARS: usize = 32_000;

/// A larger tree would have to pack to under half a byte for each of its distinct squares, so it is
/// refused without being packed.
const MOST_LINK_BYTES: usize = 2 << 20;

/// The puzzle in hand. Each link is what follows the `#`.
#[derive(Clone)]
pub struct SharedPuzzle {
    pub title: String,
    pub link: String,
    /// The same with the answer so far.
    pub answer: String,
}

#[derive(Default)]
pub struct Sharing {
    /// The page's address, if other people could open it. Without one there are only codes.
    address: Option<String>,
    /// The link or code last made, shown so that it can be copied by hand.
    link: Option<String>,
    embed_code: Option<Rc<EmbedCodeFrame>>,
    /// The options that those were made with, and the speed that was set then.
    made_with: Option<(Publication, Pace)>,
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
        publication: Publication,
        puzzle: Option<SharedPuzzle>,
        core: &Core,
        out: &mut Outbox,
    ) -> Result<(), Message> {
        let (form, is_answer) = (publication.form, puzzle.is_some());
        let (text, remarks) = self.make(publication, puzzle, core)?;
        let (worked, failed) = match (form, &self.address) {
            (Form::Element | Form::Iframe, _) => {
                (Message::EmbedCodeCopied, Message::CopyEmbedCodeByHand)
            }
            (_, Some(_)) if is_answer => (Message::AnswerLinkCopied, Message::CopyLinkByHand),
            (_, Some(_)) => (Message::LinkCopied, Message::CopyLinkByHand),
            (_, None) => (Message::CodeCopied, Message::CopyCodeByHand),
        };
        let effect = if form == Form::ShareSheet { Effect::Share } else { Effect::Copy };
        self.remarks = remarks;
        out.copy(effect(text), worked, failed);
        Ok(())
    }

    /// Puts a link or embed code on show. Gives it, and what the player should know about it.
    pub fn make(
        &mut self,
        publication: Publication,
        puzzle: Option<SharedPuzzle>,
        core: &Core,
    ) -> Result<(String, Vec<Message>), Message> {
        self.made_with = Some((publication.clone(), core.pace()));
        match publication.form {
            Form::Link | Form::ShareSheet => self.make_link(&publication, puzzle, core),
            Form::Element | Form::Iframe => self.make_embed_code(&publication, puzzle, core),
        }
    }

    /// Makes again whatever is on show. `publication` has the form of the embed code.
    pub fn renew(
        &mut self,
        publication: Publication,
        puzzle: Option<SharedPuzzle>,
        core: &Core,
    ) -> Result<(), Message> {
        let link = Publication { form: Form::Link, ..publication.clone() };
        let shown = [self.link.take().map(|_| link), self.embed_code.take().map(|_| publication)];
        shown.into_iter().flatten().try_for_each(|it| self.make(it, puzzle.clone(), core).map(drop))
    }

    /// What plays at once does so at the speed that is set. A puzzle has its own.
    pub fn keep_up_with_speed(&mut self, core: &Core) {
        let is_stale = |(it, pace): &mut (Publication, Pace)| it.plays && *pace != core.pace();
        if let Some((publication, _)) = self.made_with.take_if(is_stale)
            && core.game.fence().is_none()
        {
            let form = self.embed_code.as_ref().map_or(publication.form, |shown| shown.form);
            // If it can no longer be made, it is no longer on show.
            let _ = self.renew(Publication { form, ..publication }, None, core);
        }
    }

    fn make_link(
        &mut self,
        publication: &Publication,
        puzzle: Option<SharedPuzzle>,
        core: &Core,
    ) -> Result<(String, Vec<Message>), Message> {
        self.link = None;
        let address = self.address.clone().unwrap_or_default();
        if let Some(SharedPuzzle { answer, .. }) = puzzle {
            return Ok((self.link.insert(format!("{address}#{answer}")).clone(), Vec::new()));
        }
        let presentation = presentation(publication, Presentation::default(), core)?;
        // A code alone has no place for options.
        let is_code = address.is_empty() && presentation.options().is_empty();
        let start = if is_code { address } else { address + &presentation.link_mark(false) };
        let (code, remarks) = fitting_code(&mut core.game.pattern(), start.len())?;
        Ok((self.link.insert(start + &code).clone(), remarks))
    }

    fn make_embed_code(
        &mut self,
        publication: &Publication,
        puzzle: Option<SharedPuzzle>,
        core: &Core,
    ) -> Result<(String, Vec<Message>), Message> {
        self.embed_code = None;
        let Addresses { app, script } = Addresses::of(self.address.as_deref());
        let is_element = publication.form == Form::Element;
        let (embed_code, mut remarks) = match puzzle {
            Some(SharedPuzzle { link, .. }) if is_element => {
                (EmbedCodeFrame::element_of_puzzle(&link, &script), Vec::new())
            }
            Some(SharedPuzzle { title, link, .. }) => {
                (EmbedCodeFrame::iframe_of_puzzle(&title, &link, &app, core.words()), Vec::new())
            }
            None => {
                let mut pattern = core.game.pattern();
                let obeyed = Presentation::of_script(pattern.about.viewer_script());
                let presentation = presentation(publication, obeyed, core)?;
                let start = app.len() + presentation.link_mark(true).len();
                let (code, mut remarks) = fitting_code(&mut pattern, start)?;
                if pattern.about.viewer_script() != ViewerScript::default() {
                    remarks.push(Message::EmbedObeysScript);
                }
                let title = core.say(wording::title(&pattern.about));
                let embed_code = if is_element {
                    EmbedCodeFrame::element(&pattern, code, presentation, &script)
                } else {
                    EmbedCodeFrame::iframe(&title, code, presentation, &app)
                };
                (embed_code, remarks)
            }
        };
        let (file, form) = if is_element { (script, "element") } else { (app, "iframe") };
        if !file.contains('/') {
            remarks.insert(0, Message::EmbedNeedsFile { file, form: form.into() });
        }
        Ok((self.embed_code.insert(embed_code.into()).html.clone(), remarks))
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
