//! Which theme the board has, and how cells that died lately fade out.

use crate::support::*;
use app::{Setting, Switch};
use life::{Point, Shade, Shape, Theme};

/// A diagonal of three: its ends die in generation 1, and its middle in generation 2.
fn dying() -> Tab {
    let diagonal = State::empty(Shape::Bounded, 1000, 1000).with(500, 500, "O.. .O. ..O");
    Tab::showing(&diagonal)
}

/// The cells that have a trail, strongest first.
fn trailing(tab: &Tab) -> Vec<Point> {
    let (window, board) = (tab.window(), &tab.frame.board);
    let (shades, pixels) = (board.ages.shades(), board.colours.pixels([0; 3]));
    let is_trail = |shade: u8| {
        matches!(Shade::numbered(shade), Shade::Trail(_)) && pixels[usize::from(shade)][3] > 0
    };
    let mut dots: Vec<usize> = (0..shades.len()).filter(|&index| is_trail(shades[index])).collect();
    dots.sort_by_key(|&index| u8::MAX - shades[index]);
    let dot = |index: usize| at((index % window.columns) as i64, (index / window.columns) as i64);
    dots.into_iter().map(|index| window.cell_under(dot(index))).collect()
}

#[test]
fn the_latest_death_is_the_strongest_and_all_fade_away() {
    let mut tab = dying();
    tab.press("n n");
    assert_eq!(trailing(&tab), [at(501, 501), at(500, 500), at(502, 502)]);
    tab.press(&["n"; 40].join(" "));
    assert_eq!(trailing(&tab), []);
}

#[test]
fn trails_stay_with_their_cells_through_a_pan_and_into_the_overview() {
    let mut tab = dying();
    tab.press("n");
    for command in mixed![Pointing::Pan(at(3, -2)), View::Zoom(-9, Anchor::LiveCells)] {
        tab.send(command);
        assert_eq!(trailing(&tab), [at(500, 500), at(502, 502)]);
    }
    assert!(tab.frame.board.overview.is_some());
}

#[test]
fn calm_keeps_them() {
    let mut tab = dying();
    tab.send(Settings::Switch(Switch::Calm, true));
    tab.enter(field::SPEED, 5);
    tab.send(Play::Autoplay(true));
    tab.pass(450.0);
    assert_eq!(trailing(&tab).len(), 3);
}

#[test]
fn only_stepping_forward_leaves_any() {
    let jump = Play::JumpTo("100".into());
    let off = Settings::Switch(Switch::Trails, false);
    let others = mixed![jump, off, choose("dark"), Host::Printing(true), Host::ForcedColours(true)];
    for command in
        mixed![Play::Back, Play::Reset, Edit::Clear, Edit::Undo].into_iter().chain(others)
    {
        let mut tab = dying();
        tab.press("n");
        tab.send(command.clone());
        assert_eq!(trailing(&tab), [], "{command:?}");
    }
    let mut tab = dying();
    tab.send(Edit::Set { dot: tab.window().dot_over(at(500, 500)), alive: false });
    assert_eq!(trailing(&tab), []);
}

fn choose(name: &str) -> Settings {
    Settings::Enter(Setting::Theme, name.into())
}

fn theme(tab: &Tab) -> Option<&'static str> {
    tab.frame.board.colours.theme.map(Theme::name)
}

#[test]
fn the_theme_is_the_players_or_else_the_boards_or_else_the_systems() {
    let mut tab = dying();
    let starter = || Files::OpenStarter(0).into();
    let link = |text: &str| Host::Navigate(text.into()).into();
    let steps: [(app::Command, _); 10] = [
        (Host::DarkScheme(true).into(), "night"),
        (Host::DarkScheme(false).into(), "day"),
        (starter(), "night"),
        (Edit::Undo.into(), "day"),
        (link("#theme=fire&pattern=3o!"), "fire"),
        (Files::Random.into(), "fire"),
        (starter(), "night"),
        (choose("candy").into(), "candy"),
        (starter(), "candy"),
        (link("#theme=neon&pattern=2o!"), "candy"),
    ];
    for (command, expected) in steps {
        tab.send(command.clone());
        assert_eq!(theme(&tab), Some(expected), "{command:?}");
    }
    tab.reload();
    assert_eq!(theme(&tab), Some("candy"));
}

#[test]
fn a_board_keeps_its_theme_over_a_reload() {
    let mut tab = Tab::new();
    tab.send(Files::OpenStarter(1));
    tab.reload();
    assert_eq!(theme(&tab), Some("night"));
}

#[test]
fn paper_forced_colours_and_tints_have_no_ages() {
    let cases: [(app::Command, _); 4] = [
        (Host::Printing(true).into(), Some("light")),
        (Host::ForcedColours(true).into(), None),
        (Settings::Switch(Switch::Fate, true).into(), Some("dark")),
        (Settings::Switch(Switch::Rotor, true).into(), Some("dark")),
    ];
    for (command, expected) in cases {
        let mut tab = dying();
        tab.send(choose("neon"));
        assert!(tab.frame.board.colours.ages);
        tab.send(command.clone());
        assert_eq!((theme(&tab), tab.frame.board.colours.ages), (expected, false), "{command:?}");
    }
}

#[test]
fn an_embed_keeps_the_colours_of_its_host_unless_it_names_a_theme() {
    let embed = |options: &str| {
        Tab::embed(Embed::of_fragment(&format!("#embed&{options}pattern=3o!")).unwrap())
    };
    assert_eq!(theme(&embed("")), None);
    assert_eq!(theme(&embed("theme=Neon&")), Some("neon"));
    let wrong = embed("theme=mauve&");
    assert_eq!(theme(&wrong), None);
    let remarks = &wrong.frame.embed.as_ref().unwrap().remarks;
    assert!(remarks.contains("mauve") && remarks.contains("night"), "{remarks}");
}
