//! The periods, speeds and apgcodes in a search.

use std::sync::LazyLock;

use life::{Identity, Life};

use super::entry::Fact;
use super::item::GalleryItem;

/// What may stand before a period's number, in English, Spanish and German, longest first.
const PERIOD_WORDS: [&str; 5] = ["periodo", "período", "periode", "period", "p"];

/// The identity of each item that is one object, by its index. Finding them runs every such
/// pattern, so that waits for the first speed or apgcode.
static IDENTITIES: LazyLock<Vec<Option<Identity>>> =
    LazyLock::new(|| GalleryItem::all().map(identify).collect());

/// Something that a pattern must have.
pub(super) enum Measure {
    /// `None` while the number has yet to be typed.
    Period(Option<u32>),
    Speed(String),
    /// The code of a pattern in the gallery.
    Code(String),
    CodePrefix(String),
}

impl Measure {
    /// The measures in a query, and its other words.
    pub fn split_off(query: &str) -> (Vec<Self>, String) {
        let query = query.to_lowercase();
        let (mut measures, mut rest) = (Vec::new(), Vec::new());
        let mut words = query.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let word = word.trim_end_matches([',', ':']);
            if PERIOD_WORDS.contains(&word)
                && let Some(number) = words.next_if(|next| next.parse::<u32>().is_ok())
            {
                measures.push(Self::Period(number.parse().ok()));
            } else if let Some(measure) = Self::of(word) {
                measures.push(measure);
            } else {
                rest.push(word);
            }
        }
        (measures, rest.join(" "))
    }

    fn of(word: &str) -> Option<Self> {
        let is_number = |text: &str| text.chars().all(|c| c.is_ascii_digit());
        if ["xs", "xp", "xq"].iter().any(|kind| word.starts_with(kind)) {
            let is_whole = IDENTITIES.iter().flatten().any(|identity| identity.key() == word);
            // A number is taken whole, so that xp3 does not find xp30.
            let end = if word.len() > 2 && is_number(&word[2..]) { "_" } else { "" };
            let code = format!("{word}{end}");
            return Some(if is_whole { Self::Code(code) } else { Self::CodePrefix(code) });
        }
        if let Some((cells, period)) = word.split_once("c/")
            && is_number(&cells.replace(['(', ',', ')'], ""))
            && is_number(period)
        {
            return Some(Self::Speed(word.into()));
        }
        match PERIOD_WORDS.iter().find_map(|start| word.strip_prefix(start))? {
            "" => (word != "p").then_some(Self::Period(None)),
            number => Some(Self::Period(Some(number.trim_start_matches('-').parse().ok()?))),
        }
    }

    pub fn fits(&self, item: GalleryItem) -> bool {
        let period = item.fact().and_then(Fact::period);
        let identity = || IDENTITIES[item.index()].as_ref();
        match self {
            Self::Period(None) => period > Some(1),
            Self::Period(wanted) => period == *wanted,
            Self::Speed(wanted) => identity().and_then(Identity::speed).is_some_and(|speed| {
                speed == *wanted || wanted.ends_with('/') && speed.starts_with(wanted)
            }),
            Self::Code(code) => identity().is_some_and(|it| it.key() == code),
            Self::CodePrefix(start) => identity().is_some_and(|it| it.key().starts_with(start)),
        }
    }
}

fn identify(item: GalleryItem) -> Option<Identity> {
    let is_object =
        matches!(item.fact()?, Fact::StaysStill | Fact::Oscillates { .. } | Fact::Travels { .. });
    is_object.then(|| Life::new(&item.snapshot()).expect("the tests run every pattern").identify())
}
