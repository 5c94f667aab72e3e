//! HashLife for cells with more than two states.
//!
//! The recursion is the same, but a leaf is 4 by 4 bytes. Such cells are stepped one by one, so a
//! lookup pays for itself on much smaller squares than it does for bits.

use std::array::from_fn;

use bytemuck::cast;
use foldhash::HashMap;

use super::store::Store;
use crate::cells::{Forest, Id, LEAF_LEVEL, Leaf, Quad, Root, Tree, TreeMut};
use crate::grid::{MAX_PLANES, planes_of};
use crate::kernel::{ByteKernel, Square};
use crate::{Cells, Grid, Point};

/// A leaf's side is 2 to this power.
pub(super) const BYTE_LEVEL: u32 = 2;

/// The states of a leaf, row by row. They take up the first half of it.
type Bytes = [[u8; 4]; 4];

fn bytes(leaf: Leaf) -> Bytes {
    cast::<_, [Bytes; 2]>(leaf)[0]
}

fn leaf(bytes: Bytes) -> Leaf {
    cast([bytes, Bytes::default()])
}

pub(super) fn with_state(old: Leaf, cell: Point, state: u8) -> Leaf {
    let mut bytes = bytes(old);
    bytes[(cell.y & 3) as usize][(cell.x & 3) as usize] = state;
    leaf(bytes)
}

/// Eight rows of eight states, with the leftmost in the lowest byte.
type Rows = [u64; 8];

/// The middle of four leaves after up to two generations. `inside` has all bits set for the cells
/// that can be occupied.
#[inline(always)]
pub(super) fn middle(
    store: &mut Store,
    quad: Quad,
    kernel: &mut ByteKernel,
    generations: usize,
    inside: Rows,
) -> Id {
    let quarter = |index: usize| cast::<_, Square>(bytes(store.leaf(quad[index])));
    let quarters = [[quarter(0), quarter(1)], [quarter(2), quarter(3)]];
    let mut rows: Rows = from_fn(|y| {
        let [west, east] = quarters[y / 4];
        u64::from(west[y % 4]) | u64::from(east[y % 4]) << 32
    });
    if generations > 1 {
        rows = step(kernel, &rows, [0, 2, 4], inside);
    }
    if generations > 0 {
        rows = step(kernel, &rows, [1, 3], inside);
    }
    let middle: Square = from_fn(|y| (rows[y + 2] >> 16) as u32);
    store.make_leaf(leaf(cast(middle)))
}

/// The next generation of the middles of the squares that start at these rows and columns.
#[inline(always)]
fn step<const N: usize>(
    kernel: &mut ByteKernel,
    rows: &Rows,
    starts: [usize; N],
    inside: Rows,
) -> Rows {
    let mut next = [0; 8];
    for y in starts {
        for x in starts {
            let [upper, lower] = kernel.middle(from_fn(|row| (rows[y + row] >> (8 * x)) as u32));
            next[y + 1] |= u64::from(upper) << (8 * x + 8) & inside[y + 1];
            next[y + 2] |= u64::from(lower) << (8 * x + 8) & inside[y + 2];
        }
    }
    next
}

/// Copies a grid into the store.
pub(super) fn copy_in(grid: &Grid, store: &mut Store) -> Root {
    let (forest, planes, level) = grid.in_forest();
    Root { id: square_in(&forest, planes, level, store, &mut HashMap::default()), level }
}

fn square_in(
    forest: &Forest,
    planes: [Id; MAX_PLANES],
    level: u32,
    store: &mut Store,
    copied: &mut HashMap<[Id; MAX_PLANES], Id>,
) -> Id {
    if planes == [Id::EMPTY; MAX_PLANES] {
        return Id::EMPTY;
    }
    if let Some(&id) = copied.get(&planes) {
        return id;
    }
    let quad = if level > LEAF_LEVEL {
        let quads = planes.map(|id| forest.quad(id));
        from_fn(|at| square_in(forest, quads.map(|quad| quad[at]), level - 1, store, copied))
    } else {
        let mut leaves = [Bytes::default(); 16];
        for (bit, id) in planes.into_iter().enumerate() {
            for (y, row) in forest.leaf(id).into_iter().enumerate() {
                for x in crate::geometry::set_bits(row.into()) {
                    leaves[leaf_number(x, y)][y % 4][x % 4] |= 1 << bit;
                }
            }
        }
        let leaves: [Id; 16] = leaves.map(|bytes| store.make_leaf(leaf(bytes)));
        from_fn(|quarter| store.make_node(from_fn(|part| leaves[4 * quarter + part])))
    };
    let id = store.make_node(quad);
    copied.insert(planes, id);
    id
}

/// Which of the 16 leaves in a square of 16 by 16 holds a cell, counting quarter by quarter.
fn leaf_number(x: usize, y: usize) -> usize {
    y / 8 * 8 + x / 8 * 4 + y / 4 % 2 * 2 + x / 4 % 2
}

/// A square in each bit plane, and then the same for the occupied cells.
type Planes = [Id; MAX_PLANES + 1];

/// Copies a root out of the store.
pub(super) fn copy_out(store: &Store, root: Root) -> Grid {
    let mut forest = Forest::default();
    let ids = square_out(store, root.id, root.level, &mut forest, &mut HashMap::default());
    let [planes @ .., occupied] = ids.map(|id| {
        let root = forest.trimmed(Root { id, ..root });
        Cells::copy_of(&forest, root)
    });
    Grid::from_parts(occupied, planes.into())
}

fn square_out(
    store: &Store,
    id: Id,
    level: u32,
    forest: &mut Forest,
    copied: &mut HashMap<Id, Planes>,
) -> Planes {
    if id == Id::EMPTY {
        return Planes::default();
    }
    if let Some(&planes) = copied.get(&id) {
        return planes;
    }
    let planes = if level > LEAF_LEVEL {
        let parts = store.quad(id).map(|id| square_out(store, id, level - 1, forest, copied));
        from_fn(|plane| match parts.map(|part| part[plane]) {
            [Id::EMPTY, Id::EMPTY, Id::EMPTY, Id::EMPTY] => Id::EMPTY,
            quad => forest.make_node(quad),
        })
    } else {
        let leaves = store.quad(id).map(|id| store.quad(id).map(|id| bytes(store.leaf(id))));
        let rows: [[u32; MAX_PLANES]; 16] = from_fn(|y| {
            let row: [[u8; 4]; 4] =
                from_fn(|x| leaves.as_flattened()[leaf_number(4 * x, y)][y % 4]);
            planes_of(bytemuck::cast_slice(&row))
        });
        let occupied = |row: &[u32; MAX_PLANES]| row.iter().fold(0, |any, bits| any | bits);
        let planes: [Leaf; MAX_PLANES + 1] = from_fn(|plane| {
            from_fn(|y| rows[y].get(plane).copied().unwrap_or_else(|| occupied(&rows[y])) as u16)
        });
        planes.map(|it| if it == Leaf::default() { Id::EMPTY } else { forest.make_leaf(it) })
    };
    copied.insert(id, planes);
    planes
}
