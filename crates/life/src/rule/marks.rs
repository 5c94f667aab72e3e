//! History and Super: states that mark cells, and change nothing else unless they are walls.
//!
//! The odd states are alive. History has the first seven, and Super all of them.
//!
//! | Alive | Dead | Meaning |
//! |---|---|---|
//! | 1 | 2 | Leaves a trail |
//! | 3, 5 | 4 | Marked by hand. 5 has been alive from the start |
//! | | 6 | A wall. It never changes, and kills the live cells beside it |
//! | 7 | 8 | A border, past which a spaceship leaves no trail |
//! | 9, 11 | 10, 12 | Leave trails in other colours |
//! | 13 to 25 | 0 | Leave no trail, and pass their colour on |
//! | | 14 to 24 | Writing that vanishes, or changes colour, when it is touched |

/// The state of a cell that has been alive.
pub(crate) const TRAIL: u8 = 2;

/// The state that kills the live cells beside it.
pub(crate) const WALL: u8 = 6;

/// Which marks a rule has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// 7 states: a trail, marks by hand, and walls.
    History,
    /// 26 states: those, more colours, and labels.
    Super,
}

/// A set of states, with a bit for each.
type States = u32;

const ALIVE: States = 0xaaaa_aaaa;
const WITHOUT_TRAIL: States = ALIVE >> 13 << 13;
const OTHER_TRAILS: States = 1 << 9 | 1 << 11;

impl Marks {
    pub(super) const SUFFIXES: [(Self, &str); 2] =
        [(Self::History, "History"), (Self::Super, "Super")];

    pub(super) fn states(self) -> u16 {
        match self {
            Self::History => 7,
            Self::Super => 26,
        }
    }

    /// The next state of a cell. `lives` is what the base rule says, and `around` has a bit set for
    /// each state among its neighbours.
    #[inline]
    pub(crate) fn next(state: u8, lives: bool, around: States) -> u8 {
        let is_at_wall = around & 1 << WALL != 0;
        match state {
            WALL => WALL,
            7 | 8 | 13.. if is_at_wall => 0,
            _ if state % 2 == 1 && lives && !is_at_wall => state,
            5 => 4,
            1 | 3 | 7 | 9 | 11 => state + 1,
            _ if state % 2 == 1 => 0,
            4 | 8 if lives => state - 1,
            _ if lives => newborn(around & ALIVE),
            14 => 0,
            16 if around & (ALIVE | 1 << 14) != 0 => 14,
            18 if around & 1 << 22 != 0 => 22,
            20 | 22 if around & 1 << (state - 2) != 0 => state - 2,
            24 if around & (ALIVE | 1 << 14 | 1 << 18) != 0 => 18,
            _ => state,
        }
    }
}

/// The colour that a cell takes from its live neighbours. A parent that is only crossing a marked
/// line has no say.
fn newborn(parents: States) -> u8 {
    let only = |candidates: States, crossing: States| {
        let others = parents & !crossing;
        (others.is_power_of_two() && others & candidates != 0).then(|| others.ilog2() as u8)
    };
    let leaves_no_trail = parents != 0 && parents & !(WITHOUT_TRAIL | 1 << 7) == 0;
    only(WITHOUT_TRAIL, 1 << 3).or(only(OTHER_TRAILS, 1 << 7)).unwrap_or(if leaves_no_trail {
        13
    } else {
        1
    })
}
