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
        signals(&self.gates, inputs)[self.answer]
    }

    /// The same without the gates that the answer does not need.
    pub fn pruned(&self) -> Self {
        let mut is_needed = vec![false; INPUTS + self.gates.len()];
        is_needed[self.answer] = true;
        for (index, gate) in self.gates.iter().enumerate().rev() {
            is_needed[gate.first] |= is_needed[INPUTS + index];
            is_needed[gate.second] |= is_needed[INPUTS + index];
        }
        let (mut numbers, mut gates) = (Vec::from_iter(0..INPUTS), Vec::new());
        for (gate, &is_needed) in self.gates.iter().zip(&is_needed[INPUTS..]) {
            numbers.push(INPUTS + gates.len());
            if is_needed {
                gates.push(Gate {
                    first: numbers[gate.first],
                    second: numbers[gate.second],
                    ..*gate
                });
            }
        }
        Self { gates, answer: numbers[self.answer] }
    }

    /// Whether it reads more than the centre and the count.
    pub fn reads_arrangement(&self) -> bool {
        let read = self.gates.iter().flat_map(|gate| [gate.first, gate.second]);
        read.chain([self.answer]).any(|signal| (COUNT_INPUTS..INPUTS).contains(&signal))
    }
}

/// The value of every signal.
pub(super) fn signals<B: Bits>(gates: &[Gate], inputs: [B; INPUTS]) -> Vec<B> {
    let mut signals = inputs.to_vec();
    for gate in gates {
        signals.push(signals[gate.first].apply(gate.op, signals[gate.second]));
    }
    signals
}
