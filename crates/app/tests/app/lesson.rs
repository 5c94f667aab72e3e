//! The guided lesson, which borrows the board and gives it back.

use crate::support::*;
use life::Shape;

/// A player with a board, a past and something to undo, who starts the lesson.
fn pupil() -> (Tab, State) {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 20, 15).with(3, 3, GLIDER));
    tab.check(15, 12);
    tab.press("n n");
    let own = tab.state();
    tab.send(Lesson::Continue);
    (tab, own)
}

fn draw(tab: &mut Tab, left: i64, top: i64, picture: &str) {
    for (x, y) in State::empty(Shape::Bounded, 12, 12).with(left, top, picture).cells {
        tab.check(x, y);
    }
}

#[track_caller]
fn assert_teaches(tab: &mut Tab, start: &str) {
    let text = tab.frame.lesson.clone().unwrap().0;
    assert!(text.starts_with(start), "{text}");
    let heard = tab.hear(1000.0).concat();
    assert!(heard.contains(&text), "{heard}");
}

#[test]
fn three_shapes_are_built_anywhere_and_watched() {
    let (mut tab, own) = pupil();
    for (number, picture, name, steps, moral) in [
        (1, "OO OO", "block", 1, "Nothing changed"),
        (2, "O O O", "blinker", 2, "The ends died"),
        (3, "OO. O.O O..", "glider", 4, "It is the same shape"),
    ] {
        assert_eq!(tab.state(), State::empty(Shape::Bounded, 12, 12));
        assert_teaches(&mut tab, &format!("Lesson {number} of 3"));
        draw(&mut tab, 5, 5, picture);
        assert_teaches(&mut tab, &format!("That is a {name}"));
        for _ in 0..steps {
            assert!(tab.press("Enter").lesson.as_ref().unwrap().0.starts_with("That is"));
            tab.press("n");
        }
        assert_teaches(&mut tab, moral);
        tab.press("Enter");
    }
    assert_eq!((tab.state(), &tab.frame.lesson), (own, &None));
    assert!(tab.hear(1000.0).concat().contains("Your own board is back."));
}

#[test]
fn a_wrong_shape_is_not_praised_and_the_rest_is_suggested() {
    let (mut tab, _) = pupil();
    draw(&mut tab, 1, 1, "OOO O..");
    assert_teaches(&mut tab, "Lesson 1 of 3");
    let ghost = tab.frame.board.ghost.clone().unwrap();
    let suggested = tab.window().area().cells().zip(ghost.dots()).filter(|dot| *dot.1);
    assert_eq!(Vec::from_iter(suggested.map(|dot| dot.0)), [at(2, 2)]);
}

#[test]
fn leaving_gives_back_the_board_with_its_past_and_its_undo() {
    let (mut tab, own) = pupil();
    tab.send(Files::Random);
    tab.enter(field::RULE, "B36/S23");
    tab.press("p");
    assert!(!tab.send(Lesson::End).autoplay);
    assert_eq!((tab.state(), tab.field(field::RULE)), (own, "B3/S23"));
    assert_eq!(tab.press("b b").population, "6");
    assert_eq!(tab.send(Edit::Undo).population, "5");
}

#[test]
fn a_reload_in_the_middle_gives_back_the_board() {
    let (mut tab, own) = pupil();
    draw(&mut tab, 1, 1, "OO OO");
    tab.pass(60_000.0);
    tab.reload();
    assert_eq!((tab.state(), &tab.frame.lesson), (own, &None));
}

#[test]
fn a_shape_that_would_not_do_as_told_is_not_praised() {
    for (chapter, rule, left, top, picture) in
        [(0, "B2/S", 5, 5, "OO OO"), (1, "B3/S23", 4, 0, "OOO"), (2, "B3/S23", 9, 9, GLIDER)]
    {
        let (mut tab, _) = pupil();
        (0..chapter).for_each(|_| _ = tab.send(Lesson::Continue));
        tab.enter(field::RULE, rule);
        draw(&mut tab, left, top, picture);
        assert_teaches(&mut tab, "That is the right shape, but a wall or another rule");
        tab.press("n n n n");
        assert_teaches(&mut tab, "Lesson ");
    }
}

#[test]
fn opening_a_pattern_ends_the_lesson_and_says_how_to_get_back() {
    let (mut tab, own) = pupil();
    let notice = &tab.read("xs4_33").notice;
    assert!(notice.starts_with("That ended the lesson. Undo brings back your own board."));
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), own);
}

#[test]
fn each_chapters_board_fills_the_room() {
    let mut tab = Tab::new();
    tab.send(View::Zoom(-3, Anchor::Cursor));
    assert_eq!(tab.send(Lesson::Continue).board.pixels, 480 / 12);
    assert_eq!(tab.send(Lesson::Continue).board.pixels, 480 / 12);
}

#[test]
fn a_shape_that_next_has_made_counts_from_then_on() {
    let (mut tab, _) = pupil();
    draw(&mut tab, 5, 5, "OO O.");
    for (keys, start) in
        [("n", "That is a block"), ("b", "Lesson 1"), ("n", "That is a"), ("n", "Nothing changed")]
    {
        tab.press(keys);
        assert_teaches(&mut tab, start);
    }
}
