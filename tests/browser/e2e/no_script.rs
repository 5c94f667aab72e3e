//! Life and replays on pages that play with scripts switched off.

use browser::{Media, Page, Point, Pointer, e2e_tests, json};
use life::{About, Cells, Life, Pattern, Shape, Snapshot, World};
use words::Catalogue;

e2e_tests![
    without_script_the_app_offers_a_page_that_plays,
    without_webassembly_it_offers_the_same_page,
    other_rules_and_worlds_match_the_model_and_clear,
    the_keyboard_draws_and_steps_and_autoplay_runs,
    the_app_exports_a_replay_that_loops,
    a_replay_plays_to_its_end_and_keeps_text_as_text,
    a_replay_keeps_the_focus_on_next_and_restarts,
    a_held_click_on_any_button_stops_a_replay,
    a_replay_stays_on_the_generation_whose_button_is_held,
    a_held_click_on_the_edge_of_a_button_counts,
];

const VISIBLE: &str = "const visible = selector => [...document.querySelectorAll(selector)]
    .filter(it => it.checkVisibility({ visibilityProperty: true }));";

/// The text of everything on show that `selector` finds.
pub fn shown(page: &Page, selector: &str) -> Vec<String> {
    let texts = page.eval(&format!("{VISIBLE} visible({selector:?}).map(it => it.innerText)"));
    texts.as_array().unwrap().iter().map(|text| text.as_str().unwrap().into()).collect()
}

/// The generation, the population and the cells that are painted black, all at one moment.
fn computed(page: &Page) -> (u32, u128, String) {
    let seen = page.eval(&format!(
        "{VISIBLE} const count = selector =>
           +getComputedStyle(visible(selector)[0], '::after').counterReset.split(' ')[1];
         const paint = {{ 'color(srgb 0 0 0)': 1, 'color(srgb 1 1 1)': 0 }};
         const cells = row => [...row.cells].map(it => paint[getComputedStyle(it).backgroundColor]);
         [count('.generation'), count('.population'),
          visible('tr').map(row => cells(row).join(' ')).join('\\n')]"
    ));
    let number = |index: usize| seen[index].as_u64().unwrap();
    (number(0) as u32, number(1).into(), seen[2].as_str().unwrap().into())
}

fn model(start: &Snapshot, generation: u32) -> (u32, u128, String) {
    let mut life = Life::new(start).unwrap();
    life.advance(generation).unwrap();
    (generation, life.population(), life.to_text().unwrap())
}

fn soup(shape: Shape, width: u64, height: u64, seed: u64) -> Snapshot {
    let world = World::new(shape, width, height).unwrap();
    Snapshot::new(Cells::soup(world.area(), 30, seed), world)
}

fn step_to_the_end(page: &Page, start: &Snapshot, last: u32) {
    let next = page.centre(".start .next");
    for generation in 0..=last {
        assert_eq!(computed(page), model(start, generation), "{}", start.rule);
        page.click_points([next]);
    }
    assert_eq!(computed(page), model(start, last));
}

fn without_script_the_app_offers_a_page_that_plays(page: &Page) {
    page.prefer(&[Media::Light]);
    let scriptless = page.without_scripts();
    scriptless.open("index.html");
    assert!(!page.has("html[data-ready]") && shown(page, "button, summary").is_empty());
    page.click("#no-script a");
    page.wait_until(
        "location.href.endsWith('no-script.html') && document.readyState == 'complete'",
    );

    let start = soup(Shape::Bounded, 12, 12, 8);
    let ((left, top), (right, _)) = (page.centre(".c0"), page.centre(".c1"));
    let at = |cell: life::Point| {
        (left + cell.x as i32 * (right - left), top + cell.y as i32 * (right - left))
    };
    page.click_points(start.live().to_vec().into_iter().map(at));
    step_to_the_end(page, &start, 16);
    page.click(".back");
    assert_eq!(computed(page), model(&start, 15));
    let words = shown(page, "td > *").join(" ").replace("alive", "1").replace("dead", "0");
    assert_eq!(words, model(&start, 15).2.replace('\n', " "));
    page.click(".rewind");
    assert_eq!(computed(page), model(&start, 0));
    page.click(".next");
    page.click(".clear");
    assert_eq!(computed(page), model(&Snapshot { cells: Cells::default().into(), ..start }, 0));
}

fn without_webassembly_it_offers_the_same_page(page: &Page) {
    assert!(shown(page, "#no-script").is_empty());
    page.preload("delete globalThis.WebAssembly");
    page.reload();
    assert!(shown(page, "button, summary").is_empty());
    page.click("#no-script a");
    page.wait_until("document.querySelectorAll('td input').length == 144");
}

fn other_rules_and_worlds_match_the_model_and_clear(page: &Page) {
    page.prefer(&[Media::Light]);
    page.viewport(360, 740);
    let scriptless = page.without_scripts();
    for (seed, (rule, shape, width, height)) in (1..).zip([
        ("B36/S23", Shape::Torus, 9, 7),
        ("B2/S34H", Shape::Klein, 6, 8),
        ("B0123/S0234", Shape::Bounded, 32, 3),
    ]) {
        let start = Snapshot { rule: rule.parse().unwrap(), ..soup(shape, width, height, seed) };
        scriptless
            .show(&stylesheet::computed(&start.clone().into(), 5, &Catalogue::default()).unwrap());
        assert_eq!(page.eval("document.documentElement.scrollWidth <= innerWidth"), true);
        step_to_the_end(page, &start, 5);
    }
    page.click(".start .clear");
    page.wait_until("document.querySelector('#blank:target')");
    assert!(matches!(computed(page), (0, 0, _)));
    page.click("#blank .c5 input");
    assert!(matches!(computed(page), (0, 1, _)));
}

fn the_keyboard_draws_and_steps_and_autoplay_runs(page: &Page) {
    page.prefer(&[Media::Light]);
    let scriptless = page.without_scripts();
    let start = Snapshot::from_seed(&[[0, 0, 0], [1, 1, 1], [0, 0, 0]], Shape::Bounded).unwrap();
    let blank = Snapshot { cells: Cells::default().into(), ..start.clone() };
    scriptless.show(&stylesheet::computed(&blank.into(), 4, &Catalogue::default()).unwrap());
    page.press("Tab Tab Tab Tab Space Tab Space Tab Space Tab Tab Tab Tab Right Right Left");
    assert_eq!(computed(page), model(&start, 1));
    page.press("Tab Space");
    for generation in [3, 0] {
        let shown = "getComputedStyle(document.forms[0]).getPropertyValue('--shown')";
        page.wait_until(&format!("{shown} == {generation}"));
        let seen = computed(page);
        assert_eq!(seen, model(&start, seen.0));
    }
    page.press("Space");
    assert_eq!(computed(page), model(&start, 1));
    let spoken = || ["alive", "dead"].map(|state| page.count_spoken("cell", state));
    assert_eq!(spoken(), [3, 6]);

    // The words follow the cells: the blinker's first cell alone dies at once.
    page.press("Shift+Tab Left Shift+Tab Shift+Tab Shift+Tab Shift+Tab Space Shift+Tab Space");
    page.click(".next");
    assert_eq!(spoken(), [0, 9]);
}

#[track_caller]
fn wait_for_generation(page: &Page, generation: u32) {
    let seen = "visible('.generation').map(it => it.textContent).join()";
    page.wait_until(&format!("(() => {{ {VISIBLE} return {seen} === '{generation}' }})()"));
}

fn the_app_exports_a_replay_that_loops(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#next");
    page.open_panel("share");
    let (name, bytes) = page.download("#replay");
    assert_eq!(name, "life.html");
    let scriptless = page.without_scripts();
    scriptless.show(&String::from_utf8(bytes).unwrap());
    let cells = || page.eval(&format!("{VISIBLE} visible('svg').map(it => it.ariaLabel)"));
    assert_eq!(cells(), json!(["Live cells. Row 5: 6. Row 6: 6. Row 7: 6."]));
    page.click(".start .next");
    wait_for_generation(page, 2);
    assert_eq!(cells(), json!(["Live cells. Row 6: 5, 6, 7."]));
    page.press("Enter");
    wait_for_generation(page, 1);
    page.click(".view:has(:target) .back");
    wait_for_generation(page, 2);

    let autoplay = page.centre(".view:has(:target) .autoplay");
    page.click_points([autoplay]);
    [1, 2, 1].into_iter().for_each(|generation| wait_for_generation(page, generation));
    page.click_points([autoplay]);
    page.wait_until("document.querySelector('.view :target') && !document.getAnimations().length");
}

fn a_replay_plays_to_its_end_and_keeps_text_as_text(page: &Page) {
    let text = "</style><script>x</script> &amp; \"";
    let about = About { name: text.into(), author: String::new(), comments: text.into() };
    let glider = Pattern { about, ..Pattern::parse(b"bo$2bo$3o!").unwrap() };
    let scriptless = page.without_scripts();
    scriptless.show(&stylesheet::replay(&glider, 3, &Catalogue::default()).unwrap());
    assert_eq!(shown(page, "h1, .about"), [text, text]);
    assert_eq!(shown(page, "a"), ["Next", "Autoplay"]);
    page.press("Tab Tab Enter");
    wait_for_generation(page, 3);
    assert_eq!(shown(page, "a"), ["Back", "Restart"]);
    page.press("Tab Enter");
    wait_for_generation(page, 2);
    assert!(page.has(".view :target") && !page.has("script"));
}

fn a_replay_keeps_the_focus_on_next_and_restarts(page: &Page) {
    let glider = Pattern::parse(b"bo$2bo$3o!").unwrap();
    let scriptless = page.without_scripts();
    scriptless.show(&stylesheet::replay(&glider, 3, &Catalogue::default()).unwrap());
    page.press("Tab");
    for (keys, generation, focused) in [
        ("Enter", 1, "Next"),
        ("Enter", 2, "Next"),
        ("Enter", 3, "Next"),
        ("Enter", 3, "Next"),
        ("Tab", 3, "Restart"),
        ("Enter", 0, "Next"),
        ("Enter", 1, "Next"),
        ("Shift+Tab Enter", 0, "Back"),
        ("Enter", 0, "Back"),
    ] {
        page.press(keys);
        wait_for_generation(page, generation);
        assert_eq!(shown(page, ":focus"), [focused], "{keys} to generation {generation}");
    }

    // Restart appears under the pointer that pressed Autoplay, and Autoplay then plays again.
    let autoplay = page.centre(".start .autoplay");
    for generation in [3, 0, 3] {
        page.click_points([autoplay]);
        wait_for_generation(page, generation);
    }
    assert_eq!(shown(page, "a"), ["Back", "Restart"]);
}

/// A glider that goes round a torus in 32 generations, so that Autoplay never ends.
fn endless_replay() -> String {
    let glider = Pattern::parse(b"x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!").unwrap();
    stylesheet::replay(&glider, 32, &Catalogue::default()).unwrap()
}

const PLAYING: &str = "document.getAnimations().length > 0";
const STOPPED: &str = "document.getAnimations().length == 0";

/// A generation lasts 250 ms, so the longest click always ends in a later one. Firefox takes a
/// touch of that length for no tap.
fn a_held_click_on_any_button_stops_a_replay(page: &Page) {
    let scriptless = page.without_scripts();
    scriptless.show(&endless_replay());
    let [back, next, autoplay] =
        [".start .back", ".start .next", ".start .autoplay"].map(|button| page.centre(button));
    for (pointer, milliseconds) in
        [(Pointer::Mouse, 100), (Pointer::Mouse, 300), (Pointer::Touch, 100)]
    {
        for button in [autoplay, next, back] {
            let stopped_at = json!(shown(page, ".generation").join(","));
            page.click_slowly(pointer, autoplay, 100);
            let seen = "visible('.generation').map(it => it.textContent).join()";
            page.wait_until(&format!("(() => {{ {VISIBLE} return {seen} != {stopped_at} }})()"));
            page.click_slowly(pointer, button, milliseconds);
            page.wait_until(STOPPED);
        }
    }
}

fn a_replay_stays_on_the_generation_whose_button_is_held(page: &Page) {
    let scriptless = page.without_scripts();
    scriptless.show(&endless_replay());
    let autoplay = page.centre(".start .autoplay");
    page.click_points([autoplay]);
    page.wait_until(PLAYING);
    let mut held = Vec::new();
    page.dragging(Pointer::Mouse, &[autoplay], || {
        held = shown(page, ".generation");
        let clock = "document.getAnimations()[0].currentTime";
        page.wait_until(&format!("{clock} > {} + 500", page.eval(clock)));
        assert_eq!(shown(page, ".generation"), held);
        assert_eq!(shown(page, "a"), ["Back", "Next", "Autoplay"]);
    });
    page.wait_until(STOPPED);
    assert_eq!(shown(page, ".generation"), held);
}

/// The point just inside the middle of an element's top edge.
fn top_edge(page: &Page, selector: &str) -> Point {
    let top = format!("document.querySelector({selector:?}).getBoundingClientRect().top");
    (page.centre(selector).0, page.eval(&top).as_f64().unwrap().ceil() as i32)
}

fn a_held_click_on_the_edge_of_a_button_counts(page: &Page) {
    let scriptless = page.without_scripts();
    let start = soup(Shape::Torus, 6, 6, 1).into();
    let computed = stylesheet::computed(&start, 4, &Catalogue::default()).unwrap();
    let is_playing = "document.getAnimations().some(it => it.playState == 'running')";
    for html in [computed, endless_replay()] {
        scriptless.show(&html);
        let edge = top_edge(page, ".start .autoplay");
        for pointer in [Pointer::Mouse, Pointer::Touch] {
            for playing in [true, false] {
                page.click_slowly(pointer, edge, 100);
                page.wait_until(&format!("{is_playing} == {playing}"));
            }
        }
    }
}
