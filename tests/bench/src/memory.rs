//! What a finite board holds.

use anyhow::Result;

use crate::bench::{Bench, check_sound, fresh_page, number};
use crate::golly;
use crate::table::{Figure, Table, Target, mebibytes};
use crate::workload::{SOUP_SIDE, Workload, soup};

/// Few generations, because bgolly is slow on a bounded grid.
const BOARD: Workload = soup("board", SOUP_SIDE, "B3/S23:P2048,2048", 300);

/// The boards that fill the holes which reading leaves in the heap, and the boards then counted.
const BOARDS: usize = 12;

pub fn run(bench: &Bench) -> Result<()> {
    let name = "memory/board";
    if !bench.wants(name) {
        return Ok(());
    }
    let (bytes, generations) = (BOARD.bytes(bench)?, BOARD.generations);
    let expected = golly::run(bench, &BOARD)?;
    let sizes = bench.measure(|browser| {
        let page = fresh_page(browser);
        let result = page.eval(&format!(
            "{bytes}.then(bytes => {{
                const boards = [], sizes = [probe.memory()];
                while (boards.length < 2 * {BOARDS}) {{
                    boards.push(Life.parse(bytes));
                    boards.at(-1).advance({generations});
                    sizes.push(probe.memory());
                }}
                const each = (sizes.at(-1) - sizes[{BOARDS}]) / {BOARDS};
                return [sizes[1] - sizes[0], each, String(boards[0].population)];
            }})"
        ));
        expected.check(&BOARD, &result[2])?;
        check_sound(&page)?;
        Ok([number(&result[0])?, number(&result[1])?])
    })?;

    let method = format!(
        "A {SOUP_SIDE} x {SOUP_SIDE} soup with dead edges, after {generations} generations. The \
         first board's growth includes the text of its file, so what a board holds is the mean \
         growth for {BOARDS} more in a page that has {BOARDS} already."
    );
    let mut table = Table::new(bench, "A finite board", &method, ["growth", "Bits a cell"]);
    let figure = |bytes: f64| {
        Figure(format!("{:.2} MiB", mebibytes(bytes)), bytes * 8.0 / SOUP_SIDE.pow(2) as f64)
    };
    table.row(name, Target::AtMost(4.0), sizes.iter().map(|&[_, each]| figure(each)));
    let firsts = sizes.iter().map(|&[first, _]| figure(first));
    table.row(&format!("{name}, the first with its file"), Target::None, firsts);
    Ok(())
}
