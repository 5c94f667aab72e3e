//! Setting a puzzle, and the links to it and to an answer.

use crate::support::puzzles::{ANSWERS, answer_to};
use crate::support::*;
use life::{Cells, Pattern, Point, Rect, Shape, Snapshot, World};

const TASK: &str = "<b>Stop</b> it & 100% {$most}\n\nend=\"é 🙂\" %0A";

fn board(picture: &str) -> State {
    State::empty(Shape::Bounded, 12, 12).with(4, 4, picture)
}

fn teacher(board: &State, fields: &[(Field, &str)]) -> Tab {
    let mut tab = Tab::showing(board);
    tab.send(Author::Open);
    for &(field, text) in fields {
        tab.enter(field, text);
    }
    tab
}

/// Selects cells of the world, and has the form take them.
fn mark(tab: &mut Tab, area: PuzzleArea, corners: [(i64, i64); 2]) {
    let dots = corners.map(|(x, y)| tab.window().dot_over(Point::new(x, y)));
    tab.send(Tools::ToggleSelect);
    tab.drag(&dots.map(|dot| (dot.x as i32, dot.y as i32)));
    tab.send(Author::Mark(area));
}

fn hand_out(tab: &mut Tab, form: Form) -> String {
    tab.open_panel(Panel::Author);
    tab.send(Author::Share(form));
    tab.frame.author.handout.clone().unwrap_or_else(|| tab.frame.problem.clone())
}

fn pupil(link: &str) -> Tab {
    let mut tab = Tab::new();
    tab.visit(link);
    tab
}

/// A link that no form made.
fn forged(cells: Cells, record: &str) -> String {
    let mut pattern = Pattern::from(Snapshot::new(cells, World::INFINITE));
    pattern.about.comments = record.into();
    format!("#puzzle={}", pattern.to_code())
}

#[test]
fn a_teacher_s_puzzle_reaches_a_pupil_whose_answer_is_judged_afresh() {
    let fields =
        [(field::PUZZLE_TITLE, "Tub"), (field::PUZZLE_TASK, TASK), (field::PUZZLE_HINT, "Below")];
    let mut teacher = teacher(&board(".O. O.O"), &fields);
    mark(&mut teacher, PuzzleArea::Open, [(4, 6), (6, 7)]);
    assert_eq!(teacher.frame.author.open, "rows 7 to 8, columns 5 to 7");
    let link = hand_out(&mut teacher, Form::Link);
    assert!(link.starts_with(&format!("{ADDRESS}#puzzle=life1.")), "{link}");

    let mut pupil = pupil(&link);
    assert_eq!([&*pupil.card().title, &pupil.card().task, &pupil.card().hint], ["Tub", TASK, ""]);
    assert_eq!(pupil.marked(|it| it.is_open).len(), 6);
    pupil.send(Puzzle::Hint);
    assert_eq!(pupil.card().hint, "Below");
    for (click, verdict) in [((4, 7), "wrong. "), ((5, 6), "right. It is still")] {
        pupil.answer(&[click]);
        pupil.send(Share::Send(Form::Link.into()));
        teacher.visit(&pupil.frame.link.clone().unwrap());
        assert!(
            teacher.card().result.starts_with(&format!("The answer in this link is {verdict}"))
        );
        assert_eq!(teacher.state(), pupil.state());
        teacher.send(Puzzle::Check);
        assert!(!teacher.browser.local.items().contains_key("checkbox-life.puzzles"));
    }
    teacher.send(Puzzle::Leave);
    assert_eq!(teacher.state(), board(".O. O.O"));
}

#[test]
fn each_of_our_puzzles_can_be_set_again_through_the_form_and_keeps_its_answer() {
    for (key, answer) in ANSWERS {
        let mut tab = Tab::at_puzzle(key);
        let task = tab.card().task.clone();
        tab.send(Author::Adapt);
        assert_eq!(tab.frame.layout.panel, Some(Panel::Author));
        tab.reload();
        let mut pupil = pupil(&hand_out(&mut tab, Form::Link));
        assert_eq!(pupil.card().task, task);
        assert!(!pupil.answer(&[]).is_solved && pupil.answer(answer).is_solved, "{key}");
    }
}

#[test]
fn a_trial_leads_back_to_the_form_and_leaves_the_board_as_it_was() {
    let mut tab = teacher(&board("OOO"), &[(field::PUZZLE_GOAL, "die")]);
    tab.send(Author::Try);
    assert_eq!(tab.card().title, "A puzzle");
    assert!(tab.answer(&[(4, 4)]).is_solved);
    tab.send(Puzzle::Leave);
    assert_eq!((tab.state(), tab.frame.layout.panel), (board("OOO"), Some(Panel::Author)));
    // Shown to the class from the same browser, it does not come with the teacher's answer.
    let link = hand_out(&mut tab, Form::Link);
    tab.visit(&link);
    assert_eq!(tab.state(), board("OOO"));
}

#[test]
fn the_form_names_what_is_wrong_with_a_puzzle() {
    let long = "ü".repeat(601);
    let wide = State::empty(Shape::Bounded, 101, 12).with(4, 4, "OOO");
    let crowded =
        State::empty(Shape::Bounded, 99, 99).with(0, 0, &vec!["O".repeat(51); 10].join(" "));
    let row = "O".repeat(90);
    let growing = State::empty(Shape::Bounded, 99, 30).with(3, 3, &row).with(3, 13, &row);
    let cases = [
        (growing, &[(field::PUZZLE_GOAL, "predict")][..], "The next generation has 528 live cells"),
        (board("OO OO"), &[], "The board meets this goal already"),
        (board("O"), &[(field::PUZZLE_GOAL, "predict")], "No cell is alive in the next generation"),
        (board("OOO"), &[(field::PUZZLE_GOAL, "stop")], "The board has no spaceship to stop."),
        (board(GLIDER), &[(field::PUZZLE_GOAL, "reach")], "This goal needs a target."),
        (
            board("OOO"),
            &[(field::PUZZLE_CHANGES, "0")],
            "The number of changes must be a whole number from 1 to 500.",
        ),
        (
            board("OO"),
            &[(field::PUZZLE_GOAL, "oscillate"), (field::PUZZLE_PERIOD, "1")],
            "The period must be",
        ),
        (
            board("OOO"),
            &[(field::PUZZLE_TASK, &long)],
            "The task has 601 characters, and may have 600.",
        ),
        (wide, &[], "A puzzle may be at most 100 cells wide"),
        (crowded, &[], "The board has 510 live cells, and a puzzle may have 500."),
    ];
    for (board, fields, refusal) in cases {
        let mut tab = teacher(&board, fields);
        let said = hand_out(&mut tab, Form::Link);
        assert!(said.starts_with(refusal), "{said}");
        assert!(fields.iter().all(|&(field, text)| tab.field(field) == text));
    }
}

#[test]
fn the_largest_puzzle_with_the_longest_words_opens_from_its_link() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text =
        |count| String::from_iter((0..count).map(|_| random.char('\u{20000}'..'\u{2a6d0}')));
    let (title, task, hint) = (text(80), text(600), text(600));
    let mut board = State::empty(Shape::Torus, 100, 100);
    while board.cells.len() < 500 {
        board.cells.insert((random.i64(0..100), random.i64(0..100)));
    }
    let fields =
        [(field::PUZZLE_TITLE, &*title), (field::PUZZLE_TASK, &task), (field::PUZZLE_HINT, &hint)];
    let pupil = pupil(&hand_out(&mut teacher(&board, &fields), Form::Link));
    assert_eq!((pupil.state(), &pupil.card().task), (board, &task));
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused_and_costs_nothing() {
    let mut solver = pupil(&hand_out(&mut teacher(&board("OOO"), &[]), Form::Link));
    solver.answer(&[(4, 4)]);
    solver.send(Share::Send(Form::Link.into()));
    let (link, whole) = (solver.frame.link.clone().unwrap(), solver.state());
    let own = board(GLIDER);
    let mut tab = Tab::showing(&own);
    for at in ADDRESS.len() + "#answer".len()..link.len() - 1 {
        tab.visit(&link[..at]);
        assert!(tab.frame.problem.contains("cut off or damaged"), "{at}: {}", tab.frame.problem);
        assert_eq!(tab.state(), own);
    }
    // A bit that the zipped data does not use may change without harm.
    for at in link.find("life1.").unwrap()..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        tab.visit(&format!("{}{other}{}", &link[..at], &link[at + 1..]));
        assert_eq!(&tab.state(), if tab.frame.problem.is_empty() { &whole } else { &own }, "{at}");
        tab.send(Puzzle::Leave);
    }
}

#[test]
fn a_forged_link_is_refused_with_its_cause() {
    let (dot, sound) =
        (Cells::from_iter([Point::ORIGIN]), "checkbox-life 1\ngoal=still\nchanges=1");
    let soup = |side| Cells::soup(Rect::at(Point::ORIGIN, side, side), 50, 1);
    let cases = [
        (forged(soup(60), sound), "This puzzle cannot be opened. The board has 1,"),
        (forged(soup(600), sound), "This link is too long for a puzzle"),
        (
            forged(dot.clone(), &format!("{sound}\ntask={}", "a".repeat(1 << 20))),
            "The task has 1,048,576",
        ),
        (forged(dot.clone(), &format!("{sound}\nopen=0 0 0 5")), "cut off or damaged"),
        (forged(dot.clone(), &format!("{sound}\nopen=0 0 2147483647 5")), "at most 100 cells wide"),
        (forged(Cells::from_iter([Point::new(1 << 61, 0)]), sound), "too far from the middle"),
        (forged(dot.clone(), "checkbox-life 1\ngoal=fly"), "from a newer Checkbox Life"),
        (forged(dot.clone(), "checkbox-life 2"), "from a newer Checkbox Life"),
        (forged(dot, "A board, and no puzzle"), "cut off or damaged"),
        ("#puzzle=sudoku".into(), "No puzzle has the name in this link."),
    ];
    for (link, refusal) in cases {
        let tab = pupil(&link);
        assert!(
            tab.frame.problem.contains(refusal) && tab.frame.puzzle.is_none(),
            "{}",
            tab.frame.problem
        );
    }
}

#[test]
fn a_forged_answer_is_held_to_the_puzzle_s_terms() {
    let judged = |answer: State, key| {
        let tab = pupil(&format!("#answer={}&puzzle={key}", answer.pattern().to_code()));
        tab.frame.puzzle.map_or(tab.frame.problem, |card| card.result)
    };
    assert!(judged(board(""), "block").ends_with("It changes 4 cells, and may change only 1."));
    let outside = State::empty(Shape::Infinite, 0, 0).with(20, 20, "OOO .O.");
    assert!(
        judged(outside.clone(), "four").contains("wrong. It changes cells outside rows 2 to 5")
    );
    assert!(judged(outside, "hive").starts_with("The answer in this link does not fit"));
}

#[test]
fn a_link_opens_from_mail_a_paste_or_a_file_but_not_from_a_pattern_s_comment() {
    let mut teacher = Tab::open_at(&Browser::default(), None);
    teacher.send(Files::Load(board("OOO").pattern().into()));
    let code = hand_out(&mut teacher, Form::Link);
    let wrapped = format!("> Try {ADDRESS}{}\r\n> {}. Thanks, all", &code[..40], &code[40..]);
    let utf16 =
        Vec::from_iter(format!("\u{feff}{code}\r\n").encode_utf16().flat_map(u16::to_le_bytes));
    for command in
        [Files::Paste(code.clone().into()), Files::Paste(wrapped.into()), Files::Open(utf16.into())]
    {
        let mut tab = Tab::new();
        tab.send(command);
        assert_eq!((tab.state(), &*tab.card().title), (board("OOO"), "A puzzle"));
    }
    let mut tab = Tab::new();
    for text in ["#puzzle=toad", "See https://example.org/#puzzle=toad for homework"] {
        assert!(tab.read(text).puzzle.as_ref().unwrap().title.ends_with("The toad"));
    }
    assert!(tab.read("#C From https://example.org/#puzzle=toad\n3o!").puzzle.is_none());
    assert_eq!(tab.state().cells.len(), 3);
}

#[test]
fn an_embed_plays_a_puzzle_and_links_to_its_answer() {
    let title = (field::PUZZLE_TITLE, "\"><script>");
    let html = hand_out(&mut teacher(&board(".O. O.O"), &[title]), Form::Iframe);
    assert!(html.contains("title=\"&quot;&gt;&lt;script&gt;\""), "{html}");
    let source = html.split('"').nth(1).unwrap().replace("&amp;", "&");
    let mut embed = Tab::embed(Embed::of_fragment(&source[ADDRESS.len()..]).unwrap());
    assert!(embed.frame.effects.is_empty());
    embed.flip(&[(5, 6)]);
    embed.press("n");
    embed.send(Play::Reset);
    assert!(embed.press("Enter").puzzle.as_ref().unwrap().is_solved);
    let link = embed.frame.embed.as_ref().unwrap().fragment.clone().unwrap();
    assert!(pupil(&link).card().is_solved);

    embed.send(Embed::of_fragment("#embed&puzzle=hive").unwrap());
    assert!(embed.answer(answer_to("hive")).is_solved);
    embed.send(Embed::of_fragment("#embed&pattern=3o!").unwrap());
    assert!(embed.frame.puzzle.is_none() && embed.state().cells.len() == 3);
    embed.send(Embed::of_fragment("#embed&puzzle=life1.eJ").unwrap());
    assert!(embed.frame.embed.unwrap().absence.unwrap().contains("cut off or damaged"));
}

#[test]
fn an_object_is_known_under_another_rule_and_across_a_seam() {
    let fields = [(field::PUZZLE_GOAL, "become"), (field::RULE, "B36/S23")];
    let torus = State::empty(Shape::Torus, 12, 12).with(11, 4, "O O");
    for (board, click) in [(board("OO"), (4, 5)), (torus, (0, 4))] {
        let mut tab = teacher(&board, &fields);
        tab.send(Author::Try);
        assert_eq!(
            tab.answer(&[click]).result,
            "Solved! At generation 1 it settles into 1 × block."
        );
    }
}

#[test]
fn a_ship_that_starts_across_a_seam_can_be_stopped() {
    // The eater of our own puzzle, and a block that is in the glider's rows but not in its way.
    let mut board = State::empty(Shape::Torus, 24, 24).with(4, 6, "O... O.O. ..O. ..OO");
    board.cells.extend([(0, 1), (1, 2), (23, 3), (0, 3), (1, 3)]);
    let mut tab = teacher(&board.with(14, 1, "OO OO"), &[(field::PUZZLE_GOAL, "stop")]);
    tab.send(Author::Try);
    assert!(tab.answer(&[(5, 6)]).is_solved, "{}", tab.card().result);
}

#[test]
fn what_is_to_be_handed_out_stays_while_the_board_runs() {
    let mut tab = teacher(&board("OOO"), &[]);
    let link = hand_out(&mut tab, Form::Link);
    assert_eq!(tab.press("n").author.handout, Some(link));
}

#[test]
fn every_way_of_sharing_a_link_in_a_puzzle_gives_the_answer_and_work_on_it_outlasts_a_reload() {
    for command in [Share::Send(Form::Link.into()), Share::Send(Form::ShareSheet.into())] {
        let mut tab = Tab::at_puzzle("pulsar");
        tab.flip(&[(8, 4)]);
        let mut resumed = pupil(&tab.send(command).link.clone().unwrap());
        resumed.flip(&[(3, 8)]);
        assert!(pupil(&format!("#{}", resumed.card().link)).card().is_solved);
    }
}

#[test]
fn a_pupil_is_told_the_rule_and_the_world_of_a_teacher_s_puzzle() {
    let torus = State::empty(Shape::Torus, 12, 12).with(4, 4, "OOO");
    let link = hand_out(&mut teacher(&torus, &[(field::RULE, "B36/S23")]), Form::Link);
    let terms = pupil(&link).card().terms.clone();
    assert!(
        terms.ends_with("The rule is B36/S23, not Conway’s. World: Wraps around (torus)."),
        "{terms}"
    );
}

#[test]
fn a_defence_that_does_not_survive_is_told_so() {
    let plane = State::empty(Shape::Infinite, 0, 0).with(1, 1, GLIDER).with(10, 0, "OO OO");
    let mut tab = teacher(&plane, &[(field::PUZZLE_GOAL, "stop"), (field::PUZZLE_CHANGES, "4")]);
    tab.send(Author::Try);
    let result = &tab.answer(&[(5, 5), (6, 5), (5, 6), (6, 6)]).result;
    assert!(result.starts_with("Not yet. The other cells, yours too, must end up"), "{result}");
}

#[test]
fn a_puzzle_too_large_for_checkboxes_opens_on_the_cells_to_change_and_fit_shows_it_all() {
    let board = State::empty(Shape::Bounded, 100, 100).with(2, 2, "O").with(97, 97, "O");
    let link = hand_out(&mut teacher(&board, &[]), Form::Link);
    let (mut small, mut shrunk) = (pupil(&link), Tab::new());
    shrunk.send(Host::Resize([700, 700]));
    shrunk.visit(&link);
    shrunk.send(Host::Resize([300, 300]));
    for tab in [&mut small, &mut shrunk] {
        assert!(tab.frame.board.overview.is_none() && tab.cursor() == Point::new(2, 2));
        tab.send(View::Fit);
        assert!(tab.window().area().contains(Point::new(97, 97)));
    }
}

#[test]
fn the_board_is_handed_out_as_it_was_drawn_however_far_it_has_run() {
    let drawn = board(".OO OO. .O.");
    let mut teacher = teacher(&drawn, &[]);
    teacher.press("n n n");
    assert_eq!(pupil(&hand_out(&mut teacher, Form::Link)).state(), drawn);
}

#[test]
fn a_glider_must_fly_into_the_target_from_outside() {
    for (shape, corner, is_right) in [
        (Shape::Bounded, 2, true),
        (Shape::Bounded, 9, false),
        (Shape::Bounded, 11, false),
        (Shape::Torus, 11, true),
    ] {
        let fields = [(field::PUZZLE_GOAL, "reach"), (field::PUZZLE_CHANGES, "5")];
        let mut teacher = teacher(&State::empty(shape, 20, 20), &fields);
        mark(&mut teacher, PuzzleArea::Target, [(10, 10), (17, 17)]);
        let mut tab = pupil(&hand_out(&mut teacher, Form::Link));
        let glider = State::empty(shape, 20, 20).with(corner, corner, GLIDER).cells;
        tab.send(View::Fit);
        tab.send(View::Zoom(-2, Anchor::LiveCells));
        tab.flip(&Vec::from_iter(glider));
        tab.send(Puzzle::Check);
        assert_eq!(tab.card().is_solved, is_right, "{shape:?} {corner}: {}", tab.card().result);
    }
}

#[test]
fn share_embeds_the_puzzle_in_hand_without_its_answer() {
    for (key, form) in
        [(0, Form::Element), (0, Form::Iframe), (8, Form::Element), (8, Form::Iframe)]
    {
        let mut tab = Tab::at_puzzle(ANSWERS[key].0);
        let start = tab.state();
        tab.flip(ANSWERS[key].1);
        tab.open_panel(Panel::Share);
        let code = tab.send(Share::Send(form.into())).embed_code.clone().unwrap();
        let source = EmbedSource::Bytes(code.text.as_bytes().into());
        let mut shown = vec![Embed { source, ..Embed::default() }];
        if form == Form::Iframe {
            let address = code.html.split('"').nth(1).unwrap().replace("&amp;", "&");
            shown.push(Embed::of_fragment(&address[address.find('#').unwrap()..]).unwrap());
        }
        for embed in shown.into_iter().map(Tab::embed) {
            assert_eq!((&embed.card().title, embed.state()), (&tab.card().title, start.clone()));
        }
    }
}

#[test]
fn a_large_puzzle_on_a_phone_says_there_is_more_pans_and_spends_no_change_on_a_speck() {
    let corners = [(0, 0), (1, 0), (0, 1), (97, 99), (98, 99), (99, 99)];
    let cells = Cells::from_iter(corners.map(|(x, y)| Point::new(x, y)));
    let mut tab = Tab::new();
    tab.send(Host::Touch(true));
    tab.send(Host::Resize([320, 260]));
    tab.visit(&forged(cells, "checkbox-life 1\ngoal=still\nchanges=3"));
    assert_eq!(tab.frame.view_hint, "The puzzle goes on past the edge. Drag to see more.");
    let (start, corner) = (tab.state(), tab.window().corner);
    tab.drag(&[(8, 8), (5, 4)]);
    assert_eq!((tab.state(), tab.window().corner), (start.clone(), corner + Point::new(3, 4)));

    assert_eq!(tab.send(View::Fit).view_hint, "Too far out to draw. Tap to go closer.");
    tab.drag(&[(50, 50)]);
    assert_eq!((tab.state(), tab.frame.board.pixels), (start.clone(), 24));
    tab.check(2, 2);
    assert_eq!(tab.state().cells.len(), start.cells.len() + 1);
}
