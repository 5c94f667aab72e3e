//! Random's size, seed and symmetry, and the search of soups.

use crate::support::*;
use app::Effect;
use life::{Rect, Rule, Shape, SoupSearch, Symmetry, TallyFile};

fn board() -> State {
    State::empty(Shape::Bounded, 20, 20)
}

fn random(tab: &mut Tab) -> State {
    tab.send(Files::Random);
    tab.state()
}

/// Starts the search or goes on with it, works for a while and stops it.
fn search(tab: &mut Tab) {
    tab.open_panel(Panel::Search);

    assert!(tab.begin(Study::ToggleSearch).soups.is_searching);
    for _ in 0..10 {
        tab.begin(Timer::Work(200_000));
    }
    assert!(!tab.send(Study::ToggleSearch).soups.is_searching);
}

fn soups_run(tab: &Tab) -> u64 {
    let summary = &tab.frame.soups.found.summary;
    summary.split('.').next().unwrap().replace(|it: char| !it.is_numeric(), "").parse().unwrap()
}

/// Searches until the count is reached.
fn search_to(tab: &mut Tab, count: u64) -> Found {
    tab.enter(field::SOUP_COUNT, count);
    tab.open_panel(Panel::Search);
    tab.begin(Study::ToggleSearch);
    while tab.frame.soups.is_searching {
        tab.begin(Timer::Work(1_000_000));
    }
    tab.frame.soups.found.clone()
}

fn name_in(find: &Find) -> &str {
    find.text.split_once(" × ").unwrap().1.split(", ").next().unwrap()
}

#[test]
fn random_fills_the_selection_and_keeps_the_rest_and_the_generation() {
    let before = State { generation: 7, ..board().with(0, 0, "OO OO").with(6, 6, "O") };
    let mut tab = Tab::selecting(&before, (5, 5), (8, 7));
    tab.enter(field::DENSITY, 100);
    assert_eq!(random(&mut tab), before.clone().with(5, 5, "OOOO OOOO OOOO"));
    tab.enter(field::DENSITY, 1);
    assert!(random(&mut tab).cells.len() < 7);
    assert_eq!(tab.outline(), Some(Rect::at(at(5, 5), 4, 3)));
    tab.send(Edit::Undo);
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), before);
}

#[test]
fn a_size_gives_a_square_in_the_middle() {
    let mut tab = Tab::showing(&board());
    tab.enter(field::DENSITY, 100);
    tab.enter(field::SOUP_SIZE, 2);
    assert_eq!(random(&mut tab), board().with(9, 9, "OO OO"));
    assert!(
        tab.enter(field::SOUP_SIZE, 0)
            .problem
            .contains("size must be a whole number from 1 to 4,096")
    );
    // The click that enters a wrong size makes no soup.
    assert_eq!(random(&mut tab), board().with(9, 9, "OO OO"));
    assert!(tab.frame.problem.contains("size must be"));
    tab.enter(field::SOUP_SIZE, 21);
    tab.reload();
    assert_eq!((random(&mut tab).cells.len(), tab.field(field::SOUP_SIZE)), (400, "21"));
}

#[test]
fn random_fills_the_view_of_the_plane_or_a_large_world_unless_a_seed_is_typed() {
    for shape in [Shape::Infinite, Shape::Torus] {
        let mut tab = Tab::showing(&State::empty(shape, 200, 200));
        tab.enter(field::DENSITY, 100);
        for step in [at(0, 0), at(70, 31)] {
            tab.press("-");
            let seen = tab.send(Pointing::Pan(step)).board.picture.window().area();
            assert_eq!(random(&mut tab).cells.len() as u128, seen.area());
            assert_eq!([tab.app.life().bounds().unwrap(), tab.window().area()], [seen; 2]);
        }
        tab.send(Study::SetSeed("same".into()));
        let side = if shape == Shape::Infinite { 32 } else { 200 };
        assert_eq!(random(&mut tab).cells.len(), side * side);
    }
}

#[test]
fn far_out_random_fills_at_most_2048_cells_a_side() {
    let mut tab = Tab::showing(&State::empty(Shape::Infinite, 1, 1));
    tab.enter(field::DENSITY, 100);
    tab.send(View::Zoom(-40, Anchor::Cursor));
    assert_eq!(tab.send(Files::Random).population, "4,194,304");
}

#[test]
fn a_seed_makes_a_soup_again_and_is_not_kept() {
    let mut tab = Tab::showing(&board());
    tab.enter(field::SYMMETRY, "D2");
    let first = random(&mut tab);
    assert!(first.cells.iter().all(|&(x, y)| first.cells.contains(&(19 - x, y))));
    let seed =
        tab.open_panel(Panel::Search).soups.last_seed.rsplit(' ').next().unwrap().replace('.', "");
    assert_ne!(random(&mut tab), first);
    tab.enter(field::SEED, format!(" {seed} "));
    assert_eq!([random(&mut tab), random(&mut tab)], [first.clone(), first]);
    tab.reload();
    assert_eq!([tab.field(field::SEED), tab.field(field::SYMMETRY)], ["", "D2"]);
}

#[test]
fn a_search_leaves_the_board_alone_and_goes_on_until_its_recipe_changes() {
    let state = board().with(1, 1, GLIDER);
    let mut tab = Tab::showing(&state);
    search(&mut tab);
    let first = soups_run(&tab);
    assert!(first > 20 && tab.state() == state);
    assert!(tab.hear(1000.0)[0].starts_with("The search has stopped. Soups: "));
    assert_eq!(tab.frame.soups.action, "Continue the search");
    search(&mut tab);
    assert!(soups_run(&tab) > first * 3 / 2);

    assert_eq!(tab.enter(field::RULE, "B2/S").soups.action, "Start the search");
    search(&mut tab);
    let found = &tab.frame.soups.found;
    assert!(found.summary.contains("Rule B2/S,") && found.groups.concat().is_empty());
    assert_eq!(found.longest[0].text, format!("{} grew past 10,000 cells", soups_run(&tab)));
}

#[test]
fn the_game_and_its_verdict_go_before_the_search() {
    let state = board().with(1, 1, "OOO");
    let mut tab = Tab::showing(&state);
    tab.begin(Study::ToggleSearch);
    for command in mixed![Play::Next, Play::Next, Timer::Work(20_000), Timer::Work(20_000)] {
        tab.begin(command);
    }
    assert_eq!(tab.state(), state.after(2));
    assert!(tab.frame.verdict.starts_with("Blinker") && tab.frame.soups.is_searching);
}

#[test]
fn each_find_opens_the_soup_that_made_it_and_undo_comes_back() {
    let state = board().with(1, 1, GLIDER);
    let mut tab = Tab::showing(&state);
    tab.enter(field::SEED, "<b>");
    tab.enter(field::FIND_ACTION, "soup");
    search(&mut tab);
    let found = tab.frame.soups.found.clone();
    assert_eq!([found.rarest.len(), found.longest.len()], [6, 5]);
    for find in &found.rarest {
        tab.send(Tools::ToggleSelect);
        assert!(tab.send(Files::PickFind(find.soup.clone())).about.comments.ends_with("seed <b>."));
        let mut life = tab.app.life().clone();
        life.advance(60_000u32).unwrap();
        let name = name_in(find);
        let is_it = |it: &life::Object| {
            it.identity.name.map_or(name.contains(it.identity.key()), |it| it == name)
        };
        assert!(life.census().unwrap().objects.iter().any(is_it), "{name}");
        tab.send(Edit::Undo);
        assert_eq!(tab.state(), state);
    }
    for find in &found.groups.concat() {
        let name = name_in(find);
        let frame = tab.send(Files::PickFind(find.soup.clone()));
        let said = format!("When it settles, look for: {name}.");
        assert!(frame.about.comments.starts_with(&said) && frame.notice.ends_with(&said), "{said}");
    }
    tab.send(Files::PickFind(found.longest[0].soup.clone()));
    assert!(tab.ask("i").contains(&format!("Lifespan: {}.", found.longest[0].text)));
}

#[test]
fn a_search_stops_at_its_count_and_can_go_further_or_start_again() {
    let mut tab = Tab::showing(&board());
    tab.enter(field::SEED, "a");
    tab.enter(field::SYMMETRY, "C2");
    assert!(tab.enter(field::SOUP_COUNT, 0).problem.starts_with("The number of soups must be"));
    let first = search_to(&mut tab, 30);
    assert!(first.summary.starts_with("Soups: 30.") && first.summary.contains("symmetry C2_4,"));
    let heard = tab.hear(1000.0).concat();
    assert!(heard.contains("The search has stopped. Soups: 30."), "{heard}");
    assert_eq!(tab.frame.soups.action, "Continue the search");
    let further = search_to(&mut tab, 50);
    assert_eq!(soups_run(&tab), 50);
    // Only Start again forgets the finds.
    for count in [50, 30] {
        assert_eq!(search_to(&mut tab, count), further);
        assert!(tab.frame.problem.starts_with("Soups searched so far: 50."));
    }
    assert_eq!(tab.send(Study::RestartSearch).soups.found, first);

    tab.enter(field::SOUP_COUNT, "");
    assert!(tab.begin(Study::RestartSearch).soups.found.summary.starts_with("Soups: 0."));
    tab.begin(field::SOUP_COUNT.enter("50"));
    while tab.frame.soups.is_searching {
        tab.begin(Timer::Work(1_000_000));
    }
    assert_eq!(tab.frame.soups.found, further);
}

#[test]
fn finds_are_grouped_and_the_download_is_the_tally_of_those_soups() {
    let mut tab = Tab::showing(&board());
    tab.enter(field::SEED, "k_abc");
    let [spaceships, oscillators, still_lifes] = search_to(&mut tab, 2000).groups;
    assert_eq!([spaceships.len(), oscillators.len(), still_lifes.len()], [4, 4, 25]);
    assert_eq!(spaceships[1].text, "5 × lightweight spaceship, c/2, period 4");
    assert_eq!(oscillators[3].text, "3 × pulsar, period 3");
    assert_eq!(still_lifes[0].text, "13,312 × block");

    let [Effect::Download { bytes, .. }] = &tab.send(Study::DownloadTally).effects[..] else {
        panic!("there is one download")
    };
    let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc");
    let expected = TallyFile { tally: search.run(0..2000), search };
    assert_eq!(str::from_utf8(bytes).unwrap().parse(), Ok(expected));
}

#[test]
fn each_find_opens_or_stamps_as_the_object_itself() {
    let state = board().with(1, 1, GLIDER);
    let mut tab = Tab::showing(&state);
    tab.enter(field::RULE, "B36/S23");
    let groups = search_to(&mut tab, 100).groups;
    for find in groups.concat() {
        tab.send(Files::PickFind(find.soup.clone()));
        let life = tab.app.life();
        assert_eq!(life.identify().key(), find.soup.split_once(' ').unwrap().1);
        assert_eq!(life.rule().to_string(), "B36/S23");
    }
    let mut tab = Tab::showing(&state);
    tab.enter(field::FIND_ACTION, "stamp");
    let block = search_to(&mut tab, 100).groups[2][0].soup.clone();
    tab.send(Files::PickFind(block));
    assert_eq!(tab.state(), state);
    assert_eq!(tab.send(Tools::Place).population, "9");
}

#[test]
fn a_switch_engine_is_listed_with_the_spaceships_and_opens() {
    // The last soups are `k_abc64337` and `k_abc344716`.
    for (seed, count, text) in [
        ("k_abc6433", 8, "1 × block-laying switch engine, c/12, period 288"),
        ("k_abc34471", 7, "1 × glider-producing switch engine, c/12, period 384"),
    ] {
        let mut tab = Tab::showing(&board());
        tab.enter(field::SEED, seed);
        let engine = search_to(&mut tab, count).groups[0].pop().unwrap();
        assert_eq!(engine.text, text);
        let name = tab.send(Files::PickFind(engine.soup.clone())).about.name.to_lowercase();
        assert_eq!(name, name_in(&engine));
    }
}

#[test]
fn a_catagolue_id_opens_its_soup() {
    let mut tab = Tab::showing(&board());
    assert!(tab.send(Files::OpenSoupOfId).problem.starts_with("First type a soup’s id"));
    tab.enter(field::SEED, "k_abc0");
    for (symmetry, population) in [("C1", "138"), ("C2_1", "275"), ("D8", "584")] {
        tab.enter(field::SYMMETRY, symmetry);
        let frame = tab.send(Files::OpenSoupOfId);
        assert_eq!([&frame.about.name, &frame.population], ["Soup k_abc0", population]);
    }
}

#[test]
fn a_symmetric_soup_fills_each_face_of_a_cube() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "cube");
    tab.enter(field::SYMMETRY, "C2");
    tab.send(Files::Random);
    let (cells, side) =
        (tab.app.life().cells().occupied().to_vec(), tab.app.life().world().stage().width() as i64);
    for face in 0..6 {
        let own = Vec::from_iter(cells.iter().filter(|cell| cell.y / side == face));
        let opposite =
            |cell: &life::Point| at(side - 1 - cell.x, (2 * face + 1) * side - 1 - cell.y);
        assert!(
            !own.is_empty() && own.iter().all(|cell| cells.contains(&opposite(cell))),
            "{face}"
        );
    }
}

#[test]
fn random_says_when_a_seed_makes_it_repeat_and_offers_to_stop() {
    let mut tab = Tab::showing(&board());
    assert_eq!(tab.send(Files::Random).notice, "");
    tab.enter(field::SEED, "abc");
    assert_eq!(tab.send(Files::Random).notice, "The seed “abc” makes this same soup each time.");
    let seeded = tab.state();
    assert_eq!(tab.send(Notice::Accept).notice, "");
    assert_eq!(tab.field(field::SEED), "");
    assert_ne!(tab.state(), seeded);
}
