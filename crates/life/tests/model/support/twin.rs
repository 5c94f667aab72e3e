//! One game on every engine, and the reference, side by side.

use fastrand::Rng;
use life::{Budget, Life, Options, Point, Rect, Rule, Snapshot, VectorWidth, Window};

use super::grids::Grid;
use super::rules::KnownRule;
use super::{Set, cells, on_every_engine, reference_step, set};

pub struct Twin {
    /// The selector's choice first, then each algorithm forced.
    pub lives: Vec<Life>,
    rule: KnownRule,
    grid: Grid,
    generation: u64,
    turns: usize,
    /// The true state of all but finitely many cells, and of the outside of a plane.
    background: bool,
    /// The cells whose true state is the other one.
    pub odd_ones: Set,
}

impl Twin {
    pub fn new(rule: &KnownRule, grid: Grid, mut odd_ones: Set) -> Self {
        odd_ones.retain(|&cell| grid.contains(cell));
        let (parsed, world) =
            Rule::parse_with_grid(&format!("{rule:?}:{}", grid.suffix())).unwrap();
        let snapshot = Snapshot { rule: parsed, ..Snapshot::new(cells(&odd_ones), world.unwrap()) };
        let background = rule.next([false; 9]) && rule.next([true; 9]);
        Self {
            lives: on_every_engine(&snapshot),
            rule: rule.clone(),
            grid,
            generation: 0,
            turns: 0,
            background,
            odd_ones,
        }
    }

    fn step_reference(&mut self) {
        let (before, after) = (self.background, self.rule.next([self.background; 9]));
        self.odd_ones = reference_step(
            &self.odd_ones,
            self.grid.near(&self.odd_ones),
            |x, y| self.grid.cell_at(x, y),
            |block| self.rule.next(block.map(|differs| differs != before)) != after,
        );
        self.background = after;
        self.generation += 1;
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

    pub fn set(&mut self, (x, y): (i64, i64), alive: bool) {
        let inside = self.grid.contains((x, y));
        for life in &mut self.lives {
            assert_eq!(life.set(Point::new(x, y), alive).is_ok(), inside);
        }
        if alive && inside {
            self.odd_ones.insert((x, y));
        } else {
            self.odd_ones.remove(&(x, y));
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
                        self.set(cell, random.u8(..3) > 0);
                    }
                    self.lives.iter().for_each(|life| self.check(life));
                }
            }
        }
    }

    /// Asks for the cells last, since a game that has them at hand no longer asks its engine.
    fn check(&self, life: &Life) {
        let (expected, engine) = (&self.odd_ones, life.algorithm());
        let at = format!(
            "generation {} of {:?}:{} on {engine:?}",
            self.generation,
            self.rule,
            self.grid.suffix()
        );
        let points = || expected.iter().map(|&(x, y)| Point::new(x, y));
        let (population, bounds) = (life.population(), life.bounds());
        let some_cell = points().min_by_key(|cell| (cell.x ^ cell.y, cell.x)).unwrap_or_default();
        let window = Rect::at(some_cell - Point::new(17, 9), 37, 21);
        let picture = life.picture(Window::of(window));

        let found = set(life.live());
        let wrong: Vec<_> = found.symmetric_difference(expected).take(8).collect();
        assert!(wrong.is_empty(), "{wrong:?} at {at}");
        assert_eq!(population, expected.len() as u128, "{at}");
        assert_eq!(bounds, points().map(|cell| Rect::at(cell, 1, 1)).reduce(Rect::union), "{at}");
        let dots = window.cells().map(|cell| expected.contains(&(cell.x, cell.y)));
        assert!(dots.eq(picture.dots().iter().copied()), "the picture of {window:?} at {at}");
        assert_eq!(life.rule().is_inverted(life.generation()), self.background, "{at}");
    }
}
