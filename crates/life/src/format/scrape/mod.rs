//! Finds the pattern in whatever was pasted: a file, a forum post, quoted mail, a link or a
//! drawing. `posted` cuts away the prose, and `detect` tells the published formats apart. What
//! none of them takes goes to the `informal` readers, and then is searched for an apgcode.

mod detect;
mod link;
mod posted;

use detect::Detected;
pub use link::LINK_MARK;
use link::Shared;

use super::reading::Reading;
use super::text::Text;
use super::{apgcode, informal, lif, macrocell, plaintext, rle};
use crate::strings::{after, excerpt};
use crate::{Error, Warning};

/// Reads the text as it stands, or else what it quotes.
pub fn read(text: Text) -> Result<Reading, Error> {
    read_post(text, true).or_else(|refusal| {
        let Some(quotation) = posted::quotation(text) else { return Err(refusal) };
        let outcome = read_post(Text::new(&quotation), true);
        let detected = detect_in_post(Text::new(&quotation));
        // A quoted `...`, `100` or `boo!` is prose, so cells with no header must fill some area.
        let bounds = outcome.as_ref().ok().and_then(|it| it.pattern.snapshot.cells.bounds());
        let is_meant = bounds.is_some_and(|bounds| bounds.width().min(bounds.height()) > 1)
            || !matches!(detected, None | Some(Detected::BareRle(_) | Detected::Plaintext(_)));
        if is_meant { outcome } else { Err(refusal) }
    })
}

/// Reads the first code block of a text, or all of it if it has none. A link's own value may not
/// be a link, as that could go on for ever.
fn read_post(text: Text, may_be_link: bool) -> Result<Reading, Error> {
    let (inside, following) = posted::code_block(text).unwrap_or((text, Text::new("")));
    let (mut reading, after_runs) = read_pattern(inside, may_be_link)?;
    if after_runs.into_iter().chain([following]).any(posted::holds_pattern) {
        reading.warn(Warning::MorePatterns);
    }
    Ok(reading)
}

/// The pattern, and the text after the `!` of RLE.
fn read_pattern(text: Text, may_be_link: bool) -> Result<(Reading, Option<Text>), Error> {
    let or_informal = |refusal: Error| informal::read(text).unwrap_or(Err(refusal));
    let reading = match Detected::of(text) {
        Some(Detected::Macrocell(text)) => macrocell::read(text),
        Some(Detected::Lif(text)) => lif::read(text),
        Some(Detected::Rle { remarks, header }) => return rle::read(remarks, header),
        Some(Detected::Shared(Shared::Code(code))) => link::read_code(code),
        Some(Detected::Shared(Shared::Link(_))) if !may_be_link => Err(Error::CodeDamaged),
        Some(Detected::Shared(Shared::Link(rest))) => link::read(rest, |it| read_post(it, false)),
        _ if text.non_blank().any(|line| after(line.text, "#MCell").is_some()) => {
            Err(Error::MCellFile)
        }
        Some(Detected::BareRle(text)) => return rle::read_bare(text),
        Some(Detected::Plaintext(text)) => plaintext::read(text).or_else(or_informal),
        None => informal::read(text).or_else(|| apgcode::read(text)).unwrap_or_else(|| {
            let line = text.non_blank().find(|line| !line.is_comment()).ok_or(Error::NoPattern)?;
            Err(line.error(Error::NotAPattern { text: excerpt(line.text) }))
        }),
    };
    Ok((reading?, None))
}

/// Whether [`read`] takes the text for a link or a code.
pub fn is_shared(text: Text) -> bool {
    let quotation = || posted::quotation(text).unwrap_or_default();
    let is_link = |detected: Detected| matches!(detected, Detected::Shared(_));
    detect_in_post(text)
        .map_or_else(|| detect_in_post(Text::new(&quotation())).is_some_and(is_link), is_link)
}

fn detect_in_post(post: Text) -> Option<Detected> {
    Detected::of(posted::code_block(post).map_or(post, |(inside, _)| inside))
}
