//! The generators, by the text that they write. End-to-end tests play the pages in browsers.

use life::{About, Pattern};
use stylesheet::{Document, Machine, Refusal, computed, replay};
use words::Catalogue;

fn pattern(rule: &str, cells: &str) -> Pattern {
    Pattern::parse(format!("x = 0, y = 0, rule = {rule}\n{cells}!").as_bytes()).unwrap()
}

fn replayed(rule: &str, cells: &str, generations: u64) -> Result<String, Refusal> {
    replay(&pattern(rule, cells), generations, &Catalogue::default())
}

const GLIDER: &str = "bo$2bo$3o";

#[test]
fn a_machine_asks_about_each_state_once() {
    let mut asked = Vec::new();
    let clock = Machine::explore(0, |&hour| {
        asked.push(hour);
        vec![((), (hour + 2) % 12), ((), (hour + 4) % 12)]
    });
    assert!(clock.is_ok());
    assert_eq!(asked, [0, 2, 4, 6, 8, 10]);
}

#[test]
fn a_machine_without_end_is_refused() {
    let refusal = Machine::explore(0, |count| vec![((), count + 1)]).err().unwrap();
    assert!(refusal.to_string().contains("more than 20,000 states"), "{refusal}");
}

#[test]
fn a_page_past_the_limit_is_refused_with_its_whole_size() {
    let start = || Document::new(&Catalogue::default(), "", "");
    let (empty, mut page) = (start().finish().unwrap().len(), start());
    (0..10).for_each(|_| page.push(&" ".repeat(1 << 20)));
    let bytes = empty + (10 << 20);
    assert_eq!(page.finish(), Err(Refusal::PageTooLarge { bytes, most: 8 << 20 }));
}

#[test]
fn a_replay_loops_when_the_pattern_does() {
    for (rule, cells, generations, views, ending) in [
        ("B3/S23", "3o", 1, 2, "From generation 0 it repeats every 2 generations."),
        ("B3/S23", "2o$o", 50, 2, "From generation 1 it stays as it is."),
        ("B3/S23", "o", 50, 2, "From generation 1 it stays as it is."),
        ("B3/S23:T8,8", GLIDER, u64::MAX, 32, "repeats every 32 generations."),
        ("B3/S23", GLIDER, 50, 51, "ends at generation 50."),
        ("B3/S23", GLIDER, 0, 1, "ends at generation 0."),
    ] {
        let page = replayed(rule, cells, generations).unwrap();
        assert_eq!(page.matches("<section").count(), views, "{cells}");
        assert!(page.contains(ending), "{cells}");
    }
}

#[test]
fn a_replay_gives_its_cells_in_words() {
    let page = replayed("B3/S23", GLIDER, 0).unwrap();
    assert!(page.contains("Live cells. Row 3: 4. Row 4: 5. Row 5: 3, 4, 5."));
    assert!(page.contains("d=\"M3 2h1M4 3h1M2 4h3\""));
}

#[test]
fn refusals_give_the_size_that_was_asked_for() {
    let compute =
        |rule, generations| computed(&pattern(rule, "o"), generations, &Catalogue::default());
    for (outcome, size) in [
        (replayed("B3/S23", GLIDER, 5000), "5,000 generations"),
        (replayed("B3/S23", "2o596b2o$2o596b2o", 5), "600 by 2 cells"),
        (compute("B3/S23:P33,2", 1), "33 by 2 cells"),
        (compute("B3/S23:P2,2", 101), "404 cells in all"),
        (compute("B3/S23:T30,30", 30), "27,000 cells in all"),
        (compute("B3/S23:T9,9", u64::MAX), "1,494,186,269,970,473,680,815 cells in all"),
        (compute("B3/S23", 1), "needs edges"),
        (compute("B2a/S:P9,9", 1), "B2a/S"),
    ] {
        let refusal = outcome.unwrap_err().to_string();
        assert!(refusal.contains(size), "{refusal}");
    }
    assert!(compute("B3/S23:P32,25", 25).is_ok() && replayed("B3/S23", GLIDER, 1000).is_ok());
}

/// In full, these thousand generations would take some sixty times the limit.
#[test]
fn a_replay_stops_recording_once_it_is_too_large() {
    let mut soup = pattern("B34/S34:T500,500", "o");
    soup.snapshot.cells = life::Cells::soup(soup.snapshot.world.area(), 50, 1).into();
    let outcome = replay(&soup, 1000, &Catalogue::default());
    let Err(Refusal::PageTooLarge { bytes, most }) = outcome else { panic!("not too large") };
    assert!(most < bytes && bytes < most + most / 4, "{bytes}");
}

#[test]
fn a_replay_may_be_as_wide_and_as_long_as_the_limits() {
    let blocks = |gap: u64| format!("2o{gap}b2o$2o{gap}b2o");
    assert!(replayed("B3/S23", &blocks(508), 5).is_ok());
    assert!(matches!(
        replayed("B3/S23", &blocks(509), 5),
        Err(Refusal::PageReplayTooWide { width: 513, .. })
    ));
    assert!(matches!(replayed("B3/S23", GLIDER, 1001), Err(Refusal::PageReplayTooLong { .. })));
}

#[test]
fn a_patterns_words_stay_text() {
    let text = "</style></title><script>\"&\u{1b}";
    let about = About { name: text.into(), author: text.into(), comments: text.into() };
    let pattern = Pattern { about, ..pattern("B3/S23:P5,5", "3o") };
    for generate in [computed, replay] {
        let page = generate(&pattern, 4, &Catalogue::default()).unwrap();
        let escaped = "&lt;/style&gt;&lt;/title&gt;&lt;script&gt;&quot;&amp; <";
        assert_eq!(page.matches(escaped).count(), 4);
        assert!(!page.contains("<script") && page.matches("</style>").count() == 1);
    }
}
