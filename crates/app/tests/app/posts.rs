//! What a forum post's LifeViewer script means, in the page and in an embed.

use crate::support::*;
use app::Effect;
use life::{Format, Pattern, Point};

/// The label is on the block's top left cell. The glider flies up and left.
const CELLS: &str =
    "3o$o$bo6$10b2o$10b2o!\n#C [[ COLOR LABEL 1 2 3 LABEL 10 8 8 \"The <b>block\" ]]";

fn page(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.read(text);
    tab
}

fn both(text: &str) -> [Tab; 2] {
    let source = EmbedSource::Bytes(text.as_bytes().into());
    [page(text), Tab::embed(Embed { source, ..Embed::default() })]
}

fn copied(tab: &mut Tab, command: impl Into<Command>) -> String {
    match &tab.send(command).effects[..] {
        [Effect::Copy(text)] => text.clone(),
        other => panic!("nothing was copied: {other:?}"),
    }
}

fn drawn(tab: &Tab) -> Vec<(&str, Point)> {
    let labels = tab.frame.board.labels.iter();
    labels.filter_map(|it| Some((&*it.text, tab.window().cell_under(it.drawn?.0)))).collect()
}

#[track_caller]
fn assert_on_block(tab: &Tab) {
    let pattern = tab.app.pattern();
    let bounds = pattern.snapshot.cells.bounds().unwrap();
    let block = Point::new(bounds.right - 2, bounds.bottom - 2);
    assert_eq!(drawn(tab), [("The <b>block", block)]);
    let place = tab.app.words().say(tab.frame.board.labels[0].place.clone());
    assert_eq!(place.replace('−', "-"), format!("row {}, column {}", block.y + 1, block.x + 1));
    assert!(pattern.about.comments.contains("COLOR LABEL 1 2 3 "));
}

#[test]
fn a_label_stays_on_its_cell_in_every_export_link_and_stored_board() {
    for head in [
        "x = 12, y = 10",
        "#CXRLE Pos=-70,31\nx = 0, y = 0",
        "x = 12, y = 10, rule = B3/S23:T41,30",
    ] {
        let [mut tab, embed] = both(&format!("{head}\n{CELLS}"));
        assert_on_block(&embed);
        tab.jump_to(12);
        assert_on_block(&tab);
        let exports = Format::NAMES.iter().map(|it| Export::Clipboard(it.0)).chain([Export::Post]);
        let mut texts = Vec::from_iter(exports.map(|it| copied(&mut tab, Files::Export(it))));
        // LifeViewer counts from the first cell, and the glider has gone three cells each way.
        assert!(texts[0].contains("LABEL 13 11 8"), "{}", texts[0]);
        texts.push(copied(&mut tab, Share::Send(Form::Link.into())));
        texts.iter().flat_map(|text| both(text)).for_each(|again| assert_on_block(&again));
        tab.reload();
        assert_on_block(&tab);
    }
}

#[test]
fn a_label_goes_with_cells_that_another_world_centres() {
    let post = format!("#CXRLE Pos=500,500\nx = 12, y = 10\n{CELLS}");
    let mut tab = page(&post);
    tab.send(World(WorldField::Rule, "B3/S23:T40,40".into()));
    assert_on_block(&tab);
    tab.send(Edit::Undo);
    assert_on_block(&tab);
    let source = EmbedSource::Bytes(post.as_bytes().into());
    assert_on_block(&Tab::embed(Embed { source, world: Some("torus".into()), ..Embed::default() }));
}

#[test]
fn a_label_goes_with_cells_that_a_stamp_moves_into_a_larger_world() {
    let mut tab = page(&format!("x = 12, y = 10, rule = B3/S23:P14,14\n{CELLS}"));
    tab.send(Files::Stamp("o30$o!".into()));
    tab.send(Tools::Place);
    tab.send(Notice::Accept);
    let cell = tab.app.pattern().about.labels()[0].cell_at(0).unwrap();
    assert!(tab.app.life().world().height() > Some(30) && tab.app.life().is_alive(cell));
}

#[test]
fn labels_keep_their_times_travel_and_give_way_to_larger_ones() {
    let mut tab = page(
        "2o$2o! [[ LABEL 0 -9 32 \"small\" LABEL 0 -9 4 FIXED \"large\\n\\\"one\\\"\"\n\
         LABELT 4 8 0 LABELTRACK 1/4 0 LABEL 1 1 8 \"late\" ]]",
    );
    let large = ("large\n\"one\"", Point::new(0, -9));
    assert_eq!((drawn(&tab), tab.frame.board.labels.len()), (vec![large], 2));
    tab.jump_to(8);
    assert_eq!(drawn(&tab), [large, ("late", Point::new(2, 1))]);
    tab.jump_to(9);
    assert_eq!(drawn(&tab), [large]);
}

#[test]
fn a_flood_of_labels_is_cut_short_on_the_board_and_whole_in_a_file() {
    let script = String::from_iter((0..5000).map(|n| format!("LABEL {n} 0 8 \"number {n}\" ")));
    let long = "word ".repeat(10_000);
    let mut tab = page(&format!("bo! [[ LABEL 0 9 8 \"{long}\" {script} ]]"));
    let labels = tab.frame.board.labels.clone();
    assert_eq!((labels.len(), labels[0].text.len()), (1000, 499));
    let file = copied(&mut tab, Files::Export(Export::Clipboard(Format::Rle)));
    assert_eq!(file.matches("LABEL").count(), 5001);
    assert_eq!(
        Pattern::parse(file.as_bytes()).unwrap().about.labels(),
        tab.app.pattern().about.labels()
    );
}

#[test]
fn a_link_keeps_the_labels_of_comments_that_do_not_fit() {
    let mut random = fastrand::Rng::with_seed(1);
    let prose = String::from_iter((0..50_000).map(|_| random.alphanumeric()));
    let mut tab = page(&format!("#C {prose}\nx = 12, y = 10\n{CELLS}"));
    assert_on_block(&page(&copied(&mut tab, Share::Send(Form::Link.into()))));
}

#[test]
fn autoplay_pauses_at_a_stop_at_any_speed_and_can_go_on() {
    for speed in ["GPS 20", "STEP 7", "GPS 100000"] {
        for mut tab in both(&format!("bo$2bo$3o! [[ {speed} STOP 30 ]]")) {
            tab.send(Play::Autoplay(true));
            let frame = tab.pass(3000.0);
            assert_eq!((&*frame.generation, frame.autoplay), ("30", false), "{speed}");
            assert!(frame.notice.starts_with("Paused at generation 30"));
            tab.send(Play::Autoplay(true));
            assert!(tab.pass(100.0).autoplay && tab.state().generation > 30);
        }
    }
}

#[test]
fn a_step_that_wraps_round_a_loop_does_not_pass_the_stop() {
    let [_, mut embed] = both("bo$2bo$3o! [[ STEP 9 LOOP 10 STOP 3 ]]");
    for _ in 0..3 {
        embed.send(Play::Autoplay(true));
        let frame = embed.pass(1000.0);
        assert_eq!((&*frame.generation, frame.autoplay), ("3", false));
    }
}

#[test]
fn a_script_sets_the_speed_even_above_sixty_until_the_next_pattern() {
    for mut tab in both("3o! [[ GPS 240 STEP 2 ]]") {
        tab.send(Play::Autoplay(true));
        tab.pass(2000.0);
        assert!(tab.state().generation.abs_diff(960) <= 8, "{}", tab.state().generation);
    }
    assert_eq!(page("3o! [[ GPS 240 ]]").read("3o!").speed, Tab::new().frame.speed);
}

#[test]
fn the_first_view_is_the_scripts() {
    for (script, pixels, scale, middle) in [
        ("ZOOM 8 X 100 Y -20 T 50 ZOOM 2 X 0", 8, 0, Point::new(101, -19)),
        ("Z -4", 1, 2, Point::new(1, 1)),
        ("Y 7.2 ZOOM 15.5", 16, 0, Point::new(1, 8)),
    ] {
        for tab in both(&format!("bo$2bo$3o! [[ AUTOSTART {script} ]]")) {
            let window = tab.window();
            assert_eq!((tab.frame.board.pixels, window.scale), (pixels, scale), "{script}");
            let centre = Point::new(window.columns as i64 / 2, window.rows as i64 / 2);
            assert_eq!(window.dot_over(middle), centre, "{script}");
        }
    }
}

#[test]
fn a_post_pastes_back_as_the_same_pattern_and_no_comment_closes_its_tags() {
    let mut tab = page(&format!("#N Pair\nx = 12, y = 10, rule = B36/S23:T41,30\n{CELLS}"));
    let post = copied(&mut tab, Files::Export(Export::Post));
    assert!(post.starts_with("[code]\n") && post.ends_with("!\n[/code]\n"));
    let mut reader = Tab::new();
    reader.send(Files::Paste(format!("Look:\n{post}Nice?").into()));
    assert_eq!(reader.app.pattern(), tab.app.pattern());

    let post = copied(&mut page("#C [/CODE][b]\nx = 3, y = 1\n3o!"), Files::Export(Export::Post));
    assert_eq!(post.to_lowercase().matches("[/code]").count(), 1);
}
