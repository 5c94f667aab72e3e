//! How a pattern is to be played, as a link, an element or a LifeViewer script asks.

use life::{LINK_MARK, ViewerScript};

use crate::message::Message;
use crate::number;
use crate::settings::Pace;

/// The length of a `loop` that names none. Most common periods divide it.
const USUAL_LOOP: u64 = 120;

const LONGEST_LOOP: u64 = 1_000_000_000;

/// The options of a link, or the attributes of an element, as they were written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayOptions {
    /// Any value but `off` turns Autoplay on.
    pub play: Option<String>,
    /// Generations a second.
    pub speed: Option<String>,
    /// The generations after which Autoplay starts again, or `off`.
    pub loop_after: Option<String>,
}

/// The same, understood.
#[derive(Clone, Copy, Default)]
pub struct Presentation {
    /// `Some(false)` overrules a script.
    pub play: Option<bool>,
    pub pace: Option<Pace>,
    pub loop_after: Option<u64>,
}

/// The fragment of an address, such as `#embed&play&speed=20&pattern=3o!`.
#[derive(Default)]
pub struct Link<'a> {
    pub is_embed: bool,
    pub has_puzzle: bool,
    pub options: PlayOptions,
    /// What follows `pattern=`. It is empty if the link is cut off before that.
    pattern: Option<&'a str>,
}

impl Presentation {
    pub fn of_script(script: ViewerScript) -> Self {
        let ViewerScript { steps_per_second, step, .. } = script;
        let pace = steps_per_second.or(step).map(|_| Pace::of_steps(steps_per_second, step));
        let play = script.autostart.then_some(true);
        Self { play, pace, loop_after: script.loop_after.map(u64::from) }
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
        refusals
    }

    /// Each option that it has: its name in a link, and any value.
    pub fn options(self) -> Vec<(&'static str, String)> {
        let mut options = Vec::new();
        options.extend(self.play.map(|on| ("play", if on { "" } else { "off" }.into())));
        options.extend(self.pace.map(|pace| ("speed", pace.rate().to_string())));
        options.extend(self.loop_after.map(|length| ("loop", length.to_string())));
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

impl<'a> Link<'a> {
    /// `None` for a fragment that is not ours. Options that we do not know are passed over.
    pub fn read(fragment: &'a str) -> Option<Self> {
        let (mut link, key) = (Self::default(), &LINK_MARK[1..]);
        let mut rest = fragment.strip_prefix('#')?;
        while !rest.is_empty() {
            link.pattern = rest.strip_prefix(key).or(key.starts_with(rest).then_some(""));
            if link.pattern.is_some() {
                return Some(link);
            }
            let (option, after) = rest.split_once('&').unwrap_or((rest, ""));
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            match name {
                "embed" => link.is_embed = true,
                "puzzle" | "answer" => link.has_puzzle = true,
                "play" => link.options.play = Some(value.into()),
                "speed" => link.options.speed = Some(value.into()),
                "loop" => link.options.loop_after = Some(value.into()),
                _ => {}
            }
            // An address that was copied out of HTML has `&amp;`.
            rest = after.strip_prefix("amp;").unwrap_or(after);
        }
        (link.is_embed || link.has_puzzle || link.options != PlayOptions::default()).then_some(link)
    }

    /// The same link without its options, as [`life::Pattern::parse`] reads it.
    pub fn pattern(&self) -> Option<String> {
        Some(format!("{LINK_MARK}{}", self.pattern?))
    }
}
