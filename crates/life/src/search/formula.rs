//! Clauses for the solver: constants, counts and limits.

use batsat::Lit;
use foldhash::HashMap;

use super::allowance::{Allowance, Stop};
use super::solver::Solver;

/// The effort of adding a clause.
const CLAUSE_EFFORT: u64 = 2;

pub struct Formula<'a> {
    pub allowance: Allowance<'a>,
    solver: Solver,
    /// The solver's guides that are not in use yet, the next one last.
    guides: Vec<Lit>,
    /// A literal that is always true.
    truth: Lit,
    /// The results of [`Formula::count`].
    counts: HashMap<Vec<Lit>, Vec<Lit>>,
    /// Effort that the job has not been told of yet.
    effort: u64,
}

impl<'a> Formula<'a> {
    /// With `guides`, the solver sweeps through what is given to [`Formula::guess_next`], which may
    /// be called that often. With none, it chooses its own order.
    pub fn new(allowance: Allowance<'a>, guides: usize) -> Self {
        let (mut solver, mut guides) = Solver::new(guides);
        guides.reverse();
        let truth = solver.variable(false);
        solver.add(&[truth]);
        Self { allowance, solver, guides, truth, counts: HashMap::default(), effort: 0 }
    }

    pub fn constant(&self, value: bool) -> Lit {
        self.truth ^ !value
    }

    pub fn is_constant(&self, lit: Lit) -> bool {
        lit.var() == self.truth.var()
    }

    pub fn variable(&mut self) -> Lit {
        self.solver.variable(self.guides.is_empty())
    }

    /// In a sweep, has the solver guess this after those before it. All other variables must follow
    /// from these, and be made before them.
    pub fn guess_next(&mut self, lit: Lit) {
        if let Some(guide) = self.guides.pop() {
            self.make_equal(guide, lit);
        }
    }

    /// Demands that one of these be true.
    pub fn add(&mut self, any: &[Lit]) {
        if !any.contains(&self.truth) {
            self.solver.add(any);
            self.effort += CLAUSE_EFFORT;
        }
    }

    pub fn make_equal(&mut self, a: Lit, b: Lit) {
        self.add(&[a, !b]);
        self.add(&[!a, b]);
    }

    /// A literal that can be true only if these two differ.
    pub fn difference(&mut self, a: Lit, b: Lit) -> Lit {
        if a == b {
            return self.constant(false);
        }
        let differs = self.solver.variable(false);
        self.add(&[!differs, a, b]);
        self.add(&[!differs, !a, !b]);
        differs
    }

    /// Counts the true ones. Literal `i` of the result says that there are more than `i`. Counts of
    /// the same literals are shared, which saves most of the clauses of neighbouring cells.
    pub fn count(&mut self, lits: &[Lit]) -> Vec<Lit> {
        let mut open = lits.to_vec();
        open.retain(|&lit| !self.is_constant(lit));
        let mut count = vec![self.truth; lits.iter().filter(|&&lit| lit == self.truth).count()];
        count.extend(if open.len() < 2 { open } else { self.count_open(open) });
        count.resize(lits.len(), !self.truth);
        count
    }

    fn count_open(&mut self, mut lits: Vec<Lit>) -> Vec<Lit> {
        lits.sort_unstable();
        if let Some(count) = self.counts.get(&lits) {
            return count.clone();
        }
        let sum = Vec::from_iter(lits.iter().map(|_| self.solver.variable(false)));
        if lits.len() <= 3 {
            for subset in 1..1usize << lits.len() {
                let chosen = (0..lits.len()).filter(|at| subset >> at & 1 == 1).map(|at| lits[at]);
                let chosen = Vec::from_iter(chosen);
                let size = chosen.len();
                self.add(&Vec::from_iter(chosen.iter().map(|&lit| !lit).chain([sum[size - 1]])));
                self.add(&Vec::from_iter(chosen.into_iter().chain([!sum[lits.len() - size]])));
            }
        } else {
            let (a, b) = lits.split_at(lits.len() / 2);
            let (a, b) = (self.count(a), self.count(b));
            for i in 0..=a.len() {
                for j in 0..=b.len() {
                    let [a_i, b_j, both] =
                        [(&a, i), (&b, j), (&sum, i + j)].map(|(of, n)| self.at_least(of, n));
                    self.add(&[!a_i, !b_j, both]);
                    let [a_i, b_j, both] =
                        [(&a, i), (&b, j), (&sum, i + j)].map(|(of, n)| self.at_least(of, n + 1));
                    self.add(&[a_i, b_j, !both]);
                }
            }
        }
        self.counts.insert(lits, sum.clone());
        sum
    }

    /// The literal of a count that says that it is this number or more.
    pub fn at_least(&self, count: &[Lit], number: usize) -> Lit {
        number.checked_sub(1).map_or(self.truth, |at| *count.get(at).unwrap_or(&!self.truth))
    }

    /// A count that goes no higher than `most + 1`, and serves only as an upper limit: its literals
    /// may be true without cause.
    pub async fn upper_count(&mut self, lits: &[Lit], most: usize) -> Result<Vec<Lit>, Stop> {
        let mut counts = Vec::from_iter(lits.iter().map(|&lit| vec![lit]));
        while counts.len() > 1 {
            let mut sums = Vec::new();
            for pair in counts.chunks(2) {
                let [a, b] = pair else {
                    sums.push(pair[0].clone());
                    continue;
                };
                let length = (a.len() + b.len()).min(most + 1);
                let sum = Vec::from_iter((0..length).map(|_| self.solver.variable(false)));
                for i in 0..=a.len() {
                    for j in 0..=b.len().min(length - i) {
                        let both = self.at_least(&sum, i + j);
                        self.add(&[!self.at_least(a, i), !self.at_least(b, j), both]);
                    }
                    self.pause().await?;
                }
                sums.push(sum);
            }
            counts = sums;
        }
        Ok(counts.pop().unwrap_or_default())
    }

    /// Demands that no more than `most` of these be true.
    pub async fn limit(&mut self, lits: &[Lit], most: usize) -> Result<(), Stop> {
        if most < lits.len() {
            let count = self.upper_count(lits, most).await?;
            self.add(&[!count[most]]);
        }
        Ok(())
    }

    /// Reports the work done, and waits for the next slice if this one is used up.
    pub fn pause(&mut self) -> impl Future<Output = Result<(), Stop>> + use<'a> {
        self.allowance.spend(1 + std::mem::take(&mut self.effort), self.solver.bytes())
    }

    /// Whether all clauses and these literals can be true. If so, [`Formula::value`] says how.
    pub async fn solve(&mut self, assumed: &[Lit]) -> Result<bool, Stop> {
        loop {
            self.pause().await?;
            let (result, effort) = self.solver.round(assumed);
            self.effort += effort;
            if let Some(result) = result {
                return Ok(result);
            }
        }
    }

    pub fn value(&self, lit: Lit) -> bool {
        self.solver.value(lit)
    }
}
