//! Tiles for cells with more than two states, and for Larger than Life, in any world.
//!
//! A tile exists only near occupied cells, and is stepped only if a cell within range of it has just
//! changed. How its cells are kept and stepped is up to a [`TileKernel`]; this module finds the
//! tiles that are awake, and gives each its neighbours. A tile at the world's edge also gets
//! [ghosts](edge).
//!
//! New states go into a buffer, and become the present only when every tile has been stepped. So a
//! step can stop after any tile.

mod edge;
mod engine;
mod larger;
mod planes;
mod tile;

pub(super) use engine::StateTiles;
