//! Work that goes to other threads. A page without workers gives the expected answers.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use app::{Effect, Pool, Replies, Reply, Switch};
use life::{Budget, Cells, Format, Pattern, Rect, Snapshot, World};

use crate::support::*;

const ACORN: &str = "bo$3bo$2o2b3o!";
const GIF: fn() -> Files = || Files::ExportImage(Image::Gif("3".into()), ImageChoices::default());

/// Workers that do nothing until they are told to.
#[derive(Default)]
struct Threads {
    size: Cell<usize>,
    jobs: RefCell<Vec<Weak<Request>>>,
}

struct Request(Vec<u8>, Replies);

impl Pool for Threads {
    fn size(&self) -> usize {
        self.size.get()
    }

    fn run(&self, request: &[u8], replies: Replies) -> Box<dyn Any> {
        let request = Rc::new(Request(request.into(), replies));
        self.jobs.borrow_mut().push(Rc::downgrade(&request));
        Box::new(request)
    }
}

impl Threads {
    /// The jobs that have been neither taken nor cancelled.
    fn take(&self) -> Vec<Rc<Request>> {
        self.jobs.take().iter().filter_map(Weak::upgrade).collect()
    }

    /// Answers requests, the latest first, until none is left. Gives their number and the effects.
    fn finish(&self, tab: &mut Tab) -> (usize, Vec<Effect>) {
        let (mut count, mut effects) = (0, tab.frame.effects.clone());
        loop {
            let requests = self.take();
            if requests.is_empty() {
                return (count, effects);
            }
            count += requests.len();
            requests.iter().rev().for_each(|request| request.answer());
            effects.extend(tab.send(Host::Refresh).effects.clone());
        }
    }
}

impl Request {
    fn answer(&self) {
        let answer = app::serve(&self.0).work(&mut Budget::unlimited()).unwrap();
        self.1.send(Reply::Answer(answer));
    }
}

fn with_workers(size: usize) -> (Tab, Rc<Threads>) {
    let threads = Rc::new(Threads { size: size.into(), ..Threads::default() });
    let visit = Visit { workers: Some(threads.clone()), ..Visit::default() };
    (Tab::start(&Browser::default(), visit), threads)
}

fn soup(side: u64, rule: &str) -> Command {
    let cells = Cells::soup(Rect::at(at(-7, -9), side, side), 40, 5);
    let state = Snapshot { rule: rule.parse().unwrap(), ..Snapshot::new(cells, World::INFINITE) };
    let mut pattern = Pattern::from(state);
    pattern.about.name = "Söup <b>".into();
    Files::Load(pattern.into()).into()
}

/// All that a player learns from long work.
fn outcome(screen: &Screen, effects: &[Effect]) -> String {
    let is_product = |it: &&Effect| matches!(it, Effect::Download { .. } | Effect::Copy(_));
    let products = Vec::from_iter(effects.iter().filter(is_product));
    let Screen { fate, description, census, profile, puzzle, problem, progress, .. } = screen;
    let board = (&screen.population, &screen.notice, &screen.about, &screen.board.picture);
    format!(
        "{:?}",
        (fate, description, census, profile, puzzle, problem, progress, products, board)
    )
}

/// The last of the commands needs a worker, and ends as it does without one.
fn agree(commands: &[Command]) -> Screen {
    let (mut alone, (mut tab, threads)) = (Tab::new(), with_workers(2));
    let mut last = (0, Vec::new());
    for command in commands {
        alone.send(command.clone());
        tab.send(command.clone());
        last = threads.finish(&mut tab);
    }
    assert!(last.0 > 0, "{:?} needed no worker", commands.last());
    assert!(outcome(&tab.frame, &last.1) == outcome(&alone.frame, &alone.frame.effects));
    tab.frame
}

#[test]
fn the_studies_come_back_from_workers_as_they_are_found_without() {
    let fate = agree(&mixed![Files::Open(ACORN.into()), Settings::Toggle(Switch::Fate)]).fate;
    assert!(fate.contains("5,206"), "{fate}");
    let ash = mixed![soup(200, "B3/S23"), Play::JumpTo("3000".into())];
    let described = agree(&[&ash[..], &mixed![Read::Board]].concat()).description;
    assert!(described.contains("× blinker"), "{described}");
    let places = mixed![
        Files::Open("bo$2bo$3o!".into()),
        Files::Stamp("2o$2o!".into()),
        Tools::FindPlaceByButton
    ];
    assert!(agree(&places).notice.contains("places where"));
    agree(&mixed![soup(60, "B36/S23"), Layout::Open(Panel::Explain)]);
}

#[test]
fn files_and_pictures_come_back_from_workers_as_they_are_made_without() {
    for rule in ["B3/S23", "B2/S/C3", "WireWorld"] {
        agree(&mixed![soup(1400, rule), Files::Export(Export::File(Format::Rle))]);
    }
    agree(&mixed![soup(1400, "B3/S23"), Files::Export(Export::Post)]);
    for kind in [Image::Png, Image::Svg, Image::Gif("3".into())] {
        let picture = Files::ExportImage(kind, ImageChoices::default());
        agree(&mixed![soup(900, "B3/S23"), picture]);
    }
}

/// An RLE file of some 150,000 bytes, which is not ended.
fn large_file(rule: &str) -> Input {
    let text = format!("x = 5, y = 5, rule = {rule}\n{}", "ob2obo$\n".repeat(20_000));
    Input { name: "large.rle".into(), bytes: Some(text.into()) }
}

#[test]
fn a_large_file_is_read_by_a_worker_with_the_same_warnings_and_errors() {
    let opened = agree(&mixed![Files::Open(large_file("B36/S23"))]);
    assert!(opened.population == "80,000" && !opened.notice.is_empty());
    let pasted = mixed![Files::Open(ACORN.into()), Files::Paste(large_file("B3/S23"))];
    assert_eq!(agree(&pasted).population, "7");
    assert!(agree(&mixed![Files::Open(large_file("B9/S"))]).problem.contains("large.rle"));

    let table = "@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    let [file, rule] = [large_file("Still"), table.into()].map(Files::Open);
    assert!(agree(&mixed![file.clone()]).notice.contains("Still"));
    assert_eq!(agree(&mixed![rule, file]).population, "80,000");
}

#[test]
fn a_file_that_is_being_read_gives_way_to_undo_and_to_another_board() {
    for command in mixed![Edit::Undo, Files::Open(ACORN.into()), Files::Random] {
        let (mut tab, threads) = with_workers(2);
        assert_eq!(tab.send(Files::Open(large_file("B3/S23"))).doing, "Reading the file…");
        assert_eq!(tab.send(command).progress, None);
        assert!(threads.take().is_empty());
    }
}

#[test]
fn a_search_comes_back_from_a_worker_as_it_is_found_without() {
    let earlier = app::command::Find::Earlier { generations: "2".into(), few_cells: true };
    assert!(agree(&mixed![soup(9, "B3/S23"), earlier]).notice.starts_with("Found"));
}

#[test]
fn a_worker_s_refusal_keeps_its_words() {
    let gif = Files::ExportImage(Image::Gif("99999".into()), ImageChoices::default());
    assert!(agree(&mixed![soup(900, "B3/S23"), gif]).problem.contains("4,096"));
}

#[test]
fn a_puzzle_is_made_and_checked_by_a_worker() {
    let form = mixed![
        Files::Open("x = 0, y = 0, rule = B3/S23\nbo$3bo$2o2b3o!".into()),
        Author::Open,
        Author::Enter(PuzzleField::Goal, "become".into()),
        Author::Try,
    ];
    assert!(agree(&form).puzzle.is_some());
    let result = agree(&[&form[..], &mixed![Puzzle::Check]].concat()).puzzle.unwrap().result;
    assert!(result.contains("5,206"), "{result}");

    // A change meanwhile ends the check, which was of another puzzle or answer.
    let (mut tab, threads) = with_workers(2);
    for command in form {
        tab.send(command);
    }
    assert_eq!(tab.send(Author::Enter(PuzzleField::Title, "New".into())).notice, "Cancelled.");
    assert_eq!(threads.take().len(), 1, "only the search for an answer goes on");
    tab.send(Author::Try);
    threads.finish(&mut tab);
    assert_eq!(tab.send(Puzzle::Check).puzzle.as_ref().unwrap().result, "Checking…");
    assert!(tab.card().is_result_stale, "it would look like a wrong answer");
    tab.send(Edit::Toggle(None));
    assert!(threads.take().is_empty() && tab.card().result.is_empty());
}

#[test]
fn small_work_needs_no_worker() {
    let (mut tab, threads) = with_workers(2);
    tab.read("bo$2bo$3o!");
    tab.open_panel(Panel::Explain);
    assert!(!tab.send(Files::Export(Export::File(Format::Rle))).effects.is_empty());
    assert!(threads.jobs.borrow().is_empty());
}

#[test]
fn while_a_worker_is_busy_the_page_rests_shows_its_progress_and_can_end_it() {
    let (mut tab, threads) = with_workers(2);
    tab.send(soup(900, "B3/S23"));
    assert_eq!(tab.send(GIF()).progress, Some(0.0));
    let request = threads.jobs.borrow()[0].clone();
    request.upgrade().unwrap().1.send(Reply::Progress(0.5));
    assert_eq!(tab.send(Host::Refresh).progress, Some(0.5));
    assert_eq!(tab.jump_to(10).generation, "10");
    assert_eq!(tab.send(Play::Cancel).progress, None);
    assert!(request.upgrade().is_none());
}

#[test]
fn a_crash_costs_only_its_job() {
    let (mut tab, threads) = with_workers(2);
    tab.send(soup(900, "B3/S23"));
    let before = tab.app.life().snapshot();
    tab.send(GIF());
    tab.send(GIF());
    let [first, second] = &threads.take()[..] else { panic!("there are two jobs") };
    first.1.send(Reply::Crashed);
    assert!(tab.send(Host::Refresh).problem.contains("lack of memory"));
    second.answer();
    assert!(matches!(tab.send(Host::Refresh).effects[..], [Effect::Download { .. }]));
    assert!(tab.app.life().snapshot() == before);
}

#[test]
fn where_a_worker_cannot_start_the_work_is_done_in_slices() {
    let (mut tab, threads) = with_workers(2);
    tab.read(ACORN);
    tab.send(Settings::Toggle(Switch::Fate));
    threads.take()[0].1.send(Reply::Unavailable);
    assert!(tab.send(Host::Refresh).fate.contains("5,206"));
}

#[test]
fn a_search_of_soups_keeps_every_worker_busy_and_counts_in_order() {
    let (mut tab, threads) = with_workers(3);
    tab.open_panel(Panel::Search);
    tab.send(Study::ToggleSearch);
    let [first, second, third] = &threads.take()[..] else { panic!("there are three jobs") };
    first.answer();
    third.answer();
    tab.send(Host::Refresh);
    assert_eq!(threads.jobs.borrow().len(), 2);
    // The third batch is dropped, since the second is not done.
    let summary = tab.send(Study::ToggleSearch).soups.found.summary.clone();
    assert!(summary.starts_with("Soups: 4."), "{summary}");
    assert!(threads.take().is_empty());
    second.answer();
    assert_eq!(tab.send(Host::Refresh).soups.found.summary, summary);
}
