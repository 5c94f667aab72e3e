//! What a tile needs at the edge of a world: the places outside it are *ghosts* of cells inside.
//!
//! The six faces of a cube lie one below another, but each needs ghosts of its own above and below.
//! So the tiles have two spare rows between one face and the next.

use super::tile::{Ghosts, TileKernel};
use crate::kernel::Block;
use crate::{Point, Rect, World};

/// Where the cells of a world lie among the tiles.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub world: World,
    pub side: i64,
    pub range: u32,
}

/// What a tile has besides its cells, if an edge is within range of it.
#[derive(Clone)]
pub(super) struct Edge {
    /// A tile with every bit set for the cells that are in the world.
    pub inside: Vec<Block>,
    pub ghosts: Vec<Ghosts>,
    /// The places of the tiles that the ghosts are copied from. Neighbours are mutual, so these
    /// are also the tiles that have ghosts of this one's cells.
    pub across: Vec<Point>,
}

impl Layout {
    /// The rows of a cube's face.
    fn face(self) -> Option<i64> {
        self.world.cube().map(|cube| cube.side() as i64)
    }

    /// The place of the tile that holds a cell, and the cell's column and row there.
    pub fn locate(self, Point { x, y }: Point) -> (Point, usize, usize) {
        let y = self.face().map_or(y, |rows| y + y / rows * 2);
        let place = Point::new(x.div_euclid(self.side), y.div_euclid(self.side));
        (place, x.rem_euclid(self.side) as usize, y.rem_euclid(self.side) as usize)
    }

    /// The cell at a column and row of a tile, if the world has one there.
    pub fn cell(self, place: Point, x: usize, y: usize) -> Point {
        let Point { x, y } = self.area(place).corner() + Point::new(x as i64, y as i64);
        Point::new(x, self.face().map_or(y, |rows| y - y / (rows + 2) * 2))
    }

    pub fn area(self, place: Point) -> Rect {
        let side = self.side;
        Rect::at(Point::new(place.x * side, place.y * side), side as u64, side as u64)
    }

    /// Whether the tile at this place has any cell of the world.
    pub fn has_tile(self, place: Point) -> bool {
        let mut world = self.world.area();
        world.bottom += self.face().map_or(0, |_| 10);
        world.intersection(self.area(place)).is_some()
    }

    /// `None` for a tile with no edge in range.
    pub fn edge(self, place: Point, kernel: &dyn TileKernel) -> Option<Edge> {
        let (area, sheet) = (self.area(place), self.world.sheet());
        if self.face().is_none() && sheet.encloses(area.grown(self.range)) {
            return None;
        }
        let inside = vec![Block::default(); kernel.blocks()];
        let mut edge = Edge { inside, ghosts: Vec::new(), across: Vec::new() };
        let near = sheet.grown(self.range);
        for spot in area.grown(self.range).cells() {
            let face = self.face().map_or(0, |rows| ((spot.y + 1) / (rows + 2)).min(5));
            let on_sheet = spot - Point::new(0, face * self.face().map_or(0, |rows| rows + 2));
            let at = spot - area.corner();
            if sheet.contains(on_sheet) {
                if area.contains(spot) {
                    kernel.set(&mut edge.inside, at.x as usize, at.y as usize, u8::MAX);
                }
            } else if near.contains(on_sheet)
                && let Some(cell) = self.world.beyond(face as usize, on_sheet)
            {
                edge.add_ghost(at, self.locate(cell));
            }
        }
        Some(edge)
    }
}

impl Edge {
    fn add_ghost(&mut self, at: Point, (place, x, y): (Point, usize, usize)) {
        let source = self.across.iter().position(|&it| it == place).unwrap_or(self.across.len());
        if source == self.across.len() {
            self.across.push(place);
        }
        match self.ghosts.last_mut() {
            Some(row)
                if (row.source, row.x + row.length, row.y) == (source, x, y)
                    && row.at + Point::new(row.length as i64, 0) == at =>
            {
                row.length += 1
            }
            _ => self.ghosts.push(Ghosts { at, length: 1, source, x, y }),
        }
    }

    pub fn memory(&self) -> usize {
        size_of_val(&*self.inside) + size_of_val(&*self.ghosts)
    }
}
