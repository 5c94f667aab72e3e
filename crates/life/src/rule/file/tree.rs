//! The decision tree that every rule file becomes, and `@TREE`, which spells one out.

use super::section::{Section, check_count, required, state, state_count, wrong_setting};
use crate::limits::RULE_TABLE_ENTRIES;
use crate::strings::excerpt;
use crate::{Error, RuleFileError};

/// Finds a cell's next state by looking at the cells of its block one after another.
#[derive(PartialEq, Eq)]
pub(super) struct Tree {
    pub states: usize,
    pub levels: Vec<Level>,
    /// The index of the first node's entries.
    pub root: u32,
    /// The nodes, each with one entry for every class of its level. An entry is the index at which
    /// the next node starts or, at the last level, the answer.
    pub entries: Vec<u32>,
}

/// One of the cells that are looked at.
#[derive(PartialEq, Eq)]
pub(super) struct Level {
    /// Its index in a block, in reading order.
    pub cell: u8,
    /// Which of a node's entries each state takes.
    pub classes: [u8; 256],
}

impl Tree {
    #[inline]
    pub fn next(&self, block: [u8; 9]) -> u8 {
        let step = |node: u32, level: &Level| {
            let class = level.classes[usize::from(block[usize::from(level.cell)])];
            self.entries[node as usize + usize::from(class)]
        };
        self.levels.iter().fold(self.root, step) as u8
    }

    pub fn read(section: &Section) -> Result<Self, Error> {
        let mut reader = Reader::default();
        for line in &section.lines {
            let read = match line.text.split_once('=') {
                Some((setting, value)) => reader.set(setting.trim(), value.trim()),
                None => reader.add_node(line.text),
            };
            read.map_err(|cause| line.error(cause))?;
        }
        let Reader { states, order, nodes, depths, entries } = reader;
        match (states, order) {
            (Some(states), Some(order))
                if nodes == Some(depths.len()) && depths.last() == Some(&order.len()) =>
            {
                let classes = std::array::from_fn(|state| (state % states) as u8);
                let levels = order.iter().map(|&cell| Level { cell, classes }).collect();
                Ok(Self { states, levels, root: (entries.len() - states) as u32, entries })
            }
            _ => Err(section
                .lines
                .last()
                .unwrap_or(&section.heading)
                .error(RuleFileError::TreeIncomplete)),
        }
    }
}

#[derive(Default)]
struct Reader {
    states: Option<usize>,
    order: Option<&'static [u8]>,
    nodes: Option<usize>,
    depths: Vec<usize>,
    entries: Vec<u32>,
}

impl Reader {
    fn set(&mut self, setting: &str, value: &str) -> Result<(), RuleFileError> {
        let wrong = || wrong_setting(setting, value);
        match (setting, value) {
            _ if !self.depths.is_empty() => return Err(wrong()),
            ("num_states", _) => self.states = Some(state_count(value).ok_or_else(wrong)?),
            ("num_neighbors", "4") => self.order = Some(&[1, 3, 5, 7, 4]),
            ("num_neighbors", "8") => self.order = Some(&[0, 2, 6, 8, 1, 3, 5, 7, 4]),
            ("num_nodes", _) => self.nodes = Some(value.parse().map_err(|_| wrong())?),
            _ => return Err(wrong()),
        }
        Ok(())
    }

    /// A node is its depth, then a state for each state at depth 1, and a node's number above it.
    fn add_node(&mut self, line: &str) -> Result<(), RuleFileError> {
        let states = required(self.states, "num_states")?;
        let deepest = required(self.order, "num_neighbors")?.len();
        required(self.nodes, "num_nodes")?;
        let words: Vec<&str> = line.split_whitespace().collect();
        check_count(words.len(), states + 1)?;
        if self.entries.len() >= RULE_TABLE_ENTRIES {
            return Err(RuleFileError::TableTooLarge { most: RULE_TABLE_ENTRIES });
        }
        let wrong = |word| RuleFileError::TreeNodeWrong { text: excerpt(word) };
        let depth = words[0].parse().ok().filter(|depth| (1..=deepest).contains(depth));
        let depth = depth.ok_or_else(|| wrong(words[0]))?;
        for word in &words[1..] {
            self.entries.push(if depth == 1 {
                state(word, states)?.into()
            } else {
                let is_below = |node: &usize| self.depths.get(*node) == Some(&(depth - 1));
                (word.parse().ok().filter(is_below).ok_or_else(|| wrong(word))? * states) as u32
            });
        }
        self.depths.push(depth);
        Ok(())
    }
}
