//! How much of the processor a game uses. None of it changes what becomes of the cells.

use std::num::NonZeroUsize;

/// How many cells one instruction works on.
///
/// A game takes the [widest](VectorWidth::widest) unless it is told otherwise. A width that the
/// processor lacks gives the same results, only slowly.
///
/// ```
/// use life::{Life, Pattern, VectorWidth};
///
/// let mut life = Life::new(&Pattern::parse(b"b2o$2o$bo!")?.snapshot)?;
/// life.set_vector_width(VectorWidth::Bits128);
/// life.advance(1103u32)?;
/// assert_eq!(life.population(), 116);
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VectorWidth {
    /// WebAssembly SIMD, SSE2 or NEON.
    Bits128,
    /// AVX2.
    Bits256,
    /// AVX-512.
    Bits512,
}

impl VectorWidth {
    /// Every width, the narrowest first.
    pub const ALL: &[Self] = &[Self::Bits128, Self::Bits256, Self::Bits512];

    /// The widest that this processor has.
    pub fn widest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if pulp::x86::V4::is_available() {
            return Self::Bits512;
        } else if pulp::x86::V3::is_available() {
            return Self::Bits256;
        }
        Self::Bits128
    }

    /// Roughly how long vector work takes, against the narrowest.
    pub(crate) fn share_of_time(self) -> f64 {
        match self {
            Self::Bits128 => 1.0,
            Self::Bits256 => 0.6,
            Self::Bits512 => 0.45,
        }
    }
}

/// The vectors and the threads of one game. Its clones share the threads.
#[derive(Clone)]
pub(crate) struct Processor {
    pub width: VectorWidth,
    /// `None` if the caller's thread does all the work.
    #[cfg(not(target_family = "wasm"))]
    pool: Option<std::sync::Arc<rayon::ThreadPool>>,
}

impl Default for Processor {
    fn default() -> Self {
        Self {
            width: VectorWidth::widest(),
            #[cfg(not(target_family = "wasm"))]
            pool: None,
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl Processor {
    /// If the system will not start the threads, the caller's does the work.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.pool = None;
        if threads.get() > 1 {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build();
            self.pool = pool.ok().map(Into::into);
        }
    }

    pub fn threads(&self) -> usize {
        self.pool.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// Runs `work` on one of the threads. From there it can hand out jobs many thousand times a
    /// second, with no thread going to sleep in between.
    pub fn enter<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Does the jobs side by side.
    pub fn share<Job: Send>(&self, jobs: &mut [Job], work: impl Fn(&mut Job) + Sync) {
        use rayon::iter::{IntoParallelRefMutIterator, ParallelIterator};

        match &self.pool {
            Some(pool) if jobs.len() > 1 => pool.install(|| jobs.par_iter_mut().for_each(&work)),
            _ => jobs.iter_mut().for_each(work),
        }
    }
}

/// WebAssembly has one thread.
#[cfg(target_family = "wasm")]
impl Processor {
    pub fn set_threads(&mut self, _: NonZeroUsize) {}

    pub fn threads(&self) -> usize {
        1
    }

    pub fn enter<T>(&self, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub fn share<Job>(&self, jobs: &mut [Job], work: impl Fn(&mut Job)) {
        jobs.iter_mut().for_each(work)
    }
}
