//! The seed of soups, and the search that runs them beside the board.

use std::rc::Rc;

use life::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use life::{About, Cells, Find, Pattern, SoupSearch, Tally};

use super::batches::Batches;
use super::interface::Study;
use crate::message::Message;
use crate::output::Offer;
use crate::output::Output;
use crate::session::Session;
use crate::settings::Setting;
use crate::thumbnail::{FindFrame, cells_of, thumbnail};
use crate::wording;

const FIRST_SOUP: u64 = 1;

/// The time between two lists of what a running search has found.
const LIST_EVERY_MS: f64 = 1000.0;

/// The longest time from the press of a button, which leaves a field, to its click.
const CLICK_MS: f64 = 1000.0;

/// The most kinds in the tally, and among the rarest.
const MAX_KINDS: usize = 60;
const MAX_RARE: usize = 6;

/// The seed and the search, in words and pictures.
#[derive(Clone, Debug)]
pub struct SoupsFrame {
    /// Gives the seed that was made up for the last soup, if one was.
    pub last_seed: Option<Message>,
    /// The label of the button that starts and stops the search.
    pub action: Message,
    pub found: Rc<FoundFrame>,
}

/// What a search has found.
#[derive(Debug, Default, PartialEq)]
pub struct FoundFrame {
    pub summary: Option<Message>,
    pub rarest: Vec<FindFrame>,
    /// The longest-lived soups, after any that exploded or never settled.
    pub longest: Vec<FindFrame>,
    /// Every kind of object, the commonest first.
    pub tally: Vec<FindFrame>,
}

#[derive(Default)]
pub struct Soups {
    /// While it is empty, each soup and each search gets a new seed.
    pub typed_seed: String,
    made_up_seed: Option<String>,
    /// What was wrong with a field of Random's, and until when that stops it.
    refusal: Option<(Message, f64)>,
    search: Option<Search>,
    found: Rc<FoundFrame>,
}

struct Search {
    series: SoupSearch,
    /// What the field held when it was begun.
    typed_seed: String,
    /// Of the first soups of the series, with none left out.
    tally: Tally,
    /// Only while it runs.
    batches: Option<Batches>,
    /// When the lists are next brought up to date.
    next_list: f64,
}

impl Soups {
    pub fn note_refusal(&mut self, setting: Setting, refusal: &Message, now: f64) {
        if matches!(setting, Setting::SoupSize | Setting::Density) {
            self.refusal = Some((refusal.clone(), now + CLICK_MS));
        }
    }

    /// The seed for Random: the player's, or else a new one. A click on Random is also what enters a
    /// field, and if that was refused, so is the soup.
    pub fn seed_for_random(&mut self, session: &mut Session) -> Result<String, Message> {
        let fresh = session.next_seed();
        if let Some((refusal, until)) = self.refusal.take()
            && session.now < until
        {
            return Err(refusal);
        }
        self.made_up_seed = self.typed_seed.is_empty().then_some(fresh);
        Ok(self.made_up_seed.clone().unwrap_or(self.typed_seed.clone()))
    }

    /// The field is in a panel, and may have been filled in for a search long ago.
    pub fn tell_of_seed(&self, out: &mut Output) {
        if !self.typed_seed.is_empty() {
            out.also_tell(Message::SoupOfSeed { seed: self.typed_seed.clone() });
            out.notices.add_offer(Offer::NewSoups);
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.batches.is_some())
    }

    pub fn frame(&self, session: &Session) -> SoupsFrame {
        let last_seed = self.made_up_seed.clone().map(|seed| Message::LastSeed { seed });
        let action = if self.is_searching() {
            Message::StopSearch
        } else if self.can_go_on(session) {
            Message::ContinueSearch
        } else {
            Message::StartSearch
        };
        SoupsFrame { last_seed, action, found: Rc::clone(&self.found) }
    }

    /// A search that was stopped goes on, unless the rule, the symmetry or the seed has changed.
    pub fn toggle_search(&mut self, session: &mut Session) -> Result<(), Message> {
        if !self.is_searching() {
            session.life().rule().without_marks().require_binary()?;
        }
        let fresh_seed = session.next_seed();
        if !self.is_searching() && !self.can_go_on(session) {
            let seed = if self.typed_seed.is_empty() { &fresh_seed } else { &self.typed_seed };
            let series =
                SoupSearch::new(session.life().rule().clone(), session.settings().symmetry, seed);
            self.search = Some(Search::new(series, self.typed_seed.clone()));
        }
        let Some(search) = &mut self.search else { return Ok(()) };
        let rest = FIRST_SOUP + search.tally.soups..u64::MAX;
        search.batches = search.batches.is_none().then(|| Batches::new(&search.series, rest));
        // The first finds should not keep the player waiting.
        search.next_list = session.now + LIST_EVERY_MS / 10.0;
        self.list();
        if self.is_searching() {
            session.out.announce(Message::SearchStarted);
            return Ok(());
        }
        session.out.announce(Message::SearchStopped);
        session.out.announcements.extend(self.found.summary.clone());
        if let Some(rarest) = self.found.rarest.first() {
            session.out.announce(Message::RarestFind { find: rarest.text.clone().into() });
        }
        Ok(())
    }

    /// The soup of a [`FindFrame`], whose value is the soup's number and the find's code, and what to look for in it.
    pub fn soup(&self, chosen: &str, session: &Session) -> Option<(Pattern, Option<Message>)> {
        let (number, key) = chosen.split_once(' ').unwrap_or((chosen, ""));
        let number = number.parse().ok()?;
        let Search { series, tally, .. } = self.search.as_ref()?;
        let find = tally.finds().iter().find(|find| find.identity.key() == key).map(|find| {
            Message::SoupLeaves { name: name_of(find, &cells_of(&find.identity)).into() }
        });
        let sentences = find.iter().cloned().chain([describe(series)]);
        let comments = session.words().say(Message::joined(sentences));
        let name = session.words().say(Message::SoupName { number });
        let about = About { name, comments, ..About::default() };
        Some((Pattern { snapshot: series.soup(number), about }, find))
    }

    fn list(&mut self) {
        if let Some(Search { series, tally, .. }) = &self.search {
            self.found = found(series, tally).into();
        }
    }

    fn can_go_on(&self, session: &Session) -> bool {
        self.search.as_ref().is_some_and(|Search { series, typed_seed, .. }| {
            series.rule == session.life().rule().without_marks()
                && series.symmetry == session.settings().symmetry
                && *typed_seed == self.typed_seed
        })
    }
}

impl Study for Soups {
    fn is_working(&self, _: &Session) -> bool {
        self.search.as_ref().and_then(|it| it.batches.as_ref()).is_some_and(Batches::can_work)
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        let Some(search) = &mut self.search else { return };
        let Some(batches) = &mut search.batches else { return };
        if let Err(problem) = batches.work(units, &mut search.tally, session) {
            session.out.notices.problem = Some(problem);
            search.batches = None;
        }
        if search.batches.is_none() || session.now >= search.next_list {
            search.next_list = session.now + LIST_EVERY_MS;
            self.list();
        }
    }
}

impl Search {
    fn new(series: SoupSearch, typed_seed: String) -> Self {
        Self { series, typed_seed, tally: Tally::default(), batches: None, next_list: 0.0 }
    }
}

fn name_of(find: &Find, cells: &Cells) -> Message {
    wording::object_name(&find.identity, cells.population() as u64)
}

fn describe(series: &SoupSearch) -> Message {
    let (rule, symmetry) = (series.rule.to_string(), series.symmetry.name().into());
    Message::SearchOf { rule, symmetry, seed: series.seed.clone() }
}

fn found(series: &SoupSearch, tally: &Tally) -> FoundFrame {
    let find = |find: &&Find| {
        let cells = cells_of(&find.identity);
        let name = name_of(find, &cells).into();
        let text = Message::Counted { count: find.count as usize, name };
        FindFrame {
            text,
            thumbnail: thumbnail(&cells),
            value: format!("{} {}", find.soup, find.identity.key()),
        }
    };
    let soup = |soup: u64, text: Message| FindFrame {
        text,
        thumbnail: thumbnail(series.soup(soup).live()),
        value: soup.to_string(),
    };
    let mut longest = Vec::new();
    if let Some(first) = tally.first_exploded {
        longest
            .push(soup(first, Message::SoupsExploded { count: tally.exploded, most: SOUP_CELLS }));
    }
    if let Some(first) = tally.first_unsettled {
        let text = Message::SoupsUnsettled { count: tally.unsettled, most: SOUP_GENERATIONS };
        longest.push(soup(first, text));
    }
    for long in &tally.methuselahs {
        longest.push(soup(long.soup, Message::Generations { count: long.lifespan }));
    }
    let summary = Message::SearchSummary {
        soups: tally.soups,
        objects: tally.objects(),
        average: wording::decimal(tally.objects_per_soup()).into(),
        apart: tally.exploded + tally.unsettled,
        series: describe(series).into(),
    };
    let finds = tally.finds();
    FoundFrame {
        summary: Some(summary),
        rarest: finds.iter().rev().take(MAX_RARE).map(find).collect(),
        longest,
        tally: finds.iter().take(MAX_KINDS).map(find).collect(),
    }
}
