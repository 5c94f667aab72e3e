//! Steps every awake tile by two generations.
//!
//! A round only reads the present layer, so threads need no locks: each gets a stretch of the next
//! layer to write. A neighbour that lies outside that stretch, or does not exist yet, is woken
//! afterwards.

use std::hint::select_unpredictable;

use super::batch::{BATCH, Batch};
use super::ring::{Flags, NO_TILE, Ring};
use super::tile::{Neighbours, Reach};
use crate::VectorWidth;
use crate::geometry::set_bits;
use crate::kernel::{Block, Kernel};
use crate::processor::Processor;

/// Handing fewer tiles to another thread takes longer than stepping them.
const MIN_SHARE: usize = 256;

/// What one thread keeps from round to round. No two share a line of the cache.
#[derive(Clone, Default)]
#[repr(align(128))]
pub(super) struct Worker {
    batch: Batch,
    changes: [(u32, Reach); BATCH],
    /// Tiles, each with a direction in which it could not wake its neighbour.
    unwoken: Vec<(u32, usize)>,
}

/// One thread's stretch of tiles.
struct Share<'a> {
    /// The number of its first tile, a multiple of 32.
    first: u32,
    awake: &'a mut [Flags],
    next_blocks: &'a mut [Block],
    next_awake: &'a mut [Flags],
    worker: &'a mut Worker,
}

/// What all threads read.
struct Present<'a> {
    blocks: &'a [Block],
    neighbours: &'a [Neighbours],
    kernel: &'a Kernel,
    width: VectorWidth,
}

/// Gives the number of tiles that each thread stepped.
pub(super) fn step(
    ring: &mut Ring,
    kernel: &Kernel,
    workers: &mut Vec<Worker>,
    processor: &Processor,
) -> usize {
    let [layer, next, ..] = &mut ring.layers[..] else { unreachable!("a ring has two layers") };
    let awake: usize = layer.awake.iter().map(|flags| flags.bits().count_ones() as usize).sum();
    let threads = processor.threads().min(awake / MIN_SHARE).max(1);
    if workers.len() < threads {
        workers.resize_with(threads, Worker::default);
    }
    let present = Present {
        blocks: &layer.blocks,
        neighbours: &ring.neighbours,
        kernel,
        width: processor.width,
    };
    let (worker, others) = workers[..threads].split_first_mut().expect("there is a thread");
    let mut all = Share {
        first: 0,
        awake: &mut layer.awake,
        next_blocks: &mut next.blocks,
        next_awake: &mut next.awake,
        worker,
    };
    if others.is_empty() {
        all.step(&present);
    } else {
        let mut shares =
            Vec::from_iter(others.iter_mut().map(|it| all.split_off(awake / threads, it)));
        shares.push(all);
        processor.share(&mut shares, |share| share.step(&present));
    }
    ring.turn();
    for worker in workers {
        for (id, direction) in worker.unwoken.drain(..) {
            ring.wake_neighbour(id, direction);
        }
    }
    awake / threads
}

impl<'a> Share<'a> {
    /// Hands the start of the stretch, with about so many awake tiles, to another worker.
    fn split_off(&mut self, tiles: usize, worker: &'a mut Worker) -> Self {
        let (mut words, mut taken) = (0, 0);
        while taken < tiles && words + 1 < self.awake.len() {
            taken += self.awake[words].bits().count_ones() as usize;
            words += 1;
        }
        let first = self.first;
        self.first += 32 * words as u32;
        Self {
            first,
            awake: self.awake.split_off_mut(..words).unwrap_or_default(),
            next_blocks: self.next_blocks.split_off_mut(..32 * words).unwrap_or_default(),
            next_awake: self.next_awake.split_off_mut(..words).unwrap_or_default(),
            worker,
        }
    }

    /// The tiles go in the order of memory, which keeps a large soup in step with the processor's
    /// prefetching. In the order of waking it runs at half the speed.
    fn step(&mut self, present: &Present) {
        for word in 0..self.awake.len() {
            let bits = self.awake[word].bits();
            if bits == 0 {
                continue;
            }
            self.awake[word] = Flags::CLEAR;
            if self.worker.batch.ids.len() + bits.count_ones() as usize > BATCH {
                self.step_batch(present);
            }
            let first = self.first + 32 * word as u32;
            set_bits(bits).for_each(|bit| self.worker.batch.ids.push(first + bit as u32));
        }
        self.step_batch(present);
    }

    /// A browser optimises each function only after it has run for some milliseconds, and then from
    /// its next call. So all the work on a batch is inlined here, and this is not inlined further.
    #[inline(never)]
    fn step_batch(&mut self, present: &Present) {
        let Worker { batch, changes, unwoken } = self.worker;
        if batch.ids.is_empty() {
            return;
        }
        batch.step(present.blocks, present.neighbours, (present.kernel, 2), present.width);
        let changed = batch.store(self.next_blocks, self.first, changes, present.width);
        let (first, awake) = (self.first, bytemuck::cast_slice_mut(self.next_awake));
        for &(id, change) in &changes[..changed] {
            awake[(id - first) as usize] = Flags::SET;
            let directions = change.directions();
            // Waking the tile itself again is cheaper than a branch on each direction.
            for (direction, &neighbour) in present.neighbours[id as usize].iter().enumerate() {
                let woken = select_unpredictable(directions[direction], neighbour, id);
                match awake.get_mut(woken.wrapping_sub(first) as usize) {
                    Some(flag) if woken != NO_TILE => *flag = Flags::SET,
                    _ => unwoken.push((id, direction)),
                }
            }
        }
        batch.ids.clear();
    }
}
