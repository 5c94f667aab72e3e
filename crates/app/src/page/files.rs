//! Takes patterns onto the board, from wherever they come, and off it as files.

use life::{Archive, Error, Pattern, Rule};

use super::export;
use super::import::{self, Content, Import};
use super::inbox::{Inbox, Sorted};
use super::reading::{self, Reader};
use super::search::Searches;
use super::tasks::{Finished, Tasks};
use super::tracer::Tracer;
use crate::boards::{Boards, Opened};
use crate::command::{Files, Input, Layout, Panel, Trace};
use crate::library::{Category, GalleryItem, Gate, Preset, Starter};
use crate::link::{Link, Playback};
use crate::message::Message;
use crate::output::{CopyOutcomes, Effect, Offer};
use crate::puzzle::LoadedPuzzle;
use crate::session::Session;
use crate::settings::FindAction;
use crate::study::Soups;
use crate::task::{Kind, Product, Read, Task};
use crate::tracing::{Source, Tuning};
use crate::wording;

/// A longer name is cut short when it is read out.
const MAX_NAME_CHARS: usize = 60;

/// Milliseconds for which a word or a picture stands still before it plays.
const STILL_MS: f64 = 1000.0;

pub struct FileHandler<'a> {
    pub session: &'a mut Session,
    pub soups: &'a mut Soups,
    pub searches: &'a mut Searches,
    pub tasks: &'a mut Tasks,
    pub boards: &'a mut Boards,
    pub inbox: &'a mut Inbox,
    pub tracer: &'a mut Tracer,
}

impl FileHandler<'_> {
    pub fn handle(&mut self, command: Files) -> Result<(), Message> {
        // The system's clipboard still holds what came before the copy that is under way.
        if matches!(command, Files::Paste(_)) && self.tasks.delay_paste() {
            return Ok(());
        }
        match reading::ahead_of(&command, self.boards.tables(), &self.session.device.workers) {
            Some(task) => self.start_task(task),
            None => self.handle_read(command, None),
        }
    }

    /// What is refused only for lack of a rule waits for it, and what is no single pattern is sorted.
    /// A picture that holds no pattern goes to the browser.
    fn handle_read(&mut self, command: Files, ahead: Option<&Read>) -> Result<(), Message> {
        let outcome = self.carry_out(&command, ahead);
        let Err(Message::Refused { cause } | Message::FileRefused { cause, .. }) = &outcome else {
            return outcome;
        };
        let is_other = reading::is_other(cause);
        match (cause, command) {
            (Error::RuleMissing { name }, command) => {
                self.inbox.wait(name, command, &mut self.session.out)
            }
            (_, Files::Open(input) | Files::Paste(input)) if is_other => {
                return self.open_all(&[input]);
            }
            (_, Files::Open(input)) if reading::is_picture(&input) => {
                return self.decode(input, false);
            }
            (_, Files::Paste(input)) if reading::is_picture(&input) => {
                return self.decode(input, true);
            }
            (_, Files::OpenPart(input, None)) if reading::is_picture(&input) => {
                return self.decode(Input::clone(&input), false);
            }
            (_, Files::Stamp(text)) if is_other => return self.open_all(&[text.into()]),
            _ => {}
        }
        outcome
    }

    fn carry_out(&mut self, command: &Files, ahead: Option<&Read>) -> Result<(), Message> {
        let (session, reader) =
            (&mut *self.session, &Reader { tables: self.boards.tables(), ahead });
        match command {
            Files::Open(input) if input.bytes.as_deref().and_then(Archive::new).is_some() => {
                self.open_all(std::slice::from_ref(input))
            }
            Files::Open(input) => self.open(input, Import::of_file(input, None, reader)?),
            Files::OpenAll(inputs) => self.open_all(inputs),
            Files::OpenPart(input, path) => {
                self.open(input, Import::of_file(input, path.as_deref(), reader)?)
            }
            Files::Choose(index) => {
                session.queue.extend(self.inbox.choices.get(*index).cloned().map(Into::into));
                Ok(())
            }
            Files::Paste(input) => self.import(Import::of_paste(input, reader, self.session)?),
            Files::PasteOwnCopy => session.edit(|editing| editing.paste_own_copy()),
            Files::Stamp(text) => self.import(Import::of_text_to_stamp(text, reader)?),
            Files::Load(pattern) => session.open(Pattern::clone(pattern), None),
            Files::OpenLink(fragment) => self.open_link(fragment),
            Files::OpenStarter(index) => {
                Starter::ALL.get(*index).map_or(Ok(()), |it| self.start(*it))
            }
            Files::OpenEntry(index) => {
                GalleryItem::at(*index).map_or(Ok(()), |it| self.open_entry(it))
            }
            Files::StampEntry(index) => {
                let Some(item) = GalleryItem::at(*index) else { return Ok(()) };
                self.import(Import::of_stamp(&item.pattern(self.session.words()), Vec::new())?)
            }
            Files::SwitchInput(index) => self.switch_input(*index),
            Files::PickFind(value) => {
                let Some((find, remark)) = self.soups.find(value, session) else { return Ok(()) };
                if session.settings().find_action == FindAction::Stamp {
                    return self.import(Import::of_stamp(&find, Vec::new())?);
                }
                self.open_from_library(find, remark)
            }
            Files::OpenSoupOfId => {
                let soup = self.soups.soup_of_id(session)?;
                self.open_from_library(soup, None)
            }
            Files::Trace(command) => self.trace(command),
            Files::Random => {
                let seed = self.soups.seed_for_random(session)?;
                let (settings, is_typed) = (*session.settings(), !self.soups.typed_seed.is_empty());
                let task = session.edit(|it| it.random_task(&settings, &seed, is_typed))?;
                self.start_task(task)
            }
            Files::ReceiveBoard => self.receive_board(),
            Files::Export(export) => self.start_task(export::export(*export, self.session)?),
            Files::ExportImage(kind, choices) => {
                self.start_task(export::image(kind.clone(), *choices, self.session))
            }
        }
    }

    fn open(&mut self, input: &Input, import: Import) -> Result<(), Message> {
        let is_game = matches!(import.content, Content::Game(_) | Content::LinkedGame(_));
        self.import(import)?;
        // After text, the focus stays in the box where that was typed.
        if is_game && !input.name.is_empty() {
            self.session.out.effects.extend([Effect::FocusBoard, Effect::MakeRoom]);
        }
        Ok(())
    }

    /// The rules go first, so the order of the files does not matter.
    fn open_all(&mut self, inputs: &[Input]) -> Result<(), Message> {
        let Sorted { rules, mut patterns, problem } = self.inbox.sort(inputs);
        let awaited = self.inbox.take_rules(&rules, self.boards, &mut self.session.out);
        let next = awaited.or_else(|| (patterns.len() == 1).then(|| patterns.remove(0).1));
        let outcome = next.map_or(Ok(()), |command| self.handle(command));
        if !patterns.is_empty() {
            self.session.out.announce(Message::ChoosePattern { count: patterns.len() });
            self.session.out.effects.retain(|effect| *effect != Effect::MakeRoom);
            self.session.enqueue(Layout::Open(Panel::Patterns));
            let (names, choices): (Vec<_>, _) = patterns.into_iter().unzip();
            (self.inbox.names, self.inbox.choices) = (names.into(), choices);
        }
        // One file's problem does not undo what the others have done.
        self.session.out.notices.problem = problem.or(outcome.err());
        Ok(())
    }

    /// Remembers the table that came inside a pattern. That of a link or a stamp may be an old one,
    /// so it replaces none.
    fn learn(&mut self, rule: &Rule, may_replace: bool) -> Option<Message> {
        let table = rule.table().filter(|table| table.name().parse::<Rule>().is_err())?;
        let known = self.boards.tables().text(table.name());
        known
            .is_none_or(|text| may_replace && *text != *table.text())
            .then(|| self.boards.remember(rule))
    }

    pub fn start_task(&mut self, task: Task) -> Result<(), Message> {
        let label = task.kind.label();
        match self.tasks.start(task)? {
            Some(finished) => self.finish_task(finished)?,
            None => self.session.out.announce(label),
        }
        Ok(())
    }

    pub fn work_on_task(&mut self, units: u64) -> Result<(), Message> {
        self.tasks.work(units)?.map_or(Ok(()), |finished| self.finish_task(finished))
    }

    /// Puts what a task has made where it belongs.
    fn finish_task(
        &mut self,
        Finished { kind, product, circumstances }: Finished,
    ) -> Result<(), Message> {
        let (session, is_late) = (&mut *self.session, circumstances.is_late);
        match product {
            Product::Soup(soup) => {
                session.edit(|editing| editing.start_soup(soup))?;
                self.soups.tell_of_seed(&mut session.out);
            }
            Product::Read(command, ahead) => return self.handle_read(command, ahead.as_deref()),
            Product::File { download, remark } => {
                session.out.effect(download);
                if let Some(remark) = remark.or(is_late.then_some(Message::FileReady)) {
                    session.out.tell(remark);
                }
            }
            Product::Text { text, worked } => {
                session.out.copy(
                    text,
                    CopyOutcomes::new(worked, Message::CopyRefused, &[]),
                    is_late,
                );
            }
            Product::Searched(searched) => self.searches.finish(searched.0, searched.1, session)?,
            Product::Selection(copied) => {
                let remark = circumstances.was_cut.then_some(Message::CopiedNotCut);
                session.edit(|it| it.keep_copy(*copied, kind == Kind::Cut, remark, is_late))?;
            }
        }
        if circumstances.is_awaited_by_paste {
            session.edit(|editing| editing.put_back().and_then(|()| editing.paste_own_copy()))?;
        }
        Ok(())
    }

    fn receive_board(&mut self) -> Result<(), Message> {
        match self.boards.receive(self.session)? {
            None => return Ok(()),
            Some(Opened::Stamp(state)) => {
                return self.import(Import::of_stamp(&state.into(), Vec::new())?);
            }
            Some(Opened::Own) => self.session.end_activity()?,
            Some(Opened::Game(history, view, name)) => {
                self.session.open(*history, Some(opened(&name)))?;
                if let Some(view) = view {
                    self.session.move_camera(|camera, _, _| camera.set_view(view));
                }
            }
        }
        self.session.out.effect(Effect::FocusBoard);
        Ok(())
    }

    fn start(&mut self, starter: Starter) -> Result<(), Message> {
        let seed = life::seed_of(&self.session.next_seed());
        self.open_from_library(starter.pattern(self.session.words(), seed), None)?;
        self.play(starter.preset())
    }

    fn decode(&mut self, input: Input, is_pasted: bool) -> Result<(), Message> {
        self.session.out.effect(Effect::DecodePicture { input, is_pasted });
        Ok(())
    }

    fn trace(&mut self, command: &Trace) -> Result<(), Message> {
        match command {
            Trace::Word(text, pixels) => {
                self.tracer.set_source(Source::word(text, pixels.as_ref()))
            }
            Trace::Picture { file, pixels, is_pasted } => {
                let pixels = pixels.as_ref().map_err(Message::clone)?;
                self.tracer.set_source(Ok(Source::picture(file, pixels)?));
                if !is_pasted || import::opens_paste(self.session) {
                    self.trace(&Trace::Open)?;
                } else {
                    self.trace(&Trace::Stamp)?;
                }
                self.session.out.also_tell(Message::PictureTraced);
                let tune = Offer::command(Message::OfferTune, Layout::Open(Panel::Patterns));
                self.session.out.notices.add_offer(tune);
            }
            Trace::Tune(tuning) => self.tune(*tuning)?,
            Trace::Open => {
                self.open_from_library(self.tracer.pattern()?, None)?;
                self.tracer.show_board(self.session)?;
                self.session.play_after(STILL_MS);
            }
            Trace::Stamp => self.import(Import::of_stamp(&self.tracer.pattern()?, Vec::new())?)?,
        }
        Ok(())
    }

    /// A stamp of the cells follows the sliders. So does their board, until the player edits it.
    fn tune(&mut self, tuning: Tuning) -> Result<(), Message> {
        let was_held = self.tracer.is_held(self.session);
        self.tracer.tune(tuning);
        if was_held {
            self.trace(&Trace::Stamp)?;
            // The player is still at the slider.
            self.session
                .out
                .effects
                .retain(|it| !matches!(it, Effect::FocusBoard | Effect::MakeRoom));
        } else if self.tracer.has_board(self.session) {
            let pattern = self.tracer.pattern()?;
            self.session.change_game(|game| game.reopen(pattern.into()))?;
            self.tracer.show_board(self.session)?;
        }
        Ok(())
    }

    fn open_entry(&mut self, item: GalleryItem) -> Result<(), Message> {
        self.open_from_library(item.pattern(self.session.words()), None)?;
        if item.category() == Category::StillLifes { Ok(()) } else { self.play(item.preset()) }
    }

    /// The focus stays on the switch.
    fn switch_input(&mut self, index: usize) -> Result<(), Message> {
        let Some((gate, mut inputs)) = Gate::labelled(&self.session.game().labels()) else {
            return Ok(());
        };
        if let Some(input) = inputs.get_mut(index) {
            *input = !*input;
        }
        let item = GalleryItem::with_key(gate.key);
        let pattern = item.with_inputs(&inputs, self.session.words())?;
        let was_edited = self.session.history().has_work();
        self.session.open(pattern, None)?;
        for (_, label) in self.session.game().labels().iter().take(inputs.len()) {
            self.session.out.announce(Message::of(format!("{}.", label.text)));
        }
        if was_edited {
            self.session.out.tell(Message::GateRestarted);
        }
        self.play(item.preset())
    }

    fn play(&mut self, preset: Preset) -> Result<(), Message> {
        self.session.apply_preset(preset)?;
        self.session.play_unasked(true);
        Ok(())
    }

    fn open_from_library(
        &mut self,
        pattern: Pattern,
        remark: Option<Message>,
    ) -> Result<(), Message> {
        let mut import = Import::of_pattern(pattern, "", Vec::new());
        import.remarks.extend(remark);
        self.import(import)?;
        self.session.out.effects.extend([Effect::FocusBoard, Effect::MakeRoom]);
        Ok(())
    }

    /// Shows a link's puzzle or board, and plays it as its options ask.
    fn open_link(&mut self, fragment: &str) -> Result<(), Message> {
        let Some(link) = Link::read(fragment) else { return Ok(()) };
        // Even a bad link leaves the address, since a reload must bring back the player's own work.
        self.session.out.effect(Effect::ForgetLink);
        if link.has_puzzle {
            let found = LoadedPuzzle::find(fragment.as_bytes()).ok_or(Message::PuzzleDamaged)?;
            return self.import(Import::new(Content::Puzzle(found?.into()), Vec::new()));
        }
        if let Some(pattern) = link.pattern() {
            let reader = Reader { tables: self.boards.tables(), ahead: None };
            let Read { pattern, warnings, .. } = reader.read(pattern.as_bytes(), "", None)?;
            self.import(Import::new(Content::LinkedGame(pattern), warnings))?;
        }

        let session = &mut *self.session;
        let pace = Playback::of_script(session.game().script()).pace;
        let mut playback = Playback { pace, ..Playback::default() };
        playback.take(&link.options).into_iter().for_each(|it| session.out.also_tell(it));
        session.set_playback(playback);
        session.play_unasked(playback.plays());
        if playback.plays() {
            session.frame_for_playback();
        }
        // The standing notice would wait behind what the link had to say.
        if let Some(count) = playback.loop_after {
            session.out.also_tell(Message::Looping { count });
            session.out.notices.add_offer(Offer::EndLoop);
        }
        Ok(())
    }

    fn import(&mut self, Import { content, mut remarks, offer }: Import) -> Result<(), Message> {
        remarks.extend(match &content {
            Content::Game(pattern) => self.learn(&pattern.snapshot.rule, true),
            Content::LinkedGame(pattern) => self.learn(&pattern.snapshot.rule, false),
            Content::Stamp(_, rule) => self.learn(rule, false),
            Content::Boards(_) | Content::Puzzle(_) => None,
        });
        match content {
            Content::Game(pattern) => {
                let announcement = opened(&pattern.about.name);
                let rule = &pattern.snapshot.rule;
                let new_rule = (rule != self.session.life().rule())
                    .then(|| Message::RuleNow { rule: wording::rule_name(rule) });
                self.session.open(pattern, Some(announcement))?;
                self.session.out.announcements.extend(new_rule);
            }
            Content::LinkedGame(pattern) => {
                self.session.end_activity()?;
                self.session.open(pattern, None)?;
            }
            Content::Puzzle(loaded) => {
                self.session.out.effect(Effect::FocusBoard);
                self.session.begin_puzzle(*loaded)?;
            }
            Content::Stamp(..) if self.session.activity().puzzle().is_some() => {
                self.session.out.offer(Message::NotInPuzzle, offer.ok_or(Message::NotInPuzzle)?);
                return Ok(());
            }
            Content::Stamp(piece, rule) => self.session.edit(|it| it.hold_piece(piece, rule)),
            Content::Boards(bytes) => self.boards.restore(bytes.into()),
        }
        remarks.into_iter().for_each(|remark| self.session.out.also_tell(remark));
        offer.into_iter().for_each(|offer| self.session.out.notices.add_offer(offer));
        Ok(())
    }
}

fn opened(name: &str) -> Message {
    let name: String = name.chars().take(MAX_NAME_CHARS).collect();
    if name.is_empty() { Message::OpenedUnnamed } else { Message::Opened { name } }
}
