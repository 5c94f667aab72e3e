//! What a search is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::{Cells, Point, Rect, Snapshot, Symmetry};

/// A search for cells that fit some demand, under any rule with two states and in any world.
///
/// ```
/// use life::{Life, Outcome, Pattern, Search, Target};
///
/// let board = Pattern::parse(b"5o!")?.snapshot;
/// let target = Target::Earlier { generations: 2, area: None, few_cells: false };
/// let Outcome::Found(earlier) = Search::new(board.clone(), target).run()? else { panic!() };
///
/// let mut life = Life::new(&earlier)?;
/// life.advance(2u32)?;
/// assert_eq!(life.live(), board.live());
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    /// The board as it is now.
    pub board: Snapshot,
    /// What to find.
    pub target: Target,
    /// The most live cells that the answer, as a whole board, may have.
    pub most_cells: Option<u64>,
    /// The live cells of answers that it must differ from. For [`Target::Repeat`] and
    /// [`Target::Still`], a shift or a phase of one does not differ.
    pub other_than: Vec<Cells>,
    /// The [effort](crate::JobContext) after which it gives up.
    pub work: u64,
    /// The bytes that it may hold.
    pub memory_cap: usize,
}

/// What a [`Search`] is to find.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// A board that becomes this one, in the same place.
    ///
    /// It is sought in the box around the live cells, with a margin of up to 4 cells more than the
    /// generations, and then in all of a finite world that is small enough.
    Earlier {
        /// How far to go back.
        generations: u32,
        /// Only the cells in here go back. The live cells outside stay as they are, and the answer
        /// becomes the area's present cells together with what the others would have become alone.
        area: Option<Rect>,
        /// Whether to go on lowering the population while that is cheap.
        few_cells: bool,
    },
    /// A state for each undecided cell, so that the pattern is not empty and repeats.
    ///
    /// The pattern is the undecided cells and the live cells that a chain of short steps joins to
    /// their box. A step is up to 2 cells for a still life, and 4 otherwise. All other live cells
    /// stay on the board and are ignored.
    ///
    /// Every phase stays in one rectangle. It holds the undecided cells, and the pattern's other
    /// live cells with a margin of the period less one, up to 4.
    Repeat {
        /// The cells to decide. Their present states are ignored.
        undecided: Cells,
        /// The generations after which it first repeats. A still life has 1.
        period: u32,
        /// How far it moves in a period.
        shift: Point,
        /// That of the [part](Symmetry::part_of) of the box around the undecided cells. Undecided
        /// cells outside that part are dead. A spaceship's one mirror lies along its path.
        symmetry: Symmetry,
    },
    /// A still life that keeps the live cells and adds few, up to 8 cells from their box. Other
    /// live cells count as they do for [`Target::Repeat`].
    Still {
        /// Where the cells to be made still are, unless that is all of them.
        area: Option<Rect>,
    },
    /// A few changes after which the whole board is not empty and repeats in place. Its later
    /// phases may reach anywhere.
    Changes {
        /// The cells that may change.
        open: Rect,
        /// How many of them may.
        most: u32,
        /// The generations after which it first repeats.
        period: u32,
    },
}

/// How a [`Search`] ends. Distances in a [`Target`] are multiplied by the rule's range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The whole board of an answer, which the engine has confirmed. That of [`Target::Earlier`]
    /// has a generation that much lower, or else the lowest at which the rule acts the same.
    Found(Snapshot),
    /// It is proved that there is no answer within some bounds.
    Impossible {
        /// No answer stays inside this in all its generations. For [`Target::Changes`] it is the
        /// cells that may change.
        within: Rect,
    },
    /// It is proved that the box around the live cells has no parent, whatever surrounds it.
    GardenOfEden,
    /// The work ran out, and nothing is proved.
    GaveUp,
}
