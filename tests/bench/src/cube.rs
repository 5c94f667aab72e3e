//! The cube's frame rate, against a flat board with as many cells.

use anyhow::{Result, ensure};
use browser::{Page, json};

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::table::{Table, Target, times};
use crate::workload::random_rows;

const METHOD: &str = "A 35% soup on a cube of side 16 and on a flat board of 48 by 32, each filling \
    the room and stepped once a frame for 60 frames. The turning cube is also turned by its button in \
    every frame. The times are from frame to frame, so they include compositing, here in software.";

const CELLS: usize = 6 * 16 * 16;

pub fn run(bench: &Bench) -> Result<()> {
    let mut table =
        Table::new(bench, "The cube", METHOD, ["flat / cube", "Share of the flat rate"]);
    if !bench.wants("cube/16") {
        return Ok(());
    }
    let soup = json!(random_rows(48, 35));
    let results = bench.measure(|browser| {
        let play = |world, columns, also| play(&fresh_page(browser), &soup, world, columns, also);
        let turn = "document.getElementById('turn-right').click()";
        Ok([play("torus", 48, "")?, play("cube", 16, "")?, play("cube", 16, turn)?])
    })?;
    for (index, name) in [(1, "cube/16, animating"), (2, "cube/16, animating and turning")] {
        table.row(name, Target::AtLeast(0.5), results.iter().map(|it| times(it[0], it[index])));
    }
    Ok(())
}

fn play(
    page: &Page,
    soup: &browser::Value,
    world: &str,
    columns: usize,
    also: &str,
) -> Result<f64> {
    page.viewport(1600, 1200);
    let rows = CELLS / columns;
    page.eval(&format!(
        "const cells = {soup}.flat();
         const seed = Array.from({{ length: {rows} }}, (_, y) => cells.slice(y * {columns}).slice(0, {columns}));
         lifePage.load(new Life(seed, {{ world: '{world}' }}))"
    ));
    page.wait_for_paint();
    let boxes = page.count("#grid input");
    ensure!(boxes == CELLS, "the {world} shows {boxes} checkboxes");
    let frames = page.eval(&format!(
        "probe.frames(60, () => {{ document.getElementById('next').click(); {also} }},
            () => document.getElementById('generation').textContent)"
    ));
    check_sound(page)?;
    number(&frames["toFrame"])
}
