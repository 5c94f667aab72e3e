//! The profile, guns in the verdict, and the census's pictures.

use crate::support::*;
use app::Switch;
use app::library::{Category, GalleryItem};
use life::{Cells, Point, Rect, Shape, Snapshot, World};

fn board() -> State {
    State::empty(Shape::Bounded, 20, 20)
}

fn explaining(state: &State) -> Tab {
    let mut tab = Tab::showing(state);
    tab.send(Layout::Open(Panel::Explain));
    tab
}

fn rows(tab: &Tab) -> String {
    assert!(tab.frame.profile.rows.iter().all(|row| row.meaning.ends_with('.')));
    Vec::from_iter(tab.frame.profile.rows.iter().map(|row| format!("{} {}", row.term, row.value)))
        .join("; ")
}

fn guns() -> impl Iterator<Item = (usize, GalleryItem)> {
    (0..).map_while(GalleryItem::at).enumerate().filter(|(_, it)| it.category() == Category::Guns)
}

#[test]
fn the_profile_is_of_the_selection_or_else_the_board_and_needs_no_run() {
    let mut tab = explaining(&board().with(1, 1, GLIDER).with(14, 1, "OOO"));
    assert_eq!(tab.frame.profile.heading, "The board at generation 0.");
    assert!(rows(&tab).starts_with("Kind Still changing; Size 16 by 3; Lifespan "));
    assert!(rows(&tab).ends_with("Leftovers (ash) 1 × blinker, 1 × block"), "{}", rows(&tab));

    tab.send(Tools::ToggleSelect);
    tab.drag(&[(0, 0), (5, 5)]);
    assert_eq!(tab.frame.profile.heading, "The selection at generation 0.");
    assert_eq!(
        rows(&tab),
        "Kind Spaceship, but not in this world; Lifespan 67 generations; Leftovers (ash) 1 × block; Name Glider; apgcode xq4_153; Period 4; Mod 2; \
        Speed c/4: down and right, one cell every 4 generations; Heat 4; Population 5; \
        Size 3 by 3"
    );
    tab.drag(&[(12, 0), (18, 3)]);
    assert!(rows(&tab).contains("Volatility 0.8; Rotor and stator 4 and 1 cells"));
    tab.enter(field::LANGUAGE, "de");
    assert!(rows(&tab).contains("Volatilität 0,8"));
}

#[test]
fn the_profile_says_when_the_edges_change_what_a_pattern_is() {
    let doomed = rows(&explaining(&board().with(0, 0, "OOO")));
    assert!(doomed.starts_with(
        "Kind Oscillator, but not in this world; Lifespan 2 generations; Leftovers (ash) Nothing"
    ));
    let on_torus = rows(&explaining(&State::empty(Shape::Torus, 20, 20).with(0, 0, GLIDER)));
    assert!(on_torus.starts_with("Kind Spaceship; Name Glider") && !on_torus.contains("Leftovers"));
}

#[test]
fn what_is_known_at_once_is_shown_while_a_long_search_goes_on() {
    let mut tab = Tab::new();
    tab.read("x=3,y=3,rule=B3/S012345678\nb2o$2o$bo!");
    tab.begin(Layout::Open(Panel::Explain));
    for _ in 0..10 {
        tab.begin(Timer::Work(200_000));
    }
    assert_eq!(rows(&tab), "Kind Not known yet; Size 3 by 3");
    // Closing the panel ends it.
    tab.begin(Layout::Close(Panel::Explain));
    assert_eq!(tab.app.pending_work(), None);
}

#[test]
fn the_profile_outlasts_autoplay_but_no_edit() {
    let mut tab = explaining(&board().with(4, 4, "OOO"));
    tab.send(Play::Autoplay(true));
    assert!(tab.pass(3500.0).profile.heading.ends_with("generation 0."));
    assert!(rows(&tab).contains("Name Blinker"));
    assert!(tab.send(Play::Autoplay(false)).profile.heading.ends_with("generation 4."));
    tab.check(15, 15);
    assert!(rows(&tab).contains("Lifespan 1 more, until generation 5"), "{}", rows(&tab));
    tab.send(Edit::Undo);
    assert!(rows(&tab).contains("Name Blinker"));
}

#[test]
fn the_rotor_is_shown_and_spoken_with_the_panel_closed() {
    let mut tab = Tab::showing(&board().with(0, 1, "OOO"));
    assert!(tab.frame.board.rotor.is_none());
    let frame = tab.send(Settings::Switch(Switch::Rotor, true));
    let count = |dots: &[bool]| dots.iter().filter(|&&dot| dot).count();
    assert_eq!(
        [&frame.board.rotor, &frame.board.stator].map(|it| count(it.as_ref().unwrap().dots())),
        [4, 1]
    );
    assert!(tab.ask("Ctrl+Home ArrowDown w").ends_with("it is in the rotor."));
    assert!(tab.ask("ArrowRight w").ends_with("it is in the stator."));
    assert!(tab.ask("i").contains("Kind: Oscillator. Name: Blinker."));
    assert!(tab.check(9, 9).board.rotor.is_none());
}

#[test]
fn a_board_too_large_for_a_profile_says_so_and_a_part_of_it_has_one() {
    let cells = Cells::soup(Rect::at(Point::ORIGIN, 600, 600), 100, 1);
    let mut tab = Tab::new();
    tab.begin(Files::Load(Box::new(Snapshot::new(cells, World::INFINITE).into())));
    assert!(tab.begin(Layout::Open(Panel::Explain)).profile.heading.contains("more than 250,000"));
    tab.send(Tools::ToggleSelect);
    tab.send(View::ZoomInto(None));
    tab.send(View::Zoom(20, Anchor::Cursor));
    tab.press("Shift+ArrowRight Shift+ArrowDown");
    assert!(rows(&tab).contains("Name Block"), "{}", rows(&tab));
}

#[test]
fn every_gun_of_the_gallery_is_recognised_by_its_name_once_it_has_fired() {
    let periods = [30, 46, 46, 94, 104, 120, 144];
    assert_eq!(guns().count(), periods.len());
    for ((index, gun), period) in guns().zip(periods) {
        let mut tab = Tab::new();
        tab.send(Files::OpenEntry(index));
        assert_eq!(tab.jump_to(period - 1).verdict, "");
        let name = gun.name(tab.app.words());
        let said = tab.ask("n");
        let verdict = &tab.frame.verdict;
        assert!(verdict.starts_with(&format!("{name}: ")), "{name}: {verdict}");
        assert!(
            verdict.ends_with(&format!(" every {period} generations.")) && said.contains(verdict)
        );
    }
}

#[test]
fn a_gun_is_not_settled_and_an_edit_ends_its_verdict() {
    let mut tab = Tab::new();
    tab.send(Settings::Switch(Switch::PauseWhenSettled, true));
    tab.send(Files::OpenStarter(0));
    assert_eq!(tab.pass(20_000.0).verdict, "Gosper glider gun: a new glider every 30 generations.");
    assert!(tab.frame.autoplay);
    tab.send(Layout::Open(Panel::Explain));
    assert!(
        rows(&tab).starts_with("Kind Gun; Name Gosper glider gun; Period 30; Sends out 1 × glider")
    );
    assert!(
        tab.enter(field::LANGUAGE, "de").verdict.starts_with("Gospers Gleiterkanone: ein neuer")
    );
    assert_eq!(tab.send(Edit::Toggle(Some(at(1, 1)))).verdict, "");
}

#[test]
fn the_census_has_pictures_and_keeps_its_names_under_highlife() {
    let mut tab = explaining(&board().with(1, 1, "OO OO").with(12, 12, "O"));
    let census = &tab.enter(field::RULE, "B36/S23").census;
    assert_eq!(census.kinds, ["1 × block", "1 cell still changing"]);
    assert_eq!([&census.pictures[0].1, &census.pictures[1].1], ["M0 0h4v2h-4zM0 2h4v2h-4z", ""]);
}

#[test]
fn what_stands_round_a_cubes_corner_has_its_true_size_and_no_code() {
    let cells: life::Cells =
        [(0, 11), (11, 12), (0, 24)].map(|(x, y)| Point::new(x, y)).into_iter().collect();
    let mut tab = Tab::new();
    tab.send(Files::Load(Box::new(Snapshot::new(cells, World::new_cube(12).unwrap()).into())));
    assert_eq!(tab.send(Layout::Open(Panel::Explain)).census.kinds, ["1 × still life of 3 cells"]);
    assert_eq!(rows(&tab), "Kind Still life; Period 1; Population 3; Size 2 by 2");
}

#[test]
fn a_stray_glider_leaves_a_gun_its_verdict() {
    let mut tab = Tab::new();
    tab.read(
        "3o$o$bo9$24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
        10bo5bo7bo$11bo3bo$12b2o!",
    );
    let verdict = &tab.jump_to(60).verdict;
    assert_eq!(verdict, "Gosper glider gun: a new glider every 30 generations.");
    tab.send(Layout::Open(Panel::Explain));
    assert!(
        rows(&tab).starts_with("Kind Gun; Name Gosper glider gun; Period 30"),
        "{}",
        rows(&tab)
    );
}
