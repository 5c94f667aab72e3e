//! Long work, written as plain loops and run in slices.
//!
//! The work is a future that waits for more [`Budget`] at the end of each slice.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};

use crate::Budget;

/// The [`Budget`] units in one unit of effort.
const UNITS: u64 = 3;

/// A boxed future, for work that other crates await too. An `async fn` would be compiled again in
/// each of them, which makes the wasm larger.
pub(crate) type Boxed<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Counts a job's *effort*, tracks its progress, and pauses it at the end of a slice. One unit of
/// effort is about the cost of stepping one live cell by one generation on the plane.
#[derive(Debug)]
pub struct JobContext {
    spent: Cell<u64>,
    pause_at: Cell<u64>,
    progress: Cell<f64>,
    /// The progress at which the present stage begins, and that at which it ends.
    stage: Cell<(f64, f64)>,
}

impl JobContext {
    fn unlimited() -> Self {
        Self {
            spent: Cell::new(0),
            pause_at: Cell::new(u64::MAX),
            progress: Cell::new(0.0),
            stage: Cell::new((0.0, 1.0)),
        }
    }

    /// The effort counted so far.
    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    /// Counts effort, and waits for the next slice if this one is used up.
    pub fn spend(&self, effort: usize) -> impl Future<Output = ()> {
        self.spent.set(self.spent() + effort as u64);
        poll_fn(|_| if self.is_paused() { Poll::Pending } else { Poll::Ready(()) })
    }

    fn is_paused(&self) -> bool {
        self.spent() > self.pause_at.get()
    }

    /// The same for work that was counted in units of [`Budget`].
    pub(crate) fn spend_units(&self, units: u64) -> impl Future<Output = ()> {
        self.spend(units.div_ceil(UNITS) as usize)
    }

    /// Begins a stage that takes this share, from 0 to 1, of the work that is left.
    pub fn begin_stage(&self, share: f64) {
        let start = self.progress.get();
        self.stage.set((start, start + (1.0 - start) * share));
    }

    /// Notes that `done` of the present stage's `total` are done.
    pub fn set_progress(&self, done: u64, total: u64) {
        let (start, end) = self.stage.get();
        self.progress.set(start + (end - start) * (done as f64 / total as f64).min(1.0));
    }
}

/// A computation that runs in slices. Dropping it cancels it.
///
/// ```
/// use life::{Budget, Cells, Job, Point, Rect};
///
/// let area = Rect::at(Point::ORIGIN, 500, 500);
/// let mut job = Job::new(async move |ctx| Cells::soup_in_slices(area, 100, 1, ctx).await);
/// let soup = loop {
///     match job.work(&mut Budget::new(20_000)) {
///         Some(soup) => break soup,
///         None => println!("{:.0}%", 100.0 * job.progress()),
///     }
/// };
/// assert_eq!(soup.population(), 250_000);
/// ```
pub struct Job<T> {
    ctx: Rc<JobContext>,
    future: Option<Boxed<'static, T>>,
    woken: Arc<Woken>,
}

struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<T> Job<T> {
    /// Nothing runs until [`Job::work`].
    pub fn new(work: impl AsyncFnOnce(&JobContext) -> T + 'static) -> Self {
        let ctx = Rc::new(JobContext::unlimited());
        let shared = Rc::clone(&ctx);
        let future: Boxed<T> = Box::pin(async move { work(&shared).await });
        Self { ctx, future: Some(future), woken: Woken(true.into()).into() }
    }

    /// Works until the budget is spent. The result is given once.
    pub fn work(&mut self, budget: &mut Budget) -> Option<T> {
        let before = self.ctx.spent();
        self.ctx.pause_at.set(before.saturating_add(budget.left() / UNITS));
        self.woken.0.store(false, Ordering::Relaxed);
        let waker = Waker::from(Arc::clone(&self.woken));
        let poll = self.future.as_mut()?.as_mut().poll(&mut Context::from_waker(&waker));
        budget.spend((self.ctx.spent() - before) * UNITS);
        let Poll::Ready(result) = poll else { return None };
        self.future = None;
        Some(result)
    }

    /// Whether [`Job::work`] would get on. It would not while the work awaits something other than
    /// its [`JobContext`], until that wakes it.
    pub fn can_work(&self) -> bool {
        self.future.is_some() && (self.ctx.is_paused() || self.woken.0.load(Ordering::Relaxed))
    }

    /// How much of it is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.ctx.progress.get()
    }
}

/// Runs the work of a [`Job`] to its end, in one piece.
pub fn finish<T>(work: impl AsyncFnOnce(&JobContext) -> T) -> T {
    let ctx = JobContext::unlimited();
    let mut future = pin!(work(&ctx));
    loop {
        if let Poll::Ready(result) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
