//! Speed, history and the verdict as the player meets them.

use crate::support::*;
use app::Switch;
use life::Shape;

fn board(picture: &str) -> State {
    State::empty(Shape::Bounded, 12, 12).with(4, 4, picture)
}

fn glider() -> State {
    State::empty(Shape::Torus, 12, 12).with(0, 0, GLIDER)
}

#[test]
fn each_speed_takes_the_steps_it_names() {
    assert_eq!(Tab::new().frame.speed, "1 a second");
    for (stop, name, steps, flash) in [
        (0, "1 every 2 seconds", 2, Some(500)),
        (1, "1 a second", 4, Some(500)),
        (4, "5 a second", 20, Some(200)),
        (5, "10 a second", 40, Some(100)),
        (6, "15 a second", 60, None),
        (9, "60 a second", 240, None),
    ] {
        let mut tab = Tab::showing(&glider());
        tab.send(Settings::Enter(app::Setting::Theme, "light".into()));
        assert_eq!(tab.enter(field::SPEED, stop).speed, name);
        assert_eq!(tab.begin(Play::Autoplay(true)).board.flash, flash, "{name}");
        tab.pass(4001.0);
        assert_eq!(tab.state(), glider().after(1 + steps), "{name}");
    }
}

#[test]
fn a_new_speed_takes_effect_at_once() {
    let mut tab = Tab::showing(&glider());
    tab.send(Play::Autoplay(true));
    tab.pass(50.0);
    tab.enter(field::SPEED, 5);
    assert_eq!(tab.due(Timer::Step), Some(100.0));
    tab.pass(10.0);
    tab.enter(field::SPEED, 0);
    assert_eq!(tab.due(Timer::Step), Some(2000.0));
}

#[test]
fn a_hidden_tab_does_not_pile_up_steps() {
    let mut tab = Tab::showing(&glider());
    tab.send(Play::Autoplay(true));
    tab.send(Host::Visible(false));
    assert_eq!(tab.pass(60_000.0).generation, "1");
    tab.send(Host::Visible(true));
    assert_eq!(tab.pass(999.0).generation, "2");
    assert_eq!(tab.pass(1.0).generation, "3");
}

#[test]
fn back_crosses_an_edit_and_reset_returns_to_it() {
    let mut tab = Tab::showing(&glider());
    tab.jump_to(5);
    tab.check(9, 9);
    let edited = glider().after(5).with(9, 9, "O");
    assert_eq!(tab.state(), edited);
    tab.send(Play::Back);
    assert_eq!(tab.state(), glider().after(4));
    tab.send(Play::Next);
    assert_eq!(tab.state(), edited);
    tab.press("b b");
    tab.send(Play::Reset);
    assert_eq!(tab.state(), edited);
}

#[test]
fn back_works_after_100_000_generations_played_one_by_one() {
    let mut tab = Tab::showing(&glider());
    (0..100_000).for_each(|_| tab.app.run(Play::Next, 0.0));
    let expected = |generation| State { generation, ..glider().after(generation % 48) };
    for generation in (99_950..100_000).rev() {
        tab.send(Play::Back);
        assert_eq!(tab.state(), expected(generation));
    }
    for generation in [77_777, 50_001, 13, 0] {
        tab.jump_to(generation);
        assert_eq!(tab.state(), expected(generation));
    }
}

#[test]
fn a_long_jump_shows_progress_and_can_be_stopped_either_way() {
    let mut tab = Tab::showing(&State::empty(Shape::Torus, 500, 500));
    tab.send(Files::Random);
    let mut straight = life::Life::new(&tab.app.life().snapshot()).unwrap();
    assert!(tab.begin(Play::JumpTo("1e9".into())).progress.is_some());
    tab.begin(Timer::Work(500_000));
    assert_eq!(tab.begin(Play::Cancel).progress, None);
    let stopped = tab.state();
    assert!(tab.begin(Play::Back).progress.is_some());
    tab.begin(Play::Cancel);
    assert_eq!(tab.state(), stopped);
    tab.send(Play::Back);
    straight.advance(stopped.generation - 1).unwrap();
    assert_eq!(tab.app.life().snapshot(), straight.snapshot());
}

#[test]
fn the_ends_of_time_are_explained() {
    let start = State { generation: 40, ..glider() };
    let mut tab = Tab::showing(&start);
    let message = "You cannot go back further than generation 40.";
    assert_eq!(tab.send(Play::Back).notice, "Nothing earlier is recorded.");
    assert_eq!(tab.jump_to(39).problem, message);
    assert_eq!(tab.state(), start);
    tab.jump_to("9".repeat(100));
    let frame = tab.send(Play::Autoplay(true));
    assert_eq!(frame.problem, "A generation number can have at most 100 digits.");
    assert!(!frame.autoplay);
}

#[test]
fn a_verdict_shows_once_it_has_been_seen() {
    for (start, seen_at, verdict) in [
        (board(""), 1, "The board is empty."),
        (board("O.. .O. ..O"), 2, "Empty: died out at generation 2."),
        (board("OO O."), 2, "Block: still since generation 1."),
        (board("OOO"), 2, "Blinker: repeats every 2 generations, since generation 0."),
    ] {
        let mut tab = Tab::showing(&start);
        for _ in 0..seen_at {
            assert_eq!(tab.frame.verdict, "");
            tab.send(Play::Next);
        }
        assert_eq!(tab.frame.verdict, verdict);
        assert_eq!(tab.send(Play::Back).verdict, "");
        assert_eq!(tab.jump_to("1e30").verdict, verdict);
        tab.reload();
        assert_eq!(tab.frame.verdict, verdict);
    }
}

#[test]
fn a_lone_spaceship_is_named_for_as_long_as_no_edge_disturbs_it() {
    let flies = "Glider: travels down and right, one cell every 4 generations.";
    let verdicts = |shape, generations| {
        let mut tab = Tab::showing(&State::empty(shape, 12, 12).with(1, 1, GLIDER));
        Vec::from_iter((1..=generations).map(|_| tab.send(Play::Next).verdict.clone()))
    };
    // The dead edge takes its first cell in generation 33, which 29 is a period short of.
    assert_eq!(verdicts(Shape::Bounded, 32), [&[""; 3][..], &[flies; 25], &[""; 4]].concat());
    let round = format!("{flies} Repeating every 48 generations, since generation 0.");
    assert_eq!(verdicts(Shape::Torus, 49), [&[""; 3][..], &[flies; 44], &[&*round; 2]].concat());
    // A Klein bottle joins its sides upside down.
    assert_eq!(
        verdicts(Shape::Klein, 48)[47],
        "Glider: travels up and right, one cell every 4 generations."
    );

    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 12, 12).with(1, 1, GLIDER));
    assert_eq!(tab.jump_to(4).verdict, flies);
    assert_eq!(tab.check(10, 0).verdict, "");
    assert_eq!(tab.jump_to(8).verdict, flies);
}

#[test]
fn the_verdict_on_the_plane_tells_of_spaceships_and_of_settling() {
    for (rle, seen_at, verdict) in [
        (
            "bo$2bo$3o!",
            4,
            "Glider: travels down and right, one cell every 4 generations, since generation 0.",
        ),
        (
            "bo2bo$o$o3bo$4o!",
            4,
            "Lightweight spaceship: travels left, 2 cells every 4 generations, since generation 0.",
        ),
        (
            "x=4,y=4,rule=B36/S23\n3o$o$bo!",
            4,
            "Glider: travels up and left, one cell every 4 generations, since generation 0.",
        ),
        (
            "x=2,y=4,rule=B2/S\no$bo$bo$o!",
            1,
            "Spaceship: travels right, one cell every generation, since generation 0.",
        ),
        ("2o8b2o$2o8b2o!", 1, "Still since generation 0."),
        ("b2o$2o$bo!", 1103, "Settled at generation 1,103."),
    ] {
        let mut tab = Tab::showing(&board(""));
        tab.send(Files::Load(life::Pattern::parse(rle.as_bytes()).unwrap().into()));
        assert_eq!(tab.jump_to(seen_at - 1).verdict, "");
        assert_eq!(tab.send(Play::Next).verdict, verdict);
    }
}

#[test]
fn an_edit_restarts_the_verdict() {
    let mut tab = Tab::showing(&board("OOO"));
    tab.jump_to(10);
    assert_eq!(tab.check(0, 0).verdict, "");
    assert!(tab.jump_to(13).verdict.ends_with("since generation 11."));
    assert!(tab.jump_to(9).verdict.ends_with("since generation 0."));
}

#[test]
fn autoplay_goes_on_unless_told_to_pause_when_settled() {
    let mut tab = Tab::showing(&glider());
    tab.send(Play::Autoplay(true));
    assert_eq!(tab.pass(99_000.0).generation, "100");
    assert!(!tab.send(Settings::Switch(Switch::PauseWhenSettled, true)).autoplay);
    tab.send(Play::Reset);
    tab.send(Play::Autoplay(true));
    assert_eq!(tab.pass(99_000.0).generation, "48");
    tab.send(Play::Autoplay(true));
    assert_eq!(tab.pass(1000.0).generation, "50", "the player may insist");
}
