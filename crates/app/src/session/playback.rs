//! Next, Back, Autoplay and its speed.

use life::Theme;

use super::state::Session;
use crate::command::Play;
use crate::game::Game;
use crate::library::Preset;
use crate::link::Playback;
use crate::message::Message;
use crate::number;
use crate::settings::{Pace, Speed, Switch};

impl Session {
    pub(super) fn play(&mut self, command: Play) -> Result<(), Message> {
        match command {
            Play::Next => self.change_game(Game::next),
            Play::Back => self.edit(|editing| editing.back()),
            Play::Reset => self.reset(),
            Play::JumpTo(text) => self.edit(|it| it.jump_to(number::generation(text.trim())?)),
            Play::Cancel => {
                self.change_game(Game::stop);
                Ok(())
            }
            Play::Autoplay(on) => self.autoplay(on),
            Play::ToggleAutoplay => self.autoplay(!self.game().is_playing()),
            Play::ChangeSpeed(stops) => self.set_speed(self.speed().0.saturating_add_signed(stops)),
            Play::SlideSpeed(place) => self.set_speed(Speed::at(place).0),
        }
    }

    pub fn autoplay(&mut self, on: bool) -> Result<(), Message> {
        let (pace, now) = (self.pace(), self.now);
        if on && self.has_nothing_to_play() {
            self.change_game(|game| game.autoplay_in_time(now));
            return Ok(());
        }
        self.change_game(|game| game.autoplay(on, pace, now))
    }

    /// Whether Autoplay is on, but takes no steps until there are cells.
    pub fn is_waiting(&self) -> bool {
        self.game().is_playing() && self.has_nothing_to_play()
    }

    fn has_nothing_to_play(&self) -> bool {
        self.game().stays_empty() && !self.editor.is_moving_cells()
    }

    /// When Autoplay's next step is due. A board out of sight takes none, and has none to catch up on.
    pub fn next_step(&self) -> Option<f64> {
        let may_step = self.device.is_seen() && !self.is_held && !self.is_waiting();
        self.game().next_step(self.pace()).filter(|_| may_step)
    }

    pub(super) fn step(&mut self) -> Result<(), Message> {
        let (pace, now) = (self.pace(), self.now);
        self.next_step().map_or(Ok(()), |_| self.change_game(|game| game.tick(pace, now)))
    }

    /// Whether Autoplay has been asked to pause at a verdict, and there is one.
    pub fn has_settled(&self) -> bool {
        self.is_on(Switch::PauseWhenSettled)
            && !self.editor.is_moving_cells()
            && self.game().verdict().is_some()
    }

    pub fn pace(&self) -> Pace {
        self.given_pace.unwrap_or(self.settings().speed.pace())
    }

    /// Where the speed's slider stands.
    pub fn speed(&self) -> Speed {
        self.given_pace.map_or(self.settings().speed, Speed::nearest)
    }

    pub fn speed_name(&self) -> Message {
        match self.given_pace.map(Pace::rate) {
            Some(rate) if rate >= 1.0 => Message::SpeedPerSecond { count: rate.round() as u32 },
            _ => self.speed().name(),
        }
    }

    /// Takes the speed, the loop and the theme of a link or an embed.
    pub fn set_playback(&mut self, playback: Playback) {
        self.given_pace = playback.pace;
        self.game().board().theme.set(playback.theme);
        self.change_game(|game| game.set_loop(playback.loop_after));
    }

    /// The view of a game that plays unattended.
    pub fn frame_for_playback(&mut self) {
        self.edit(|editing| {
            editing.camera.frame_for_playback(editing.game.life(), editing.game.loop_after());
            editing.camera.frame_for_script(editing.game);
        });
    }

    /// Autoplay that the player has not asked for gives way to a wish for less motion.
    pub fn play_unasked(&mut self, on: bool) {
        let (plays, now) = (on && !self.device.reduced_motion, self.now);
        self.change_game(|game| if plays { game.autoplay_in_time(now) } else { game.pause() });
    }

    /// The same for a game that is paused, which first stays on show for so many milliseconds.
    pub fn play_after(&mut self, delay: f64) {
        if !self.device.reduced_motion {
            let start = self.now + delay;
            self.change_game(|game| game.autoplay_in_time(start));
        }
    }

    /// Gives a pattern of the library the view and the speed that suit it, and the colours of the
    /// starters' pictures.
    pub fn apply_preset(&mut self, preset: Preset) -> Result<(), Message> {
        self.camera.watch(preset.area, preset.follows);
        self.editor.set_looking(self.camera.is_overview());
        self.game().board().theme.set(Some(Theme::NIGHT));
        self.set_speed(preset.speed)
    }

    /// With Follow on, keeps the pattern in view, unless the player has a finger on the board.
    pub fn keep_pattern_in_view(&mut self) {
        if (self.is_on(Switch::Follow) || self.camera.is_tracking()) && !self.gesture.is_active() {
            self.move_camera(|camera, life, _| camera.follow(life));
        }
    }

    fn set_speed(&mut self, stop: u32) -> Result<(), Message> {
        let mut settings = *self.settings();
        settings.speed = Speed(stop.min(Speed::FASTEST));
        self.given_pace = None;
        self.set_settings(settings)
    }

    /// A pattern that has grown far would be a speck again after Reset.
    fn reset(&mut self) -> Result<(), Message> {
        self.edit(|editing| editing.reset())?;
        if self.camera.shows_only_a_speck(self.life()) {
            self.move_camera(|camera, life, _| camera.fit_pattern(life));
            self.aim_at_puzzle();
        }
        Ok(())
    }
}
