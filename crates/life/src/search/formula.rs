//! Clauses for the SAT solver, and solving them in slices within a limit of work and memory.
//!
//! The solver cannot pause, only stop and start again with what it has learnt. So it runs in rounds
//! whose lengths depend on nothing but the rounds before, and the answer is the same however the
//! job is sliced.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use foldhash::HashMap;

use crate::{Error, JobContext, SearchError};

/// The effort that a round aims at.
const ROUND: u64 = 100_000;
const CLAUSE_EFFORT: u64 = 1;
const PROPAGATION_EFFORT: u64 = 2;
const CONFLICT_EFFORT: u64 = 100;

/// With their watchers, and the slack of growing arrays.
const CLAUSE_BYTES: usize = 56;
const LITERAL_BYTES: usize = 8;
const VARIABLE_BYTES: usize = 256;

/// Why a search ends before it knows the answer.
pub enum Stop {
    OutOfWork,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl From<SearchError> for Stop {
    fn from(cause: SearchError) -> Self {
        Self::Failed(Error::SearchRefused { cause })
    }
}

/// The work and the memory that a search, or a part of one, may use.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub ctx: &'a JobContext,
    pub memory_cap: usize,
    /// The job's effort at which the whole search began, and how much that may spend.
    start: u64,
    work: u64,
    /// The job's effort at which this part must end.
    end: u64,
}

impl<'a> Allowance<'a> {
    pub fn new(ctx: &'a JobContext, work: u64, memory_cap: usize) -> Self {
        let start = ctx.spent();
        Self { ctx, memory_cap, start, work, end: start.saturating_add(work) }
    }

    pub fn left(self) -> u64 {
        self.end.saturating_sub(self.ctx.spent())
    }

    /// A part that may spend this much from now on.
    pub fn at_most(self, effort: u64) -> Self {
        Self { end: self.end.min(self.ctx.spent().saturating_add(effort)), ..self }
    }
}

/// Counts what the solver holds, and stops it at the end of a round.
#[derive(Default)]
struct Meter {
    conflicts_left: u64,
    bytes: usize,
}

impl Callbacks for Meter {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
        self.bytes += CLAUSE_BYTES + LITERAL_BYTES * clause.len();
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        self.bytes = self.bytes.saturating_sub(CLAUSE_BYTES + LITERAL_BYTES * clause.len());
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0
    }
}

pub struct Formula<'a> {
    pub allowance: Allowance<'a>,
    solver: Solver<Meter>,
    /// A literal that is always true.
    truth: Lit,
    /// The results of [`Formula::count`].
    counts: HashMap<Vec<Lit>, Vec<Lit>>,
    clause: Vec<Lit>,
    /// Effort that the job has not been told of yet.
    effort: u64,
    conflicts_per_round: u64,
}

impl<'a> Formula<'a> {
    pub fn new(allowance: Allowance<'a>) -> Self {
        let options = SolverOpts::default();
        let mut solver = Solver::new(options, Meter::default());
        let truth = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![truth]);
        let (counts, clause) = Default::default();
        Self { allowance, solver, truth, counts, clause, effort: 0, conflicts_per_round: 100 }
    }

    pub fn constant(&self, value: bool) -> Lit {
        self.truth ^ !value
    }

    pub fn is_constant(&self, lit: Lit) -> bool {
        lit.var() == self.truth.var()
    }

    /// A new variable. The solver guesses the value that it last had, and at first false.
    pub fn variable(&mut self) -> Lit {
        self.new_variable(lbool::UNDEF, true)
    }

    /// A new variable that the solver always guesses to be false.
    pub fn rare_variable(&mut self) -> Lit {
        self.new_variable(lbool::FALSE, true)
    }

    /// A new variable that follows from others, so that the solver never guesses it.
    fn derived_variable(&mut self) -> Lit {
        self.new_variable(lbool::UNDEF, false)
    }

    fn new_variable(&mut self, guess: lbool, is_guessed: bool) -> Lit {
        self.solver.cb_mut().bytes += VARIABLE_BYTES;
        Lit::new(self.solver.new_var(guess, is_guessed), true)
    }

    /// Demands that one of these be true.
    pub fn add(&mut self, any: &[Lit]) {
        if any.contains(&self.truth) {
            return;
        }
        self.clause.clear();
        self.clause.extend_from_slice(any);
        self.solver.add_clause_reuse(&mut self.clause);
        self.solver.cb_mut().on_new_clause(any, ClauseKind::Axiom);
        self.effort += CLAUSE_EFFORT;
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
        let differs = self.variable();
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
        let sum = Vec::from_iter(lits.iter().map(|_| self.derived_variable()));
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
                let sum = Vec::from_iter((0..length).map(|_| self.derived_variable()));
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
    pub async fn pause(&mut self) -> Result<(), Stop> {
        let Allowance { ctx, memory_cap, start, work, .. } = self.allowance;
        ctx.set_progress(ctx.spent() - start, work.max(1));
        if self.solver.cb().bytes > memory_cap {
            return Err(Error::memory_cap(memory_cap).into());
        }
        if self.allowance.left() == 0 {
            return Err(Stop::OutOfWork);
        }
        ctx.spend(1 + std::mem::take(&mut self.effort) as usize).await;
        Ok(())
    }

    /// Whether all clauses and these literals can be true. If so, [`Formula::value`] says how.
    pub async fn solve(&mut self, assumed: &[Lit]) -> Result<bool, Stop> {
        loop {
            self.pause().await?;
            let before = self.solving_effort();
            self.solver.cb_mut().conflicts_left = self.conflicts_per_round;
            let result = self.solver.solve_limited(assumed);
            let effort = self.solving_effort() - before;
            self.effort += effort;
            if result != lbool::UNDEF {
                return Ok(result == lbool::TRUE);
            }
            self.conflicts_per_round = (self.conflicts_per_round * ROUND / effort.max(1)).max(20);
        }
    }

    fn solving_effort(&self) -> u64 {
        self.solver.num_propagations() * PROPAGATION_EFFORT
            + self.solver.num_conflicts() * CONFLICT_EFFORT
    }

    pub fn value(&self, lit: Lit) -> bool {
        self.solver.value_lit(lit) == lbool::TRUE
    }
}
