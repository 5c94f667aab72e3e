//! The commands that only the full page has.

use std::rc::Rc;

use life::{Format, Pattern, Symmetry};

use serde::{Deserialize, Serialize};

use crate::message::Message;
use crate::tracing::{Pixels, Tuning};

/// Patterns on their way in or out.
#[derive(Clone, Debug, PartialEq)]
pub enum Files {
    /// Read a pattern, a link, a puzzle or a file of boards, and show it.
    Open(Input),
    /// The same for files that came together: rules, and patterns to choose from.
    OpenAll(Vec<Input>),
    /// Open the pattern with this index among those.
    Choose(usize),
    /// Open one of those files, or the member of a zip with this path.
    OpenPart(Rc<Input>, Option<String>),
    /// Open what was pasted outside any field, which never replaces the player's work.
    Paste(Input),
    /// The browser would not read the clipboard, so paste what this page last copied.
    PasteOwnCopy,
    /// Read a pattern, and hold it over the board.
    Stamp(String),
    /// Show a script's game.
    Load(Box<Pattern>),
    /// Follow the link in this fragment of the address.
    OpenLink(String),
    /// Open and play the first screen's pattern with this index.
    OpenStarter(usize),
    /// Open the [`GalleryItem`](crate::library::GalleryItem) with this index.
    OpenEntry(usize),
    StampEntry(usize),
    /// Run the logic gate on the board afresh, with the input that has this index switched over.
    SwitchInput(usize),
    /// Open or stamp what the search of soups lists with this [value](crate::FindFrame).
    PickFind(String),
    /// Open Catagolue's soup whose id is the seed.
    OpenSoupOfId,
    Trace(Trace),
    /// Make a soup for the selection, or else for the board.
    Random,
    /// Take up the stored board that the database has just given.
    ReceiveBoard,
    Export(Export),
    /// Download a picture of the selection, or else of the board.
    ExportImage(Image, ImageChoices),
}

/// Turning a word or a picture into cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Trace {
    /// What the field now holds, and how the browser has drawn it.
    Word(String, Option<Pixels>),
    /// The answer to [`Effect::DecodePicture`](crate::Effect::DecodePicture).
    Picture {
        file: String,
        pixels: Result<Pixels, Message>,
        is_pasted: bool,
    },
    Tune(Tuning),
    /// Open the cells as a new board, and play it.
    Open,
    Stamp,
}

/// A file, or text, which has no name.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: String,
    /// `None` if the browser could not read the file.
    pub bytes: Option<Vec<u8>>,
}

impl<T: Into<Vec<u8>>> From<T> for Input {
    fn from(text: T) -> Self {
        Self { name: String::new(), bytes: Some(text.into()) }
    }
}

/// A form in which the board leaves the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Export {
    File(Format),
    Clipboard(Format),
    /// RLE in `[code]` tags, on the clipboard.
    Post,
    /// A page without script that plays the run from this generation.
    Replay,
}

/// A kind of picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Image {
    Svg,
    Png,
    /// With its frames as they were typed.
    Gif(String),
}

/// What the Share panel says about a picture. Its colours are the board's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImageChoices {
    /// The most pixels along its longer side.
    pub size: Option<u32>,
    pub grid: bool,
    pub only_view: bool,
}

/// A search for cells. Numbers are as they were typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Find {
    /// One generation that leads to the selection, or else to the board.
    Parent,
    Earlier {
        generations: String,
        few_cells: bool,
    },
    /// Go so many generations back from the board's `STOP`, in one search.
    WholeWay(u32),
    /// Decide the undecided cells, or else the selection's empty ones.
    Complete {
        wanted: Wanted,
        symmetry: Symmetry,
    },
    /// Add cells around the selection, or else the board, so that it is a still life.
    Still,
    Another,
    Smaller,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wanted {
    StillLife,
    Oscillator { period: String },
    Spaceship { period: String, right: String, down: String },
}

/// Links and embed code for the board, or for the puzzle on it.
#[derive(Clone, Debug, PartialEq)]
pub enum Share {
    /// Show it, and send it to the clipboard or the share sheet.
    Send(ShareOptions),
    Preview(ShareOptions),
    /// Make the link and the embed code that are on show again, with these options.
    SetOptions(ShareOptions),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShareOptions {
    pub form: Form,
    /// Whether it plays at once, at the present speed.
    pub plays: bool,
    /// The generations after which it starts again, as they were typed. Empty for never.
    pub loop_after: String,
}

/// How a board is handed to other people.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Link,
    /// A link, through the system's share sheet.
    ShareSheet,
    Element,
    Iframe,
}

impl From<Form> for ShareOptions {
    /// The board alone, paused.
    fn from(form: Form) -> Self {
        Self { form, plays: false, loop_after: String::new() }
    }
}

/// The stored boards. A number is a board's id.
#[derive(Clone, Debug, PartialEq)]
pub enum Boards {
    /// Add a copy of the board on show, under this name.
    SaveAs(String),
    Open(u64),
    Stamp(u64),
    Rename(u64, String),
    Delete(u64),
    /// Download every board in one file, which [`Files::Open`] restores.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    /// Start it, or go on to its next chapter, or after the last one end it.
    Continue,
    End,
}

/// The teacher's form for making a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Author {
    Open,
    /// Open it with the board and the words of the puzzle that is being solved.
    Adapt,
    Enter(PuzzleField, String),
    Mark(PuzzleArea),
    /// Play the form's puzzle.
    Try,
    Share(Form),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleField {
    Goal,
    Period,
    Object,
    Least,
    Changes,
    Title,
    Task,
    Hint,
}

/// What a teacher makes of the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleArea {
    /// The cells that may be changed.
    Open,
    /// Nothing: any cell may be changed.
    Anywhere,
    Target,
}

/// The buttons in the status line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    /// Do what the notice offers.
    Accept,
    /// Take away the notice, the problem and the description.
    Dismiss,
}

/// A change to what stands around the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Open(Panel),
    /// Close this panel if it is the open one.
    Close(Panel),
    Toggle(Panel),
    /// Close whatever stands beside the board.
    CloseAll,
    /// Show only the board and the play bar, or everything again.
    ToggleFullScreen,
    LeaveFullScreen,
}

/// One of the panels, of which at most one is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Patterns,
    Boards,
    Explain,
    /// Searches for cells, for places and among soups.
    Search,
    Learn,
    /// The form for making a puzzle, which is reached from Learn.
    Author,
    World,
    View,
    Share,
    Settings,
}
