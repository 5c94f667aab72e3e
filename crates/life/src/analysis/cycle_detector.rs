//! Finds out whether a game repeats, and since when.
//!
//! The detector runs a copy of the game ahead of the displayed one, so the verdict is ready as soon
//! as the player could see it. It compares each generation with one earlier state, the *anchor*,
//! which is renewed at doubling intervals (Brent's method). That finds any period while holding two
//! states. Then it searches for the first generation that repeats. It compares whole sets of cells,
//! not hashes.
//!
//! On the plane, a game that has sent out spaceships never repeats as a whole. So each anchor is
//! also checked for objects that move apart for ever (`separation`), and for being a gun (`gun`).

use num_traits::CheckedSub;

use super::clipping::find_clipping;
use super::gun::Gun;
use super::identity::identify;
use super::names;
use super::object_finder::{MAX_SHARE, ObjectFinder};
use super::options::OPTIONS;
use super::orbit::Dynamics;
use super::overlap::Overlap;
use super::recurrence::recurrence;
use super::separation::Separation;
use crate::job::{Job, finish};
use crate::limits::CENSUS_CELLS;
use crate::{Budget, Error, Generation, Life, Point, Snapshot, World};

/// The work limit for each displayed generation: a few seconds.
const FUEL: u64 = 40_000_000;

/// The work after which a cycle detector that has fallen behind jumps to the displayed generation.
const CATCH_UP_WORK: u64 = FUEL / 8;

/// Larger games are not searched: a second copy would cost too much.
const MAX_CELLS: u128 = 1 << 23;
const MAX_TREE_BYTES: usize = 8 << 20;

/// The effort that a proof may spend on an active cluster, for each generation of the anchor's life.
const PROOF_EFFORT: u64 = 1_000;

/// How a game repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Whether nothing is left.
    pub empty: bool,
    /// Whether it is objects that each repeat but move apart for ever, so that it has no period.
    pub separated: bool,
    /// The common name of what the whole pattern is.
    pub name: Option<&'static str>,
    /// The generations from one state to its return; 1 for a still life, 0 for one that has separated.
    pub period: u64,
    /// How far the cells move in a period.
    pub step: Point,
    /// A generation at which the game already repeats.
    pub since: Generation,
    /// Whether that is known to be the first.
    pub exact: bool,
}

/// A resumable search for the [`Verdict`] on one run.
pub struct CycleDetector {
    origin: Snapshot,
    task: Task,
    verdict: Option<Verdict>,
    /// The state for which the verdict was first proved.
    proven: Option<Snapshot>,
    gun: Option<Gun>,
    before_clipping: Option<Snapshot>,
    fuel: Budget,
    fuel_generation: Generation,
}

/// The result of [`CycleDetector::run_ahead`].
pub(super) enum Finding {
    Settled { verdict: Verdict, proven: Snapshot },
    Gun(Gun),
}

enum Task {
    Start,
    FindCycle(Box<CycleSearch>),
    FindOnset(Box<OnsetSearch>),
    TooLarge,
    Done,
}

/// Steps a copy of the game, and compares each generation with the anchor.
struct CycleSearch {
    runner: Life,
    anchor: Snapshot,
    age: u64,
    lifetime: u64,
    work: u64,
    /// Tries to prove that the anchor's objects move apart for ever. Failing that, it gives the
    /// cells to watch for signs of a gun.
    proof: Option<Job<Result<Separation, Overlap>>>,
    overlap: Overlap,
    /// The search for a proof that the anchor is a gun, whose period is `age`.
    gun_proof: Option<Job<Option<Gun>>>,
    /// Checks whether an edge will clip the runner's next step.
    clipping_check: Option<Job<bool>>,
    /// Whether the runner's next step has been begun.
    stepping: bool,
}

/// Searches for the first generation at which the verdict holds.
struct OnsetSearch {
    /// No generation before this one repeats.
    first: Generation,
    /// The latest state known at or before `first`.
    base: Snapshot,
    /// Runs to the generation being tested, and then one period further.
    runner: Option<Life>,
    on_trial: Option<Snapshot>,
    separation: Option<Separation>,
}

impl CycleDetector {
    /// A cycle detector for the run that begins at `origin`.
    pub fn new(origin: Snapshot) -> Self {
        let fuel_generation = origin.generation.clone();
        Self {
            origin,
            task: Task::Start,
            verdict: None,
            proven: None,
            gun: None,
            before_clipping: None,
            fuel: Budget::new(FUEL),
            fuel_generation,
        }
    }

    /// Where the run begins.
    pub fn origin(&self) -> &Snapshot {
        &self.origin
    }

    /// The verdict, once a player who has watched up to `generation` could have seen it.
    pub fn verdict(&self, generation: &Generation) -> Option<&Verdict> {
        let seen = |verdict: &&Verdict| {
            let lap = if verdict.empty || !verdict.exact { 0 } else { verdict.period };
            *generation > self.origin.generation && *generation >= &verdict.since + lap
        };
        self.verdict.as_ref().filter(seen)
    }

    /// The gun that the game is, once a player who has watched up to `generation` has seen it fire.
    pub fn gun(&self, generation: &Generation) -> Option<&Gun> {
        self.gun.as_ref().filter(|gun| *generation >= &gun.since + gun.period)
    }

    /// The last state before a dead edge first prevented a birth, once `generation` is past it.
    pub fn before_clipping(&self, generation: &Generation) -> Option<&Snapshot> {
        self.before_clipping.as_ref().filter(|state| state.generation < *generation)
    }

    /// Whether the search was given up because of the game's size.
    pub fn is_too_large(&self) -> bool {
        matches!(self.task, Task::TooLarge)
    }

    /// Whether there is work to do while `shown`, a later state of the same run, is displayed.
    pub fn has_work(&self, shown: &Life) -> bool {
        let moved_on = *shown.generation() != self.fuel_generation;
        let wanted = match &self.task {
            Task::Start => moved_on,
            Task::FindCycle(search) => self.is_needed(search, shown),
            Task::FindOnset(_) => true,
            Task::TooLarge => moved_on && shown.population() < MAX_CELLS / 64,
            Task::Done => false,
        };
        wanted && (moved_on || !self.fuel.is_spent())
    }

    /// Searches until the budget is spent or nothing more is needed.
    pub fn work(&mut self, shown: &Life, budget: &mut Budget) {
        while !budget.is_spent() && self.has_work(shown) {
            if *shown.generation() != self.fuel_generation {
                self.fuel = Budget::new(FUEL);
                self.fuel_generation = shown.generation().clone();
            }
            let before = budget.spent();
            if self.should_catch_up(shown) {
                self.task = CycleSearch::start(&shown.snapshot()).unwrap_or(Task::TooLarge);
            } else {
                self.take_step(budget);
            }
            self.fuel.spend(budget.spent() - before);
        }
    }

    /// Searches without following a displayed game. Returns true once the search is over.
    pub(super) fn run_ahead(&mut self, budget: &mut Budget) -> bool {
        while !matches!(self.task, Task::Done | Task::TooLarge) {
            if budget.is_spent() {
                return false;
            }
            self.take_step(budget);
        }
        true
    }

    pub(super) fn into_finding(self) -> Option<Finding> {
        match (self.gun, self.verdict, self.proven) {
            (Some(gun), ..) => Some(Finding::Gun(gun)),
            (_, Some(verdict), Some(proven)) if verdict.exact => {
                Some(Finding::Settled { verdict, proven })
            }
            _ => None,
        }
    }

    /// Whether to begin again from the displayed generation.
    fn should_catch_up(&self, shown: &Life) -> bool {
        match &self.task {
            Task::TooLarge => true,
            Task::FindCycle(search) => {
                search.proof.is_none()
                    && search.gun_proof.is_none()
                    && search.work > CATCH_UP_WORK
                    && *shown.generation() > search.runner.generation() + 2 * search.lifetime
            }
            _ => false,
        }
    }

    fn take_step(&mut self, budget: &mut Budget) {
        let next = match std::mem::replace(&mut self.task, Task::Done) {
            Task::Start => CycleSearch::start(&self.origin),
            Task::FindCycle(search) => self.find_cycle(search, budget),
            Task::FindOnset(onset) => self.find_onset(onset, budget),
            over => Ok(over),
        };
        self.task =
            next.unwrap_or(if self.verdict.is_some() { Task::Done } else { Task::TooLarge });
    }

    /// Whether the runner must go further. Brent's method needs up to three times as many
    /// generations to find a repeat as a viewer does to see it.
    fn is_needed(&self, search: &CycleSearch, shown: &Life) -> bool {
        let run = shown.generation().checked_sub(&self.origin.generation).unwrap_or_default();
        *search.runner.generation() < &self.origin.generation + run * 3u32 + 8u32
    }

    /// Takes one step, and looks for the anchor in it.
    fn find_cycle(
        &mut self,
        mut search: Box<CycleSearch>,
        budget: &mut Budget,
    ) -> Result<Task, Error> {
        let CycleSearch {
            runner,
            anchor,
            age,
            work,
            proof,
            overlap,
            gun_proof,
            clipping_check,
            stepping,
            ..
        } = &mut *search;
        if let Some(job) = proof {
            match job.work(budget) {
                Some(Ok(separation)) => {
                    return Ok(self.found(anchor, 0, Point::ORIGIN, Some(separation)));
                }
                Some(Err(watch)) => (*proof, *overlap) = (None, watch),
                None => {}
            }
            return Ok(Task::FindCycle(search));
        }
        if let Some(job) = gun_proof {
            match job.work(budget) {
                Some(Some(gun)) => {
                    self.gun = Some(gun);
                    return Ok(Task::Done);
                }
                Some(None) => *gun_proof = None,
                None => {}
            }
            return Ok(Task::FindCycle(search));
        }
        // The runner has no marks, so it could not give the state before clipping with them.
        if !*stepping && self.before_clipping.is_none() && self.origin.rule.marks().is_none() {
            *clipping_check = find_clipping(runner);
        }
        *stepping = true;
        let start = budget.spent();
        if let Some(job) = clipping_check {
            match job.work(budget) {
                Some(true) => self.before_clipping = Some(runner.snapshot()),
                Some(false) => {}
                None => {
                    *work += budget.spent() - start;
                    return Ok(Task::FindCycle(search));
                }
            }
            *clipping_check = None;
        }
        let before = budget.spent();
        if !runner.advance_towards(&(runner.generation() + 1u32), budget)? {
            *work += budget.spent() - start;
            return Ok(Task::FindCycle(search));
        }
        *stepping = false;
        *age += 1;
        // Counting the cells and looking along the edges cost about as much again.
        budget.spend(budget.spent() - before + 8 + runner.counting_cost());
        if runner.population() == anchor.live().population() {
            budget.spend(runner.cells().copy_cost());
            if let Some(step) = recurrence(anchor, runner.cells(), *age) {
                return Ok(self.found(anchor, *age, step, None));
            }
        }
        if let Some(strays) = overlap.strays(runner, *age, budget) {
            let (origin, anchor, period) = (self.origin.without_marks(), anchor.clone(), *age);
            *gun_proof = Some(Job::new(async move |ctx| {
                Gun::prove(&origin, &anchor, &strays, period, ctx).await
            }));
        }
        *work += budget.spent() - start;
        if search.age == search.lifetime {
            search.renew_anchor();
        }
        Ok(Task::FindCycle(search))
    }

    /// Records a verdict that holds for `state`, and starts the search for when it first held.
    fn found(
        &mut self,
        state: &Snapshot,
        period: u64,
        step: Point,
        separation: Option<Separation>,
    ) -> Task {
        let (empty, separated) = (state.live().is_empty(), separation.is_some());
        let name = (!separated && state.live().population() <= names::MAX_CELLS)
            .then(|| finish(async |ctx| identify(state, names::MAX_EFFORT, ctx).await))
            .filter(|identity| (identity.period, identity.step) == (period, step))
            .and_then(|identity| identity.name);
        let since = state.generation.clone();
        self.proven = Some(state.clone());
        self.verdict = Some(Verdict { empty, separated, name, period, step, since, exact: false });
        let (first, base) = (self.origin.generation.clone(), self.origin.without_marks());
        Task::FindOnset(Box::new(OnsetSearch {
            first,
            base,
            runner: None,
            on_trial: None,
            separation,
        }))
    }

    /// Works on one trial of a search that doubles its distance from the origin and then bisects.
    fn find_onset(
        &mut self,
        mut onset: Box<OnsetSearch>,
        budget: &mut Budget,
    ) -> Result<Task, Error> {
        let Some(verdict) = &mut self.verdict else { return Ok(Task::Done) };
        let OnsetSearch { first, base, runner, on_trial, separation } = &mut *onset;
        if *first >= verdict.since {
            verdict.exact = true;
            return Ok(Task::Done);
        }
        let trial =
            ((&*first + &verdict.since) / 2u32).min(&*first * 2u32 - &self.origin.generation);
        let life = match runner {
            Some(life) => life,
            None => runner.insert(Life::with_options(base, OPTIONS)?),
        };
        let target = if on_trial.is_some() { &trial + verdict.period } else { trial.clone() };
        if life.advance_towards(&target, budget)? {
            budget.spend(2 * life.cells().copy_cost());
            match on_trial.take() {
                None => *on_trial = Some(life.snapshot()),
                Some(state) => {
                    let holds = match separation {
                        Some(separation) => {
                            budget.spend(2 * state.cells.population() as u64);
                            separation.had_begun(&state)
                        }
                        None => recurrence(&state, life.cells(), verdict.period).is_some(),
                    };
                    if holds {
                        verdict.since = trial;
                    } else {
                        *first = trial + 1u32;
                        *base = state;
                    }
                    *runner = None;
                }
            }
        }
        Ok(Task::FindOnset(onset))
    }
}

impl CycleSearch {
    /// Makes the runner's state the new anchor, and keeps it twice as long as the last one.
    fn renew_anchor(&mut self) {
        self.anchor = self.runner.snapshot();
        self.age = 0;
        self.lifetime *= 2;
        self.overlap = Overlap::default();
        if let Some(dynamics) = object_dynamics(&self.anchor) {
            let anchor = self.anchor.clone();
            let effort = self.lifetime.saturating_mul(PROOF_EFFORT).min(MAX_SHARE as u64) as usize;
            self.proof = Some(Job::new(async move |ctx| {
                let mut finder = ObjectFinder::new(dynamics, ctx);
                (finder.max_share, finder.compound_effort) = (effort, effort);
                match Separation::prove(&anchor, &mut finder, ctx).await {
                    Some(separation) => Ok(separation),
                    None => Err(Overlap::of(anchor.live(), &mut finder).await),
                }
            }));
        }
    }

    fn start(anchor: &Snapshot) -> Result<Task, Error> {
        let anchor = anchor.without_marks();
        if anchor.cells.population() > MAX_CELLS || anchor.cells.memory() > MAX_TREE_BYTES {
            return Ok(Task::TooLarge);
        }
        let overlap = if object_dynamics(&anchor).is_some() {
            Overlap::whole(anchor.live())
        } else {
            Overlap::default()
        };
        let runner = Life::with_options(&anchor, OPTIONS)?;
        Ok(Task::FindCycle(Box::new(Self {
            runner,
            anchor,
            age: 0,
            lifetime: 1,
            work: 0,
            proof: None,
            overlap,
            gun_proof: None,
            clipping_check: None,
            stepping: false,
        })))
    }
}

/// `None` if it is not to be sorted into objects.
fn object_dynamics(state: &Snapshot) -> Option<Dynamics> {
    let is_fit = state.world == World::INFINITE && state.cells.population() <= CENSUS_CELLS;
    Dynamics::of(state).filter(|_| is_fit)
}
