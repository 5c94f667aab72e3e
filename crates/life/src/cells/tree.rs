//! What every quadtree here is made of, and what can be asked of one.

use bytemuck::{Pod, Zeroable};

use crate::geometry::{Point, Rect};

/// A square of 16 by 16 cells: one word a row, with the leftmost cell in the lowest bit.
pub(crate) type Leaf = [u16; 16];

/// A square's four quarters: north-west, north-east, south-west, south-east.
pub(crate) type Quad = [Id; 4];

/// A leaf's side is 2 to this power.
pub(crate) const LEAF_LEVEL: u32 = 4;

/// The level of the square that is [`Rect::PLANE`].
pub(crate) const PLANE_LEVEL: u32 = 63;

/// Names a square within one tree. Empty squares of every size share [`Id::EMPTY`]; any other id
/// belongs to exactly one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Id(pub u32);

impl Id {
    pub const EMPTY: Self = Self(0);
    const LEAF: u32 = 1 << 31;

    pub fn leaf(index: usize) -> Self {
        Self(Self::LEAF | index as u32)
    }

    /// Index 0 is the empty square.
    pub fn node(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    pub fn index(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }
}

/// A square centred on the origin, with a side of `2^level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Root {
    pub id: Id,
    pub level: u32,
}

impl Root {
    pub const EMPTY: Self = Self { id: Id::EMPTY, level: LEAF_LEVEL + 1 };

    /// The cells it covers. The level must not exceed [`PLANE_LEVEL`].
    pub fn area(self) -> Rect {
        let half = 1 << (self.level - 1);
        Rect { left: -half, top: -half, right: half, bottom: half }
    }
}

/// A store in which squares are looked up by id. Index 0 of both kinds is the empty square.
pub(crate) trait Tree {
    fn quad(&self, id: Id) -> Quad;
    fn leaf(&self, id: Id) -> Leaf;

    /// The square of `level` that holds `cell`.
    fn square_at(&self, root: Root, cell: Point, level: u32) -> Id {
        if !root.area().contains(cell) {
            return Id::EMPTY;
        }
        let place = cell - root.area().corner();
        let levels = (level + 1..=root.level).rev();
        levels.fold(root.id, |id, level| self.quad(id)[quarter_of(place, level)])
    }
}

/// Which quarter of a square holds a place, which counts from its corner modulo its side.
pub(crate) fn quarter_of(place: Point, level: u32) -> usize {
    (place.x >> (level - 1) & 1 | (place.y >> (level - 1) & 1) << 1) as usize
}

/// A store that squares can be added to. Adding an equal square again gives the same id.
pub(crate) trait TreeMut: Tree {
    fn make_node(&mut self, quad: Quad) -> Id;
    fn make_leaf(&mut self, leaf: Leaf) -> Id;

    /// The same cells in a square of twice the side.
    fn padded(&mut self, root: Root) -> Root {
        let quarters = self.quad(root.id);
        let quad = std::array::from_fn(|quarter| {
            let mut around = [Id::EMPTY; 4];
            around[3 - quarter] = quarters[quarter];
            self.make_node(around)
        });
        Root { id: self.make_node(quad), level: root.level + 1 }
    }

    /// The same cells in a square of at least this level.
    fn padded_to(&mut self, mut root: Root, level: u32) -> Root {
        while root.level < level {
            root = self.padded(root);
        }
        root
    }

    /// The same cells in the smallest square that holds them.
    fn trimmed(&mut self, mut root: Root) -> Root {
        while root.level > Root::EMPTY.level {
            let quads = self.quad(root.id).map(|id| self.quad(id));
            let is_rim = |quarter: usize, part: usize| part != 3 - quarter;
            if (0..16).any(|i| is_rim(i / 4, i % 4) && quads[i / 4][i % 4] != Id::EMPTY) {
                break;
            }
            let centre = std::array::from_fn(|quarter| quads[quarter][3 - quarter]);
            root = Root { id: self.make_node(centre), level: root.level - 1 };
        }
        root
    }
}
