//! Reads the fragment of an address.

use life::LINK_MARK;

use crate::command::PlayOptions;

/// The fragment of an address, such as `#embed&play&speed=20&pattern=3o!`.
#[derive(Default)]
pub struct Link<'a> {
    pub is_embed: bool,
    pub has_puzzle: bool,
    pub options: PlayOptions,
    /// What follows `pattern=`. It is empty if the link is cut off before that.
    pattern: Option<&'a str>,
}

impl<'a> Link<'a> {
    /// `None` for a fragment that is not ours. Options that we do not know are passed over.
    pub fn read(fragment: &'a str) -> Option<Self> {
        let (mut link, key) = (Self::default(), &LINK_MARK[1..]);
        let mut rest = fragment.strip_prefix('#')?;
        while !rest.is_empty() {
            link.pattern = rest.strip_prefix(key).or(key.starts_with(rest).then_some(""));
            if link.pattern.is_some() {
                return Some(link);
            }
            let (option, after) = rest.split_once('&').unwrap_or((rest, ""));
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            match name {
                "embed" => link.is_embed = true,
                "puzzle" | "answer" => link.has_puzzle = true,
                "play" => link.options.play = Some(value.into()),
                "speed" => link.options.speed = Some(value.into()),
                "loop" => link.options.loop_after = Some(value.into()),
                "theme" => link.options.theme = Some(value.into()),
                _ => {}
            }
            // An address that was copied out of HTML has `&amp;`.
            rest = after.strip_prefix("amp;").unwrap_or(after);
        }
        (link.is_embed || link.has_puzzle || link.options != PlayOptions::default()).then_some(link)
    }

    /// The same link without its options, as [`life::Pattern::parse`] reads it.
    pub fn pattern(&self) -> Option<String> {
        Some(format!("{LINK_MARK}{}", self.pattern?))
    }
}
