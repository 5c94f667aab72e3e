//! Takes patterns onto the board, from wherever they come, and off it as files.

use life::Pattern;

use super::export;
use super::import::{Content, Import};
use super::tasks::{Finished, Tasks};
use crate::boards::{Boards, Opened};
use crate::command::{Files, Input};
use crate::library::{Category, GalleryItem, Starter};
use crate::link::{Link, Playback};
use crate::message::Message;
use crate::output::{CopyOutcomes, Effect, Offer};
use crate::puzzle::LoadedPuzzle;
use crate::session::Session;
use crate::study::Soups;
use crate::task::{Kind, Product, Task};

/// A longer name is cut short in a notice.
const MAX_NAME_CHARS: usize = 60;

pub struct FileHandler<'a> {
    pub session: &'a mut Session,
    pub soups: &'a mut Soups,
    pub tasks: &'a mut Tasks,
    pub boards: &'a mut Boards,
}

impl FileHandler<'_> {
    pub fn handle(&mut self, command: Files) -> Result<(), Message> {
        let session = &mut *self.session;
        match command {
            Files::Open(input) => self.open(&input),
            // The system's clipboard still holds what came before the copy that is under way.
            Files::Paste(_) if self.tasks.delay_paste() => Ok(()),
            Files::Paste(input) => self.import(Import::of_paste(&input, self.session)?),
            Files::PasteOwnCopy => session.edit(|editing| editing.paste_own_copy()),
            Files::Stamp(text) => self.import(Import::of_text_to_stamp(&text)?),
            Files::Load(pattern) => session.open(*pattern, None),
            Files::OpenLink(fragment) => self.open_link(&fragment),
            Files::OpenStarter(index) => {
                Starter::ALL.get(index).map_or(Ok(()), |it| self.start(*it))
            }
            Files::OpenEntry(index) => {
                GalleryItem::at(index).map_or(Ok(()), |it| self.open_entry(it))
            }
            Files::StampEntry(index) => {
                let Some(item) = GalleryItem::at(index) else { return Ok(()) };
                self.import(Import::of_stamp(&item.pattern(self.session.words()), Vec::new())?)
            }
            Files::OpenSoup(find) => {
                let Some((soup, remark)) = self.soups.soup(&find, session) else { return Ok(()) };
                self.open_from_library(soup, remark)
            }
            Files::Random => {
                let seed = self.soups.seed_for_random(session)?;
                let settings = *session.settings();
                let task = session.edit(|editing| editing.random_task(&settings, &seed))?;
                self.start_task(task)
            }
            Files::ReceiveBoard => self.receive_board(),
            Files::Export(export) => self.start_task(export::export(export, self.session)),
            Files::ExportGif(frames) => self.start_task(export::gif(frames.trim(), self.session)),
        }
    }

    pub fn open(&mut self, input: &Input) -> Result<(), Message> {
        let import = Import::of_file(input, self.session)?;
        let is_game = matches!(import.content, Content::Game(_) | Content::LinkedGame(_));
        self.import(import)?;
        // After text, the focus stays in the box where that was typed.
        if is_game && !input.name.is_empty() {
            self.session.out.effects.extend([Effect::FocusBoard, Effect::MakeRoom]);
        }
        Ok(())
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
        self.session.apply_preset(starter.preset())?;
        self.session.autoplay(!self.session.device.reduced_motion)
    }

    fn open_entry(&mut self, item: GalleryItem) -> Result<(), Message> {
        self.open_from_library(item.pattern(self.session.words()), None)?;
        if item.category() != Category::StillLifes {
            self.session.out.notices.add_offer(Offer::Watch(item.preset()));
        }
        Ok(())
    }

    fn open_from_library(
        &mut self,
        pattern: Pattern,
        remark: Option<Message>,
    ) -> Result<(), Message> {
        let mut import = Import::of_pattern(pattern, "", Vec::new(), self.session);
        import.remarks.extend(remark);
        self.import(import)?;
        self.session.out.effect(Effect::FocusBoard);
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
            let (pattern, warnings) = Pattern::parse_with_warnings(pattern.as_bytes())?;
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

    fn import(&mut self, Import { content, remarks, offer }: Import) -> Result<(), Message> {
        match content {
            Content::Game(pattern) => {
                let notice = opened(&pattern.about.name);
                self.session.open(pattern, Some(notice))?;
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
