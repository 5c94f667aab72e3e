//! A rule as a list of logic gates.

use super::sums::{COUNT_INPUTS, INPUTS};
use super::vector::{Bits, Op};

/// Signals are numbered: first the [inputs](super::sums::Rows::inputs), then each gate's result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    pub op: Op,
    pub first: usize,
    pub second: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Circuit {
    /// Each reads only earlier signals.
    pub gates: Vec<Gate>,
    /// The signal that is the next state.
    pub answer: usize,
}

impl Circuit {
    /// The next state, from the inputs.
    pub fn answer<B: Bits>(&self, inputs: [B; INPUTS]) -> B {
        let mut signals = inputs.to_vec();
        for gate in &self.gates {
            signals.push(signals[gate.first].apply(gate.op, signals[gate.second]));
        }
        signals[self.answer]
    }

    /// Whether it reads more than the centre and the count.
    pub fn reads_arrangement(&self) -> bool {
        let read = self.gates.iter().flat_map(|gate| [gate.first, gate.second]);
        read.chain([self.answer]).any(|signal| (COUNT_INPUTS..INPUTS).contains(&signal))
    }
}
