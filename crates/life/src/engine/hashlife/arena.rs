//! Values that are stored once each, and named by a 32-bit index.
//!
//! Nothing here ever moves much memory at once: values live in chunks, and the hash table is many
//! small ones that grow apart. One `Vec` and one table would each stall the page for a second at a
//! gigabyte, and need half as much again while they grew, which wasm can never give back.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use bytemuck::{Pod, Zeroable, cast};
use wide::u32x8;

use crate::geometry::set_bits;

pub(super) const CHUNK: usize = 1 << 12;

/// The slots in a bucket, and how many of those a table may fill on average.
const SLOTS: usize = 8;
const MAX_LOAD: usize = 6;

/// This bit is set in the hash of every slot that is in use.
const USED: u32 = 1 << 31;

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
    buckets: usize,
}

/// Slots that are searched all at once, and filled in order. They hold the hashes, so neither a
/// search that misses nor growing has to fetch a value.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bucket {
    hashes: [u32; SLOTS],
    indices: [u32; SLOTS],
}

impl Bucket {
    /// A bit for each slot that has this hash.
    #[inline(always)]
    fn slots_with(&self, hash: u32) -> u32 {
        cast::<_, u32x8>(self.hashes).simd_eq(u32x8::splat(hash | USED)).to_bitmask()
    }

    #[inline(always)]
    fn len(&self) -> usize {
        cast::<_, u32x8>(self.hashes).to_bitmask().trailing_ones() as usize
    }

    fn entries(&self) -> impl Iterator<Item = (u32, u32)> {
        self.hashes.into_iter().zip(self.indices).take(self.len())
    }
}

/// A hash table in which a full bucket overflows into the next.
#[derive(Clone)]
struct Shard {
    buckets: Box<[Bucket]>,
    spare_slots: usize,
}

impl Shard {
    fn with_buckets(count: usize) -> Self {
        Self { buckets: vec![Bucket::zeroed(); count].into(), spare_slots: count * MAX_LOAD }
    }

    #[inline(always)]
    fn bucket(&self, at: u32) -> &Bucket {
        &self.buckets[at as usize & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    fn put(&mut self, hash: u32, index: u32) {
        let mut at = hash as usize;
        loop {
            let bucket = &mut self.buckets[at & (self.buckets.len() - 1)];
            let slot = bucket.len();
            if slot < SLOTS {
                (bucket.hashes[slot], bucket.indices[slot]) = (hash | USED, index);
                self.spare_slots -= 1;
                return;
            }
            at += 1;
        }
    }

    /// Doubles the table. Each bucket's entries go to it or to its twin in the new half, but for
    /// those that had overflowed.
    fn doubled(&self) -> Self {
        let count = self.buckets.len();
        let (mut larger, mut overflowed) = (Self::with_buckets(2 * count), Vec::new());
        for (at, bucket) in self.buckets.iter().enumerate() {
            let mut lengths = [0; 2];
            for (hash, index) in bucket.entries() {
                if hash as usize & (count - 1) != at {
                    overflowed.push((hash, index));
                    continue;
                }
                let half = hash as usize & count;
                let (bucket, slot) =
                    (&mut larger.buckets[at + half], &mut lengths[usize::from(half != 0)]);
                (bucket.hashes[*slot], bucket.indices[*slot]) = (hash, index);
                *slot += 1;
            }
            larger.spare_slots -= lengths[0] + lengths[1];
        }
        overflowed.into_iter().for_each(|(hash, index)| larger.put(hash, index));
        larger
    }
}

impl<T: Copy + Default> Arena<T> {
    /// A chunk, with room for each of its indices in the free list.
    pub const CHUNK_BYTES: usize = CHUNK * (size_of::<T>() + size_of::<u32>());

    pub fn new() -> Self {
        Self {
            chunks: vec![Self::chunk()],
            end: 1,
            free: Vec::new(),
            shards: Vec::new(),
            buckets: 0,
        }
    }

    fn chunk() -> Box<[T; CHUNK]> {
        vec![T::default(); CHUNK].try_into().unwrap_or_else(|_| unreachable!("the length is CHUNK"))
    }

    /// The index of the stored value that `matches` accepts. If there is none, `value` is stored.
    #[inline(always)]
    pub fn intern(&mut self, key: Key, matches: impl Fn(&T) -> bool, value: T) -> usize {
        if self.shards.len() <= key.shard {
            self.add_shards(key.shard + 1);
        }
        let mut at = key.hash;
        loop {
            let bucket = self.shards[key.shard].bucket(at);
            for slot in set_bits(bucket.slots_with(key.hash)) {
                let index = bucket.indices[slot % SLOTS] as usize;
                if matches(&self[index]) {
                    return index;
                }
            }
            if bucket.hashes[SLOTS - 1] == 0 {
                break;
            }
            at = at.wrapping_add(1);
        }
        let index = self.free.pop().map_or_else(|| self.extend(), |index| index as usize);
        self[index] = value;
        let shard = &mut self.shards[key.shard];
        shard.put(key.hash, index as u32);
        if shard.spare_slots == 0 {
            self.grow(key.shard);
        }
        index
    }

    /// The value that a lookup will most likely find, or else the default one.
    ///
    /// A lookup is two cache misses, and the branches between lookups stop the processor from
    /// overlapping them. Here there are no such branches, so the misses of many happen at once.
    #[inline(always)]
    pub fn guess(&self, key: Key) -> usize {
        let Some(shard) = self.shards.get(key.shard) else { return 0 };
        let bucket = shard.bucket(key.hash);
        let slots = bucket.slots_with(key.hash);
        let index = bucket.indices[slots.trailing_zeros() as usize % SLOTS];
        select_unpredictable(slots != 0, index as usize, 0)
    }

    #[cold]
    fn add_shards(&mut self, count: usize) {
        self.buckets += count - self.shards.len();
        self.shards.resize(count, Shard::with_buckets(1));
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
        self.buckets += shard.buckets.len();
        *shard = shard.doubled();
    }

    /// One past the highest index in use.
    pub fn end(&self) -> usize {
        self.end
    }

    pub fn memory(&self) -> usize {
        self.chunks.len() * Self::CHUNK_BYTES + self.buckets * size_of::<Bucket>()
    }

    /// Forgets the values of one shard that are not `kept`, and returns the slots looked at.
    pub fn sweep(&mut self, shard: usize, kept: impl Fn(usize) -> bool) -> usize {
        let shard = &mut self.shards[shard];
        let (before, entries) =
            (shard.buckets.len(), shard.buckets.iter().flat_map(Bucket::entries));
        let survivors = Vec::from_iter(entries.filter(|entry| kept(entry.1 as usize)));
        *shard =
            Shard::with_buckets((2 * survivors.len() / SLOTS + 1).next_power_of_two().min(before));
        survivors.into_iter().for_each(|(hash, index)| shard.put(hash, index));
        self.buckets = self.buckets - before + shard.buckets.len();
        before * SLOTS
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
