//! A fixed square of tiles in which soups are run, one after another.
//!
//! As in the tile engine, a tile owns 28 by 28 cells, and with a margin of two it is a [`Block`]
//! that can be stepped twice. Here the tiles lie in one array, so none is ever made or looked up.
//! A tile is stepped in place, and sleeps while its cells have a period of 2. It keeps the rows of
//! its margin, which its neighbours write, and takes the columns from them when it is stepped.

use std::array::from_fn;
use std::mem::take;

use crate::cells::Leaf;
use crate::geometry::{Span, set_bits};
use crate::kernel::{Block, Kernel, Lanes, Narrow, Scratch, Vector, each_vector, with_vectors};
use crate::{Point, Rect, VectorWidth};

/// The tiles along a side, one for each bit of a word.
const TILES: usize = 32;

/// The blocks from one row of tiles to the next. A power of two would crowd the processor's cache.
const PITCH: usize = TILES + 3;

const BLOCKS: usize = PITCH * (TILES + 2);

/// The side of the square that a tile owns, and those columns of its block.
const SIDE: usize = 28;
const OWN: u32 = 0x3fff_fffc;
const OWN_CELLS: Block = Block::mask(OWN, 2, 30);

/// The outer two rings of tiles are room for [`Arena::run`], and are otherwise not used.
const INNER: Rect = {
    let (first, end) = (2 * SIDE as i64 + 2, (TILES as i64 - 2) * SIDE as i64 - 2);
    Rect { left: first, top: first, right: end, bottom: end }
};

/// The generations that [`Arena::run`] takes. Nothing crosses a tile in that time.
pub(super) const STRIDE: u64 = 24;

/// Some of the tiles.
#[derive(Clone, Copy)]
struct TileSet {
    /// The rows that have any.
    rows: u32,
    /// It is longer than the rows, so that a vector can start at any of them.
    columns: [u32; TILES + 3],
}

impl TileSet {
    const EMPTY: Self = Self { rows: 0, columns: [0; TILES + 3] };

    /// Adds the tiles that see a change to the tile at `(x, y)`. The change is given by its columns
    /// in the tile's first two rows, in all of them, and in the last two.
    #[inline(always)]
    fn add_around(&mut self, (x, y): (usize, usize), [top, all, bottom]: [u32; 3]) {
        let (changes, above) = (Narrow::from_array([top, all, bottom, 0]), (y - 1) % TILES);
        let is_clear = |columns: u32| (changes & Narrow::splat(columns)).simd_eq(Narrow::ZERO);
        let (west, here) = (Narrow::splat(1 << (x - 1)), !is_clear(OWN));
        let woken =
            !is_clear(0xc) & west | here & west.shl(1) | !is_clear(0x3000_0000) & west.shl(2);
        let columns = &mut self.columns[above..];
        (woken | woken.load(columns)).store(columns);
        self.rows |= here.to_bitmask() << above;
    }

    fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        set_bits(self.rows).flat_map(|y| set_bits(self.columns[y]).map(move |x| (x, y)))
    }
}

/// A tile that is being stepped, or was in the last round.
#[derive(Clone, Copy, Default)]
struct Stepped {
    x: u8,
    y: u8,
    has_changed: bool,
}

impl Stepped {
    #[inline(always)]
    fn place(self) -> (usize, usize) {
        (usize::from(self.x) % TILES, usize::from(self.y) % TILES)
    }
}

/// A few cells that no others are near.
pub(super) struct Piece {
    pub corner: Point,
    pub rows: Leaf,
}

impl Piece {
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let rows = (0..).zip(self.rows).filter(|row| row.1 != 0);
        rows.map(|(y, bits)| Span { start: self.corner + Point::new(0, y), bits: bits.into() })
    }
}

pub(super) struct Arena {
    blocks: Vec<Block>,
    awake: TileSet,
    /// The tiles that have been awake. All others are empty.
    used: TileSet,
    /// The columns of `used`, in all its rows.
    used_columns: u32,
    /// The tiles on their way through the kernel. The first `count` are those of the last round.
    batch: Vec<Block>,
    stepped: Vec<Stepped>,
    count: usize,
    kernel: Kernel,
    scratch: Scratch,
    width: VectorWidth,
}

impl Arena {
    /// Where 16 by 16 cells lie in the middle of a tile in the middle.
    pub const START: Point = Point::new(16 * SIDE as i64 + 6, 16 * SIDE as i64 + 6);

    pub fn new(kernel: Kernel, width: VectorWidth) -> Self {
        Self {
            blocks: vec![Block::default(); BLOCKS],
            awake: TileSet::EMPTY,
            used: TileSet::EMPTY,
            used_columns: 0,
            batch: vec![Block::default(); TILES * TILES],
            stepped: vec![Stepped::default(); TILES * TILES],
            count: 0,
            kernel,
            scratch: Scratch::default(),
            width,
        }
    }

    pub fn clear(&mut self) {
        self.note_used();
        for (x, y) in self.used.iter() {
            self.blocks[y * PITCH + x] = Block::default();
        }
        (self.awake, self.used, self.used_columns) = (TileSet::EMPTY, TileSet::EMPTY, 0);
    }

    fn note_used(&mut self) {
        self.used.rows |= self.awake.rows;
        for y in set_bits(self.awake.rows) {
            self.used.columns[y] |= self.awake.columns[y];
            self.used_columns |= self.awake.columns[y];
        }
    }

    pub fn is_asleep(&self) -> bool {
        self.awake.rows == 0
    }

    /// A box around every live cell.
    pub fn bounds(&self) -> Rect {
        let first = |tiles: u32| (SIDE as u32 * tiles.trailing_zeros()).into();
        let end = |tiles: u32| (SIDE as u32 * (32 - tiles.leading_zeros())).into();
        let (columns, rows) = (self.used_columns, self.used.rows);
        Rect { left: first(columns), top: first(rows), right: end(columns), bottom: end(rows) }
    }

    /// Whether cells in this area can be run.
    pub fn has_room_for(area: Rect) -> bool {
        INNER.encloses(area)
    }

    /// Flips cells, for which there must be room.
    pub fn flip(&mut self, spans: impl Iterator<Item = Span>) {
        for Span { start, bits } in spans {
            let (mut x, y) = (start.x as usize / SIDE, start.y as usize / SIDE);
            let row = start.y as usize % SIDE + 2;
            let mut bits = u64::from(bits) << (start.x as usize % SIDE + 2);
            while bits >> 2 != 0 {
                let (id, own) = (y * PITCH + x, bits as u32 & OWN);
                let [top, bottom] = [row < 4, row >= SIDE].map(|it| if it { own } else { 0 });
                *self.blocks[id].row_mut(row) ^= own;
                *self.blocks[id - PITCH].row_mut((row + SIDE) % 32) ^= top;
                *self.blocks[id + PITCH].row_mut((row + 32 - SIDE) % 32) ^= bottom;
                self.awake.add_around((x, y), [top, own, bottom]);
                (x, bits) = (x + 1, bits >> SIDE);
            }
        }
        self.note_used();
    }

    /// Runs [`STRIDE`] generations, and gives the work in units of [`Budget`](crate::Budget). There
    /// must be room for the [bounds](Arena::bounds).
    #[inline(never)]
    pub fn run(&mut self) -> u64 {
        let mut tiles = 0;
        with_vectors!(self.width, |zero| {
            for _ in 0..STRIDE / 2 {
                tiles += self.round(zero);
            }
        });
        self.note_used();
        (tiles as f64 * 2.0 * self.kernel.cost(self.width)) as u64
    }

    /// Steps the tiles that are awake by two generations, and says how many they were.
    #[inline(always)]
    fn round<V: Vector>(&mut self, zero: V) -> usize {
        let Self { awake, used, used_columns, .. } = self;
        // With these lengths known, few indices need checking.
        let blocks = &mut self.blocks[..BLOCKS];
        let (batch, stepped) =
            (&mut self.batch[..TILES * TILES], &mut self.stepped[..TILES * TILES]);
        let mut count = 0;
        used.rows |= awake.rows;
        for y in set_bits(take(&mut awake.rows)) {
            let columns = take(&mut awake.columns[y]);
            used.columns[y] |= columns;
            *used_columns |= columns;
            for x in set_bits(columns) {
                stepped[count] = Stepped { x: x as u8, y: y as u8, has_changed: false };
                gather(zero, &blocks[y * PITCH + x - 1..][..3], &mut batch[count]);
                count += 1;
            }
        }
        self.kernel.step_blocks(&mut batch[..count], 2, self.width, &mut self.scratch);
        for (tile, new) in stepped.iter_mut().zip(&batch[..count]) {
            let (x, y) = tile.place();
            let column = &mut blocks[(y - 1) % TILES * PITCH + x..][..=2 * PITCH];
            let changes = store(zero, &mut column[PITCH], new);
            awake.add_around((x, y), changes);
            tile.has_changed = changes[1] != 0;
            for row in 0..2 {
                *column[0].row_mut(30 + row) = new.row(2 + row) & OWN;
                *column[2 * PITCH].row_mut(row) = new.row(SIDE + row) & OWN;
            }
        }
        self.count = count;
        count
    }

    /// Whether a piece of up to 8 by 8 cells comes back in another place after these generations
    /// alone, which may be up to 12.
    pub fn travels(&mut self, piece: &Piece, generations: usize) -> bool {
        let mut block = [Block::default()];
        (12..).zip(piece.rows).for_each(|(y, row)| *block[0].row_mut(y) = u32::from(row) << 12);
        self.kernel.step_blocks(&mut block, generations, self.width, &mut self.scratch);
        let [block] = block;
        let Some(top) = (0..32).find(|&y| block.row(y) != 0) else { return false };
        let left = block.columns().trailing_zeros();
        let rows = (top..32).map(|y| block.row(y) >> left);
        (left, top) != (12, 12) && rows.zip(piece.rows).all(|(now, then)| now == then.into())
    }

    /// Looks over the tiles that the last round changed. Lists a cell of each whose cells lie within
    /// `side` columns, and gives how many they are and a checksum of them all.
    pub fn survey(&self, side: u32, narrow: &mut Vec<Point>) -> (usize, u32) {
        let (mut count, mut checksum) = (0, 0u32);
        for tile in self.stepped[..self.count].iter().filter(|tile| tile.has_changed) {
            let (x, y) = tile.place();
            let block = &self.blocks[y * PITCH + x];
            let sum = block.0.iter().fold(0u32, |sum, &row| sum.wrapping_add(row));
            checksum = checksum.rotate_left(7) ^ sum.wrapping_mul((y * PITCH + x) as u32);
            count += 1;
            let columns = block.columns();
            if columns != 0 && span(columns) <= side {
                narrow.extend(self.first_cell((x, y)));
            }
        }
        (count, checksum)
    }

    fn first_cell(&self, (x, y): (usize, usize)) -> Option<Point> {
        let block = &self.blocks[y * PITCH + x];
        let row = (2..30).find(|&row| block.row(row) != 0)?;
        let column = block.row(row).trailing_zeros() as usize;
        Some(Point::new((x * SIDE + column - 2) as i64, (y * SIDE + row - 2) as i64))
    }

    /// The cell at `(x, y)` and at least the next 28 to its right.
    fn row(&self, x: usize, y: usize) -> u32 {
        let (id, row) = (y / SIDE * PITCH + x / SIDE, y % SIDE + 2);
        let [west, east] = [id, id + 1].map(|id| u64::from(self.blocks[id].row(row)));
        ((west | east << SIDE) >> (x % SIDE + 2)) as u32
    }

    /// The cells that are joined to this live one by steps of at most two, unless they are over
    /// `side` cells wide or high. That may be up to 16.
    pub fn piece_at(&self, cell: Point, side: u32) -> Option<Piece> {
        // They are gathered in a window of 29 by 32 cells, whose rows are read as they are needed.
        let (left, top) = (cell.x as usize - 14, cell.y as usize - 16);
        let (mut live, mut own) = ([0u32; 32], [0u32; 32]);
        own[16] = 1 << 14;
        let (mut columns, mut rows, mut to_do, mut read) = (0u32, 0u32, 1u32 << 16, 0u32);
        while to_do != 0 {
            let y = to_do.trailing_zeros() as usize;
            (columns, rows, to_do) = (columns | own[y], rows | 1 << y, to_do & (to_do - 1));
            if !(2..30).contains(&y) || columns & !0x07ff_fffc != 0 || span(columns) > side {
                return None;
            }
            for unread in set_bits(0b11111 << (y - 2) & !read) {
                live[unread] = self.row(left, top + unread);
            }
            read |= 0b11111 << (y - 2);
            let near = own[y] | own[y] << 1 | own[y] >> 1;
            let near = near | near << 1 | near >> 1;
            for y in y - 2..=y + 2 {
                to_do |= u32::from(live[y] & near & !own[y] != 0) << y;
                own[y] |= live[y] & near;
            }
        }
        let (x, y) = (columns.trailing_zeros() as usize, rows.trailing_zeros() as usize);
        let corner = Point::new((left + x) as i64, (top + y) as i64);
        (span(rows) <= side)
            .then(|| Piece { corner, rows: from_fn(|row| (own[y + row] >> x) as u16) })
    }

    /// Takes out all cells, piece by piece, unless one is too large.
    pub fn take_pieces(&mut self, pieces: &mut Vec<Piece>) -> Option<()> {
        for tile in { self.used }.iter() {
            while let Some(cell) = self.first_cell(tile) {
                let piece = self.piece_at(cell, 16)?;
                self.flip(piece.spans());
                pieces.push(piece);
            }
        }
        Some(())
    }

    pub fn is_empty_in(&self, area: Rect) -> bool {
        let Some(area) = area.intersection(self.bounds()) else { return true };
        let [left, top, right, bottom] =
            [area.left, area.top, area.right, area.bottom].map(|it| it as usize);
        for y in top / SIDE..bottom.div_ceil(SIDE) {
            for x in left / SIDE..right.div_ceil(SIDE) {
                let within = |at: usize, tile: usize| at.saturating_sub(tile * SIDE).min(SIDE) + 2;
                let columns = (1 << within(right, x)) - (1 << within(left, x));
                let block = &self.blocks[y * PITCH + x];
                if block.columns() & columns != 0
                    && (within(top, y)..within(bottom, y)).any(|row| block.row(row) & columns != 0)
                {
                    return false;
                }
            }
        }
        true
    }

    pub fn population(&self) -> u32 {
        self.used.iter().map(|(x, y)| population(&self.blocks[y * PITCH + x])).sum()
    }

    pub fn spans(&self) -> impl Iterator<Item = Span> {
        self.used.iter().flat_map(move |(x, y)| {
            (0..SIDE).map(move |row| Span {
                start: Point::new((x * SIDE) as i64, (y * SIDE + row) as i64),
                bits: self.blocks[y * PITCH + x].row(row + 2) >> 2,
            })
        })
    }
}

/// The bits from the lowest that is set to the highest.
fn span(bits: u32) -> u32 {
    32 - bits.leading_zeros() - bits.trailing_zeros()
}

/// The live cells in a block's own rows.
fn population(block: &Block) -> u32 {
    block.0.iter().zip(OWN_CELLS.0).map(|(row, own)| (row & own).count_ones()).sum()
}

/// Makes `block` the middle one of three tiles in a row, with its whole margin.
#[inline(always)]
fn gather<V: Vector>(zero: V, tiles: &[Block], block: &mut Block) {
    each_vector!(k in 32 / V::LANES => {
        let at = k * V::LANES;
        let (west, east) = (zero.load(&tiles[0].0[at..]), zero.load(&tiles[2].0[at..]));
        west.shr(28).or(east.shl(28)).or(zero.load(&tiles[1].0[at..])).store(&mut block.0[at..])
    });
}

/// Gives `tile` the own cells of `new`, and tells the change as [`TileSet::add_around`] takes it.
#[inline(always)]
fn store<V: Vector>(zero: V, tile: &mut Block, new: &Block) -> [u32; 3] {
    let changed = |y: usize| tile.row(y) ^ new.row(y);
    let (top, bottom) = (changed(2) | changed(3), changed(28) | changed(29));
    let mut all = zero;
    each_vector!(k in 32 / V::LANES => {
        let at = k * V::LANES;
        let old = zero.load(&tile.0[at..]);
        let change = old.xor(zero.load(&new.0[at..])).and(zero.load(&OWN_CELLS.0[at..]));
        all = all.or(change);
        old.xor(change).store(&mut tile.0[at..])
    });
    [top, all.union(), bottom]
}
