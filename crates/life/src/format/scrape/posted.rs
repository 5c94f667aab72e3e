//! Finds a pattern among what people post around it: code blocks, quoted mail, other patterns.

use crate::format::text::{Line, Text, is_blank};
use crate::format::{informal, lif, rle};
use crate::strings::after;

fn is_header(line: &Line) -> bool {
    after(line.text, "[M2]").is_some() || lif::is_header(line.text) || rle::is_header(line.text)
}

/// The first line that announces a published format.
pub fn header(text: Text) -> Option<Line> {
    text.non_blank().find(is_header)
}

/// The inside of the first `[code]` tag or Markdown fence, and what follows it. There is none if
/// a header comes first. An empty one, such as a rule file leaves, counts only at the very end.
pub fn code_block(text: Text) -> Option<(Text, Text)> {
    let mut blocks = std::iter::successors(next_block(text), |&(_, rest)| next_block(rest));
    let is_empty = |text: Text| text.non_blank().next().is_none();
    blocks.find(|&(inside, rest)| !is_empty(inside) || is_empty(rest))
}

fn next_block(text: Text) -> Option<(Text, Text)> {
    let mut lines = text.non_blank().take_while(|line| !is_header(line));
    let (inside, closer) =
        lines.find_map(|line| if line.is_comment() { None } else { opening(line) })?;
    let closing = |line: Line| {
        find(line.untrimmed, closer).filter(|_| {
            !line.is_comment()
                || after(line.text, "!").is_some_and(|rest| after(rest, closer).is_some())
        })
    };
    match inside.non_blank().find_map(|line| Some(line.onward.skipping(closing(line)?))) {
        Some(end) => Some((inside.until(end), end.skipping(closer.len()))),
        None => Some((inside, Text::new(""))),
    }
}

/// What follows a tag or a fence on this line, and the mark that will close it.
fn opening(line: Line) -> Option<(Text, &'static str)> {
    if let Some(fence) = ["```", "~~~"].into_iter().find(|fence| line.text.starts_with(fence)) {
        let inside = line.onward.past(is_blank).past(|c| fence.starts_with(c));
        let language =
            { inside }.next().filter(|rest| rest.text.chars().all(char::is_alphanumeric));
        return Some((inside.skipping(language.map_or(0, |rest| rest.untrimmed.len())), fence));
    }
    let start = find(line.untrimmed, "[code")?;
    let length = line.untrimmed[start..].find(']')? + 1;
    Some((line.onward.skipping(start + length), "[/code]"))
}

/// Where an ASCII mark starts, in either case.
pub fn find(text: &str, mark: &str) -> Option<usize> {
    text.as_bytes().windows(mark.len()).position(|part| part.eq_ignore_ascii_case(mark.as_bytes()))
}

/// What a reply quotes behind `>`, with its own lines left empty so that line numbers hold.
///
/// Mail programs drop the mark where they wrap a line, so a quotation runs on to an empty line.
pub fn quotation(text: Text) -> Option<String> {
    if !text.non_blank().any(|line| line.text.starts_with('>')) {
        return None;
    }
    let mut quoted = String::new();
    let mut is_inside = false;
    for line in text {
        is_inside = line.text.starts_with('>') || is_inside && !line.text.is_empty();
        if is_inside {
            let mut rest = line.untrimmed;
            while let Some(inner) = rest.trim_start_matches(is_blank).strip_prefix('>') {
                rest = inner;
            }
            quoted.push_str(rest);
        }
        quoted.push('\n');
    }
    Some(quoted)
}

/// Whether a pattern plainly starts on this line.
pub fn starts_pattern(line: Line) -> bool {
    match rle::is_header(line.text) {
        true => rle::has_size(line.text),
        false => is_header(&line) || line.text.contains('$') && rle::is_closed_runs(line.text),
    }
}

/// Whether the line is the one with which a Lua or Python script gets hold of Golly.
pub fn is_script(line: Line) -> bool {
    let imports = ["import golly", "import glife", "from golly ", "from glife"];
    imports.iter().any(|import| line.text.starts_with(import))
        || line.text.starts_with(char::is_lowercase) && line.text.contains("golly()")
}

/// Whether the free text after a pattern plainly holds another one.
pub fn holds_pattern(text: Text) -> bool {
    // A single row may well be a number or an ellipsis.
    let is_pattern = |(inside, _): (Text, Text)| {
        let has_rows = inside.non_blank().nth(1).is_some();
        header(inside).is_some()
            || rle::is_bare(inside)
            || has_rows && informal::read(inside).is_some_and(|it| it.is_ok())
    };
    let mut blocks = std::iter::successors(code_block(text), |&(_, rest)| code_block(rest));
    text.non_blank().any(starts_pattern) || blocks.any(is_pattern)
}
