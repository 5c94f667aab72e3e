//! Long work on other threads, and where there are none.

use browser::{Page, dist, e2e_tests, json};
use url::Url;

e2e_tests![
    the_single_file_finds_a_fate_in_a_worker,
    the_site_finds_a_fate_in_a_worker,
    a_worker_that_crashes_costs_only_its_job,
    where_workers_are_forbidden_the_work_is_still_done,
    a_search_of_soups_has_a_worker_for_each_core_until_it_stops,
    an_element_starts_no_worker,
];

/// Counts the workers, and their answers. While `spoils` is set, each gets a request that it cannot read.
const WATCH: &str = "
    Object.assign(globalThis, { started: 0, ended: 0, answers: 0, spoils: false });
    globalThis.Worker = class extends Worker {
      constructor(...values) {
        super(...values);
        started++;
        this.addEventListener('message', it => answers += it.data instanceof Uint8Array);
      }
      postMessage(data, ...rest) {
        if (spoils && data instanceof Uint8Array) data[0] = 99;
        super.postMessage(data, ...rest);
      }
      terminate() { ended++; super.terminate() }
    }";

const ACORN: &str = "x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!";

fn ask_for_the_acorn_s_fate(page: &Page) {
    page.eval(&format!("lifePage.load(Life.parse({ACORN:?}))"));
    page.open_panel("view");
    page.click("#fate");
}

fn finds_a_fate_in_a_worker(page: &Page, address: &str) {
    page.preload(WATCH);
    page.visit(address);
    ask_for_the_acorn_s_fate(page);
    page.wait_for_text("#fate-status", "5,206");
    assert_eq!(page.eval("[started, answers]"), json!([1, 1]));
}

fn the_single_file_finds_a_fate_in_a_worker(page: &Page) {
    finds_a_fate_in_a_worker(page, Url::from_file_path(dist("life.html")).unwrap().as_str());
}

fn the_site_finds_a_fate_in_a_worker(page: &Page) {
    let server = page.serve_folder(&dist("site"));
    finds_a_fate_in_a_worker(page, &server.address("index.html"));
}

fn a_worker_that_crashes_costs_only_its_job(page: &Page) {
    page.preload(WATCH);
    page.reload();
    page.eval("spoils = true");
    ask_for_the_acorn_s_fate(page);
    page.wait_for_text("#fate-status", "lack of memory");
    assert_eq!(page.eval("spoils = false; [started, ended]"), json!([1, 1]));
    assert_eq!(page.text("#problem"), "");
    page.take_faults();

    page.click("#next");
    assert_eq!(page.text("#population"), "8");
    page.wait_for_text("#fate-status", "5,206");
}

fn where_workers_are_forbidden_the_work_is_still_done(page: &Page) {
    page.eval(
        "document.head.append(Object.assign(document.createElement('meta'),
           { httpEquiv: 'Content-Security-Policy', content: \"worker-src 'none'\" }));
         addEventListener('securitypolicyviolation', it => globalThis.refused = it.effectiveDirective)",
    );
    ask_for_the_acorn_s_fate(page);
    page.wait_for_text("#fate-status", "5,206");
    page.wait_until("globalThis.refused == 'worker-src'");
    assert_eq!(page.text("#problem"), "");
    page.take_faults();
}

fn a_search_of_soups_has_a_worker_for_each_core_until_it_stops(page: &Page) {
    page.preload(&format!(
        "{WATCH}; Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: 3 }})"
    ));
    page.reload();
    page.open_panel("search");
    page.click("#search-soups");
    page.wait_until("answers > 6");
    assert_eq!(page.eval("[started, ended]"), json!([3, 0]));
    page.click("#search-soups");
    page.wait_until("ended == 3");
    page.assert_says("#search-finds", "block");
}

fn an_element_starts_no_worker(page: &Page) {
    page.preload(WATCH);
    let _host = page.host("<checkbox-life id=board></checkbox-life>");
    page.wait_until("customElements.get('checkbox-life')");
    let blocks = "Array.from({ length: 600 }, (_, y) => Array.from({ length: 600 }, (_, x) => +(x % 6 < 2 && y % 6 < 2)))";
    page.eval(&format!("board.life = new Life({blocks})"));
    page.eval_in("#board", "#overview", "it.focus()");
    page.press("d");
    page.wait_until("board.shadowRoot.textContent.includes('10,000')");
    assert_eq!(page.eval("started"), 0);
}
