//! The SAT searches, against trying every board with the reference engine.

mod earlier;
mod limits;
mod repeat;

use life::{Outcome, Point, Rect, Search, Snapshot, World};

use crate::support::rules::{Background, KINDS, KnownRule};
use crate::support::{Set, cells, reference_step, seed_from, set};

/// A rule in a world, as the reference runs it.
#[derive(Clone, Debug)]
struct Game {
    rule: KnownRule,
    world: World,
}

impl Game {
    fn conway(world: World) -> Self {
        Self { rule: KnownRule::conway(), world }
    }

    /// Conway's rule, and random ones of every kind with every background.
    fn all_in(world: World) -> Vec<Self> {
        use Background::{Alive, Alternating, Dead};
        let backgrounds = [Alternating, Dead, Alive, Dead, Dead, Alternating, Dead];
        let random = (KINDS.into_iter().zip(backgrounds))
            .map(|(kind, background)| KnownRule::random(kind, background, seed_from(33)));
        let games =
            [KnownRule::conway()].into_iter().chain(random).map(|rule| Self { rule, world });
        games.filter(|it| world.check_rule(&it.rule.text.parse().unwrap()).is_ok()).collect()
    }

    fn board(&self, alive: &Set) -> Snapshot {
        let rule = self.rule.text.parse().unwrap();
        Snapshot { rule, ..Snapshot::new(cells(alive), self.world) }
    }

    fn alternates(&self) -> bool {
        self.rule.next([false; 9]) && !self.rule.next([true; 9])
    }

    /// A board holds the cells that differ from the background.
    fn step(&self, alive: &Set, generation: u32) -> Set {
        let background = |generation: u32| {
            self.rule.next([false; 9]) && (!self.alternates() || generation % 2 == 1)
        };
        let (now, next) = (background(generation), background(generation + 1));
        let rule = |block: [bool; 9]| self.rule.next(block.map(|it| it != now)) != next;
        let area = match self.world.is_finite() {
            true => self.world.area(),
            false => cells(alive).bounds().unwrap_or_default().grown(1),
        };
        let cell_at = |x, y| self.world.cell_at(Point::new(x, y)).map(|it| (it.x, it.y));
        reference_step(alive, places(area), cell_at, rule)
    }

    /// The board at each generation from `first`, to so many later.
    fn phases(&self, alive: &Set, first: u32, generations: u32) -> Vec<Set> {
        let mut phases = vec![alive.clone()];
        for generation in first..first + generations {
            phases.push(self.step(phases.last().unwrap(), generation));
        }
        phases
    }
}

fn places(area: Rect) -> Vec<(i64, i64)> {
    area.cells().map(|it| (it.x, it.y)).collect()
}

fn area(width: u64, height: u64) -> Rect {
    Rect::at(Point::ORIGIN, width, height)
}

fn subsets(area: Rect) -> impl Iterator<Item = Set> {
    let places = places(area);
    (0..1u32 << places.len()).map(move |bits| {
        (0..places.len()).filter(|at| bits >> at & 1 == 1).map(|at| places[at]).collect()
    })
}

fn rle(text: &str) -> Set {
    set(life::Pattern::parse(text.as_bytes()).unwrap().snapshot.live())
}

/// The answer's live cells, or `None` if there is proved to be none.
fn answer(search: &Search) -> Option<Set> {
    match search.run().unwrap() {
        Outcome::Found(found) => Some(set(found.live())),
        Outcome::Impossible { .. } | Outcome::GardenOfEden => None,
        Outcome::GaveUp => panic!("it gave up on {search:?}"),
    }
}

/// Asks for another answer until there is none.
fn all_answers(mut search: Search) -> Vec<Set> {
    while let Some(found) = answer(&search) {
        assert!(!search.other_than.contains(&cells(&found)), "{found:?} came twice");
        search.other_than.push(cells(&found));
    }
    search.other_than.iter().map(set).collect()
}
