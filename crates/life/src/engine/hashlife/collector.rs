//! Frees the squares that are no longer needed, a slice of work at a time.

use super::store::Store;
use crate::Budget;
use crate::cells::Id;

/// A collection in progress. No square may be made until it is done.
pub(super) struct Collector {
    /// Whether squares keep their futures, and so what those are made of.
    pub keeps_futures: bool,
    unvisited: Vec<Id>,
    /// One bit for each node, and for each leaf.
    marks: [Vec<u64>; 2],
    shards_swept: usize,
    /// The chunks of nodes, and of leaves, whose garbage is still to be released.
    chunks: [usize; 2],
}

impl Collector {
    pub fn new(store: &Store, roots: Vec<Id>, keeps_futures: bool) -> Self {
        let marks = [store.nodes.end(), store.leaves.end()].map(|end| vec![0; end.div_ceil(64)]);
        let chunks = [store.nodes.chunks(), store.leaves.chunks()];
        Self { keeps_futures, unvisited: roots, marks, shards_swept: 0, chunks }
    }

    /// Works until the budget is spent, and says whether the collection is done.
    pub fn work(&mut self, store: &mut Store, budget: &mut Budget) -> bool {
        while !budget.is_spent() {
            if let Some(id) = self.unvisited.pop() {
                self.mark(store, id);
                budget.spend(1);
                continue;
            }
            let [node, leaf] = self
                .marks
                .each_ref()
                .map(|marks| |index: usize| marks[index / 64] >> (index % 64) & 1 == 1);
            let looked_at = if let Some(slots) = store.nodes.sweep(self.shards_swept, node) {
                self.shards_swept += 1;
                slots + store.leaves.sweep(self.shards_swept - 1, leaf).unwrap_or(0)
            } else if self.chunks[0] > 0 {
                self.chunks[0] -= 1;
                store.nodes.release(self.chunks[0], node)
            } else if self.chunks[1] > 0 {
                self.chunks[1] -= 1;
                store.leaves.release(self.chunks[1], leaf)
            } else {
                return true;
            };
            budget.spend(looked_at as u64 / 4);
        }
        false
    }

    fn mark(&mut self, store: &mut Store, id: Id) {
        let (word, bit) =
            (&mut self.marks[usize::from(id.is_leaf())][id.index() / 64], 1 << (id.index() % 64));
        if std::mem::replace(word, *word | bit) & bit == 0 && !id.is_leaf() {
            let node = &mut store.nodes[id.index()];
            if !self.keeps_futures {
                (node.future, node.step) = (Id::EMPTY, 0);
            }
            self.unvisited.push(node.future);
            self.unvisited.extend(node.quad);
        }
    }
}
