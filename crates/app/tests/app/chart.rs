//! The chart of the population, and its files.

use crate::support::*;
use app::Effect;
use life::Shape;

const R_PENTOMINO: &str = "#N R <&> pentomino\nx = 3, y = 3\nb2o$2o$bo!";

fn charting(pattern: &str) -> Tab {
    let mut tab = Tab::new();
    tab.read(pattern);
    tab.open_panel(Panel::Explain);
    tab
}

fn download(tab: &mut Tab, file: ChartFile) -> (String, String) {
    let effects = &tab.send(Study::DownloadChart(file)).effects;
    let [Effect::Download { name, bytes, .. }] = &effects[..] else { panic!("{effects:?}") };
    (name.clone(), String::from_utf8(bytes.clone()).unwrap())
}

/// Each generation in the CSV, with its population.
fn counts(tab: &mut Tab) -> Vec<(u128, usize)> {
    let csv = download(tab, ChartFile::Csv).1;
    let rows = csv.strip_prefix("generation,population,edited\n").unwrap().lines();
    let fields = rows.map(|row| row.split(',').collect::<Vec<_>>());
    fields.map(|it| (it[0].parse().unwrap(), it[1].parse().unwrap())).collect()
}

/// The same by the plain reference, from a state up to a generation.
fn expected(start: &State, last: u64) -> Vec<(u128, usize)> {
    let states = std::iter::successors(Some(start.clone()), |state| Some(state.next()));
    let states = states.take_while(|state| state.generation <= last);
    states.map(|state| (state.generation.into(), state.cells.len())).collect()
}

/// The points of each line, in an area of 700 by 300.
fn lines(tab: &Tab) -> Vec<&str> {
    let lines = tab.frame.chart.0.split("<polyline").skip(1);
    lines.map(|it| it.split("points=\"").nth(1).unwrap().split(" \"").next().unwrap()).collect()
}

fn labels(tab: &Tab) -> Vec<&str> {
    tab.frame.chart.0.split("</text>").filter_map(|it| Some(it.rsplit_once('>')?.1)).collect()
}

fn torus() -> State {
    State::empty(Shape::Torus, 12, 12).with(4, 4, ".OO OO. .O.")
}

#[test]
fn a_jump_is_charted_in_full() {
    let mut tab = charting(R_PENTOMINO);
    let caption = &tab.jump_to(1103).chart.1;
    assert_eq!(caption, "Every generation from 0 to 1,103. The peak is 319, in generation 821.");
    assert_eq!(labels(&tab)[..8], ["0", "100", "200", "300", "0", "500", "1,000", "Peak: 319"]);
    // 821 is 521 700ths of 1,103.
    assert!(matches!(lines(&tab)[..], [line] if line.contains(" 521,0 ")));
    // The sum is that of bgolly's populations.
    let counts = counts(&mut tab);
    assert!(counts.iter().map(|it| it.0).eq(0..=1103));
    assert_eq!(counts.iter().map(|it| it.1).sum::<usize>(), 190_071);
}

#[test]
fn what_was_not_counted_has_no_line_through_it() {
    let mut tab = charting(R_PENTOMINO);
    let caption = &tab.jump_to("1e9").chart.1;
    assert!(caption.starts_with("Only "), "{caption}");
    assert!(caption.ends_with("The highest count is 319, in generation 821."), "{caption}");
    assert!(lines(&tab).iter().flat_map(|it| it.split(' ')).all(|it| it.starts_with("0,")));
    assert!((25..=44).contains(&tab.frame.chart.0.matches("class=\"dot\"").count()));
    let counts = counts(&mut tab);
    assert!(counts.is_sorted_by(|a, b| a.0 < b.0) && counts.len() < 203_000);
    assert!(counts[1103..].iter().all(|it| it.1 == 116));
    assert_eq!(counts.last(), Some(&(1_000_000_000, 116)));
}

#[test]
fn a_very_late_generation_has_its_exact_place() {
    let mut tab = charting("x = 3, y = 1\n3o!");
    tab.jump_to("1e40");
    assert!(labels(&tab).contains(&"1×10⁴⁰"), "{:?}", labels(&tab));
    tab.send(Study::GoToChartPlace(0.5));
    assert_eq!(tab.app.life().generation().to_string(), format!("5{}", "0".repeat(39)));
}

#[test]
fn nothing_is_replayed_until_the_chart_is_on_show_and_a_file_waits_for_it() {
    let mut tab = Tab::new();
    tab.read(R_PENTOMINO);
    tab.jump_to(30_000);
    let caption = &tab.begin(Layout::Open(Panel::Explain)).chart.1;
    assert_eq!(caption, "Counting the generations that were skipped…");
    assert_eq!(tab.begin(Study::DownloadChart(ChartFile::Csv)).effects, []);
    tab.begin(Layout::CloseAll);
    assert_eq!(counts(&mut tab).len(), 30_001);
}

#[test]
fn it_follows_edits_back_undo_reload_and_reset() {
    let mut tab = Tab::showing(&torus());
    tab.open_panel(Panel::Explain);
    tab.jump_to(40);
    tab.jump_to(10);
    assert_eq!(counts(&mut tab), expected(&torus(), 40));

    tab.check(0, 0);
    let edited = torus().after(10).with(0, 0, "O");
    assert_ne!(edited, torus().after(10));
    let through = |last| [expected(&torus(), 9), expected(&edited, last)].concat();
    assert_eq!(counts(&mut tab), through(10));
    tab.jump_to(30);
    assert_eq!(counts(&mut tab), through(30));
    let csv = download(&mut tab, ChartFile::Csv).1;
    let marked: Vec<_> = csv.lines().filter(|row| row.ends_with(",1")).collect();
    assert_eq!(marked, [format!("10,{},1", edited.cells.len())]);

    let says_so = |tab: &mut Tab| download(tab, ChartFile::Picture).1.contains("You changed");
    assert!(says_so(&mut tab));

    tab.send(Edit::Undo);
    assert_eq!(counts(&mut tab), expected(&torus(), 10));
    assert!(!says_so(&mut tab));
    tab.send(Edit::Redo);
    assert_eq!(counts(&mut tab), through(30));
    tab.jump_to(5);
    tab.reload();
    assert_eq!(counts(&mut tab), through(10));
    tab.jump_to(25);
    tab.send(Play::Reset);
    assert_eq!(counts(&mut tab), through(10));
}

#[test]
fn fast_autoplay_leaves_no_gap() {
    let mut tab = Tab::showing(&torus());
    tab.open_panel(Panel::Explain);
    tab.send(Play::SlideSpeed(0.8));
    tab.send(Play::Autoplay(true));
    tab.pass(100.0);
    let last = tab.state().generation;
    assert!(last > 50, "{last}");
    assert!(tab.frame.chart.1.starts_with("Every generation"));
    assert_eq!(counts(&mut tab), expected(&torus(), last));
}

#[test]
fn a_click_or_the_slider_goes_to_a_generation_and_the_rest_stays_on_the_chart() {
    let mut tab = charting(R_PENTOMINO);
    tab.jump_to(1000);
    for (place, generation) in [(0.3, "300"), (0.815, "821"), (-0.1, "0"), (1.1, "1,000")] {
        assert_eq!(tab.send(Study::GoToChartPlace(place)).generation, generation);
    }
    assert_eq!(tab.send(Study::GoToChartStop(822)).generation, "822");
    tab.jump_to("1e9");
    assert_eq!(tab.send(Study::GoToChartStop(99)).generation, "990,000,000");
}

#[test]
fn a_run_that_begins_late_spans_the_chart_and_is_labelled_from_its_start() {
    let mut tab = Tab::showing(&State { generation: 1 << 40, ..torus() });
    tab.open_panel(Panel::Explain);
    tab.press("n n");
    // The populations are 5, 6 and 7.
    assert_eq!(lines(&tab), ["0,86 350,43 700,0"]);
    assert_eq!(labels(&tab)[..7], ["0", "2", "4", "6", "+0", "+1", "+2"]);
}

#[test]
fn more_states_are_counted_as_bgolly_counts_them() {
    let mut tab = charting("x = 3, y = 3, rule = /2/3\n2A$A$2.A!");
    tab.jump_to(12);
    assert_eq!(
        Vec::from_iter(counts(&mut tab).iter().map(|it| it.1)),
        [4, 10, 14, 19, 20, 19, 21, 23, 25, 27, 29, 31, 33]
    );
}

#[test]
fn the_picture_has_the_name_as_text_and_the_drawing_of_the_page() {
    let mut tab = charting(R_PENTOMINO);
    tab.jump_to(100);
    let (name, svg) = download(&mut tab, ChartFile::Picture);
    assert_eq!(name, "R-pentomino.population.svg");
    assert!(svg.contains(">R &lt;&amp;&gt; pentomino</text>") && svg.contains(&tab.frame.chart.0));
}
