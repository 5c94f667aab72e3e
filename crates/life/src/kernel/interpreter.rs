//! Runs a circuit gate by gate. Each gate is applied to a whole block or strip, so the interpreting
//! costs little beside the logic.

use super::block::{Block, each_vector};
use super::circuit::{Circuit, Gate};
use super::sums::{COUNT_INPUTS, INPUTS, Rows};
use super::vector::{Op, Vector};

/// A circuit at work on `height` vectors.
pub(super) struct Interpreter<'a, V> {
    circuit: &'a Circuit,
    reads_arrangement: bool,
    /// The vectors of each signal in turn.
    words: &'a mut [u32],
    zero: V,
    height: usize,
}

impl<'a, V: Vector> Interpreter<'a, V> {
    #[inline(always)]
    pub fn new(
        circuit: &'a Circuit,
        reads_arrangement: bool,
        scratch: &'a mut Vec<Block>,
        zero: V,
        height: usize,
    ) -> Self {
        let blocks = (INPUTS + circuit.gates.len()) * height * V::LANES / 32;
        if scratch.len() < blocks {
            scratch.resize(blocks, Block::default());
        }
        Self { circuit, reads_arrangement, words: bytemuck::cast_slice_mut(scratch), zero, height }
    }

    #[inline(always)]
    fn place(&self, signal: usize, y: usize) -> usize {
        (signal * self.height + y) * V::LANES
    }

    /// Gives the inputs for vector `y`.
    #[inline(always)]
    pub fn write(&mut self, y: usize, rows: &Rows<V>) {
        let (inputs, size) = (rows.inputs(), self.place(1, 0));
        let words = &mut self.words[y * V::LANES..][..(INPUTS - 1) * size + V::LANES];
        for input in 0..COUNT_INPUTS {
            inputs[input].store(&mut words[input * size..]);
        }
        if self.reads_arrangement {
            for input in COUNT_INPUTS..INPUTS {
                inputs[input].store(&mut words[input * size..]);
            }
        }
    }

    #[inline(always)]
    pub fn run(&mut self) {
        for (index, gate) in self.circuit.gates.iter().enumerate() {
            // The choice is made once for the gate, and not for each vector.
            match gate.op {
                Op::And => self.apply(Op::And, gate, INPUTS + index),
                Op::Or => self.apply(Op::Or, gate, INPUTS + index),
                Op::Xor => self.apply(Op::Xor, gate, INPUTS + index),
                Op::AndNot => self.apply(Op::AndNot, gate, INPUTS + index),
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, op: Op, gate: &Gate, signal: usize) {
        let (zero, size) = (self.zero, self.place(1, 0));
        let (earlier, later) = self.words.split_at_mut(signal * size);
        let first = &earlier[gate.first * size..][..size];
        let second = &earlier[gate.second * size..][..size];
        let result = &mut later[..size];
        each_vector!(y in self.height => {
            let at = y * V::LANES;
            zero.load(&first[at..]).apply(op, zero.load(&second[at..])).store(&mut result[at..])
        });
    }

    /// The next state of vector `y`, after a run.
    #[inline(always)]
    pub fn answer(&self, y: usize) -> V {
        self.zero.load(&self.words[self.place(self.circuit.answer, y)..])
    }
}
