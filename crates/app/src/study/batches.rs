//! Shares a search of soups among the workers, a batch of consecutive soups to each.

use std::collections::VecDeque;
use std::ops::Range;

use life::{Budget, Job, JobContext, SoupSearch, Symmetry, Tally};
use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::session::Session;
use crate::worker::{Question, Topic};

/// A soup may take microseconds or a second, so batches grow and shrink to take about this long.
const BATCH_MS: f64 = 400.0;
const FIRST_LENGTH: u64 = 4;
const MAX_LENGTH: u64 = 8192;

#[derive(Clone, Serialize, Deserialize)]
pub struct SoupBatch {
    rule: String,
    symmetry: String,
    seed: String,
    numbers: Range<u64>,
    /// No shorter life than this can be among the longest of the whole search.
    least_lifespan: u64,
}

impl Question for SoupBatch {
    const TOPIC: Topic = Topic::Soups;
    type Answer = Tally;

    /// None is worth trying here first.
    fn start_work(&self) -> u64 {
        u64::MAX
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Tally, Message> {
        let symmetry = Symmetry::named(&self.symmetry).expect("it is a symmetry's own name");
        let series = SoupSearch::new(self.rule.parse()?, symmetry, &self.seed);
        Ok(series.run_in_slices(&mut self.numbers.clone(), self.least_lifespan, ctx).await)
    }
}

/// Dropping it ends the batches that are under way.
pub struct Batches {
    /// The soups that are in no batch yet.
    rest: SoupBatch,
    /// The soups in the next batch.
    length: u64,
    /// In the order of their soups.
    begun: VecDeque<Batch>,
}

struct Batch {
    job: Job<Result<Tally, Message>>,
    start_time: f64,
    /// It waits here for the batches before it.
    tally: Option<Tally>,
}

impl Batches {
    pub fn new(series: &SoupSearch, numbers: Range<u64>) -> Self {
        let (rule, symmetry) = (series.rule.to_string(), series.symmetry.name().into());
        let rest =
            SoupBatch { rule, symmetry, seed: series.seed.clone(), numbers, least_lifespan: 0 };
        Self { rest, length: FIRST_LENGTH, begun: VecDeque::new() }
    }

    pub fn can_work(&self) -> bool {
        let can_begin = self.begun.is_empty() && !self.rest.numbers.is_empty();
        can_begin || self.begun.iter().any(|batch| batch.job.can_work())
    }

    /// Adds finished batches to `tally`, strictly in order, so that it does not depend on the number
    /// of workers, and a search that is stopped leaves no gap.
    pub fn work(
        &mut self,
        units: u64,
        tally: &mut Tally,
        session: &Session,
    ) -> Result<(), Message> {
        self.fill(tally, session);
        let mut budget = Budget::new(units);
        for batch in self.begun.iter_mut().filter(|batch| batch.job.can_work()) {
            let Some(outcome) = batch.job.work(&mut budget) else { continue };
            let soups = batch.tally.insert(outcome?).soups;
            let fitting = soups as f64 * BATCH_MS / (session.now - batch.start_time).max(1.0);
            self.length = (fitting as u64).clamp(1, MAX_LENGTH.min(4 * soups));
        }
        while let Some(done) = self.begun.front_mut().and_then(|batch| batch.tally.take()) {
            tally.merge(&done);
            self.begun.pop_front();
        }
        self.fill(tally, session);
        Ok(())
    }

    /// Begins a batch for each worker that has none.
    fn fill(&mut self, tally: &Tally, session: &Session) {
        self.rest.least_lifespan = tally.lifespan_to_reach();
        let running = self.begun.iter().filter(|batch| batch.tally.is_none()).count();
        for _ in running..session.device.workers.count().max(1) {
            let Range { start, end } = self.rest.numbers;
            if start >= end {
                return;
            }
            self.rest.numbers.start = end.min(start.saturating_add(self.length));
            let batch = SoupBatch { numbers: start..self.rest.numbers.start, ..self.rest.clone() };
            let workers = session.device.workers.clone();
            let job = Job::new(async move |ctx| workers.ask(batch, ctx).await);
            self.begun.push_back(Batch { job, start_time: session.now, tally: None });
        }
    }
}
