//! One tile: the cells that it owns, and the margin that it borrows from its neighbours.

use crate::geometry::Span;
use crate::kernel::{Block, Vector, each_vector};
use crate::{Point, Rect};

/// The side of the square that a tile owns.
pub(super) const SIDE: i64 = 28;

/// The columns of a block's row that the tile owns, and the first and last two of those.
pub(super) const OWN: u32 = 0x3fff_fffc;
const WEST: u32 = 0xc;
const EAST: u32 = 0x3000_0000;

const OWN_CELLS: Block = Block::mask(OWN, 2, 30);

/// The tiles around one, in the order of [`Point::AROUND`], so `7 - direction` is the opposite one.
pub(super) type Neighbours = [u32; 8];

/// The tile that owns a cell, and the cell's column and row in its block.
pub(super) fn locate(cell: Point) -> (Point, u32, usize) {
    let place = Point::new(cell.x.div_euclid(SIDE), cell.y.div_euclid(SIDE));
    (place, cell.x.rem_euclid(SIDE) as u32 + 2, cell.y.rem_euclid(SIDE) as usize + 2)
}

/// The cells that the tile at a place owns. Places count in tiles from the origin.
#[inline]
pub(super) fn square(place: Point) -> Rect {
    let (left, top) = (place.x * SIDE, place.y * SIDE);
    Rect { left, top, right: left + SIDE, bottom: top + SIDE }
}

/// Clears a block's margin, and those of its own cells that are outside `area`.
#[inline]
pub(super) fn crop(block: &mut Block, place: Point, area: Rect) {
    let square = square(place);
    let mut keep =
        |mask: &Block| block.0.iter_mut().zip(&mask.0).for_each(|(row, mask)| *row &= mask);
    if area.encloses(square) {
        return keep(&OWN_CELLS);
    }
    let Some(kept) = square.intersection(area) else { return keep(&Block::default()) };
    let kept = kept.moved(Point::new(2, 2) - square.corner());
    keep(&Block::mask(
        (1 << kept.right) - (1 << kept.left),
        kept.top as usize,
        kept.bottom as usize,
    ));
}

/// The own rows of a block that hold a live cell.
#[inline]
pub(super) fn spans(block: &Block, place: Point) -> impl Iterator<Item = Span> {
    let corner = square(place).corner();
    (2..30).filter(|&y| block.row(y) & OWN != 0).map(move |y| Span {
        start: Point::new(corner.x, corner.y + y as i64 - 2),
        bits: (block.row(y) & OWN) >> 2,
    })
}

/// The box around a block's own live cells.
pub(super) fn bounds(block: &Block, place: Point) -> Option<Rect> {
    let (mut columns, mut rows) = (0, 0u32);
    for y in 2..30 {
        columns |= block.row(y) & OWN;
        rows |= u32::from(block.row(y) & OWN != 0) << y;
    }
    let corner = square(place).corner() - Point::new(2, 2);
    let last = Point::new(columns.checked_ilog2()?.into(), rows.ilog2().into());
    let first = Point::new(columns.trailing_zeros().into(), rows.trailing_zeros().into());
    Some(Rect::spanning(corner + first, corner + last))
}

#[inline]
pub(super) fn population(block: &Block) -> u32 {
    let [cells, own]: [&[u64; 16]; 2] = [block, &OWN_CELLS].map(bytemuck::cast_ref);
    cells.iter().zip(own).map(|(cells, own)| (cells & own).count_ones()).sum()
}

/// Makes `block` a tile's cells with their margin. The blocks of `layer` have empty margins.
#[inline(always)]
pub(super) fn gather<V: Vector>(
    zero: V,
    layer: &[Block],
    id: u32,
    around: &Neighbours,
    block: &mut Block,
) {
    let at = |id: u32| &layer[id as usize];
    let west = [at(around[0]), at(around[3]), at(around[5])];
    let middle = [at(around[1]), at(id), at(around[6])];
    let east = [at(around[2]), at(around[4]), at(around[7])];
    each_vector!(k in 32 / V::LANES => {
        let sides = column(zero, west, k).shr(28).or(column(zero, east, k).shl(28));
        sides.or(column(zero, middle, k)).store(&mut block.0[k * V::LANES..])
    });
}

/// The `k`th vector in a tile's memory, with any row of its margin taken from the tile to the north
/// or south.
#[inline(always)]
fn column<V: Vector>(zero: V, [north, middle, south]: [&Block; 3], k: usize) -> V {
    let mut rows = zero.load(&middle.0[k * V::LANES..]);
    for (y, row) in [(0, north.row(28)), (1, north.row(29)), (30, south.row(2)), (31, south.row(3))]
    {
        if Block::word(y) / V::LANES == k {
            rows = rows.with_lane(Block::word(y) % V::LANES, row);
        }
    }
    rows
}

/// Where in a tile some cells lie: the columns that hold one in all its rows, and in its first and
/// last two.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    all: u32,
    top: u32,
    bottom: u32,
}

impl Reach {
    /// The reach of the live cells in a block whose margin is empty.
    pub fn of(block: &Block) -> Self {
        let all = block.columns();
        Self { all, top: block.row(2) | block.row(3), bottom: block.row(28) | block.row(29) }
    }

    /// Makes `old` the own cells of `new`, and gives the reach of those that differ.
    #[inline(always)]
    pub fn of_change<V: Vector>(zero: V, old: &mut Block, new: &Block) -> Self {
        let changed = |y: usize| old.row(y) ^ new.row(y);
        let (top, bottom) = ((changed(2) | changed(3)) & OWN, (changed(28) | changed(29)) & OWN);
        let mut all = zero;
        each_vector!(k in 32 / V::LANES => {
            let at = k * V::LANES;
            let own = zero.load(&new.0[at..]).and(zero.load(&OWN_CELLS.0[at..]));
            all = all.or(own.xor(zero.load(&old.0[at..])));
            own.store(&mut old.0[at..])
        });
        Self { all: all.union(), top, bottom }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.all == 0
    }

    /// For each direction, whether the cells lie in that neighbour's margin.
    #[inline(always)]
    pub fn directions(self) -> [bool; 8] {
        let Self { all, top, bottom } = self;
        let (west, east) = (|row: u32| row & WEST != 0, |row: u32| row & EAST != 0);
        [
            west(top),
            top != 0,
            east(top),
            west(all),
            east(all),
            west(bottom),
            bottom != 0,
            east(bottom),
        ]
    }
}
