//! The commands that do not come from the player.

use std::sync::Arc;

use life::Pattern;

/// News from the browser, or its answer to an [`Effect`](crate::Effect).
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// Nothing has changed here, but the page wants a frame.
    Refresh,
    /// The board may be this many pixels wide and high.
    Resize([u32; 2]),
    /// The page was shown or hidden.
    Visible(bool),
    /// An embed was scrolled into sight, or out of it.
    OnScreen(bool),
    ReducedMotion(bool),
    /// Whether the device is worked by touch.
    Touch(bool),
    DarkScheme(bool),
    ForcedColours(bool),
    /// The page is about to be printed, or has been.
    Printing(bool),
    /// Move the focus to the cursor.
    FocusBoard,
    /// A field was entered by a press elsewhere, whose click must not wipe what came of that.
    KeepNotice,
    /// Whether the clipboard took what it was given.
    Copied(bool),
    /// The catalogue of a language could not be fetched.
    LanguageUnreachable,
    /// The page's address has this fragment, `#` included.
    Navigate(String),
    /// The job that [`App::take_job`](crate::App::take_job) gave has ended.
    JobDone,
    /// Another tab has written to the storage.
    StorageChanged,
    /// The page is about to be closed or reloaded.
    Leave,
    /// An embed's link to the full app is about to be followed.
    RenewLink,
}

/// Something that has fallen due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    /// Autoplay's next step.
    Step,
    Save,
    /// What waits to be said to a screen reader.
    Speak,
    /// The generation that Calm held back.
    Redraw,
    Spin,
    /// Spend this many units of [`life::Budget`] on long work.
    Work(u64),
    /// The same, on the soup, file or copy that the player is waiting for.
    WorkOnTask(u64),
}

/// What an embed is to show: the attributes and the content of an element, or the same from a link.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embed {
    pub source: EmbedSource,
    /// A rule in place of the pattern's own, perhaps with a bounded grid as its suffix.
    pub rule: Option<String>,
    /// The name of a shape of world.
    pub world: Option<String>,
    pub options: PlayOptions,
    pub is_readonly: bool,
}

/// Where an embed's pattern comes from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum EmbedSource {
    /// Nowhere: the board is empty.
    #[default]
    Blank,
    /// A file, a link or a code.
    Bytes(Arc<[u8]>),
    /// A script's game, which keeps its own rule and world.
    Game(Arc<Pattern>),
    /// A file that is on its way.
    Awaited,
    /// The file at this address could not be fetched.
    Unreachable(String),
}

/// The options of a link, or the attributes of an element, as they were written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayOptions {
    /// Any value but `off` turns Autoplay on.
    pub play: Option<String>,
    /// Generations a second.
    pub speed: Option<String>,
    /// The generations after which Autoplay starts again, or `off`.
    pub loop_after: Option<String>,
    pub theme: Option<String>,
}
