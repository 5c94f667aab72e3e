//! Pictures of the board, the view that embed code keeps, and the starters' pictures.

use crate::support::plain::{Plain, Set};
use crate::support::*;
use app::Effect;
use app::library::Starter;
use life::{Budget, Pattern, Point, Shape, Theme, Window, World};

const CHOICES: ImageChoices = ImageChoices { size: Some(400), grid: false, only_view: false };

fn gif(frames: &str) -> Files {
    Files::ExportImage(Image::Gif(frames.into()), CHOICES)
}

fn downloaded(tab: &mut Tab, command: Files) -> Vec<u8> {
    match &tab.send(command).effects[..] {
        [Effect::Download { bytes, .. }] => bytes.clone(),
        other => panic!("there is no file: {other:?}"),
    }
}

/// The width and height of a GIF, and the colours of each frame's pixels.
fn decode(bytes: &[u8]) -> ([usize; 2], Vec<Vec<[u8; 3]>>) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames.push(frame.buffer.iter().map(|&index| palette[usize::from(index)]).collect());
    }
    ([decoder.width().into(), decoder.height().into()], frames)
}

/// The glider gun, paused so many generations after it was opened.
fn gun_after(generations: u32) -> Tab {
    let mut tab = Tab::new();
    tab.begin(Files::OpenStarter(0));
    tab.send(Play::Autoplay(false));
    tab.jump_to(generations);
    tab
}

fn cells_of(pattern: &Pattern) -> Set {
    pattern.snapshot.live().to_vec().iter().map(|cell| (cell.x, cell.y)).collect()
}

fn within(cells: &Set, window: Window) -> Set {
    cells.iter().copied().filter(|&(x, y)| window.area().contains(at(x, y))).collect()
}

#[test]
fn a_running_guns_gif_is_one_period_of_what_is_in_view() {
    let mut tab = gun_after(1000);
    tab.enter(Field::Setting(app::Setting::Theme), "dark");
    let (window, ([width, height], frames)) =
        (tab.window(), decode(&downloaded(&mut tab, gif(""))));
    let side = width / window.columns;
    assert_eq!([width, height, frames.len()], [side * window.columns, side * window.rows, 30]);
    let mut plain =
        Plain { cells: cells_of(&tab.app.pattern()), world: "infinite", width: 0, height: 0 };
    for frame in frames.iter().cycle().take(61) {
        let is_white = |cell: &Point| {
            let dot = window.dot_over(*cell);
            frame[side * (dot.y as usize * width + dot.x as usize)] == [255; 3]
        };
        let seen = Set::from_iter(window.area().cells().filter(is_white).map(|it| (it.x, it.y)));
        assert_eq!(seen, within(&plain.cells, window));
        plain.step();
    }
}

#[test]
fn a_gif_is_of_the_selection_by_itself_or_else_of_the_board() {
    let blinker = State::empty(Shape::Bounded, 20, 12).with(2, 3, "OOO");
    let both = blinker.clone().with(12, 2, ".OO OO. .O.");
    let selected = downloaded(&mut Tab::selecting(&both, (1, 1), (6, 5)), gif(" "));
    assert_eq!(selected, downloaded(&mut Tab::showing(&blinker), gif("2")));
    let mut tab = Tab::showing(&both);
    let ([width, height], frames) = decode(&downloaded(&mut tab, gif("12")));
    assert!(width > height && frames.len() == 12 && tab.state() == both);
}

#[test]
fn a_png_opens_as_the_cells_that_it_shows() {
    let png = |only_view| Files::ExportImage(Image::Png, ImageChoices { only_view, ..CHOICES });
    let reopened = |bytes| {
        let mut tab = Tab::new();
        tab.send(Files::Open(Input { name: "life.png".into(), bytes: Some(bytes) }));
        tab.app.pattern()
    };
    let mut tab = gun_after(1000);
    let (board, whole) = (tab.app.pattern(), reopened(downloaded(&mut tab, png(false))));
    assert_eq!((&whole.snapshot, &whole.about.name), (&board.snapshot, &board.about.name));
    let in_view = cells_of(&reopened(downloaded(&mut tab, png(true))));
    assert!(in_view == within(&cells_of(&board), tab.window()) && in_view != cells_of(&board));

    let blinker = State::empty(Shape::Torus, 20, 12).with(2, 3, "OOO");
    let mut tab = Tab::selecting(&blinker.clone().with(12, 2, GLIDER), (1, 1), (6, 5));
    assert_eq!(reopened(downloaded(&mut tab, png(false))).snapshot, blinker.pattern().snapshot);
}

#[test]
fn a_picture_has_the_ages_and_trails_that_are_on_the_board() {
    let mut tab = Tab::showing(&State::empty(Shape::Bounded, 30, 20).with(12, 8, ".OO OO. .O."));
    tab.enter(Field::Setting(app::Setting::Theme), "fire");
    let choices = ImageChoices { size: Some(30), only_view: true, ..CHOICES };
    for generation in 0..60 {
        let shades = tab.frame.board.ages.shades().iter();
        let on_show = Vec::from_iter(shades.map(|&it| Theme::FIRE.palette()[usize::from(it)]));
        let image = downloaded(&mut tab, Files::ExportImage(Image::Gif("1".into()), choices));
        assert!(decode(&image).1 == [on_show], "generation {generation}");
        tab.send(Play::Next);
    }
}

#[test]
fn a_running_guns_embed_shows_the_gun_and_keeps_its_stream() {
    let mut tab = gun_after(5000);
    let (board, in_view) = (tab.app.pattern(), within(&cells_of(&tab.app.pattern()), tab.window()));
    for (form, room) in [(Form::Element, [300, 180]), (Form::Iframe, [550, 340])] {
        tab.open_panel(Panel::Share);
        let text = tab.send(Share::Preview(form.into())).embed_code.as_ref().unwrap().text.clone();
        let mut embed = Tab::embed(Embed::default());
        embed.send(Host::Resize(room));
        embed
            .send(Embed { source: EmbedSource::Bytes(text.as_bytes().into()), ..Embed::default() });
        assert_eq!(embed.app.pattern().snapshot, board.snapshot);
        let window = embed.window();
        assert!(window.scale == 0 && window.columns < 150, "{window:?}");
        assert_eq!(within(&in_view, window), in_view);
    }
}

#[test]
fn the_starters_pictures_are_square_and_move_only_if_asked_to() {
    for (starter, count) in Starter::ALL.into_iter().zip([30, 3, 4, 65, 4, 65]) {
        for (moves, count) in [(true, count), (false, 1)] {
            let bytes = starter.picture(moves).work(&mut Budget::unlimited()).unwrap();
            let ([width, height], frames) = decode(&bytes);
            assert_eq!((width, frames.len()), (height, count), "{starter:?}");
            assert!(frames.windows(2).all(|pair| pair[0] != pair[1]));
            let is_bright = |pixel: &[u8; 3]| pixel[1] > 150;
            assert!(frames.iter().all(|frame| frame.iter().any(is_bright)));
        }
    }
}

#[test]
fn a_long_gif_shows_progress_and_can_be_cancelled_and_an_oversized_one_never_starts() {
    let soup = life::Cells::soup(life::Rect::at(at(0, 0), 400, 400), 40, 1);
    let mut tab = Tab::new();
    tab.begin(Files::Load(Pattern::from(life::Snapshot::new(soup, World::INFINITE)).into()));
    for (frames, cause) in
        [("5000", "from 1 to 4,096"), ("x", "whole number"), ("2000", "too large")]
    {
        let frame = tab.begin(gif(frames));
        assert!(frame.problem.contains(cause) && frame.progress.is_none(), "{}", frame.problem);
    }
    let before = tab.begin(gif("500")).progress;
    assert!(before.is_some() && tab.begin(Timer::Work(20_000_000)).progress > before);
    let frame = tab.send(Play::Cancel);
    assert!(frame.progress.is_none() && frame.effects.is_empty());
}
