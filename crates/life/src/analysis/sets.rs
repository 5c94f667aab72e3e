//! Union-find.

/// Disjoint sets of numbers, each known by its least.
#[derive(Clone)]
pub(super) struct DisjointSets(Vec<usize>);

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Joins two sets, and says whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    /// The numbers below `count`, set by set.
    pub fn lists(mut self, count: usize) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); count];
        (0..count).for_each(|member| lists[self.find(member)].push(member));
        lists.retain(|list| !list.is_empty());
        lists
    }
}
