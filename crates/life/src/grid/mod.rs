//! The state of every cell, as bit planes.
//!
//! Plane `k` is the [`Cells`](crate::Cells) whose state has bit `k` set. So a board with states is as
//! compact and as canonical as a set of live cells, and moving, turning or cropping it is the same
//! operation on each plane. Beside the planes it keeps their union, the *occupied* cells. With no
//! state above 1 that is the only set, and two-state boards cost nothing more.

mod builder;
mod ops;
mod planes;
mod span;

pub(crate) use builder::GridBuilder;
pub use planes::Grid;
pub(crate) use span::{MAX_PLANES, StateSpan, planes_of, states_of};
