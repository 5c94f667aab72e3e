//! How quick the list of boards is.

use anyhow::Result;
use browser::{Browser, Page};

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Figure, Table, Target};

const METHOD: &str = "From the click on Boards until its first rows are painted, just after \
    a load, with 1,000 saves of a 32 by 32 soup and with 10.";

pub fn run(bench: &Bench) -> Result<()> {
    let mut table =
        Table::new(bench, "The list of boards", METHOD, ["1,000 / 10", "Times as long"]);
    if bench.wants("storing/list") {
        let results = bench.measure(|browser| Ok([list(browser, 1000)?, list(browser, 10)?]))?;
        table.row("storing/list", Target::None, results.iter().map(figure));
    }
    Ok(())
}

fn figure(&[time, baseline]: &[f64; 2]) -> Figure {
    Figure(format!("{time:.0} / {baseline:.0} ms"), time / baseline)
}

fn make_soup(page: &Page) {
    page.open_panel("world");
    page.choose("#world", "Wraps around (torus)");
    page.fill("#width", "32");
    page.fill("#height", "32");
    // Random fills what is in view.
    page.click("#fit");
    page.click("#random");
    page.wait_until("lifePage.life.population && document.getElementById('progress-line').hidden");
}

fn list(browser: &Browser, count: usize) -> Result<f64> {
    let page = fresh_page(browser);
    make_soup(&page);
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
