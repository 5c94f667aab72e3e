//! Takes the text of `.rule` files out of a post, wherever it stands.

use std::borrow::Cow;

use super::posted;
use crate::format::text::{Line, Text, is_blank};

const START: &str = "@RULE";

/// The rule files, and the post with empty lines in their place.
pub fn split(post: Text<'_>) -> (Vec<Text<'_>>, Cow<'_, str>) {
    let (mut files, mut others, mut rest) = (Vec::new(), String::new(), post);
    if memchr::memmem::find(post.rest.as_bytes(), START.as_bytes()).is_none() {
        return (files, post.rest.into());
    }
    while let Some(start) = rest.non_blank().find_map(start) {
        let end = end(start);
        files.push(start.until(end));
        others += rest.until(start).rest;
        others.extend(std::iter::repeat_n('\n', end.number - start.number));
        rest = end;
    }
    (files, (others + rest.rest).into())
}

/// A file starts a line, or follows a `[code]` tag or the `!` of some runs.
fn start(line: Line) -> Option<Text> {
    let (before, after) = line.untrimmed.split_once(START)?;
    let lead = before.trim_matches(is_blank);
    let may_start = lead.is_empty() || lead.ends_with([']', '!']) && !lead.starts_with('#');
    (may_start && after.starts_with(is_blank)).then(|| line.onward.skipping(before.len()))
}

/// A file ends with its code block, or at the next file, pattern or LifeViewer script. The prose
/// under its name may hold any of those as an example.
fn end(file: Text) -> Text {
    let (mut is_past_prose, mut remarks) = (false, None);
    for line in file.non_blank().skip(1) {
        if let Some(tag) = posted::find(line.untrimmed, "[/code]") {
            return remarks.unwrap_or(line.onward.skipping(tag));
        }
        let is_other = ["```", "~~~", "[["].iter().any(|mark| line.text.starts_with(mark))
            || posted::starts_pattern(line);
        if is_past_prose && is_other || line.text.starts_with(START) {
            return remarks.unwrap_or(line.onward);
        }
        is_past_prose |= line.text.starts_with('@');
        // The last lines belong to the pattern if they are its kind of comment.
        let is_remark = ["#C", "#N ", "#O "].iter().any(|mark| line.text.starts_with(mark));
        remarks = is_remark.then(|| remarks.unwrap_or(line.onward));
    }
    remarks.unwrap_or(file.skipping(file.rest.len()))
}
