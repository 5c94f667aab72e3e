//! Compiles transitions to a decision tree.
//!
//! Each transition becomes a small decision diagram that answers for the blocks it matches. These
//! are then merged in pairs, the earlier one winning, until one is left. Equal nodes are stored
//! once and every result is remembered, so the work follows the size of the diagrams and not the
//! number of blocks, which can be 256^9. States that no transition tells apart at a cell form a
//! class, and share one child.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::tree::{Level, Tree};
use crate::RuleFileError;
use crate::limits::RULE_TABLE_ENTRIES;

/// A new state if below 256, then [`NO_MATCH`], then the nodes that look at a cell.
type Node = u32;
const NO_MATCH: Node = 256;
const FIRST_BRANCH: Node = 257;

/// What a transition or a node counts for against the limit, beside its entries.
const OVERHEAD: usize = 32;

type Result<T> = std::result::Result<T, RuleFileError>;

/// Answers `output` where each cell is in its set.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Transition {
    /// Numbers from [`Compiler::set`], for the middle cell and then its neighbours.
    pub sets: Vec<u32>,
    pub output: u8,
    /// Whether the neighbours may take their sets in any order.
    pub permutes: bool,
}

#[derive(Default)]
pub(super) struct Compiler {
    /// The sets of states that transitions name, as one bit for each state.
    sets: IndexSet<[u64; 4], RandomState>,
    transitions: Vec<Transition>,
    /// For each cell, one state of each class.
    samples: Vec<Vec<u8>>,
    /// Each node's child for every class.
    branches: IndexSet<Vec<Node>, RandomState>,
    matchers: HashMap<Transition, Node>,
    merges: HashMap<(Node, Node), Node>,
    spent: usize,
}

impl Compiler {
    /// The number that stands for a set of states.
    pub fn set(&mut self, states: &[u8]) -> u32 {
        let mut bits = [0; 4];
        for state in states {
            bits[usize::from(state / 64)] |= 1 << (state % 64);
        }
        self.sets.insert_full(bits).0 as u32
    }

    fn contains(&self, set: u32, state: u8) -> bool {
        self.sets[set as usize][usize::from(state / 64)] >> (state % 64) & 1 == 1
    }

    pub fn add(&mut self, mut transition: Transition) -> Result<()> {
        if transition.permutes {
            transition.sets[1..].sort_unstable();
        }
        self.transitions.push(transition);
        self.spend(OVERHEAD)
    }

    /// The tree in which the first transition to match decides, and any other cell stays as it is.
    pub fn finish(mut self, states: usize, order: &[u8]) -> Result<Tree> {
        let all: Vec<u8> = (0..=u8::MAX).take(states).collect();
        let mut sets = vec![self.set(&all); order.len()];
        for &state in &all {
            sets[0] = self.set(&[state]);
            self.add(Transition { sets: sets.clone(), output: state, permutes: false })?;
        }
        let levels = order.iter().map(|&cell| self.add_level(cell, &all)).collect();
        let transitions = std::mem::take(&mut self.transitions);
        let root = self.merge_all(&transitions)?;
        let mut entries = Vec::new();
        let root = self.flatten(root, &mut vec![None; self.branches.len()], &mut entries);
        Ok(Tree { states, levels, root, entries })
    }

    /// Sorts the states into classes for the next cell.
    fn add_level(&mut self, cell: u8, states: &[u8]) -> Level {
        let depth = self.samples.len();
        let mut is_used = vec![false; self.sets.len()];
        for Transition { sets, permutes, .. } in &self.transitions {
            for &set in if *permutes && depth > 0 { &sets[1..] } else { &sets[depth..=depth] } {
                is_used[set as usize] = true;
            }
        }
        let used: Vec<u32> = (0..).zip(is_used).filter(|set| set.1).map(|set| set.0).collect();
        let (mut samples, mut classes) = (Vec::new(), [0; 256]);
        for &state in states {
            let is_alike = |&other: &u8| {
                used.iter().all(|&set| self.contains(set, state) == self.contains(set, other))
            };
            classes[usize::from(state)] = samples.iter().position(is_alike).unwrap_or_else(|| {
                samples.push(state);
                samples.len() - 1
            }) as u8;
        }
        self.samples.push(samples);
        Level { cell, classes }
    }

    fn merge_all(&mut self, transitions: &[Transition]) -> Result<Node> {
        if let [transition] = transitions {
            return self.matcher(transition.clone());
        }
        let (earlier, later) = transitions.split_at(transitions.len() / 2);
        let (earlier, later) = (self.merge_all(earlier)?, self.merge_all(later)?);
        self.merge(earlier, later)
    }

    /// The diagram of a transition, or of what is left of one after its first cells.
    fn matcher(&mut self, transition: Transition) -> Result<Node> {
        if transition.sets.is_empty() {
            return Ok(transition.output.into());
        }
        if let Some(&node) = self.matchers.get(&transition) {
            return Ok(node);
        }
        let depth = self.samples.len() - transition.sets.len();
        let mut children = vec![NO_MATCH; self.samples[depth].len()];
        let choices = if transition.permutes && depth > 0 { transition.sets.len() } else { 1 };
        for choice in 0..choices {
            let mut rest = transition.clone();
            let set = rest.sets.remove(choice);
            let rest = self.matcher(rest)?;
            for (class, child) in children.iter_mut().enumerate() {
                if self.contains(set, self.samples[depth][class]) {
                    *child = self.merge(*child, rest)?;
                }
            }
        }
        let node = self.branch(children)?;
        self.matchers.insert(transition, node);
        Ok(node)
    }

    /// Answers as `first` does, and as `second` does where `first` has no match.
    fn merge(&mut self, first: Node, second: Node) -> Result<Node> {
        if first == NO_MATCH {
            return Ok(second);
        }
        if first < NO_MATCH || second == NO_MATCH || first == second {
            return Ok(first);
        }
        if let Some(&node) = self.merges.get(&(first, second)) {
            return Ok(node);
        }
        let mut children = self.children(first).to_vec();
        for (class, child) in children.iter_mut().enumerate() {
            *child = self.merge(*child, self.children(second)[class])?;
        }
        let node = self.branch(children)?;
        self.merges.insert((first, second), node);
        Ok(node)
    }

    fn children(&self, node: Node) -> &[Node] {
        &self.branches[(node - FIRST_BRANCH) as usize]
    }

    fn branch(&mut self, children: Vec<Node>) -> Result<Node> {
        self.spend(children.len() + OVERHEAD)?;
        Ok(self.branches.insert_full(children).0 as Node + FIRST_BRANCH)
    }

    fn spend(&mut self, entries: usize) -> Result<()> {
        self.spent += entries;
        let most = RULE_TABLE_ENTRIES;
        if self.spent > most { Err(RuleFileError::TableTooLarge { most }) } else { Ok(()) }
    }

    /// Appends the nodes under this one, then itself, and returns the entry that leads to it.
    fn flatten(&self, node: Node, starts: &mut [Option<u32>], entries: &mut Vec<u32>) -> u32 {
        let Some(index) = node.checked_sub(FIRST_BRANCH) else { return node };
        if let Some(start) = starts[index as usize] {
            return start;
        }
        let children: Vec<u32> =
            self.children(node).iter().map(|&child| self.flatten(child, starts, entries)).collect();
        let start = entries.len() as u32;
        entries.extend(children);
        starts[index as usize] = Some(start);
        start
    }
}
