//! How a pattern is to be played, as a link, an element or a LifeViewer script asks.

use life::{LINK_MARK, Theme, ViewerScript};

use crate::command::PlayOptions;
use crate::message::Message;
use crate::number;
use crate::settings::Pace;

/// The length of a `loop` that names none. Most common periods divide it.
const USUAL_LOOP: u64 = 120;

const LONGEST_LOOP: u64 = 1_000_000_000;

/// [`PlayOptions`] once they are understood.
#[derive(Clone, Copy, Default)]
pub struct Playback {
    /// `Some(false)` overrules a script.
    pub play: Option<bool>,
    pub pace: Option<Pace>,
    pub loop_after: Option<u64>,
    pub theme: Option<Theme>,
}

impl Playback {
    pub fn of_script(script: ViewerScript) -> Self {
        let ViewerScript { steps_per_second, step, .. } = script;
        let pace = steps_per_second.or(step).map(|_| Pace::of_steps(steps_per_second, step));
        let play = script.autostart.then_some(true);
        Self { play, pace, loop_after: script.loop_after.map(u64::from), theme: None }
    }

    pub fn plays(self) -> bool {
        self.play == Some(true)
    }

    /// Lets options overrule it. Each that makes no sense is passed over, with its refusal.
    pub fn take(&mut self, options: &PlayOptions) -> Vec<Message> {
        let mut refusals = Vec::new();
        if let Some(value) = &options.play {
            self.play = Some(!is_off(value));
        }
        match options.speed.as_deref().map(Pace::of_text) {
            Some(Ok(pace)) => self.pace = Some(pace),
            Some(Err(refusal)) => refusals.push(refusal),
            None => {}
        }
        match options.loop_after.as_deref().map(loop_length) {
            Some(Ok(length)) => self.loop_after = length,
            Some(Err(refusal)) => refusals.push(refusal),
            None => {}
        }
        if let Some(name) = options.theme.as_ref().filter(|name| !name.is_empty()) {
            self.theme = Theme::named(name);
            if self.theme.is_none() {
                let known = Theme::ALL.map(Theme::name).join(", ");
                refusals.push(Message::UnknownTheme { name: name.clone(), known });
            }
        }
        refusals
    }

    /// Each option that it has: its name in a link, and any value.
    pub fn options(self) -> Vec<(&'static str, String)> {
        let mut options = Vec::new();
        options.extend(self.play.map(|on| ("play", if on { "" } else { "off" }.into())));
        options.extend(self.pace.map(|pace| ("speed", pace.rate().to_string())));
        options.extend(self.loop_after.map(|length| ("loop", length.to_string())));
        options.extend(self.theme.map(|theme| ("theme", theme.name().into())));
        options
    }

    /// All of a link's fragment that comes before the code.
    pub fn link_mark(self, is_embed: bool) -> String {
        let mut mark = String::from(if is_embed { "#embed&" } else { "#" });
        for (name, value) in self.options() {
            mark += &if value.is_empty() { format!("{name}&") } else { format!("{name}={value}&") };
        }
        mark + &LINK_MARK[1..]
    }
}

pub fn loop_length(text: &str) -> Result<Option<u64>, Message> {
    match text.trim() {
        "" => Ok(Some(USUAL_LOOP)),
        text if is_off(text) => Ok(None),
        text => number::in_range(text, 1..=LONGEST_LOOP, Message::TheLoop).map(Some),
    }
}

/// Templates write a switch that is off as `false`.
fn is_off(value: &str) -> bool {
    ["off", "false"].iter().any(|word| value.trim().eq_ignore_ascii_case(word))
}
