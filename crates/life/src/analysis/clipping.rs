//! Detects clipping: a step in which a dead edge prevents a birth that the infinite plane would have.

use foldhash::HashSet;

use crate::cells::{Id, Tree, quarters};
use crate::job::{Job, JobContext};
use crate::rule::Table;
use crate::{Cells, Life, Point, Rect, Shape, World};

/// The live cells of an edge are listed all at once if it cannot have more than this many.
const MAX_LISTED: u64 = 1 << 14;

/// Any other edge is taken in stretches of this length.
const STRETCH: u64 = 256;

/// A search for whether the next step would give birth to a cell past a dead edge, were the plane
/// endless. There is none if no live cell is on such an edge.
pub(super) fn find_clipping(life: &Life) -> Option<Job<bool>> {
    let world = life.world();
    if world.shape() != Shape::Bounded {
        return None;
    }
    let table = life.rule().binary()?.tables()[usize::from(life.generation().bit(0))];
    let longest = world.area().width().max(world.area().height());
    if longest > MAX_LISTED && life.population() > MAX_LISTED.into() {
        if world.clearance(life.bounds()?) > 0 {
            return None;
        }
        let cells = life.live().clone();
        return Some(Job::new(async move |ctx| by_stretches(&cells, world, &table, ctx).await));
    }
    let mut on_edge = HashSet::default();
    for edge in world.edges() {
        life.scan(edge, &mut |span| on_edge.extend(span.cells()));
    }
    if on_edge.is_empty() {
        return None;
    }
    Some(Job::new(async move |ctx| {
        has_birth_outside(&on_edge, world.area(), world, &table, ctx).await
    }))
}

/// Walks down the tree to the stretches of edge that have live cells near them.
async fn by_stretches(cells: &Cells, world: World, table: &Table, ctx: &JobContext) -> bool {
    let mut unvisited = vec![(cells.root().id, cells.root().area())];
    while let Some((id, square)) = unvisited.pop() {
        if id == Id::EMPTY || world.clearance(square) > 0 {
            continue;
        }
        ctx.spend(1).await;
        if square.width() > STRETCH {
            unvisited.extend(cells.quad(id).into_iter().zip(quarters(square)));
            continue;
        }
        let mut on_edge = HashSet::default();
        for stretch in world.edges().filter_map(|edge| edge.intersection(square.grown(2))) {
            cells.scan(stretch, &mut |span| on_edge.extend(span.cells()));
        }
        ctx.spend(STRETCH as usize / 8).await;
        if has_birth_outside(&on_edge, square, world, table, ctx).await {
            return true;
        }
    }
    false
}

/// Whether a cell is born outside the world, beside one of `on_edge` that lies in `part`.
async fn has_birth_outside(
    on_edge: &HashSet<Point>,
    part: Rect,
    world: World,
    table: &Table,
    ctx: &JobContext,
) -> bool {
    let is_born = |place: Point| {
        let block = Rect::at(place, 1, 1).grown(1).cells();
        table.get(block.fold(0, |block, cell| block << 1 | usize::from(on_edge.contains(&cell))))
    };
    // A hash set has no fixed order, and the work counted must not depend on one.
    let mut cells = Vec::from_iter(on_edge.iter().copied().filter(|&cell| part.contains(cell)));
    cells.sort_unstable_by_key(Point::reading_order);
    for cell in cells {
        for place in Point::AROUND.map(|step| cell + step) {
            if !world.area().contains(place) && is_born(place) {
                return true;
            }
        }
        ctx.spend(2).await;
    }
    false
}
