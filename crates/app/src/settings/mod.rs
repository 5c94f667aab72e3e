//! The player's choices, which outlast any one board.

mod pace;
mod speed;
mod stored;
mod table;

pub use pace::{FLASH_MS, Pace};
pub use speed::Speed;
pub use stored::StoredSettings;
pub use table::{FindAction, Setting, Settings, Switch, Verbosity};
