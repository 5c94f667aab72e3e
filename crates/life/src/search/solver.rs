//! The batsat solver, set up for cells and run in rounds.
//!
//! batsat can only pause by restarting, with what it has learnt. The rounds depend on nothing but
//! each other, so the answer is the same however a job is sliced.
//!
//! Left to itself, the solver guesses wherever its latest conflicts were, and each restart spoils
//! the parts of a pattern that already fit. Most searches are many times faster if it sweeps across
//! the pattern in a fixed order, and a restart then leads straight back to where it was.

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, Theory, TheoryArg, lbool};

/// The effort that a round aims at.
const ROUND: u64 = 200_000;
const PROPAGATION_EFFORT: u64 = 2;
const CONFLICT_EFFORT: u64 = 100;

/// The learnt clauses that a round may begin with, at least. The limit falls as the round goes on,
/// so that none is dropped just after a restart, when those that record the progress look unused.
const LEARNT_CLAUSES: i32 = 15_000;
const LEARNT_FALL: f64 = 0.6;

/// With their watchers, and the slack of growing arrays.
const CLAUSE_BYTES: usize = 56;
const LITERAL_BYTES: usize = 8;
const VARIABLE_BYTES: usize = 256;

/// Counts what the solver holds, and stops it at the end of a round.
#[derive(Default)]
struct Meter {
    bytes: usize,
    conflicts_left: u64,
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

/// The literals of the last answer, in the order in which they were assigned. Only a theory is
/// shown that order.
#[derive(Default)]
struct Trail {
    lits: Vec<Lit>,
    levels: usize,
}

impl Theory for Trail {
    fn final_check(&mut self, solver: &mut TheoryArg) {
        solver.model().clone_into(&mut self.lits);
    }

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}

pub struct Solver {
    batsat: batsat::Solver<Meter>,
    trail: Trail,
    clause: Vec<Lit>,
    conflicts_per_round: u64,
}

impl Solver {
    /// The solver, and this many *guides*: variables that it always guesses in the order given. A
    /// guess is the value that the variable last had, and at first false.
    ///
    /// batsat guesses the most active variable first, and has no other way to set an order. The
    /// guides start with random activities. As long as each is only made equal to one variable that
    /// is never guessed, no conflict involves them, and their activities stay as they are.
    pub fn new(guides: usize) -> (Self, Vec<Lit>) {
        let options = SolverOpts {
            restart_first: 1_000_000,
            rnd_init_act: guides > 0,
            min_learnts_lim: LEARNT_CLAUSES,
            learntsize_inc: LEARNT_FALL,
            ..SolverOpts::default()
        };
        let mut batsat = batsat::Solver::new(options, Meter::default());
        for _ in 0..guides {
            batsat.new_var_default();
        }
        batsat.cb_mut().bytes = guides * VARIABLE_BYTES;
        let (trail, clause) = Default::default();
        let mut solver = Self { batsat, trail, clause, conflicts_per_round: 200 };
        solver.round(&[]);
        let guides = solver.trail.lits.iter().map(|lit| Lit::new(lit.var(), true)).collect();
        (solver, guides)
    }

    /// A new variable. One that is not guessed must follow from the others, or be free to be either.
    pub fn variable(&mut self, is_guessed: bool) -> Lit {
        self.batsat.cb_mut().bytes += VARIABLE_BYTES;
        Lit::new(self.batsat.new_var(lbool::UNDEF, is_guessed), true)
    }

    pub fn add(&mut self, clause: &[Lit]) {
        self.batsat.cb_mut().on_new_clause(clause, ClauseKind::Axiom);
        clause.clone_into(&mut self.clause);
        self.batsat.add_clause_reuse(&mut self.clause);
    }

    /// Whether all clauses and these literals can be true, if one round tells, and its effort.
    pub fn round(&mut self, assumed: &[Lit]) -> (Option<bool>, u64) {
        let before = self.effort();
        self.batsat.cb_mut().conflicts_left = self.conflicts_per_round;
        let result = self.batsat.solve_limited_th(&mut self.trail, assumed);
        let effort = self.effort() - before;
        if result != lbool::UNDEF {
            return (Some(result == lbool::TRUE), effort);
        }
        self.conflicts_per_round = (self.conflicts_per_round * ROUND / (effort + 1)).max(200);
        (None, effort)
    }

    fn effort(&self) -> u64 {
        self.batsat.num_propagations() * PROPAGATION_EFFORT
            + self.batsat.num_conflicts() * CONFLICT_EFFORT
    }

    pub fn bytes(&self) -> usize {
        self.batsat.cb().bytes
    }

    pub fn value(&self, lit: Lit) -> bool {
        self.batsat.value_lit(lit) == lbool::TRUE
    }
}
