//! Words and pictures that become cells. The tests stand in for the browser, and draw the pixels.

use crate::support::*;
use app::{Effect, Message, Pixels, Tuning};
use life::{Shape, World};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const CLEAR: [u8; 4] = [0; 4];

/// A glider in a margin.
const DRAWING: &str = "....... ...O... ....O.. ..OOO.. ....... .......";

/// Each letter of the rows becomes a square of so many pixels a side.
fn pixels(rows: &str, side: usize, colour: impl Fn(char) -> [u8; 4]) -> Pixels {
    let row = |row: &str| Vec::from_iter(row.chars().flat_map(|it| colour(it).repeat(side)));
    let rgba = rows.split(' ').flat_map(|it| row(it).repeat(side)).collect();
    Pixels { width: rows.split(' ').next().unwrap().len() * side, rgba }
}

fn drawn(side: usize, ink: [u8; 4], paper: [u8; 4]) -> Pixels {
    pixels(DRAWING, side, |letter| if letter == 'O' { ink } else { paper })
}

fn picture(pixels: Pixels, is_pasted: bool) -> Files {
    Files::Trace(Trace::Picture { file: "cat.png".into(), pixels: Ok(pixels), is_pasted })
}

fn word(text: &str) -> Files {
    Files::Trace(Trace::Word(text.into(), Some(drawn(4, WHITE, CLEAR))))
}

fn tune(size: i32, threshold: i32, is_inverted: bool) -> Files {
    Files::Trace(Trace::Tune(Tuning { size, threshold, is_inverted }))
}

const OPEN: Files = Files::Trace(Trace::Open);

fn plane(rows: &str) -> State {
    State { world: World::INFINITE, ..State::empty(Shape::Bounded, 12, 12) }.with(0, 0, rows)
}

fn traced(pixels: Pixels) -> State {
    let mut tab = Tab::new();
    tab.send(picture(pixels, false));
    tab.state()
}

#[test]
fn what_is_drawn_is_alive_whatever_it_is_drawn_on() {
    let (yellow, navy, grey) = ([255, 220, 0, 255], [0, 0, 80, 255], [200, 200, 200, 255]);
    let opaque = [(BLACK, WHITE), (WHITE, BLACK), (yellow, navy), (yellow, WHITE), (grey, WHITE)];
    let transparent = [(BLACK, CLEAR), (WHITE, CLEAR), (navy, [255, 0, 0, 0])];
    for (ink, paper) in opaque.into_iter().chain(transparent) {
        assert_eq!(traced(drawn(1, ink, paper)), plane(".O. ..O OOO"), "{ink:?} on {paper:?}");
    }
}

#[test]
fn a_yellow_face_keeps_its_eyes() {
    let colour = |letter| match letter {
        'O' => [255, 200, 40, 255],
        'e' => [70, 40, 0, 255],
        _ => CLEAR,
    };
    let face = pixels("....... .OOOOO. .OeOeO. .OOOOO. .......", 1, colour);
    assert_eq!(traced(face), plane("OOOOO O.O.O OOOOO"));
}

#[test]
fn a_large_picture_shrinks_and_keeps_its_thin_lines() {
    // A cross of single pixels, 896 a side, so that a cell is 8 pixels.
    let is_ink = |index: usize| index % 896 == 403 || index / 896 == 403;
    let rgba = (0..896 * 896).flat_map(|it| if is_ink(it) { BLACK } else { WHITE }).collect();
    let cross = (0..112).flat_map(|along| [(along, 50), (50, along)]).collect();
    assert_eq!(traced(Pixels { width: 896, rgba }).cells, cross);
}

#[test]
fn the_threshold_chooses_among_shades_and_swapping_gives_the_rest() {
    let shade = |letter: char| {
        let light = 255 - 50 * letter.to_digit(10).unwrap() as u8;
        [light, light, light, 255]
    };
    let mut tab = Tab::new();
    tab.send(picture(pixels("0000000 0123450 0000000", 1, shade), false));
    for (threshold, is_inverted, row) in
        [(-90, false, ".OOOO"), (0, false, "..OOO"), (90, false, "....O"), (0, true, "OO...")]
    {
        tab.send(tune(0, threshold, is_inverted));
        assert_eq!(tab.state(), plane(row), "{threshold}");
    }
}

#[test]
fn a_word_stands_still_for_a_second_then_plays_and_reset_brings_it_back() {
    let mut tab = Tab::new();
    assert_eq!(tab.send(word("  Ada ")).population, "0");
    assert!(tab.send(OPEN).effects.contains(&Effect::FocusBoard));
    assert_eq!(tab.pass(1000.0).about.name, "Ada");
    assert_eq!(tab.state(), plane(".O. ..O OOO"));
    tab.pass(1050.0);
    let glider = State::empty(Shape::Bounded, 12, 12).with(0, 0, ".O. ..O OOO");
    assert_eq!(tab.state().cells, glider.after(5).cells);
    tab.send(Play::Reset);
    assert_eq!(tab.state(), plane(".O. ..O OOO"));

    tab.send(Host::ReducedMotion(true));
    assert!(!tab.send(OPEN).autoplay);
}

#[test]
fn autoplay_beside_an_empty_board_plays_the_word_that_was_typed_but_only_once() {
    let mut tab = Tab::new();
    tab.send(word("Ada"));
    let frame = tab.send(Play::Autoplay(true));
    assert_eq!((frame.autoplay, &*frame.about.name), (true, "Ada"));
    tab.send(Edit::Clear);
    assert_eq!(tab.send(Play::Autoplay(true)).population, "0");
}

#[test]
fn a_word_takes_the_room_that_a_keyboard_leaves_unless_the_player_has_zoomed() {
    let mut tab = Tab::new();
    tab.send(Host::Resize([390, 100]));
    tab.send(word("Ada"));
    let cramped = tab.send(OPEN).board.pixels;
    assert!(tab.send(Host::Resize([390, 500])).board.pixels > cramped);
    let chosen = tab.send(View::Zoom(-2, Anchor::Cursor)).board.pixels;
    assert_eq!(tab.send(Host::Resize([390, 600])).board.pixels, chosen);
}

#[test]
fn sliding_changes_the_board_in_place_until_it_is_edited() {
    let mut tab = Tab::new();
    tab.check(3, 3);
    let own = tab.state();
    tab.send(word("Ada"));
    tab.send(tune(4, 0, false));
    assert_eq!(tab.state(), own);
    tab.send(OPEN);
    for size in [1, 8, 0, 4] {
        tab.pass(3000.0);
        tab.send(tune(size, 0, false));
    }
    let doubled = plane("..OO.. ..OO.. ....OO ....OO OOOOOO OOOOOO");
    assert_eq!(tab.state(), doubled);
    tab.pass(3000.0);
    assert_eq!(
        tab.browser.recent().iter().filter(|it| **it != doubled).collect::<Vec<_>>(),
        [&own]
    );
    tab.send(Edit::Undo);
    assert_eq!(tab.state(), own);

    tab.send(Edit::Redo);
    tab.check(0, 0);
    let edited = tab.state();
    tab.send(tune(0, 0, false));
    assert_eq!(tab.state(), edited);
}

#[test]
fn a_pasted_picture_is_a_stamp_over_work_and_follows_the_size() {
    let mut tab = Tab::new();
    tab.check(0, 0);
    assert_eq!(tab.send(picture(drawn(1, BLACK, WHITE), true)).population, "1");
    assert_eq!(tab.outline().unwrap().width(), 3);
    assert!(!tab.send(tune(4, 0, false)).effects.contains(&Effect::FocusBoard));
    assert_eq!(tab.outline().unwrap().width(), 6);
    assert_eq!(tab.send(Tools::Place).population, "21");
}

#[test]
fn what_gives_no_cells_is_refused_and_the_board_stays() {
    let mut tab = Tab::new();
    tab.check(3, 3);
    let own = tab.state();
    let unseen = Files::Trace(Trace::Word("\u{200b}".into(), Some(drawn(4, CLEAR, CLEAR))));
    for (typed, why) in
        [(word(" "), "Type a word"), (unseen, "Type a word"), (word(&"x".repeat(101)), "100")]
    {
        assert_eq!(tab.send(typed).problem, "");
        assert!(tab.send(OPEN).problem.contains(why), "{}", tab.frame.problem);
    }
    let nothing = Pixels { width: 0, rgba: Vec::new() };
    for blank in
        [drawn(1, WHITE, WHITE), drawn(1, [250; 4], WHITE), drawn(1, CLEAR, CLEAR), nothing]
    {
        assert!(tab.send(picture(blank, false)).problem.contains("one colour"));
    }
    let pixels = Err(Message::PictureUnreadable { file: "cat.heic".into() });
    tab.send(Files::Trace(Trace::Picture { file: "cat.heic".into(), pixels, is_pasted: false }));
    assert!(tab.frame.problem.contains("cat.heic"));
    assert_eq!(tab.state(), own);
}

#[test]
fn several_words_are_wrapped_between_words() {
    assert_eq!(app::word_lines("Li  Na").unwrap(), ["Li Na"]);
    assert_eq!(app::word_lines("Ada Lovelace").unwrap(), ["Ada", "Lovelace"]);
}

#[test]
fn only_a_picture_without_a_pattern_goes_to_the_browser() {
    let is_decoded = |name: &str, bytes: &[u8]| {
        let input = Input { name: name.into(), bytes: Some(bytes.into()) };
        Tab::new().send(Files::Open(input.clone())).effects
            == [Effect::DecodePicture { input, is_pasted: false }]
    };
    assert!(is_decoded("photo", b"\xff\xd8\xff\xe0\0\x10JFIF\0"));
    assert!(is_decoded("IMG_1.HEIC", b"\0\0\0\x18ftypheic"));
    assert!(is_decoded(
        "logo.svg",
        b"<svg xmlns='http://www.w3.org/2000/svg'>\n<circle r='5'/>\n</svg>"
    ));
    assert!(!is_decoded("broken.rle", b"x = 3, y = 1\n3o?%!"));

    let mut tab = Tab::showing(&boards::glider());
    let Effect::Download { name, bytes, .. } =
        tab.send(Files::ExportImage(Image::Png, ImageChoices::default())).effects[0].clone()
    else {
        panic!("there is no download")
    };
    let mut other = Tab::new();
    other.send(Files::Open(Input { name, bytes: Some(bytes) }));
    assert_eq!(other.state(), boards::glider());
}

#[test]
fn text_beside_a_picture_is_meant_only_if_it_is_a_pattern() {
    assert!(app::is_pattern_text("0\t1\n1\t1\n"));
    for text in ["", "bob", "IMG_0001.jpg", "cat (1).png", "https://example.org/my_cat.png"] {
        assert!(!app::is_pattern_text(text), "{text}");
    }
}
