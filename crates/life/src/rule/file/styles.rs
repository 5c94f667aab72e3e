//! `@COLORS` and `@NAMES`. As in Golly, a state that the rule lacks is passed over.

use super::section::Line;
use crate::strings::excerpt;
use crate::{Error, RuleFileError};

/// A line is a state and its colour, or the two ends of a gradient over all states but 0. Words
/// may follow the numbers.
pub(super) fn colours(lines: &[Line], states: usize) -> Result<Vec<Option<[u8; 3]>>, Error> {
    let mut colours = vec![None; states];
    for line in lines {
        let words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        // Golly keeps the low byte of a larger number.
        let numbers: Vec<u32> = words.map_while(leading_number).take(6).collect();
        match numbers[..] {
            [] => {}
            [_, _, _, _, _, _] => {
                let steps = (states as i32 - 2).max(1);
                for (step, colour) in (0..).zip(&mut colours[1..]) {
                    *colour = Some([0, 1, 2].map(|channel| {
                        let [from, to] = [0, 3].map(|end| i32::from(numbers[end + channel] as u8));
                        (from + (to - from) * step / steps) as u8
                    }));
                }
            }
            [state, red, green, blue, ..] => {
                if let Some(colour) = colours.get_mut(state as usize) {
                    *colour = Some([red as u8, green as u8, blue as u8]);
                }
            }
            _ => return Err(line.error(RuleFileError::ColourUnreadable)),
        }
    }
    Ok(colours)
}

fn leading_number(word: &str) -> Option<u32> {
    word.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// A line is a state and its name.
pub(super) fn names(lines: &[Line], states: usize) -> Vec<Option<String>> {
    let mut names = vec![None; states];
    for (state, name) in lines.iter().filter_map(|line| line.text.split_once([' ', '\t'])) {
        if let Some(slot) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *slot = Some(excerpt(name.trim()));
        }
    }
    names
}
