//! Which tiles there are, and their cells in the last few rounds.
//!
//! The layers form a ring, and a round writes the next layer from the present one. One thing always
//! holds: unless a tile is *awake* in a layer, stepping it from there gives what the next layer has
//! already. So a round skips the tiles that are asleep, and only a tile that comes out differently
//! from a whole turn ago wakes itself and its neighbours.

use bytemuck::{Pod, Zeroable};
use foldhash::HashMap;
use wide::u8x16;

use super::tile::{self, Neighbours, OWN, Reach, SIDE};
use crate::cells::Tree;
use crate::geometry::Span;
use crate::kernel::{Block, Narrow};
use crate::{Cells, Point};

/// The number of a tile that is always empty, and stands in for every missing neighbour.
pub(super) const NO_TILE: u32 = 0;

/// A yes or no for each of 32 tiles. Each is a byte, so that it can be set without being read.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Flags([u8; 32]);

impl Flags {
    pub const SET: u8 = u8::MAX;
    pub const CLEAR: Self = Self([0; 32]);

    #[inline(always)]
    pub fn bits(&self) -> u32 {
        let [low, high]: [u8x16; 2] = bytemuck::cast(self.0);
        low.to_bitmask() | high.to_bitmask() << 16
    }
}

/// Every tile's cells in one round.
#[derive(Clone)]
pub(super) struct Layer {
    /// Their margins are empty.
    pub blocks: Vec<Block>,
    pub awake: Vec<Flags>,
}

impl Layer {
    pub fn wake(&mut self, id: u32) {
        self.awake[id as usize / 32].0[id as usize % 32] = Flags::SET;
    }

    pub fn is_awake(&self, id: u32) -> bool {
        self.awake[id as usize / 32].0[id as usize % 32] == Flags::SET
    }
}

#[derive(Clone)]
pub(super) struct Ring {
    /// The present first, then the next, and last the one before the present.
    pub layers: Vec<Layer>,
    pub neighbours: Vec<Neighbours>,
    pub places: Vec<Point>,
    pub index: HashMap<Point, u32>,
    free: Vec<u32>,
    memory_cap: usize,
    /// Whether a tile was needed that there was no room for. The cells are whole without it, but
    /// cannot be stepped.
    pub lacks_tile: bool,
    /// How far from the origin a tile has been, in tiles.
    pub farthest: u64,
}

impl Ring {
    /// The usual number of layers. Ash sleeps if its period divides 4, as nearly all does in B3/S23.
    pub const SHORT: usize = 2;

    /// With so many, ash sleeps if its period divides 12. Periods 3 and 6 are common in other rules.
    const LONG: usize = 6;

    /// Lengthening the ring for more tiles would not fit in a slice of work.
    const MAX_TO_LENGTHEN: usize = 1 << 16;

    /// How many tiles fit under a cap, with their share of the index and a layer's growth.
    pub fn capacity(memory_cap: usize, layers: usize) -> usize {
        let links = size_of::<Neighbours>() + size_of::<Point>() + 64;
        memory_cap / ((layers + 1) * size_of::<Block>() + links)
    }

    pub fn new(memory_cap: usize) -> Self {
        Self {
            layers: vec![
                Layer { blocks: vec![Block::default()], awake: vec![Flags::CLEAR] };
                Self::SHORT
            ],
            neighbours: vec![[NO_TILE; 8]],
            places: vec![Point::ORIGIN],
            index: HashMap::default(),
            free: Vec::new(),
            memory_cap,
            lacks_tile: false,
            farthest: 0,
        }
    }

    /// One past the highest number of a tile. The free ones below it are empty and asleep.
    pub fn end(&self) -> u32 {
        self.places.len() as u32
    }

    pub fn present(&self) -> &Layer {
        &self.layers[0]
    }

    /// Makes the next layer the present.
    pub fn turn(&mut self) {
        for layer in 1..self.layers.len() {
            self.layers.swap(layer - 1, layer);
        }
    }

    /// Switches to the long ring by repeating the short one three times, if memory is ample.
    /// Returns the cost.
    #[inline(never)]
    pub fn lengthen(&mut self) -> u64 {
        let tiles = self.places.capacity();
        if tiles > Self::MAX_TO_LENGTHEN || tiles > Self::capacity(self.memory_cap, Self::LONG) / 2
        {
            return 0;
        }
        for layer in Self::SHORT..Self::LONG {
            let mut copy = self.layers[layer - Self::SHORT].clone();
            copy.blocks.reserve_exact(tiles - copy.blocks.len());
            self.layers.push(copy);
        }
        8 * tiles as u64
    }

    /// Drops the extra layers. Only the present is of any use afterwards.
    pub fn shorten(&mut self) {
        self.layers.truncate(Self::SHORT);
    }

    fn spare_capacity(&self) -> usize {
        Self::capacity(self.memory_cap, self.layers.len()).saturating_sub(self.index.len())
    }

    pub fn is_asleep(&self) -> bool {
        self.layers.iter().all(|layer| layer.awake.iter().all(|flags| flags.bits() == 0))
    }

    pub fn memory(&self) -> usize {
        let layer = |it: &Layer| {
            it.blocks.capacity() * size_of::<Block>() + size_of::<Flags>() * it.awake.capacity()
        };
        self.layers.iter().map(layer).sum::<usize>()
            + self.neighbours.capacity() * size_of::<Neighbours>()
            + self.places.capacity() * size_of::<Point>()
            + self.index.capacity() * size_of::<(Point, u32)>()
            + 4 * self.free.capacity()
    }

    /// The tile at a place, made and linked to its neighbours if there is none and there is room.
    pub fn tile_at(&mut self, place: Point) -> Option<u32> {
        if let Some(&id) = self.index.get(&place) {
            return Some(id);
        }
        if self.spare_capacity() == 0 {
            self.lacks_tile = true;
            return None;
        }
        let id = self.free.pop().unwrap_or_else(|| self.extend());
        let around = Point::AROUND.map(|step| self.index.get(&(place + step)));
        self.neighbours[id as usize] = around.map(|it| it.copied().unwrap_or(NO_TILE));
        self.places[id as usize] = place;
        self.link(id, id);
        self.index.insert(place, id);
        self.farthest = self.farthest.max(place.x.unsigned_abs()).max(place.y.unsigned_abs());
        Some(id)
    }

    fn extend(&mut self) -> u32 {
        let id = self.places.len();
        if id == self.places.capacity() {
            self.reserve(id / 2 + 4);
        }
        self.places.push(Point::ORIGIN);
        self.neighbours.push([NO_TILE; 8]);
        for layer in &mut self.layers {
            layer.blocks.push(Block::default());
            layer.awake.resize(id / 32 + 1, Flags::CLEAR);
        }
        id as u32
    }

    /// Makes room for so many more tiles, or for as many as the cap allows.
    fn reserve(&mut self, more: usize) {
        let more = more.min(self.spare_capacity());
        self.places.reserve_exact(more);
        self.neighbours.reserve_exact(more);
        self.layers.iter_mut().for_each(|layer| layer.blocks.reserve_exact(more));
    }

    /// Frees a tile that is empty and asleep in every layer.
    pub fn remove(&mut self, id: u32) {
        self.link(id, NO_TILE);
        self.neighbours[id as usize] = [NO_TILE; 8];
        self.index.remove(&self.places[id as usize]);
        self.free.push(id);
    }

    /// Sets each neighbour's link back to tile `id` to `known_as`.
    fn link(&mut self, id: u32, known_as: u32) {
        for (direction, neighbour) in self.neighbours[id as usize].into_iter().enumerate() {
            if neighbour != NO_TILE {
                self.neighbours[neighbour as usize][7 - direction] = known_as;
            }
        }
    }

    /// Makes these cells the present, and wakes nothing. The tiles are made in reading order, so
    /// that neighbours are near each other in memory, and mostly in one thread's share of a round.
    pub fn fill(&mut self, cells: &Cells) {
        let mut leaves = Vec::new();
        cells.each_leaf(&mut |id, corner| leaves.push((corner, id)));
        leaves.sort_unstable_by_key(|leaf| leaf.0.reading_order());
        self.reserve(leaves.len() / 3);
        for (corner, id) in leaves {
            let (leaf, (place, x, y)) = (cells.leaf(id), tile::locate(corner));
            // A leaf lies in up to four tiles.
            let (upper, lower) = leaf.split_at((30 - y).min(leaf.len()));
            for (down, y, rows) in [(0, y, upper), (1, 2, lower)] {
                for across in [0, 1] {
                    let part = |row: &u16| (u64::from(*row) << x >> (across * SIDE)) as u32 & OWN;
                    if rows.iter().any(|row| part(row) != 0)
                        && let Some(id) = self.tile_at(place + Point::new(across, down))
                    {
                        let block = &mut self.layers[0].blocks[id as usize];
                        (y..).zip(rows).for_each(|(y, row)| *block.row_mut(y) |= part(row));
                    }
                }
            }
        }
    }

    /// Adds live cells to the present, and wakes nothing.
    pub fn add(&mut self, span: Span) {
        let (mut place, x, y) = tile::locate(span.start);
        let mut bits = u64::from(span.bits) << x;
        while bits >> 2 != 0 {
            if bits as u32 & OWN != 0
                && let Some(id) = self.tile_at(place)
            {
                *self.layers[0].blocks[id as usize].row_mut(y) |= bits as u32 & OWN;
            }
            bits >>= SIDE;
            place.x += 1;
        }
    }

    /// Wakes a tile's neighbour in the present, and makes it if it is missing.
    pub fn wake_neighbour(&mut self, id: u32, direction: usize) {
        let neighbour = match self.neighbours[id as usize][direction] {
            NO_TILE => self.tile_at(self.places[id as usize] + Point::AROUND[direction]),
            known => Some(known),
        };
        if let Some(neighbour) = neighbour {
            self.layers[0].wake(neighbour);
        }
    }

    /// Notes a change to a tile's present that no step made, so that the layer before no longer
    /// leads to it.
    pub fn note_edit(&mut self, id: u32, reach: Reach) {
        if !reach.is_empty() {
            let before = self.layers.len() - 1;
            self.layers[before].wake(id);
            self.layers[0].wake(id);
            for direction in (0..8).filter(|&direction| reach.directions()[direction]) {
                self.wake_neighbour(id, direction);
            }
        }
    }

    /// Whether a tile and its margin are empty in a layer.
    pub fn is_empty(&self, id: u32, layer: &Layer) -> bool {
        if !layer.blocks[id as usize].is_empty() {
            return false;
        }
        let mut block = Block::default();
        tile::gather(
            Narrow::default(),
            &layer.blocks,
            id,
            &self.neighbours[id as usize],
            &mut block,
        );
        block.is_empty()
    }

    /// Frees the tiles that spaceships have left behind.
    #[inline(never)]
    pub fn sweep(&mut self) {
        for id in 1..self.end() {
            if self.layers.iter().all(|layer| !layer.is_awake(id) && self.is_empty(id, layer))
                && self.is_in_use(id)
            {
                self.remove(id);
            }
        }
    }

    pub fn is_in_use(&self, id: u32) -> bool {
        self.index.get(&self.places[id as usize]) == Some(&id)
    }
}
