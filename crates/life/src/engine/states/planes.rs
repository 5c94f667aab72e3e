//! Tiles for rules on the nearest neighbours: a [`Block`] for each bit of the state.
//!
//! A tile owns 30 by 30 cells, and the ring around them is filled from its neighbours for each step.
//! Generations and History are the two-state [`Kernel`] on the live cells, and some logic on the
//! planes. Any other rule goes cell by cell.

use std::array::from_fn;

use super::tile::{Reach, Surroundings, TileKernel, reach};
use crate::grid::MAX_PLANES;
use crate::kernel::{Block, ByteKernel, Kernel, Scratch};
use crate::rule::{Table, neighbour_bits};
use crate::{Family, Marks, Rule, VectorWidth};

const SIDE: usize = 30;

/// The columns and the cells that a tile owns.
const COLUMNS: u32 = (1 << SIDE) - 1 << 1;
const OWN: Block = Block::mask(COLUMNS, 1, SIDE + 1);

#[derive(Clone)]
pub(super) struct PlaneKernel {
    method: Method,
    /// The tile that is being stepped, with its ring.
    planes: Vec<Block>,
    scratch: Scratch,
}

#[derive(Clone)]
enum Method {
    Generations {
        base: Kernel,
        last_state: u8,
    },
    /// `beside` finds the cells that have a live neighbour, and is run on the walls.
    History {
        base: Kernel,
        beside: Kernel,
    },
    Bytes(Option<ByteKernel>),
}

impl PlaneKernel {
    pub fn new(rule: &Rule) -> Self {
        let last_state = (rule.states() - 1) as u8;
        let method = match rule.family() {
            Family::Generations { base, .. } => {
                Method::Generations { base: Kernel::of([base.tables()[0]; 2]), last_state }
            }
            Family::Marked { base, marks: Marks::History } => {
                let neighbours = neighbour_bits(base.neighbours());
                let beside = Kernel::of([Table::from_fn(|block| block & neighbours != 0); 2]);
                Method::History { base: Kernel::of(base.tables()), beside }
            }
            _ => Method::Bytes(ByteKernel::new(rule)),
        };
        let planes = vec![Block::default(); last_state.ilog2() as usize + 1];
        Self { method, planes, scratch: Scratch::default() }
    }

    fn gather(&mut self, Surroundings { tiles, around, ghosts, sources }: Surroundings) {
        let count = self.planes.len();
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            let [nw, n, ne, w, own, e, sw, s, se] =
                around.map(|id| &tiles[id as usize * count + bit]);
            let join = |west: u32, own: u32, east: u32| west >> SIDE | own | east << SIDE;
            *plane = Block::from_fn(|word| join(w.0[word], own.0[word], e.0[word]));
            *plane.row_mut(0) = join(nw.row(SIDE), n.row(SIDE), ne.row(SIDE));
            *plane.row_mut(SIDE + 1) = join(sw.row(1), s.row(1), se.row(1));
            for row in ghosts {
                let source = tiles[sources[row.source] as usize * count + bit].row(row.y + 1);
                let bits = source >> (row.x + 1) & (1 << row.length) - 1;
                *plane.row_mut((row.at.y + 1) as usize) |= bits << (row.at.x + 1);
            }
        }
    }
}

/// Every cell that is neither born nor survives counts up, and after the last state comes 0.
fn generations(
    planes: &[Block],
    last_state: u8,
    step: impl FnOnce(&mut Block),
    next: &mut [Block],
) {
    let (mut dying, mut is_last) = (Block::default(), Block([u32::MAX; 32]));
    for (bit, plane) in planes.iter().enumerate() {
        let (is_high, flip) = (ones_if(bit > 0), ones_if(last_state >> bit & 1 == 0));
        dying = Block::from_fn(|word| dying.0[word] | plane.0[word] & is_high);
        is_last = Block::from_fn(|word| is_last.0[word] & (plane.0[word] ^ flip));
    }
    let mut lives = Block::from_fn(|word| planes[0].0[word] & !dying.0[word]);
    step(&mut lives);
    let mut carry = Block::from_fn(|word| dying.0[word] | planes[0].0[word] & !lives.0[word]);
    let kept = Block::from_fn(|word| OWN.0[word] & !is_last.0[word]);
    for (plane, next) in planes.iter().zip(&mut *next) {
        *next = Block::from_fn(|word| (plane.0[word] ^ carry.0[word]) & kept.0[word]);
        carry = Block::from_fn(|word| carry.0[word] & plane.0[word]);
    }
    next[0] = Block::from_fn(|word| next[0].0[word] | lives.0[word] & !dying.0[word] & OWN.0[word]);
}

fn ones_if(condition: bool) -> u32 {
    if condition { u32::MAX } else { 0 }
}

/// [`Marks::next`] for the first seven states, bit by bit.
fn history(planes: &[Block], lives: &Block, at_wall: &Block, next: &mut [Block]) {
    let ([ones, twos, fours], [next_ones, next_twos, next_fours]) = (planes, next) else { return };
    for word in 0..OWN.0.len() {
        let [one, two, four] = [ones, twos, fours].map(|plane| plane.0[word]);
        let (wall, five, marked) = (two & four, one & four, one & two | four & !two);
        let lives = lives.0[word] & !wall & !(one & at_wall.0[word]);
        let (three, trail) = (marked & lives & !five, (one | two) & !marked & !lives);
        next_ones.0[word] = lives & OWN.0[word];
        next_twos.0[word] = (three | trail) & OWN.0[word];
        next_fours.0[word] = (wall | five | marked & !lives) & OWN.0[word];
    }
}

fn cell_by_cell(kernel: &ByteKernel, planes: &[Block], next: &mut [Block]) {
    let states: [[u8; 32]; 32] = from_fn(|y| {
        let mut row = [0; 32];
        for (bit, plane) in planes.iter().enumerate() {
            crate::geometry::set_bits(plane.row(y)).for_each(|x| row[x] |= 1 << bit);
        }
        row
    });
    next.fill(Block::default());
    for (y, row) in kernel.step::<32, SIDE>(&states).iter().enumerate() {
        let planes = crate::grid::planes_of(row);
        next.iter_mut().zip(planes).for_each(|(next, bits)| *next.row_mut(y + 1) = bits << 1);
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
            Method::Generations { base, .. } | Method::History { base, .. } => {
                base.cost(VectorWidth::widest()) as u64 + self.planes.len() as u64 + 1
            }
            Method::Bytes(_) => 150,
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
        let Self { method, planes, scratch } = self;
        let mut step = |kernel: &Kernel, block: &mut Block| {
            kernel.step_blocks(std::slice::from_mut(block), 1, width, scratch)
        };
        match method {
            Method::Generations { base, last_state } => {
                generations(planes, *last_state, |block| step(base, block), next)
            }
            Method::History { base, beside } => {
                let mut lives = planes[0];
                step(base, &mut lives);
                let mut walls = Block::from_fn(|word| planes[1].0[word] & planes[2].0[word]);
                if !walls.is_empty() {
                    step(beside, &mut walls);
                }
                history(planes, &lives, &walls, next);
            }
            Method::Bytes(kernel) => kernel.iter().for_each(|it| cell_by_cell(it, planes, next)),
        }
    }

    fn reach(&self, old: &[Block], new: &[Block]) -> Reach {
        let mut changes = Block::default();
        for (old, new) in old.iter().zip(new) {
            changes = Block::from_fn(|word| changes.0[word] | old.0[word] ^ new.0[word]);
        }
        let sides = |row: u32| row >> 1 & 1 | u32::from(row != 0) << 1 | (row >> SIDE) << 2;
        reach([changes.row(1), changes.columns(), changes.row(SIDE)].map(sides))
    }
}
