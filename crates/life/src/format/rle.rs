//! Run-length encoding: `#` lines, a header, and then the `runs`.

use super::metadata::{Metadata, file_origin, numbers};
use super::output::{Output, digit_count};
use super::pastes;
use super::reading::Reading;
use super::rules::Rules;
use super::runs::{self, Tags};
use super::text::{Line, Text, is_blank};
use crate::strings::{after, excerpt};
use crate::{Error, Generation, Pattern, Point, Warning, World};

const LINE_LENGTH: usize = 70;

/// Longer than any rule, with its grid.
const RULE_LENGTH: usize = 200;

/// Whether the line starts with `x =`, and is not a program's `x = [[0, 1], …]`.
pub fn is_header(line: &str) -> bool {
    let value = after(line, "x").and_then(|it| it.trim_start_matches(is_blank).strip_prefix('='));
    value.is_some_and(|value| has_size(line) || !value.contains(['[', '(', '{']))
}

/// Whether a header gives two numbers, unlike prose that starts with `x =`.
pub fn has_size(header: &str) -> bool {
    let mut fields = header.split('=').skip(1).map(|value| value.trim_start_matches(is_blank));
    let is_number = |value: &str| value.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    fields.next().is_some_and(is_number) && fields.next().is_some_and(is_number)
}

/// Whether this line is runs and their `!`, and nothing else.
pub fn is_closed_runs(line: &str) -> bool {
    let is_run = |c: char| c.is_ascii_digit() || "bo$".contains(c);
    line.strip_suffix('!').is_some_and(|runs| runs.contains('o') && runs.chars().all(is_run))
}

/// Whether the text starts as runs do, and not as a word or a row of plaintext does.
pub fn is_bare(text: Text) -> bool {
    let is_run = |c: char| c.is_ascii_digit() || is_blank(c) || "bo$BO".contains(c);
    let (runs, rest) =
        text.rest.split_at(text.rest.find(|c| !is_run(c)).unwrap_or(text.rest.len()));
    let is_counted = runs.contains(|c: char| c.is_ascii_digit());
    let is_closed =
        rest.starts_with('!') && (is_counted || runs.contains('b') || !runs.ends_with(is_blank));
    let is_word = !runs.trim_matches(is_blank).contains(is_blank);
    runs.contains(['o', 'O'])
        && !(runs.contains(['b', 'o']) && runs.contains(['B', 'O']))
        && (runs.contains('$') || is_closed || is_counted && rest.is_empty() && is_word)
}

/// What stands above the runs.
struct Head<'a, 'r> {
    rules: Rules<'r>,
    metadata: Metadata,
    position: Option<Point>,
    /// A `#r` line, which counts unless the header has a rule.
    old_rule: Option<(Line<'a>, &'a str)>,
    size: [u64; 2],
}

/// A pattern that has been read, and the text after its closing `!` if it has one.
pub type Rle<'a> = (Reading, Option<Text<'a>>);

pub fn read<'a>(remarks: Text<'a>, header: Text<'a>, rules: Rules) -> Result<Rle<'a>, Error> {
    let mut head = Head::new(rules);
    remarks.non_blank().try_for_each(|line| head.remark(line))?;
    let body = head.header(header)?;
    if head.size != [0; 2] && body.non_blank().all(|line| line.tagged().is_some()) {
        return Err(header.error(Error::CutOff));
    }
    let (mut reading, following) = head.finish(body, Tags::Any)?;
    if following.is_none() {
        reading.warn(Warning::EndsShort);
    }
    Ok((reading, following))
}

pub fn read_bare<'a>(text: Text<'a>, rules: Rules) -> Result<Rle<'a>, Error> {
    let body =
        text.non_blank().find(|line| line.tagged().is_none()).ok_or(Error::NoPattern)?.onward;
    let mut head = Head::new(rules);
    text.until(body).non_blank().try_for_each(|line| head.remark(line))?;
    head.finish(body, Tags::Plain)
}

impl<'a, 'r> Head<'a, 'r> {
    fn new(rules: Rules<'r>) -> Self {
        Self { rules, metadata: Metadata::default(), position: None, old_rule: None, size: [0; 2] }
    }

    fn set_rule(&mut self, text: &str) -> Result<(), Error> {
        self.metadata.set_rule_among(text, self.rules)
    }

    /// Reads a line above the header. One without a `#` is prose, and is ignored.
    fn remark(&mut self, line: Line<'a>) -> Result<(), Error> {
        if let Some(fields) = after(line.text, "#CXRLE") {
            return self.extension(fields).map_err(|cause| line.error(cause));
        }
        match line.tagged() {
            Some(('P' | 'R', corner)) if numbers::<2>(corner).is_some() => {}
            Some(('R', rule)) => self.old_rule = Some((line, rule)),
            Some((tag, text)) => self.metadata.remark(tag, text),
            None => {}
        }
        Ok(())
    }

    /// The `Pos=-5,7 Gen=12` of a `#CXRLE` line.
    fn extension(&mut self, fields: &str) -> Result<(), Error> {
        let mut words =
            fields.split(|c| is_blank(c) || matches!(c, '=' | ',')).filter(|word| !word.is_empty());
        while let Some(key) = words.next() {
            if key.eq_ignore_ascii_case("Gen") {
                self.metadata.set_generation(words.next().unwrap_or_default())?;
            } else if key.eq_ignore_ascii_case("Pos") {
                let [Some(x), Some(y)] = [(); 2].map(|()| words.next()?.parse().ok()) else {
                    return Err(Error::PlaceUnreadable { text: excerpt(fields.trim()) });
                };
                self.position = Some(Point::new(x, y));
            }
        }
        Ok(())
    }

    /// Reads each `key = value`, wherever the lines break, and returns what follows the last.
    fn header(&mut self, header: Text<'a>) -> Result<Text<'a>, Error> {
        let mut size = [None; 2];
        let mut text = header.past(is_blank);
        let (mut end, mut is_known) = (text, true);
        loop {
            let after_key = text.past(is_in_key);
            let (key, sign) = (text.until(after_key).rest, after_key.past(is_blank));
            if !key.starts_with(|c: char| c.is_ascii_alphabetic()) || !sign.rest.starts_with('=') {
                break;
            }
            let value = sign.skipping(1).past(is_blank);
            is_known = ["x", "y", "rule"].iter().any(|known| key.eq_ignore_ascii_case(known));
            end = if key.eq_ignore_ascii_case("rule") {
                self.rule(value, value.number > sign.number).map_err(|cause| value.error(cause))?
            } else if let Some(side) =
                ["x", "y"].iter().position(|side| key.eq_ignore_ascii_case(side))
            {
                let end = value.past(|c| c == '-').past(|c| c.is_ascii_digit());
                size[side] = length(value.until(end).rest);
                end
            } else {
                past_unknown(value)
            };
            text = end.past(is_gap);
        }
        let [Some(width), Some(height)] = size else {
            return Err(header.error(Error::HeaderUnreadable));
        };
        self.size = [width, height];
        Ok(start_of_runs(end, is_known))
    }

    /// A rule is the rest of its line if that makes one, as `Day & Night` does, or else one word,
    /// or else all up to the next key.
    fn rule(&mut self, value: Text<'a>, is_on_next_line: bool) -> Result<Text<'a>, Error> {
        let end = value.past(|c| !is_blank(c));
        let word = value.until(end).rest;
        if word.is_empty() || is_on_next_line && word.contains(['$', '!']) {
            return Ok(value);
        }
        self.old_rule = None;
        let line_end = value.rest.bytes().take(RULE_LENGTH).position(|byte| byte == b'\n');
        let runs_follow = !word.ends_with(',')
            && end.past(is_blank).rest.starts_with(|c| matches!(c, '0'..='9' | '$' | '!'));
        if let Some(length) = line_end.filter(|_| !runs_follow)
            && self.set_rule(&value.rest[..length]).is_ok()
        {
            return Ok(value.skipping(length));
        }
        let Err(refusal) = self.set_rule(word.strip_suffix(',').unwrap_or(word)) else {
            return Ok(end);
        };
        let field = field(value.rest);
        if field.len() > RULE_LENGTH || self.set_rule(field).is_err() {
            return Err(refusal);
        }
        Ok(value.skipping(field.len()))
    }

    fn finish(mut self, body: Text<'a>, tags: Tags) -> Result<Rle<'a>, Error> {
        if let Some((line, rule)) = self.old_rule {
            self.set_rule(rule).map_err(|cause| line.error(cause))?;
        }
        let start = self.position.unwrap_or_else(|| default_start(self.metadata.world, self.size));
        self.metadata.first_cell = Some(start);
        let tags = tags.under(&self.metadata.rule);
        let runs = runs::read(body, start, tags, &mut self.metadata)?;
        let (cells, warning) = pastes::apply(runs.cells, start, &mut self.metadata)?;
        let mut reading = self.metadata.finish(cells, Point::ORIGIN)?;
        reading.warnings.extend(warning);
        Ok((reading, runs.following))
    }
}

fn is_gap(c: char) -> bool {
    is_blank(c) || c == ','
}

fn is_in_key(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// A width or a height. Golly takes a negative one as it takes 0, for a size that is not known.
fn length(number: &str) -> Option<u64> {
    if !number.ends_with(|c: char| c.is_ascii_digit()) {
        None
    } else if number.starts_with('-') {
        Some(0)
    } else {
        Some(number.parse().unwrap_or(u64::MAX))
    }
}

/// The start of a text, up to the next `key =` or the end of the line.
fn field(text: &str) -> &str {
    let end = text.find(['=', '\n']).unwrap_or(text.len());
    let before_key = text[..end].trim_end_matches(is_blank).trim_end_matches(is_in_key);
    if text[end..].starts_with('=') && before_key.ends_with(is_gap) {
        before_key.trim_end_matches(is_gap)
    } else {
        &text[..end]
    }
}

/// Skips the value of a key that means nothing here: all of it if another key follows, or else its
/// first word, since the runs may share its line.
fn past_unknown(value: Text) -> Text {
    let after_field = value.skipping(field(value.rest).len());
    let is_last = after_field.rest.is_empty() || after_field.rest.starts_with('\n');
    let has_runs = value.until(after_field).rest.contains('$');
    if is_last || has_runs { value.past(|c| !is_gap(c)) } else { after_field }
}

/// Skips what is left of the header's line, unless runs start there. After the value of an unknown
/// key, a number or a word such as `bob` is more of that value.
fn start_of_runs(mut text: Text, is_after_known_key: bool) -> Text {
    loop {
        text = text.past(|c| is_gap(c) && c != '\n');
        let end = text.past(|c| !is_gap(c));
        let word = text.until(end).rest;
        let runs = word.split('!').next().unwrap_or_default();
        let is_spelt_as_runs = runs.chars().all(|c| c.is_ascii_digit() || "boBO.A".contains(c));
        let has_count = runs.contains(char::is_numeric) && runs.contains(char::is_alphabetic);
        let is_runs = is_spelt_as_runs && (is_after_known_key || has_count || word.contains('!'));
        if word.is_empty() || is_runs || word.contains('$') {
            return text;
        }
        text = end;
    }
}

/// A pattern that fits its grid is centred on it, and any other starts in the corner.
fn default_start(world: World, [width, height]: [u64; 2]) -> Point {
    let fits = |size, side: Option<u64>| size > 0 && size <= side.unwrap_or(i64::MAX as u64);
    let half = Point::new((width / 2) as i64, (height / 2) as i64);
    if world.cube().is_some_and(|cube| width.max(height) <= cube.side()) {
        world.stage().centre() - half - file_origin(world)
    } else if world != World::INFINITE && fits(width, world.width()) && fits(height, world.height())
    {
        Point::ORIGIN - half
    } else {
        Point::ORIGIN - file_origin(world)
    }
}

pub async fn write(pattern: &Pattern, output: &mut Output<'_>) -> Result<(), Error> {
    let snapshot = &pattern.snapshot;
    let bounds = snapshot.cells.bounds().unwrap_or_default();
    let Point { x, y } = bounds.corner() - file_origin(snapshot.world);
    // Golly obeys this line only at the very top.
    if snapshot.generation != Generation::ZERO {
        writeln!(output, "#CXRLE Pos={x},{y} Gen={}", snapshot.generation)?;
    } else if (x, y) != (0, 0) || snapshot.world != World::INFINITE {
        writeln!(output, "#CXRLE Pos={x},{y}")?;
    }
    output.about(&pattern.about, ["#N", "#O", "#C"])?;
    writeln!(
        output,
        "x = {}, y = {}, rule = {}",
        bounds.width(),
        bounds.height(),
        snapshot.rule_and_grid()
    )?;

    let tags: Vec<String> = match snapshot.rule.states() {
        2 => vec!["b".into(), "o".into()],
        _ => (0..=u8::MAX).map(runs::tag).collect(),
    };
    let mut column = 0;
    let mut put = |output: &mut Output, count: u64, tag: &str| {
        let length = match count {
            0 => return Ok(()),
            1 => tag.len(),
            _ => digit_count(count) + tag.len(),
        };
        column += length;
        if column > LINE_LENGTH {
            column = length;
            output.push("\n")?;
        }
        if count > 1 {
            output.number(count)?;
        }
        output.push(tag)
    };
    let mut cursor = bounds.corner();
    // The cells just before the cursor, whose run the next stretch may lengthen.
    let (mut count, mut last) = (0, 1);
    let mut add = |output: &mut Output, start: Point, length: u64, state: u8| {
        if start != cursor || state != last {
            put(output, std::mem::take(&mut count), &tags[usize::from(last)])?;
            put(output, start.y.abs_diff(cursor.y), "$")?;
            let from = if start.y == cursor.y { cursor.x } else { bounds.left };
            put(output, start.x.abs_diff(from), &tags[0])?;
        }
        (count, last) = (count + length, state);
        cursor = start + Point::new(length as i64, 0);
        Ok(())
    };
    output.stretches(&snapshot.cells, &mut add).await?;
    put(output, count, &tags[usize::from(last)])?;
    put(output, 1, "!")?;
    writeln!(output)?;
    match snapshot.rule.table().filter(|table| !table.is_built_in()) {
        Some(table) => write!(output, "\n{}", table.text()),
        None => Ok(()),
    }
}
