//! The player's choices, which outlast any one board.

mod pace;
mod speed;
mod table;
mod values;

pub use pace::{FLASH_MS, Pace};
pub use speed::Speed;
pub use table::{Field, Switch};
pub use values::{Settings, Verbosity};
