//! The element in other people's pages.

use browser::{Engine, HostPage, Media, Page, Pointer, dist, e2e_tests, json};
use std::path::PathBuf;
use tempfile::TempDir;

e2e_tests![
    two_elements_play_apart_by_mouse_and_keys,
    it_leaves_the_hosts_focus_keys_wheel_and_storage_alone,
    once_it_is_zoomed_a_finger_moves_the_view_until_fit,
    it_sizes_like_an_image_and_only_its_own_properties_style_it,
    a_reset_of_all_styles_leaves_it_in_its_place,
    lines_may_be_written_as_an_editor_writes_them,
    it_rests_off_screen_and_under_reduced_motion,
    scripts_read_set_and_change_it,
    a_file_or_a_pattern_that_is_bad_shows_its_message_in_place,
    a_readonly_board_keeps_its_cells,
    a_removed_element_leaves_nothing_behind,
    the_sites_example_plays_and_leads_to_the_app,
    the_npm_package_plays,
];

/// A blinker in a world of 5 by 5.
const BLINKER: &str = "x = 3, y = 1, rule = B3/S23:P5,5\n3o!";
const FLAT: &str = "..... ..... .###. ..... .....";
const UPRIGHT: &str = "..... ..#.. ..#.. ..#.. .....";

fn element(id: &str, attributes: &str) -> String {
    format!("<checkbox-life id={id} {attributes}>{BLINKER}</checkbox-life>")
}

fn two_elements_play_apart_by_mouse_and_keys(page: &Page) {
    page.preload(
        "globalThis.instances = 0;
         const instantiate = WebAssembly.instantiate;
         WebAssembly.instantiate = (...args) => (instances++, instantiate(...args))",
    );
    let second_tag = "<script src=life.js></script>";
    let _host =
        page.host(&format!("{}{second_tag}<p lang=de>{}", element("a", ""), element("b", "")));
    assert_eq!(page.eval("instances"), 1);
    page.click_in("#a", "#next");
    assert_eq!([page.board_in("#a"), page.board_in("#b")], [UPRIGHT, FLAT]);
    assert_eq!(page.eval_in("#b", "#next", "it.title"), "Weiter");

    page.click_in("#b", "#grid input");
    page.press("Right Space Down Space Left Space");
    assert_eq!(page.board_in("#b"), "##... ##... .###. ..... .....");
    page.press("Ctrl+z Ctrl+z Ctrl+z Ctrl+z n");
    assert_eq!([page.board_in("#a"), page.board_in("#b")], [UPRIGHT, UPRIGHT]);
    page.wait_until(
        "b.shadowRoot.getElementById('announcer').textContent.includes('Generation 1')",
    );
    page.click_in("#a", "#reset");
    assert_eq!(page.board_in("#a"), FLAT);
}

fn it_leaves_the_hosts_focus_keys_wheel_and_storage_alone(page: &Page) {
    let body = format!("<input>{}<p style='height: 300vh'>", element("a", "autoplay speed=60"));
    let _host = page.host(&body);
    page.eval("globalThis.keys = []; onkeydown = it => keys.push(it.key + it.defaultPrevented)");
    assert_eq!(page.eval("document.activeElement.tagName"), "BODY");
    page.focus("input");
    page.type_text("pn b");
    page.wait_until("a.life.generation > 20");
    assert_eq!(page.eval("document.activeElement.value"), "pn b");
    assert_eq!(page.eval_in("#a", "#announcer", "it.textContent"), "");

    page.press("Tab");
    page.eval("keys.length = 0");
    page.press("p Right Escape s");
    assert_eq!(page.eval("keys"), json!(["Escapefalse", "sfalse"]));

    let (centre, cell) = (page.centre_in("#a", "#grid"), "it.offsetWidth");
    let before = (page.board_in("#a"), page.eval_in("#a", "#grid input", cell));
    page.wheel(centre, 0, 40);
    page.wait_until("scrollY > 0");
    page.drag(Pointer::Touch, &[centre, (centre.0, centre.1 - 40), (centre.0, centre.1 - 90)]);
    assert_eq!((page.board_in("#a"), page.eval_in("#a", "#grid input", cell)), before);
    let traces = "[localStorage.length, sessionStorage.length, typeof lifePage, document.title]";
    assert_eq!(page.eval(traces), json!([0, 0, "undefined", HostPage::TITLE]));
    assert_eq!(page.eval("indexedDB.databases()"), json!([]));
}

fn once_it_is_zoomed_a_finger_moves_the_view_until_fit(page: &Page) {
    let _host = page.host("<checkbox-life id=a>2o$2o!</checkbox-life><p style='height: 300vh'>");
    let whole = page.board_in("#a");
    page.click_in("#a", "#zoom-out");
    page.click_in("#a", "#zoom-out");
    let (before, (x, y)) = (page.board_in("#a"), page.centre_in("#a", "#grid"));
    page.drag(Pointer::Touch, &[(x, y), (x - 20, y - 20), (x - 60, y - 50)]);
    assert_ne!(page.board_in("#a"), before);
    assert_eq!(page.eval("[scrollY, a.life.toString()]"), json!([0, "1 1\n1 1"]));
    page.drag(Pointer::Touch, &[page.centre_in("#a", "#grid :checked")]);
    page.wait_until("a.life.population == 3");
    page.press("Ctrl+z");

    page.click_in("#a", "#fit");
    assert_eq!(page.board_in("#a"), whole);
    assert_eq!(page.eval("a.shadowRoot.activeElement.id"), "zoom-out");
    assert_eq!(page.eval_in("#a", "#board", "getComputedStyle(it).touchAction"), "manipulation");
}

fn it_sizes_like_an_image_and_only_its_own_properties_style_it(page: &Page) {
    let styles = "<style>html { font-size: 5px; --ink: red; --cell: 1px }
        body { direction: rtl; text-transform: uppercase; line-height: 9 } input { display: none }
        #wide { width: 600px } #themed { --life-alive: rgb(1, 2, 3) }</style>";
    let elements = [("plain", ""), ("sized", "width=150 height=200"), ("tall", "height=150")];
    let elements = elements.map(|(id, attributes)| element(id, attributes)).concat();
    let narrow =
        format!("<div style='width: 200px'>{}</div>", element("shrunk", "width=500 height=400"));
    let _host = page
        .host(&[styles, &elements, &element("wide", ""), &element("themed", ""), &narrow].concat());
    let sizes =
        "[plain, sized, tall, wide, shrunk].map(it => `${it.offsetWidth}x${it.offsetHeight}`)";
    assert_eq!(page.eval(sizes), json!(["400x300", "150x200", "200x150", "600x450", "200x160"]));
    let style =
        |id, selector, name| page.eval_in(id, selector, &format!("getComputedStyle(it).{name}"));
    assert_eq!(style("#plain", "#grid :checked", "backgroundColor"), "rgb(0, 0, 0)");
    assert_eq!(style("#themed", "#grid :checked", "backgroundColor"), "rgb(1, 2, 3)");
    assert_eq!(style("#plain", ".counters", "textTransform"), "none");
    for id in ["#plain", "#sized", "#tall", "#wide", "#shrunk"] {
        for control in ["#grid input", "#next", "[for=autoplay]", "#reset", "#full-app"] {
            page.centre_in(id, control);
            let side = page.eval_in(id, control, "Math.min(it.offsetWidth, it.offsetHeight)");
            assert!(control.starts_with("#grid") || side.as_u64() >= Some(24), "{id} {control}");
        }
    }
    page.centre_in("#shrunk", "#zoom-out");
    page.eval("sized.setAttribute('width', 300)");
    page.wait_until("sized.offsetWidth == 300 && sized.offsetHeight == 200");
}

fn a_reset_of_all_styles_leaves_it_in_its_place(page: &Page) {
    let reset = "<style>body * { all: unset; display: revert }</style>";
    let column = format!("<div style='width: 400px'>{}</div>", element("a", ""));
    let _host = page.host(&format!("{reset}<h1>Before</h1>{column}<p>After</p>"));
    page.centre("h1");
    page.centre("p");
    assert_eq!(
        page.eval_in("#a", ".player", "[it.offsetWidth, it.offsetHeight]"),
        json!([400, 300])
    );
    page.click_in("#a", "#next");
    assert_eq!(page.board_in("#a"), UPRIGHT);
}

fn lines_may_be_written_as_an_editor_writes_them(page: &Page) {
    let _host = page.host(&element("a", ""));
    for markup in [
        ".O.<br>..O<br>OOO",
        "\n  .O.<br />\n  ..O<br />\n  OOO\n",
        "<p>#N Glider</p><p>x = 3, y = 3</p><p>bo$2bo$3o!</p>",
        "\n  <div>.O.</div>\n  <div>..<b>O</b><br></div>\n  <div>OOO</div><!-- O -->",
        "<pre>\n.O.\n..O\nOOO\n</pre>",
    ] {
        let cells = page.eval(&format!("a.innerHTML = {}; a.life.toString()", json!(markup)));
        assert_eq!(cells, "0 1 0\n0 0 1\n1 1 1", "{markup}");
    }
    assert_eq!(page.eval("a.innerHTML = 'O<br><br>O'; a.life.toString()"), "1\n0\n1");
}

fn it_rests_off_screen_and_under_reduced_motion(page: &Page) {
    page.stop_clock();
    let playing = "autoplay speed=4 loop=6";
    let body =
        format!("{}<p style='height: 300vh'></p>{}", element("a", playing), element("b", playing));
    let _host = page.host(&body);
    let after = |milliseconds| {
        page.wait_for_paint();
        page.wait_for_paint();
        page.pass_time(milliseconds);
        page.eval("[a, b].map(it => Number(it.life.generation))")
    };
    assert_eq!(after(1000), json!([4, 0]));
    page.eval("b.scrollIntoView()");
    assert_eq!(after(1500), json!([4, 1]));
    page.eval("scrollTo(0, innerHeight)");
    after(1000);
    assert_eq!(page.timers(), [0; 0]);

    page.prefer(&[Media::ReducedMotion]);
    page.reload();
    page.eval("scrollTo(0, 0)");
    assert_eq!(after(1000), json!([0, 0]));
    page.click_in("#a", "[for=autoplay]");
    assert_eq!(after(500), json!([3, 0]));
}

fn scripts_read_set_and_change_it(page: &Page) {
    let _host = page.host(&element("a", ""));
    assert_eq!(page.eval("a.life.next(); a.life.generation"), "0n");
    page.eval("const life = a.life; life.next(); a.life = life; life.next()");
    assert_eq!(page.board_in("#a"), UPRIGHT);
    assert!(page.thrown_by("a.life = '3o!'").contains("Life"));
    page.eval("document.body.append(document.createElement('hr'), a); a.setAttribute('speed', 3)");
    assert_eq!(page.board_in("#a"), UPRIGHT);
    assert_eq!(page.eval("a.textContent = '2o$2o!'; a.life.population"), "4n");
    page.eval("a.setAttribute('rule', 'B2/S')");
    page.click_in("#a", "#next");
    assert_eq!(page.eval("a.life.population"), "8n");

    let made = "const made = document.createElement('checkbox-life');
        made.textContent = '3o!';
        const counts = [made.life.population];
        made.life = Life.parse('bo$2bo$3o!');
        counts.push(made.life.population);
        document.body.append(made);
        new Promise(done => (made.onload = done))
          .then(() => [...counts, made.shadowRoot.querySelectorAll('#grid :checked').length])";
    assert_eq!(page.eval(made), json!(["3n", "5n", 5]));
}

fn a_file_or_a_pattern_that_is_bad_shows_its_message_in_place(page: &Page) {
    let on = "onload=\"this.title = 'load'\" onerror=\"this.title = 'error'\"";
    let host = page.host(&format!("{}{}", element("a", on), element("b", on)));
    host.write("block.cells", "!Name: Block\r\nOO\r\nOO\r\n");
    let problem = |id| page.eval_in(id, "#problem", "it.textContent").to_string();

    page.eval("a.setAttribute('src', 'nowhere.rle'); b.textContent = '<b>x</b>'");
    page.wait_until("a.title == 'error' && b.title == 'error'");
    assert!(problem("#a").contains("nowhere.rle") && problem("#b").contains("<b>x</b>"));
    page.centre_in("#b", "#problem");
    assert_eq!(page.eval_in("#b", "#next", "getComputedStyle(it).visibility"), "hidden");
    page.take_faults();

    page.eval("a.setAttribute('src', 'block.cells')");
    page.wait_until("a.title == 'load'");
    assert_eq!(page.eval("a.life.population"), "4n");
    assert_eq!(page.eval_in("#a", ".player", "it.ariaLabel"), "Block – Checkbox Life");
}

fn a_readonly_board_keeps_its_cells(page: &Page) {
    let _host = page.host(&element("a", "readonly"));
    page.click_in("#a", "#grid input");
    page.press("Space Shift+Right");
    page.drag(
        Pointer::Mouse,
        &[page.centre_in("#a", "#grid input"), page.centre_in("#a", "#grid")],
    );
    page.eval_in("#a", "#grid :checked", "it.click()");
    assert_eq!(page.board_in("#a"), FLAT);
    page.click_in("#a", "#next");
    assert_eq!(page.board_in("#a"), UPRIGHT);
}

fn a_removed_element_leaves_nothing_behind(page: &Page) {
    page.put_on_scales();
    page.stop_clock();
    let _host = page.host("<div id=place></div>");
    let come_and_go = || {
        page.eval(&format!("place.innerHTML = {}.repeat(8); 0", json!(element("a", "autoplay"))));
        page.wait_until("testClock.waits().length >= 8");
        page.pass_time(500);
        page.eval("place.replaceChildren()");
        assert_eq!(page.timers(), [0; 0]);
    };
    come_and_go();
    if page.engine() == Engine::Chromium {
        let before = page.weigh();
        (0..25).for_each(|_| come_and_go());
        let after = page.weigh();
        assert_eq!((after.nodes, after.listeners), (before.nodes, before.listeners));
        assert!(after.wasm_bytes <= before.wasm_bytes + (1 << 17), "{before:?} {after:?}");
    }
}

fn the_sites_example_plays_and_leads_to_the_app(page: &Page) {
    let server = page.serve_folder(&dist("site"));
    page.visit(&server.address("www/embed/example.html"));
    let problems = "[...document.querySelectorAll('checkbox-life')]
        .map(it => it.shadowRoot.getElementById('messages').textContent.trim()).join('')";
    assert_eq!(page.eval(problems), "");
    page.eval_on("iframe", "it.scrollIntoView()");
    page.wait_until("frames[0].lifePage.life.generation > 0");

    page.click_in("checkbox-life", "#grid input");
    page.eval_in("checkbox-life", "#full-app", "it.focus()");
    page.visit(page.eval_in("checkbox-life", "#full-app", "it.href").as_str().unwrap());
    assert!(page.has("#show-share") && page.text("#population") == "4");
}

/// `cargo xtask outside` names what Vite has made of `tests/outside`. Otherwise the browser loads
/// the package's modules as they are.
fn the_npm_package_plays(page: &Page) {
    let unbundled = TempDir::new().unwrap();
    let folder = std::env::var_os("LIFE_BUNDLE").map(PathBuf::from).unwrap_or_else(|| {
        for file in ["index.js", "element.js", "wasm.js", "life.html"] {
            std::fs::copy(dist("npm").join(file), unbundled.path().join(file)).unwrap();
        }
        let markup = "<!doctype html><link rel=icon href=data:,><checkbox-life></checkbox-life>
            <script type=module>import { Life } from './index.js'; import './element.js';
            document.querySelector('checkbox-life').life = new Life([[0, 0, 0], [1, 1, 1], [0, 0, 0]])</script>";
        std::fs::write(unbundled.path().join("index.html"), markup).unwrap();
        unbundled.path().into()
    });
    let server = page.serve_folder(&folder);
    page.visit(&server.address(""));
    page.click_in("checkbox-life", "#next");
    assert_eq!(page.board_in("checkbox-life"), ".#. .#. .#.");
    page.eval_in("checkbox-life", "#full-app", "it.focus()");
    page.visit(page.eval_in("checkbox-life", "#full-app", "it.href").as_str().unwrap());
    page.assert_board(1, 0, "# # #");
}
