//! Whatever the screen and the language, what acts on the board is in reach and the board is whole.

use browser::{Page, e2e_tests, json};

e2e_tests![
    every_control_is_in_reach_on_every_screen_in_every_language,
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
const STATES: [(&str, &str); 10] = [
    ("at first", ""),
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
    ("in the lesson", "click('start-lesson')"),
    ("on a cube", "click('end-lesson'); set('world', 'cube'); click('show-world')"),
];

const HANDS: &str = "
    const click = id => document.getElementById(id).click();
    const set = (id, value) => Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event('change'));
    const edge = () => {
      lifePage.load(new Life([[1, 1, 1], [0, 0, 0], [0, 0, 0]]));
      for (let step = 0; step < 3; step++) click('next');
    };";

fn every_control_is_in_reach_on_every_screen_in_every_language(page: &Page) {
    let mut faults = Vec::new();
    for language in ["en", "es", "de"] {
        let page = page.stranger();
        page.eval(EYES);
        page.eval(&format!("{HANDS} set('language', '{language}')"));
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

fn at_400_percent_zoom_the_page_scrolls_only_downward(page: &Page) {
    page.viewport(320, 256);
    for panel in ["patterns", "explain", "soups", "learn", "world", "share", "settings"] {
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
    page.eval_on(".status", "it.style.cssText = 'position: fixed; inset: auto 0 0; height: 5rem'");
    assert!(page.eval("outOfReach()").to_string().contains("next is covered"));
}
