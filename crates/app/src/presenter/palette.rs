//! What the states of a rule look like, on a board of any colours.

use life::{Colour, Rule, contrast, mix};

use crate::message::Message;
use crate::wording;

/// The least contrast between a ticked box and the paper, which is what WCAG asks of a graphic.
const LIVE_CONTRAST: f32 = 3.0;

/// The most for a box that is not ticked, so that it never looks alive. A trail is fainter still.
const DEAD_CONTRAST: f32 = 2.4;
const TRAIL_CONTRAST: f32 = 1.5;

/// The contrast that dying states fade towards, from that of a dead mark.
const FADED_CONTRAST: f32 = 1.25;

/// The states of a rule that has more than two.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pub rule: Rule,
}

/// What tells a state from the others, besides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Look {
    /// As under a two-state rule.
    #[default]
    Plain,
    Dying,
    Trail,
    Marked,
    Wall,
    Numbered,
    /// Langton's ant, as an arrow.
    Ant,
}

impl Look {
    /// What the stylesheet calls it.
    pub fn name(self) -> &'static str {
        ["plain", "dying", "trail", "marked", "wall", "numbered", "ant"][self as usize]
    }
}

impl Palette {
    /// Every state, from 0.
    pub fn states(&self) -> impl Iterator<Item = u8> + use<> {
        0..=(self.rule.states() - 1) as u8
    }

    pub fn name(&self, state: u8) -> Message {
        wording::state_name(&self.rule, state)
    }

    pub fn is_ticked(&self, state: u8) -> bool {
        self.rule.is_counted(state)
    }

    pub fn look(&self, state: u8) -> Look {
        match (state, self.rule.marks()) {
            (0, _) | (1, Some(_)) => Look::Plain,
            (2, Some(_)) => Look::Trail,
            (3 | 4, Some(_)) => Look::Marked,
            (6, Some(_)) => Look::Wall,
            _ if self.rule.is_dying(state) => Look::Dying,
            _ if self.rule.is_dying(2) => Look::Plain,
            (2.., _) if matches!(self.name(state), Message::AntState { .. }) => Look::Ant,
            _ => Look::Numbered,
        }
    }

    /// What is written in a state's box.
    pub fn sign(&self, state: u8) -> Option<String> {
        match self.look(state) {
            Look::Numbered => Some(state.to_string()),
            Look::Ant => Some(["↑", "→", "↓", "←"][usize::from(state - 2) % 4].into()),
            _ => None,
        }
    }

    /// The colour of a state on a board with this ink and this paper.
    pub fn colour(&self, state: u8, ink: Colour, paper: Colour) -> Colour {
        let (rule, look) = (&self.rule, self.look(state));
        let is_dark = |colour| contrast(colour, [0; 3]) < 4.6;
        let mut colour = rule.colour(state);
        if is_dark(paper) != is_dark(rule.colour(0)) && look != Look::Dying {
            colour = with_opposite_lightness(colour);
        }
        let most = match look {
            _ if state == 0 => return paper,
            Look::Plain if rule.marks().is_none() => return ink,
            _ if self.is_ticked(state) => {
                return mix_until(colour, ink, |it| contrast(it, paper) >= LIVE_CONTRAST);
            }
            Look::Dying => {
                let age = f32::from(state - 2) / f32::from(rule.states() - 2);
                DEAD_CONTRAST + (FADED_CONTRAST - DEAD_CONTRAST) * age
            }
            Look::Trail => TRAIL_CONTRAST,
            _ => DEAD_CONTRAST,
        };
        let seen = mix_until(colour, ink, |it| contrast(it, paper) >= FADED_CONTRAST);
        mix_until(seen, paper, |it| contrast(it, paper) <= most)
    }
}

/// The same hue, as far from white as it was from black.
fn with_opposite_lightness(colour: Colour) -> Colour {
    let [red, green, blue] = colour;
    let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
    colour.map(|channel| u8::MAX - most + (channel - least))
}

/// The first colour on the way from one to another that will do, or else the last.
fn mix_until(from: Colour, to: Colour, will_do: impl Fn(Colour) -> bool) -> Colour {
    let mut steps = (0..64u8).map(|step| mix(from, to, f32::from(step) / 64.0));
    steps.find(|&colour| will_do(colour)).unwrap_or(to)
}
