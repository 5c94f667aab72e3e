//! Work on other threads: a question about a snapshot goes out, and its answer comes back.
//!
//! A job awaits [`Workers::ask`]. What fits into the job's present slice is answered on the spot,
//! and the rest in a worker. Where there is none, as in an embed, it all runs in the job's slices.
//! [`crate::serve`] is the worker's side.

mod ask;
mod pool;
mod search;

pub use ask::{Question, Topic, Workers};
pub use pool::{Pool, Replies, Reply};
