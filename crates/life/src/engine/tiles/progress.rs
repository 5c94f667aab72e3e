//! Where work on the tiles stopped when its budget ran out.

/// How far the passes that prepare the tiles for a step have come.
#[derive(Clone, Copy)]
pub(super) struct Preparation {
    pub pass: Pass,
    /// The first tile that this pass has not visited.
    pub next: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pass {
    /// Writes the present generation to the next layer, with nothing outside the world.
    CatchUp,
    /// Sets the ghosts of the live cells on the edges.
    Ghosts,
    /// Empties the other layer, and wakes the tiles that hold live cells or are near them.
    Wake,
    /// Frees the tiles that are not awake.
    Free,
}

impl Preparation {
    pub const START: Self = Self { pass: Pass::CatchUp, next: 1 };
}

/// How far the tiles are on a segment in a world with edges.
#[derive(Clone, Copy)]
pub(super) enum Segment {
    /// Looking for the live cell that is nearest to an edge. `least` is the clearance of the tiles
    /// before `next`.
    Measuring {
        next: u32,
        least: u64,
    },
    /// No cell can touch an edge for so many generations.
    Free(u64),
    AtEdge,
}

impl Segment {
    pub const START: Self = Self::Measuring { next: 1, least: u64::MAX };
}
