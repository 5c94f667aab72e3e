//! Everything that can be asked of the app.

use life::{Format, Pattern, Point, Turn};

use crate::embedding::Embedding;
use crate::settings::{Field, Switch};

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
    /// Turn the cube's layer through the cursor a quarter turn, this way on the screen. On a flat
    /// world, nudge what is selected or held.
    Twist(Point),
    Pointer(Pointer),

    Next,
    Back,
    Reset,
    /// Give up any soup, file or copy that is being made; or else stop a long jump where it is.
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
    /// The same for a file, as in [`Command::OpenFile`].
    PasteFile {
        name: String,
        bytes: Option<Vec<u8>>,
    },
    /// Read a pattern, and hold it over the board.
    Stamp(String),
    /// Open, or hold over the board, the [`Exhibit`](crate::library::Exhibit) with this index.
    OpenEntry(usize),
    StampEntry(usize),
    Export(Export),
    /// The page's address has this fragment, `#` included.
    Visit(String),
    Boards(BoardsAction),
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
    /// The page is about to be closed or reloaded.
    Leave,
    /// The job that [`App::take_job`](crate::App::take_job) gave has ended.
    JobDone,
    /// Another tab has written to the storage.
    StorageChanged,
    /// The page was shown or hidden.
    Visible(bool),
    /// The board may be this many pixels wide and high.
    Room([u32; 2]),
    /// The browser would not carry out [`Effect::ReadClipboard`](crate::Effect::ReadClipboard).
    PasteRefused,

    /// Open and play the first screen's pattern with this index.
    Start(usize),
    /// Do to a dot, or to the cursor's cell, what a click on its box would do.
    Toggle(Option<Point>),
    /// Put the cursor on a dot, and say why its cell lives or dies.
    Look(Point),
    /// A middle or right button goes down. The drag that follows pans, whatever the tool.
    Grab(Pointer),
    /// Zoom about a place so many pixels from the board's corner.
    ZoomAt {
        steps: i32,
        at: [f64; 2],
    },
    /// End a turn of the cube with a face in front.
    SquareUp,
    /// Go this many stops faster, or slower if it is negative.
    ChangeSpeed(i32),
    /// The speed's slider is held at this place, from 0 to 1.
    SlideSpeed(f64),
    /// Take away the notice, the problem and the description.
    Dismiss,
    /// A field was entered by a press elsewhere, whose click must not wipe what came of that.
    KeepNotice,
    /// Move the focus to the cursor.
    FocusBoard,
    Arrange(Arrangement),
    /// Whether the device is worked by touch.
    Touch(bool),

    /// Turn a switch on if it is off, and off if it is on.
    Flip(Switch),
    /// Start the search of soups, stop it, or go on with it.
    ToggleSearch,
    /// Open the soup of a [`SoupFrame`](crate::SoupFrame).
    OpenSoup(String),

    /// Hand over a GIF of the selection, or else of the board. This is its number of frames as it
    /// was typed, which may be empty.
    ExportGif(String),
    /// Copy or share a link or embed code that says how the board is to be played.
    Publish(Publication),
    /// Show the same embed code, and what it looks like, without copying it.
    Preview(Publication),
    /// Make the link and the embed code that are on show again, with these options.
    SetShareOptions(Publication),
    /// The link, the element or its text asks an embed to show this.
    Embed(Box<Embedding>),
    /// Take an embed back to the pattern that it was given.
    Restart,
    /// An embed's link to the full app is about to be followed.
    RenewLink,
    /// An embed was scrolled into sight, or out of it.
    OnScreen(bool),
    /// A finger goes down on an embed. It is a click if it stays, and pans if it moves.
    Slide(Pointer),

    Puzzle(PuzzleAction),
}

/// Something done with the stored boards. A number is a board's id.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardsAction {
    /// Add a copy of the board on show, under this name.
    SaveAs(String),
    Open(u64),
    Stamp(u64),
    Rename(u64, String),
    Delete(u64),
    /// Hand over every board in one file, which [`Command::OpenFile`] restores.
    Download,
    /// List only those whose names hold this text.
    Search(String),
    ShowMore(BoardKind),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardKind {
    Saved,
    Recent,
}

/// Something done in solving a puzzle, or in setting one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PuzzleAction {
    /// Begin our own puzzle with this index.
    Open(usize),
    Check,
    Hint,
    TryAgain,
    /// Bring back the answer with the best score, and check it.
    ShowBest,
    /// Go on to our next puzzle.
    Next,
    Leave,
    /// Read the task out again.
    ReadTask,
    CopyAnswer,
    /// Offer to forget which puzzles are solved.
    ForgetProgress,

    /// Open the form for setting a puzzle.
    Set,
    /// The same, with the board and the words of the puzzle in hand.
    Adapt,
    Mark(PuzzleArea),
    /// Play the form's puzzle.
    Try,
    HandOut(PuzzleForm),
}

/// What a teacher makes of the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PuzzleArea {
    /// The cells that may be changed.
    Open,
    /// Nothing: any cell may be changed.
    Anywhere,
    Target,
}

/// How a puzzle is handed to a class.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PuzzleForm {
    Link,
    Embed,
}

/// What the Share panel asks for.
#[derive(Clone, Debug, PartialEq)]
pub struct Publication {
    pub form: Form,
    /// Whether it plays at once, at the present speed.
    pub plays: bool,
    /// The generations after which it starts again, as they were typed. Empty for never.
    pub loop_after: String,
}

/// How a board is handed to other people.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Form {
    Link,
    /// A link, through the system's share sheet.
    ShareSheet,
    Element,
    Iframe,
}

impl From<Form> for Publication {
    /// The board alone, paused.
    fn from(form: Form) -> Self {
        Self { form, plays: false, loop_after: String::new() }
    }
}

/// A change to what stands around the board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Arrangement {
    Open(Panel),
    /// Close this panel if it is the open one.
    Close(Panel),
    Toggle(Panel),
    /// Close whatever stands beside the board.
    CloseAll,
    /// Show only the board and the play bar, or everything again.
    FullScreen(bool),
    ToggleFullScreen,
}

/// One of the panels, of which at most one is open.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Panel {
    Patterns,
    Boards,
    Explain,
    Learn,
    World,
    Share,
    Settings,
    Soups,
    /// The form for setting a puzzle, which is reached from Learn.
    Setter,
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

/// A change of tool, or something done to the selection or to what is held over the board.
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
    /// Put down the selection or what is held, and go back to the tool before.
    Done,
    /// Take up the tool that draws, or the one that looks around and changes no cell.
    Draw,
    Look,
    /// Start selecting, even if something is selected already.
    SelectAfresh,
    /// Select the whole object at a dot, or at the cursor.
    SelectObject(Option<Point>),
    /// Move what is selected or held by this step.
    Nudge(Point),
    /// Take what is selected or held one generation on, by itself.
    Advance,
    /// Go round the ways in which a stamp meets the cells under it.
    NextStampMode,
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
    /// The profile of the selection, or else of the board.
    Profile,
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

/// A move of the cursor, as in the ARIA grid pattern.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    By(Point),
    RowStart,
    RowEnd,
    First,
    Last,
}

/// A pointer event over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: Phase,
    /// Where the pointer is on the screen.
    pub at: [f64; 2],
    /// Where the board's top-left corner is on the screen.
    pub board: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The first pointer of a gesture goes down.
    Press,
    /// Another finger joins it.
    Join,
    Move,
    /// A mouse or pen moves with nothing pressed.
    Hover,
    Release,
    Cancel,
    /// The wheel asks to pan by this many pixels.
    Scroll([f64; 2]),
    /// The wheel asks to zoom out by this many pixels, or in if it is negative.
    Magnify(f64),
}
