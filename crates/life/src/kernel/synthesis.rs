//! Finds a small circuit for any rule.
//!
//! Every signal is held as its truth table, so it is quick to see whether a signal that exists
//! already, or up to three gates on such signals, does what is wanted. If not, the cases are split
//! in two by some signal. One part is solved alone, and then the other only has to correct that
//! solution where it is wrong. The fewer cases a part has, the more likely it is to find something
//! ready-made.
//!
//! Which signal to split by is a guess, so the search is run many times with a little chance in
//! it, and the smallest circuit is kept. The seed is fixed, and so is the result.

use std::array::from_fn;

use fastrand::Rng;
use foldhash::HashMap;

use super::basis::Basis;
use super::circuit::{Circuit, Gate, signals};
use super::sums::{INPUTS, Rows};
use super::vector::{Bits, Op};
use crate::rule::Table;

/// The signals that all the tries on one basis may look at: some milliseconds of work.
const EFFORT: usize = 12_000;

/// Looking at a signal takes as long as looking at this many pairs of them in a few cases.
const PAIRS_PER_EFFORT: usize = 32;

const OPS: [Op; 4] = [Op::And, Op::Or, Op::Xor, Op::AndNot];

/// What each of [`OPS`] gives, and then the last with its inputs exchanged.
#[inline(always)]
fn results(a: u32, b: u32) -> [u32; 5] {
    [a & b, a | b, a ^ b, a & !b, b & !a]
}

/// One bit for each of the 512 blocks of nine cells.
#[derive(Clone, Copy, PartialEq)]
struct Truth([u64; 8]);

impl Bits for Truth {
    #[inline(always)]
    fn apply(self, op: Op, other: Self) -> Self {
        Self(from_fn(|i| match op {
            Op::And => self.0[i] & other.0[i],
            Op::Or => self.0[i] | other.0[i],
            Op::Xor => self.0[i] ^ other.0[i],
            Op::AndNot => self.0[i] & !other.0[i],
        }))
    }
}

impl Truth {
    fn of(is_set: impl Fn(usize) -> bool) -> Self {
        Self(Table::from_fn(is_set).words())
    }

    fn get(&self, block: usize) -> bool {
        self.0[block / 64] >> (block % 64) & 1 == 1
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |union, word| union | word) == 0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// A linear hash: the hash of `a ^ b` is the xor of the hashes of `a` and `b`.
    #[inline(always)]
    fn digest(self) -> u64 {
        self.0.iter().fold(0, |digest: u64, word| digest.rotate_left(7) ^ word)
    }
}

fn inputs() -> [Truth; INPUTS] {
    Rows::of(from_fn(|cell| Truth::of(|block| block >> (8 - cell) & 1 == 1))).inputs()
}

/// The circuit for a table that has no B0.
pub(super) fn circuit(table: Table) -> Circuit {
    let (inputs, wanted) = (inputs(), Truth(table.words()));
    let circuit = smallest(&Basis::counting(), inputs, wanted).or_else(|| {
        let kits = [Basis::whole(), Basis::symmetric(), Basis::cells()];
        let found =
            kits.iter().filter_map(|basis| Some((smallest(basis, inputs, wanted)?, basis.adders)));
        found.min_by_key(|(circuit, adders)| circuit.gates.len() + adders).map(|found| found.0)
    });
    let circuit = circuit.expect("the nine cells decide any rule");
    assert!(circuit.answer(inputs) == wanted, "a circuit must be its rule");
    circuit
}

/// The smallest circuit that is found on a basis, if its signals decide the rule.
fn smallest(basis: &Basis, inputs: [Truth; INPUTS], wanted: Truth) -> Option<Circuit> {
    let all = signals(&basis.gates, inputs);
    let given = Vec::from_iter(basis.signals.iter().map(|&signal| all[signal]));
    let cases = cases(&given, wanted)?;
    let mut search =
        Search { signals: Vec::new(), gates: Vec::new(), random: Rng::with_seed(1), effort: 0 };
    let mut best: Option<Circuit> = None;
    while search.effort < EFFORT && best.as_ref().is_none_or(|best| best.gates.len() > 1) {
        search.signals.clone_from(&given);
        let answer = search.solve(wanted, cases);
        // The search numbers only the signals that it is given.
        let number = |it: usize| {
            basis.signals.get(it).copied().unwrap_or_else(|| it - given.len() + all.len())
        };
        let found = search.gates.drain(..);
        let found =
            found.map(|it| Gate { first: number(it.first), second: number(it.second), ..it });
        let gates = basis.gates.iter().copied().chain(found).collect();
        let circuit = Circuit { gates, answer: number(answer) }.pruned();
        if best.as_ref().is_none_or(|best| circuit.gates.len() < best.gates.len()) {
            best = Some(circuit);
        }
    }
    best
}

/// One block for each state of these signals, if they alone decide the rule.
fn cases(signals: &[Truth], wanted: Truth) -> Option<Truth> {
    let (mut examples, mut cases) = (HashMap::default(), Truth([0; 8]));
    for block in 0..512 {
        let state = signals.iter().fold(0, |state, it| state << 1 | u64::from(it.get(block)));
        let example: usize = *examples.entry(state).or_insert(block);
        if wanted.get(example) != wanted.get(block) {
            return None;
        }
        cases.0[example / 64] |= 1 << (example % 64);
    }
    Some(cases)
}

struct Search {
    /// Those that were given, and then the gates' results.
    signals: Vec<Truth>,
    gates: Vec<Gate>,
    random: Rng,
    effort: usize,
}

impl Search {
    fn add(&mut self, op: Op, first: usize, second: usize) -> usize {
        self.gates.push(Gate { op, first, second });
        self.signals.push(self.signals[first].apply(op, self.signals[second]));
        self.signals.len() - 1
    }

    /// A signal that equals `wanted` in these cases.
    fn solve(&mut self, wanted: Truth, cases: Truth) -> usize {
        self.effort += self.signals.len();
        let (set, clear) = (cases.and(wanted), cases.and_not(wanted));
        if let Some(signal) = self.signals.iter().position(|it| it.and(cases) == set) {
            return signal;
        }
        if let Some(Gate { op, first, second }) = self.one_gate(set, clear) {
            return self.add(op, first, second);
        }
        if let Some(terms) = self.two_terms(set, cases) {
            let [first, second] = terms.map(|Gate { op, first, second }| match first == second {
                true => first,
                false => self.add(op, first, second),
            });
            return self.add(Op::Xor, first, second);
        }
        let splitter = self.splitter(set, clear);
        let (inside, outside) =
            (cases.and(self.signals[splitter]), cases.and_not(self.signals[splitter]));
        // Where one part has a single answer, one gate gives it.
        if inside.and(clear).is_empty() {
            return self.join(Op::Or, splitter, wanted, outside);
        }
        if inside.and(set).is_empty() {
            return self.join(Op::AndNot, splitter, wanted, outside);
        }
        if outside.and(set).is_empty() {
            return self.join(Op::And, splitter, wanted, inside);
        }
        let (first, second, keep_second) = match self.random.bool() {
            true => (outside, inside, Op::And),
            false => (inside, outside, Op::AndNot),
        };
        let draft = self.solve(wanted, first);
        let errors = wanted.xor(self.signals[draft]);
        if errors.and(second).is_empty() {
            return draft;
        }
        let correction = self.join(keep_second, splitter, errors, second);
        self.add(Op::Xor, draft, correction)
    }

    /// Solves these cases, and joins the solution to `signal` by `op`.
    fn join(&mut self, op: Op, signal: usize, wanted: Truth, cases: Truth) -> usize {
        let solution = self.solve(wanted, cases);
        self.add(op, solution, signal)
    }

    /// A gate on two signals whose result is set in the first cases and clear in the second.
    fn one_gate(&self, set: Truth, clear: Truth) -> Option<Gate> {
        let (signals, cases) = (&self.signals, set.or(clear));
        let those = |is_one: &dyn Fn(Truth) -> bool| -> Vec<usize> {
            (0..signals.len()).filter(|&signal| is_one(signals[signal])).collect()
        };
        let too_wide = those(&|signal| set.and_not(signal).is_empty());
        let too_narrow = those(&|signal| clear.and(signal).is_empty());
        let opposed = those(&|signal| set.and(signal).is_empty());
        let works = |gate: &Gate| {
            signals[gate.first].apply(gate.op, signals[gate.second]).and(cases) == set
        };
        for (op, firsts, seconds) in [
            (Op::And, &too_wide, &too_wide),
            (Op::Or, &too_narrow, &too_narrow),
            (Op::AndNot, &too_wide, &opposed),
        ] {
            for &first in firsts {
                let found = seconds.iter().map(|&second| Gate { op, first, second }).find(works);
                if found.is_some() {
                    return found;
                }
            }
        }
        let digests: Vec<u64> = signals.iter().map(|signal| signal.and(cases).digest()).collect();
        (0..signals.len()).find_map(|first| {
            let missing = digests[first] ^ set.digest();
            let seconds = (0..=first).filter(|&second| digests[second] == missing);
            seconds.map(|second| Gate { op: Op::Xor, first, second }).find(works)
        })
    }

    /// Two terms whose xor is `set` in these cases, if the cases are few. A term is a gate, or a
    /// signal written as a gate on itself.
    ///
    /// Some ten thousand terms make so many pairs that one is likely to fit 25 cases. A table of
    /// the terms finds it without trying each pair.
    fn two_terms(&mut self, set: Truth, cases: Truth) -> Option<[Gate; 2]> {
        if cases.count() > u32::BITS {
            return None;
        }
        let blocks = Vec::from_iter((0..512).filter(|&block| cases.get(block)));
        let packed = |truth: &Truth| {
            blocks.iter().fold(0, |bits, &block| bits << 1 | u32::from(truth.get(block)))
        };
        let mut signals = Vec::from_iter(self.signals.iter().map(packed).zip(0..));
        signals.sort_unstable();
        signals.dedup_by_key(|signal| signal.0);
        self.effort += signals.len().pow(2) / PAIRS_PER_EFFORT;

        let mut terms = Vec::from_iter(signals.iter().map(|it| it.0));
        for (at, &(a, _)) in signals.iter().enumerate() {
            terms.extend(signals[..at].iter().flat_map(|&(b, _)| results(a, b)));
        }
        // Of two terms that share a slot one is lost, which only costs a chance.
        let mut table = vec![0; (2 * terms.len()).next_power_of_two()];
        let shift = u32::BITS - table.len().ilog2();
        let slot = |bits: u32| (bits.wrapping_mul(0x9e37_79b1) >> shift) as usize;
        terms.iter().for_each(|&bits| table[slot(bits)] = bits);
        // The signals come first, so two gates are found before three.
        let wanted = packed(&set);
        let fits = |&bits: &u32| bits != wanted && table[slot(bits ^ wanted)] == bits ^ wanted;
        let bits = terms.into_iter().find(fits)?;

        let term = |bits: u32| {
            if let Some(&(_, first)) = signals.iter().find(|signal| signal.0 == bits) {
                return Some(Gate { op: Op::Or, first, second: first });
            }
            let mut pairs = signals.iter().flat_map(|a| signals.iter().map(move |b| (a, b)));
            pairs.find_map(|(&(a, first), &(b, second))| {
                let found = OPS.iter().zip(results(a, b)).find(|it| it.1 == bits && a != b)?;
                Some(Gate { op: *found.0, first, second })
            })
        };
        Some([term(bits)?, term(bits ^ wanted)?])
    }

    /// The signal that best parts the cases that are to be set from those that are to be clear,
    /// give or take some chance.
    fn splitter(&mut self, set: Truth, clear: Truth) -> usize {
        let (sets, clears) = (set.count(), clear.count());
        // A part in which both answers are as common is the hardest.
        let difficulty = |sets: u32, clears: u32| ((sets * clears) as f32).sqrt();
        let chance = self.random.f32() * self.random.f32();
        let mut best = (f32::INFINITY, 0);
        for (index, signal) in self.signals.iter().enumerate() {
            let inside = (set.and(*signal).count(), clear.and(*signal).count());
            if inside != (0, 0) && inside != (sets, clears) {
                let parts = [inside, (sets - inside.0, clears - inside.1)];
                let left: f32 = parts.iter().map(|part| difficulty(part.0, part.1)).sum();
                let score = left * (1.0 + chance * self.random.f32());
                if score < best.0 {
                    best = (score, index);
                }
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hensel's letters name 51 arrangements of neighbours, around a live or a dead cell.
    #[test]
    fn the_symmetric_basis_sees_each_kind_of_neighbourhood_once() {
        let basis = Basis::symmetric();
        let all = signals(&basis.gates, inputs());
        let given = Vec::from_iter(basis.signals.iter().map(|&signal| all[signal]));
        assert_eq!(cases(&given, Truth([0; 8])).map(Truth::count), Some(102));
    }
}
