//! Cells that died lately fade out.

use crate::support::*;
use app::Switch;
use life::{Point, Shape};

/// A diagonal of three: its ends die in generation 1, and its middle in generation 2.
fn dying() -> Tab {
    let diagonal = State::empty(Shape::Bounded, 1000, 1000).with(500, 500, "O.. .O. ..O");
    let mut tab = Tab::showing(&diagonal);
    tab.send(Settings::Switch(Switch::Trails, true));
    tab
}

/// The cells that have a trail, strongest first.
fn trailing(tab: &Tab) -> Vec<Point> {
    let (window, trails) = (tab.window(), &tab.frame.board.trails);
    let mut dots: Vec<usize> = (0..trails.len()).filter(|&index| trails[index] > 0).collect();
    dots.sort_by_key(|&index| u8::MAX - trails[index]);
    let dot = |index: usize| at((index % window.columns) as i64, (index / window.columns) as i64);
    dots.into_iter().map(|index| window.cell_under(dot(index))).collect()
}

#[test]
fn the_latest_death_is_the_strongest_and_all_fade_away() {
    let mut tab = dying();
    tab.press("n n");
    assert_eq!(trailing(&tab), [at(501, 501), at(500, 500), at(502, 502)]);
    tab.press(&["n"; 13].join(" "));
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
    for command in mixed![Play::Back, Play::Reset, Edit::Clear, Edit::Undo, jump, off] {
        let mut tab = dying();
        tab.press("n");
        tab.send(command.clone());
        assert_eq!(trailing(&tab), [], "{command:?}");
    }
    let mut tab = dying();
    tab.send(Edit::Set { dot: tab.window().dot_over(at(500, 500)), alive: false });
    assert_eq!(trailing(&tab), []);
}
