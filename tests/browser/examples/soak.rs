//! Plays for long in Chromium, and checks that the page stops growing. `cargo xtask soak` runs this.

use anyhow::{Result, ensure};
use browser::{Browser, Engine, Page};

/// Every round is the same, and ends on the same board, so their weights can be compared.
const ROUNDS: u32 = 10;
const LOADS: u32 = 100;
const GENERATIONS: u32 = 100;

/// The generations of each load that are drawn one by one. The rest are a jump.
const STEPS: u32 = 10;

/// Undo keeps 500 moments and a round adds up to 200, so these rounds come first and fill it.
const FILLING_ROUNDS: u32 = 5;

/// The wasm's memory is a high-water mark, which gaps in the heap can raise. A leak of two bytes a
/// generation is more than this.
const SPARE_BYTES: u64 = 128 << 10;

const GRIDS: [&str; 7] = [":P16,16", ":T16,16", "", ":K16*,16", ":C16,16", ":S16", ":cube8"];

/// Loads an R-pentomino, resizes its world and plays. Gives the generation reached.
fn play(page: &Page, load: u32) -> u64 {
    let grid = GRIDS[load as usize % GRIDS.len()];
    let side = 9 + load % 11;
    page.viewport(900 + 40 * (load % 10), 700 + 25 * (load % 8));
    page.build_panel("world");
    let reached = page.eval(&format!(
        "const get = id => document.getElementById(id);
         const seed = Array.from({{ length: 8 }}, () => Array(8).fill(0));
         for (const [x, y] of [[4, 3], [5, 3], [3, 4], [4, 4], [4, 5]]) seed[y][x] = 1;
         const game = new Life(seed, {{ world: 'infinite', rule: 'B3/S23{grid}' }});
         lifePage.load(game);
         game.free();
         get('width').value = {side};
         get('width').dispatchEvent(new Event('change', {{ bubbles: true }}));
         for (let step = 0; step < {STEPS}; step++) get('next').click();
         get('go-to').value = {GENERATIONS};
         get('go-form').requestSubmit();
         (async () => {{
           while (!get('progress-line').hidden) await new Promise(done => setTimeout(done));
           return get('problem').textContent || get('generation').textContent;
         }})()"
    ));
    reached.as_str().and_then(|it| it.parse().ok()).unwrap_or_else(|| panic!("{grid}: {reached}"))
}

fn main() -> Result<()> {
    let browser = Browser::launch(Engine::Chromium)?;
    let page = Page::new(&browser);
    page.put_on_scales();
    page.open_panel("explain");
    let (mut generations, mut weights) = (0, Vec::new());
    for round in 1..=FILLING_ROUNDS + ROUNDS {
        generations += (0..LOADS).map(|load| play(&page, load)).sum::<u64>();
        // The verdict and the census add nodes when they come, so weigh a board that has neither.
        page.load((12, 12), 0, 0, ".");
        page.eval("new Promise(done => setTimeout(done, 1000))");
        let weight = page.weigh();
        println!("{generations} generations, {} loads and resizes: {weight:?}", round * LOADS);
        weights.push(weight);
    }
    let faults = page.take_faults();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let steps = (FILLING_ROUNDS + ROUNDS) * LOADS * GENERATIONS;
    ensure!(generations == u64::from(steps), "some steps were not taken");
    let (full, last) = (weights[FILLING_ROUNDS as usize - 1], weights[weights.len() - 1]);
    ensure!(last.wasm_bytes <= full.wasm_bytes + SPARE_BYTES, "the wasm's memory keeps growing");
    ensure!(last.nodes <= full.nodes, "nodes keep piling up");
    ensure!(last.listeners <= full.listeners, "listeners keep piling up");
    Ok(())
}
