//! Which action each command is, and what follows every one of them.

use life::{Cells, Generation, Point, World};

use crate::actions::{Lesson, Offer, Tool};
use crate::game::Game;
use crate::{App, Command, Edit, Effect, Message, Stroke, Switch};

/// How things stood before a command, and what kind of command it is.
struct Before {
    revision: u64,
    generation: Generation,
    world: World,
    rested: bool,
    problem: Option<Message>,
    /// The cursor's cell, and its place in the window.
    cursor: Point,
    dot: Point,
    by_key: bool,
    sets_cell: bool,
    /// Undo and Redo bring their own selection with them.
    restores_tool: bool,
    /// Whether time passed by itself, rather than at the player's word.
    by_clock: bool,
}

impl App {
    /// Carries out a command at time `now`, in milliseconds.
    pub fn update(&mut self, command: Command, now: f64) {
        self.clock.now = now;
        let before = self.before(&command);
        if let Err(problem) = self.obey(command) {
            // An alert that keeps its text is not read out again.
            if before.problem.as_ref() == Some(&problem) {
                self.announce(self.with_advice(problem.clone()));
            }
            self.problem = Some(problem);
        }
        self.after_cursor(&before);
        self.after_game(&before);
        self.mark_lesson();
        self.plan_census();
        self.plan_save();
    }

    fn before(&self, command: &Command) -> Before {
        use Command::{Move, Read, Set};
        let cursor = self.viewport.cursor();
        Before {
            revision: self.game.revision(),
            generation: self.life().generation().clone(),
            world: self.life().world(),
            rested: self.should_rest(),
            problem: self.problem.clone(),
            cursor,
            dot: self.viewport.window().dot_over(cursor),
            by_key: matches!(command, Move(_) | Read(_) | Command::Stroke(Stroke::By(_))),
            sets_cell: matches!(command, Set { .. }),
            restores_tool: matches!(command, Command::Undo | Command::Redo),
            by_clock: matches!(command, Command::Tick | Command::Work(_)),
        }
    }

    /// Lets the player hear where the cursor is.
    fn after_cursor(&mut self, before: &Before) {
        let cursor = self.viewport.cursor();
        let moved = cursor != before.cursor;
        if moved || before.sets_cell {
            self.pointed = None;
            self.sound_cursor();
        }
        // When the window moves with the cursor, the focus stays on one box and is not read out.
        if moved && before.by_key && self.viewport.window().dot_over(cursor) == before.dot {
            self.announce_cursor();
        }
    }

    /// Brings the view, the tool and the clock into line with the game.
    fn after_game(&mut self, before: &Before) {
        if self.game.revision() != before.revision {
            if !self.link_is_wanted() {
                self.link = None;
            }
            if !before.by_clock {
                self.survey.abandon();
            }
            self.survey.description.clear();
        }
        if self.game.take_branching() {
            self.also_tell(Message::LaterEditsDropped);
        }
        // An edit that is abandoned brings them back.
        if self.game.has_later_edits() {
            self.take_back(|said| *said == Message::LaterEditsDropped);
        }
        let world = self.life().world();
        self.viewport.set_world(world);
        if world != before.world && !before.restores_tool {
            self.tool = Tool::Brush;
        }
        self.settle_cube();
        if world.is_finite() && self.cube().is_none() {
            self.last_finite = world.area();
        }
        if *self.life().generation() != before.generation && self.held_until().is_none() {
            self.follow();
        }
        // What is held stays in view, so that it is never placed unseen.
        if let Some(at) = self.held_at() {
            self.carry(self.viewport.area().nearest(at));
        }
        if !before.rested && self.should_rest() {
            self.clock.pause();
        }
    }

    /// Autoplay pauses when this comes to hold, so a player who starts it again is obeyed.
    fn should_rest(&self) -> bool {
        self.settings.is_on(Switch::PauseWhenSettled)
            && !self.is_moving_cells()
            && self.game.verdict().is_some()
    }

    pub(crate) fn has_brush(&self) -> bool {
        matches!(self.tool, Tool::Brush)
    }

    fn obey(&mut self, command: Command) -> Result<(), Message> {
        let standing = self.notice.clone();
        let just_deleted = match standing.as_ref().and_then(|notice| notice.offer.as_ref()) {
            Some(Offer::Undelete(count)) => *count,
            _ => 0,
        };
        if command.is_deliberate() && command != Command::Accept {
            (self.notice, self.problem, self.brush) = (None, None, None);
            self.speech.interrupt();
            self.gesture.forget_first_click();
        }
        if command == Command::Edit(Edit::Done) && self.held_at().is_some() {
            self.announce(Message::HoldCancelled);
        }
        if self.is_moving_cells() && command.ends_move() {
            let actions = self.game.actions();
            self.put_back()?;
            // A move that has left no trace is all that this Undo has to take back.
            if command == Command::Undo && self.game.actions() < actions {
                return Ok(());
            }
        }
        if command.handles_board() {
            self.rest_spin();
        }
        if command.shows_at_once() {
            self.shown.since = None;
        }
        match command {
            Command::Set { dot, .. } | Command::Tap(dot) if !self.has_brush() => self.tap(dot)?,
            Command::Stroke(stroke) if !self.has_brush() => self.drag_tool(stroke),
            Command::Tap(_) | Command::Refresh => {}
            Command::Zoom { .. }
            | Command::ZoomAtCursor(_)
            | Command::Fit
            | Command::Switch(Switch::Follow, true)
                if self.cube().is_some() =>
            {
                self.tell(Message::CubeAlwaysInView)
            }
            Command::Edit(Edit::Select | Edit::SelectAll) if self.cube().is_some() => {
                self.tell(Message::CubeHasNoRectangles)
            }
            Command::Roll(by) => self.roll(by),
            Command::Twist(way) => self.twist(way)?,
            Command::Spin => self.spin(),
            Command::Hover(dot) => {
                self.pointed = Some(self.viewport.cell_under(dot));
                self.carry(self.viewport.cell_under(dot));
            }
            Command::Edit(Edit::Place)
                if self.has_brush() && self.lesson.as_ref().is_some_and(Lesson::is_learnt) =>
            {
                self.continue_lesson()?
            }
            Command::Edit(edit) => self.edit(edit)?,
            Command::Set { dot, alive } => self.set(dot, alive)?,
            Command::Stroke(stroke) => self.stroke(stroke)?,
            Command::Clear => self.start_over(Cells::default())?,
            Command::Random => self.fill_randomly()?,
            Command::Undo => match self.last_deletion() {
                Some(index) => self.undo_deletion(index)?,
                None => self.undo(Game::undo, Message::NothingToUndo)?,
            },
            Command::Redo => self.undo(Game::redo, Message::NothingToRedo)?,

            Command::Point(dot) => self.viewport.move_cursor(self.viewport.cell_under(dot)),
            Command::Move(motion) => self.move_cursor(motion),
            Command::Pan(dots) => self.viewport.pan(dots),
            Command::Page(quarters) => self.page(quarters),
            Command::Zoom { steps, about } => self.zoom(steps, about),
            Command::ZoomAtCursor(steps) => self.viewport.zoom(steps, self.viewport.cursor()),
            Command::ZoomInto(None) if !self.has_brush() => self.edit(Edit::Place)?,
            Command::ZoomInto(dot) => self.zoom_into(dot),
            Command::Fit => self.fit(),
            Command::Room(room) => self.set_room(room),
            Command::Pointer(pointer) => {
                let (has_brush, now) = (self.has_brush(), self.clock.now);
                let commands = self.gesture.commands(pointer, &self.viewport, has_brush, now);
                commands.into_iter().try_for_each(|command| self.obey(command))?;
            }

            Command::Next => self.next()?,
            Command::Back => self.back()?,
            Command::Reset => self.reset()?,
            Command::Cancel => self.halt(),
            Command::Autoplay(on) => self.autoplay(on)?,
            Command::ToggleAutoplay => self.autoplay(!self.clock.is_playing())?,
            Command::Tick => self.tick()?,
            Command::Work(units) => self.work(units)?,

            Command::Enter(field, text) => self.enter(field, text.trim())?,
            Command::Switch(switch, on) => {
                self.settings.turn(switch, on);
                if (switch, on) == (Switch::Spin, true) && self.settings.reduced_motion {
                    self.tell(Message::SpinHeldStill);
                }
                self.follow();
            }
            Command::Accept => self.accept()?,

            Command::Read(reading) => self.read(reading)?,
            Command::Explaining(open) => self.survey.watched = open,
            Command::ChooseKind(index) => self.choose_kind(index),
            Command::Lesson => self.continue_lesson()?,
            Command::EndLesson => {
                self.end_lesson()?;
                self.effects.push(Effect::FocusBoard);
            }
            Command::Speak => self.speak(),
            Command::Redraw => {
                self.shown.since = None;
                self.follow();
            }
            Command::ReducedMotion(on) => self.set_reduced_motion(on),

            Command::Load(pattern) => self.load(*pattern)?,
            Command::Open(bytes) => self.open(&bytes, "")?,
            Command::OpenFile { name, bytes: Some(bytes) } => self.open(&bytes, &name)?,
            Command::OpenFile { name, bytes: None } => {
                return Err(Message::FileUnreadable { file: name });
            }
            Command::Paste(text) => self.paste(&text)?,
            Command::PasteRefused => return Err(Message::PasteRefused),
            Command::OpenEntry(index) => self.open_entry(index)?,
            Command::StampEntry(index) => self.stamp_entry(index)?,
            Command::Export(export) => self.export(export)?,
            Command::Visit(fragment) => self.visit(&fragment)?,
            Command::CopyLink => self.share(Effect::Copy)?,
            Command::Share => self.share(Effect::Share)?,
            Command::Copied(done) => self.copied(done),

            Command::SaveAs(name) => self.save_as(name.trim(), standing)?,
            Command::OpenSave(name) => self.open_save(&name)?,
            Command::DeleteSave(name) => self.delete_save(&name, just_deleted)?,
            Command::DownloadSaves => self.download_saves()?,
            Command::StorageChanged => self.hear_other_tab(),
            Command::WasKeptAs(name) => self.point_to_earlier_board(name),
            Command::Save => self.save(),
            Command::Visible(visible) => {
                self.clock.hidden = !visible;
                self.save();
            }
        }
        Ok(())
    }
}
