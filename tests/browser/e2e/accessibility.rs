//! What reaches someone who does not see the page: words, sound and the focus.

use browser::{Media, Page, e2e_tests, json};

e2e_tests![
    one_polite_region_says_what_happens,
    sound_is_off_until_it_is_asked_for,
    the_focus_is_never_lost,
    calm_is_the_default_under_reduced_motion,
    every_row_and_column_has_a_rising_index,
];

#[track_caller]
fn assert_answers(page: &Page, keys: &str, part: &str) {
    page.press(keys);
    page.pass_time(200);
    page.assert_says("#announcer", part);
}

fn one_polite_region_says_what_happens(page: &Page) {
    page.stop_clock();
    page.draw(0, 1, "###");
    assert_answers(page, "n", "Generation 1: 3 alive, 141 dead; 2 born, 2 died.");
    page.build_panel("patterns");
    page.build_panel("boards");
    page.focus(&page.cell(2, 1));
    let live = "[...document.querySelectorAll('[aria-live], [role=status], [role=alert], output')]";
    assert_eq!(
        page.eval(&format!("{live}.map(it => it.id)")),
        json!(["problem", "found", "boards-found", "announcer"])
    );
    assert_answers(page, "r", "Row 2: 1 dead, 1 alive, 10 dead.");
    assert_answers(page, "d", "1 × blinker at row 1, column 2.");
    assert_answers(page, "Shift+O", "At row 1, column 2: blinker");
    assert_eq!(page.focused_cell(), Some((1, 0)));
    assert_answers(page, "Up", "Top edge.");
    assert!(page.has("#board[data-bump=up]"));

    page.open_panel("settings");
    page.choose("#verbosity", "Each step briefly");
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.focus(&page.cell(1, 0));
    assert_answers(page, "Up", "Wrapped around the top edge.");
    assert_eq!(page.focused_cell(), Some((1, 11)));
    assert_answers(page, "n", "Generation 2: 3 alive.");
}

/// Stands in for Web Audio, and notes the pitch and place of each tone that reaches the speakers.
const AUDIO: &str = "
    globalThis.played = [];
    const parameter = () => ({ value: 0, setValueAtTime() {}, linearRampToValueAtTime() {} });
    const node = rest => ({ connect(next) { return this.next = next }, ...rest });
    globalThis.AudioContext = class {
      currentTime = 0;
      destination = {};
      state = 'suspended';
      async resume() { this.state = 'running' }
      constructor() { globalThis.opened = true }
      createGain = () => node({ gain: parameter() });
      createStereoPanner = () => node({ pan: parameter() });
      createOscillator = () => {
        const wave = node({ frequency: parameter(), start() {}, stop: () => {
          const panner = wave.next.next;
          if (panner.next != this.destination || this.state != 'running') return;
          played.push([wave.frequency.value, panner.pan.value]);
        } });
        return wave;
      };
    };";

fn sound_is_off_until_it_is_asked_for(page: &Page) {
    page.preload(AUDIO);
    page.reload();
    page.press("Tab Right Space Up");
    assert_eq!(page.eval("'opened' in globalThis"), false);
    page.open_panel("settings");
    page.click("#sound");
    page.focus(&page.cell(1, 0));
    page.press("Left Left Ctrl+End");
    assert_eq!(page.eval("played.splice(0)"), json!([[880, -1], [110, -1], [220, 1]]));
    page.open_panel("explain");
    // The button moves as the studies above it fill in.
    page.focus("#sweep");
    page.press("Enter");
    assert_eq!(page.eval("[played.length, played[1][0]]"), json!([12, 880]));
}

fn the_focus_is_never_lost(page: &Page) {
    let place = || page.eval("document.activeElement.ariaLabel");
    page.load((400, 400), 1, 1, "## ##");
    page.focus("#grid [tabindex='0']");
    page.press("Ctrl+End Ctrl+Home");
    assert_eq!(place(), "Row 1, column 1");
    for keys in ["+", "- -", "Ctrl+Right Ctrl+Down", "p", "p", "Ctrl+End"] {
        page.press(keys);
        assert!(page.focused_cell().is_some(), "after {keys}");
    }
    assert_eq!(place(), "Row 400, column 400");
    page.wait_until(
        "document.querySelector('[aria-rowindex=\"400\"] > [aria-colindex=\"400\"] > :focus')",
    );
    page.press("- - - - - - - -");
    assert!(page.has("#overview:focus"));
    assert!(place().to_string().contains("4 alive. The cursor is at row 400, column 400"));
    page.press("Shift+O");
    page.wait_until("document.activeElement.ariaLabel == 'Row 2, column 2'");

    page.open_panel("explain");
    page.wait_for_text("#census", "1 × block");
    for (holder, action) in [
        ("#census button", "lifePage.load(new Life([[1]]))"),
        ("#next", "document.getElementById('autoplay').click()"),
    ] {
        page.focus(holder);
        page.eval(action);
        page.wait_for_paint();
        assert!(page.has("main :focus:not(:disabled)"), "after {holder}");
    }
}

fn calm_is_the_default_under_reduced_motion(page: &Page) {
    page.build_panel("settings");
    assert!(!page.has("#calm:checked"));
    page.prefer(&[Media::ReducedMotion]);
    page.wait_until("document.getElementById('calm').checked");
    page.stop_clock();
    page.draw(4, 5, "###");
    page.focus("#speed");
    page.hold("Right", 8);
    page.click("label[for=autoplay]");
    let shown = page.eval(
        "const shown = new Set();
         for (let ms = 0; ms < 2000; ms += 5) {
           shown.add(Number(document.getElementById('generation').textContent));
           testClock.pass(5);
         }
         [shown.size, Math.max(...shown) > 100]",
    );
    assert_eq!(shown, json!([10, true]));
}

fn every_row_and_column_has_a_rising_index(page: &Page) {
    let rises = "[['#grid tr', 'aria-rowindex'], ['#grid tr:first-child td', 'aria-colindex']].every(
        ([selector, name]) => [...document.querySelectorAll(selector)].every((it, i, all) =>
          it.getAttribute(name) >= 1 && (!i || it.cellIndex == 0 || it.getAttribute(name) - all[i - 1].getAttribute(name) == 1)))";
    page.open_panel("world");
    page.choose("#world", "Cube");
    page.wait_until(rises);
    assert!(page.has("[aria-rowcount='72'] [aria-rowindex='13'][aria-rowindextext='1']"));
    page.choose("#world", "Endless");
    page.wait_until(&format!("{rises} && document.querySelector('[aria-rowindextext=\"-1\"]')"));
}
