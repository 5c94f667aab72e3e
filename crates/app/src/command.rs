//! Everything that can be asked of the app.

use life::{Format, Pattern, Point, Rect, Turn};

use crate::{Pointer, Switch};

/// A request. A dot is a column and row of the window, counted from its top-left corner.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A box was checked or unchecked.
    Set {
        dot: Point,
        alive: bool,
    },
    Stroke(Stroke),
    /// A dot was clicked while selecting or stamping.
    Tap(Point),
    /// The mouse rests over this dot.
    Hover(Point),
    Edit(Edit),
    Clear,
    Random,
    Undo,
    Redo,

    /// Put the cursor on this dot.
    Point(Point),
    Move(Motion),
    /// Move the window by this many dots.
    Pan(Point),
    /// Move the window by this many quarters of its size, or turn the cube that way.
    Page(Point),
    /// Zoom in, or out if `steps` is negative, about a dot or the middle.
    Zoom {
        steps: i32,
        about: Option<Point>,
    },
    ZoomAtCursor(i32),
    /// From the overview, return to checkboxes at a dot or at the cursor.
    ZoomInto(Option<Point>),
    Fit,
    /// Turn the near side of the cube so many radians to the right and downward.
    Roll([f64; 2]),
    /// Turn the cube's layer through the cursor a quarter turn, this way on the screen.
    Twist(Point),
    Pointer(Pointer),

    Next,
    Back,
    Reset,
    /// Stop a long jump where it is.
    Cancel,
    Autoplay(bool),
    ToggleAutoplay,

    /// The text of a field was changed.
    Enter(Field, String),
    Switch(Switch, bool),
    /// Take up what the notice offers.
    Accept,

    Read(Reading),
    /// The Explain panel was opened or closed.
    Explaining(bool),
    /// Go to an object of the census's kind with this index.
    ChooseKind(usize),
    /// Start the lesson, or go on with it.
    Lesson,
    EndLesson,

    /// Show this game.
    Load(Box<Pattern>),
    /// Read a pattern, a link or a code, and show it.
    Open(Vec<u8>),
    /// The same for a file; `None` if the browser could not read it.
    OpenFile {
        name: String,
        bytes: Option<Vec<u8>>,
    },
    /// Text was pasted outside any field.
    Paste(String),
    /// Open, or hold over the board, the library's pattern with this index.
    OpenEntry(usize),
    StampEntry(usize),
    Export(Export),
    /// The page's address has this fragment, `#` included.
    Visit(String),
    SaveAs(String),
    OpenSave(String),
    DeleteSave(String),
    CopyLink,
    Share,
    /// Whether the clipboard took what it was given.
    Copied(bool),

    /// Nothing has changed here, but the page wants a frame.
    Refresh,
    /// The cube's spin is due to move on.
    Spin,
    /// What waits to be said is due.
    Speak,
    /// The generation that Calm held back is due.
    Redraw,
    /// Whether the system asks for less motion.
    ReducedMotion(bool),
    /// Autoplay's next step is due.
    Tick,
    /// Spend this many units of [`life::Budget`] on long work.
    Work(u64),
    /// Store what has changed.
    Save,
    /// Another tab has written to the storage.
    StorageChanged,
    /// The page was reloaded while this was its [`Frame::kept_as`](crate::Frame::kept_as).
    WasKeptAs(String),
    /// The page was shown or hidden.
    Visible(bool),
    /// The board may be this many pixels wide and high.
    Room([u32; 2]),
    /// Hand over every named save in one file, which [`Command::OpenFile`] restores.
    DownloadSaves,
    /// The browser would not carry out [`Effect::ReadClipboard`](crate::Effect::ReadClipboard).
    PasteRefused,
}

impl Command {
    /// Whether the player is at work on the board, which should then hold still.
    pub(crate) fn handles_board(&self) -> bool {
        use Command::*;
        matches!(self, Move(_) | Stroke(_) | Set { .. } | Page(_) | Roll(_) | Twist(_))
    }

    /// Whether cells that are being moved must be put back first, because the command would change
    /// the board, copy it, or take up something else.
    pub(crate) fn ends_move(&self) -> bool {
        use crate::Edit::{Done, Select, SelectAll};
        use Command::*;
        use Field::{Height, Rule, RuleMenu, Width, World};
        match self {
            Edit(edit) => matches!(edit, Done | Select | SelectAll | crate::Edit::Paste),
            Enter(field, _) => matches!(field, Width | Height | World | Rule | RuleMenu),
            Visit(_) => self.is_deliberate(),
            Clear | Random | Undo | Redo | Accept | Lesson | EndLesson => true,
            Load(_) | Open(_) | OpenFile { .. } | Paste(_) | OpenEntry(_) | StampEntry(_) => true,
            Export(_) | SaveAs(_) | OpenSave(_) | DeleteSave(_) | CopyLink | Share => true,
            _ => false,
        }
    }

    /// Whether Calm must not hold the result back. Stepping is what it is there to slow.
    pub(crate) fn shows_at_once(&self) -> bool {
        use Command::*;
        matches!(self, Stroke(_) | Pointer(crate::Pointer { phase: crate::Phase::Move, .. }))
            || self.is_deliberate() && !matches!(self, Next | Back | Move(_) | Read(_))
    }

    /// Whether the player asked for something new. Old messages go then, and a stroke ends.
    pub(crate) fn is_deliberate(&self) -> bool {
        use Command::*;
        // Every load visits its address, which must not wipe what the load had to say.
        if let Visit(fragment) = self {
            return fragment.starts_with(life::LINK_MARK);
        }
        !matches!(
            self,
            Tick | Spin
                | Roll(_)
                | Speak
                | Redraw
                | ReducedMotion(_)
                | Explaining(_)
                | Refresh
                | Hover(_)
                | Work(_)
                | Save
                | StorageChanged
                | WasKeptAs(_)
                | Visible(_)
                | Room(_)
                | Pointer(_)
                | Point(_)
                | Pan(_)
                | Stroke(_)
                | Copied(_)
        )
    }
}

/// A part of a stroke of painting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// Begin on this dot, whose state decides between drawing and erasing.
    Start(Point),
    /// Go on in a straight line to this dot.
    To(Point),
    /// Go on by this step, beginning at the cursor if need be.
    By(Point),
    End,
    /// Take the stroke back: it was the start of a pinch.
    Abandon,
}

/// Something done to the selection, or to what is held over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Start selecting, or stop.
    Select,
    SelectAll,
    Copy,
    Cut,
    Delete,
    Paste,
    Move,
    Turn(Turn),
    Place,
    /// Go back to drawing.
    Done,
}

/// A question about the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// All of it, as objects and places.
    Board,
    Row,
    Column,
    Neighbours,
    Why,
    /// Go to the next live cell, or object, in reading order.
    LiveCell {
        backwards: bool,
    },
    Object {
        backwards: bool,
    },
    /// Play it as sound.
    Sweep,
}

/// A form in which the board leaves the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    File(Format),
    Clipboard(Format),
    Svg,
    Png,
    /// A page without script that plays the run from this generation.
    Replay,
}

/// A field that is typed in or chosen from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Width,
    Height,
    World,
    Rule,
    /// The menu of well-known rules.
    RuleMenu,
    Speed,
    Density,
    Verbosity,
    Language,
    Engine,
    /// The memory cap, in mebibytes.
    Memory,
    Generation,
}

/// A move of the cursor, as in the ARIA grid pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    By(Point),
    RowStart,
    RowEnd,
    First,
    Last,
}

impl Motion {
    /// Where the move leads, when a step is `stride` cells and Home and End go to the ends of `ends`.
    pub(crate) fn from(self, cursor: Point, stride: i64, ends: Rect) -> Point {
        match self {
            Self::By(step) => {
                cursor + Point::new(step.x.saturating_mul(stride), step.y.saturating_mul(stride))
            }
            Self::RowStart => Point::new(ends.left, cursor.y),
            Self::RowEnd => Point::new(ends.right - 1, cursor.y),
            Self::First => ends.corner(),
            Self::Last => Point::new(ends.right - 1, ends.bottom - 1),
        }
    }
}
