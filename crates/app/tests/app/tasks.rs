//! Soups, files and copies that take longer than one command.

use crate::support::*;
use app::Effect;
use life::{Cells, Format, Pattern, Point, Rect, Shape, Snapshot, World};

const COPY: Files = Files::Export(Export::Clipboard(Format::Rle));
const DOWNLOAD: Files = Files::Export(Export::File(Format::Rle));

fn showing(cells: Cells, width: u64, height: u64) -> Tab {
    let mut tab = Tab::new();
    let world = World::new(Shape::Bounded, width, height).unwrap();
    tab.begin(Files::Load(Pattern::from(Snapshot::new(cells, world)).into()));
    tab
}

/// A soup that is selected whole.
fn large() -> (Tab, Cells) {
    let cells = Cells::soup(Rect::at(Point::ORIGIN, 1400, 1400), 50, 1);
    let mut tab = showing(cells.clone(), 2400, 2400);
    tab.begin(Tools::SelectAll);
    (tab, cells)
}

fn begin(tab: &mut Tab, command: impl Into<Command>) {
    let command: Command = command.into();
    let frame = tab.begin(command.clone());
    assert!(frame.progress.is_some() && frame.effects.is_empty(), "{command:?} ran in one piece");
}

/// Works until the bar goes, and gives the texts of the copies and files that came of it.
fn finish(tab: &mut Tab) -> Vec<String> {
    let mut texts = Vec::new();
    while tab.frame.progress.is_some() {
        for effect in &tab.begin(Timer::Work(200_000)).effects {
            match effect {
                Effect::Copy(text) => texts.push(text.clone()),
                Effect::Download { bytes, .. } => texts.push(String::from_utf8_lossy(bytes).into()),
                _ => {}
            }
        }
    }
    texts
}

fn holds(text: &str, cells: &Cells) -> bool {
    Pattern::parse(text.as_bytes()).unwrap().snapshot.live() == cells
}

fn shows(tab: &Tab, cells: &Cells) -> bool {
    tab.app.life().live() == cells
}

fn edit_a_cell(tab: &mut Tab) {
    tab.begin(Tools::Draw);
    tab.begin(View::ZoomInto(None));
    let before = tab.app.life().population();
    tab.begin(Edit::Toggle(None));
    assert_eq!(tab.app.life().population().abs_diff(before), 1);
}

#[test]
fn long_work_says_what_it_is_and_cancel_leaves_no_trace() {
    let (mut tab, cells) = large();
    tab.begin(field::SYMMETRY.enter("D4"));
    for (command, label) in [
        (Command::from(Files::Random), "Filling at random…"),
        (COPY.into(), "Copying…"),
        (DOWNLOAD.into(), "Writing the file…"),
        (Files::Export(Export::File(Format::Life106)).into(), "Writing the file…"),
        (Files::ExportImage(Image::Svg, ImageChoices::default()).into(), "Writing the file…"),
        (Tools::Copy.into(), "Copying…"),
        (Tools::Cut.into(), "Cutting…"),
    ] {
        begin(&mut tab, command);
        let before = tab.frame.progress;
        assert!(tab.begin(Timer::Work(20_000)).progress > before, "{label}");
        assert_eq!(tab.frame.doing, label);
        assert!(tab.begin(Play::Cancel).progress.is_none());
        assert!(tab.begin(Timer::Work(20_000)).effects.is_empty() && shows(&tab, &cells));
    }
    assert_eq!(tab.begin(Tools::Paste).effects, [Effect::ReadClipboard]);
    assert!(!tab.begin(Edit::Undo).can_undo);
}

#[test]
fn a_long_replay_is_written_in_slices() {
    let mut tab = showing(Cells::soup(Rect::at(Point::ORIGIN, 120, 120), 40, 1), 120, 120);
    begin(&mut tab, Files::Export(Export::Replay));
    assert!(finish(&mut tab)[0].contains("id=s200 "));
}

#[test]
fn a_small_board_needs_no_slices() {
    let mut tab = Tab::new();
    for command in mixed![Files::Random, Tools::SelectAll, COPY, Tools::Cut] {
        assert!(tab.begin(command).progress.is_none());
    }
}

#[test]
fn exports_hold_the_board_as_it_was_and_all_arrive() {
    let (mut tab, cells) = large();
    begin(&mut tab, DOWNLOAD);
    begin(&mut tab, COPY);
    tab.begin(Play::Autoplay(true));
    let texts = finish(&mut tab);
    assert!(texts.len() == 2 && texts.iter().all(|text| holds(text, &cells)));
    assert!(tab.frame.autoplay && !shows(&tab, &cells));
}

#[test]
fn the_last_copy_is_the_one_that_stays_on_the_clipboard() {
    let (mut tab, _) = large();
    begin(&mut tab, COPY);
    tab.begin(Edit::Clear);
    assert!(matches!(tab.begin(Share::Send(Form::Link.into())).effects[..], [Effect::Copy(_)]));
    assert!(finish(&mut tab).is_empty());
}

#[test]
fn a_late_copy_that_is_refused_can_be_sent_again_at_once() {
    let (mut tab, _) = large();
    begin(&mut tab, COPY);
    let text = finish(&mut tab).remove(0);
    assert_eq!(tab.frame.notice, "");
    let frame = tab.begin(Host::Copied(false));
    assert!(frame.notice.starts_with("The browser would not copy it") && frame.offer.is_some());
    assert!(tab.begin(Notice::Accept).effects == [Effect::Copy(text)]);
    assert_eq!(tab.begin(Host::Copied(true)).notice, "Pattern copied.");
}

#[test]
fn a_cut_holds_autoplay_and_a_paste_waits_for_it() {
    let (mut tab, _) = large();
    tab.begin(Play::Autoplay(true));
    tab.begin(Tools::SelectAll);
    let cells = tab.app.life().live().clone();
    begin(&mut tab, Tools::Cut);
    tab.begin(Timer::Step);
    assert!(tab.due(Timer::Step).is_none());
    tab.begin(Files::Paste("3o!".into()));
    assert!(holds(&finish(&mut tab)[0], &cells) && shows(&tab, &Cells::default()));
    tab.begin(Tools::Place);
    assert!(tab.due(Timer::Step).is_some());
    assert_eq!(tab.app.life().population(), cells.population());
}

#[test]
fn an_edit_during_a_cut_makes_it_a_copy() {
    let (mut tab, cells) = large();
    begin(&mut tab, Tools::Cut);
    edit_a_cell(&mut tab);
    let edited = tab.app.life().live().clone();
    assert!(holds(&finish(&mut tab)[0], &cells) && shows(&tab, &edited));
    assert!(tab.begin(Host::Copied(true)).notice.contains("Nothing was cut"));
}

#[test]
fn random_gives_way_to_an_edit_and_to_undo() {
    let (mut tab, cells) = large();
    tab.begin(Tools::Done);
    begin(&mut tab, Files::Random);
    assert!(tab.begin(Edit::Undo).progress.is_none() && shows(&tab, &cells));
    begin(&mut tab, Files::Random);
    edit_a_cell(&mut tab);
    assert!(tab.frame.progress.is_none() && tab.frame.notice.contains("Random was cancelled"));
}

#[test]
fn random_fills_a_thread_of_a_world_in_a_few_bytes_a_cell() {
    const LENGTH: u64 = 2_000_000;
    for (width, height) in [(LENGTH, 1), (1, LENGTH)] {
        let mut tab = showing(Cells::default(), width, height);
        tab.begin(View::Fit);
        tab.begin(Files::Random);
        finish(&mut tab);
        let life = tab.app.life();
        assert!(life.population() > u128::from(LENGTH / 5));
        assert!(life.memory() + life.cells().memory() < 8 * LENGTH as usize, "{}", life.memory());
        tab.begin(Edit::Undo);
        assert_eq!(tab.app.life().population(), 0);
    }
}

#[test]
fn next_during_a_cut_steps_the_board_and_makes_it_a_copy() {
    // On this board a step takes more than one slice too.
    let cells = Cells::soup(Rect::at(Point::ORIGIN, 1400, 1400), 50, 1);
    let mut tab = showing(cells.clone(), 10_000, 10_000);
    tab.begin(Tools::SelectAll);
    begin(&mut tab, Tools::Cut);
    tab.begin(Play::Next);
    assert!(holds(&finish(&mut tab)[0], &cells));
    assert_eq!(tab.frame.generation, "1");
}

#[test]
fn a_long_download_says_when_it_is_done() {
    let (mut tab, _) = large();
    begin(&mut tab, DOWNLOAD);
    finish(&mut tab);
    assert_eq!(tab.frame.notice, "The file is ready.");
}

/// A row of cells whose tree takes over 8 MiB, in a world that holds it.
fn long_thread() -> Tab {
    showing(Cells::soup(Rect::at(Point::ORIGIN, 10_000_000, 1), 50, 1), 10_000_000, 1)
}

#[test]
fn a_board_whose_tree_is_large_is_stored() {
    let mut tab = long_thread();
    assert_eq!(tab.pass(300.0).problem, "");
    assert!(Tab::open(&tab.browser).app.pattern() == tab.app.pattern());
}

#[test]
fn a_tree_that_takes_long_to_copy_is_not_copied_for_a_verdict() {
    let mut tab = long_thread();
    let frame = tab.send(Play::Next);
    assert!(frame.verdict.contains("Too big"), "{}", frame.verdict);
}

#[test]
fn a_jump_that_a_new_rule_ends_says_where() {
    let (mut tab, _) = large();
    tab.begin(Play::JumpTo("1e9".into()));
    while tab.frame.generation == "0" {
        tab.begin(Timer::Work(20_000));
    }
    let reached = tab.frame.generation.clone();
    let frame = tab.begin(field::RULE.enter("B36/S23"));
    assert!(frame.progress.is_none());
    assert_eq!(frame.notice, format!("This change stopped the run at generation {reached}."));

    tab.begin(Play::Autoplay(true));
    assert_eq!(tab.begin(field::RULE.enter("B3/S23")).notice, "");
}
