//! Runs a soup in an [`Arena`] until all its tiles sleep, and names what is left.
//!
//! Small spaceships are taken out of the arena and moved by arithmetic. Before each stride, any that
//! another cell could reach in that time is put back, so the run is exact. Nearly every soup ends as
//! such spaceships and small pieces of period 1 or 2, each of which is identified only once. Any
//! other is handed to `settle`.

use std::cell::Cell;
use std::mem::take;
use std::rc::Rc;

use foldhash::HashMap;
use num_traits::ToPrimitive;

use super::arena::{Arena, Piece, STRIDE};
use super::clusters::TOUCH;
use super::flatten::bounds;
use super::identity::{Identity, Kind};
use super::object_finder::{MAX_SHAPES, MIN_SHARE, ObjectFinder};
use super::orbit::Dynamics;
use super::overlap::has_left;
use super::recipe::Soup;
use super::separation::Track;
use super::settle::{Ending, settle};
use crate::cells::Leaf;
use crate::geometry::Span;
use crate::job::JobContext;
use crate::kernel::Kernel;
use crate::limits::SOUP_CELLS;
use crate::{BinaryRule, Point, Rect, Snapshot, VectorWidth};

/// A spaceship is taken out if it is at most this wide and high, and its period divides this.
const SHIP_SIDE: u32 = 7;
const SHIP_PERIOD: u64 = STRIDE / 2;

/// With more tiles changing, the population is watched.
const MANY_TILES: usize = 16;

/// Tiles that never sleep are compared with those of an earlier stride, which is renewed at doubling
/// intervals up to this one.
const LONGEST_REPEAT: u64 = 64;

/// The most generations in the arena, for what repeats too slowly to be noticed.
const LONGEST_RUN: u64 = 15_000;

/// How long before its run ended a soup has usually not yet settled.
const LOOK_BACK: u64 = 16 * STRIDE;

thread_local! {
    /// The shapes of the last runner, for the next. Learning them is much of a short search.
    static KNOWN: Cell<Option<(BinaryRule, HashMap<Leaf, Shape>)>> = const { Cell::new(None) };
}

/// What a piece is, with its corner at the origin.
enum Shape {
    /// Objects of period 1 or 2.
    Ash(Vec<Rc<Identity>>),
    Ship(Rc<Ship>),
    Other,
}

struct Ship {
    identity: Rc<Identity>,
    track: Track,
    /// How far it goes in a stride.
    step: Point,
    /// The cells that could act on it within a stride.
    zone: Rect,
}

/// A spaceship that has been taken out of the arena.
struct Flight {
    ship: Rc<Ship>,
    piece: Piece,
}

impl Flight {
    fn zone(&self) -> Rect {
        self.ship.zone.moved(self.piece.corner)
    }

    fn fits(&self) -> bool {
        Arena::has_room_for(Rect::at(self.piece.corner, SHIP_SIDE.into(), SHIP_SIDE.into()))
    }

    fn track(&self) -> Track {
        self.ship.track.moved(self.piece.corner)
    }
}

/// Why a run in the arena ended.
enum Stop {
    Asleep,
    Exploded,
    Unfinished,
}

/// What became of a soup, whose objects are in [`SoupRunner::objects`].
pub(super) enum Outcome {
    /// It settled no later than this generation.
    Settled(u64),
    Puffing,
    Exploded,
    Unsettled,
}

pub(super) struct SoupRunner<'a> {
    pub objects: Vec<Rc<Identity>>,
    arena: Arena,
    flights: Vec<Flight>,
    /// The generation of the arena and the flights.
    age: u64,
    shapes: HashMap<Leaf, Shape>,
    finder: ObjectFinder<'a>,
    dynamics: Dynamics,
    ctx: &'a JobContext,
}

impl<'a> SoupRunner<'a> {
    pub fn new(dynamics: Dynamics, width: VectorWidth, ctx: &'a JobContext) -> Self {
        Self {
            objects: Vec::new(),
            arena: Arena::new(Kernel::of(dynamics.rule.tables()), width),
            flights: Vec::new(),
            age: 0,
            shapes: KNOWN
                .take()
                .filter(|it| it.0 == dynamics.rule)
                .map(|it| it.1)
                .unwrap_or_default(),
            finder: ObjectFinder::new(dynamics, ctx),
            dynamics,
            ctx,
        }
    }

    pub async fn run(&mut self, soup: &Soup) -> Outcome {
        self.objects.clear();
        match self.run_in_arena(soup, LONGEST_RUN).await {
            Stop::Exploded => return Outcome::Exploded,
            Stop::Asleep if self.count_objects().await.is_some() => {
                return Outcome::Settled(self.age);
            }
            Stop::Asleep | Stop::Unfinished => self.objects.clear(),
        }
        match settle(&self.snapshot(), true, &mut self.finder, self.ctx).await {
            Ending::Settled(settled) => {
                self.objects.extend(settled.objects.iter().filter_map(|it| it.identity()).cloned());
                Outcome::Settled(self.age + settled.age)
            }
            Ending::Puffing(objects) => {
                self.objects.extend(objects.into_iter().map(Rc::new));
                Outcome::Puffing
            }
            Ending::Exploded => Outcome::Exploded,
            Ending::Unsettled => Outcome::Unsettled,
        }
    }

    /// The generation at which a soup settles, if that is at least `least`. It is at most `most`.
    pub async fn lifespan(&mut self, soup: &Soup, least: u64, mut most: u64) -> Option<u64> {
        let mut back = LOOK_BACK;
        while most >= least {
            self.run_in_arena(soup, most.saturating_sub(back).min(LONGEST_RUN)).await;
            let start = self.snapshot();
            let Ending::Settled(settled) = settle(&start, false, &mut self.finder, self.ctx).await
            else {
                return None;
            };
            let first = settled.first_state(&start, self.ctx).await?.generation.to_u64()?;
            if first > self.age || first == 0 {
                return Some(first).filter(|&first| first >= least);
            }
            (most, back) = (first, 2 * back);
        }
        None
    }

    /// Runs a soup from its start, to generation `end` at the latest.
    async fn run_in_arena(&mut self, soup: &Soup, end: u64) -> Stop {
        self.arena.clear();
        self.arena.flip(soup.spans().map(|it| Span { start: it.start + Arena::START, ..it }));
        self.flights.clear();
        self.age = 0;
        let (mut narrow, mut earlier) = (Vec::new(), None);
        while self.age + STRIDE <= end && Arena::has_room_for(self.arena.bounds()) {
            let work = self.arena.run();
            self.ctx.spend_units(work + STRIDE).await;
            self.age += STRIDE;
            for Flight { ship, piece } in &mut self.flights {
                piece.corner = piece.corner + ship.step;
            }
            let (tiles, checksum) = self.arena.survey(SHIP_SIDE, &mut narrow);
            if tiles > MANY_TILES && u128::from(self.arena.population()) > SOUP_CELLS {
                return Stop::Exploded;
            }
            while let Some(cell) = narrow.pop() {
                self.take_out_ship(cell).await;
            }
            if self.put_back_ships().is_none() || tiles > 0 && earlier == Some(checksum) {
                break;
            }
            let strides = self.age / STRIDE;
            if strides.is_power_of_two() || strides.is_multiple_of(LONGEST_REPEAT) {
                earlier = Some(checksum);
            }
            let has_left = |it: &Flight| has_left(it.zone(), it.ship.step, self.arena.bounds());
            if self.arena.is_asleep() && self.flights.iter().all(has_left) {
                return Stop::Asleep;
            }
        }
        Stop::Unfinished
    }

    /// Takes out the piece with this cell, if it is a spaceship that will meet no other one.
    async fn take_out_ship(&mut self, cell: Point) -> Option<()> {
        let piece = self.arena.piece_at(cell, SHIP_SIDE)?;
        if !self.shapes.contains_key(&piece.rows) {
            self.arena.travels(&piece, SHIP_PERIOD as usize).then_some(())?;
            self.learn(piece.rows).await;
        }
        let Shape::Ship(ship) = self.shapes.get(&piece.rows)? else { return None };
        let flight = Flight { ship: Rc::clone(ship), piece };
        let track = flight.track();
        if flight.fits() && !self.flights.iter().any(|other| other.track().meets(&track)) {
            self.arena.flip(flight.piece.spans());
            self.flights.push(flight);
        }
        Some(())
    }

    /// Puts back each spaceship that is near other cells, unless there is no room for one.
    fn put_back_ships(&mut self) -> Option<()> {
        for index in (0..self.flights.len()).rev() {
            let flight = &self.flights[index];
            if !self.arena.is_empty_in(flight.zone()) {
                flight.fits().then(|| self.arena.flip(flight.piece.spans()))?;
                self.flights.swap_remove(index);
            }
        }
        Some(())
    }

    /// Lists the objects of a sleeping arena. If it cannot, the cells stay as they were.
    async fn count_objects(&mut self) -> Option<()> {
        let mut pieces = Vec::with_capacity(64);
        let mut is_ash = self.arena.take_pieces(&mut pieces).is_some();
        for piece in &pieces {
            if !self.shapes.contains_key(&piece.rows) {
                self.learn(piece.rows).await;
            }
            match self.shapes.get(&piece.rows) {
                Some(Shape::Ash(objects)) => self.objects.extend_from_slice(objects),
                _ => is_ash = false,
            }
        }
        self.ctx.spend(pieces.len()).await;
        if !is_ash {
            pieces.iter().for_each(|piece| self.arena.flip(piece.spans()));
            return None;
        }
        self.objects.extend(self.flights.iter().map(|it| Rc::clone(&it.ship.identity)));
        Some(())
    }

    async fn learn(&mut self, rows: Leaf) {
        if self.shapes.len() > MAX_SHAPES {
            self.shapes.clear();
        }
        let shape = self.examine(Piece { corner: Point::ORIGIN, rows }).await;
        self.shapes.insert(rows, shape.unwrap_or(Shape::Other));
    }

    async fn examine(&mut self, piece: Piece) -> Option<Shape> {
        let cells = Vec::from_iter(piece.spans().flat_map(Span::cells));
        let (area, effort) = (bounds(&cells), MIN_SHARE);
        let whole = self.finder.examine(cells, TOUCH, effort).await;
        let orbit = &whole.periodic.as_ref()?.orbit;
        let period = orbit.phases.len() as u64;
        if orbit.step == Point::ORIGIN && period <= 2 {
            let objects = self.finder.objects(vec![whole]).await;
            let identities = objects.iter().map(|object| object.identity().cloned());
            return identities.collect::<Option<_>>().map(Shape::Ash);
        }
        let identity = Rc::clone(whole.identity().filter(|it| it.kind == Kind::Spaceship)?);
        let laps = SHIP_PERIOD.is_multiple_of(period).then_some((STRIDE / period) as i64)?;
        let step = Point::new(laps * orbit.step.x, laps * orbit.step.y);
        // Its cells and any others each spread by at most a cell a generation.
        let sway = orbit.bounds().moved(whole.cells[0] - orbit.phases[0][0]).union(area);
        let zone = sway.union(sway.moved(step - orbit.step)).grown(STRIDE as u32 + TOUCH);
        let track = Track::of(&whole, self.ctx).await?;
        Some(Shape::Ship(Rc::new(Ship { identity, track, step, zone })))
    }

    fn snapshot(&self) -> Snapshot {
        let flying = self.flights.iter().flat_map(|flight| flight.piece.spans());
        let cells = self.arena.spans().chain(flying).flat_map(Span::cells).collect();
        Snapshot { generation: self.age.into(), ..self.dynamics.snapshot(cells) }
    }
}

impl Drop for SoupRunner<'_> {
    fn drop(&mut self) {
        // A job may be dropped as its thread ends.
        _ = KNOWN.try_with(|known| known.set(Some((self.dynamics.rule, take(&mut self.shapes)))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::finish;
    use crate::{Cells, Life, SoupSearch, Symmetry};

    #[test]
    fn the_arena_and_its_spaceships_hold_what_a_game_does_at_every_width() {
        let rules = ["B3/S23", "B36/S23", "B368/S245", "B2n3/S23-q", "B2/S34H", "B026/S1", "B2/S"];
        for (rule, symmetry) in rules.iter().flat_map(|it| [(it, "C1"), (it, "D4_x1")]) {
            let search =
                SoupSearch::new(rule.parse().unwrap(), Symmetry::named(symmetry).unwrap(), "");
            let dynamics = Dynamics::of(&search.soup(0)).unwrap();
            finish(async |ctx| {
                for &width in VectorWidth::ALL {
                    let mut runner = SoupRunner::new(dynamics, width, ctx);
                    for number in 0..if *rule == "B3/S23" { 100 } else { 6 } {
                        let soup = Soup::of(&search.id(number), search.symmetry);
                        runner.run_in_arena(&soup, 3000).await;
                        let mut life = Life::new(&search.soup(number)).unwrap();
                        life.advance(runner.age).unwrap();
                        let cells = life.live().to_vec().into_iter().map(|it| it + Arena::START);
                        let is_same = Cells::from_iter(cells) == *runner.snapshot().live();
                        assert!(is_same, "{rule} {symmetry} {width:?} {number}");
                    }
                }
            });
        }
    }
}
