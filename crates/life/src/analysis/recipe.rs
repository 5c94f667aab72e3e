//! Catagolue's recipe for the soup of an id.
//!
//! The id's SHA-256 is 16 rows of 16 cells, right of and below the origin. A symmetry adds their
//! images, so a soup lies within 16 cells of the origin.

use sha2::{Digest, Sha256};

use crate::geometry::Span;
use crate::{Point, Symmetry};

/// Cells from -16 to 15 each way, a word for each row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Soup([u32; 32]);

/// A turn or a mirror image: whether it first swaps x with y, and then for each of the two the
/// number that it is subtracted from, if any.
type Map = (bool, Option<i64>, Option<i64>);

const TRANSPOSE: Map = (true, None, None);

impl Soup {
    pub fn of(id: &str, symmetry: Symmetry) -> Self {
        let mut soup = Self::default();
        for (row, bytes) in soup.0[16..].iter_mut().zip(Sha256::digest(id).chunks(2)) {
            *row = u32::from(u16::from_be_bytes([bytes[0], bytes[1]])).reverse_bits();
        }
        let name = symmetry.on_catagolue().name();
        // The middle is a cell, or else between two.
        let flip = Some(if name.ends_with('1') { 0 } else { -1 });
        let (half, quarter) = ((false, flip, flip), (true, None, flip));
        let upper = || soup.filtered(|cell| cell.x >= cell.y);
        let (start, maps): (Self, &[Map]) = match name {
            "C2_1" | "C2_4" => (soup, &[half]),
            "C2_2" if id.starts_with("l_") => (soup.image(TRANSPOSE), &[(false, Some(0), flip)]),
            "C2_2" => (soup, &[(false, Some(0), flip)]),
            "C4_1" | "C4_4" => (soup, &[quarter]),
            "D2_+1" | "D2_+2" => (soup, &[(false, None, flip)]),
            "D4_+1" | "D4_+4" => (soup, &[(false, None, flip), (false, flip, None)]),
            "D4_+2" => (soup, &[(false, None, Some(0)), (false, flip, None)]),
            "D2_x" => (upper(), &[TRANSPOSE]),
            "D4_x1" | "D4_x4" => {
                let lower = soup.filtered(|cell| cell.x <= cell.y);
                (upper().union(lower.image(quarter)), &[TRANSPOSE, half])
            }
            "D8_1" | "D8_4" => (upper(), &[TRANSPOSE, quarter]),
            _ => return soup,
        };
        start.closed_under(maps)
    }

    /// Each row that has a live cell.
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let rows = (-16..).zip(self.0).filter(|row| row.1 != 0);
        rows.map(|(y, bits)| Span { start: Point::new(-16, y), bits })
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.spans().flat_map(Span::cells)
    }

    fn from_cells(cells: &mut dyn Iterator<Item = Point>) -> Self {
        let mut soup = Self::default();
        cells.for_each(|cell| soup.0[(cell.y + 16) as usize] |= 1 << (cell.x + 16));
        soup
    }

    fn filtered(&self, keeps: fn(&Point) -> bool) -> Self {
        Self::from_cells(&mut self.cells().filter(keeps))
    }

    fn image(&self, (swaps, across, down): Map) -> Self {
        Self::from_cells(&mut self.cells().map(|cell| {
            let (x, y) = if swaps { (cell.y, cell.x) } else { (cell.x, cell.y) };
            Point::new(across.map_or(x, |it| it - x), down.map_or(y, |it| it - y))
        }))
    }

    fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    fn closed_under(mut self, maps: &[Map]) -> Self {
        loop {
            let more = maps.iter().fold(self, |soup, &map| soup.union(soup.image(map)));
            if more == self {
                return self;
            }
            self = more;
        }
    }
}
