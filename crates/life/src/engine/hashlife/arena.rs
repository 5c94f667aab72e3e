//! Values that are stored once each, and named by a 32-bit index.
//!
//! Nothing here ever moves much memory at once: values live in chunks, and the hash table is many
//! small ones that grow apart. One `Vec` and one table would each stall the page for a second at a
//! gigabyte, and need half as much again while they grew, which wasm can never give back.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

pub(super) const CHUNK: usize = 1 << 12;

const MIN_SLOTS: usize = 8;

/// The slots that a guess looks at.
const PROBES: usize = 2;

/// A slot of a table: the value's hash above its index. 0 is a free slot.
type Slot = u64;

/// Where to look for a value. Values that are used together should share a shard.
#[derive(Clone, Copy)]
pub(super) struct Key {
    pub shard: usize,
    pub hash: u32,
}

/// Index 0 is the default value, and is in no table.
#[derive(Clone)]
pub(super) struct Arena<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    /// The indices below this have been handed out.
    end: usize,
    free: Vec<u32>,
    shards: Vec<Shard>,
    slots: usize,
}

/// Open addressing with linear probing. The slots hold the hashes, so neither a probe that misses
/// nor growing has to fetch a value.
#[derive(Clone)]
struct Shard {
    slots: Vec<Slot>,
    spare_slots: usize,
}

impl Shard {
    fn with_slots(count: usize) -> Self {
        Self { slots: vec![0; count], spare_slots: count / 8 * 5 }
    }

    fn put(&mut self, slot: Slot) {
        let mask = self.slots.len() - 1;
        let mut at = (slot >> 32) as usize & mask;
        while self.slots[at] != 0 {
            at = (at + 1) & mask;
        }
        self.slots[at] = slot;
        self.spare_slots -= 1;
    }
}

impl<T: Copy + Default> Arena<T> {
    /// A chunk, with room for each of its indices in the free list.
    pub const CHUNK_BYTES: usize = CHUNK * (size_of::<T>() + size_of::<u32>());

    pub fn new() -> Self {
        Self { chunks: vec![Self::chunk()], end: 1, free: Vec::new(), shards: Vec::new(), slots: 0 }
    }

    fn chunk() -> Box<[T; CHUNK]> {
        vec![T::default(); CHUNK].try_into().unwrap_or_else(|_| unreachable!("the length is CHUNK"))
    }

    /// The index of the stored value that `matches` accepts. If there is none, `value` is stored.
    #[inline(always)]
    pub fn intern(&mut self, key: Key, matches: impl Fn(&T) -> bool, value: T) -> usize {
        let (shard, tag) = (key.shard, Slot::from(key.hash));
        while self.shards.len() <= shard {
            self.shards.push(Shard::with_slots(MIN_SLOTS));
            self.slots += MIN_SLOTS;
        }
        let slots = &self.shards[shard].slots;
        let mask = slots.len() - 1;
        let mut at = tag as usize & mask;
        while slots[at] != 0 {
            let index = slots[at] as u32 as usize;
            if slots[at] >> 32 == tag && matches(&self[index]) {
                return index;
            }
            at = (at + 1) & mask;
        }
        let index = self.free.pop().map_or_else(|| self.extend(), |index| index as usize);
        self[index] = value;
        self.shards[shard].slots[at] = tag << 32 | index as Slot;
        self.shards[shard].spare_slots -= 1;
        if self.shards[shard].spare_slots == 0 {
            self.grow(shard);
        }
        index
    }

    /// The value that a lookup of each hash will most likely find, or else the default one.
    ///
    /// A lookup is two cache misses, and the branches between lookups stop the processor from
    /// overlapping them. Here there are no such branches, so the misses of all happen at once.
    #[inline(always)]
    pub fn guess<V, const N: usize>(&self, values: &[V; N], key: impl Fn(&V) -> Key) -> [usize; N] {
        let mut guesses = [0; N];
        for (guess, value) in guesses.iter_mut().zip(values) {
            let key = key(value);
            let Some(Shard { slots, .. }) = self.shards.get(key.shard) else { continue };
            let tag = Slot::from(key.hash);
            for further in 0..PROBES {
                let slot = slots[(tag as usize + further) & (slots.len() - 1)];
                *guess = select_unpredictable(slot >> 32 == tag, slot as u32 as usize, *guess);
            }
        }
        guesses
    }

    #[inline(always)]
    fn extend(&mut self) -> usize {
        if self.end.is_multiple_of(CHUNK) {
            self.chunks.push(Self::chunk());
        }
        self.end += 1;
        self.end - 1
    }

    #[cold]
    fn grow(&mut self, shard: usize) {
        let shard = &mut self.shards[shard];
        let old = std::mem::replace(shard, Shard::with_slots(2 * shard.slots.len()));
        self.slots += old.slots.len();
        old.slots.into_iter().filter(|&slot| slot != 0).for_each(|slot| shard.put(slot));
    }

    /// One past the highest index in use.
    pub fn end(&self) -> usize {
        self.end
    }

    pub fn memory(&self) -> usize {
        self.chunks.len() * Self::CHUNK_BYTES + self.slots * size_of::<Slot>()
    }

    /// Forgets the values of one shard that are not `kept`, and returns the slots looked at.
    pub fn sweep(&mut self, shard: usize, kept: impl Fn(usize) -> bool) -> usize {
        let shard = &mut self.shards[shard];
        let (before, mut survivors) = (shard.slots.len(), std::mem::take(&mut shard.slots));
        survivors.retain(|&slot| slot != 0 && kept(slot as u32 as usize));
        *shard = Shard::with_slots((2 * survivors.len()).next_power_of_two().max(MIN_SLOTS));
        for slot in survivors {
            shard.put(slot);
        }
        self.slots = self.slots - before + shard.slots.len();
        before
    }

    /// Frees the indices of one chunk that are not `kept`. Chunks must be given last to first, so
    /// that new values fill the gaps in order and lie near each other.
    pub fn release(&mut self, chunk: usize, kept: impl Fn(usize) -> bool) -> usize {
        if chunk + 1 == self.chunks.len() {
            self.free.clear();
            self.free.reserve_exact(self.end);
        }
        let indices = (chunk * CHUNK).max(1)..((chunk + 1) * CHUNK).min(self.end);
        self.free.extend(indices.rev().filter(|&index| !kept(index)).map(|index| index as u32));
        CHUNK
    }

    pub fn shards(&self) -> usize {
        self.shards.len()
    }

    pub fn chunks(&self) -> usize {
        self.chunks.len()
    }
}

impl<T> Index<usize> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}
