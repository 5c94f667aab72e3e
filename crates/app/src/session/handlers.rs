//! Carries out the commands that need nothing but the session.

use super::state::Session;
use crate::command::{Command, Edit, Host, Pointer, Pointing, Settings, Timer, View};
use crate::input::PointerMode;
use crate::message::Message;
use crate::output::Effect;
use crate::settings::{Setting, Switch};

impl Session {
    /// A command that belongs to the page or to an embed does nothing here.
    pub fn handle(&mut self, command: Command) -> Result<(), Message> {
        match command {
            Command::Edit(command) => self.edit_cells(command)?,
            Command::World(command) => self.edit(|editing| editing.set_world(command))?,
            Command::Pointing(command) => self.point(command)?,
            Command::View(command) => self.view(command)?,
            Command::Play(command) => self.play(command)?,
            Command::Settings(command) => self.change_settings(command)?,
            Command::Puzzle(command) => self.solve(command)?,
            Command::Host(command) => self.on_host(command),
            Command::Timer(Timer::Step) => self.step()?,
            _ => {}
        }
        Ok(())
    }

    /// The player has asked for something new, so whatever their pointer was doing is over.
    pub fn end_gesture(&mut self) {
        self.editor.end_stroke();
        self.gesture.forget_first_click();
    }

    /// Keeps the cursor and what is held where they can be seen. It follows every command.
    pub fn keep_in_sight(&mut self, follows_pattern: bool) {
        self.camera.settle(self.is_on(Switch::Unfold));
        if follows_pattern {
            self.keep_pattern_in_view();
        }
        self.editor.keep_within(self.camera.area());
    }

    pub fn set_looking(&mut self, is_looking: bool) {
        self.editor.set_looking(is_looking);
    }

    /// A seed for a soup.
    pub fn next_seed(&mut self) -> String {
        self.editor.next_seed()
    }

    fn edit_cells(&mut self, command: Edit) -> Result<(), Message> {
        match command {
            Edit::Set { dot, alive } => self.edit(|editing| editing.click(dot, alive)),
            // This is Space, which leads from the overview to checkboxes.
            Edit::Toggle(None) if self.camera.is_overview() => self.view(View::ZoomInto(None)),
            Edit::Toggle(dot) => {
                let dot = dot.unwrap_or(self.camera.window().dot_over(self.camera.cursor()));
                if self.editor.is_looking() {
                    self.enqueue(View::Inspect(dot));
                    return Ok(());
                }
                self.edit(|editing| editing.toggle(dot))
            }
            Edit::Tap(dot) => self.edit(|editing| editing.tap(dot)),
            Edit::Twist(way) => self.edit(|editing| editing.twist(way)),
            Edit::Brush(choice) => self.edit(|editing| editing.choose_state(choice)),
            Edit::Clear => self.edit(|editing| editing.clear()),
            Edit::Undo => self.edit(|editing| editing.undo()),
            Edit::Redo => self.edit(|editing| editing.redo()),
        }
    }

    fn point(&mut self, command: Pointing) -> Result<(), Message> {
        match command {
            Pointing::Event(pointer) => self.recognise(pointer, PointerMode::Drawing),
            // A line on the screen is none on a cube.
            Pointing::Line(pointer) if self.camera.is_cube() => {
                self.enqueue(Pointing::Event(pointer))
            }
            Pointing::Line(pointer) => self.recognise(pointer, PointerMode::Straight),
            Pointing::Slide(pointer) => self.recognise(pointer, PointerMode::Sliding),
            Pointing::Grab(pointer) => self.gesture.grab(pointer),
            Pointing::Hover(_) if self.editor.held().is_some_and(|held| held.is_pinned) => {}
            Pointing::Hover(dot) => {
                let cell = self.camera.cell_under(dot);
                self.hovered = Some(cell);
                self.editor.carry(cell);
            }
            Pointing::PutCursor(dot) => self.camera.point_at(dot),
            Pointing::Stroke(stroke) => self.edit(|editing| editing.stroke(stroke))?,
            Pointing::Pan(dots) => self.camera.pan(dots),
            Pointing::Roll(radians) => self.camera.roll(radians),
            Pointing::SquareUp => self.camera.square_up(),
        }
        Ok(())
    }

    /// Queues the commands that a pointer event means. `brush` is the mode if Draw is the tool.
    fn recognise(&mut self, pointer: Pointer, brush: PointerMode) {
        let mode = match self.pointer_mode() {
            PointerMode::Drawing if self.drag_pans_puzzle() => PointerMode::Sliding,
            PointerMode::Drawing if brush != PointerMode::Straight || self.camera.can_draw() => {
                brush
            }
            mode => mode,
        };
        self.queue.extend(self.gesture.commands(pointer, &self.camera, mode, self.now));
    }

    fn view(&mut self, command: View) -> Result<(), Message> {
        match command {
            View::Move(motion) => self.edit(|editing| editing.move_cursor(motion)),
            View::Inspect(dot) => self.edit(|editing| editing.look_at(dot))?,
            View::ZoomInto(dot) => self.edit(|editing| editing.zoom_into(dot))?,
            View::Page(quarters) => self.camera.page(quarters, &mut self.out),
            View::Zoom(..) | View::Fit if self.camera.is_cube() => {
                self.out.tell(Message::CubeAlwaysInView);
            }
            View::Zoom(steps, anchor) => {
                self.move_camera(|camera, life, _| camera.zoom(steps, anchor, life));
            }
            View::Fit => {
                self.move_camera(|camera, life, _| camera.fit(life));
                self.fit_puzzle();
            }
        }
        Ok(())
    }

    fn change_settings(&mut self, command: Settings) -> Result<(), Message> {
        match command {
            Settings::Enter(setting, text) => {
                let mut settings = *self.settings();
                settings.enter(setting, &text)?;
                if setting == Setting::Speed {
                    self.given_pace = None;
                }
                self.set_settings(settings)
            }
            Settings::Switch(switch, on) => self.switch(switch, on),
            Settings::Toggle(switch) => self.switch(switch, !self.is_on(switch)),
        }
    }

    fn switch(&mut self, switch: Switch, on: bool) -> Result<(), Message> {
        match (switch, on) {
            (Switch::Follow, true) if self.camera.is_cube() => {
                self.out.tell(Message::CubeAlwaysInView);
                return Ok(());
            }
            (Switch::Spin, true) if self.device.reduced_motion => {
                self.out.tell(Message::SpinHeldStill);
            }
            (Switch::Fate, false) => self.out.announce(Message::FateOff),
            _ => {}
        }
        let mut settings = *self.settings();
        settings.turn(switch, on);
        self.set_settings(settings)?;
        self.keep_pattern_in_view();
        Ok(())
    }

    fn on_host(&mut self, command: Host) {
        match command {
            Host::Resize(viewport) => self.resize(viewport, false),
            Host::Visible(on) => self.device.is_hidden = !on,
            Host::OnScreen(on) => self.device.is_off_screen = !on,
            Host::ReducedMotion(on) => self.device.reduced_motion = on,
            Host::Touch(on) => self.device.is_touch = on,
            Host::DarkScheme(on) => self.device.is_dark = on,
            Host::ForcedColours(on) => self.device.forces_colours = on,
            Host::Printing(on) => self.device.is_printing = on,
            Host::FocusBoard => self.out.effect(Effect::FocusBoard),
            Host::KeepNotice => self.out.notices.keep(),
            Host::Copied(has_worked) => {
                self.editor.is_clipboard_refused = !has_worked;
                self.out.finish_copy(has_worked);
            }
            Host::LanguageUnreachable => {
                self.out.notices.problem = Some(Message::LanguageUnreachable);
            }
            Host::StorageChanged => self.progress.reload(),
            _ => {}
        }
    }
}
