//! The presenter's parts, and their timers.

use super::display::Display;
use super::speech::Speech;
use super::spin::Spin;
use crate::command::{Command, Settings, Timer};
use crate::game::Event;
use crate::session::Session;
use crate::settings::Setting;
use crate::study::Studies;

#[derive(Default)]
pub struct Presenter {
    pub display: Display,
    pub speech: Speech,
    pub spin: Spin,
}

impl Presenter {
    /// It sees every command before its handler does.
    pub fn handle(&mut self, command: &Command, session: &mut Session, studies: &Studies) {
        match command {
            Command::Timer(Timer::Speak) => self.speech.speak(session, studies),
            Command::Timer(Timer::Spin) => self.spin.step(session),
            Command::Timer(Timer::Redraw) => {
                self.display.release();
                session.keep_pattern_in_view();
            }
            // What the live region holds is in the old language.
            Command::Settings(Settings::Enter(Setting::Language, _)) => {
                self.speech = Speech::default()
            }
            _ => {}
        }
        if command.stops_spin() {
            self.spin.rest(session.now);
        }
        if command.shows_at_once() {
            self.display.release();
        }
    }

    pub fn on_event(&mut self, event: &Event, session: &Session) {
        self.display.on_event(event);
        self.speech.on_event(event, session);
    }
}
