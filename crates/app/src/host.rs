//! What is passed in when the app starts.

use crate::boards::Start;

/// What the app needs from its surroundings.
pub struct Host {
    /// What is stored. An embed has nothing.
    pub start: Option<Start>,
    /// The page's address without its fragment, unless that would be a private path.
    pub address: Option<String>,
    /// The pixels that the board may take, across and down.
    pub room: [u32; 2],
    /// Where Random's numbers start.
    pub seed: u64,
    /// The browser's language tags, best first.
    pub languages: Vec<String>,
    /// Whether the last attempt to open the stored board ended in a crash.
    pub crashed: bool,
}
