//! What the player does to the board, and asks about it.

use life::{Point, Turn};

use crate::settings::{Setting, Switch};

/// A change to the cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// A box was checked or unchecked. With more than two states, only the click counts.
    Set {
        dot: Point,
        alive: bool,
    },
    /// Do to a dot, or to the cursor's cell, what a click on its box would do.
    Toggle(Option<Point>),
    /// A dot was clicked while selecting or stamping.
    Tap(Point),
    /// Turn the cube's layer through the cursor a quarter turn, this way on the screen. On a flat
    /// world, nudge what is selected or held.
    Twist(Point),
    /// Choose the state that the brush draws.
    Brush(Brush),
    Clear,
    Undo,
    Redo,
}

/// A choice from the palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    State(u8),
    /// The next state, and after the last the first.
    Next {
        backwards: bool,
    },
    /// The state of the cursor's cell.
    AtCursor,
}

/// A change of tool, or something done to the selection or to what is held over the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tools {
    Draw,
    /// Take up the tool that pans, and changes no cell.
    Look,
    /// Start selecting, even if something is selected already.
    Select,
    /// Start selecting, or stop.
    ToggleSelect,
    SelectAll,
    /// Select the whole object at a dot, or at the cursor.
    SelectObject(Option<Point>),
    Copy,
    Cut,
    Delete,
    Paste,
    Move,
    Turn(Turn),
    /// Move what is selected or held by this step.
    Nudge(Point),
    /// Take what is selected or held one generation on, by itself.
    Advance,
    /// Take it one generation back, if it is a spaceship or repeats in place.
    WindBack,
    /// Search around what is held for places that suit it, or take it to the next one.
    FindPlace {
        backwards: bool,
    },
    /// The same from a button, on whose way a mouse has dragged the stamp along.
    FindPlaceByButton,
    /// Light the places that have the outcome with this index in the menu.
    ShowPlaces(usize),
    /// Go round the ways in which a stamp meets the cells under it.
    NextStampMode,
    Place,
    /// Mark the selection's empty cells as undecided. Without one, switch the brush to or from that.
    MarkUndecided,
    UnmarkAll,
    /// Put down the selection or what is held, and go back to the tool before.
    Done,
}

/// A field of the World panel, and its new text.
#[derive(Clone, Debug, PartialEq)]
pub struct World(pub WorldField, pub String);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorldField {
    Width,
    Height,
    Shape,
    Rule,
    /// The menu of well-known rules.
    RuleMenu,
    /// The switch that adds History to the rule, or takes its marks off. It has no text.
    History,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Settings {
    Enter(Setting, String),
    Switch(Switch, bool),
    Toggle(Switch),
}

/// A step in the middle of pointing, dragging or painting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    /// A raw event, which the gesture recogniser turns into other commands.
    Event(Pointer),
    /// A middle or right button goes down. The drag that follows pans, whatever the tool.
    Grab(Pointer),
    /// A finger goes down on an embed. It is a click if it stays, and pans if it moves.
    Slide(Pointer),
    /// A pointer goes down with Shift held. The brush then draws a straight line.
    Line(Pointer),
    /// The mouse rests over this dot.
    Hover(Point),
    PutCursor(Point),
    Stroke(Stroke),
    /// Move the window by this many dots.
    Pan(Point),
    /// Turn the near side of the cube so many radians to the right and downward.
    Roll([f64; 2]),
    /// End a turn of the cube with a face in front.
    SquareUp,
}

/// A move of the cursor or the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Move(Motion),
    /// Put the cursor on a dot. The page then says why its cell lives or dies.
    Inspect(Point),
    /// Move the window by this many quarters of its size, or turn the cube that way.
    Page(Point),
    /// Zoom in by so many steps, or out if that is negative.
    Zoom(i32, Anchor),
    /// From the overview, return to checkboxes at a dot or at the cursor.
    ZoomInto(Option<Point>),
    Fit,
}

/// What stays in place during a zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    LiveCells,
    Cursor,
    /// The place so many pixels from the board's corner.
    Pixel([f64; 2]),
}

/// A move in time.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Next,
    Back,
    Reset,
    /// Go to a generation, as it was typed.
    JumpTo(String),
    /// Give up any soup, file or copy that is being made; or else stop a long jump where it is.
    Cancel,
    Autoplay(bool),
    ToggleAutoplay,
    /// Go this many stops faster, or slower if it is negative.
    ChangeSpeed(i32),
    /// The speed's slider is held at this place, from 0 to 1.
    SlideSpeed(f64),
}

/// Solving a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Puzzle {
    /// Begin the built-in puzzle with this index.
    Open(usize),
    Next,
    Check,
    Hint,
    TryAgain,
    /// Bring back the answer with the best score, and check it.
    ShowBest,
    ReadTask,
    Leave,
    /// Offer to forget which puzzles are solved.
    ForgetProgress,
}

/// A question about the board, whose answer is read out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Read {
    /// All of it, as objects and places.
    Board,
    Row,
    Column,
    Neighbours,
    Why,
    /// Go to the next live cell in reading order.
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

/// The controls of the census and of the soup search.
#[derive(Clone, Debug, PartialEq)]
pub enum Study {
    /// Go to an object of the census's kind with this index.
    GoToKind(usize),
    /// Go to the generation at this place across the chart, from 0 to 1.
    GoToChartPlace(f64),
    /// Go to the generation at this stop of the chart's slider.
    GoToChartStop(u32),
    DownloadChart(ChartFile),
    SetSeed(String),
    /// Start the search of soups, stop it, or go on with it.
    ToggleSearch,
    /// Forget what it has found, and start a new one.
    RestartSearch,
    DownloadTally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChartFile {
    Csv,
    Picture,
}

/// A part of a stroke of painting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    /// Begin on this dot, whose state decides between drawing and erasing.
    Start(Point),
    /// Go on in a straight line to this dot.
    To(Point),
    /// Make the whole stroke one straight line, from where it began to this dot.
    Straighten(Point),
    /// Draw a line from the last cell drawn to this dot, as a stroke of its own.
    Connect(Point),
    /// Go on by this step, beginning at the cursor if need be.
    By(Point),
    End,
    /// Take the stroke back: it was the start of a pinch.
    Abandon,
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
