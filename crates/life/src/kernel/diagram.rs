//! Any truth table as a short list of vector operations.
//!
//! The list is a binary decision diagram: each entry lets one input choose between two earlier
//! results, and equal entries are shared. It is interpreted, but an entry is applied to a whole
//! strip, so the interpreting costs little beside the logic.

use super::{Lanes, STRIP};

type Strip = [Lanes; STRIP];

/// Results 0 and 1 are the constants, and choice `i` gives result `i + 2`.
#[derive(Clone)]
pub(crate) struct Diagram {
    choices: Vec<Choice>,
    results: Vec<Strip>,
    answer: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Choice {
    input: usize,
    if_clear: usize,
    if_set: usize,
}

impl Diagram {
    /// Bit `i` of an index into `table` is input `i`. `None` marks inputs that never occur.
    pub fn new(table: &[Option<bool>]) -> Self {
        let mut choices = Vec::new();
        let answer = compile(table, &mut choices).unwrap_or(0);
        let mut results = vec![Strip::default(); choices.len() + 2];
        results[1] = [Lanes::splat(u32::MAX); STRIP];
        Self { choices, results, answer }
    }

    pub fn len(&self) -> usize {
        self.choices.len()
    }

    pub fn evaluate(&mut self, inputs: &[Strip]) -> Strip {
        for (index, choice) in self.choices.iter().enumerate() {
            let (earlier, later) = self.results.split_at_mut(index + 2);
            let (clear, set) = (&earlier[choice.if_clear], &earlier[choice.if_set]);
            let input = &inputs[choice.input];
            for (y, result) in later[0].iter_mut().enumerate() {
                *result = clear[y] ^ (clear[y] ^ set[y]) & input[y];
            }
        }
        self.results[self.answer]
    }
}

/// The result that computes `table`, split on its highest input.
fn compile(table: &[Option<bool>], choices: &mut Vec<Choice>) -> Option<usize> {
    if let [answer] = table {
        return answer.map(usize::from);
    }
    let (clear, set) = table.split_at(table.len() / 2);
    match (compile(clear, choices), compile(set, choices)) {
        (Some(if_clear), Some(if_set)) if if_clear != if_set => {
            let choice = Choice { input: clear.len().ilog2() as usize, if_clear, if_set };
            let known = choices.iter().position(|&other| other == choice);
            Some(
                2 + known.unwrap_or_else(|| {
                    choices.push(choice);
                    choices.len() - 1
                }),
            )
        }
        (either, or) => either.or(or),
    }
}
