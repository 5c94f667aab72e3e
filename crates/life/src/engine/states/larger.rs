//! Tiles for Larger than Life: a byte for each cell.
//!
//! Each column keeps a running count. When a neighbourhood moves down a row, one cell enters it at
//! the bottom of each of its columns and one leaves at the top, so the work grows with the range and
//! not with the area. Those cells are added up as bytes, a whole vector of columns at a time.

use std::sync::Arc;

use bytemuck::{cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use num_traits::{AsPrimitive, WrappingAdd, WrappingSub};
use wide::i8x16;

use super::tile::{Reach, Surroundings, TileKernel, reach};
use crate::grid::{MAX_PLANES, planes_of};
use crate::kernel::{Block, aged};
use crate::{LargerRule, VectorWidth};

/// The columns that are counted together, and the bytes in a vector.
const STRIP: usize = 64;
const VECTOR: usize = 16;

/// The longest side of a tile, which no range is above.
const MAX_SIDE: usize = 512;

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
            for (from, to) in from.as_chunks::<VECTOR>().0.iter().zip(to.as_chunks_mut().0) {
                *to = from.map(|state| u8::from(state == 1));
            }
        };
        for (y, row) in (side - range..).zip(cells.chunks_exact_mut(stride)) {
            let [west, own, east] = [0, 1, 2].map(|x| row_of(around[y / side * 3 + x], y % side));
            copy(&west[side - margin..], row);
            copy(own, &mut row[margin..]);
            copy(east, &mut row[margin + side..]);
        }
        for row in ghosts {
            let start = (row.at.y + range as i64) * stride as i64 + row.at.x + margin as i64;
            let from = &row_of(sources[row.source], row.y)[row.x..][..row.length];
            for (&state, alive) in from.iter().zip(&mut cells[start as usize..]) {
                *alive = u8::from(state == 1);
            }
        }
    }

    /// Steps the columns from `left`. A `Count` must hold the size of the neighbourhood.
    fn step_strip<Count>(&self, left: usize, own: &[u8], next: &mut [u8])
    where
        Count: Copy + Default + PartialOrd + WrappingAdd + WrappingSub + 'static,
        i8: AsPrimitive<Count>,
        u32: AsPrimitive<Count>,
    {
        let mut counts = [Count::default(); STRIP];
        let lead = 2 * self.rule.range as usize;
        for row in 0..self.side + lead {
            let cells = &self.alive[row * self.stride() + left..];
            for ends in self.ends.chunks(i8::MAX as usize) {
                let change = change(cells, ends);
                (0..STRIP).for_each(|x| counts[x] = counts[x].wrapping_add(&change[x].as_()));
            }
            let Some(y) = row.checked_sub(lead) else { continue };
            // The counts include the cell itself.
            let is_listed = |list: &[[u32; 2]], own: u32| {
                let mut listed = [0u8; STRIP];
                for &[first, last] in list {
                    let (first, span): (Count, Count) = ((first + own).as_(), (last - first).as_());
                    (0..STRIP).for_each(|x| {
                        listed[x] |= u8::from(counts[x].wrapping_sub(&first) <= span)
                    });
                }
                listed
            };
            let [born, survives] =
                [is_listed(&self.rule.birth, 0), is_listed(&self.rule.survival, 1)];
            let start = y * self.side + left;
            let (own, next) = (&own[start..][..STRIP], &mut next[start..][..STRIP]);
            for x in 0..STRIP {
                let lives = u8::from(own[x] == 0) & born[x] | u8::from(own[x] == 1) & survives[x];
                next[x] = if lives == 1 { 1 } else { aged(own[x], self.rule.states) };
            }
        }
    }
}

/// For each column of a strip, the live cells that enter at these ends less those that leave.
#[inline(always)]
fn change(cells: &[u8], ends: &[[usize; 2]]) -> [i8; STRIP] {
    let load = |at: usize| pod_read_unaligned::<[i8x16; STRIP / VECTOR]>(&cells[at..at + STRIP]);
    let mut sums = [i8x16::ZERO; STRIP / VECTOR];
    for &[entering, leaving] in ends {
        let (entering, leaving) = (load(entering), load(leaving));
        sums = std::array::from_fn(|i| sums[i] + entering[i] - leaving[i]);
    }
    cast(sums)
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
        (self.side * (self.side + self.ends.len()) * (self.ends.len() + 20) / 2500) as u64
    }

    fn set(&self, tile: &mut [Block], x: usize, y: usize, state: u8) {
        cast_slice_mut(tile)[y * self.side + x] = state;
    }

    fn row(&self, tile: &[Block], x: usize, y: usize) -> [u32; MAX_PLANES] {
        planes_of(&cast_slice(tile)[y * self.side + x..][..32])
    }

    fn step(&mut self, input: Surroundings, next: &mut [Block], _: VectorWidth) {
        let own = cast_slice(&input.tiles[input.around[4] as usize * next.len()..]);
        self.gather(input);
        for left in (0..self.side).step_by(STRIP) {
            if self.ends.len() <= u8::MAX.into() {
                self.step_strip::<u16>(left, own, cast_slice_mut(next));
            } else {
                self.step_strip::<u32>(left, own, cast_slice_mut(next));
            }
        }
    }

    fn reach(&self, old: &[Block], new: &[Block]) -> Reach {
        let (side, range) = (self.side, self.rule.range as usize);
        let [old, new] = [old, new].map(cast_slice::<_, u8>);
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
        reach([0..range, 0..side, side - range..side].map(sides))
    }
}
