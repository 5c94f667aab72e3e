//! The rule, world, generation and comments that a reader has collected so far.

use super::reading::Reading;
use super::rules::Rules;
use super::text::{Line, Text, is_blank};
use crate::strings::{after, excerpt};
use crate::{
    About, Error, Generation, Grid, Pattern, Point, Rule, Snapshot, Warning, World, count,
};

/// Files count from the middle of a bounded grid, where we count from its corner.
pub fn file_origin(world: World) -> Point {
    let half = |side: Option<u64>| (side.unwrap_or(0) / 2) as i64;
    Point::new(half(world.width()), half(world.height()))
}

/// The whole numbers of a line, if it holds this many and nothing else.
pub fn numbers<const COUNT: usize>(text: &str) -> Option<[i64; COUNT]> {
    let mut words = text.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty());
    let mut numbers = [0; COUNT];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}

pub fn unexpected(character: char) -> Error {
    Error::UnexpectedCharacter { character: character.escape_debug().to_string() }
}

/// The state, if a rule with this many has it.
pub fn checked_state(state: i64, states: u16) -> Result<u8, Error> {
    let checked = u8::try_from(state).ok().filter(|&state| u16::from(state) < states);
    checked.ok_or_else(|| Error::TooManyStates { state: state.to_string(), states: states.into() })
}

pub struct Metadata {
    pub world: World,
    pub rule: Rule,
    generation: Generation,
    pub about: About,
    /// The file's first cell, live or not, from which its labels count. Without one they count
    /// from the corner of its cells.
    pub first_cell: Option<Point>,
}

impl Default for Metadata {
    fn default() -> Self {
        Self {
            world: World::INFINITE,
            rule: Rule::default(),
            generation: Generation::ZERO,
            about: About::default(),
            first_cell: None,
        }
    }
}

impl Metadata {
    pub fn set_rule(&mut self, text: &str) -> Result<(), Error> {
        self.set_rule_among(text, Rules::BUILT_IN)
    }

    pub fn set_rule_among(&mut self, text: &str, rules: Rules) -> Result<(), Error> {
        let (rule, world) = rules.parse_with_grid(text.trim_matches(is_blank))?;
        self.rule = rule;
        self.set_world(world.unwrap_or(World::INFINITE))
    }

    /// Takes the rule from the last `#R` line, so that at most one table is compiled.
    pub fn set_last_rule(&mut self, text: Text, rules: Rules) -> Result<(), Error> {
        let tagged = text.filter_map(|line| Some((line, line.tagged()?)));
        match tagged.filter(|it| it.1.0 == 'R').last() {
            Some((line, (_, rule))) => {
                self.set_rule_among(rule, rules).map_err(|cause| line.error(cause))
            }
            None => Ok(()),
        }
    }

    pub fn set_world(&mut self, world: World) -> Result<(), Error> {
        self.world = world;
        world.check_rule(&self.rule)
    }

    pub fn set_generation(&mut self, text: &str) -> Result<(), Error> {
        let text = text.trim_matches(is_blank);
        let most = crate::limits::GENERATION_DIGITS;
        self.generation = count::digits(text)
            .ok_or_else(|| Error::GenerationUnreadable { text: excerpt(text), most })?;
        Ok(())
    }

    /// Takes a `#` line as the name, the author or a comment.
    pub fn remark(&mut self, tag: char, text: &str) {
        let field = match tag {
            'N' => &mut self.about.name,
            'O' => &mut self.about.author,
            _ => return self.comment(text),
        };
        if field.is_empty() {
            field.extend(printable(text.trim_matches(is_blank)));
        } else {
            self.comment(text);
        }
    }

    /// Takes a line that starts with `!` or `#`, and passes over any other.
    pub fn comment_line(&mut self, line: Line) {
        match line.tagged() {
            Some((tag, remark)) => self.remark(tag, remark),
            None if line.is_comment() => self.labelled(&line.text[1..]),
            None => {}
        }
    }

    /// Takes a comment, which may start with `Name:` or `Author:`.
    pub fn labelled(&mut self, text: &str) {
        match (after(text, "Name:"), after(text, "Author:")) {
            (Some(name), _) => self.remark('N', name),
            (_, Some(author)) => self.remark('O', author),
            _ => self.comment(text),
        }
    }

    /// Adds a line of comment. Only its first blank is dropped, since comments hold tables and
    /// drawings.
    pub fn comment(&mut self, text: &str) {
        let comments = &mut self.about.comments;
        if !comments.is_empty() {
            comments.push('\n');
        }
        comments.extend(printable(text.strip_prefix(is_blank).unwrap_or(text)));
    }

    /// The finished pattern. Moving `cells` by `step` must put them in the file's coordinates.
    pub fn finish(self, cells: impl Into<Grid>, step: Point) -> Result<Reading, Error> {
        let Self { rule, world, generation, mut about, first_cell } = self;
        let cells: Grid = cells.into();
        about.comments.truncate(about.comments.trim_end().len());
        let corner = first_cell.or(cells.bounds().map(|bounds| bounds.corner()));
        about.move_labels(corner.map_or(Point::ORIGIN, |it| it + step + file_origin(world)));
        let inside = cells.moved(step + file_origin(world))?.cropped(world.area())?;
        let mut warnings = Vec::new();
        let count = cells.population() - inside.population();
        if count > 0 {
            warnings.push(Warning::CellsOutside { count });
        }
        let snapshot = Snapshot { cells: inside, rule, world, generation };
        Ok(Reading { pattern: Pattern { snapshot, about }, warnings })
    }
}

/// The text with spaces for its control characters, which a terminal would obey and which could end
/// a line or a file.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    let is_unfit =
        |c: char| c.is_control() && c != '\t' || matches!(c, '\u{a0}' | '\u{fffe}' | '\u{ffff}');
    text.chars().map(move |c| if is_unfit(c) { ' ' } else { c })
}
