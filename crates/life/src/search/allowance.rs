//! The work and the memory that a search may use.

use crate::{Error, JobContext, SearchError};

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

/// What a search, or a part of one, may use.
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

    /// Counts effort, unless the work or the memory is used up, and waits for the next slice if
    /// this one is.
    pub async fn spend(self, effort: u64, bytes_held: usize) -> Result<(), Stop> {
        self.ctx.set_progress(self.ctx.spent() - self.start, self.work.max(1));
        if bytes_held > self.memory_cap {
            return Err(Error::memory_cap(self.memory_cap).into());
        }
        if self.left() == 0 {
            return Err(Stop::OutOfWork);
        }
        self.ctx.spend(effort as usize).await;
        Ok(())
    }
}

/// The result of an attempt that was allowed to run out of work.
pub fn unless_out_of_work<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::OutOfWork) => Ok(None),
        result => result.map(Some),
    }
}
