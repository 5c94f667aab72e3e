//! One game on every engine, and the reference, side by side.

use std::collections::HashMap;

use fastrand::Rng;
use life::{Budget, Life, Options, Point, Rect, Rule, Snapshot, VectorWidth, Window};

use super::grids::Grid;
use super::rules::KnownRule;
use super::state_rules::StateRule;
use super::{Set, on_every_engine, reference_step};

enum Reference {
    TwoStates(KnownRule),
    States(StateRule),
}

pub struct Twin {
    /// The selector's choice first, then each algorithm forced.
    pub lives: Vec<Life>,
    rule: Reference,
    grid: Grid,
    generation: u64,
    turns: usize,
    /// The true state of all but finitely many cells, and of the outside of a plane.
    background: bool,
    /// The cells that differ from the background, with their states.
    states: HashMap<(i64, i64), u8>,
}

impl Twin {
    pub fn new(rule: &KnownRule, grid: Grid, odd_ones: Set) -> Self {
        let background = rule.next([false; 9]) && rule.next([true; 9]);
        let states = odd_ones.into_iter().map(|cell| (cell, 1)).collect();
        let reference = Reference::TwoStates(rule.clone());
        Self { background, ..Self::start(reference, rule.text.parse().unwrap(), grid, states) }
    }

    pub fn with_states(rule: &StateRule, grid: Grid, states: HashMap<(i64, i64), u8>) -> Self {
        Self::start(Reference::States(rule.clone()), rule.rule.clone(), grid, states)
    }

    fn start(
        reference: Reference,
        rule: Rule,
        grid: Grid,
        mut states: HashMap<(i64, i64), u8>,
    ) -> Self {
        states.retain(|&cell, _| grid.contains(cell));
        let cells = states.iter().map(|(&(x, y), &state)| (Point::new(x, y), state));
        let start = Snapshot::new(life::Grid::from_iter(cells), grid.suffix().parse().unwrap());
        let lives = on_every_engine(&Snapshot { rule, ..start });
        Self { lives, rule: reference, grid, generation: 0, turns: 0, background: false, states }
    }

    /// The cells that differ from the background.
    pub fn odd_ones(&self) -> Set {
        self.states.keys().copied().collect()
    }

    fn step_reference(&mut self) {
        let (odd_ones, world) = (self.odd_ones(), self.grid);
        self.generation += 1;
        self.states = match &self.rule {
            Reference::TwoStates(rule) => {
                let (before, after) = (self.background, rule.next([self.background; 9]));
                self.background = after;
                let next = reference_step(
                    &odd_ones,
                    world.near(&odd_ones),
                    |x, y| world.cell_at(x, y),
                    |block| rule.next(block.map(|differs| differs != before)) != after,
                );
                next.into_iter().map(|cell| (cell, 1)).collect()
            }
            Reference::States(rule) => {
                let near = (0..rule.range).fold(odd_ones, |cells, _| world.near(&cells));
                let state =
                    |x, y| world.cell_at(x, y).and_then(|cell| self.states.get(&cell).copied());
                let next =
                    |(x, y)| ((x, y), (rule.next)(&|dx, dy| state(x + dx, y + dy).unwrap_or(0)));
                near.into_iter().map(next).filter(|cell| cell.1 != 0).collect()
            }
        };
    }

    /// Advances in slices of so many units, and checks wherever a slice ends.
    pub fn advance(&mut self, generations: u64, units: u64) {
        let target = self.generation + generations;
        loop {
            let now = self.generation.into();
            for index in 0..self.lives.len() {
                if *self.lives[index].generation() == now {
                    self.check(&self.lives[index]);
                    let life = &mut self.lives[index];
                    // The widths take turns, so every test that has a twin tries them all.
                    self.turns += 1;
                    life.set_vector_width(VectorWidth::ALL[(self.turns / 5 + index) % 3]);
                    let mut slice = || {
                        let arrived =
                            life.advance_towards(&target.into(), &mut Budget::new(units)).unwrap();
                        assert_eq!(arrived, *life.generation() == target.into());
                        arrived || *life.generation() > now
                    };
                    assert!((0..100_000).any(|_| slice()), "slices of {units} get nowhere");
                }
            }
            if self.generation == target {
                return;
            }
            self.step_reference();
        }
    }

    /// Spends so many units on the next step, and checks the games that it leaves unfinished. The
    /// others start again from where they were.
    pub fn begin_step(&mut self, units: u64) {
        let before = self.lives[0].snapshot();
        let target = (self.generation + 1).into();
        for index in 0..self.lives.len() {
            if self.lives[index].advance_towards(&target, &mut Budget::new(units)).unwrap() {
                let algorithm = Some(self.lives[index].algorithm());
                let options = Options { algorithm, ..Options::default() };
                self.lives[index] = Life::with_options(&before, options).unwrap();
            }
            self.check(&self.lives[index]);
        }
    }

    pub fn set(&mut self, (x, y): (i64, i64), state: impl Into<u8>) {
        let (inside, state) = (self.grid.contains((x, y)), state.into());
        for life in &mut self.lives {
            assert_eq!(life.set(Point::new(x, y), state).is_ok(), inside);
        }
        if state != 0 && inside {
            self.states.insert((x, y), state);
        } else {
            self.states.remove(&(x, y));
        }
    }

    /// Jumps, slices, edits and restarts at random, for at least so many generations. Edits fall
    /// near one of the `spots`.
    pub fn play(&mut self, generations: u64, spots: &[(i64, i64)], seed: u64) {
        let mut random = Rng::with_seed(seed);
        let end = self.generation + generations;
        while self.generation < end {
            match random.u8(..10) {
                0..=2 => self.advance(random.u64(1..=3), u64::MAX),
                3..=4 => self.advance(random.u64(1..=generations / 3), u64::MAX),
                5 => self.advance(random.u64(1..=7), random.u64(1..=20)),
                6 => self.lives = on_every_engine(&self.lives[0].snapshot()),
                _ => {
                    if random.bool() {
                        self.begin_step(1 << random.u8(..10));
                    }
                    let (x, y) = spots[random.usize(..spots.len())];
                    for _ in 0..random.u8(1..20) {
                        let cell = (x + random.i64(-3..=3), y + random.i64(-3..=3));
                        let state = match self.lives[0].rule().states() {
                            2 => (random.u8(..3) > 0).into(),
                            states => random.u16(..states) as u8,
                        };
                        self.set(cell, state);
                    }
                    self.lives.iter().for_each(|life| self.check(life));
                }
            }
        }
    }

    /// Asks for the cells last, since a game that has them at hand no longer asks its engine.
    fn check(&self, life: &Life) {
        let (expected, engine) = (&self.states, life.algorithm());
        let at = format!(
            "generation {} of {}:{} on {engine:?}",
            self.generation,
            life.rule(),
            self.grid.suffix()
        );
        let points = || expected.keys().map(|&(x, y)| Point::new(x, y));
        let (population, bounds) = (life.population(), life.bounds());
        let some_cell = points().min_by_key(|cell| (cell.x ^ cell.y, cell.x)).unwrap_or_default();
        let window = Rect::at(some_cell - Point::new(17, 9), 37, 21);
        let picture = life.picture(Window::of(window));

        let found =
            life.cells().to_vec().into_iter().map(|(cell, state)| ((cell.x, cell.y), state));
        let found = HashMap::<_, _>::from_iter(found);
        let wrong =
            found.keys().chain(expected.keys()).filter(|it| found.get(it) != expected.get(it));
        let wrong =
            Vec::from_iter(wrong.take(8).map(|cell| (cell, found.get(cell), expected.get(cell))));
        assert!(wrong.is_empty(), "{wrong:?} at {at}");
        let is_alive = |state: &&u8| life.rule().marks().is_none() || *state % 2 == 1;
        assert_eq!(population, expected.values().filter(is_alive).count() as u128, "{at}");
        assert_eq!(bounds, points().map(|cell| Rect::at(cell, 1, 1)).reduce(Rect::union), "{at}");
        let dots = window.cells().map(|cell| expected.get(&(cell.x, cell.y)).copied().unwrap_or(0));
        assert!(dots.eq(picture.states()), "the picture of {window:?} at {at}");
        assert_eq!(life.rule().is_inverted(life.generation()), self.background, "{at}");
    }
}
