//! The seed of soups, and the search that runs them beside the board.

use std::cell::RefCell;
use std::rc::Rc;

use life::limits::{SOUP_CELLS, SOUP_GENERATIONS};
use life::{About, Budget, Cells, Find, Job, Pattern, SoupSearch, Tally};

use crate::core::Core;
use crate::message::Message;
use crate::notice::Offer;
use crate::outbox::{NoticeChange, Outbox};
use crate::settings::Field;
use crate::thumbnail::{cells_of, thumbnail};
use crate::wording;

/// The time between two lists of what a running search has found.
const LIST_EVERY_MS: f64 = 1000.0;

/// The longest time from the press of a button, which leaves a field, to its click.
const CLICK_MS: f64 = 1000.0;

/// The most kinds in the tally, and among the rarest.
const MOST_KINDS: usize = 60;
const MOST_RARE: usize = 6;

/// The seed and the search, in words and pictures.
#[derive(Clone, Debug, Default)]
pub struct SoupsFrame {
    /// Gives the seed that was made up for the last soup, if one was.
    pub last_seed: String,
    pub is_searching: bool,
    /// The label of the button that starts and stops the search.
    pub action: String,
    pub found: Rc<FoundFrame>,
}

/// What a search has found.
#[derive(Debug, Default, PartialEq)]
pub struct FoundFrame {
    pub summary: String,
    pub rarest: Vec<SoupFrame>,
    /// The longest-lived soups, after any that exploded or never settled.
    pub longest: Vec<SoupFrame>,
    /// Every kind of object, the commonest first.
    pub tally: Vec<SoupFrame>,
}

/// A find, and the soup that made it.
#[derive(Clone, Debug, PartialEq)]
pub struct SoupFrame {
    pub text: String,
    pub thumbnail: (String, String),
    /// For [`Command::OpenSoup`](crate::Command::OpenSoup): the soup's number, and the find's code.
    pub soup: String,
}

#[derive(Default)]
pub struct Soups {
    /// While it is empty, each soup and each search gets a new seed.
    typed_seed: String,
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
    tally: Rc<RefCell<Tally>>,
    job: Job<()>,
    is_running: bool,
    /// When the lists are next brought up to date.
    next_list: f64,
}

impl Soups {
    pub fn typed_seed(&self) -> &str {
        &self.typed_seed
    }

    pub fn set_seed(&mut self, text: &str) {
        self.typed_seed = text.into();
    }

    pub fn note_refusal(&mut self, field: Field, refusal: &Message, now: f64) {
        if matches!(field, Field::SoupSize | Field::Density) {
            self.refusal = Some((refusal.clone(), now + CLICK_MS));
        }
    }

    /// The seed for Random: the player's, or else `fresh`. A click on Random is also what enters a
    /// field, and if that was refused, so is the soup.
    pub fn seed_for_random(&mut self, fresh: String, now: f64) -> Result<String, Message> {
        if let Some((refusal, until)) = self.refusal.take()
            && now < until
        {
            return Err(refusal);
        }
        self.made_up_seed = self.typed_seed.is_empty().then_some(fresh);
        Ok(self.made_up_seed.clone().unwrap_or(self.typed_seed.clone()))
    }

    /// The field is in a panel, and may have been filled in for a search long ago.
    pub fn tell_of_seed(&self, out: &mut Outbox) {
        if !self.typed_seed.is_empty() {
            out.also_tell(Message::SoupOfSeed { seed: self.typed_seed.clone() });
            out.change_notice(NoticeChange::Offer(Offer::NewSoups));
        }
    }

    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.is_running)
    }

    pub fn frame(&self, core: &Core) -> SoupsFrame {
        let last_seed = self.made_up_seed.clone().map(|seed| core.say(Message::LastSeed { seed }));
        let action = if self.is_searching() {
            Message::StopSearch
        } else if self.can_go_on(core) {
            Message::ContinueSearch
        } else {
            Message::StartSearch
        };
        SoupsFrame {
            last_seed: last_seed.unwrap_or_default(),
            is_searching: self.is_searching(),
            action: core.say(action),
            found: Rc::clone(&self.found),
        }
    }

    /// A search that was stopped goes on, unless the rule, the symmetry or the seed has changed.
    pub fn toggle_search(&mut self, fresh_seed: String, core: &Core, out: &mut Outbox) {
        if !self.is_searching() && !self.can_go_on(core) {
            let seed = if self.typed_seed.is_empty() { &fresh_seed } else { &self.typed_seed };
            let series = SoupSearch::new(core.life().rule(), core.settings().symmetry(), seed);
            self.search = Some(Search::new(series, self.typed_seed.clone()));
        }
        let Some(search) = &mut self.search else { return };
        search.is_running = !search.is_running;
        // The first finds should not keep the player waiting.
        search.next_list = core.page.now + LIST_EVERY_MS / 10.0;
        self.list(core);
        if self.is_searching() {
            return out.announce(Message::SearchStarted);
        }
        out.announce(Message::SearchStopped);
        out.announce(Message::Verbatim { text: self.found.summary.clone() });
        if let Some(rarest) = self.found.rarest.first() {
            out.announce(Message::RarestFind { find: rarest.text.clone() });
        }
    }

    pub fn work(&mut self, units: u64, core: &Core) {
        let Some(search) = &mut self.search else { return };
        search.job.work(&mut Budget::new(units));
        if core.page.now >= search.next_list {
            search.next_list = core.page.now + LIST_EVERY_MS;
            self.list(core);
        }
    }

    /// The soup of a [`SoupFrame`], and what to look for in it.
    pub fn soup(&self, chosen: &str, core: &Core) -> Option<(Pattern, Option<Message>)> {
        let (number, key) = chosen.split_once(' ').unwrap_or((chosen, ""));
        let number = number.parse().ok()?;
        let Search { series, tally, .. } = self.search.as_ref()?;
        let find =
            tally.borrow().finds().iter().find(|find| find.identity.key() == key).map(|find| {
                Message::SoupLeaves { name: name_of(find, &cells_of(&find.identity)).into() }
            });
        let sentences = find.iter().cloned().chain([describe(series)]);
        let comments = Vec::from_iter(sentences.map(|it| core.say(it))).join(" ");
        let name = core.say(Message::SoupName { number });
        let about = About { name, comments, ..About::default() };
        Some((Pattern { snapshot: series.soup(number), about }, find))
    }

    /// Puts what has been found into words, as must be done again in another language.
    pub fn list(&mut self, core: &Core) {
        if let Some(Search { series, tally, .. }) = &self.search {
            self.found = found(series, &tally.borrow(), core).into();
        }
    }

    fn can_go_on(&self, core: &Core) -> bool {
        self.search.as_ref().is_some_and(|Search { series, typed_seed, .. }| {
            series.rule == core.life().rule()
                && series.symmetry == core.settings().symmetry()
                && *typed_seed == self.typed_seed
        })
    }
}

impl Search {
    fn new(series: SoupSearch, typed_seed: String) -> Self {
        let tally = Rc::<RefCell<Tally>>::default();
        let (own_series, own_tally) = (series.clone(), Rc::clone(&tally));
        let job =
            Job::new(async move |ctx| own_series.run_in_slices(&mut (1..), &own_tally, ctx).await);
        Self { series, typed_seed, tally, job, is_running: false, next_list: 0.0 }
    }
}

fn name_of(find: &Find, cells: &Cells) -> Message {
    wording::object_name(&find.identity, cells.population() as u64)
}

fn describe(series: &SoupSearch) -> Message {
    let (rule, symmetry) = (series.rule.to_string(), series.symmetry.name().into());
    Message::SearchOf { rule, symmetry, seed: series.seed.clone() }
}

fn found(series: &SoupSearch, tally: &Tally, core: &Core) -> FoundFrame {
    let find = |find: &&Find| {
        let cells = cells_of(&find.identity);
        let name = name_of(find, &cells).into();
        let text = core.say(Message::Counted { count: find.count as usize, name });
        SoupFrame {
            text,
            thumbnail: thumbnail(&cells),
            soup: format!("{} {}", find.soup, find.identity.key()),
        }
    };
    let soup = |soup: u64, text: Message| SoupFrame {
        text: core.say(text),
        thumbnail: thumbnail(&series.soup(soup).cells),
        soup: soup.to_string(),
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
        summary: core.say(summary),
        rarest: finds.iter().rev().take(MOST_RARE).map(find).collect(),
        longest,
        tally: finds.iter().take(MOST_KINDS).map(find).collect(),
    }
}
