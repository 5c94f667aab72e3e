//! Tiles for rules on the nearest neighbours: a [`Block`] for each bit of the state.
//!
//! A tile owns 30 by 30 cells, and the ring around them is filled from its neighbours for each step.
//! Generations and History are the two-state [`Kernel`] on the live cells, and some logic on the
//! planes. So is Super, wherever it has only History's states. Any other rule goes cell by cell.

use std::array::from_fn;

use wide::u32x4;

use super::tile::{Reach, Surroundings, TileKernel, reach};
use crate::grid::{MAX_PLANES, planes_of, states_of};
use crate::kernel::{Block, ByteKernel, Kernel, Scratch};
use crate::rule::{Table, neighbour_bits};
use crate::{Family, Rule, VectorWidth};

const SIDE: usize = 30;

/// The columns and the cells that a tile owns.
const COLUMNS: u32 = ((1 << SIDE) - 1) << 1;
const OWN: Block = Block::mask(COLUMNS, 1, SIDE + 1);

#[derive(Clone)]
pub(super) struct PlaneKernel {
    method: Method,
    /// The tile that is being stepped, with its ring.
    planes: Vec<Block>,
    /// Its live cells, and then its walls.
    layers: [Block; 2],
    bytes: Option<ByteKernel>,
    scratch: Scratch,
}

#[derive(Clone)]
enum Method {
    Generations {
        base: Kernel,
        last_state: u8,
    },
    /// `beside` finds the cells that have a live neighbour, and is run on the walls.
    Marked {
        base: Kernel,
        beside: Kernel,
    },
    Table,
}

impl PlaneKernel {
    pub fn new(rule: &Rule) -> Self {
        let last_state = (rule.states() - 1) as u8;
        let method = match rule.family() {
            Family::Generations { base, .. } => {
                Method::Generations { base: Kernel::of([base.tables()[0]; 2]), last_state }
            }
            Family::Marked { base, .. } => {
                let neighbours = neighbour_bits(base.neighbours());
                let beside = Kernel::of([Table::from_fn(|block| block & neighbours != 0); 2]);
                Method::Marked { base: Kernel::of(base.tables()), beside }
            }
            _ => Method::Table,
        };
        let planes = vec![Block::default(); last_state.ilog2() as usize + 1];
        let (layers, scratch) = Default::default();
        Self { method, planes, layers, bytes: ByteKernel::new(rule), scratch }
    }

    fn gather(&mut self, Surroundings { tiles, around, ghosts, sources }: Surroundings) {
        let count = self.planes.len();
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            let tile = |way: usize| &tiles[around[way] as usize * count + bit];
            let [west, own, east] = [tile(3).vectors(), tile(4).vectors(), tile(5).vectors()];
            for (k, vector) in plane.vectors_mut().iter_mut().enumerate() {
                *vector = west[k] >> SIDE as u32 | own[k] | east[k] << SIDE as u32;
            }
            let row = |way: usize, y: usize| {
                tile(way - 1).row(y) >> SIDE | tile(way).row(y) | tile(way + 1).row(y) << SIDE
            };
            *plane.row_mut(0) = row(1, SIDE);
            *plane.row_mut(SIDE + 1) = row(7, 1);
            for row in ghosts {
                let source = tiles[sources[row.source] as usize * count + bit].row(row.y + 1);
                let bits = (source >> (row.x + 1)) & ((1 << row.length) - 1);
                *plane.row_mut((row.at.y + 1) as usize) |= bits << (row.at.x + 1);
            }
        }
    }
}

/// The cells of vector `k` that have a bit set in any of these planes.
#[inline(always)]
fn in_any(planes: &[Block], k: usize) -> u32x4 {
    planes.iter().fold(u32x4::ZERO, |cells, plane| cells | plane.vectors()[k])
}

/// Every cell that is neither born nor survives counts up, and after the last state comes 0.
fn generations(planes: &[Block], last_state: u8, lives: &Block, next: &mut [Block]) {
    for (k, &own) in OWN.vectors().iter().enumerate() {
        let (dying, mut is_last) = (in_any(&planes[1..], k), u32x4::MAX);
        for (bit, plane) in planes.iter().enumerate() {
            let ones = plane.vectors()[k];
            is_last &= if last_state >> bit & 1 == 1 { ones } else { !ones };
        }
        let lives = lives.vectors()[k] & !dying;
        let mut carry = dying | planes[0].vectors()[k] & !lives;
        for (plane, next) in planes.iter().zip(&mut *next) {
            next.vectors_mut()[k] = (plane.vectors()[k] ^ carry) & own & !is_last;
            carry &= plane.vectors()[k];
        }
        next[0].vectors_mut()[k] |= lives & own;
    }
}

/// Whether any cell has a state above 6.
fn has_super_states(planes: &[Block]) -> bool {
    let [ones, twos, fours, higher @ ..] = planes else { return false };
    let sevens = |k: usize| ones.vectors()[k] & twos.vectors()[k] & fours.vectors()[k];
    !higher.is_empty()
        && (0..OWN.vectors().len()).any(|k| (sevens(k) | in_any(higher, k)) != u32x4::ZERO)
}

/// [`Marks::next`](crate::Marks::next) for the first seven states, bit by bit.
fn history(planes: &[Block], [lives, at_wall]: &[Block; 2], next: &mut [Block]) {
    for (k, &own) in OWN.vectors().iter().enumerate() {
        let [one, two, four] = from_fn(|bit| planes[bit].vectors()[k]);
        let (wall, five, marked) = (two & four, one & four, one & two | four & !two);
        let lives = lives.vectors()[k] & !wall & !(one & at_wall.vectors()[k]);
        let (three, trail) = (marked & lives & !five, (one | two) & !marked & !lives);
        next[0].vectors_mut()[k] = lives & own;
        next[1].vectors_mut()[k] = (three | trail) & own;
        next[2].vectors_mut()[k] = (wall | five | marked & !lives) & own;
        next[3..].iter_mut().for_each(|plane| plane.vectors_mut()[k] = u32x4::ZERO);
    }
}

fn cell_by_cell(kernel: &mut ByteKernel, planes: &[Block], next: &mut [Block]) {
    let states: [[u8; 32]; 32] = from_fn(|y| states_of(planes.iter().map(|plane| plane.row(y))));
    next.fill(Block::default());
    for y in (0..SIDE).step_by(2) {
        let mut rows = [[0; 16]; 2];
        for x in 0..SIDE / 2 {
            let row = |below: usize| bytemuck::pod_read_unaligned(&states[y + below][2 * x..][..4]);
            [rows[0][x], rows[1][x]] = kernel.middle(from_fn(row));
        }
        for (y, row) in (y + 1..).zip(&rows) {
            let planes = planes_of(bytemuck::cast_slice(row));
            next.iter_mut().zip(planes).for_each(|(next, bits)| *next.row_mut(y) = bits << 1);
        }
    }
}

impl TileKernel for PlaneKernel {
    fn boxed_clone(&self) -> Box<dyn TileKernel> {
        Box::new(self.clone())
    }

    fn side(&self) -> usize {
        SIDE
    }

    fn blocks(&self) -> usize {
        self.planes.len()
    }

    fn cost(&self) -> u64 {
        match &self.method {
            Method::Generations { base, .. } | Method::Marked { base, .. } => {
                base.cost(VectorWidth::widest()) as u64 + self.planes.len() as u64 + 1
            }
            Method::Table => 60,
        }
    }

    fn set(&self, tile: &mut [Block], x: usize, y: usize, state: u8) {
        for (bit, plane) in tile.iter_mut().enumerate() {
            let row = plane.row_mut(y + 1);
            *row = *row & !(2 << x) | u32::from(state >> bit & 1) << (x + 1);
        }
    }

    fn row(&self, tile: &[Block], _: usize, y: usize) -> [u32; MAX_PLANES] {
        from_fn(|bit| tile.get(bit).map_or(0, |plane| plane.row(y + 1) >> 1))
    }

    fn step(&mut self, input: Surroundings, next: &mut [Block], width: VectorWidth) {
        self.gather(input);
        let Self { method, planes, layers, bytes, scratch } = self;
        let [live, walls] = &mut *layers;
        let mut step = |kernel: &Kernel, block: &mut Block| {
            kernel.step_blocks(std::slice::from_mut(block), 1, width, scratch)
        };
        match method {
            Method::Generations { base, last_state } => {
                for (k, live) in live.vectors_mut().iter_mut().enumerate() {
                    *live = planes[0].vectors()[k] & !in_any(&planes[1..], k);
                }
                step(base, live);
                generations(planes, *last_state, live, next);
            }
            Method::Marked { base, beside } if !has_super_states(planes) => {
                for k in 0..OWN.vectors().len() {
                    live.vectors_mut()[k] = planes[0].vectors()[k];
                    walls.vectors_mut()[k] = planes[1].vectors()[k] & planes[2].vectors()[k];
                }
                step(base, live);
                if !walls.is_empty() {
                    step(beside, walls);
                }
                history(planes, layers, next);
            }
            _ => bytes.iter_mut().for_each(|kernel| cell_by_cell(kernel, planes, next)),
        }
    }

    fn replace(&self, old: &mut [Block], new: &[Block]) -> Reach {
        let mut changes = Block::default();
        for (old, new) in old.iter_mut().zip(new) {
            for (k, changes) in changes.vectors_mut().iter_mut().enumerate() {
                *changes |= old.vectors()[k] ^ new.vectors()[k];
                old.vectors_mut()[k] = new.vectors()[k];
            }
        }
        let sides = |row: u32| row >> 1 & 1 | u32::from(row != 0) << 1 | (row >> SIDE) << 2;
        reach([sides(changes.row(1)), sides(changes.columns()), sides(changes.row(SIDE))])
    }
}
