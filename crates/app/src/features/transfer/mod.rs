//! Boards on their way in and out: files, pasted text, the library, links and the clipboard.

mod embed_code;
mod export;
mod import;
mod sharing;

pub use embed_code::{EmbedCodeFrame, iframe_of_puzzle};
pub use export::{export, gif};
pub use import::{Content, Import};
pub use sharing::{SharedPuzzle, Sharing};
