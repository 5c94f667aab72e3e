//! The reason given for each cell's next step, compared with the reference.

use life::{Fate, Life, Point, Rect, Rule, Snapshot, Why};

use crate::support::grids::{Grid, Joins};
use crate::support::rules::{Background, KINDS, Kind, KnownRule, blocks};
use crate::support::*;

const GRIDS: [Grid; 9] = [
    Grid::INFINITE,
    Grid { joins: Joins::Plane, width: 6, height: 5 },
    Grid { joins: Joins::Torus(0, 0), width: 6, height: 5 },
    Grid { joins: Joins::Torus(0, 0), width: 1, height: 2 },
    Grid { joins: Joins::Torus(2, 0), width: 6, height: 5 },
    Grid { joins: Joins::KleinAcross(0), width: 6, height: 5 },
    Grid { joins: Joins::KleinDown(1), width: 5, height: 6 },
    Grid { joins: Joins::Cross, width: 6, height: 5 },
    Grid { joins: Joins::Sphere, width: 5, height: 5 },
];

fn game(rule: &str, grid: Grid, alive: &Set) -> Life {
    let (rule, world) = Rule::parse_with_grid(&format!("{rule}:{}", grid.suffix())).unwrap();
    start(&Snapshot { rule, ..Snapshot::new(cells(alive), world.unwrap()) })
}

fn count(kind: Kind, block: [bool; 9]) -> u32 {
    let names = match kind {
        Kind::Counting(_, names) | Kind::Map(names) => names,
        Kind::Hensel => "NW N NE W E SW S SE",
    };
    let compass = ["NW", "N", "NE", "W", "", "E", "SW", "S", "SE"];
    (0..9).filter(|&i| block[i] && names.split(' ').any(|name| name == compass[i])).count() as u32
}

/// For the dead and then the living, the counts with which some such cell is alive next.
fn living_counts(kind: Kind, rule: &KnownRule) -> [Vec<u32>; 2] {
    [false, true].map(|alive| {
        let living = blocks().filter(|&block| block[4] == alive && rule.next(block));
        living.map(|block| count(kind, block)).collect()
    })
}

fn fate(alive: bool, lives: bool, neighbours: u32, living: &[u32]) -> Fate {
    match (alive, lives) {
        (false, true) => Fate::Born,
        (true, true) => Fate::Survives,
        (false, _) if living.contains(&neighbours) => Fate::StaysDeadByArrangement,
        (false, _) => Fate::StaysDead,
        _ if living.contains(&neighbours) => Fate::DiesByArrangement,
        _ if living.is_empty() => Fate::Dies,
        _ if living.iter().all(|&count| count > neighbours) => Fate::Lonely,
        _ if living.iter().all(|&count| count < neighbours) => Fate::Crowded,
        _ => Fate::Dies,
    }
}

/// Checks an odd generation and two even ones, since a B0 rule may invert only every other.
fn check(kind: Kind, rule: &KnownRule, board: Grid, seed: u64) {
    let start: Set = soup(6, 6, seed).into_iter().filter(|&it| board.contains(it)).collect();
    let (mut life, living) = (game(&rule.text, board, &start), living_counts(kind, rule));
    let area = Rect::at(Point::new(-1, -1), 8, 8).intersection(life.world().area()).unwrap();
    let mut inverted = rule.next([false; 9]) && rule.next([true; 9]);
    for generation in 0..3 {
        let (shown, inverted_next) = (set(life.live()), rule.next([inverted; 9]));
        let is_alive =
            |x, y| board.cell_at(x, y).is_some_and(|cell| shown.contains(&cell)) != inverted;
        let previews = life.preview(area);
        assert_eq!(previews.len() as u128, area.area());
        for (cell, preview) in area.cells().zip(previews) {
            let at = format!("{cell:?} in generation {generation} of {rule:?}:{}", board.suffix());
            let block = std::array::from_fn(|i| {
                is_alive(cell.x + i as i64 % 3 - 1, cell.y + i as i64 / 3 - 1)
            });
            let (alive, lives, neighbours) = (block[4], rule.next(block), count(kind, block));
            let fate = fate(alive, lives, neighbours, &living[usize::from(alive)]);
            assert_eq!(life.why(cell), Why { alive, neighbours, fate, inverted }, "{at}");
            let changes = (alive != inverted) != (lives != inverted_next);
            assert_eq!((preview.changes, preview.neighbours.into()), (changes, neighbours), "{at}");
        }
        life.step().unwrap();
        inverted = inverted_next;
    }
}

#[test]
fn every_kind_of_rule_is_explained_in_every_world() {
    let mut random = fastrand::Rng::with_seed(seed_from(1970));
    for kind in KINDS {
        for background in [Background::Dead, Background::Alternating, Background::Alive] {
            for board in GRIDS {
                let rule = KnownRule::random(kind, background, random.u64(..));
                check(kind, &rule, board, random.u64(..));
            }
        }
    }
}

#[test]
fn conways_rules_have_their_usual_names() {
    let around = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2), (2, 2)];
    let fates = |centre: &[(i64, i64)]| -> Vec<Fate> {
        let with = |count| around[..count].iter().chain(centre).copied().collect();
        let why = |count| game("B3/S23", Grid::INFINITE, &with(count)).why(Point::new(1, 1));
        (0..=4).map(|count| why(count).fate).collect()
    };
    use Fate::{Born, Crowded, Lonely, StaysDead, Survives};
    assert_eq!(fates(&[(1, 1)]), [Lonely, Lonely, Survives, Survives, Crowded]);
    assert_eq!(fates(&[]), [StaysDead, StaysDead, StaysDead, Born, StaysDead]);
}
