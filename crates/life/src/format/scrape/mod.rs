//! Finds the pattern in whatever was pasted, and tells its format by content. The published formats
//! come first, then a `link`, then the `informal` readers, and last an apgcode among the words.

mod link;
mod posted;
mod rule_files;

pub use link::LINK_MARK;
use link::Shared;

use super::reading::Reading;
use super::rules::{FindRule, Rules, name_of};
use super::text::Text;
use super::{apgcode, dblife, informal, lif, macrocell, mcell, plaintext, rle};
use crate::strings::{after, excerpt};
use crate::{Error, Warning};

/// Reads the text as it stands, or else what it quotes.
pub fn read(text: Text, find: &FindRule) -> Result<Reading, Error> {
    read_post(text, true, find).or_else(|refusal| {
        let Some(quotation) = posted::quotation(text) else { return Err(refusal) };
        let quotation = Text::new(&quotation);
        let outcome = read_post(quotation, true, find);
        // A quoted `...`, `100` or `boo!` is prose, so cells with no header must fill some area.
        let bounds = outcome.as_ref().ok().and_then(|it| it.pattern.snapshot.cells.bounds());
        let has_area = bounds.is_some_and(|bounds| bounds.width().min(bounds.height()) > 1);
        let is_meant = has_area || posted::header(quotation).is_some() || is_shared(quotation);
        if is_meant { outcome } else { Err(refusal) }
    })
}

/// Reads the first code block of a text, or all of it if it has none. A link's own value may not
/// be a link, as that could go on for ever.
fn read_post(post: Text, may_be_link: bool, find: &FindRule) -> Result<Reading, Error> {
    let (posted, others) = rule_files::split(post);
    let (post, rules) = (Text { rest: &others, ..post }, Rules { posted: &posted, find });
    if let Some(&file) = posted.first().filter(|_| !names_rule(post)) {
        return Err(Error::OnlyRule { name: excerpt(name_of(file)) });
    }
    let (text, following) = posted::code_block(post).unwrap_or((post, Text::new("")));
    let mut reading = read_published(text, rules).unwrap_or_else(|| match link::find(text) {
        Some(Shared::Code(code)) => link::read_code(code),
        Some(Shared::Link(rest)) if may_be_link => {
            link::read(rest, &|it| read_post(it, false, find))
        }
        Some(Shared::Link(_)) => Err(Error::CodeDamaged),
        None => informal::read(text).or_else(|| apgcode::read(text)).unwrap_or_else(|| {
            let line = text.non_blank().find(|line| !line.is_comment()).ok_or(Error::NoPattern)?;
            Err(line.error(Error::NotAPattern { text: excerpt(line.text) }))
        }),
    })?;
    if posted::holds_pattern(following) {
        reading.warn(Warning::MorePatterns);
    }
    Ok(reading)
}

/// Whether the text holds a pattern of a kind that can name its rule.
fn names_rule(text: Text) -> bool {
    text.non_blank().any(|line| posted::starts_pattern(line) || mcell::is_header(line))
        || link::find(text).is_some()
}

/// The first rule file in a text that has no pattern to go with it.
pub fn lone_rule_file(post: Text) -> Option<Text> {
    let (files, others) = rule_files::split(post);
    files.first().copied().filter(|_| !names_rule(Text::new(&others)))
}

/// Goes by the header, above which nothing is cells, or else by the first line of cells.
fn read_published(text: Text, rules: Rules) -> Option<Result<Reading, Error>> {
    let text = text.non_blank().next()?.onward;
    let warn_of_more = |(mut reading, following): rle::Rle| {
        let has_more = following.is_some_and(posted::holds_pattern);
        reading.warnings.extend(has_more.then_some(Warning::MorePatterns));
        reading
    };
    let header = posted::header(text);
    if header.map_or(text, |header| text.until(header.onward)).any(posted::is_script) {
        return Some(Err(Error::GollyScript));
    }
    if let Some(header) = header {
        return Some(match header.text {
            line if lif::is_header(line) => lif::read(header.onward, rules),
            line if after(line, "[M2]").is_some() => macrocell::read(header.onward, rules),
            _ => rle::read(text.until(header.onward), header.onward, rules).map(warn_of_more),
        });
    }
    if text.non_blank().any(mcell::is_header) {
        return Some(mcell::read(text, rules));
    }
    if let Some(reading) = dblife::read(text) {
        return Some(reading);
    }
    let first = text.non_blank().find(|line| !line.is_comment())?;
    let (mut above, is_row) = (text.until(first.onward).non_blank(), plaintext::is_row(first.text));
    if is_row && above.clone().any(lif::is_mark) {
        Some(lif::read(text, rules))
    } else if rle::is_bare(first.onward) && !above.any(|line| line.text.starts_with('!')) {
        Some(rle::read_bare(text, rules).map(warn_of_more))
    } else if is_row && plaintext::is_picture(text) {
        Some(plaintext::read(text).or_else(|refusal| informal::read(text).unwrap_or(Err(refusal))))
    } else {
        // Plaintext's comments are its header, so prose may stand above them.
        text.non_blank().find(|line| line.text.starts_with('!'))?;
        informal::read(text).filter(Result::is_ok)
    }
}

/// Whether [`read`] takes the text, or what it quotes, for a link or a code.
pub fn is_shared(post: Text) -> bool {
    let others = rule_files::split(post).1;
    let post = Text::new(&others);
    let text = posted::code_block(post).map_or(post, |(inside, _)| inside);
    let is_quoted = || posted::quotation(post).is_some_and(|it| is_shared(Text::new(&it)));
    (link::find(text).is_some() || is_quoted()) && read_published(text, Rules::BUILT_IN).is_none()
}
