//! Every button that always means the same command, one entry each. Next is the controller's.

use app::{
    Arrangement, BoardsAction, Command, Edit, Export, Panel, PuzzleAction, PuzzleArea, PuzzleForm,
    Reading, Switch,
};
use life::{Point, Turn};

use crate::dom::{Listener, Root};
use crate::runtime::{Part, Sender};

const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);

/// The id of each button, and its command.
const BUTTONS: &[(&str, Command)] = &[
    ("back", Command::Back),
    ("reset", Command::Reset),
    ("cancel", Command::Cancel),
    ("undo", Command::Undo),
    ("redo", Command::Redo),
    ("clear", Command::Clear),
    ("random", Command::Random),
    ("offer", Command::Accept),
    ("dismiss", Command::Dismiss),
    ("slower", Command::ChangeSpeed(-1)),
    ("faster", Command::ChangeSpeed(1)),
    ("full-screen", Command::Arrange(Arrangement::ToggleFullScreen)),
    // The first screen
    ("try-gun", Command::Start(0)),
    ("all-patterns", Command::Arrange(Arrangement::Open(Panel::Patterns))),
    ("first-lesson", Command::Lesson),
    ("close-welcome", Command::Arrange(Arrangement::CloseAll)),
    // The view
    ("zoom-in", Command::Zoom { steps: 1, about: None }),
    ("zoom-out", Command::Zoom { steps: -1, about: None }),
    ("fit", Command::Fit),
    ("pan-left", Command::Page(LEFT)),
    ("pan-right", Command::Page(RIGHT)),
    ("pan-up", Command::Page(UP)),
    ("pan-down", Command::Page(DOWN)),
    // The cube
    ("turn-left", Command::Page(LEFT)),
    ("turn-right", Command::Page(RIGHT)),
    ("turn-up", Command::Page(UP)),
    ("turn-down", Command::Page(DOWN)),
    ("twist-left", Command::Twist(LEFT)),
    ("twist-right", Command::Twist(RIGHT)),
    ("twist-up", Command::Twist(UP)),
    ("twist-down", Command::Twist(DOWN)),
    // The tools, the selection and the stamp
    ("tool-draw", Command::Edit(Edit::Draw)),
    ("tool-look", Command::Edit(Edit::Look)),
    ("copy", Command::Edit(Edit::Copy)),
    ("cut", Command::Edit(Edit::Cut)),
    ("paste-cells", Command::Edit(Edit::Paste)),
    ("move", Command::Edit(Edit::Move)),
    ("place", Command::Edit(Edit::Place)),
    ("rotate", Command::Edit(Edit::Turn(Turn::Clockwise))),
    ("flip-across", Command::Edit(Edit::Turn(Turn::FlipAcross))),
    ("flip-down", Command::Edit(Edit::Turn(Turn::FlipDown))),
    ("stamp-mode", Command::Edit(Edit::NextStampMode)),
    ("nudge-left", Command::Edit(Edit::Nudge(LEFT))),
    ("nudge-right", Command::Edit(Edit::Nudge(RIGHT))),
    ("nudge-up", Command::Edit(Edit::Nudge(UP))),
    ("nudge-down", Command::Edit(Edit::Nudge(DOWN))),
    ("advance", Command::Edit(Edit::Advance)),
    ("flip-fate", Command::Flip(Switch::Fate)),
    ("done", Command::Edit(Edit::Done)),
    ("drop", Command::Edit(Edit::Done)),
    // Explaining
    ("describe", Command::Read(Reading::Board)),
    ("sweep", Command::Read(Reading::Sweep)),
    ("start-lesson", Command::Lesson),
    ("continue-lesson", Command::Lesson),
    ("end-lesson", Command::EndLesson),
    // Puzzles. The card's own buttons are in `puzzle.rs`
    ("all-puzzles", Command::Arrange(Arrangement::Open(Panel::Learn))),
    ("lesson-puzzles", Command::Puzzle(PuzzleAction::Open(0))),
    ("leave-puzzle", Command::Puzzle(PuzzleAction::Leave)),
    ("show-best", Command::Puzzle(PuzzleAction::ShowBest)),
    ("copy-answer", Command::Puzzle(PuzzleAction::CopyAnswer)),
    ("forget-progress", Command::Puzzle(PuzzleAction::ForgetProgress)),
    ("set-puzzle", Command::Puzzle(PuzzleAction::Set)),
    ("adapt-puzzle", Command::Puzzle(PuzzleAction::Adapt)),
    ("mark-open", Command::Puzzle(PuzzleAction::Mark(PuzzleArea::Open))),
    ("mark-anywhere", Command::Puzzle(PuzzleAction::Mark(PuzzleArea::Anywhere))),
    ("mark-target", Command::Puzzle(PuzzleAction::Mark(PuzzleArea::Target))),
    ("try-puzzle", Command::Puzzle(PuzzleAction::Try)),
    ("copy-puzzle", Command::Puzzle(PuzzleAction::HandOut(PuzzleForm::Link))),
    ("embed-puzzle", Command::Puzzle(PuzzleAction::HandOut(PuzzleForm::Embed))),
    // Soups
    ("make-soup", Command::Random),
    ("search-soups", Command::ToggleSearch),
    // Saving and sharing
    ("download-saves", Command::Boards(BoardsAction::Download)),
    ("svg", Command::Export(Export::Svg)),
    ("png", Command::Export(Export::Png)),
    ("replay", Command::Export(Export::Replay)),
];

pub struct Buttons {
    _listeners: Vec<Listener>,
}

impl Buttons {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listeners =
            BUTTONS.iter().map(|(id, command)| sender.on_click(&root.get(id), command.clone()));
        Self { _listeners: listeners.collect() }
    }
}

impl Part for Buttons {}
