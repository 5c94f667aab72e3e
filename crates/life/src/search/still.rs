//! Finds a still life around some live cells.

use super::allowance::{Allowance, Stop, unless_out_of_work};
use super::repeat::Repeat;
use super::request::{Outcome, Search};
use super::size::check_size;
use crate::{Cells, Rect, SearchError};

/// How far from the box around the live cells others are added, in one attempt after another.
const MARGINS: [u32; 3] = [2, 4, 8];

pub struct Still<'a> {
    attempts: Vec<Repeat<'a>>,
}

impl<'a> Still<'a> {
    pub fn new(search: &'a Search, area: Option<Rect>) -> Result<Self, Stop> {
        let (board, world) = (&search.board, search.board.world.area());
        let area = area.unwrap_or(world).intersection(world).ok_or(SearchError::NothingToDecide)?;
        let bounds = board.live().cropped(area)?.bounds().unwrap_or(Rect::at(area.centre(), 1, 1));
        let mut attempts = Vec::new();
        for margin in MARGINS {
            let around = bounds.grown(margin * board.rule.range());
            let around = around.intersection(world).unwrap_or(bounds);
            check_size(&board.rule, around, 1)?;
            let dead = Cells::from_iter(around.cells()).without(&board.live().cropped(around)?)?;
            attempts.push(Repeat::filling(search, dead, around)?);
        }
        Ok(Self { attempts })
    }

    /// Only the last attempt can prove that there is no answer, so the others get little work.
    pub async fn find(&self, allowance: Allowance<'_>) -> Result<Outcome, Stop> {
        let mut outcome = None;
        for (attempt, share) in self.attempts.iter().zip([8, 4, 1]) {
            let part = allowance.at_most(allowance.left() / share);
            outcome = unless_out_of_work(attempt.find(part).await)?;
            if let Some(Outcome::Found(_)) = outcome {
                break;
            }
        }
        outcome.ok_or(Stop::OutOfWork)
    }
}
