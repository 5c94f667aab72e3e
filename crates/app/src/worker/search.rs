//! The model's search, as a question.

use life::{JobContext, Outcome, Search};

use super::ask::{Question, Topic};
use crate::message::Message;

impl Question for Search {
    const TOPIC: Topic = Topic::Search;
    type Answer = Outcome;

    fn start_work(&self) -> u64 {
        self.board.cells.copy_cost()
    }

    async fn answer(&self, ctx: &JobContext) -> Result<Outcome, Message> {
        Ok(self.run_in_slices(ctx).await?)
    }
}
