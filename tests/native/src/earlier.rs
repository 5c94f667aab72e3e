//! A predecessor under B3/S23 by the plainest encoding, as the searches' baseline. Prints its
//! milliseconds, and then 1 if it found one or 0 if the time ran out.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use life::{Pattern, Point};

use crate::args::Args;
use crate::job::milliseconds_since;

const MARGIN: u32 = 3;

pub fn run(args: Args) -> Result<()> {
    let [generations, seconds, file] = &args.rest()?[..] else {
        bail!("give GENERATIONS, SECONDS and FILE")
    };
    let (generations, limit) = (generations.parse()?, Duration::from_secs(seconds.parse()?));
    let board = Pattern::parse(&fs::read(file)?)?.snapshot;
    let area = board.live().bounds().unwrap_or_default().grown(MARGIN);

    let start = Instant::now();
    let mut solver = BasicSolver::default();
    solver.cb_mut().set_stop(move || start.elapsed() > limit);
    let mut variable = || Lit::new(solver.new_var_default(), true);
    let truth = variable();
    let layers =
        Vec::from_iter((0..generations).map(|_| Vec::from_iter(area.cells().map(|_| variable()))));
    solver.add_clause_reuse(&mut vec![truth]);
    let at = |generation: usize, cell: Point| match layers.get(generation) {
        None => truth ^ !board.live().contains(cell),
        Some(_) if !area.contains(cell) => !truth,
        Some(layer) => {
            layer[((cell.y - area.top) * area.width() as i64 + cell.x - area.left) as usize]
        }
    };
    for generation in 0..generations {
        for cell in area.grown(1).cells() {
            let around = Point::AROUND.map(|step| at(generation, cell + step));
            add_rule(&mut solver, around, at(generation, cell), at(generation + 1, cell));
        }
    }
    let result = solver.solve_limited(&[]);
    ensure!(result != lbool::FALSE, "there is no predecessor");
    println!("{:.3} {}", milliseconds_since(start), u8::from(result == lbool::TRUE));
    Ok(())
}

/// The 190 clauses of one cell.
fn add_rule(solver: &mut BasicSolver, around: [Lit; 8], now: Lit, next: Lit) {
    let mut clause = Vec::new();
    for chosen in 0..=u8::MAX {
        // Each clause speaks of the chosen neighbours being alive, of the others being dead, or both.
        let mut add = |of_chosen: bool, of_others: bool, rest: &[Lit]| {
            rest.clone_into(&mut clause);
            for (at, &lit) in around.iter().enumerate() {
                let is_chosen = chosen >> at & 1 == 1;
                if is_chosen && of_chosen || !is_chosen && of_others {
                    clause.push(lit ^ is_chosen);
                }
            }
            solver.add_clause_reuse(&mut clause);
        };
        match chosen.count_ones() {
            1 => add(false, true, &[!next]),
            2 => {
                add(false, true, &[now, !next]);
                add(true, true, &[!now, next]);
            }
            3 => add(true, true, &[next]),
            4 => add(true, false, &[!next]),
            _ => {}
        }
    }
}
