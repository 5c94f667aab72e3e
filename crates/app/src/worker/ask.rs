//! Gets a question answered, here or by a worker.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use life::JobContext;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::pool::{Pool, Replies, Reply};
use crate::message::Message;

/// A question that may take more than this to start on, about two milliseconds' worth, is not tried
/// here first.
const MAX_START_WORK: u64 = 50_000;

/// Tells a worker which type of [`Question`] follows.
#[derive(Serialize, Deserialize)]
pub enum Topic {
    Census,
    Check,
    Drawing,
    Fate,
    Places,
    Profile,
    Reading,
    Search,
    Solve,
    Soups,
    Writing,
}

/// Long work that needs nothing but its own fields.
pub trait Question: Serialize + DeserializeOwned + 'static {
    const TOPIC: Topic;
    type Answer: Serialize + DeserializeOwned;

    /// The work before its first pause, in units of [`life::Budget`].
    fn start_work(&self) -> u64;

    async fn answer(&self, ctx: &JobContext) -> Result<Self::Answer, Message>;
}

/// The default has none.
#[derive(Clone, Default)]
pub struct Workers(pub Option<Rc<dyn Pool>>);

impl Workers {
    pub fn count(&self) -> usize {
        self.0.as_ref().map_or(0, |pool| pool.size())
    }

    pub async fn ask<Q: Question>(
        &self,
        question: Q,
        ctx: &JobContext,
    ) -> Result<Q::Answer, Message> {
        // Boxed, so that the wasm has one copy of the work.
        let here = || -> Pin<Box<dyn Future<Output = _>>> { Box::pin(question.answer(ctx)) };
        if let Some(pool) = self.0.as_ref().filter(|pool| pool.size() > 0) {
            if question.start_work() <= MAX_START_WORK
                && let Poll::Ready(answer) =
                    here().as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                return answer;
            }
            let request = postcard::to_allocvec(&(Q::TOPIC, &question));
            let request = request.map_err(|_| Message::WorkerCrashed)?;
            if let Some(answer) = send(&**pool, request, ctx).await? {
                return postcard::from_bytes(&answer).map_err(|_| Message::WorkerCrashed)?;
            }
        }
        here().await
    }
}

/// `None` if no worker could be started.
async fn send(
    pool: &dyn Pool,
    request: Vec<u8>,
    ctx: &JobContext,
) -> Result<Option<Vec<u8>>, Message> {
    const STEPS: u64 = 1000;
    let replies = Replies::default();
    let _worker = pool.run(&request, replies.clone());
    drop(request);
    ctx.begin_stage(1.0);
    loop {
        match replies.next().await {
            Reply::Progress(share) => ctx.set_progress((share * STEPS as f64) as u64, STEPS),
            Reply::Answer(answer) => return Ok(Some(answer)),
            Reply::Crashed => return Err(Message::WorkerCrashed),
            Reply::Unavailable => return Ok(None),
        }
    }
}
