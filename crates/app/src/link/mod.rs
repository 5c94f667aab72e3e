//! Links and embed code: how they are read and written, and how they have a pattern played.

mod embed_code;
mod fragment;
mod playback;

pub use embed_code::{Addresses, EmbedCodeFrame, keep_view};
pub use fragment::Link;
pub use playback::{Playback, loop_length};
