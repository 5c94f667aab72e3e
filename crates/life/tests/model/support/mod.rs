//! The reference engine, and other things that the tests share.

pub mod grids;
pub mod rules;
pub mod state_rules;
pub mod twin;

use std::collections::HashSet;

use life::{Algorithm, Cells, Life, Options, Point, Snapshot};
use proptest::test_runner::{Config, RngSeed};

pub type Set = HashSet<(i64, i64)>;

pub const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

/// Where the engine suite gets every game, so that one place decides which engine it tests.
pub fn start(snapshot: &Snapshot) -> Life {
    Life::new(snapshot).unwrap()
}

/// One generation, written to be plainly the rule. `cell_at` says which cell a place stands for,
/// and `rule` is given the 3 by 3 block around a cell in reading order.
pub fn reference_step(
    alive: &Set,
    candidates: impl IntoIterator<Item = (i64, i64)>,
    cell_at: impl Fn(i64, i64) -> Option<(i64, i64)>,
    rule: impl Fn([bool; 9]) -> bool,
) -> Set {
    let is_alive = |x, y| cell_at(x, y).is_some_and(|cell| alive.contains(&cell));
    let block =
        |x, y| std::array::from_fn(|i| is_alive(x + i as i64 % 3 - 1, y + i as i64 / 3 - 1));
    candidates.into_iter().filter(|&(x, y)| rule(block(x, y))).collect()
}

pub fn conway(block: [bool; 9]) -> bool {
    let neighbours = (0..9).filter(|&i| i != 4 && block[i]).count();
    if block[4] { neighbours == 2 || neighbours == 3 } else { neighbours == 3 }
}

pub fn grid(width: i64, height: i64) -> impl Iterator<Item = (i64, i64)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

pub fn soup(width: i64, height: i64, seed: u64) -> Set {
    let mut random = fastrand::Rng::with_seed(seed);
    grid(width, height).filter(|_| random.u8(..100) < 37).collect()
}

/// A square of soup around each of these places.
pub fn soups(centres: &[(i64, i64)], side: i64, seed: u64) -> Set {
    let patch = |(&(x, y), index): (&(i64, i64), u64)| {
        moved(soup(side, side, seed ^ index), (x - side / 2, y - side / 2))
    };
    centres.iter().zip(0..).flat_map(patch).collect()
}

pub fn moved(cells: impl IntoIterator<Item = (i64, i64)>, (dx, dy): (i64, i64)) -> Set {
    cells.into_iter().map(|(x, y)| (x + dx, y + dy)).collect()
}

pub fn cells(set: &Set) -> Cells {
    set.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn set(cells: &Cells) -> Set {
    cells.to_vec().into_iter().map(|cell| (cell.x, cell.y)).collect()
}

/// A board drawn with `O` and `.`, its rows separated by white space.
pub fn seed(picture: &str) -> Vec<Vec<u8>> {
    picture
        .split_whitespace()
        .map(|row| row.bytes().map(|c| u8::from(c == b'O')).collect())
        .collect()
}

pub fn drawn(picture: &str) -> Life {
    Life::from_seed(&seed(picture)).unwrap()
}

pub fn picture(life: &Life) -> String {
    life.to_text().unwrap().replace(' ', "").replace('\n', " ").replace('0', ".").replace('1', "O")
}

/// The value of `LIFE_SEED`, with which the tests try other cases than their usual ones.
fn fresh_seed() -> Option<u64> {
    let text = std::env::var_os("LIFE_SEED")?;
    Some(text.to_str().and_then(|text| text.parse().ok()).expect("LIFE_SEED must be a u64"))
}

/// The seed for a test's own random numbers: `usual`, unless `LIFE_SEED` is set.
pub fn seed_from(usual: u64) -> u64 {
    match fresh_seed() {
        Some(fresh) => fastrand::Rng::with_seed(fresh).u64(..) ^ usual,
        None => usual,
    }
}

pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(fresh_seed().unwrap_or(1970));
    Config { cases, rng_seed, failure_persistence: None, ..Config::default() }
}

/// The same game under the selector's choice, and under each algorithm that can take it.
pub fn on_every_engine(snapshot: &Snapshot) -> Vec<Life> {
    let forced = Algorithm::NAMES.iter().filter_map(|&(algorithm, _)| {
        // An array for a huge world would only make the tests slow.
        let options = Options { algorithm: Some(algorithm), memory_cap: 16 << 20 };
        Some(Life::with_options(snapshot, options).unwrap())
            .filter(|life| life.algorithm() == algorithm)
    });
    std::iter::once(start(snapshot)).chain(forced).collect()
}

/// Two Gosper guns whose streams destroy each other. By bgolly, it has period 30 from generation 217.
pub const TWO_GUNS: &str = "24bo$22bobo109bo$12b2o6b2o12b2o98bobo$11bo3bo4b2o12b2o87b2o12b2o6b2o$\
    2o8bo5bo3b2o101b2o12b2o4bo3bo$2o8bo3bob2o4bobo112b2o3bo5bo8b2o$10bo5bo7bo109bobo4b2obo3bo8b2o$\
    11bo3bo118bo7bo5bo$12b2o129bo3bo$145b2o!";
