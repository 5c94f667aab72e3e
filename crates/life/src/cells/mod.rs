//! A set of live cells, as an immutable quadtree.
//!
//! Snapshots, patterns, saves and the clipboard all need "these cells" without caring which engine
//! ran them, and some of them hold more cells than any memory. So the one neutral form is a
//! quadtree in which equal squares are stored once. Empty space costs nothing, repetition costs
//! nothing, and a macrocell file or HashLife's state is copied in without being expanded.
//!
//! The tree is canonical: the root is the smallest square centred on the origin that holds every
//! cell, and squares are numbered in the order that one walk finishes them. Equal sets of cells are
//! therefore equal arrays, which is what makes a verdict exact and not a hash match.

mod forest;
mod ops;
mod search;
mod sketch;

use std::sync::Arc;

use foldhash::HashMap;

pub(crate) use forest::Forest;
pub use ops::Turn;
pub(crate) use sketch::Sketch;

use crate::geometry::{Point, Rect, Span};
use crate::picture::{Picture, Window};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

/// Somewhere squares can be looked up. Index 0 of both kinds is the empty square.
pub(crate) trait Tree {
    fn quad(&self, id: Id) -> Quad;
    fn leaf(&self, id: Id) -> Leaf;
}

/// Somewhere squares can be made, each distinct one only once.
pub(crate) trait Grower: Tree {
    fn make_node(&mut self, quad: Quad) -> Id;
    fn make_leaf(&mut self, leaf: Leaf) -> Id;

    /// Copies a whole tree in.
    fn plant(&mut self, cells: &Cells) -> Root {
        let leaves: Vec<Id> = cells.leaves().iter().map(|&leaf| self.make_leaf(leaf)).collect();
        let mut nodes = vec![Id::EMPTY];
        for quad in &cells.nodes()[1..] {
            let quad = quad.map(|id| if id.is_leaf() { &leaves } else { &nodes }[id.index()]);
            nodes.push(self.make_node(quad));
        }
        Root { id: nodes[cells.root().id.index()], level: cells.root().level }
    }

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

/// A set of live cells. Cloning is cheap, and equality is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells(Arc<Squares>);

#[derive(Debug, PartialEq, Eq)]
struct Squares {
    population: u128,
    bounds: Option<Rect>,
    root: Root,
    nodes: Vec<Quad>,
    leaves: Vec<Leaf>,
}

impl Default for Cells {
    fn default() -> Self {
        Self::copy_of(&Forest::default(), Root::EMPTY)
    }
}

/// Places outside [`Rect::PLANE`] are left out.
impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(cells: I) -> Self {
        let mut sketch = Sketch::default();
        for start in cells.into_iter().filter(|&cell| Rect::PLANE.contains(cell)) {
            sketch.add(Span { start, bits: 1 });
        }
        sketch.finish()
    }
}

impl Tree for Cells {
    fn quad(&self, id: Id) -> Quad {
        self.0.nodes[id.index()]
    }

    fn leaf(&self, id: Id) -> Leaf {
        self.0.leaves[id.index()]
    }
}

impl Cells {
    /// Copies a trimmed root out of a tree that stores each distinct square once.
    pub(crate) fn copy_of(tree: &dyn Tree, root: Root) -> Self {
        let mut copy =
            Copier { nodes: vec![[Id::EMPTY; 4]], leaves: vec![[0; 16]], seen: HashMap::default() };
        let top = copy.square(tree, root.id, root.level);
        copy.nodes.shrink_to_fit();
        copy.leaves.shrink_to_fit();
        let bounds = top.map(|top| {
            let [left, top, last_x, last_y] = top.reach.map(|at| at + root.area().left);
            Rect::spanning(Point::new(left, top), Point::new(last_x, last_y))
        });
        Self(Arc::new(Squares {
            population: top.map_or(0, |top| top.population),
            bounds,
            root: Root { id: top.map_or(Id::EMPTY, |top| top.id), ..root },
            nodes: copy.nodes,
            leaves: copy.leaves,
        }))
    }

    /// A soup: each cell of `area` is alive with a chance of `percent` in 100.
    pub fn soup(area: Rect, percent: u8, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sketch = Sketch::default();
        for y in area.top..area.bottom {
            for x in (area.left..area.right).step_by(32) {
                let bits =
                    (0..32).fold(0, |bits, _| bits << 1 | u32::from(random.u8(..100) < percent));
                let span = Span { start: Point::new(x, y), bits }.within(area);
                span.and_then(|span| span.within(Rect::PLANE))
                    .into_iter()
                    .for_each(|span| sketch.add(span));
            }
        }
        sketch.finish()
    }

    /// How many cells are alive.
    pub fn population(&self) -> u128 {
        self.0.population
    }

    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.0.population == 0
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        self.0.bounds
    }

    /// The bytes this set occupies.
    pub fn memory(&self) -> usize {
        size_of::<Squares>() + size_of_val(self.nodes()) + size_of_val(self.leaves())
    }

    /// Roughly what copying these cells out of an engine or into one costs, as [`Budget`] units.
    ///
    /// [`Budget`]: crate::Budget
    pub fn copy_cost(&self) -> u64 {
        self.memory() as u64 / 4
    }

    /// Every live cell, in reading order. Look at the population first: it may be astronomical.
    pub fn to_vec(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        self.scan(Rect::PLANE, &mut |span| cells.extend(span.cells()));
        cells.sort_unstable_by_key(Point::reading_order);
        cells
    }

    /// What a window shows. The cost follows the number of dots, not of cells.
    pub fn picture(&self, window: Window) -> Picture {
        let mut picture = Picture::blank(window);
        // The root alone is not aligned to its own size, so it cannot stand for a dot.
        let level = window.scale.clamp(LEAF_LEVEL, self.root().level - 1);
        self.walk(window.area(), level, &mut |id, corner| {
            if window.scale >= LEAF_LEVEL {
                picture.mark(corner);
            } else {
                spans(self.leaf(id), corner).for_each(|span| picture.mark_span(span));
            }
        });
        picture
    }

    /// How many squares of 16 by 16 hold a live cell, were the tree expanded.
    pub(crate) fn occupied_leaves(&self) -> u64 {
        let mut counts = vec![0u64];
        for quad in &self.nodes()[1..] {
            let parts = quad.map(|id| if id.is_leaf() { 1 } else { counts[id.index()] });
            counts.push(parts.into_iter().fold(0, u64::saturating_add));
        }
        counts[self.root().id.index()]
    }

    pub(crate) fn root(&self) -> Root {
        self.0.root
    }

    /// Every node after those it is made of, starting with the empty one.
    pub(crate) fn nodes(&self) -> &[Quad] {
        &self.0.nodes
    }

    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.0.leaves
    }

    /// Visits the live cells inside `area`.
    pub(crate) fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.walk(area, LEAF_LEVEL, &mut |id, corner| {
            spans(self.leaf(id), corner).filter_map(|span| span.within(area)).for_each(&mut *visit);
        });
    }

    /// Visits the squares of one level that are not empty and touch `area`, with their corners.
    fn walk(&self, area: Rect, level: u32, visit: &mut dyn FnMut(Id, Point)) {
        let mut stack = vec![(self.root().id, self.root().area())];
        while let Some((id, square)) = stack.pop() {
            if id == Id::EMPTY || square.intersection(area).is_none() {
                continue;
            }
            if square.width() == 1 << level {
                visit(id, square.corner());
            } else {
                stack.extend(self.quad(id).into_iter().zip(quarters(square)));
            }
        }
    }
}

/// The four quarters of a square, in the order of a [`Quad`].
fn quarters(square: Rect) -> [Rect; 4] {
    let half = square.width() / 2;
    std::array::from_fn(|quarter| {
        Rect::at(square.corner() + quarter_offset(quarter, half), half, half)
    })
}

fn quarter_offset(quarter: usize, half: u64) -> Point {
    Point::new((quarter as u64 % 2 * half) as i64, (quarter as u64 / 2 * half) as i64)
}

fn spans(leaf: Leaf, corner: Point) -> impl Iterator<Item = Span> {
    (corner.y..)
        .zip(leaf)
        .map(move |(y, row)| Span { start: Point::new(corner.x, y), bits: row.into() })
}

/// Renumbers a tree, and measures it on the way.
struct Copier {
    nodes: Vec<Quad>,
    leaves: Vec<Leaf>,
    seen: HashMap<Id, Copied>,
}

#[derive(Clone, Copy)]
struct Copied {
    id: Id,
    population: u128,
    /// The first column and row with a live cell, then the last, from the square's corner.
    reach: [i64; 4],
}

impl Copier {
    fn square(&mut self, tree: &dyn Tree, id: Id, level: u32) -> Option<Copied> {
        if id == Id::EMPTY {
            return None;
        }
        if let Some(&copied) = self.seen.get(&id) {
            return Some(copied);
        }
        let copied =
            if id.is_leaf() { self.leaf(tree.leaf(id)) } else { self.node(tree, id, level) };
        self.seen.insert(id, copied);
        Some(copied)
    }

    fn leaf(&mut self, leaf: Leaf) -> Copied {
        let columns = leaf.iter().fold(0, |columns, row| columns | row);
        let rows = leaf.iter().rev().fold(0u16, |rows, &row| rows << 1 | u16::from(row != 0));
        self.leaves.push(leaf);
        Copied {
            id: Id::leaf(self.leaves.len() - 1),
            population: leaf.iter().map(|row| row.count_ones()).sum::<u32>().into(),
            reach: [columns.trailing_zeros(), rows.trailing_zeros(), columns.ilog2(), rows.ilog2()]
                .map(i64::from),
        }
    }

    fn node(&mut self, tree: &dyn Tree, id: Id, level: u32) -> Copied {
        let mut quad = tree.quad(id);
        let (mut population, mut reach) = (0, [i64::MAX, i64::MAX, 0, 0]);
        for (quarter, id) in quad.iter_mut().enumerate() {
            let Some(part) = self.square(tree, *id, level - 1) else { continue };
            let Point { x, y } = quarter_offset(quarter, 1 << (level - 1));
            *id = part.id;
            population += part.population;
            reach = [
                reach[0].min(part.reach[0] + x),
                reach[1].min(part.reach[1] + y),
                reach[2].max(part.reach[2] + x),
                reach[3].max(part.reach[3] + y),
            ];
        }
        self.nodes.push(quad);
        Copied { id: Id::node(self.nodes.len() - 1), population, reach }
    }
}
