//! Choosing among the answers of a formula: not one that has been seen, and one with few cells.

use batsat::Lit;

use super::allowance::{Allowance, Stop, unless_out_of_work};
use super::formula::Formula;
use super::layer::Layer;
use crate::{Cells, Life, Options, Point, Rect, Snapshot};

/// The side of the squares in which cells are taken away, one square after another.
const WINDOW: u64 = 8;
/// The effort of one attempt at a square.
const WINDOW_EFFORT: u64 = 50_000;

/// Demands that the layer differ from these cells, where it has literals.
pub fn exclude(formula: &mut Formula, layer: &Layer, cells: &Cells) {
    formula.add(&Vec::from_iter(layer.lits.iter().map(|&(cell, lit)| lit ^ cells.contains(cell))));
}

/// Demands that no more than `most` of the layer's literals be true.
pub async fn limit(formula: &mut Formula<'_>, layer: &Layer, most: u64) -> Result<(), Stop> {
    let mut lits = Vec::from_iter(layer.lits.iter().map(|it| it.1));
    let fixed = lits.iter().filter(|&&lit| lit == formula.constant(true)).count();
    lits.retain(|&lit| !formula.is_constant(lit));
    match (most.min(u32::MAX.into()) as usize).checked_sub(fixed) {
        Some(most) => formula.limit(&lits, most).await?,
        None => formula.add(&[]),
    }
    Ok(())
}

/// Takes cells away from an answer until it has only `enough`, no square can lose another cheaply,
/// or `effort` is spent. The cells outside the square stay as they are, which keeps each step easy.
pub async fn thin_out(
    formula: &mut Formula<'_>,
    layer: &Layer,
    mut best: Cells,
    enough: u64,
    effort: u64,
) -> Result<Cells, Stop> {
    let (whole, part) = (formula.allowance, formula.allowance.at_most(effort));
    let result = thin_out_windows(formula, layer, &mut best, enough, part).await;
    formula.allowance = whole;
    unless_out_of_work(result).map(|_| best)
}

async fn thin_out_windows<'a>(
    formula: &mut Formula<'a>,
    layer: &Layer,
    best: &mut Cells,
    enough: u64,
    allowance: Allowance<'a>,
) -> Result<(), Stop> {
    let bounds = Cells::from_iter(layer.cells()).bounds().unwrap_or_default();
    let starts = |length: u64| {
        (0..length.saturating_sub(WINDOW / 2).max(1) as i64).step_by(WINDOW as usize / 2)
    };
    let mut windows = Vec::new();
    for y in starts(bounds.height()) {
        for x in starts(bounds.width()) {
            windows.push((Rect::at(bounds.corner() + Point::new(x, y), WINDOW, WINDOW), None));
        }
    }
    loop {
        let before = best.population();
        for (window, count) in &mut windows {
            while best.population() > enough.into() {
                let (mut inside, mut assumed, mut alive) = (Vec::<Lit>::new(), Vec::new(), 0);
                for &(cell, lit) in layer.lits.iter().filter(|it| !formula.is_constant(it.1)) {
                    if window.contains(cell) {
                        inside.push(lit);
                        alive += usize::from(best.contains(cell));
                    } else {
                        assumed.push(lit ^ !best.contains(cell));
                    }
                }
                if alive == 0 {
                    break;
                }
                formula.allowance = allowance;
                let count: &Vec<Lit> = match count {
                    Some(count) if Vec::len(count) >= alive => count,
                    _ => count.insert(formula.upper_count(&inside, alive).await?),
                };
                assumed.push(!count[alive - 1]);
                formula.pause().await?;
                formula.allowance = allowance.at_most(WINDOW_EFFORT);
                if unless_out_of_work(formula.solve(&assumed).await)? != Some(true) {
                    break;
                }
                *best = layer.live(formula);
            }
        }
        if best.population() == before {
            return Ok(());
        }
    }
}

/// The live cells of a board at each generation from now to so many later, by the engine.
pub async fn run(
    board: &Snapshot,
    generations: usize,
    allowance: Allowance<'_>,
) -> Result<Vec<Cells>, Stop> {
    let options = Options { memory_cap: allowance.memory_cap, ..Options::default() };
    let (mut life, mut phases) = (Life::with_options(board, options)?, vec![board.live().clone()]);
    for _ in 0..generations {
        life.advance_in_slices(1, allowance.ctx).await?;
        phases.push(life.live().clone());
    }
    Ok(phases)
}
