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

mod bitmap;
mod builder;
mod copy;
mod forest;
mod ops;
mod search;
mod serial;
mod set;
mod soup;
mod symmetry;
mod tree;

pub(crate) use bitmap::Bitmap;
pub(crate) use builder::CellsBuilder;
pub(crate) use forest::Forest;
pub use ops::Turn;
pub use set::Cells;
pub(crate) use set::{cropped_leaf, quarters};
pub use soup::seed_of;
pub use symmetry::Symmetry;
pub(crate) use tree::{Id, LEAF_LEVEL, Leaf, PLANE_LEVEL, Quad, Root, Tree, TreeMut, quarter_of};
