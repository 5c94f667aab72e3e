//! The seed of soups, and the search that runs them beside the board.

use std::rc::Rc;

use life::{Pattern, SoupSearch, Tally, TallyFile};

use super::batches::Batches;
use super::finds::{self, FoundFrame};
use super::interface::Study;
use crate::message::Message;
use crate::output::{Effect, Offer, Output};
use crate::session::Session;
use crate::settings::Setting;

/// The time between two lists of what a running search has found.
const LIST_EVERY_MS: f64 = 1000.0;

/// The longest time from the press of a button, which leaves a field, to its click.
const CLICK_MS: f64 = 1000.0;

/// The seed and the search, in words and pictures.
#[derive(Clone, Debug)]
pub struct SoupsFrame {
    /// Gives the seed that was made up for the last soup, if one was.
    pub last_seed: Option<Message>,
    /// The label of the button that starts and stops the search.
    pub action: Message,
    /// Whether there is a search to forget.
    pub can_restart: bool,
    pub found: Rc<FoundFrame>,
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
    /// The count at which those batches end.
    end: u64,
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
        let can_restart = self.search.is_some();
        SoupsFrame { last_seed, action, can_restart, found: Rc::clone(&self.found) }
    }

    /// A search that was stopped goes on, unless the rule, the symmetry or the seed has changed.
    pub fn toggle_search(&mut self, session: &mut Session) -> Result<(), Message> {
        if self.is_searching() {
            self.stop(session);
        } else if self.can_go_on(session) {
            let soups = self.search.as_ref().map_or(0, |search| search.tally.soups);
            if soups >= end(session) {
                return Err(Message::SearchAtCount { soups });
            }
            self.go_on(session);
        } else {
            self.restart_search(session)?;
        }
        Ok(())
    }

    pub fn restart_search(&mut self, session: &mut Session) -> Result<(), Message> {
        let (typed_seed, fresh_seed) = (self.typed_seed.clone(), session.next_seed());
        let series =
            series(if typed_seed.is_empty() { &fresh_seed } else { &typed_seed }, session)?;
        let tally = Tally::default();
        self.search =
            Some(Search { series, typed_seed, tally, batches: None, end: 0, next_list: 0.0 });
        self.go_on(session);
        Ok(())
    }

    fn go_on(&mut self, session: &mut Session) {
        let Some(search) = &mut self.search else { return };
        search.run_to(end(session));
        // The first finds should not keep the player waiting.
        search.next_list = session.now + LIST_EVERY_MS / 10.0;
        self.list();
        session.out.announce(Message::SearchStarted);
    }

    fn stop(&mut self, session: &mut Session) {
        let Some(search) = &mut self.search else { return };
        search.batches = None;
        self.list();
        session.out.announce(Message::SearchStopped);
        session.out.announcements.extend(self.found.summary.clone());
        if let Some(rarest) = self.found.rarest.first() {
            session.out.announce(Message::RarestFind { find: rarest.text.clone().into() });
        }
    }

    pub fn download_tally(&self, out: &mut Output) {
        let Some(Search { series, tally, .. }) = &self.search else { return };
        let bytes = TallyFile { search: series.clone(), tally: tally.clone() }.to_string().into();
        let (name, media_type) = ("tally.tsv".into(), "text/tab-separated-values");
        out.effect(Effect::Download { name, media_type, bytes });
    }

    /// The pattern for the value of a [`FindFrame`](crate::FindFrame), and any remark on it.
    pub fn find(&self, value: &str, session: &Session) -> Option<(Pattern, Option<Message>)> {
        let Search { series, tally, .. } = self.search.as_ref()?;
        finds::pattern_of(value, session.settings().find_action, (series, tally), session.words())
    }

    /// Catagolue's soup whose whole id is in the seed's field.
    pub fn soup_of_id(&self, session: &Session) -> Result<Pattern, Message> {
        let id = &self.typed_seed;
        if id.is_empty() {
            return Err(Message::SoupIdMissing);
        }
        let series = series(id.trim_end_matches(|it: char| it.is_ascii_digit()), session)?;
        Ok(finds::soup(&series, id.clone(), None, session.words()))
    }

    fn list(&mut self) {
        if let Some(Search { series, tally, .. }) = &self.search {
            self.found = FoundFrame::of(series, tally).into();
        }
    }

    fn can_go_on(&self, session: &Session) -> bool {
        self.search.as_ref().is_some_and(|Search { series, typed_seed, .. }| {
            series.rule == session.life().rule().without_marks()
                && series.symmetry == session.settings().symmetry.on_catagolue()
                && *typed_seed == self.typed_seed
        })
    }
}

impl Study for Soups {
    fn is_working(&self, session: &Session) -> bool {
        let Some(Search { batches: Some(batches), end: old_end, .. }) = &self.search else {
            return false;
        };
        batches.can_work() || *old_end != end(session)
    }

    fn work(&mut self, units: u64, session: &mut Session) {
        let Some(search) = self.search.as_mut().filter(|it| it.batches.is_some()) else { return };
        if search.end != end(session) {
            search.run_to(end(session));
        }
        let Some(batches) = &mut search.batches else { return };
        if let Err(problem) = batches.work(units, &mut search.tally, session) {
            session.out.notices.problem = Some(problem);
            self.stop(session);
        } else if search.tally.soups >= search.end {
            self.stop(session);
        } else if session.now >= search.next_list {
            search.next_list = session.now + LIST_EVERY_MS;
            self.list();
        }
    }
}

impl Search {
    fn run_to(&mut self, end: u64) {
        (self.batches, self.end) = (Some(Batches::new(&self.series, self.tally.soups..end)), end);
    }
}

/// The soups of a seed under the player's rule and symmetry.
fn series(seed: &str, session: &Session) -> Result<SoupSearch, Message> {
    let series = SoupSearch::new(session.life().rule().clone(), session.settings().symmetry, seed);
    series.rule.require_binary()?;
    Ok(series)
}

/// The count at which the player wants a search to stop.
fn end(session: &Session) -> u64 {
    session.settings().soup_count.map_or(u64::MAX, u64::from)
}
