//! What a search of soups has found, as lists and as patterns.

use life::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use life::{About, Cells, Find, Identity, Kind, Pattern, Snapshot, SoupSearch, Tally, World};
use words::Catalogue;

use crate::library::GalleryItem;
use crate::message::Message;
use crate::settings::FindAction;
use crate::thumbnail::{self, FindFrame, thumbnail};
use crate::wording;

/// The most kinds in each group, and among the rarest.
const MAX_KINDS: usize = 60;
const MAX_RARE: usize = 6;

/// What a search has found. Each group of objects has the commonest first.
#[derive(Debug, Default, PartialEq)]
pub struct FoundFrame {
    pub summary: Option<Message>,
    pub rarest: Vec<FindFrame>,
    /// The longest-lived soups, after any that exploded or never settled.
    pub longest: Vec<FindFrame>,
    /// Puffers too.
    pub spaceships: Vec<FindFrame>,
    pub oscillators: Vec<FindFrame>,
    pub still_lifes: Vec<FindFrame>,
}

impl FoundFrame {
    pub fn of(series: &SoupSearch, tally: &Tally) -> Self {
        let summary = Message::SearchSummary {
            soups: tally.soups,
            objects: tally.objects(),
            average: wording::decimal(tally.objects_per_soup()).into(),
            apart: tally.exploded + tally.unsettled,
            series: describe(series).into(),
        };
        let finds = tally.finds();
        let group = |kinds: &[Kind]| {
            let members = finds.iter().filter(|find| kinds.contains(&find.identity.kind));
            members.take(MAX_KINDS).map(|find| entry(find)).collect()
        };
        Self {
            summary: Some(summary),
            rarest: finds.iter().rev().take(MAX_RARE).map(|find| entry(find)).collect(),
            longest: longest(series, tally),
            spaceships: group(&[Kind::Spaceship, Kind::Puffer]),
            oscillators: group(&[Kind::Oscillator]),
            still_lifes: group(&[Kind::StillLife]),
        }
    }
}

/// Its value is the number of its first soup, and its key.
fn entry(find: &Find) -> FindFrame {
    let Find { identity, count, soup, .. } = find;
    let cells = cells_of(identity);
    let mut text =
        Message::Counted { count: *count as usize, name: name_of(identity, &cells).into() };
    if let Some(speed) = identity.speed() {
        text = Message::WithSpeed { find: text.into(), speed };
    }
    // What has no name is called by its period already.
    if identity.period > 1 && identity.name.is_some() {
        text = Message::WithPeriod { find: text.into(), period: identity.period };
    }
    FindFrame { text, thumbnail: thumbnail(&cells), value: format!("{soup} {}", identity.key()) }
}

fn longest(series: &SoupSearch, tally: &Tally) -> Vec<FindFrame> {
    let mut list = Vec::new();
    let mut add = |soup: u64, text: Message| {
        let thumbnail = thumbnail(series.soup(soup).live());
        list.push(FindFrame { text, thumbnail, value: soup.to_string() });
    };
    if let Some(first) = tally.first_exploded {
        add(first, Message::SoupsExploded { count: tally.exploded, most: SOUP_CELLS });
    }
    if let Some(first) = tally.first_unsettled {
        add(first, Message::SoupsUnsettled { count: tally.unsettled, most: SOUP_GENERATIONS });
    }
    for long in &tally.methuselahs {
        add(long.soup, Message::Generations { count: long.lifespan });
    }
    list
}

/// The pattern for the value of a [`FindFrame`]. If that is a soup in place of an object, it comes
/// with what to look for.
pub fn pattern_of(
    value: &str,
    action: FindAction,
    (series, tally): (&SoupSearch, &Tally),
    words: &Catalogue,
) -> Option<(Pattern, Option<Message>)> {
    let (number, key) = value.split_once(' ').unwrap_or((value, ""));
    let id = series.id(number.parse().ok()?);
    let Some(find) = tally.finds().into_iter().find(|find| find.identity.key() == key) else {
        return Some((soup(series, id, None, words), None));
    };
    let cells = cells_of(&find.identity);
    let name = name_of(&find.identity, &cells);
    if action == FindAction::OpenSoup || cells.is_empty() {
        let remark = Message::SoupLeaves { name: name.into() };
        return Some((soup(series, id, Some(remark.clone()), words), Some(remark)));
    }
    let comments = words.say(Message::joined([Message::FoundInSoup { id }, describe(series)]));
    let name = words.say(Message::of(words::Argument::Capitalised(Box::new(name.into()))));
    let snapshot = Snapshot { rule: series.rule.clone(), ..Snapshot::new(cells, World::INFINITE) };
    Some((Pattern { snapshot, about: About { name, comments, ..About::default() } }, None))
}

pub fn soup(
    series: &SoupSearch,
    id: String,
    remark: Option<Message>,
    words: &Catalogue,
) -> Pattern {
    let snapshot = series.soup_of_id(&id);
    let comments = words.say(Message::joined(remark.into_iter().chain([describe(series)])));
    let name = words.say(Message::SoupName { id });
    Pattern { snapshot, about: About { name, comments, ..About::default() } }
}

/// A puffer's code has no cells in it, but the gallery has the two that have names.
fn cells_of(identity: &Identity) -> Cells {
    match identity.name.filter(|_| identity.kind == Kind::Puffer) {
        Some(name) => GalleryItem::with_key(&name.replace(' ', "-")).snapshot().live().clone(),
        None => thumbnail::cells_of(identity),
    }
}

fn name_of(identity: &Identity, cells: &Cells) -> Message {
    wording::object_name(identity, cells.population() as u64)
}

fn describe(series: &SoupSearch) -> Message {
    let (rule, symmetry) = (series.rule.to_string(), series.symmetry.name().into());
    Message::SearchOf { rule, symmetry, seed: series.seed.clone() }
}
