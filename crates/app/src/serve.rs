//! What a worker does: it turns a request into its answer.

use life::{Job, Search};

use crate::page::{Drawing, PlacesQuestion, Reading, Writing};
use crate::puzzle::{Check, Solve};
use crate::study::{CensusQuestion, FateQuestion, ProfileQuestion, SoupBatch};
use crate::worker::{Question, Topic};

/// The job of answering what [`Pool::run`](crate::Pool::run) was given.
///
/// # Panics
///
/// If the request comes from anywhere else.
pub fn serve(request: &[u8]) -> Job<Vec<u8>> {
    let (topic, question) = postcard::take_from_bytes(request).expect("a request has a topic");
    match topic {
        Topic::Census => answer::<CensusQuestion>(question),
        Topic::Check => answer::<Check>(question),
        Topic::Drawing => answer::<Drawing>(question),
        Topic::Fate => answer::<FateQuestion>(question),
        Topic::Places => answer::<PlacesQuestion>(question),
        Topic::Profile => answer::<ProfileQuestion>(question),
        Topic::Reading => answer::<Reading>(question),
        Topic::Search => answer::<Search>(question),
        Topic::Solve => answer::<Solve>(question),
        Topic::Soups => answer::<SoupBatch>(question),
        Topic::Writing => answer::<Writing>(question),
    }
}

fn answer<Q: Question>(question: &[u8]) -> Job<Vec<u8>> {
    let question: Q = postcard::from_bytes(question).expect("the question is of its topic");
    Job::new(async move |ctx| {
        postcard::to_allocvec(&question.answer(ctx).await).expect("an answer can be written")
    })
}
