//! A finite world as one dense array of bits.
//!
//! The array has a rim of ghost cells, one deep. Before each step every ghost is given the state
//! of the cell it stands for, so the kernel never asks where it is, whatever the shape of the
//! world. A cube's six sheets each have a rim. With the buffer being written and the one kept to
//! notice a cycle, that is three bits a cell.
//!
//! A step is made in pieces: first the ghosts, and then the cells of the other buffer. The present
//! generation stays whole until the buffers change places, so a step can stop after any piece.
//!
//! Setting ghosts one by one keeps all threads but one waiting. A plain torus needs none of that:
//! a row gets its two ghosts whenever it is written, and the rims are copies of whole rows.
//!
//! A row takes at least a vector, so a tall thin world that would not fit is kept transposed.

use std::ops::Range;

use super::skip_periods::PeriodSkipper;
use super::{Engine, Run};
use crate::cells::{Leaf, Tree};
use crate::geometry::{Span, set_bits};
use crate::kernel::{Kernel, STRIP, Scratch, Strip};
use crate::processor::Processor;
use crate::rule::Table;
use crate::{Error, Point, Rect, Shape, Snapshot, World};

/// Cells in a vector.
const VECTOR: usize = 128;

/// Filling or reading a larger array, or listing more ghosts, would not fit in a slice of work.
const MAX_BITS: u64 = 1 << 28;
const MAX_GHOSTS: u64 = 1 << 22;

/// The ghosts that one piece of a step sets, and the patches that one steps. A patch is a vector
/// wide and a strip high.
const PIECE_GHOSTS: usize = 1 << 15;
const PIECE_PATCHES: usize = 1 << 9;

/// What a patch costs, against a block.
const PATCH_COST: f64 = 1.3;

/// The least and the most patches that a piece gives each of several threads.
const MIN_SHARE: usize = 1 << 9;
const MAX_SHARE: usize = 1 << 14;

#[derive(Clone)]
pub(super) struct Dense {
    /// As it is kept, like all else here but for the arguments of [`Engine`].
    area: Rect,
    is_transposed: bool,
    /// The rows in each sheet of the world, and in the array between its first and last rim.
    sheet_rows: usize,
    rows: usize,
    /// Words in a row: one for the western ghost, whole vectors of cells, one for the eastern.
    stride: usize,
    words: Vec<u32>,
    next: Vec<u32>,
    ends: RowEnds,
    /// Each ghost's bit index, and that of the cell it stands for. A plain torus lists none.
    ghosts: Vec<[u32; 2]>,
    kernel: Kernel,
    /// One for each thread.
    scratches: Vec<Scratch>,
    period_skipper: PeriodSkipper<Vec<u32>>,
    /// How far the unfinished step has come.
    ghosts_set: usize,
    patches_stepped: usize,
}

impl Dense {
    /// What a generation of this world costs, in units of work, if an array can hold it.
    pub fn pace(world: World, memory_cap: usize) -> Option<f64> {
        let (width, height) = (world.width()?, world.height()?);
        let (width, height) = if is_transposed(world) { (height, width) } else { (width, height) };
        let bits = bits(width, height);
        let ghosts = match world.shape() {
            Shape::Bounded => 0,
            _ if world.is_plain_torus() => 2 * height,
            _ => 2 * (width + height),
        };
        (bits <= MAX_BITS && ghosts <= MAX_GHOSTS && bits / 2 + ghosts * 8 <= memory_cap as u64)
            .then_some((bits / 768 + ghosts / 16) as f64)
    }

    pub fn new(snapshot: &Snapshot) -> Self {
        let (world, is_transposed) = (snapshot.world, is_transposed(snapshot.world));
        let [area, sheet] = [world.area(), world.sheet()].map(|it| kept_area(it, is_transposed));
        let mut tables = Kernel::tables(snapshot);
        if is_transposed {
            tables = tables.map(Table::transposed);
        }
        let stride = (area.width() as usize).div_ceil(VECTOR) * 4 + 2;
        let sheet_rows = sheet.height() as usize;
        let sheets = area.height() as usize / sheet_rows;
        let rows = sheets * (sheet_rows + 2) - 2;
        let words = vec![0; stride * (rows.next_multiple_of(STRIP) + 2)];
        let mut dense = Self {
            area,
            is_transposed,
            sheet_rows,
            rows,
            stride,
            next: words.clone(),
            words,
            ends: RowEnds { width: area.width() as usize, wrap: world.is_plain_torus() },
            ghosts: Vec::new(),
            kernel: Kernel::of(tables),
            scratches: Vec::new(),
            period_skipper: PeriodSkipper::default(),
            ghosts_set: 0,
            patches_stepped: 0,
        };
        if world.shape() != Shape::Bounded && !dense.ends.wrap {
            dense.list_ghosts(world, sheets);
        }
        let cells = snapshot.cells.occupied();
        if is_transposed {
            cells.each_leaf(&mut |id, corner| dense.add_transposed(cells.leaf(id), corner));
        } else {
            cells.scan(area, &mut |span| {
                let bit = dense.bit(span.start);
                dense.words[bit / 32] |= span.bits << (bit % 32);
            });
        }
        dense.finish_rows();
        dense
    }

    fn add_transposed(&mut self, leaf: Leaf, corner: Point) {
        for x in set_bits(leaf.iter().fold(0, |columns, row| columns | row).into()) {
            let column = (0..16).fold(0, |bits, y| bits | u32::from(leaf[y] >> x & 1) << y);
            let bit = self.bit_on(0, Point::new(corner.y, corner.x + x as i64));
            self.words[bit / 32] |= column << (bit % 32);
        }
    }

    fn list_ghosts(&mut self, world: World, sheets: usize) {
        let rim = 2 * (self.area.width() as usize + self.sheet_rows + 2);
        self.ghosts.reserve_exact(sheets * rim);
        for sheet in 0..sheets {
            for ghost in world.rim() {
                if let Some(cell) = world.beyond(sheet, ghost) {
                    self.ghosts.push([self.bit_on(sheet, ghost) as u32, self.bit(cell) as u32]);
                }
            }
        }
    }

    fn bit(&self, cell: Point) -> usize {
        let y = cell.y as usize;
        self.bit_on(y / self.sheet_rows, Point::new(cell.x, (y % self.sheet_rows) as i64))
    }

    fn bit_on(&self, sheet: usize, place: Point) -> usize {
        (sheet * (self.sheet_rows + 2) + (place.y + 1) as usize) * self.stride * 32
            + (place.x + 32) as usize
    }

    /// Does one piece of a step, and says whether it was the last.
    fn step(&mut self, run: &mut Run) -> bool {
        if self.ghosts_set < self.ghosts.len() {
            let end = self.ghosts.len().min(self.ghosts_set + PIECE_GHOSTS);
            for &[ghost, cell] in &self.ghosts[self.ghosts_set..end] {
                let state = read(&self.words, cell as usize);
                write(&mut self.words, ghost as usize, state);
            }
            run.budget.spend((end - self.ghosts_set) as u64 / 16);
            self.ghosts_set = end;
            return false;
        }
        if self.ends.wrap && self.patches_stepped == 0 {
            let (stride, last) = (self.stride, self.rows * self.stride);
            self.words.copy_within(last..last + stride, 0);
            self.words.copy_within(stride..2 * stride, last + stride);
        }
        let patches = self.rows.div_ceil(STRIP) * (self.stride / 4);
        let threads = run.processor.threads().min(patches / MIN_SHARE).max(1);
        let piece = if threads == 1 { PIECE_PATCHES } else { threads * MAX_SHARE };
        let end = patches.min(self.patches_stepped + piece);
        self.step_patches(self.patches_stepped..end, threads, run.processor);
        let share = (end - self.patches_stepped).div_ceil(threads);
        run.budget
            .spend((share as f64 * PATCH_COST * self.kernel.cost(run.processor.width)) as u64 + 2);
        self.patches_stepped = end;
        if end < patches {
            return false;
        }
        std::mem::swap(&mut self.words, &mut self.next);
        self.ghosts_set = 0;
        self.patches_stepped = 0;
        self.clear_rims();
        self.kernel.take_turn();
        true
    }

    /// Steps some of the patches, which count in reading order. Each thread gets whole strips.
    fn step_patches(&mut self, patches: Range<usize>, threads: usize, processor: &Processor) {
        let (stride, across, ends) = (self.stride, self.stride / 4, self.ends);
        let strips = patches.start / across..patches.end.div_ceil(across);
        let strips_each = strips.len().div_ceil(threads);
        self.scratches.resize_with(threads, Scratch::default);
        let rows =
            &mut self.next[(strips.start * STRIP + 1) * stride..][..strips.len() * STRIP * stride];
        let shares = rows.chunks_mut(strips_each * STRIP * stride).zip(&mut self.scratches);
        let mut shares = Vec::from_iter(strips.step_by(strips_each).zip(shares));
        let (words, kernel) = (&self.words, &self.kernel);
        processor.share(&mut shares, |(first_strip, (rows, scratch))| {
            for (strip, rows) in (*first_strip..).zip(rows.chunks_mut(STRIP * stride)) {
                let first = strip * across;
                let left = 4 * patches.start.saturating_sub(first);
                let right = 4 * across.min(patches.end - first);
                let (from, to) = (&words[strip * STRIP * stride + left..], &mut rows[left..]);
                kernel.step_strip(
                    Strip { from, to, stride, words: right - left },
                    processor.width,
                    scratch,
                );
                if right == 4 * across {
                    rows.chunks_mut(stride).for_each(|row| ends.finish(row));
                }
            }
        });
    }

    /// Drops an unfinished step, with its ghosts.
    fn abandon_step(&mut self) {
        self.finish_rows();
        self.clear_rims();
        self.ghosts_set = 0;
        self.patches_stepped = 0;
    }

    fn finish_rows(&mut self) {
        self.words.chunks_mut(self.stride).for_each(|row| self.ends.finish(row));
    }

    /// Clears the rows above and below each sheet, and any more that the last strip filled.
    fn clear_rims(&mut self) {
        let (inside, below) = self.words.split_at_mut((self.rows + 1) * self.stride);
        below.fill(0);
        for sheet in inside.chunks_mut((self.sheet_rows + 2) * self.stride) {
            sheet[..self.stride].fill(0);
            sheet[(self.sheet_rows + 1) * self.stride..].fill(0);
        }
    }
}

/// The size of an array for a world.
fn bits(width: u64, height: u64) -> u64 {
    (width.next_multiple_of(VECTOR as u64) + 64) * (height.next_multiple_of(STRIP as u64) + 2)
}

/// Only a world with no list of ghosts ever is.
fn is_transposed(world: World) -> bool {
    let area = world.area();
    (world.shape() == Shape::Bounded || world.is_plain_torus())
        && bits(area.width(), area.height()) > MAX_BITS
}

fn transposed(cell: Point) -> Point {
    Point::new(cell.y, cell.x)
}

fn kept_area(area: Rect, is_transposed: bool) -> Rect {
    match is_transposed {
        true => Rect { left: area.top, top: area.left, right: area.bottom, bottom: area.right },
        false => area,
    }
}

/// What lies past the first and the last cell of every row.
#[derive(Clone, Copy)]
struct RowEnds {
    width: usize,
    /// Whether the world is a plain torus.
    wrap: bool,
}

impl RowEnds {
    /// Clears all past the cells, since the kernel fills whole vectors, and wraps the row.
    fn finish(self, row: &mut [u32]) {
        row[0] = 0;
        row[1 + self.width / 32] &= (1 << (self.width % 32)) - 1;
        row[2 + self.width / 32..].fill(0);
        if self.wrap {
            write(row, 31, read(row, 31 + self.width));
            write(row, 32 + self.width, read(row, 32));
        }
    }

    /// The live ghosts that [`Self::finish`] gave the row.
    fn ghosts(self, row: &[u32]) -> u32 {
        read(row, 31) + read(row, 32 + self.width)
    }
}

fn read(words: &[u32], bit: usize) -> u32 {
    words[bit / 32] >> (bit % 32) & 1
}

fn write(words: &mut [u32], bit: usize, state: u32) {
    words[bit / 32] = words[bit / 32] & !(1 << (bit % 32)) | state << (bit % 32);
}

fn count_ones(words: &[u32]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

impl Engine for Dense {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        if self.ghosts_set + self.patches_stepped > 0 {
            self.abandon_step();
        }
        let bit = self.bit(if self.is_transposed { transposed(cell) } else { cell });
        write(&mut self.words, bit, state.into());
        let row = bit / 32 / self.stride;
        self.ends.finish(&mut self.words[row * self.stride..][..self.stride]);
        self.period_skipper.forget();
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            if self.step(run) {
                run.left -= 1u32;
                self.period_skipper.count(1);
                self.period_skipper.skip(run, |words| *words == self.words, || self.words.clone());
            }
        }
        Ok(())
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        let Some(area) = kept_area(area, self.is_transposed).intersection(self.area) else {
            return;
        };
        for y in area.top..area.bottom {
            for x in (area.left / 32 * 32..area.right).step_by(32) {
                let start = Point::new(x, y);
                let bits = self.words[self.bit(start) / 32];
                if bits != 0
                    && let Some(span) = (Span { start, bits }).within(area)
                {
                    match self.is_transposed {
                        true => span
                            .cells()
                            .for_each(|it| visit(Span { start: transposed(it), bits: 1 })),
                        false => visit(span),
                    }
                }
            }
        }
    }

    fn memory(&self) -> usize {
        let buffers = 2 + usize::from(self.period_skipper.anchor().is_some());
        buffers * size_of_val(&*self.words) + size_of_val(&*self.ghosts)
    }

    fn population(&self) -> u128 {
        if self.ends.wrap {
            let rows = self.words.chunks(self.stride).skip(1).take(self.rows);
            let live = |row| count_ones(row) - u64::from(self.ends.ghosts(row));
            return rows.map(live).sum::<u64>().into();
        }
        let is_set = |link: &&[u32; 2]| read(&self.words, link[0] as usize) == 1;
        let ghosts = self.ghosts[..self.ghosts_set].iter().filter(is_set).count();
        (count_ones(&self.words) - ghosts as u64).into()
    }
}
