//! How large an object is, wherever it lies.

use foldhash::HashSet;

use super::census::{Object, find_objects};
use super::flatten::{FlatCell, bounds, is_flat, laid_flat};
use super::object_finder::{MAX_SHARE, REACHES};
use crate::job::finish;
use crate::limits::CENSUS_CELLS;
use crate::{Life, Point, World};

/// The widest gap that there can be between the parts of one object.
const WIDEST_GAP: u32 = REACHES[REACHES.len() - 1];

impl Life {
    /// The width and height of the box around the live cells. Those on several faces of a cube are
    /// laid flat first, and have none if they lie too far apart for that.
    pub fn size(&self) -> Option<[u64; 2]> {
        let area = match self.world().cube() {
            Some(_) => bounds(&finish(async |ctx| {
                laid_flat(self.world(), &self.cells().occupied().to_vec(), ctx).await
            })?),
            None => self.bounds().unwrap_or_default(),
        };
        Some([area.width(), area.height()])
    }

    /// The width and height of an object from this generation's census, laid flat. Unlike its
    /// [bounds](Object::bounds), they are the same across a seam or a cube's edge as anywhere else.
    /// Where a seam turns the object, it lies as it does at its [first cell](Object::cell).
    ///
    /// ```
    /// use life::{Life, Shape, Snapshot};
    ///
    /// let corners = [[1, 0, 0, 0, 1], [0; 5], [0; 5], [0; 5], [1, 0, 0, 0, 1]];
    /// let life = Life::new(&Snapshot::from_seed(&corners, Shape::Torus)?)?;
    /// let block = &life.census()?.objects[0];
    /// assert_eq!((block.bounds.width(), life.size_of(block)), (5, [2, 2]));
    /// # Ok::<(), life::Error>(())
    /// ```
    pub fn size_of(&self, object: &Object) -> [u64; 2] {
        let area = match self.flat_cells_of(object) {
            Some(flat_cells) => bounds(flat_cells.iter().map(|flat| &flat.place)),
            None => object.bounds,
        };
        [area.width(), area.height()]
    }

    /// The object's cells laid flat, unless no seam is near or it is not among the live cells.
    fn flat_cells_of(&self, object: &Object) -> Option<Vec<FlatCell>> {
        let world = self.world();
        if is_flat(world, object.bounds.grown(WIDEST_GAP)) || self.population() > CENSUS_CELLS {
            return None;
        }
        let mut in_bounds = HashSet::default();
        self.live().scan(object.bounds, &mut |span| in_bounds.extend(span.cells()));
        if !in_bounds.contains(&object.cell) {
            return None;
        }
        if let Some(flat_cells) = gather(world, object, &in_bounds) {
            return Some(flat_cells);
        }
        // A neighbour is as close as the object's own parts, so only a census can tell them apart.
        let all = finish(async |ctx| find_objects(&self.snapshot(), MAX_SHARE, ctx).await);
        let own = all.into_iter().find(|found| found.cells.contains(&object.cell))?;
        gather(world, object, &own.cells.into_iter().collect())
    }
}

/// Joins `cells` to the object's first one across ever wider gaps, until they are just the object.
fn gather(world: World, object: &Object, cells: &HashSet<Point>) -> Option<Vec<FlatCell>> {
    let population = object.population as usize;
    for reach in [1].into_iter().chain(REACHES) {
        let mut seen = HashSet::from_iter([object.cell]);
        let mut flat_cells = vec![FlatCell::at(object.cell)];
        let mut done = 0;
        while done < flat_cells.len() && flat_cells.len() <= population {
            flat_cells[done].around(world, reach, |near| {
                if cells.contains(&near.cell) && seen.insert(near.cell) {
                    flat_cells.push(near);
                }
            });
            done += 1;
        }
        if flat_cells.len() >= population {
            let is_object = flat_cells.len() == population && bounds(&seen) == object.bounds;
            return is_object.then_some(flat_cells);
        }
    }
    None
}
