//! Tiles for Larger than Life: a byte for each cell.
//!
//! Each column keeps a running count. When a neighbourhood moves down a row, one cell enters it at
//! the bottom of each of its columns and one leaves at the top, so the work grows with the range and
//! not with the area. Those cells are added up as bytes, a whole vector of columns at a time.
//! A large square is a running sum along each row as well, and costs the same at any range.

use std::array::from_fn;
use std::sync::Arc;

use bytemuck::{cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::{i8x16, i16x8};

use super::tile::{Reach, Surroundings, TileKernel, reach};
use crate::grid::{MAX_PLANES, planes_of};
use crate::kernel::Block;
use crate::{LargerRule, VectorWidth};

/// The columns that are counted together, and the bytes in a vector.
const STRIP: usize = 64;
const VECTOR: usize = 16;

/// The longest side of a tile, which no range is above.
const MAX_SIDE: usize = 512;

/// Above this range, a square is quicker to count by sums along the rows, which are not vectors.
const LARGE_RANGE: u32 = 40;

#[derive(Clone)]
pub(super) struct LargerKernel {
    rule: Arc<LargerRule>,
    side: usize,
    /// The columns to either side of the tile in `alive`: the range, in whole vectors.
    margin: usize,
    /// 1 for each cell in state 1 within range of the tile. Above those are as many empty rows as a
    /// neighbourhood is high, so that the counts can start from nothing.
    alive: Vec<u8>,
    /// For each column of a neighbourhood, where the cells that enter and leave it are in `alive`,
    /// when it moves down to take in the first row.
    ends: Vec<[usize; 2]>,
}

impl LargerKernel {
    pub fn new(rule: &Arc<LargerRule>) -> Self {
        let range = rule.range as usize;
        let side = (8 * range).next_multiple_of(STRIP).min(MAX_SIDE);
        let margin = range.next_multiple_of(VECTOR);
        let ends = (margin - range..=margin + range).map(|x| {
            let reach = rule.reach(x.abs_diff(margin) as u32) as usize;
            [range + 1 + reach, range - reach].map(|y| y * (side + 2 * margin) + x)
        });
        Self { rule: Arc::clone(rule), side, margin, alive: Vec::new(), ends: ends.collect() }
    }

    fn stride(&self) -> usize {
        self.side + 2 * self.margin
    }

    fn gather(&mut self, Surroundings { tiles, around, ghosts, sources }: Surroundings) {
        let (side, margin, stride) = (self.side, self.margin, self.stride());
        let (range, tiles) = (self.rule.range as usize, cast_slice::<_, u8>(tiles));
        self.alive.resize((side + 4 * range + 1) * stride, 0);
        let cells = &mut self.alive[(2 * range + 1) * stride..];
        let row_of = |id: u32, y: usize| &tiles[(id as usize * side + y) * side..][..side];
        let copy = |from: &[u8], to: &mut [u8]| {
            for (from, to) in
                cast_slice::<_, i8x16>(from).iter().zip(to.as_chunks_mut::<VECTOR>().0)
            {
                *to = cast(from.simd_eq(i8x16::ONE) & i8x16::ONE);
            }
        };
        for (y, row) in (side - range..).zip(cells.chunks_exact_mut(stride)) {
            let (west, y) = (y / side * 3, y % side);
            copy(&row_of(around[west], y)[side - margin..], row);
            copy(row_of(around[west + 1], y), &mut row[margin..]);
            copy(row_of(around[west + 2], y), &mut row[margin + side..]);
        }
        for row in ghosts {
            let start = (row.at.y + range as i64) * stride as i64 + row.at.x + margin as i64;
            let from = &row_of(sources[row.source], row.y)[row.x..][..row.length];
            for (&state, alive) in from.iter().zip(&mut cells[start as usize..]) {
                *alive = u8::from(state == 1);
            }
        }
    }

    fn is_large_square(&self) -> bool {
        self.rule.is_square() && self.rule.range > LARGE_RANGE
    }

    fn step_large_square(&self, own: &[u8], next: &mut [u8]) {
        let (side, width) = (self.side, self.ends.len());
        let left = self.margin - self.rule.range as usize;
        let row = |y: usize| &self.alive[y * self.stride() + left..][..side + width - 1];
        let (mut columns, mut counts) = (vec![0u32; side + width - 1], vec![0u32; side]);
        for y in 0..side + width - 1 {
            for ((column, &entering), &leaving) in
                columns.iter_mut().zip(row(y + width)).zip(row(y))
            {
                *column = *column + u32::from(entering) - u32::from(leaving);
            }
            let Some(y) = y.checked_sub(width - 1) else { continue };
            let mut sum: u32 = columns[..width - 1].iter().sum();
            for (x, count) in counts.iter_mut().enumerate() {
                *count = sum + columns[x + width - 1];
                sum = *count - columns[x];
            }
            let strips = cast_slice::<_, [[u32; VECTOR]; STRIP / VECTOR]>(&counts);
            for (start, counts) in (y * side..).step_by(STRIP).zip(strips) {
                self.apply_rule(counts, &own[start..], &mut next[start..]);
            }
        }
    }

    /// Steps the columns from `left`.
    fn step_strip<C: Counts>(&self, left: usize, own: &[u8], next: &mut [u8]) {
        let mut counts = [C::default(); STRIP / VECTOR];
        let lead = 2 * self.rule.range as usize;
        for row in 0..self.side + lead {
            let cells = &self.alive[row * self.stride() + left..];
            for ends in self.ends.chunks(i8::MAX as usize) {
                counts.iter_mut().zip(change(cells, ends)).for_each(|(it, change)| it.add(change));
            }
            if let Some(y) = row.checked_sub(lead) {
                let start = y * self.side + left;
                self.apply_rule(&counts, &own[start..], &mut next[start..]);
            }
        }
    }

    /// Steps one row of a strip.
    #[inline(always)]
    fn apply_rule(&self, counts: &[impl Counts; STRIP / VECTOR], own: &[u8], next: &mut [u8]) {
        let (one, last_state) = (i8x16::ONE, i8x16::splat((self.rule.states - 1) as i8));
        let mut listed = [[i8x16::ZERO; STRIP / VECTOR]; 2];
        // The counts include the cell itself.
        for (own, list) in [&self.rule.birth, &self.rule.survival].into_iter().enumerate() {
            for &[first, last] in list {
                for (listed, counts) in listed[own].iter_mut().zip(counts) {
                    *listed |= counts.are_between(first + own as u32, last + own as u32);
                }
            }
        }
        let [born, survives] = &listed;
        let own: &[i8x16] = cast_slice(&own[..STRIP]);
        let next: &mut [i8x16] = cast_slice_mut(&mut next[..STRIP]);
        for i in 0..STRIP / VECTOR {
            let is_empty = own[i].simd_eq(i8x16::ZERO);
            let lives = is_empty & born[i] | own[i].simd_eq(one) & survives[i];
            let aged = (own[i] + one) & !(is_empty | own[i].simd_eq(last_state));
            next[i] = lives & one | aged & !lives;
        }
    }
}

/// The counts of a vector of columns, in numbers that hold the size of the neighbourhood.
trait Counts: Copy + Default {
    fn add(&mut self, change: i8x16);

    /// All bits set for each count from `first` to `last`.
    fn are_between(self, first: u32, last: u32) -> i8x16;
}

/// The even columns and the odd ones.
impl Counts for [i16x8; 2] {
    #[inline(always)]
    fn add(&mut self, change: i8x16) {
        let pairs: i16x8 = cast(change);
        self[0] += pairs << 8 >> 8;
        self[1] += pairs >> 8;
    }

    #[inline(always)]
    fn are_between(self, first: u32, last: u32) -> i8x16 {
        let (below, above) = (i16x8::splat(first as i16 - 1), i16x8::splat(last as i16 + 1));
        let between = |counts: i16x8| counts.simd_gt(below) & above.simd_gt(counts);
        let even = i16x8::splat(0xff);
        cast(between(self[0]) & even | between(self[1]) & !even)
    }
}

impl Counts for [u32; VECTOR] {
    fn add(&mut self, change: i8x16) {
        *self = from_fn(|x| self[x].wrapping_add_signed(change.as_array()[x].into()));
    }

    fn are_between(self, first: u32, last: u32) -> i8x16 {
        self.map(|count| -i8::from((first..=last).contains(&count))).into()
    }
}

/// For each column of a strip, the live cells that enter at these ends less those that leave.
#[inline(always)]
fn change(cells: &[u8], ends: &[[usize; 2]]) -> [i8x16; STRIP / VECTOR] {
    let load = |at: usize| pod_read_unaligned::<[i8x16; STRIP / VECTOR]>(&cells[at..at + STRIP]);
    let mut sums = [i8x16::ZERO; STRIP / VECTOR];
    for &[entering, leaving] in ends {
        let (entering, leaving) = (load(entering), load(leaving));
        (0..STRIP / VECTOR).for_each(|i| sums[i] += entering[i] - leaving[i]);
    }
    sums
}

impl TileKernel for LargerKernel {
    fn boxed_clone(&self) -> Box<dyn TileKernel> {
        Box::new(self.clone())
    }

    fn side(&self) -> usize {
        self.side
    }

    fn blocks(&self) -> usize {
        self.side * self.side / size_of::<Block>()
    }

    fn cost(&self) -> u64 {
        let columns =
            if self.is_large_square() { 2 * LARGE_RANGE as usize } else { self.ends.len() };
        (self.side * (self.side + self.ends.len()) * (columns + 20) / 2500) as u64
    }

    fn set(&self, tile: &mut [Block], x: usize, y: usize, state: u8) {
        cast_slice_mut(tile)[y * self.side + x] = state;
    }

    fn row(&self, tile: &[Block], x: usize, y: usize) -> [u32; MAX_PLANES] {
        planes_of(&cast_slice(tile)[(y * self.side + x) / 8..][..4])
    }

    fn step(&mut self, input: Surroundings, next: &mut [Block], _: VectorWidth) {
        let own = cast_slice(&input.tiles[input.around[4] as usize * next.len()..]);
        self.gather(input);
        if self.is_large_square() {
            return self.step_large_square(own, cast_slice_mut(next));
        }
        for left in (0..self.side).step_by(STRIP) {
            if self.ends.len().pow(2) < i16::MAX as usize {
                self.step_strip::<[i16x8; 2]>(left, own, cast_slice_mut(next));
            } else {
                self.step_strip::<[u32; VECTOR]>(left, own, cast_slice_mut(next));
            }
        }
    }

    fn replace(&self, tile: &mut [Block], next: &[Block]) -> Reach {
        let (side, range) = (self.side, self.rule.range as usize);
        let [old, new] = [&*tile, next].map(cast_slice::<_, u8>);
        let sides = |rows: std::ops::Range<usize>| {
            let mut changes = [0; MAX_SIDE];
            for y in rows {
                let differences = old[y * side..][..side].iter().zip(&new[y * side..]);
                changes.iter_mut().zip(differences).for_each(|(any, (old, new))| *any |= old ^ new);
            }
            let any = |columns: &[u8]| u32::from(columns.iter().fold(0, |any, it| any | it) != 0);
            any(&changes[..range])
                | any(&changes[..side]) << 1
                | any(&changes[side - range..side]) << 2
        };
        let reach = reach([0..range, 0..side, side - range..side].map(sides));
        tile.copy_from_slice(next);
        reach
    }
}
