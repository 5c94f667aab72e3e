//! The cycle detector against a record of every state.

use life::{Budget, CycleDetector, Life, Shape, Snapshot, Verdict, World};
use proptest::prelude::*;

use crate::support;
use crate::support::*;

/// Every state up to the first that has been seen before, and the index of its first showing.
fn record(start: Set, shape: Shape, width: i64, height: i64) -> (Vec<Set>, usize) {
    let cell_at = |x: i64, y: i64| match shape {
        Shape::Torus => Some((x.rem_euclid(width), y.rem_euclid(height))),
        _ => Some((x, y)),
    };
    let mut states = vec![start];
    loop {
        let next = reference_step(&states[states.len() - 1], grid(width, height), cell_at, conway);
        match states.iter().position(|state| *state == next) {
            Some(since) => return (states, since),
            None => states.push(next),
        }
    }
}

fn start(
    set: &Set,
    shape: Shape,
    width: i64,
    height: i64,
    generation: usize,
) -> (Life, CycleDetector) {
    let world = World::new(shape, width as u64, height as u64).unwrap();
    let origin = Snapshot { generation: generation.into(), ..Snapshot::new(cells(set), world) };
    (Life::new(&origin).unwrap(), CycleDetector::new(origin))
}

/// Shows a later generation, and lets the cycle detector finish in slices of this size.
fn show(
    life: &mut Life,
    detector: &mut CycleDetector,
    later: usize,
    slice: u64,
) -> Option<Verdict> {
    life.advance(later).unwrap();
    while detector.has_work(life) {
        detector.work(life, &mut Budget::new(slice));
    }
    detector.verdict(life.generation()).cloned()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_verdict_is_exact_and_comes_when_a_player_could_see_it(
        shape in prop::sample::select(vec![Shape::Bounded, Shape::Torus]),
        // Most soups on the smallest boards just die.
        (width, height) in prop_oneof![(1..12i64, 1..12i64), (7..15i64, 7..15i64)],
        seed: u64,
        origin in 0..50usize,
        slice in prop::sample::select(vec![1, 37, 100_000u64]),
        jump: bool,
    ) {
        let (states, since) = record(soup(width, height, seed), shape, width, height);
        let empty = states[since].is_empty();
        let seen_at = if empty { since.max(1) } else { states.len() };
        let (mut life, mut detector) = start(&states[0], shape, width, height, origin);
        if !jump {
            for _ in 1..seen_at {
                prop_assert_eq!(show(&mut life, &mut detector, 1, slice), None);
            }
        }
        let later = if jump { 1 << 30 } else { 1 };
        let verdict = show(&mut life, &mut detector, later, slice).unwrap();
        prop_assert_eq!(
            (verdict.empty, verdict.period, verdict.since, verdict.exact),
            (empty, (states.len() - since) as u64, (origin + since).into(), true)
        );
    }

    #[test]
    fn the_state_before_clipping_is_the_last_state_that_agrees_with_the_plane(
        (width, height) in (1..9i64, 1..9i64),
        margin in 0..4i64,
        seed: u64,
    ) {
        let set = soup(width, height, seed).iter().map(|(x, y)| (x + margin, y + margin)).collect();
        let (width, height) = (width + 2 * margin, height + 2 * margin);
        let (states, _) = record(set, Shape::Bounded, width, height);
        let around = || grid(width + 2, height + 2).map(|(x, y)| (x - 1, y - 1));
        let step = |state, on_plane| {
            let places: Vec<_> = if on_plane { around().collect() } else { grid(width, height).collect() };
            reference_step(state, places, |x, y| Some((x, y)), conway)
        };
        let last = states.iter().position(|state| step(state, true) != step(state, false));
        let (mut life, mut detector) = start(&states[0], Shape::Bounded, width, height, 0);
        for generation in 1..states.len() + 2 {
            show(&mut life, &mut detector, 1, 50);
            let before_clipping = detector.before_clipping(life.generation());
            prop_assert_eq!(
                before_clipping.map(|state| (state.generation.clone(), support::set(state.live()))),
                last.filter(|&last| last < generation).map(|last| (last.into(), states[last].clone()))
            );
        }
    }
}

/// A glider moves one cell each way in four generations, so it is home when both sides divide its way.
#[test]
fn a_glider_on_a_torus_has_a_long_period() {
    let glider = set(drawn(".O. ..O OOO").live());
    for (width, height, period) in [(12, 12, 48), (101, 103, 4 * 101 * 103)] {
        let (mut life, mut detector) = start(&glider, Shape::Torus, width, height, 0);
        let verdict = show(&mut life, &mut detector, period, 100_000).unwrap();
        assert_eq!((verdict.period, verdict.since), (period as u64, 0u32.into()));
    }
}
