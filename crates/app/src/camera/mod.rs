//! How the world is looked at, and where the cursor is.
//!
//! A flat world is seen through a window that pans and zooms. A cube is always wholly in view, and
//! is turned instead. [`Camera`] answers for both, so other code need not ask which it is.

mod automatic;
mod cube;
mod flat;
mod framing;
mod kinds;
mod moves;
mod orientation;
mod places;
mod projection;
mod rulers;

pub use cube::CubeCamera;
pub use flat::SMALL_WORLD;
pub use kinds::Camera;
pub use orientation::CubeFrame;
pub use projection::fitting_pixels;
pub use rulers::RulerMark;
