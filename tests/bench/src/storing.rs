//! What storing a large board costs the player, and how quick the list of boards is.

use anyhow::{Result, ensure};
use browser::{Browser, Page};

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Figure, Table, Target};

const METHOD: &str = "The longest stall of a timer on a soup of 4096 by 4096 that has five earlier \
    edits, with storing and with its timer held back. `idle` is the two seconds after a click, \
    `drawing` is 40 clicks in four seconds, and `autoplay` is ten seconds at ten steps a second.";

const LIST_METHOD: &str = "From the click on Boards until its first rows are painted, just after \
    a load, with 1,000 saves of a 32 by 32 soup and with 10.";

/// The rows, each with the script of a promise that does its work.
const ROWS: [(&str, &str); 3] = [
    ("idle", "click(), stall(() => wait(2000))"),
    ("drawing", "stall(async () => { for (let i = 0; i < 40; i++) click(), await wait(100) })"),
    ("autoplay", "stall(async () => { play(); await wait(10000); play() })"),
];

/// `holds` drops every long timer, and of those only the autosave's does any work.
const HANDS: &str = "
    const { setTimeout: later } = globalThis, { put } = IDBObjectStore.prototype;
    Object.assign(globalThis, {
      holds: false,
      puts: 0,
      setTimeout: (run, time) => (holds && time > 150 ? 0 : later(run, time)),
      wait: (time) => new Promise((done) => later(done, time)),
      click: () => document.querySelector('#grid input').click(),
      play: () => document.getElementById('autoplay').click(),
      async stall(work) {
        let last = performance.now(), longest = 0;
        const pulse = setInterval(() => {
          longest = Math.max(longest, performance.now() - last);
          last = performance.now();
        });
        await work();
        clearInterval(pulse);
        return longest;
      },
    });
    IDBObjectStore.prototype.put = function (...values) { return puts++, put.apply(this, values) }";

pub fn run(bench: &Bench) -> Result<()> {
    let mut table = Table::new(bench, "Storing", METHOD, ["with / without", "Times as long"]);
    for (row, script) in ROWS {
        let name = format!("storing/{row}");
        if bench.wants(&name) {
            let results = bench.measure(|browser| stalls(browser, script))?;
            table.row(&name, Target::None, results.iter().map(figure));
        }
    }
    let mut table =
        Table::new(bench, "The list of boards", LIST_METHOD, ["1,000 / 10", "Times as long"]);
    if bench.wants("storing/list") {
        let results = bench.measure(|browser| Ok([list(browser, 1000)?, list(browser, 10)?]))?;
        table.row("storing/list", Target::None, results.iter().map(figure));
    }
    Ok(())
}

fn figure(&[time, baseline]: &[f64; 2]) -> Figure {
    Figure(format!("{time:.0} / {baseline:.0} ms"), time / baseline)
}

fn make_soup(page: &Page, side: u32) {
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.fill("#width", &side.to_string());
    page.fill("#height", &side.to_string());
    // Random fills what is in view.
    page.click("#fit");
    page.click("#random");
    page.wait_until("lifePage.life.population && document.getElementById('progress-line').hidden");
}

fn stalls(browser: &Browser, script: &str) -> Result<[f64; 2]> {
    let page = fresh_page(browser);
    page.eval(HANDS);
    make_soup(&page, 4096);
    page.eval_on("#speed", "it.value = 4; it.dispatchEvent(new Event('change'))");
    page.eval("(async () => { for (let i = 0; i < 5; i++) click(), document.getElementById('next').click(), await wait(300) })()");
    let mut stalls = [0.0; 2];
    for (stall, holds) in stalls.iter_mut().zip([false, true]) {
        page.wait_until_stored();
        page.eval(&format!("holds = {holds}; puts = 0"));
        *stall = number(&page.eval(script))?;
        ensure!(
            (page.eval("puts") == 0) == holds,
            "the board was stored, or not, against the plan"
        );
    }
    check_sound(&page)?;
    Ok(stalls)
}

fn list(browser: &Browser, count: usize) -> Result<f64> {
    let page = fresh_page(browser);
    make_soup(&page, 32);
    page.build_panel("boards");
    page.eval(&format!(
        "for (let i = 0; i < {count}; i++) document.getElementById('save').click()"
    ));
    page.wait_until_stored();
    page.reload();
    let time = page.eval(
        "(async start => {
           document.getElementById('show-boards').click();
           do await new Promise(requestAnimationFrame);
           while (document.querySelectorAll('#saves li').length < 8);
           await new Promise(done => setTimeout(done));
           return performance.now() - start;
         })(performance.now())",
    );
    check_sound(&page)?;
    number(&time)
}
