//! What the app asks of the browser.

use crate::command::Input;

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Put text on the clipboard, and answer with `Host::Copied`.
    Copy(String),
    /// Offer a link or a code to the system's share sheet.
    Share(String),
    /// Take the fragment out of the address.
    ForgetLink,
    /// Hand the player a file.
    Download {
        name: String,
        media_type: &'static str,
        bytes: Vec<u8>,
    },
    /// Have the player choose a file to open.
    PickFile,
    /// Draw a picture that holds no pattern, and answer with `Trace::Picture`.
    DecodePicture {
        input: Input,
        is_pasted: bool,
    },
    /// Move the focus to the cursor.
    FocusBoard,
    /// Show that the cursor met the edge on this side.
    Bump(&'static str),
    Play(Vec<Tone>),
    /// Ask the browser not to clear the storage of its own accord.
    AskToPersist,
    /// Have the other tabs sent `Host::StorageChanged`.
    TellOtherTabs,
    /// Leaving now would lose a board, so the browser should ask first.
    AskBeforeLeaving,
    /// Send the clipboard's text as `Files::Paste`.
    ReadClipboard,
    /// Close the open panel if it leaves the board little room, as on a phone.
    MakeRoom,
}

/// One note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Seconds from now, and how many it lasts.
    pub start: f64,
    pub length: f64,
    pub hertz: f64,
    /// From -1 at the left to 1 at the right.
    pub pan: f64,
    /// From 0 to 1.
    pub volume: f64,
}
