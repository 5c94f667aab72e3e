//! Seeded random play. After every action the boxes must match the model.

use browser::{Page, Point, Pointer, e2e_tests, json};
use fastrand::Rng;
use std::collections::BTreeMap;

e2e_tests![
    random_play_never_parts_the_boxes_from_the_model,
    the_monkey_notices_a_wrong_box,
    the_monkey_excuses_only_the_cells_that_a_move_has_lifted,
];

const EYES: &str = include_str!("monkey.js");

/// Each world, and a rule's suffix for it.
const WORLDS: [(&str, &str); 7] = [
    ("bounded", ":P14,11"),
    ("torus", ":T12,12"),
    ("infinite", ""),
    ("klein", ":K10*,13"),
    ("cross", ":C9,12"),
    ("sphere", ":S11"),
    ("cube", ":cube6"),
];

const CHORDS: &str = "Left Right Up Down Space Space Space Shift+Left Shift+Down Shift+Right \
    Ctrl+Left Ctrl+Down Ctrl+Shift+Up Ctrl+Shift+Right Home End Ctrl+Home Ctrl+End PageUp PageDown \
    n n n b p g s m t x y d r c h w l o v f f = - Shift+l Shift+o Enter Enter Escape Delete Tab \
    Shift+Tab Ctrl+a Ctrl+c Ctrl+x Ctrl+v Ctrl+z Ctrl+z Ctrl+y";

/// Fields, and values good and bad.
const ENTRIES: &[(&str, &[&str])] = &[
    ("width", &["1", "2", "7", "17", "33", "0", "", "-3", "2000000000"]),
    ("height", &["1", "3", "12", "21", "", "1e99"]),
    ("world", &["bounded", "torus", "infinite", "klein", "cross", "sphere", "cube"]),
    (
        "rule",
        &["B3/S23", "HighLife", "B2/S34H", "B0/S8", "B03/S23", "B2-a/S12", "B9", "23/3:T9+2,7"],
    ),
    ("rule", &["LifeHistory", "345/2/4", "WireWorld", "R2,C3,M1,S4..9,B4..6,NM", "Life"]),
    ("go-to", &["0", "1", "30", "500", "soon"]),
    ("speed", &["0", "5", "7", "9", "11"]),
    ("engine", &["auto", "dense", "tiles", "hashlife"]),
    ("density", &["1", "50", "100", "101"]),
    ("save-name", &["", "a", "<b>"]),
    ("search", &["", "gun", "zzz"]),
];

const PASTES: &[&str] = &[
    "bo$2bo$3o!",
    "x = 3, y = 3, rule = B36/S23:T8,8\nb2o$2o$bo!",
    "#CXRLE Pos=-4000000000,77 Gen=9\nx = 3, y = 1\n3o!",
    "!Name: <i>Block\nOO\nOO",
    "#Life 1.06\n0 0\n1 0\n2 0\n900 900",
    "x = 4, y = 2, rule = LifeHistory\nABCD$E.F!",
    "xq4_153",
    "#pattern=3o$o!",
    "life1.eNpjczLWDzYy",
    "x = 3, y = 1\n99999999999999999999o!",
    "not a pattern",
    "",
];

const CONTROLS: &str = "button:not(#share, #library *), summary, label:is(.button, .switch, .tile)";

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect(name))
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

fn aim(page: &Page, random: &mut Rng, selector: &str) -> Point {
    let shares = json!([random.f32(), random.f32(), random.f32()]);
    let place = page.eval(&format!("monkey.aim('{selector}', {shares})"));
    let (x, y) = place.as_str().unwrap().split_once(' ').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

/// Does one thing. Gives what it was, and the script for the part that is still to do.
fn act(page: &Page, random: &mut Rng) -> (String, String) {
    let stroke = |random: &mut Rng, selector, points| {
        let path: Vec<Point> = (0..points).map(|_| aim(page, random, selector)).collect();
        page.drag(Pointer::Mouse, &path);
        (format!("mouse on {selector} at {path:?}"), String::new())
    };
    let script = |script: String| (script.clone(), script);
    match random.u32(..1000) {
        0..500 => {
            let chord = pick(random, &CHORDS.split(' ').collect::<Vec<_>>());
            page.press(chord);
            // Most keys mean something only on the board.
            let back = "document.querySelector('#board [tabindex=\"0\"]:not([hidden])').focus()";
            (format!("press {chord}"), if random.bool() { back } else { "" }.into())
        }
        500..590 => stroke(random, "#board", 1),
        590..610 => stroke(random, "#board", 2),
        610..760 => stroke(random, CONTROLS, 1),
        760..770 => stroke(random, "#library button", 1),
        770..910 => {
            let (id, values) = pick(random, ENTRIES);
            script(format!("monkey.enter('{id}', '{}')", pick(random, values)))
        }
        910..975 => script(format!("monkey.paste({})", json!(pick(random, PASTES)))),
        975..995 => {
            let (width, height) = (random.u32(320..1100), random.u32(400..800));
            page.viewport(width, height);
            (format!("resize to {width} by {height}"), String::new())
        }
        _ => {
            page.reload();
            ("reload".into(), String::new())
        }
    }
}

fn look(page: &Page, after: &str) -> String {
    page.eval(&format!("{after};\nmonkey.look()")).as_str().unwrap().into()
}

fn random_play_never_parts_the_boxes_from_the_model(page: &Page) {
    let (actions, seed) = (setting("MONKEY_ACTIONS", 210), setting("MONKEY_SEED", 1970));
    let (mut random, mut done) = (Rng::with_seed(seed), Vec::new());
    let mut sights = BTreeMap::<String, u64>::new();
    page.preload(EYES);
    page.viewport(1000, 700);
    page.reload();
    // Left alone the monkey lingers, so it is led through every world, paused and playing.
    let stay = (actions / 14).clamp(1, 40);
    for count in 0..actions {
        let (visit, sight) = ((count / stay) as usize, |script: &str| look(page, script));
        let mut seen = Vec::new();
        if count % stay == 0 {
            let grid = WORLDS[visit / 2 % WORLDS.len()].1;
            done.push(format!("load B3/S23{grid}"));
            seen.push(sight(&format!(
                "lifePage.load(new Life([[0,1,1], [1,1,0], [0,1,0]], {{ world: 'infinite', rule: 'B3/S23{grid}' }}));
                 if ({visit} % 2) document.getElementById('autoplay').click()"
            )));
        }
        let (action, script) = act(page, &mut random);
        done.push(action);
        seen.push(sight(&script));
        for seen in seen {
            let is_sound = ["matched", "overview", "crowded"].iter().any(|it| seen.starts_with(it));
            let last = done[done.len().saturating_sub(12)..].join("\n");
            assert!(is_sound, "seed {seed}, action {count}: {seen}\nafter\n{last}");
            if seen == "crowded" {
                page.eval("document.getElementById('clear').click()");
            }
            *sights.entry(seen).or_default() += 1;
        }
    }
    println!("{actions} actions from seed {seed}: {sights:?}");
    for (world, _) in WORLDS {
        for state in ["paused", "playing"] {
            assert!(sights.contains_key(&format!("matched {world} {state}")), "{world}, {state}");
        }
    }
}

fn the_monkey_notices_a_wrong_box(page: &Page) {
    page.preload(EYES);
    page.reload();
    page.draw(4, 5, "###");
    assert_eq!(look(page, ""), "matched bounded paused");
    let sight =
        look(page, &format!("document.querySelector('{}').checked = false", page.cell(5, 5)));
    assert!(sight.starts_with("box 5,5 from 0,0 is wrong"), "{sight}");
}

fn the_monkey_excuses_only_the_cells_that_a_move_has_lifted(page: &Page) {
    page.preload(EYES);
    page.reload();
    page.draw(8, 8, "##");
    page.draw(2, 2, "##");
    page.press("s Shift+Left m");
    assert_eq!(page.text("#population"), "2");
    assert_eq!(look(page, ""), "matched bounded paused");
    let flip = |x, y| format!("document.querySelector('{}').checked ^= true", page.cell(x, y));
    for (x, y) in [(0, 0), (8, 8)] {
        let sight = look(page, &flip(x, y));
        assert!(sight.starts_with("box "), "{sight}");
        page.eval(&flip(x, y));
    }
}
