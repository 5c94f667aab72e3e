//! Carrying cells onto a cube and off it.

use life::limits::CUBE_SIDE;
use life::{Cube, Face, Grid, Point, Rect, Snapshot, World};

use crate::message::Message;

/// The side of a cube whose face is large enough for the world, or else for the pattern.
pub fn side_for(state: &Snapshot) -> u64 {
    let (area, bounds) = (state.world.area(), state.cells.bounds().unwrap_or_default());
    match area.width().max(area.height()) {
        side @ ..=CUBE_SIDE => side.max(2),
        _ => bounds.width().max(bounds.height()).saturating_add(4).clamp(16, CUBE_SIDE),
    }
}

/// A state's cells in `world`, which is `cube`. From another cube each face keeps its top-left
/// corner. A flat world goes on the front face: in its place if it fits, else with its pattern centred.
pub fn onto_cube(state: &Snapshot, world: World, cube: Cube) -> Result<Grid, Message> {
    let face = Rect::at(Point::ORIGIN, cube.side(), cube.side());
    if let Some(old) = state.world.cube() {
        let located =
            state.cells.to_vec().into_iter().map(|(cell, state)| (old.locate(cell), state));
        let kept = located.filter(|&((_, place), _)| face.contains(place));
        return Ok(kept
            .map(|((face, place), state)| (cube.area(face).corner() + place, state))
            .collect());
    }
    let middle = state.cells.bounds().unwrap_or_default().centre();
    let fits = face.encloses(state.world.area());
    let corner = if fits { Point::ORIGIN } else { middle - face.centre() };
    Ok(state.cells.cropped(face.moved(corner))?.moved(world.stage().corner() - corner)?)
}

/// A cube's cells on a flat world.
pub struct Flattened {
    pub cells: Grid,
    pub width: u64,
    pub height: u64,
}

/// The front face if the others are empty, else the whole net.
pub fn off_cube(cells: &Grid, cube: Cube) -> Flattened {
    let located: Vec<_> =
        cells.to_vec().into_iter().map(|(cell, state)| (cube.locate(cell), state)).collect();
    let side = cube.side();
    if located.iter().all(|&((face, _), _)| face == Face::Front) {
        let cells = located.into_iter().map(|((_, place), state)| (place, state)).collect();
        return Flattened { cells, width: side, height: side };
    }
    let in_net = |((face, place), state): ((Face, Point), u8)| {
        (place + Point::new(face.in_net().x * side as i64, face.in_net().y * side as i64), state)
    };
    Flattened {
        cells: located.into_iter().map(in_net).collect(),
        width: 4 * side,
        height: 3 * side,
    }
}
