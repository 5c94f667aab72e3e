//! Cells that lie over the joined edges of a flat world.

use std::collections::HashSet;

use life::{Cells, Grid, Point, Rect, Shape, World, finish};

use super::footprint::Footprint;
use crate::message::Message;

/// The smallest rectangle whose footprint covers these cells. It may lie over the seams of a torus.
pub fn area_around(cells: &Grid, world: World) -> Option<Rect> {
    let (bounds, whole) = (cells.bounds()?, world.area());
    if world.shape() != Shape::Torus {
        return Some(bounds);
    }
    // The world is unrolled around one of the cells, though only so far if it is endless.
    let top_row = cells.cropped(Rect::at(bounds.corner(), bounds.width(), 1)).ok()?;
    let cell = top_row.bounds()?.corner();
    let [width, height] = [whole.width(), whole.height()].map(|side| side.min(u32::MAX.into()));
    let around = Rect::at(cell - Point::new(width as i64 / 2, height as i64 / 2), width, height);
    let lifted = finish(async |ctx| Footprint::new(around, world).lift(cells, ctx).await).ok()?;
    let unrolled = lifted.bounds().unwrap_or_default().moved(around.corner());
    let is_better = lifted.population() == cells.population() && unrolled.area() < bounds.area();
    Some(if is_better { unrolled } else { bounds })
}

/// The same cells of a torus, by the rectangle whose middle is inside the world.
pub fn brought_round(area: Rect, world: World) -> Rect {
    let is_torus = world.shape() == Shape::Torus;
    match world.cell_at(area.centre()) {
        Some(centre) if is_torus => area.moved(centre - area.centre()),
        _ => area,
    }
}

/// Whether some of the cells share a neighbour with others across a seam, in a world whose seams
/// turn or mirror what crosses them.
pub fn straddles_twisted_world(cells: &Cells, world: World) -> Result<bool, Message> {
    if !matches!(world.shape(), Shape::Klein | Shape::Cross | Shape::Sphere) {
        return Ok(false);
    }
    let whole = world.area();
    let (width, height) = (whole.width().saturating_sub(4), whole.height().saturating_sub(4));
    let inside = cells.cropped(Rect::at(Point::new(2, 2), width, height))?;
    let by_edge: HashSet<Point> = cells.without(&inside)?.try_to_vec()?.into_iter().collect();
    let neighbours =
        |cell| Point::AROUND.into_iter().filter_map(move |it| world.neighbour(cell, it));
    Ok(by_edge.iter().any(|&cell| {
        let beside = Rect::at(cell, 1, 1).grown(2);
        neighbours(cell)
            .flat_map(neighbours)
            .any(|it| !beside.contains(it) && by_edge.contains(&it))
    }))
}
