//! A quick look into the future of a state that is not on the board.

use life::{Budget, Cycle, Generation, Life, Point, Snapshot, finish};

/// The work that [`predict`] may do, a few hundredths of a second's worth.
const MAX_WORK: u64 = 1_000_000;

/// The work that finding what a board settles into may take, about a second's worth. Fate and a
/// puzzle's check share it, so that each knows what the other does.
pub const SETTLING_WORK: u64 = 30_000_000;

/// The steps of a live cell that [`quick_cycle`] may take, about a millisecond's worth.
pub const CYCLE_EFFORT: usize = 3_000;

/// How a small still life, oscillator or spaceship comes back.
pub fn quick_cycle(state: &Snapshot) -> Option<Cycle> {
    cycle(state, CYCLE_EFFORT)
}

fn cycle(state: &Snapshot, effort: usize) -> Option<Cycle> {
    finish(async |ctx| Cycle::find_in_slices(state, effort, ctx).await)
}

/// What repeats was in the same phase some whole periods later, and that many steps further on.
/// Gives that later state for `gap` generations ago, and how far it has come since then.
pub fn wind_back(state: &Snapshot, gap: u64, effort: usize) -> Option<(Snapshot, Point)> {
    let Cycle { period, step, .. } = cycle(state, effort)?;
    let periods = gap.div_ceil(period);
    let phase = predict(state, &(&state.generation + (periods * period - gap)))?;
    Some((phase, Point::new(step.x * periods as i64, step.y * periods as i64)))
}

/// What a state comes to at a generation, if that can be found at once.
pub fn predict(state: &Snapshot, generation: &Generation) -> Option<Snapshot> {
    predict_within(MAX_WORK, state, generation)
}

/// The same with another allowance of work.
pub fn predict_within(work: u64, state: &Snapshot, generation: &Generation) -> Option<Snapshot> {
    if state.generation == *generation {
        return Some(state.clone());
    }
    if state.generation > *generation || state.cells.copy_cost() > work {
        return None;
    }
    let mut life = Life::new(state).ok()?;
    let has_arrived = life.advance_towards(generation, &mut Budget::new(work)).ok()?;
    has_arrived.then(|| life.snapshot())
}
