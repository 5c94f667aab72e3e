//! Look, and what a pointer does with each tool at each zoom.

use crate::support::*;
use app::Effect;
use life::Shape;

/// A live cell in the middle of a large world, in cells of so many pixels.
fn zoomed_to(pixels: u32) -> Tab {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 2000, 2000).with(1000, 1000, "O"));
    while tab.frame.board.pixels > pixels {
        tab.send(View::Zoom(-1, Anchor::LiveCells));
    }
    tab
}

#[test]
fn a_drag_means_the_same_in_checkboxes_and_on_the_overview() {
    for pixels in [24, 6, 4, 2] {
        let mut tab = zoomed_to(pixels);
        let corner = tab.window().corner;
        tab.drag(&[(1, 1), (8, 1)]);
        assert_eq!((tab.window().corner, &*tab.frame.population), (corner, "9"), "{pixels}");
        tab.send(Tools::Look);
        tab.drag(&[(1, 1), (8, 3)]);
        assert_eq!((tab.window().corner, &*tab.frame.population), (corner - at(7, 2), "9"));
    }
}

#[test]
fn a_click_on_a_near_overview_toggles_its_cell() {
    let mut tab = zoomed_to(2);
    let cell = tab.window().cell_under(at(5, 7));
    for is_alive in [true, false] {
        tab.drag(&[(5, 7)]);
        assert_eq!((tab.app.life().is_alive(cell), tab.frame.board.pixels), (is_alive, 2));
    }
}

#[test]
fn too_far_out_to_draw_a_drag_pans_and_the_hint_says_so() {
    let mut tab = zoomed_to(1);
    let corner = tab.window().corner;
    tab.drag(&[(50, 50), (40, 70)]);
    assert_eq!((tab.window().corner, &*tab.frame.population), (corner + at(10, -20), "1"));
    assert!(tab.frame.view_hint.starts_with("Too far out to draw."));
}

#[test]
fn look_answers_why_and_changes_no_cell() {
    let start = State::empty(Shape::Bounded, 12, 12).with(4, 5, "OOO");
    let mut tab = Tab::showing(&start);
    tab.send(Tools::Look);
    tab.drag(&[(4, 5)]);
    assert_eq!(tab.cursor(), at(4, 5));
    assert_eq!(tab.frame.notice, "Alive, 1 live neighbour: dies of loneliness.");
    assert!(tab.frame.board.dragged, "the box would take the click");
    tab.press("Shift+ArrowRight");
    assert_eq!(tab.send(Edit::Toggle(None)).notice, "Alive, 2 live neighbours: survives.");
    assert_eq!(tab.state(), start);
}

#[test]
fn a_selection_and_a_stamp_give_way_to_the_tool_before() {
    let mut tab = Tab::new();
    tab.send(Tools::Look);
    assert!(!tab.send(Tools::ToggleSelect).board.looking);
    assert!(tab.send(Tools::Done).board.looking);
    assert!(!tab.send(Files::StampEntry(0)).board.looking);
    assert!(tab.send(Tools::Place).board.looking);
}

#[test]
fn choosing_a_tool_in_the_middle_of_a_move_puts_the_cells_back() {
    let start = State::empty(Shape::Bounded, 12, 12).with(4, 5, "OOO");
    for tool in [Tools::Draw, Tools::Look] {
        let mut tab = Tab::selecting(&start, (4, 5), (6, 5));
        tab.send(Tools::Move);
        assert!(tab.send(tool).board.tool.is_none());
        assert_eq!(tab.state(), start);
    }
}

#[test]
fn a_large_pattern_comes_with_look_and_a_small_one_with_draw() {
    let mut tab = Tab::new();
    assert!(tab.read("500o!").board.looking);
    tab.drag(&[(10, 0)]);
    tab.reload();
    assert!(tab.frame.board.looking && tab.frame.board.overview.is_none());
    assert!(!tab.read("3o!").board.looking);
    tab.read("500o!");
    assert!(!tab.send(Edit::Clear).board.looking);
    assert!(tab.send(Edit::Undo).board.looking);
}

#[test]
fn another_button_pans_with_every_tool() {
    for tool in [Tools::Draw, Tools::Look, Tools::ToggleSelect] {
        let mut tab = zoomed_to(24);
        tab.send(tool);
        let (corner, board) = (tab.window().corner, [0.0; 2]);
        let pointer = |phase, at| Pointer { id: 1, phase, at, board };
        tab.send(Pointing::Grab(pointer(Phase::Press, [100.0, 100.0])));
        tab.send(Pointing::Event(pointer(Phase::Move, [148.0, 76.0])));
        tab.send(Pointing::Event(pointer(Phase::Release, [148.0, 76.0])));
        assert_eq!((tab.window().corner, &*tab.frame.population), (corner + at(-2, 1), "1"));
    }
}

#[test]
fn a_click_on_a_far_overview_lands_on_a_live_cell_there() {
    for (tool, miss) in [(Tools::Draw, 0), (Tools::Look, 0), (Tools::Look, 4)] {
        for far in [at(5_003, 777), at(-987_654_321_001, 123_456_789_013)] {
            let mut tab = Tab::new();
            tab.read(&format!("#Life 1.06\n0 0\n{} {}", far.x, far.y));
            tab.send(tool);
            let dot = tab.window().dot_over(far);
            tab.drag(&[(dot.x as i32 + miss, dot.y as i32)]);
            assert_eq!((tab.cursor(), &*tab.frame.population), (far, "2"));
            assert!(tab.frame.board.overview.is_none());
        }
    }
}

#[test]
fn the_wheel_keeps_the_cell_under_the_pointer_through_every_zoom() {
    let mut tab = Tab::new();
    tab.enter(field::WORLD, "infinite");
    // The board stands in the middle of its room of 600 by 480, and the pointer keeps still.
    let under_pointer = |tab: &Tab| {
        let (window, pixels) = (tab.window(), f64::from(tab.frame.board.pixels));
        let x = 111.0 - (600.0 - window.columns as f64 * pixels) / 2.0;
        let y = 401.0 - (480.0 - window.rows as f64 * pixels) / 2.0;
        ([x, y], window.cell_under(at((x / pixels) as i64, (y / pixels) as i64)))
    };
    let cell = under_pointer(&tab).1;
    for steps in [[-1; 11], [1; 11]].concat() {
        tab.send(View::Zoom(steps, Anchor::Pixel(under_pointer(&tab).0)));
        assert_eq!(under_pointer(&tab).1, cell, "at {} pixels", tab.frame.board.pixels);
    }
}

#[test]
fn a_drag_of_most_of_a_cell_pans_by_that_cell() {
    let mut tab = zoomed_to(24);
    tab.send(Tools::Look);
    let corner = tab.window().corner;
    tab.pointer(1, Phase::Press, 5.0, 5.0);
    tab.pointer(1, Phase::Move, 4.25, 5.4);
    assert_eq!(tab.window().corner, corner + at(1, 0));
}

#[test]
fn keys_lead_from_a_large_file_to_its_cells() {
    let mut tab = Tab::new();
    let bytes = Some(b"x = 4001, y = 4001\n4000bo2000$2003bo2000$o!".to_vec());
    let effects = &tab.send(Files::Open(Input { name: "far.rle".into(), bytes })).effects;
    assert!(effects.contains(&Effect::FocusBoard) && effects.contains(&Effect::MakeRoom));
    tab.send(View::ZoomInto(None));
    assert!(tab.app.life().is_alive(tab.cursor()) && tab.frame.board.overview.is_none());
}

#[test]
fn clearing_the_plane_from_afar_comes_back_to_checkboxes() {
    let mut tab = Tab::new();
    tab.read("1500o!");
    assert!(tab.send(Edit::Clear).board.overview.is_none());
    assert!(tab.send(Edit::Undo).board.overview.is_some());
}
