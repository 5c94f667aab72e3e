//! Finding patterns by their words, and by their periods, speeds and apgcodes.

use words::Catalogue;

use super::category::Category;
use super::item::GalleryItem;
use super::measure::Measure;
use super::names::{FromCatalogues, all_names};
use super::order::curated;

/// How an item answers a query, from best to worst.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    IsName,
    BeginsName,
    /// Each word of the query begins a word of one name.
    BeginsWords,
    InName,
    InCategoryOrCredit,
    InDescription,
}

impl Rank {
    const ALL: [Self; 6] = [
        Self::IsName,
        Self::BeginsName,
        Self::BeginsWords,
        Self::InName,
        Self::InCategoryOrCredit,
        Self::InDescription,
    ];
}

/// Text without case, accents or punctuation, in which keyboards and habits differ.
struct Folded {
    words: Vec<String>,
    /// The words run together, so that "diehard" is "Die hard".
    joined: String,
}

/// The names of each item, by its index.
fn names() -> &'static [Vec<Folded>] {
    static NAMES: FromCatalogues<Vec<Vec<Folded>>> = FromCatalogues::new();
    NAMES.get(|| {
        GalleryItem::all().map(|it| all_names(it).into_iter().map(Folded::new).collect()).collect()
    })
}

/// The items on a category, or on all, that answer the query. A name in any language outranks a
/// mention. Otherwise what moves comes first, and the still lifes last.
pub fn gallery(query: &str, category: Option<Category>, words: &Catalogue) -> Vec<GalleryItem> {
    let (measures, query) = Measure::split_off(query);
    let query = Folded::new(&query);
    let listed = curated()
        .into_iter()
        .filter(|it| category.is_none_or(|category| it.category() == category))
        .filter(|&it| measures.iter().all(|measure| measure.fits(it)));
    let ranked: Vec<_> = listed.map(|it| (it, rank(it, &query, words))).collect();
    let with_rank = |rank| ranked.iter().filter(move |it| it.1 == Some(rank)).map(|it| it.0);
    Rank::ALL.into_iter().flat_map(with_rank).collect()
}

fn rank(item: GalleryItem, query: &Folded, words: &Catalogue) -> Option<Rank> {
    let names = &names()[item.index()];
    if names.iter().any(|name| name.joined == query.joined) {
        return Some(Rank::IsName);
    }
    if names.iter().any(|name| name.joined.starts_with(&query.joined)) {
        return Some(Rank::BeginsName);
    }
    if names.iter().any(|name| query.words.iter().all(|word| name.has_word_beginning(word))) {
        return Some(Rank::BeginsWords);
    }
    let mut missing: Vec<_> = query.words.iter().map(String::as_str).collect();
    missing.retain(|word| !names.iter().any(|name| name.joined.contains(word)));
    if missing.is_empty() {
        return Some(Rank::InName);
    }
    let category = words.label(item.category().key()).unwrap_or_default();
    let label = Folded::new(&format!("{category} {}", item.credit()));
    missing.retain(|word| !label.mentions(word));
    if missing.is_empty() {
        return Some(Rank::InCategoryOrCredit);
    }
    let description = Folded::new(&item.description(words));
    missing.iter().all(|word| description.mentions(word)).then_some(Rank::InDescription)
}

impl Folded {
    fn new(text: &str) -> Self {
        let text =
            text.to_lowercase().replace('ß', "ss").replace('×', "x").replace(['’', '´', '`'], "'");
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            // An accent that is typed as a mark of its own goes with the punctuation.
            let letters = word.trim_end_matches("'s").chars().filter(|c| c.is_alphanumeric());
            let word: String = letters.map(secular::lower_lay_char).collect();
            if !word.is_empty() {
                words.push(word);
            }
        }
        Self { joined: words.concat(), words }
    }

    fn has_word_beginning(&self, start: &str) -> bool {
        self.words.iter().any(|word| word.starts_with(start))
    }

    fn mentions(&self, part: &str) -> bool {
        self.words.iter().any(|word| word.contains(part))
    }
}
