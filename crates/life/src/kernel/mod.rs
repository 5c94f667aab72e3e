//! One generation of many cells at once, by logic on vectors of bits.
//!
//! Each bit of a vector is one cell, so a logic operation does the same thing to 128, 256 or 512
//! cells, and a neighbour count is a few vectors holding one binary digit each. A row's horizontal
//! sums serve the rows above and below it too, which is why the unit of work is a [`Block`] or a
//! strip of rows.
//!
//! B3/S23 is built in, at 21 operations a vector. For any other rule, `synthesis` finds a small
//! circuit on the same sums. A host that can load WebAssembly gets that as a module, and elsewhere
//! it is interpreted.

mod basis;
mod block;
mod bytes;
mod circuit;
mod compiled;
mod interpreter;
mod program;
mod strip;
mod sums;
mod synthesis;
mod vector;
mod wasm;

use std::sync::Arc;

use block::Vectors;
pub(crate) use block::{Block, each_vector};
pub(crate) use bytes::{ByteKernel, Square};
pub use compiled::{CompiledRule, RuleLoader, compile_rules_with};
use interpreter::Interpreter;
use program::Program;
pub(crate) use strip::{STRIP, Strip};
use sums::{Row, Rows};
#[cfg(not(target_family = "wasm"))]
pub(crate) use vector::native::vectorise;
pub(crate) use vector::{Lanes, Narrow, Vector, with_vectors};

use crate::rule::Table;
use crate::{Snapshot, VectorWidth};

/// A rule, ready to run.
#[derive(Clone)]
pub(crate) struct Kernel {
    /// For the next generation, then for the one after. `None` is B3/S23.
    programs: [Option<Arc<Program>>; 2],
}

/// Working memory for a kernel. Each thread needs its own.
#[derive(Clone, Default)]
pub(crate) struct Scratch(Vec<Block>);

impl Kernel {
    /// For the two-state rule that decides birth and survival, or else for Conway's.
    pub fn new(snapshot: &Snapshot) -> Self {
        Self::of(Self::tables(snapshot))
    }

    /// What [`Kernel::new`] is made of.
    pub fn tables(snapshot: &Snapshot) -> [Table; 2] {
        let mut tables = snapshot.rule.base().unwrap_or_default().tables();
        tables.rotate_left(snapshot.generation.bit(0).into());
        tables
    }

    /// For the next generation, then for the one after.
    pub fn of(tables: [Table; 2]) -> Self {
        Self { programs: tables.map(Program::of) }
    }

    /// Notes that an odd number of generations has passed, after which a B0 rule has another table.
    pub fn take_turn(&mut self) {
        self.programs.swap(0, 1);
    }

    pub fn is_conway(&self) -> bool {
        matches!(self.programs, [None, None])
    }

    /// Roughly what one generation of a block costs, in units of [`Budget`](crate::Budget).
    pub fn cost(&self, width: VectorWidth) -> f64 {
        let narrow = match &self.programs[0] {
            None => 1.0,
            Some(program) if program.compiled.is_some() => {
                1.0 + program.circuit.gates.len() as f64 / 20.0
            }
            Some(program) => 2.0 + program.circuit.gates.len() as f64 / 8.0,
        };
        narrow * width.share_of_time()
    }

    /// Steps each block by some generations.
    #[inline(always)]
    pub fn step_blocks(
        &self,
        blocks: &mut [Block],
        generations: usize,
        width: VectorWidth,
        scratch: &mut Scratch,
    ) {
        if self.is_conway() {
            conway_blocks(blocks, generations, width);
        } else {
            self.run_programs(blocks, generations, width, scratch);
        }
    }

    #[inline(never)]
    fn run_programs(
        &self,
        blocks: &mut [Block],
        generations: usize,
        width: VectorWidth,
        scratch: &mut Scratch,
    ) {
        for generation in 0..generations {
            match self.programs[generation % 2].as_deref() {
                None => conway_blocks(blocks, 1, width),
                Some(Program { compiled: Some(compiled), .. }) => {
                    compiled.step_blocks(bytemuck::cast_slice_mut(blocks))
                }
                Some(program) => interpret_blocks(program, blocks, width, scratch),
            }
        }
    }

    /// Steps part of a strip by one generation.
    pub fn step_strip(&self, strip: Strip, width: VectorWidth, scratch: &mut Scratch) {
        let Strip { from, to, stride, words } = strip;
        let program = self.programs[0].as_deref();
        if let Some(Program { compiled: Some(compiled), .. }) = program {
            return compiled.step_strip(from, to, stride, words / 4);
        }
        let strip = Strip { from, to, stride, words };
        let done = with_vectors!(width, |zero| step_columns(program, strip, zero, scratch));
        if done < words {
            let rest =
                Strip { from: &from[done..], to: &mut to[done..], stride, words: words - done };
            self.step_strip(rest, VectorWidth::Bits128, scratch);
        }
    }
}

#[inline(always)]
fn conway_blocks(blocks: &mut [Block], generations: usize, width: VectorWidth) {
    #[inline(always)]
    fn run<V: Vector>(blocks: &mut [Block], generations: usize, zero: V) {
        for block in blocks {
            let mut vectors = Vectors::load(zero, block);
            for _ in 0..generations {
                let before = vectors;
                each_vector!(k in Vectors::<V>::COUNT => vectors.0[k] = before.around(k).conway());
            }
            vectors.store(block);
        }
    }
    with_vectors!(width, |zero| run(blocks, generations, zero))
}

#[inline(never)]
fn interpret_blocks(
    program: &Program,
    blocks: &mut [Block],
    width: VectorWidth,
    scratch: &mut Scratch,
) {
    #[inline(always)]
    fn run<V: Vector>(program: &Program, blocks: &mut [Block], zero: V, scratch: &mut Scratch) {
        let count = Vectors::<V>::COUNT;
        let mut interpreter = Interpreter::new(
            &program.circuit,
            program.reads_arrangement,
            &mut scratch.0,
            zero,
            count,
        );
        for block in blocks {
            let mut vectors = Vectors::load(zero, block);
            each_vector!(k in count => interpreter.write(k, &vectors.around(k)));
            interpreter.run();
            each_vector!(k in count => vectors.0[k] = interpreter.answer(k));
            vectors.store(block);
        }
    }
    with_vectors!(width, |zero| run(program, blocks, zero, scratch))
}

/// Steps as many of a strip's words as fill whole vectors, and says how many those are.
#[inline(always)]
fn step_columns<V: Vector>(
    program: Option<&Program>,
    strip: Strip,
    zero: V,
    scratch: &mut Scratch,
) -> usize {
    let Strip { from, to, stride, words } = strip;
    let whole = words - words % V::LANES;
    for left in (0..whole).step_by(V::LANES) {
        let (from, to) = (&from[left..], &mut to[left + 1..]);
        let here = row(zero, from);
        let mut rows = Rows { above: here, here, below: row(zero, &from[stride..]) };
        let Some(program) = program else {
            for y in 0..STRIP {
                rows = rows.moved_down(row(zero, &from[(y + 2) * stride..]));
                rows.conway().store(&mut to[y * stride..]);
            }
            continue;
        };
        let mut interpreter = Interpreter::new(
            &program.circuit,
            program.reads_arrangement,
            &mut scratch.0,
            zero,
            STRIP,
        );
        for y in 0..STRIP {
            rows = rows.moved_down(row(zero, &from[(y + 2) * stride..]));
            interpreter.write(y, &rows);
        }
        interpreter.run();
        for y in 0..STRIP {
            interpreter.answer(y).store(&mut to[y * stride..]);
        }
    }
    whole
}

/// The vector that starts at the second of these words.
#[inline(always)]
fn row<V: Vector>(zero: V, words: &[u32]) -> Row<V> {
    let words = &words[..V::LANES + 2];
    Row::between(zero.load(words), zero.load(&words[1..]), zero.load(&words[2..]))
}
