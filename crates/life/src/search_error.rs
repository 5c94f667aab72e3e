//! Why a search is refused.

use crate::format_count;

/// What is wrong with a [`Search`](crate::Search). It is the cause of an
/// [`Error::SearchRefused`](crate::Error::SearchRefused).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a field that its name explains has no comment")]
pub enum SearchError {
    /// The rule has more than two states, or the board has walls.
    #[error("A search needs cells that are only alive or dead, but “{rule}” has more states.")]
    SearchNeedsTwoStates { rule: String },

    /// The cells to decide, over all generations, are too many.
    #[error(
        "This search is too large: the limit is {} cells, counted in every generation. Choose a \
        smaller area or fewer generations.",
        format_count(most)
    )]
    SearchTooLarge {
        /// [`SEARCH_CELLS`](crate::limits::SEARCH_CELLS), or less under a rule of a wider range.
        most: u64,
    },

    /// The generations to go back are 0, or too many.
    #[error("A search can go back from 1 to {most} generations at once.")]
    SearchGenerations { most: u32 },

    /// The period is 0, or too long.
    #[error("The period must be from 1 to {most}.")]
    SearchPeriod { most: u32 },

    /// The shift is further than any signal can go in a period.
    #[error("That is faster than light. In this period, the longest move is {most}.")]
    FasterThanLight { most: u64 },

    /// The symmetry would turn a spaceship's direction into another.
    #[error("A spaceship that moves this way cannot have the symmetry {symmetry}.")]
    SymmetryCannotMove { symmetry: String },

    /// No cell of the world is left for the search to decide.
    #[error("There are no cells for the search to decide.")]
    NothingToDecide,

    /// For a caller to whom [`Outcome::GaveUp`](crate::Outcome::GaveUp) is a failure.
    #[error("The search gave up. There may still be an answer.")]
    SearchGaveUp,

    /// The engine did not confirm an answer, which is a bug.
    #[error("The search found an answer that failed its check. Please report this.")]
    AnswerFailedCheck,
}
