//! The profile, tuning a collision, and soups.

use browser::{Page, e2e_tests, json};
use life::{Rule, SoupSearch, Symmetry, TallyFile};

e2e_tests![
    the_profile_measures_the_board_and_tints_its_rotor,
    a_collision_is_tuned_by_mouse_keys_and_touch,
    a_search_runs_beside_autoplay_and_opens_its_finds,
    a_search_stops_at_a_count_and_its_finds_are_stamped_and_downloaded,
    scripts_get_profiles_and_soups,
    scripts_find_what_fits,
];

/// How many dots of a canvas are drawn.
fn drawn(page: &Page, canvas: &str) -> browser::Value {
    let alphas = "it.getContext('2d').getImageData(0, 0, it.width, it.height).data";
    page.eval_on(
        canvas,
        &format!("it.hidden ? 0 : {alphas}.filter((a, i) => i % 4 == 3 && a).length"),
    )
}

fn the_profile_measures_the_board_and_tints_its_rotor(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("explain");
    page.wait_for_text("#profile", "Volatility0.8How much of it changes: 0 is none, 1 is all.");
    assert_eq!(page.count("#census svg path[d^=M]"), 1);
    page.open_panel("view");
    page.click("#rotor");
    assert_eq!([drawn(page, "#rotor-marks"), drawn(page, "#stator-marks")], [4, 1]);

    page.eval("lifePage.load(new Life([[0, 0], [0, 0]], { rule: 'B3/S23:T8,8' }))");
    assert_eq!(drawn(page, "#rotor-marks"), 0);
    page.draw(2, 3, "###");
    page.open_panel("world");
    page.choose("#world", "Cube");
    assert_eq!([page.count("[data-tint=rotor]"), page.count("[data-tint=stator]")], [4, 1]);
}

fn a_collision_is_tuned_by_mouse_keys_and_touch(page: &Page) {
    page.load((20, 20), 1, 1, ".#. ..# ### . . . . . ........## ........##");
    page.click("#tool-look");
    page.click_cell(3, 3);
    page.click_cell(3, 3);
    page.wait_for_text("#tool-status", "Selected 3 by 3 from row 2, column 2.");
    page.click("#toggle-fate");
    page.click("#nudge-right");
    page.assert_says("#fate-status", "dies out at generation 20.");
    page.press("6 Ctrl+Shift+Right 6 6");
    page.assert_says("#fate-status", "at generation 36 into 4 × beehive.");
    assert_eq!(drawn(page, "#fate-marks"), 24);

    page.viewport(360, 640);
    page.tap("#advance");
    page.wait_for_text("#fate-status", "at generation 35 into 4 × beehive.");
    page.tap("#toggle-fate");
    page.wait_until("document.getElementById('fate-status').hidden");
    assert_eq!([page.text("#generation"), page.text("#population")], ["0", "9"]);
}

fn a_search_runs_beside_autoplay_and_opens_its_finds(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("search");
    page.fill("#seed", "<i>a</i>");
    page.click("#search-soups");
    page.click("[for=autoplay]");
    page.wait_for_text("#found-still-lifes", "× beehive");
    page.wait_for_text("#verdict", "Blinker");
    page.click("#search-soups");
    page.assert_says("#search-summary", "seed <i>a</i>.");
    assert_eq!(page.text("#search-soups"), "Continue the search");

    let lifespan = page.text("#longest li:first-child span");
    page.click("#longest li:first-child button");
    page.assert_says("#about-name", "Soup ");
    page.open_panel("explain");
    page.wait_for_text("#profile", &format!("Lifespan{lifespan}"));
    page.press("Ctrl+z");
    assert_eq!(page.text("#population"), "3");
}

fn a_search_stops_at_a_count_and_its_finds_are_stamped_and_downloaded(page: &Page) {
    page.open_panel("search");
    page.submit("#seed", "k_abc");
    page.submit("#soup-count", "2000");
    page.click("#search-soups");
    page.wait_for_text("#search-summary", "Soups: 2,000.");
    page.click("#search-soups");
    page.assert_says("#problem", "Soups searched so far: 2,000.");
    page.assert_says("#found-spaceships", "5 × lightweight spaceship, c/2, period 4");
    page.assert_says("#found-oscillators", "12,473 × blinker, period 2");

    let search = SoupSearch::new(Rule::default(), Symmetry::NONE, "k_abc");
    let natively = TallyFile { tally: search.run(0..2000), search }.to_string();
    assert_eq!(page.download("#download-tally"), ("tally.tsv".into(), natively.into()));

    page.click("#found-oscillators li:first-child button");
    assert_eq!([page.text("#about-name"), page.text("#population")], ["Blinker", "3"]);
    page.open_panel("search");
    page.choose("#find-action", "Stamps it");
    page.click("#found-still-lifes li:first-child button");
    for key in ["Down", "Down", "Down", "Down", "Down", "Enter"] {
        page.press(key);
    }
    assert_eq!(page.text("#population"), "7");

    page.open_panel("search");
    page.submit("#soup-count", "2100");
    assert_eq!(page.text("#search-soups"), "Continue the search");
    page.submit("#soup-count", "");
    page.click("#search-soups");
    page.submit("#seed", "other");
    page.click("#restart-search");
    page.assert_says("#search-summary", "seed other.");

    page.submit("#seed", "k_abc0");
    page.choose("#symmetry", "C2_1");
    page.click("#open-soup-id");
    assert_eq!(page.text("#population"), "275");
}

fn scripts_get_profiles_and_soups(page: &Page) {
    assert_eq!(
        page.eval("Life.parse('bo$2bo$3o!').profile()"),
        json!({
            "kind": "spaceship", "period": 4, "mod": 2, "dx": 1, "dy": 1, "heat": 4,
            "volatility": null, "population": { "least": 5, "most": 5 }, "width": 3, "height": 3,
            "emits": null,
        })
    );
    page.click("#starters button");
    let gun = page.eval("lifePage.life.profile()");
    assert_eq!(
        json!([gun["kind"], gun["period"], gun["emits"]]),
        json!(["gun", 30, { "xq4_153": 1 }])
    );

    // `life soups -n 100 --seed a` finds as many, so a seed means the same here as natively.
    let soups = page.eval("Life.soups({ count: 100, seed: 'a' })");
    assert_eq!(soups["xs4_33"], 527);
    assert_ne!(page.eval("Life.soups({ count: 100, seed: 'a', symmetry: 'C2' })"), soups);
    assert_eq!(page.eval("Life.soups({ count: 2, rule: 'B2/S' })"), json!({ "exploded": 2 }));
    for (options, cause) in [
        ("", "how many soups"),
        ("{ count: -1 }", "count must be a whole number"),
        ("{ count: 1, seed: {} }", "seed must be a string"),
        ("{ count: 1, symmetry: 'C3' }", "no symmetry called \"C3\""),
    ] {
        let thrown = page.thrown_by(&format!("Life.soups({options})"));
        assert!(thrown.contains(cause), "{thrown}");
    }
}

fn scripts_find_what_fits(page: &Page) {
    let back_and_on = "const it = Life.parse('5o$o$3o!').predecessor(); it.next(); it.cells()";
    assert_eq!(page.eval(back_and_on), page.eval("Life.parse('5o$o$3o!').cells()"));
    assert_eq!(page.eval("Life.parse('2o$o!').stabilise().identify().name"), "block");
    let ship = "Life.search({ width: 4, height: 4, period: 4, dx: -1, dy: 1 }).identify()";
    let ship = page.eval(ship);
    assert_eq!(json!([ship["name"], ship["dx"], ship["dy"]]), json!(["glider", -1, 1]));
    for none in [
        "new Life([[1, 1, 1]]).predecessor()",
        "Life.parse('bo$3o$bo!').stabilise()",
        "Life.search({ width: 5, height: 5, rule: 'B2/S', symmetry: 'C2' })",
    ] {
        assert_eq!(page.eval(&format!("{none} === null")), true, "{none}");
    }
    for (call, cause) in [
        ("Life.search()", "width must be a whole number"),
        ("Life.search({ width: 1e9, height: 1e9 })", "too large"),
        ("Life.search({ width: 5, height: 5, dx: 2 })", "faster than light"),
        ("Life.parse('o!').predecessor({ generations: 0 })", "from 1 to 16 generations"),
    ] {
        let thrown = page.thrown_by(call);
        assert!(thrown.contains(cause), "{thrown}");
    }
}
