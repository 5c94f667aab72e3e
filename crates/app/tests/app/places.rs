//! Find a place, lanes, winding back, and the gallery's logic gates.

use app::Switch;
use app::library::{GalleryItem, entries};
use life::{Point, Rect, Shape};

use crate::support::*;

const BLOCK: &str = "OO OO";

fn index_of(key: &str) -> usize {
    entries().iter().position(|entry| entry.key == key).unwrap()
}

fn board() -> State {
    State::empty(Shape::Torus, 24, 24)
}

/// A stamp from the gallery, held over the middle of a board.
fn holding(state: &State, key: &str) -> Tab {
    let mut tab = Tab::showing(state);
    tab.send(Files::StampEntry(index_of(key)));
    tab
}

fn marks(tab: &Tab) -> Vec<Point> {
    let dot = |mark: &str| {
        let (x, y) = mark.split('m').next()?.split_once(' ')?;
        Some(at(x.parse().ok()?, y.parse().ok()?))
    };
    tab.frame.places.marks.split('M').filter_map(dot).collect()
}

fn choose(tab: &mut Tab, outcome: &str) -> String {
    let (menu, _) = tab.open_panel(Panel::Search).places.menu.clone().unwrap();
    let index = menu.into_iter().position(|entry| tab.app.words().say(entry) == outcome);
    tab.send(Tools::ShowPlaces(index.unwrap())).notice.clone()
}

#[test]
fn an_eater_is_stepped_to_a_place_that_works_and_placed_in_one_step_of_undo() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = holding(&start, "eater-1");
    let said = tab.ask("z");
    assert!(said.contains("places where it survives.") && said.contains("Z goes to the next"));
    assert!(!marks(&tab).is_empty());
    assert!(tab.ask("z").starts_with("Place 1 of "));
    let first = tab.outline();
    assert!(tab.send(Notice::Accept).notice.starts_with("Place 2 of "));
    assert_ne!(tab.outline(), first);
    // The mode that was chosen before must not spoil a find.
    tab.press("k k Shift+z");
    assert_eq!((tab.outline(), tab.frame.notice.ends_with(": it survives.")), (first, true));
    assert!(
        tab.frame.board.tool.as_ref().is_some_and(|it| {
            tab.app.words().say(it.stamp_mode.clone().unwrap()) == "Mode: Add"
        })
    );

    tab.press("Enter");
    assert_eq!(tab.state().after(200).cells, &tab.state().cells - &start.cells);
    assert_eq!((tab.state().cells.len(), marks(&tab).len()), (12, 0));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), start);
}

#[test]
fn the_outcome_is_chosen_among_the_objects_that_were_left() {
    let mut tab = holding(&board().with(1, 1, GLIDER), "block");
    assert!(tab.press("z").notice.contains("places where everything in the collision dies."));
    assert!(!marks(&tab).is_empty());
    assert!(choose(&mut tab, "only the stamp dies").starts_with(
        "Within 8 cells and 1,000 generations, there is no place where only the stamp dies."
    ));
    assert!(marks(&tab).is_empty());
    choose(&mut tab, "this is left: beehive");
    assert!(tab.press("z").notice.ends_with(": this is left: 4 × beehive."));
    tab.press("Enter");
    let end = tab.state().after(200);
    assert_eq!((end.cells.len(), &end.cells), (24, &end.next().cells));
}

#[test]
fn the_button_searches_where_the_mouse_last_rested_and_a_mark_turns_the_stamp_under_it() {
    let start = State::empty(Shape::Bounded, 40, 40).with(1, 1, GLIDER);
    let mut tab = holding(&start, "eater-1");
    tab.press("t");
    tab.send(Pointing::Hover(at(12, 12)));
    tab.pass(400.0);
    for x in 13..40 {
        tab.send(Pointing::Hover(at(x, 12)));
        tab.pass(10.0);
    }
    tab.pass(1000.0);
    tab.send(Tools::FindPlaceByButton);
    assert_eq!(tab.outline().map(Rect::centre), Some(at(12, 12)));
    let marks = marks(&tab);
    assert!(marks.iter().all(|&mark| Rect::at(at(12, 12), 1, 1).grown(8).contains(mark)));
    tab.send(Pointing::Hover(marks[1]));
    tab.send(Edit::Tap(marks[1]));
    assert_eq!(tab.state().after(200).cells, &tab.state().cells - &start.cells);
    assert_eq!(tab.state().cells.len(), 12);
}

#[test]
fn the_button_searches_where_a_pointer_was_lifted_from_the_middle_of_the_board() {
    let mut tab = holding(&State::empty(Shape::Bounded, 40, 40).with(1, 1, GLIDER), "eater-1");
    tab.send(Pointing::Hover(at(12, 12)));
    tab.pass(1000.0);
    tab.send(Tools::FindPlaceByButton);
    assert_eq!(tab.outline().map(Rect::centre), Some(at(12, 12)));
}

#[test]
fn a_place_that_was_stepped_to_is_kept_while_the_mouse_goes_to_a_button_or_clicks_on_it() {
    let start = board().with(1, 1, GLIDER);
    for by_button in [true, false] {
        let mut tab = holding(&start, "eater-1");
        let place = tab.press("z z").board.tool.as_ref().unwrap().outline.unwrap();
        (0..24).for_each(|x| _ = tab.send(Pointing::Hover(at(x, 12))));
        assert_eq!(tab.outline(), Some(place));
        tab.send(if by_button {
            Command::from(Tools::Place)
        } else {
            Edit::Tap(place.corner()).into()
        });
        assert_eq!(tab.state().cells.len(), 12);
        assert_eq!(tab.state().after(200).cells, &tab.state().cells - &start.cells);
    }
    // A click elsewhere gives it back to the mouse.
    let mut tab = holding(&start, "eater-1");
    tab.press("z z");
    tab.send(Edit::Tap(at(3, 21)));
    tab.send(Pointing::Hover(at(4, 21)));
    assert_eq!(tab.outline().map(Rect::centre), Some(at(4, 21)));
}

#[test]
fn switching_an_input_says_so_and_tells_where_a_drawing_has_gone() {
    let mut tab = Tab::new();
    tab.send(Files::OpenEntry(index_of("not-gate")));
    assert_eq!(tab.send(Files::SwitchInput(0)).notice, "");
    assert!(tab.hear(300.0).concat().contains("A = 0"));
    tab.send(Tools::Draw);
    tab.check(1, 1);
    assert!(tab.send(Files::SwitchInput(0)).notice.contains("Undo brings back your changes"));
}

#[test]
fn a_search_shows_progress_and_ends_with_cancel_or_a_change_of_the_board() {
    for end in mixed![Play::Cancel, Play::Next, Tools::Done, Tools::Turn(life::Turn::Clockwise)] {
        let mut tab = holding(&board().with(1, 1, GLIDER), "eater-1");
        tab.begin(Tools::FindPlaceByButton);
        let screen = tab.begin(Timer::Work(3_000_000));
        assert_eq!(screen.doing, "Trying places…");
        assert!(screen.progress.is_some_and(|share| share > 0.0 && share < 0.9));
        assert_eq!(tab.send(end).progress, None);
        assert!(marks(&tab).is_empty());
    }
}

#[test]
fn what_cannot_be_searched_or_is_not_known_is_said() {
    assert!(Tab::new().press("z").notice.starts_with("Pick up a stamp first"));
    let mut full = State::empty(Shape::Torus, 150, 150);
    full.cells.extend(full.world.area().cells().map(|cell| (cell.x, cell.y)));
    let mut tab = holding(&full, "block");
    assert!(tab.begin(Tools::FindPlaceByButton).problem.contains("may have 20,000 live cells"));

    let mut tab = holding(&board().with(1, 1, GLIDER), "block");
    tab.enter(Field::World(WorldField::Rule), "B2/S/C3");
    tab.send(Files::StampEntry(index_of("block")));
    assert!(tab.press("z").problem.contains("two-state rule"), "{}", tab.frame.problem);
    tab.enter(Field::World(WorldField::Rule), "B2/S");
    tab.send(Files::StampEntry(index_of("block")));
    assert!(tab.press("z").notice.ends_with("had not settled by then, so their fate is unknown."));
}

#[test]
fn a_spaceship_that_is_wound_back_comes_to_where_it_was() {
    let start = board().with(1, 1, GLIDER).with(12, 3, BLOCK);
    let mut tab = Tab::showing(&start);
    tab.send(Tools::SelectObject(Some(at(2, 1))));
    for generations in 1..=18 {
        assert!(tab.ask("Shift+a").starts_with("Wound back by one generation."));
        assert_eq!(tab.state().after(generations).cells, start.cells, "{generations}");
    }

    let corner = State::empty(Shape::Bounded, 12, 12).with(0, 0, GLIDER);
    let mut tab = Tab::selecting(&corner, (0, 0), (2, 2));
    assert_eq!(
        tab.press("Shift+a Shift+a Shift+a Shift+a").problem,
        "The selection is at the edge."
    );
    assert_eq!(tab.state().cells.len(), 5);
    let mut tab = Tab::selecting(&board().with(1, 1, ".OO OO. .O."), (1, 1), (3, 3));
    assert!(tab.press("Shift+a").problem.starts_with("Only a spaceship"));
}

#[test]
fn lanes_are_drawn_for_the_spaceships_on_the_board_and_in_hand() {
    let mut tab = Tab::showing(&board().with(1, 1, GLIDER).with(12, 3, BLOCK));
    let lanes = |screen: &Screen| screen.places.lanes.matches('M').count();
    assert_eq!(lanes(&tab.frame), 0);
    assert_eq!(lanes(tab.send(Settings::Toggle(Switch::Lanes))), 1);
    assert_eq!(lanes(tab.send(Files::StampEntry(index_of("glider")))), 2);
    assert_eq!(lanes(tab.send(Edit::Clear)), 1);
}

#[test]
fn a_screen_reader_hears_the_cursor_cross_a_lane() {
    let glider = board().with(1, 1, GLIDER);
    let passed = (0..60).flat_map(|age| glider.after(age).cells).filter(|cell| cell.1 == 9);
    let columns = std::collections::BTreeSet::from_iter(passed.map(|cell| cell.0));
    let mut tab = Tab::showing(&glider);
    tab.send(Settings::Toggle(Switch::Lanes));
    tab.send(Pointing::PutCursor(at(0, 9)));
    tab.pass(1000.0);
    let said = Vec::from_iter((1..16).map(|x| (x, tab.ask("ArrowRight"))));
    let at = |words| said.iter().filter(move |it| it.1.contains(words)).map(|it| it.0);
    assert!(at("In a spaceship").eq(columns.first().copied()), "{said:?}");
    assert!(at("Out of the lane").eq(columns.last().map(|last| last + 1)), "{said:?}");
}

#[test]
fn each_gate_has_its_truth_table() {
    let not: &[(&[bool], bool)] = &[(&[true], false), (&[false], true)];
    let and: &[(&[bool], bool)] = &[
        (&[true, true], true),
        (&[false, true], false),
        (&[false, false], false),
        (&[true, false], false),
    ];
    // Each with the direction of its output.
    for (key, table, way) in [("not-gate", not, -1), ("and-gate", and, 1)] {
        let mut tab = Tab::new();
        let gate = GalleryItem::at(index_of(key)).unwrap().pattern(tab.app.words()).snapshot;
        tab.send(Files::OpenEntry(index_of(key)));
        for &(inputs, output) in table {
            // It is still a gate after a reload.
            tab.reload();
            for (index, &input) in inputs.iter().enumerate() {
                if tab.frame.inputs[index] != input {
                    assert!(tab.send(Files::SwitchInput(index)).autoplay);
                }
            }
            assert_eq!(tab.frame.inputs, inputs);
            assert!(!tab.frame.about.comments.contains("LABEL"));
            let mut life = life::Life::new(&tab.app.life().snapshot()).unwrap();
            life.advance(3000u32).unwrap();
            assert!(gate.live().without(life.live()).unwrap().is_empty(), "{key} {inputs:?}");
            let out =
                life.live().without(&life.live().cropped(Rect::at(at(0, -1), 100, 68)).unwrap());
            let out = out.unwrap().to_vec();
            assert_eq!(out.len() / 5 > 80, output, "{key} {inputs:?}");
            assert_eq!(out.is_empty(), !output, "{key} {inputs:?}");
            assert!(out.iter().all(|cell| (cell.x - 40) * way > 0));
        }
    }
}
