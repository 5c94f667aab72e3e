//! Several tabs on one storage. The rule is that a stored board is overwritten only by its own
//! tab's later state, so no edited state that a tab has left is ever missing.

use std::collections::BTreeSet;

use crate::support::boards::*;
use crate::support::*;
use app::{StorageError, Switch};
use fastrand::Rng;
use life::Shape;

#[test]
fn a_second_tab_changes_nothing_of_the_first_and_neither_is_told_anything() {
    for command in mixed![Edit::Clear, Play::Next, Edit::Set { dot: at(1, 1), alive: false }] {
        let mut first = Tab::new();
        first.drag(&[(1, 1), (3, 1)]);
        first.reload();
        let (own, mut second) = (first.state(), Tab::open(&first.browser));
        assert_eq!(second.state(), own);
        second.send(command);
        let theirs = second.state();
        for (tab, state) in [(&mut second, theirs), (&mut first, own)] {
            tab.pass(1000.0);
            tab.send(Host::StorageChanged);
            assert_eq!([&tab.frame.notice, &tab.frame.problem], ["", ""]);
            tab.reload();
            assert_eq!(tab.state(), state);
        }
    }
}

#[test]
fn a_second_tab_that_only_looks_adds_no_entry_and_keeps_what_it_shows() {
    let mut first = stored(&glider());
    first.check(0, 0);
    first.pass(1000.0);
    let mut second = Tab::open(&first.browser);
    second.pass(1000.0);
    first.check(1, 0);
    first.pass(1000.0);
    second.reload();
    assert_eq!(second.state(), glider().with(0, 0, "O"));
    assert_eq!(first.browser.recent(), [first.state()]);
}

#[test]
fn a_tab_keeps_what_it_shows_when_another_deletes_or_names_its_board() {
    for names in [false, true] {
        let mut first = stored(&glider());
        first.check(0, 0);
        first.pass(1000.0);
        let mut second = Tab::open(&first.browser);
        let id = second.id_of("");
        second.boards(if names { Boards::Rename(id, "a".into()) } else { Boards::Delete(id) });
        first.send(Host::StorageChanged);
        first.reload();
        assert_eq!((first.state(), first.browser.recent()), (glider().with(0, 0, "O"), vec![]));
    }
}

#[test]
fn a_board_that_another_tab_deletes_is_stored_whole_at_its_next_change() {
    let mut first = stored(&glider());
    first.check(0, 0);
    first.press("n");
    first.pass(1000.0);
    Tab::open(&first.browser).delete_board("");
    first.press("n");
    first.reload();
    first.send(Play::Reset);
    assert_eq!(first.state(), glider().with(0, 0, "O"));
}

#[test]
fn boards_that_closed_tabs_only_looked_at_are_swept_away_but_for_the_latest() {
    let mut open = stored(&glider());
    let tabs = Vec::from_iter((0..30).map(|_| {
        let mut tab = Tab::open(&open.browser);
        tab.pass(1000.0);
        tab
    }));
    drop(tabs);
    Tab::open(&open.browser).finish();
    let entries = open.browser.database.items().into_keys().filter(|key| key.starts_with("entry/"));
    assert_eq!(entries.count(), 20 + 1);
    open.reload();
    assert_eq!(open.state(), glider());
}

#[test]
fn two_tabs_merge_their_settings() {
    let mut first = Tab::new();
    let (mut second, local) = (Tab::open(&first.browser), first.browser.local.clone());
    first.enter(field::SPEED, 7);
    first.enter(field::LANGUAGE, "de");
    local.put(SETTINGS, &format!("{}\nfrom-a-later-version=1", local.items()[SETTINGS]));
    second.send(Settings::Switch(Switch::Follow, true));
    let third = Tab::open(&first.browser);
    assert_eq!([field::SPEED, field::LANGUAGE].map(|field| third.field(field)), ["7", "de"]);
    assert!(third.frame.switches.contains(&(Switch::Follow, true)));
    assert!(local.items()[SETTINGS].contains("from-a-later-version=1"));
}

type Cells = BTreeSet<(i64, i64)>;

/// Tabs that do anything in any order, with their jobs interleaved a step at a time.
///
/// Each edit ticks a box that no edit has ticked before, and none is undone. So a board is a later
/// state of another exactly if it holds all of that one's cells.
struct Model {
    random: Rng,
    browser: Browser,
    players: Vec<Player>,
    boxes_used: i64,
    /// Edited states that a tab has stored, or has left without being asked.
    promised: Vec<Cells>,
    saves: Vec<(String, Cells)>,
}

struct Player {
    tab: Tab,
    /// What it has done that a crash may still lose.
    edited: Vec<Cells>,
    saves: Vec<(String, Cells)>,
}

impl Player {
    fn new(tab: Tab) -> Self {
        Self { tab, edited: Vec::new(), saves: Vec::new() }
    }
}

impl Model {
    fn play(seed: u64) {
        let (mut random, browser) = (Rng::with_seed(seed), Browser::default());
        browser.lacks_locks.set(random.u8(..8) == 0);
        let players = (0..random.usize(2..=4)).map(|_| Player::new(Tab::open(&browser))).collect();
        let (promised, saves) = Default::default();
        let mut model = Self { random, browser, players, boxes_used: 0, promised, saves };
        for step in 0..140 {
            let index = model.random.usize(..model.players.len());
            model.act(index);
            for _ in 0..model.random.usize(..6) {
                let index = model.random.usize(..model.players.len());
                model.players[index].tab.step_job();
            }
            if step % 20 == 19 {
                model.check(&format!("seed {seed}, step {step}"));
            }
        }
    }

    fn act(&mut self, index: usize) {
        let Self { random, browser, players, .. } = self;
        let Player { tab, edited, saves } = &mut players[index];
        match random.u8(..22) {
            0..=6 => {
                let dot = at(self.boxes_used % 12, self.boxes_used / 12);
                self.boxes_used += 1;
                tab.begin(Edit::Set { dot, alive: true });
                assert!(tab.state().cells.contains(&(dot.x, dot.y)));
                edited.push(tab.state().cells);
            }
            7 => _ = tab.begin(Edit::Clear),
            8 => {
                tab.begin(Files::Load(State::empty(Shape::Bounded, 12, 12).pattern().into()));
                if random.bool() {
                    tab.begin(Timer::Save);
                    tab.begin(Edit::Undo);
                }
            }
            9 | 10 => {
                let entries = Tab::open(&browser.copy()).entries();
                if let Some(entry) = random.choice(entries) {
                    tab.begin(Boards::Open(entry.id));
                }
            }
            11 => {
                let name = random.u8(..3).to_string();
                tab.begin(Boards::SaveAs(name.clone()));
                saves.push((name, tab.state().cells));
            }
            12 | 13 => _ = tab.begin(Timer::Save),
            14 => {
                tab.pass(1000.0);
                if tab.finish().problem.is_empty() {
                    self.take_promise(index);
                }
            }
            15 => _ = self.leave(index),
            16 | 17 => {
                let shown = tab.state();
                if self.leave(index) {
                    let tab = &mut self.players[index].tab;
                    tab.restart(false);
                    // An empty board that was never stored is nobody's work.
                    let is_same = tab.state() == shown || shown.cells.is_empty();
                    assert!(
                        is_same || !tab.finish().problem.is_empty(),
                        "a reload changed the board"
                    );
                }
            }
            18 => {
                let other = random.usize(..players.len());
                let is_duplicate = random.bool() && other != index;
                let session = if is_duplicate {
                    players[other].tab.session.copy()
                } else {
                    MemoryStorage::default()
                };
                if self.leave(index) {
                    self.players[index].tab.session = session;
                    self.players[index].tab.restart(false);
                }
            }
            19 => {
                tab.restart(false);
                edited.clear();
                saves.clear();
            }
            _ => {
                let viewport = |random: &mut Rng| {
                    if random.u8(..4) == 0 { random.usize(..600) } else { usize::MAX }
                };
                browser.database.leave_room(viewport(random));
                browser.local.leave_room(viewport(random));
                browser.database.fail_with((random.u8(..8) == 0).then_some(StorageError::Blocked));
            }
        }
    }

    /// Says whether the page may go. A player who is asked stays.
    fn leave(&mut self, index: usize) -> bool {
        let may_go = !self.players[index].tab.asks_on_leaving();
        if may_go {
            self.take_promise(index);
        }
        may_go
    }

    fn take_promise(&mut self, index: usize) {
        self.promised.append(&mut self.players[index].edited);
        self.saves.append(&mut self.players[index].saves);
    }

    /// As if every tab had crashed just now.
    fn check(&self, place: &str) {
        let mut boards =
            Vec::from_iter(self.browser.boards().into_iter().map(|(name, it)| (name, it.cells)));
        for cells in &self.promised {
            let is_kept =
                |(name, board): &(String, Cells)| name.is_empty() && board.is_superset(cells);
            assert!(boards.iter().any(is_kept), "{place}: {cells:?} is missing");
        }
        for save in &self.saves {
            let found = boards.iter().position(|board| board == save);
            boards.remove(found.unwrap_or_else(|| panic!("{place}: {save:?} is missing")));
        }
    }
}

#[test]
fn no_edited_state_that_a_tab_has_left_is_ever_missing() {
    seeds(150).for_each(Model::play);
}
