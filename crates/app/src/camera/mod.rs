//! How the world is looked at, and where the cursor is.
//!
//! A flat world is seen through a window that pans and zooms. A cube is always wholly in view, and
//! is turned instead. [`Camera`] answers for both, so other code need not ask which it is.

mod cube;
mod either;
mod flat;
mod framing;
mod lens;
mod moves;
mod orientation;
mod places;
mod presenting;
mod rulers;

pub use cube::CubeCamera;
pub use either::Camera;
pub use orientation::CubeFrame;
pub use rulers::RulerMark;
