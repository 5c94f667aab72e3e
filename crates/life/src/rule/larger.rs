//! Larger than Life: birth and survival by the number of live cells within some range.

use std::fmt;

use crate::limits::RULE_RANGE;
use crate::strings::excerpt;
use crate::{Error, Point, Rect};

/// The first and the last of some counts in a row.
type Counts = [u32; 2];

/// A rule of Larger than Life.
#[derive(Debug, PartialEq, Eq)]
pub struct LargerRule {
    pub(crate) range: u32,
    pub(crate) states: u16,
    /// `M` for a square, `N` for a diamond and `C` for a circle.
    shape: char,
    /// Both leave out the cell itself. They are sorted, and no two in a list touch.
    pub(crate) birth: Vec<Counts>,
    pub(crate) survival: Vec<Counts>,
}

impl LargerRule {
    pub(crate) fn is_square(&self) -> bool {
        self.shape == 'M'
    }

    /// Whether the text, in lower case and without spaces, is meant as such a rule.
    pub(super) fn is_meant(text: &str) -> bool {
        let digits = text.strip_prefix('r').unwrap_or(text);
        digits.split_once(',').is_some_and(|(range, _)| range.parse::<u64>().is_ok())
    }

    /// Reads `r5,c0,m1,s34..58,b34..45,nm`, `r5,c2,s33-57,b34-45` or `5,34,45,34,58`.
    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let unreadable = || Error::RuleLarger { rule: excerpt(&text.to_ascii_uppercase()) };
        let fields = Vec::from_iter(text.split(','));
        if let [range, b1, b2, s1, s2] = fields[..]
            && !range.starts_with('r')
        {
            let in_full = format!("r{range},m1,s{s1}..{s2},b{b1}..{b2}");
            return Self::read(&in_full).map_err(|error| match error {
                Error::RuleLarger { .. } => unreadable(),
                other => other,
            });
        }
        let mut rule =
            Self { range: 0, states: 2, shape: 'M', birth: Vec::new(), survival: Vec::new() };
        // A field without a letter goes on with the list before it.
        let (mut key, mut seen, mut middle) = (' ', String::new(), 0);
        for field in fields {
            let value = field.trim_start_matches(|c: char| c.is_ascii_alphabetic());
            match field.strip_suffix(value).unwrap_or_default().as_bytes() {
                [] if matches!(key, 'b' | 's') => {}
                &[b'n', shape @ (b'm' | b'n' | b'c')] if value.is_empty() => {
                    (key, rule.shape) = ('n', shape.to_ascii_uppercase().into());
                }
                &[letter] if letter != b'n' && !seen.contains(char::from(letter)) => {
                    key = letter.into();
                }
                _ => return Err(unreadable()),
            }
            seen.push(key);
            let number = |text: &str| text.parse::<u32>().map_err(|_| unreadable());
            match key {
                'r' => rule.range = number(value)?,
                'c' => rule.states = check_states(number(value)?.max(2))?,
                'm' if matches!(value, "0" | "1") => middle = number(value)?,
                'b' | 's' if !value.is_empty() => {
                    let ends = value.split_once("..").or(value.split_once('-'));
                    let (first, last) = ends.unwrap_or((value, value));
                    let list = if key == 'b' { &mut rule.birth } else { &mut rule.survival };
                    list.push([number(first)?, number(last)?]);
                }
                'b' | 's' | 'n' => {}
                _ => return Err(unreadable()),
            }
        }
        let is_backwards = rule.birth.iter().chain(&rule.survival).any(|it| it[0] > it[1]);
        if !seen.contains('b') || !seen.contains('s') || is_backwards {
            return Err(unreadable());
        }
        rule.in_canonical_form(middle)
    }

    /// `middle` is 1 if the counts include the cell itself.
    fn in_canonical_form(mut self, middle: u32) -> Result<Self, Error> {
        if !(1..=RULE_RANGE).contains(&self.range) {
            return Err(Error::RuleRange { most: RULE_RANGE });
        }
        let most = self.size() - 1;
        for (list, own) in [(&mut self.birth, 0), (&mut self.survival, middle)] {
            list.sort_unstable();
            let mut merged: Vec<Counts> = Vec::new();
            for &[first, last] in &*list {
                if last > most + 1 {
                    return Err(Error::RuleCount { count: last as usize, most: most as usize });
                }
                let Some(last) = last.checked_sub(own) else { continue };
                let (first, last) = (first.saturating_sub(own), last.min(most));
                match merged.last_mut() {
                    _ if first > last => {}
                    Some(before) if first <= before[1] + 1 => before[1] = before[1].max(last),
                    _ => merged.push([first, last]),
                }
            }
            *list = merged;
        }
        if self.birth.first().is_some_and(|counts| counts[0] == 0) {
            return Err(Error::RuleB0);
        }
        Ok(self)
    }

    /// How far the neighbourhood reaches to either side, so many rows above or below its middle.
    pub(crate) fn reach(&self, rows: u32) -> u32 {
        match self.shape {
            'M' => self.range,
            'N' => self.range - rows,
            // The cells that are less than the range and a half away.
            _ => (self.range * (self.range + 1) - rows * rows).isqrt(),
        }
    }

    /// The cells in the neighbourhood, with the middle one.
    pub(crate) fn size(&self) -> u32 {
        (0..=2 * self.range).map(|row| 2 * self.reach(row.abs_diff(self.range)) + 1).sum()
    }

    pub(super) fn neighbours(&self) -> Vec<Point> {
        let counts = |step: &Point| {
            *step != Point::ORIGIN
                && step.x.abs() <= self.reach(step.y.unsigned_abs() as u32).into()
        };
        Rect::at(Point::ORIGIN, 1, 1).grown(self.range).cells().filter(counts).collect()
    }
}

/// The number of states of a rule whose cells take time to die.
pub(super) fn check_states(states: u32) -> Result<u16, Error> {
    if (2..=256).contains(&states) { Ok(states as u16) } else { Err(Error::RuleStates) }
}

/// The older spelling if it can express the rule, since every program reads that.
impl fmt::Display for LargerRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { range, states, shape, birth, survival } = self;
        if let ([[b1, b2]], [] | [_]) = (&birth[..], &survival[..]) {
            let [s1, s2] = survival.first().map_or([0; 2], |counts| counts.map(|count| count + 1));
            let states = if *states == 2 { 0 } else { *states };
            return write!(f, "R{range},C{states},M1,S{s1}..{s2},B{b1}..{b2},N{shape}");
        }
        let term = |&[first, last]: &Counts| match first == last {
            true => first.to_string(),
            false => format!("{first}-{last}"),
        };
        let [birth, survival] = [birth, survival].map(|it| Vec::from_iter(it.iter().map(term)));
        write!(f, "R{range},C{states},S{},B{},N{shape}", survival.join(","), birth.join(","))
    }
}
