//! How large a search may be.

use crate::limits::SEARCH_CELLS;
use crate::{Rect, Rule, SearchError};

/// The most cells over all generations. A cell's clauses grow with the square of its neighbours.
pub fn most_cells(rule: &Rule) -> u64 {
    let side = u64::from(2 * rule.range() + 1);
    SEARCH_CELLS / ((side * side - 1) / 8).pow(2)
}

pub fn check_size(rule: &Rule, area: Rect, generations: u32) -> Result<(), SearchError> {
    let most = most_cells(rule);
    match area.area().saturating_mul(generations.into()) <= most.into() {
        true => Ok(()),
        false => Err(SearchError::SearchTooLarge { most }),
    }
}
