//! What the app needs from whoever has the threads.

use std::any::Any;
use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Poll, Waker};

pub trait Pool {
    /// How many workers can run at full speed together, which is 0 where none can be started.
    fn size(&self) -> usize;

    /// Has a worker of its own [`serve`](crate::serve) the request. A busy worker hears nothing, so
    /// dropping the result ends it.
    fn run(&self, request: &[u8], replies: Replies) -> Box<dyn Any>;
}

/// News from a worker. Only progress is followed by more.
pub enum Reply {
    /// From 0 to 1.
    Progress(f64),
    Answer(Vec<u8>),
    /// It has panicked, or run out of memory.
    Crashed,
    /// It could not be started.
    Unavailable,
}

/// Carries a worker's latest reply to the job that waits for it.
#[derive(Clone, Default)]
pub struct Replies {
    latest: Rc<Cell<Option<Reply>>>,
    waker: Rc<Cell<Option<Waker>>>,
}

impl Replies {
    /// The app then has [work to do](crate::App::pending_work).
    pub fn send(&self, reply: Reply) {
        self.latest.set(Some(reply));
        self.waker.take().into_iter().for_each(Waker::wake);
    }

    pub(super) fn next(&self) -> impl Future<Output = Reply> {
        poll_fn(|context| {
            self.waker.set(Some(context.waker().clone()));
            self.latest.take().map_or(Poll::Pending, Poll::Ready)
        })
    }
}
