//! The sets of input signals that circuit synthesis can start from. A smaller set that still
//! determines the rule gives it fewer cases to tell apart.

use super::circuit::Gate;
use super::sums::{COUNT_INPUTS, INPUTS};
use super::vector::Op::{self, And, Xor};

/// The operations that counting takes.
const ADDERS: usize = 14;

/// The inputs that are the centre, and then its neighbours in reading order.
const CELLS: [usize; 9] = [0, 6, 7, 8, 9, 10, 11, 12, 13];

pub(super) struct Basis {
    /// The gates that compute the signals that are not plain inputs.
    pub gates: Vec<Gate>,
    pub signals: Vec<usize>,
    /// The operations that go into its inputs.
    pub adders: usize,
}

impl Basis {
    /// The centre and the count, which decide any B/S rule.
    pub fn counting() -> Self {
        Self { gates: Vec::new(), signals: (0..COUNT_INPUTS).collect(), adders: ADDERS }
    }

    /// Every input, which decides any rule.
    pub fn whole() -> Self {
        Self { gates: Vec::new(), signals: (0..INPUTS).collect(), adders: ADDERS }
    }

    /// The nine cells alone, which decide any rule too, and leave the counting out.
    pub fn cells() -> Self {
        Self { gates: Vec::new(), signals: CELLS.into(), adders: 0 }
    }

    /// Signals that no turning or mirroring changes, and that tell Hensel's 102 kinds of
    /// neighbourhood apart.
    pub fn symmetric() -> Self {
        let [centre, nw, n, ne, w, e, sw, s, se] = CELLS;
        let mut basis = Self { gates: Vec::new(), signals: vec![centre], adders: 0 };
        // How many of four cells are alive, and whether two face each other.
        for [a, b, c, d] in [[n, s, w, e], [nw, se, ne, sw]] {
            for op in [Xor, And] {
                let pairs = [basis.gate(op, a, b), basis.gate(op, c, d)];
                let both =
                    [basis.gate(Xor, pairs[0], pairs[1]), basis.gate(And, pairs[0], pairs[1])];
                basis.signals.extend(both);
            }
        }
        // How the sides lie to the corners.
        let sides = [[n, nw, ne], [s, sw, se], [w, nw, sw], [e, ne, se]];
        let corners = [[n, nw, w], [n, ne, e], [s, sw, w], [s, se, e]];
        for (op, triples) in [(Xor, sides), (And, sides), (And, corners)] {
            let terms = triples.map(|[cell, first, second]| {
                let others = basis.gate(op, first, second);
                basis.gate(And, cell, others)
            });
            let parity = terms[1..].iter().fold(terms[0], |sum, &term| basis.gate(Xor, sum, term));
            basis.signals.push(parity);
        }
        basis
    }

    fn gate(&mut self, op: Op, first: usize, second: usize) -> usize {
        self.gates.push(Gate { op, first, second });
        INPUTS + self.gates.len() - 1
    }
}
