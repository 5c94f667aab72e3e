//! Links, codes and embed code for other people.

use std::rc::Rc;

use life::{Format, Pattern, ViewerScript};

use super::export;
use crate::command::{Form, Share, ShareOptions};
use crate::frame::ShareFrame;
use crate::game::Event;
use crate::link::{Addresses, EmbedCodeFrame, Playback, keep_view, loop_length};
use crate::message::Message;
use crate::output::{CopyOutcomes, Effect, Notice};
use crate::session::Session;
use crate::settings::Pace;
use crate::wording;

/// Longer addresses are cut off by many of the programs that links travel through.
const MAX_LINK_CHARS: usize = 32_000;

/// A larger tree would have to pack to under half a byte for each of its distinct squares, so it is
/// refused without being packed.
const MAX_LINK_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct Sharing {
    /// The link or code last made, shown so that it can be copied by hand.
    pub link: Option<String>,
    embed_code: Option<Rc<EmbedCodeFrame>>,
    /// The options that those were made with, and the speed that was set then.
    made_with: Option<(ShareOptions, Pace)>,
}

impl Sharing {
    pub fn handle(&mut self, command: Share, session: &mut Session) -> Result<(), Message> {
        match command {
            Share::Send(options) => {
                let (text, remarks) = self.make(&options, session)?;
                send(text, options.form, remarks, session);
                Ok(())
            }
            Share::Preview(options) => self.make(&options, session).map(drop),
            Share::SetOptions(options) => self.renew(options, session),
        }
    }

    pub fn frame(&self, session: &Session) -> ShareFrame {
        let formats = Format::NAMES.iter().map(|entry| entry.0);
        let unfit =
            formats.filter(|&format| !export::can_hold(format, session.life().rule())).collect();
        let has_autostart = session.game().script().autostart;
        ShareFrame { embed_code: self.embed_code.clone(), has_autostart, unfit }
    }

    /// What plays at once does so at the speed that is set. A puzzle has its own.
    pub fn plan(&mut self, is_panel_open: bool, session: &Session) {
        // A preview need not play on in a closed panel.
        self.embed_code.take_if(|_| !is_panel_open);
        let is_stale = |(it, pace): &mut (ShareOptions, Pace)| it.plays && *pace != session.pace();
        if let Some((options, _)) = self.made_with.take_if(is_stale)
            && session.activity().puzzle().is_none()
        {
            let form = self.embed_code.as_ref().map_or(options.form, |shown| shown.form);
            // If it can no longer be made, it is no longer on show.
            let _ = self.renew(ShareOptions { form, ..options }, session);
        }
    }

    /// The link goes when the board changes, unless the player has been told to copy it by hand, or
    /// may be about to be while Autoplay runs on.
    pub fn on_event(&mut self, event: &Event, session: &Session) {
        let by_hand = |notice: &Notice| {
            matches!(notice.sentences[0], Message::CopyLinkByHand | Message::CopyCodeByHand)
        };
        let is_told = session.out.notices.latest().is_some_and(by_hand);
        let may_be_told = session.out.awaited_copy.as_ref().is_some_and(|it| by_hand(&it.failed));
        let is_running_on = session.game().is_playing() && !matches!(event, Event::Replaced(_));
        if event.changes_board() && !is_told && !(may_be_told && is_running_on) {
            self.link = None;
        }
        // Embed code is of the generation at which it was made, as its preview shows.
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.embed_code = None;
        }
    }

    /// Puts a link or embed code on show. Gives it, and what the player should know about it.
    fn make(
        &mut self,
        options: &ShareOptions,
        session: &Session,
    ) -> Result<(String, Vec<Message>), Message> {
        self.made_with = Some((options.clone(), session.pace()));
        if matches!(options.form, Form::Link | Form::ShareSheet) {
            self.link = None;
            let (link, remarks) = link(options, session)?;
            return Ok((self.link.insert(link).clone(), remarks));
        }
        self.embed_code = None;
        let (code, remarks) = embed_code(options, session)?;
        Ok((self.embed_code.insert(code.into()).html.clone(), remarks))
    }

    /// Makes again whatever is on show. `options` has the form of the embed code.
    fn renew(&mut self, options: ShareOptions, session: &Session) -> Result<(), Message> {
        let link = ShareOptions { form: Form::Link, ..options.clone() };
        let shown = [self.link.take().map(|_| link), self.embed_code.take().map(|_| options)];
        shown.iter().flatten().try_for_each(|options| self.make(options, session).map(drop))
    }
}

/// Sends text to the clipboard or the share sheet, and has the player told how that went.
pub fn send(text: String, form: Form, mut remarks: Vec<Message>, session: &mut Session) {
    let address = session.device.address.as_deref();
    let (worked, failed) = match (form, address) {
        (Form::Element | Form::Iframe, _) => {
            let Addresses { app, script } = Addresses::of(address);
            let (file, form) =
                if form == Form::Element { (script, "element") } else { (app, "iframe") };
            if !file.contains('/') {
                remarks.insert(0, Message::EmbedNeedsFile { file, form: form.into() });
            }
            (Message::EmbedCodeCopied, Message::CopyEmbedCodeByHand)
        }
        (_, None) => (Message::CodeCopied, Message::CopyCodeByHand),
        _ if session.activity().puzzle().is_some() => {
            (Message::AnswerLinkCopied, Message::CopyLinkByHand)
        }
        _ => (Message::LinkCopied, Message::CopyLinkByHand),
    };
    session.out.awaited_copy = Some(CopyOutcomes::new(worked, failed, &remarks));
    session.out.effect(if form == Form::ShareSheet {
        Effect::Share(text)
    } else {
        Effect::Copy(text)
    });
}

/// During a puzzle it leads to the answer so far. Without an address there are only codes.
fn link(options: &ShareOptions, session: &Session) -> Result<(String, Vec<Message>), Message> {
    let address = session.device.address.clone().unwrap_or_default();
    if let Some(attempt) = session.activity().puzzle() {
        return Ok((format!("{address}#{}", attempt.link()), Vec::new()));
    }
    let playback = playback(options, Playback::default(), session)?;
    // A code alone has no place for options.
    let is_code = address.is_empty() && playback.options().is_empty();
    let start = if is_code { address } else { address + &playback.link_mark(false) };
    let (code, remarks) = fitting_code(&mut shared(options, session), start.len())?;
    Ok((start + &code, remarks))
}

fn embed_code(
    options: &ShareOptions,
    session: &Session,
) -> Result<(EmbedCodeFrame, Vec<Message>), Message> {
    if let Some(attempt) = session.activity().puzzle() {
        let code = puzzle_embed_code(
            options.form,
            attempt.text("title"),
            &attempt.loaded.link(None),
            session,
        );
        return Ok((code, Vec::new()));
    }
    let Addresses { app, script } = Addresses::of(session.device.address.as_deref());
    let mut pattern = shared(options, session);
    let playback = playback(options, Playback::of_script(pattern.about.viewer_script()), session)?;
    let playback = Playback { theme: Some(session.theme()), ..playback };
    let start = app.len() + playback.link_mark(true).len();
    let has_script = pattern.about.viewer_script() != ViewerScript::default();
    if !session.camera().is_tracking() {
        keep_view(&mut pattern, session.camera().area())?;
    }
    let (code, mut remarks) = fitting_code(&mut pattern, start)?;
    if has_script && pattern.about.viewer_script() != ViewerScript::default() {
        remarks.push(Message::EmbedObeysScript);
    }
    if options.form == Form::Element {
        return Ok((EmbedCodeFrame::element(&pattern, code, playback, &script), remarks));
    }
    let title = session.words().say(wording::title(&pattern.about));
    Ok((EmbedCodeFrame::iframe(&title, code, playback, &app), remarks))
}

fn shared(options: &ShareOptions, session: &Session) -> Pattern {
    if options.plays { session.game().pattern_to_play() } else { session.game().pattern() }
}

/// `link` is what follows the `#` in the puzzle's link.
pub fn puzzle_embed_code(
    form: Form,
    title: Option<Message>,
    link: &str,
    session: &Session,
) -> EmbedCodeFrame {
    let Addresses { app, script } = Addresses::of(session.device.address.as_deref());
    if form == Form::Element {
        return EmbedCodeFrame::element_of_puzzle(link, &script);
    }
    EmbedCodeFrame::iframe_of_puzzle(
        &session.words().say(title.unwrap_or(Message::SomePuzzle)),
        link,
        &app,
    )
}

/// The options to write beside a script, which keeps its speed.
fn playback(
    options: &ShareOptions,
    script: Playback,
    session: &Session,
) -> Result<Playback, Message> {
    let ShareOptions { plays, loop_after, .. } = options;
    let loop_after = if loop_after.trim().is_empty() { None } else { loop_length(loop_after)? };
    let play = (*plays || script.plays()).then_some(*plays);
    let pace = (*plays && script.pace.is_none()).then(|| session.pace());
    Ok(Playback { play, pace, loop_after, theme: session.chosen_theme().filter(|_| *plays) })
}

/// The pattern's code, for a link that has so many characters before it. Comments can be many
/// times the length of the cells, so if they do not fit it keeps only their script, or else nothing.
fn fitting_code(pattern: &mut Pattern, before: usize) -> Result<(String, Vec<Message>), Message> {
    if pattern.snapshot.cells.memory() > MAX_LINK_BYTES {
        return Err(Message::FarTooLargeForLink { most: MAX_LINK_CHARS });
    }
    let mut remarks = Vec::new();
    loop {
        let comments = &pattern.about.comments;
        if comments.len() <= MAX_LINK_BYTES {
            let code = pattern.to_code();
            let length = before + code.len();
            if length <= MAX_LINK_CHARS {
                return Ok((code, remarks));
            } else if comments.is_empty() {
                return Err(Message::TooLargeForLink { length, most: MAX_LINK_CHARS });
            }
        }
        let is_first_try = remarks.is_empty();
        pattern.about.comments =
            if is_first_try { pattern.about.script_text() } else { String::new() };
        remarks = vec![Message::CommentsLeftOut];
    }
}
