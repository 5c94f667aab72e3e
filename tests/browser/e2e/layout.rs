//! Whatever the screen and the language, what acts on the board is in reach and the board is whole.

use browser::{Engine, Page, Value, e2e_tests, json};

e2e_tests![
    every_control_is_in_reach_on_every_screen_in_every_language,
    a_phone_starts_with_at_most_14_controls_and_its_board_keeps_still,
    targets_and_text_are_large_and_words_and_names_whole_in_every_language,
    a_touch_screen_has_full_targets_in_a_wide_window_and_in_an_embed,
    small_broken_and_twin_labels_are_noticed,
    the_button_by_the_title_names_the_rule_and_the_world,
    the_counter_goes_to_a_generation,
    places_show_for_keys_and_selections_and_the_board_keeps_still,
    a_panel_behind_more_gives_the_focus_back_to_it,
    at_400_percent_zoom_the_page_scrolls_only_downward,
    a_covered_control_is_noticed,
];

const EYES: &str = include_str!("layout.js");

/// Phones upright and on their sides, tablets, and each side of the stylesheet's breakpoints.
const SCREENS: [(u32, u32); 13] = [
    (320, 568),
    (368, 640),
    (390, 844),
    (420, 660),
    (768, 1024),
    (568, 320),
    (667, 375),
    (800, 360),
    (950, 600),
    (960, 544),
    (1280, 720),
    (1360, 768),
    (1920, 1080),
];

/// Each state of the page, and the script that leads to it from the one before.
const STATES: [(&str, &str); 11] = [
    ("at first", ""),
    ("with a cell", "document.querySelector('#grid input').click()"),
    ("at the top speed", "set('speed', 29)"),
    ("selecting", "click('select')"),
    ("selecting beside the gallery", "click('show-patterns')"),
    ("holding a stamp", "document.querySelector('#library [name=stamp]').click()"),
    (
        "with Fate on",
        "click('toggle-fate'); click('stamp-mode'); click('stamp-mode'); click('dismiss')",
    ),
    (
        "with a verdict and an offer",
        "click('toggle-fate'); click('cancel-stamp'); edge(); click('show-share')",
    ),
    ("with the keys on show", "click('dismiss'); click('show-learn')"),
    ("in the lesson", "click('start-lesson'); document.getElementById('learn-panel').open = false"),
    ("on a cube", "click('end-lesson'); click('show-world'); set('world', 'cube')"),
];

const HANDS: &str = "
    const click = id => document.getElementById(id).click();
    const set = (id, value) => Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event('change'));
    const edge = () => {
      lifePage.load(new Life([[1, 1, 1], [0, 0, 0], [0, 0, 0]]));
      for (let step = 0; step < 3; step++) click('next');
    };";

/// The first screen in this language, with `EYES`.
fn start_in(page: &Page, language: &str) {
    page.preload(&format!(
        "Object.defineProperty(navigator, 'languages', {{ value: ['{language}'] }})"
    ));
    page.reload();
    assert!(page.has(&format!("html[lang={language}]")));
    page.eval(EYES);
}

fn every_control_is_in_reach_on_every_screen_in_every_language(page: &Page) {
    let mut faults = Vec::new();
    for language in ["en", "es", "de"] {
        let page = page.stranger();
        start_in(&page, language);
        for (state, script) in STATES {
            page.eval(&format!("{HANDS} {script}"));
            for (width, height) in SCREENS {
                page.viewport(width, height);
                let found = page.eval("outOfReach()");
                if found != json!([]) {
                    faults.push(format!("{language}, {width} by {height}, {state}: {found}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

const PHONES: [(u32, u32); 5] = [(320, 568), (360, 640), (390, 844), (568, 320), (844, 390)];

fn is_shown(page: &Page, selector: &str) -> bool {
    page.eval_on(selector, "it.checkVisibility({ visibilityProperty: true })") == true
}

fn board_box(page: &Page) -> Value {
    page.wait_for_paint();
    page.eval_on("#board", "it.getBoundingClientRect()")
}

fn a_phone_starts_with_at_most_14_controls_and_its_board_keeps_still(page: &Page) {
    for (language, (width, height)) in ["de", "es", "en", "de", "es"].into_iter().zip(PHONES) {
        let page = page.stranger();
        page.viewport(width, height);
        start_in(&page, language);
        // Neither a look into a panel nor a step of nothing takes the starters away.
        page.open_panel("patterns");
        page.eval(&format!("{HANDS} click('show-patterns'); click('next')"));
        let (before, controls) = (board_box(&page), page.eval("controlsOnShow()"));
        assert!(controls.as_array().unwrap().len() <= 14, "{width} by {height}: {controls}");
        let starters = "outOfReach('#starters > :nth-child(-n + 3), #word')";
        assert_eq!(page.eval(starters), json!([]), "{width} by {height}");

        page.click_cell(5, 5);
        assert_eq!(board_box(&page), before, "{width} by {height}");
        let rest = "outOfReach().concat(outOfReach('#show-view, #speed, #full-screen'))";
        assert_eq!(page.eval(rest), json!([]), "{width} by {height}");
    }
}

/// What `STATES` leaves out.
const MORE_STATES: [(&str, &str); 10] = [
    ("in View", "click('show-view')"),
    ("in Explain", "click('show-explain')"),
    ("in Search", "click('show-search')"),
    ("in Boards", "click('show-boards'); click('save')"),
    ("in Settings", "click('show-settings'); document.getElementById('advanced').open = true"),
    ("on a cube alone", "click('show-settings')"),
    ("with a palette", "set('world', 'torus'); set('rule', 'LifeHistory'); click('dismiss')"),
    ("behind More", "click('more')"),
    ("in a puzzle", "click('show-learn'); click('more'); click('lesson-puzzles'); click('check')"),
    ("setting a puzzle", "click('show-learn'); click('adapt-puzzle')"),
];

fn targets_and_text_are_large_and_words_and_names_whole_in_every_language(page: &Page) {
    let mut faults = Vec::new();
    for language in ["en", "es", "de"] {
        let page = page.stranger();
        start_in(&page, language);
        for (state, script) in STATES.into_iter().chain(MORE_STATES) {
            page.eval(&format!("{HANDS} {script}"));
            for (width, height) in PHONES {
                page.viewport(width, height);
                let found = page.eval("illegible()");
                if found != json!([]) {
                    faults.push(format!("{language}, {width} by {height}, {state}: {found}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn a_touch_screen_has_full_targets_in_a_wide_window_and_in_an_embed(page: &Page) {
    if page.engine() != Engine::Chromium {
        return;
    }
    page.emulate_touch_screen();
    page.eval(EYES);
    for (state, script) in STATES.into_iter().chain(MORE_STATES) {
        page.eval(&format!("{HANDS} {script}"));
        assert_eq!(page.eval("illegible()"), json!([]), "{state}");
    }
    for fragment in ["pattern=3o!", "puzzle=snuff", "pattern=x=3,y=1,rule=WireWorld%0AABC!"] {
        page.open(&format!("index.html#embed&{fragment}"));
        page.eval(EYES);
        page.eval_on("#zoom-in", "it.click()");
        for width in [250, 300, 360, 460, 800] {
            page.viewport(width, 500);
            assert_eq!(page.eval_on(".player", "illegible(it)"), json!([]), "{fragment}, {width}");
            assert_eq!(page.eval_on(".bar", "it.scrollWidth <= it.clientWidth"), true, "{width}");
        }
    }
}

fn small_broken_and_twin_labels_are_noticed(page: &Page) {
    page.eval(EYES);
    page.eval_on("#random span", "it.textContent = 'Next'; it.style.fontSize = '11px'");
    page.eval_on("#hint", "it.style.cssText = 'width: 1em; overflow-wrap: anywhere'");
    let found = page.eval("illegible()").to_string();
    for fault in
        ["two buttons are Next", "Next has 11 pixels", "boxes is broken", "faster is 32 by 32"]
    {
        assert!(found.contains(fault), "{fault}: {found}");
    }
}

fn the_button_by_the_title_names_the_rule_and_the_world(page: &Page) {
    assert_eq!(page.text("#show-world"), "Life · 12 × 12");
    page.open_panel("world");
    page.fill("#width", "30");
    page.fill("#rule", "B36/S23");
    assert_eq!(page.text("#show-world"), "HighLife · 30 × 12");
    page.eval(&format!("{HANDS} set('world', 'infinite'); set('rule', 'B37/S23')"));
    assert_eq!(page.text("#show-world"), "B37/S23 · endless");
}

fn the_counter_goes_to_a_generation(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#go-to");
    assert_eq!(page.style("#go-to:focus", "opacity"), "1");
    page.press("1 5 Enter");
    page.wait_for_text("#generation", "15");
    page.assert_board(5, 4, "# # #");
    assert!(page.style("#go-to", "opacity") == "0" && page.focused_cell().is_some());
    // What was typed before is typed over.
    page.click("#go-to");
    page.press("8 Enter");
    page.wait_until("lifePage.life.generation == 8");
}

fn places_show_for_keys_and_selections_and_the_board_keeps_still(page: &Page) {
    let before = board_box(page);
    let assert_shown = |expected: bool| {
        let parts = ["#column-numbers span", "#cursor-place", "#scale", "#marker"];
        assert_eq!(parts.map(|it| is_shown(page, it)), [expected; 4]);
        assert_eq!(board_box(page), before);
    };
    page.click_cell(3, 3);
    assert_shown(false);
    page.press("Right");
    assert_shown(true);
    page.click_cell(6, 6);
    assert_shown(false);
    page.click("#select");
    assert!(is_shown(page, "#row-numbers span") && is_shown(page, "#cursor-place"));
}

fn a_panel_behind_more_gives_the_focus_back_to_it(page: &Page) {
    page.viewport(390, 844);
    assert!(!is_shown(page, "#show-settings"));
    page.focus("#more");
    page.press("Enter Tab Tab Tab Enter");
    assert!(page.has("#settings-panel[open] > summary:focus") && !page.has(":popover-open"));
    page.press("Escape");
    assert!(page.has("#more:focus"));
}

fn at_400_percent_zoom_the_page_scrolls_only_downward(page: &Page) {
    page.viewport(320, 256);
    page.click_cell(0, 0);
    for panel in ["view", "patterns", "explain", "search", "learn", "world", "share", "settings"] {
        page.open_panel(panel);
        assert_eq!(page.eval_on("html", "it.scrollWidth <= it.clientWidth"), true, "{panel}");
        assert_eq!(page.eval_on("#panels", "it.offsetHeight >= 100"), true, "{panel}");
    }
    page.click_cell(11, 11);
    page.click("#next");
    assert_eq!(page.text("#generation"), "1");
}

fn a_covered_control_is_noticed(page: &Page) {
    page.eval(EYES);
    page.eval_on(
        ".status",
        "it.style.cssText = 'position: fixed; inset: auto 0 0; height: 5rem; z-index: 1'",
    );
    assert!(page.eval("outOfReach()").to_string().contains("next is covered"));
}
