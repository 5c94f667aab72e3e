//! Flattens part of any world onto the plane, so that cells which meet across a seam lie side by
//! side. It needs only [`World::neighbour`].

use foldhash::HashSet;

use super::orientation::Orientation;
use crate::job::JobContext;
use crate::{Point, Rect, Shape, World};

/// Cells this close across a seam are taken to lie together.
pub(super) const SEAM_REACH: u32 = 8;

/// A cell of the world, its place once flattened, and how the world is turned or mirrored there.
#[derive(Clone, Copy)]
pub(super) struct FlatCell {
    pub cell: Point,
    pub place: Point,
    orientation: Orientation,
}

impl FlatCell {
    pub fn at(cell: Point) -> Self {
        Self { cell, place: cell, orientation: Orientation::UPRIGHT }
    }

    /// The cell one step away on the flattened plane, unless that is past a dead edge.
    pub fn step(self, world: World, step: Point) -> Option<Self> {
        let way = self.orientation.turn(step);
        let (cell, place) = (world.neighbour(self.cell, way)?, self.place + step);
        if cell == self.cell + way && is_interior(world, Rect::spanning(cell, self.cell)) {
            return Some(Self { cell, place, ..self });
        }
        // A seam may turn or mirror the world. The right orientation is the one in which the two
        // cells agree best about the neighbours that they share.
        let misfits = |orientation: &Orientation| {
            let shared = Point::AROUND.into_iter().filter(|&next| {
                let Point { x, y } = way + next;
                x.abs() <= 1 && y.abs() <= 1
            });
            let differs = |&next: &Point| {
                world.neighbour(cell, orientation.turn(next))
                    != world.neighbour(self.cell, way + next)
            };
            shared.filter(differs).count()
        };
        let seam = Orientation::square().min_by_key(misfits)?;
        Some(Self { cell, place, orientation: self.orientation.then(seam) })
    }

    /// Visits the cells at most `reach` steps away, and gives the effort that took.
    pub fn around(self, world: World, reach: u32, mut visit: impl FnMut(Self)) -> usize {
        if is_flat(world, Rect::at(self.cell, 1, 1).grown(reach)) {
            let steps = Rect::at(Point::ORIGIN, 1, 1).grown(reach);
            for step in steps.cells() {
                let (cell, place) = (self.cell + self.orientation.turn(step), self.place + step);
                visit(Self { cell, place, ..self });
            }
            return steps.area() as usize / 9;
        }
        let (mut seen, mut ring) = (HashSet::from_iter([self.cell]), vec![self]);
        visit(self);
        for _ in 0..reach {
            let next = ring.iter().flat_map(|flat| Point::AROUND.map(|by| flat.step(world, by)));
            ring = next.flatten().filter(|flat| seen.insert(flat.cell)).collect();
            ring.iter().copied().for_each(&mut visit);
        }
        2 * seen.len()
    }
}

/// The box around some cells.
pub(super) fn bounds<'a>(cells: impl IntoIterator<Item = &'a Point>) -> Rect {
    cells.into_iter().map(|&cell| Rect::at(cell, 1, 1)).reduce(Rect::union).unwrap_or_default()
}

/// Whether `area` is clear of every edge and seam.
pub(super) fn is_interior(world: World, area: Rect) -> bool {
    world.cube().map_or(world.area(), |cube| cube.area(cube.locate(area.corner()).0)).encloses(area)
}

/// Whether no seam runs through `area`.
pub(super) fn is_flat(world: World, area: Rect) -> bool {
    matches!(world.shape(), Shape::Bounded | Shape::Infinite) || is_interior(world, area)
}

/// Takes from `left` all that is joined to `first` by steps of at most `reach`.
pub(super) async fn flood(
    world: World,
    first: Point,
    reach: u32,
    left: &mut HashSet<Point>,
    ctx: &JobContext,
) -> Vec<FlatCell> {
    let mut flat_cells = Vec::from_iter(left.take(&first).map(FlatCell::at));
    let mut done = 0;
    while let Some(&flat) = flat_cells.get(done).filter(|_| !left.is_empty()) {
        let take = |near: FlatCell| flat_cells.extend(left.remove(&near.cell).then_some(near));
        ctx.spend(flat.around(world, reach, take)).await;
        done += 1;
    }
    flat_cells
}

/// The cells laid flat, so that those within `reach` across a seam lie together. They come in
/// reading order of their places, unless two would share one.
pub(super) async fn flatten(
    world: World,
    cells: &[Point],
    reach: u32,
    ctx: &JobContext,
) -> Option<Vec<FlatCell>> {
    let mut flat_cells = Vec::new();
    if is_flat(world, bounds(cells).grown(reach)) {
        flat_cells.extend(cells.iter().copied().map(FlatCell::at));
    } else {
        let mut left = cells.iter().copied().collect();
        for &cell in cells {
            flat_cells.extend(flood(world, cell, reach, &mut left, ctx).await);
        }
    }
    in_reading_order(flat_cells)
}

fn in_reading_order(mut flat_cells: Vec<FlatCell>) -> Option<Vec<FlatCell>> {
    flat_cells.sort_unstable_by_key(|flat| flat.place.reading_order());
    flat_cells.windows(2).all(|pair| pair[0].place != pair[1].place).then_some(flat_cells)
}

/// The places of the cells, in reading order, once they are joined across seams. A cube's faces
/// have no one place beside each other, so there the cells must all hang together.
async fn joined(world: World, cells: &[Point], ctx: &JobContext) -> Option<Vec<Point>> {
    let flat_cells = if world.cube().is_some() {
        let mut left = cells.iter().copied().collect();
        let flat_cells = flood(world, *cells.first()?, SEAM_REACH, &mut left, ctx).await;
        in_reading_order(flat_cells).filter(|_| left.is_empty())?
    } else {
        flatten(world, cells, SEAM_REACH, ctx).await?
    };
    Some(flat_cells.iter().map(|flat| flat.place).collect())
}

/// The cells on the plane as a player sees them. That is as they are stored, unless they lie on
/// several faces of a cube.
pub(super) async fn laid_flat(
    world: World,
    cells: &[Point],
    ctx: &JobContext,
) -> Option<Vec<Point>> {
    if world.cube().is_some() && !is_interior(world, bounds(cells)) {
        return joined(world, cells, ctx).await;
    }
    Some(cells.to_vec())
}

/// The shapes that the cells may have on the plane: as a player sees them, and then joined across
/// seams if that is another.
pub(super) async fn flat_shapes(
    world: World,
    cells: &[Point],
    ctx: &JobContext,
) -> Vec<Vec<Point>> {
    let mut shapes = Vec::from_iter(laid_flat(world, cells, ctx).await);
    if world != World::INFINITE && world.cube().is_none() {
        shapes.extend(joined(world, cells, ctx).await.filter(|it| it != cells));
    }
    shapes
}
