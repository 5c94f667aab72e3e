//! Tells the published formats apart by content.

use super::link::{self, Shared};
use crate::format::text::{Line, Text};
use crate::format::{lif, plaintext, rle};
use crate::strings::after;

/// A format, with the part of the text that is in it.
pub enum Detected<'a> {
    Macrocell(Text<'a>),
    Lif(Text<'a>),
    Rle { remarks: Text<'a>, header: Text<'a> },
    BareRle(Text<'a>),
    Plaintext(Text<'a>),
    Shared(Shared<'a>),
}

impl<'a> Detected<'a> {
    pub fn of(text: Text<'a>) -> Option<Self> {
        let text = text.non_blank().next()?.onward;
        let headed = text.non_blank().find_map(|line| Self::headed(text, line));
        headed.or_else(|| Self::unheaded(text)).or_else(|| link::find(text).map(Self::Shared))
    }

    /// The format that this line announces. Whatever stands above such a line is not cells.
    pub fn headed(text: Text<'a>, line: Line<'a>) -> Option<Self> {
        if after(line.text, "[M2]").is_some() {
            Some(Self::Macrocell(line.onward))
        } else if lif::is_header(line.text) {
            Some(Self::Lif(line.onward))
        } else {
            let header = line.onward;
            rle::is_header(line.text).then(|| Self::Rle { remarks: text.until(header), header })
        }
    }

    /// The format that the first line of cells is in.
    fn unheaded(text: Text<'a>) -> Option<Self> {
        let first = text.non_blank().find(|line| !line.is_comment())?;
        let mut above = text.until(first.onward).non_blank();
        let is_row = plaintext::is_row(first.text);
        if is_row && above.clone().any(lif::is_mark) {
            Some(Self::Lif(text))
        } else if rle::is_bare(first.onward) && !above.any(|line| line.text.starts_with('!')) {
            Some(Self::BareRle(text))
        } else if is_row {
            plaintext::is_picture(text).then_some(Self::Plaintext(text))
        } else {
            // Plaintext's comments are its header, so prose may stand above them.
            let mut lines = text.non_blank().take_while(|line| !plaintext::is_row(line.text));
            let header = lines.find(|line| line.text.starts_with('!'))?.onward;
            let row = header.non_blank().find(|line| !line.is_comment())?;
            (first.onward.number == text.number && plaintext::is_row(row.text))
                .then_some(Self::Plaintext(header))
        }
    }
}
