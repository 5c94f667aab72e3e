//! The object that a cell belongs to.

use super::census::find_objects;
use super::destiny::Destiny;
use super::flatten::bounds;
use super::identity::Kind;
use super::object_finder::Group;
use super::orbit::Dynamics;
use crate::job::{JobContext, finish};
use crate::{Cells, Life, Point, Rect, Snapshot, World};

/// With more live cells than this, only those within [`SURROUNDINGS`] of the cell are looked at.
const MAX_CELLS: u128 = 10_000;
const SURROUNDINGS: u32 = 64;

/// How far a dead cell may be from the object that is meant.
const MAX_MISS: i64 = 2;

/// The widest gap between the parts of a gun, and the most work that goes into proving one.
const GUN_GAP: u32 = 16;
const GUN_WORK: u64 = 6_000_000;

impl Life {
    /// The live cells of the object at a cell, or just beside it: a gun without the spaceships that
    /// have left it, or else an object or an active cluster of the [census](Life::census).
    ///
    /// ```
    /// use life::{Life, Pattern, Point};
    ///
    /// let life = Life::new(&Pattern::parse(b"2o4b3o$2o!")?.snapshot)?;
    /// let corner = life.bounds().unwrap().corner();
    /// assert_eq!(life.object_at(corner + Point::new(7, 0)).unwrap().population(), 3);
    /// # Ok::<(), life::Error>(())
    /// ```
    pub fn object_at(&self, cell: Point) -> Option<Cells> {
        let mut state = self.snapshot();
        if self.population() > MAX_CELLS {
            state.cells = state.cells.cropped(Rect::at(cell, 1, 1).grown(SURROUNDINGS)).ok()?;
        }
        let near = state.live().cropped(Rect::at(cell, 1, 1).grown(MAX_MISS as u32)).ok()?;
        let distance = |other: &Point| (other.x - cell.x).pow(2) + (other.y - cell.y).pow(2);
        let nearest = near.to_vec().into_iter().min_by_key(distance)?;
        finish(async |ctx| {
            // The parts of a compound object that is spread wide are picked one by one.
            let objects = find_objects(&state, 0, ctx).await;
            let picked = objects.iter().position(|object| object.cells.contains(&nearest))?;
            let gun = gun_around(&objects, picked, &state, ctx).await;
            gun.or_else(|| Some(objects[picked].cells.iter().copied().collect()))
        })
    }
}

/// The picked object and all that stands with it, if that is a gun.
async fn gun_around(
    objects: &[Group],
    picked: usize,
    state: &Snapshot,
    ctx: &JobContext,
) -> Option<Cells> {
    let flies = |object: &Group| object.identity().is_some_and(|it| it.kind == Kind::Spaceship);
    if flies(&objects[picked]) || Dynamics::ignoring_walls(state).is_none() {
        return None;
    }
    let (mut members, mut area) = (vec![picked], bounds(&objects[picked].cells));
    let is_near = |index: usize, area: Rect| {
        area.grown(GUN_GAP).intersection(bounds(&objects[index].cells)).is_some()
    };
    let mut others =
        Vec::from_iter((0..objects.len()).filter(|&it| it != picked && !flies(&objects[it])));
    while let Some(place) = others.iter().position(|&index| is_near(index, area)) {
        let index = others.swap_remove(place);
        area = area.union(bounds(&objects[index].cells));
        members.push(index);
    }
    if members.iter().all(|&index| objects[index].identity().is_some()) {
        return None;
    }
    // A spaceship that is still among its parts may be on its way to another.
    members.extend(
        (0..objects.len())
            .filter(|&it| flies(&objects[it]) && area.encloses(bounds(&objects[it].cells))),
    );
    let cells: Cells = members.iter().flat_map(|&index| &objects[index].cells).copied().collect();
    let alone = Snapshot { world: World::INFINITE, ..state.with_cells(cells.clone()) };
    let is_gun = matches!(
        Destiny::find_in_slices(&alone, GUN_WORK, ctx).await?,
        Destiny::Gun(gun) if gun.since == state.generation
    );
    is_gun.then_some(cells)
}
