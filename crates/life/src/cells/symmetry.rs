//! The symmetries of a soup.

use crate::{Point, Rect};

/// A move of a square onto itself: whether it swaps rows with columns, then whether it mirrors left
/// with right, and top with bottom.
type Move = (bool, bool, bool);

const HALF_TURN: Move = (false, true, true);
const QUARTER_TURNS: [Move; 2] = [(true, true, false), (true, false, true)];
const MIRRORS: [Move; 2] = [(false, true, false), (false, false, true)];
const DIAGONALS: [Move; 2] = [(true, false, false), (true, true, true)];

/// The moves that leave a soup as it is, besides doing nothing.
const C2: &[Move] = &[HALF_TURN];
const C4: &[Move] = &[HALF_TURN, QUARTER_TURNS[0], QUARTER_TURNS[1]];
const D2: &[Move] = &[MIRRORS[0]];
const D2_X: &[Move] = &[DIAGONALS[0]];
const D4: &[Move] = &[HALF_TURN, MIRRORS[0], MIRRORS[1]];
const D4_X: &[Move] = &[HALF_TURN, DIAGONALS[0], DIAGONALS[1]];
#[rustfmt::skip]
const D8: &[Move] = &[
    HALF_TURN, QUARTER_TURNS[0], QUARTER_TURNS[1], MIRRORS[0], MIRRORS[1], DIAGONALS[0], DIAGONALS[1],
];

/// The ways in which a soup can be turned or mirrored and stay the same.
///
/// The names are Catagolue's. `C2` is a half turn and `C4` a quarter turn. `D2` is one mirror and
/// `D4` two, along the diagonals with `_x`. `D8` is all of them. A number after that says whether
/// the middle is a cell (1), a side (2) or a corner (4). Without one, the area decides.
///
/// ```
/// use life::{Point, Rect, Symmetry};
///
/// let part = Symmetry::named("D8_1").unwrap().part_of(Rect::at(Point::ORIGIN, 20, 16));
/// assert_eq!((part.width(), part.height()), (15, 15));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    name: &'static str,
    moves: &'static [Move],
    /// Whether the width must be odd or must be even, and the same for the height.
    odd: [Option<bool>; 2],
}

const ANY: Option<bool> = None;
const ODD: Option<bool> = Some(true);
const EVEN: Option<bool> = Some(false);

impl Symmetry {
    /// No symmetry, which is called `C1`.
    pub const NONE: Self = Self::new("C1", &[], ANY, ANY);

    /// Every one that has a name.
    pub const ALL: &[Self] = &[
        Self::NONE,
        Self::new("C2", C2, ANY, ANY),
        Self::new("C4", C4, ANY, ANY),
        Self::new("D2", D2, ANY, ANY),
        Self::new("D2_x", D2_X, ANY, ANY),
        Self::new("D4", D4, ANY, ANY),
        Self::new("D4_x", D4_X, ANY, ANY),
        Self::new("D8", D8, ANY, ANY),
        Self::new("C2_1", C2, ODD, ODD),
        Self::new("C2_2", C2, ODD, EVEN),
        Self::new("C2_4", C2, EVEN, EVEN),
        Self::new("C4_1", C4, ODD, ODD),
        Self::new("C4_4", C4, EVEN, EVEN),
        Self::new("D2_+1", D2, ODD, ANY),
        Self::new("D2_+2", D2, EVEN, ANY),
        Self::new("D4_+1", D4, ODD, ODD),
        Self::new("D4_+2", D4, ODD, EVEN),
        Self::new("D4_+4", D4, EVEN, EVEN),
        Self::new("D4_x1", D4_X, ODD, ODD),
        Self::new("D4_x4", D4_X, EVEN, EVEN),
        Self::new("D8_1", D8, ODD, ODD),
        Self::new("D8_4", D8, EVEN, EVEN),
    ];

    const fn new(
        name: &'static str,
        moves: &'static [Move],
        width: Option<bool>,
        height: Option<bool>,
    ) -> Self {
        Self { name, moves, odd: [width, height] }
    }

    /// The symmetry of this name, in upper or lower case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|symmetry| symmetry.name.eq_ignore_ascii_case(name))
    }

    /// The name that [`Symmetry::named`] takes.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The one of Catagolue's sixteen that this stands for in a [search](crate::SoupSearch). Where
    /// the name leaves the middle open, it lies between cells: `C2` is `C2_4`, and `D2` is `D2_+2`.
    pub fn on_catagolue(self) -> Self {
        if self.odd != [ANY; 2] {
            return self;
        }
        let is_even = |it: &&Self| it.moves == self.moves && it.odd[0] == EVEN;
        *Self::ALL.iter().find(is_even).unwrap_or(&self)
    }

    /// The largest rectangle in the middle of `area` that can have this symmetry. For a quarter
    /// turn or a diagonal that is a square.
    pub fn part_of(self, area: Rect) -> Rect {
        let mut sides = [area.width(), area.height()];
        if self.moves.iter().any(|&(swaps, ..)| swaps) {
            sides = [sides[0].min(sides[1]); 2];
        }
        for (side, odd) in sides.iter_mut().zip(self.odd) {
            if odd.is_some_and(|odd| odd != (*side % 2 == 1)) {
                *side = side.saturating_sub(1);
            }
        }
        let margin = |whole: u64, part: u64| ((whole - part) / 2) as i64;
        let margins = Point::new(margin(area.width(), sides[0]), margin(area.height(), sides[1]));
        Rect::at(area.corner() + margins, sides[0], sides[1])
    }

    /// Whether a pattern with this symmetry still has it, about the same middle, after this step.
    pub(crate) fn can_move(self, step: Point) -> bool {
        self.moves.iter().all(|&(swaps, across, down)| {
            let Point { x, y } = if swaps { Point::new(step.y, step.x) } else { step };
            step == Point::new(if across { -x } else { x }, if down { -y } else { y })
        })
    }

    /// The same with its one mirror turned, if need be, to lie along this step.
    pub(crate) fn along(self, step: Point) -> Option<Self> {
        let moves: &[Move] = match self.moves {
            D2 => &[MIRRORS[1]],
            D2_X => &[DIAGONALS[1]],
            moves => moves,
        };
        let turned = Self { moves, odd: [self.odd[1], self.odd[0]], ..self };
        [self, turned].into_iter().find(|it| it.can_move(step))
    }

    /// How many images a cell has at most, with itself.
    pub(crate) fn order(self) -> u64 {
        self.moves.len() as u64 + 1
    }

    /// Whether all that has this symmetry has the other too, about the same middle.
    pub(crate) fn implies(self, other: Self) -> bool {
        other.moves.iter().all(|it| self.moves.contains(it))
    }

    pub(crate) fn is_none(self) -> bool {
        self.moves.is_empty()
    }

    /// Of the cells of `area` that must be alike with this one, the first in reading order.
    pub(crate) fn first_image(self, cell: Point, area: Rect) -> Point {
        let (place, mut first) = (cell - area.corner(), cell);
        for &(swaps, across, down) in self.moves {
            let Point { x, y } = if swaps { Point::new(place.y, place.x) } else { place };
            let x = if across { area.right - 1 - x } else { area.left + x };
            let y = if down { area.bottom - 1 - y } else { area.top + y };
            if (y, x) < first.reading_order() {
                first = Point::new(x, y);
            }
        }
        first
    }
}
