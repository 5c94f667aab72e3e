//! Editing changes the cells that were meant, and no others.

use crate::support::*;
use app::{Effect, library};
use life::{Rect, Shape, Turn};

const ROTATE: Tools = Tools::Turn(Turn::Clockwise);

fn board() -> State {
    State::empty(Shape::Bounded, 12, 12)
}

fn torus() -> State {
    State::empty(Shape::Torus, 20, 20)
}

fn stamp_glider() -> Command {
    Files::StampEntry(library::entries().iter().position(|it| it.name == "Glider").unwrap()).into()
}

fn copied(tab: &mut Tab, edit: Tools) -> String {
    match &tab.send(edit).effects[..] {
        [Effect::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

/// A glider that was picked up at generation 1, and held while the game ran on to generation 9.
fn carrying_a_glider() -> Tab {
    let mut tab = Tab::selecting(&torus().with(1, 1, GLIDER), (0, 0), (4, 4));
    tab.press("p m");
    assert_eq!(tab.pass(8000.0).population, "0");
    tab
}

#[test]
fn a_move_while_running_leaves_nothing_behind_and_is_one_action() {
    let mut tab = carrying_a_glider();
    tab.send(Pointing::Hover(at(12, 12)));
    tab.send(Tools::Place);
    assert_eq!(tab.state(), State { generation: 9, ..torus().with(11, 11, GLIDER).next() });
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), torus().with(1, 1, GLIDER).next());
    assert_eq!(tab.outline(), Some(Rect::at(at(0, 0), 5, 5)));
}

#[test]
fn whatever_ends_a_move_puts_the_cells_back_as_they_were() {
    let put_back = State { generation: 9, ..torus().with(1, 1, GLIDER).next() };
    let carried = || {
        let mut tab = carrying_a_glider();
        tab.press("t ArrowRight");
        tab
    };
    let edits = [Tools::Done, Tools::ToggleSelect, Tools::SelectAll].map(Command::Tools);
    let others =
        [stamp_glider(), Boards::SaveAs("a".into()).into(), Share::Send(Form::Link.into()).into()];
    for command in edits.into_iter().chain(others) {
        let mut tab = carried();
        tab.send(command.clone());
        assert_eq!(tab.state(), put_back, "{command:?}");
    }
    for (command, and_then) in [
        (Command::from(Edit::Clear), Command::from(Edit::Undo)),
        (field::WIDTH.enter("3"), Edit::Undo.into()),
        (Files::OpenEntry(0).into(), Edit::Undo.into()),
        (Lesson::Continue.into(), Lesson::End.into()),
        (Edit::Undo.into(), Edit::Redo.into()),
    ] {
        let mut tab = carried();
        tab.send(command.clone());
        tab.send(and_then);
        assert_eq!(tab.state(), put_back, "{command:?}");
    }
    let mut tab = carried();
    assert_eq!(tab.app.pattern(), put_back.pattern());
    tab.reload();
    assert_eq!(tab.state(), put_back);
}

#[test]
fn a_move_that_is_given_up_while_paused_leaves_no_trace() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.reload();
    tab.check(9, 9);
    tab.send(Edit::Undo);
    assert_eq!(tab.press("Ctrl+a m ArrowDown").population, "0");
    assert!(!tab.send(Tools::Done).can_undo);
    tab.send(Edit::Redo);
    assert_eq!(tab.state(), start.with(9, 9, "O"));
}

#[test]
fn undo_and_redo_restore_the_selection() {
    let start = board().with(3, 4, "OOOOO");
    let mut tab = Tab::selecting(&start, (3, 4), (7, 4));
    tab.send(ROTATE);
    tab.send(Edit::Undo);
    assert_eq!(tab.outline(), Some(Rect::at(at(3, 4), 5, 1)));
    tab.send(Edit::Redo);
    assert_eq!(tab.outline(), Some(Rect::at(at(5, 2), 1, 5)));
    tab.send(Tools::Delete);
    tab.enter(field::WIDTH, 20);
    tab.send(Edit::Undo);
    assert_eq!(tab.outline(), Some(Rect::at(at(5, 2), 1, 5)));
}

#[test]
fn a_selection_never_takes_along_the_cells_that_it_came_to_lie_over() {
    let block = board().with(5, 6, "OO OO");
    let start = block.clone().with(3, 4, "OO..O");
    for (keys, expected) in [
        ("t t", block.clone().with(3, 4, "O..OO")),
        ("t t t t", start.clone()),
        ("t Delete", block.clone()),
        ("t m ArrowLeft ArrowLeft Enter", block.clone().with(3, 2, "O O . . O")),
        ("m ArrowDown ArrowDown Enter m ArrowUp ArrowUp Enter", start.clone()),
    ] {
        let mut tab = Tab::selecting(&start, (3, 4), (7, 4));
        tab.press(keys);
        assert_eq!(tab.state(), expected, "{keys}");
    }
}

#[test]
fn a_still_life_under_a_selection_stays_put_while_the_game_runs() {
    let block = torus().with(6, 1, "OO OO");
    let mut tab = Tab::selecting(&block.clone().with(5, 6, "OOO"), (1, 5), (11, 7));
    tab.press("t n t");
    assert_eq!(tab.state(), State { generation: 1, ..block.with(6, 5, "O O O") });
}

#[test]
fn a_turned_selection_wraps_round_a_torus_and_comes_back() {
    let start = torus().with(0, 0, "OO..O");
    let mut tab = Tab::selecting(&start, (0, 0), (4, 0));
    assert_eq!(tab.send(ROTATE).notice, "");
    assert_eq!(tab.state(), torus().with(2, 18, "O O").with(2, 2, "O"));
    tab.send(ROTATE);
    assert_eq!(tab.state(), torus().with(0, 0, "O..OO"));
}

#[test]
fn a_stamp_keeps_its_shape_across_a_shifted_seam() {
    for (rule, corner) in [("B3/S23:T20+5,20", at(9, 19)), ("B3/S23:T20,20-3", at(19, 9))] {
        let mut tab = Tab::new();
        tab.enter(field::RULE, rule);
        tab.send(Tools::ToggleSelect);
        tab.send(Files::Paste("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401".into()));
        tab.send(Pointing::Hover(corner));
        tab.send(Tools::Place);
        assert!(tab.jump_to(3).verdict.contains("every 3 generations"), "{rule}");
    }
}

#[test]
fn the_second_click_of_a_double_click_that_placed_or_zoomed_does_nothing() {
    let mut tab = Tab::new();
    tab.send(stamp_glider());
    tab.send(Pointing::Hover(at(5, 5)));
    tab.drag(&[(5, 5)]);
    tab.pass(200.0);
    tab.drag(&[(5, 5)]);
    assert!(tab.frame.board.dragged, "the click must not reach the box");
    tab.pass(600.0);
    tab.drag(&[(5, 5)]);
    assert!(!tab.frame.board.dragged);

    tab.press("Ctrl+a m");
    tab.drag(&[(5, 5)]);
    tab.drag(&[(5, 5)]);
    assert_eq!(tab.outline(), Some(Rect::at(at(4, 4), 3, 3)));

    let mut tab = Tab::showing(&State::empty(Shape::Torus, 500, 500));
    tab.send(View::Fit);
    for phase in [Phase::Press, Phase::Release, Phase::Press, Phase::Release] {
        tab.pointer(1, phase, -0.4, -0.4);
    }
    assert!(tab.frame.board.overview.is_none() && tab.frame.board.dragged);
}

#[test]
fn a_quick_click_in_the_same_place_counts_once_something_else_has_been_done() {
    let mut tab = Tab::new();
    tab.send(stamp_glider());
    tab.send(Pointing::Hover(at(5, 5)));
    tab.drag(&[(5, 5)]);
    assert_eq!(tab.frame.population, "5");
    tab.send(Edit::Undo);
    tab.drag(&[(5, 5)]);
    assert!(!tab.frame.board.dragged, "the click must reach the box");
}

#[test]
fn a_stray_paste_leaves_the_board_and_the_text_box_still_opens_it() {
    let start = board().with(1, 1, GLIDER);
    for text in ["...", "0", "100", " 1010\r\n", "o", "bob", "*", "...\n...", "0,1", "!"] {
        let mut tab = Tab::showing(&start);
        let frame = tab.send(Files::Paste(text.into()));
        assert_ne!(frame.problem, "", "{text}");
        assert_eq!(tab.state(), start, "{text}");
    }
    let mut tab = Tab::showing(&start);
    assert_eq!(tab.read("100").population, "1");
    for text in ["3o!", "xp2_7", "o$o$o", "O\nO\nO", "0 1\n1 1"] {
        assert_eq!(Tab::new().send(Files::Paste(text.into())).population, "3");
    }
}

#[test]
fn pasting_a_pattern_of_another_rule_says_so() {
    let text = "x = 3, y = 1, rule = B36/S23\n3o!";
    let mut tab = Tab::new();
    tab.send(Tools::ToggleSelect);
    let notice = &tab.send(Files::Paste(text.into())).notice;
    assert!(
        notice
            .starts_with("That pattern is made for the rule B36/S23, but the rule here is B3/S23.")
    );
    tab.send(Tools::Done);
    tab.send(Files::Paste(text.into()));
    assert!(tab.hear(1000.0).concat().contains("Opened the pattern. The rule is now B36/S23."));
    assert!(tab.send(stamp_glider()).notice.contains("B3/S23, but the rule here"));
}

#[test]
fn our_own_copy_is_held_with_its_margins_after_a_reload_too() {
    let start = board().with(1, 1, GLIDER);
    let mut tab = Tab::selecting(&start, (0, 0), (6, 4));
    let text = copied(&mut tab, Tools::Copy);
    tab.reload();
    tab.send(Files::Paste(text.into()));
    assert_eq!(tab.outline(), Some(Rect::at(at(3, 4), 7, 5)));
    tab.send(View::Move(Motion::By(at(0, 1))));
    tab.send(Tools::Place);
    assert_eq!(tab.state(), start.with(4, 6, GLIDER));
}

#[test]
fn cut_says_cut() {
    let mut tab = Tab::selecting(&board().with(1, 1, GLIDER), (0, 0), (6, 4));
    copied(&mut tab, Tools::Cut);
    assert_eq!(tab.send(Host::Copied(true)).notice, "Selection cut.");
}

#[test]
fn a_name_goes_with_the_last_cell_that_the_player_removes() {
    let named = || {
        let mut tab = Tab::new();
        tab.read("#N Pair\n#O Guy\nx = 2, y = 1, rule = B3/S23:P12,12\n2o!");
        tab.press("l");
        tab
    };
    for keys in ["Ctrl+a Delete", "Ctrl+a Ctrl+x", "Shift+ArrowRight"] {
        let mut tab = named();
        assert_eq!(*tab.press(keys).about, life::About::default(), "{keys}");
        assert_eq!(tab.send(Edit::Undo).about.name, "Pair");
    }
    let mut tab = named();
    for (cell, name) in tab.app.life().cells().occupied().to_vec().into_iter().zip(["Pair", ""]) {
        assert_eq!(tab.send(Edit::Set { dot: cell, alive: false }).about.name, name);
    }
    assert_eq!(named().press("Ctrl+a m ArrowDown Enter").about.name, "Pair");
    assert_eq!(named().press("n").about.name, "Pair", "dying out is what this pattern does");
}

#[test]
fn going_to_another_generation_during_a_move_finds_the_cells_never_lifted() {
    let go_to = |generation: u64| Play::JumpTo(generation.to_string());
    for (command, generation) in [(Play::Back, 8), (Play::Reset, 0), (go_to(4), 4), (go_to(20), 20)]
    {
        let mut tab = carrying_a_glider();
        tab.send(command);
        assert_eq!(tab.state(), torus().with(1, 1, GLIDER).after(generation));
        assert!(!tab.frame.board.tool.is_some_and(|tool| tool.holding));
    }
}

#[test]
fn a_cancelled_move_that_changed_nothing_is_no_edit() {
    let start = torus().with(1, 1, GLIDER).with(12, 2, "OO OO");
    let mut tab = Tab::selecting(&start, (12, 2), (13, 3));
    tab.press("n n m n n");
    tab.send(Tools::Done);
    assert_eq!(tab.state(), start.after(4));
    tab.send(Play::Back);
    assert_eq!(tab.state(), start.after(3));
    tab.send(Play::Reset);
    assert_eq!(tab.state(), start);
}

#[test]
fn a_second_turn_leaves_a_neighbour_that_has_changed_phase() {
    for row in [5, 6] {
        let start = torus().with(1, 9, "OO OO").with(17, 9, "OO OO").with(8, row, "OOO");
        let mut tab = Tab::selecting(&start, (1, 9), (18, 10));
        tab.press("t n t");
        assert_eq!(tab.state(), start.next(), "row {row}");
    }
}

#[test]
fn a_turn_tells_only_of_the_cells_that_it_cuts_off_itself() {
    let mut tab = Tab::selecting(&board().with(3, 0, "OOOOO O...."), (3, 0), (7, 1));
    assert!(tab.send(ROTATE).notice.starts_with("2 live cells were cut off"));
    let status = &tab.frame.board.tool.as_ref().unwrap().status;
    assert!(status.to_string().starts_with("Selected 2 by 4 from row 1, column 5."), "{status}");
    assert_eq!(tab.press("x").notice, "");
    assert!(tab.press("y").notice.starts_with("1 live cell was cut off"));
}

#[test]
fn no_generation_that_passed_during_a_move_lacks_the_moved_cells() {
    let start = torus().with(1, 1, GLIDER);
    for (before, during) in [(0, 1), (0, 3), (2, 1), (2, 3)] {
        for ending in [Tools::Place, Tools::Done] {
            let mut tab = Tab::selecting(&start, (0, 0), (4, 4));
            (0..before).for_each(|_| _ = tab.press("n"));
            tab.press("m ArrowDown");
            (0..during).for_each(|_| _ = tab.press("n"));
            tab.send(ending);
            let ended = tab.state();
            for generation in (0..before + during).rev() {
                tab.send(Play::Back);
                assert_eq!(tab.state(), start.after(generation), "{ending:?} {before} {during}");
            }
            tab.reload();
            (0..before + during).for_each(|_| _ = tab.press("n"));
            assert_eq!(tab.state(), ended);
        }
    }
}

#[test]
fn an_edit_that_a_move_branches_off_from_stays_dropped() {
    let start = torus().with(1, 1, GLIDER);
    let mut tab = Tab::showing(&start);
    tab.press("n");
    tab.check(15, 15);
    tab.press("b Ctrl+a m ArrowDown n n Enter b");
    assert_eq!(tab.state(), start.next());
}

#[test]
fn placing_and_cancelling_are_heard() {
    for (ending, heard) in [(Tools::Place, "Placed."), (Tools::Done, "Cancelled.")] {
        let mut stamping = Tab::showing(&board());
        stamping.send(stamp_glider());
        let mut moving = Tab::selecting(&board().with(1, 1, GLIDER), (1, 1), (3, 3));
        moving.send(Tools::Move);
        for mut tab in [stamping, moving] {
            tab.hear(1000.0);
            tab.send(ending);
            let said = tab.hear(1000.0).join("\n");
            assert!(said.starts_with(heard), "{ending:?}: {said}");
        }
    }
}

#[test]
fn a_board_whose_cells_are_held_has_no_verdict() {
    let mut tab = Tab::selecting(&board().with(4, 4, "OO OO"), (3, 3), (6, 6));
    tab.send(Settings::Switch(app::Switch::PauseWhenSettled, true));
    assert_eq!(tab.press("m").verdict, "");
    assert_eq!(tab.press("n").verdict, "");
    tab.press("p");
    let heard = tab.hear(3000.0).concat();
    assert!(tab.frame.autoplay && !heard.contains("empty"), "{heard}");
    tab.send(Tools::Done);
    assert!(tab.press("n").verdict.contains("Block"), "{}", tab.frame.verdict);
}

#[test]
fn a_stamp_that_does_not_fit_is_offered_a_world_that_it_fits() {
    let row = "OOO.OOO.OOO.OOO.OOO";
    for shape in [Shape::Bounded, Shape::Torus, Shape::Sphere] {
        let mut tab = Tab::showing(&State::empty(shape, 12, 12).with(0, 0, "OO OO"));
        tab.send(Files::Paste(format!("{row}\n{row}").into()));
        let frame = tab.send(Tools::Place);
        assert!(frame.notice.ends_with("cells of the stamp did not fit."), "{}", frame.notice);
        assert_eq!(frame.offer.as_deref(), Some("Use a larger world"));
        let cut = tab.state();
        assert_eq!(tab.send(Notice::Accept).notice, "");
        assert_eq!((tab.state().cells.len(), tab.state().world.shape()), (4 + 30, shape));
        tab.send(Edit::Undo);
        assert_eq!(tab.state(), cut);
    }
}

#[test]
fn copying_or_cutting_no_live_cells_leaves_the_clipboard_alone() {
    for edit in [Tools::Copy, Tools::Cut] {
        let mut tab = Tab::selecting(&board().with(0, 0, GLIDER), (5, 5), (8, 8));
        let frame = tab.send(edit);
        assert!(frame.problem.contains("no live cells"), "{}", frame.problem);
        assert!(!frame.effects.iter().any(|effect| matches!(effect, Effect::Copy(_))));
    }
}

#[test]
fn a_paste_onto_live_cells_is_a_stamp_that_can_be_opened_alone() {
    let text = "x = 3, y = 1, rule = B36/S23\n3o!";
    let link = format!("#pattern={}", life::Pattern::parse(text.as_bytes()).unwrap().to_code());
    let file = Files::Paste(Input { name: "a.rle".into(), bytes: Some(text.into()) });
    for paste in [Files::Paste(text.into()), Files::Paste(link.into()), file] {
        let mut tab = Tab::new();
        assert_eq!(tab.send(paste.clone()).population, "3");
        for tool in [Tools::Draw, Tools::Look, Tools::ToggleSelect] {
            let start = board().with(0, 0, GLIDER);
            let mut tab = Tab::showing(&start);
            tab.send(tool);
            assert!(tab.send(paste.clone()).board.tool.as_ref().unwrap().holding);
            assert_eq!(
                (tab.state(), tab.frame.offer.as_deref()),
                (start, Some("Open it by itself"))
            );
            assert!(tab.send(Notice::Accept).board.tool.is_none());
            assert_eq!((&*tab.frame.population, tab.field(field::RULE)), ("3", "B36/S23"));
        }
        let mut tab = Tab::at_puzzle(puzzles::ANSWERS[0].0);
        assert_eq!(tab.send(paste).offer.as_deref(), Some("Open it by itself"));
        assert!(tab.frame.puzzle.is_some());
    }
    assert!(Tab::new().send(Files::Stamp(text.into())).board.tool.as_ref().unwrap().holding);
}

#[test]
fn the_paste_button_takes_the_newer_clipboard() {
    let asks = |tab: &mut Tab| tab.send(Tools::Paste).effects.contains(&Effect::ReadClipboard);
    let mut tab = Tab::selecting(&board().with(0, 0, GLIDER), (0, 0), (2, 2));
    tab.send(Tools::Copy);
    tab.send(Host::Copied(true));
    assert!(asks(&mut tab));
    tab.send(Files::Paste("5o!".into()));
    assert_eq!(tab.outline().unwrap().width(), 5);
    // The page's own copy does where the system's cannot be read, or did not take it.
    tab.send(Files::PasteOwnCopy);
    assert_eq!(tab.outline().unwrap().width(), 3);
    tab.send(Host::Copied(false));
    assert!(!asks(&mut tab));
}
