//! Every button that always means the same command, by the owner of that command. Next is the
//! controller's.

use app::Switch;
use app::command::*;
use life::{Point, Turn};
use web_sys::Element;

use crate::dom;
use crate::runtime::Listeners;

const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);

/// The id of each button, and its command.
const BUTTONS: &[(&str, Command)] = &[
    ("back", Command::Play(Play::Back)),
    ("reset", Command::Play(Play::Reset)),
    ("cancel", Command::Play(Play::Cancel)),
    ("slower", Command::Play(Play::ChangeSpeed(-1))),
    ("faster", Command::Play(Play::ChangeSpeed(1))),
    ("undo", Command::Edit(Edit::Undo)),
    ("redo", Command::Edit(Edit::Redo)),
    ("clear", Command::Edit(Edit::Clear)),
    ("twist-left", Command::Edit(Edit::Twist(LEFT))),
    ("twist-right", Command::Edit(Edit::Twist(RIGHT))),
    ("twist-up", Command::Edit(Edit::Twist(UP))),
    ("twist-down", Command::Edit(Edit::Twist(DOWN))),
    ("zoom-in", Command::View(View::Zoom(1, Anchor::LiveCells))),
    ("zoom-out", Command::View(View::Zoom(-1, Anchor::LiveCells))),
    ("fit", Command::View(View::Fit)),
    ("pan-left", Command::View(View::Page(LEFT))),
    ("pan-right", Command::View(View::Page(RIGHT))),
    ("pan-up", Command::View(View::Page(UP))),
    ("pan-down", Command::View(View::Page(DOWN))),
    ("turn-left", Command::View(View::Page(LEFT))),
    ("turn-right", Command::View(View::Page(RIGHT))),
    ("turn-up", Command::View(View::Page(UP))),
    ("turn-down", Command::View(View::Page(DOWN))),
    ("tool-draw", Command::Tools(Tools::Draw)),
    ("tool-look", Command::Tools(Tools::Look)),
    ("copy", Command::Tools(Tools::Copy)),
    ("cut", Command::Tools(Tools::Cut)),
    ("paste-cells", Command::Tools(Tools::Paste)),
    ("move", Command::Tools(Tools::Move)),
    ("place", Command::Tools(Tools::Place)),
    ("rotate", Command::Tools(Tools::Turn(Turn::Clockwise))),
    ("flip-across", Command::Tools(Tools::Turn(Turn::FlipAcross))),
    ("flip-down", Command::Tools(Tools::Turn(Turn::FlipDown))),
    ("stamp-mode", Command::Tools(Tools::NextStampMode)),
    ("nudge-left", Command::Tools(Tools::Nudge(LEFT))),
    ("nudge-right", Command::Tools(Tools::Nudge(RIGHT))),
    ("nudge-up", Command::Tools(Tools::Nudge(UP))),
    ("nudge-down", Command::Tools(Tools::Nudge(DOWN))),
    ("advance", Command::Tools(Tools::Advance)),
    ("mark-undecided", Command::Tools(Tools::MarkUndecided)),
    ("unmark-all", Command::Tools(Tools::UnmarkAll)),
    ("make-still", Command::Find(Find::Still)),
    ("still-board", Command::Find(Find::Still)),
    ("find-another", Command::Find(Find::Another)),
    ("find-smaller", Command::Find(Find::Smaller)),
    ("wind-back", Command::Tools(Tools::WindBack)),
    ("find-place", Command::Tools(Tools::FindPlaceByButton)),
    ("done", Command::Tools(Tools::Done)),
    ("cancel-stamp", Command::Tools(Tools::Done)),
    ("toggle-fate", Command::Settings(Settings::Toggle(Switch::Fate))),
    ("offer", Command::Notice(Notice::Accept)),
    ("dismiss", Command::Notice(Notice::Dismiss)),
    ("full-screen", Command::Layout(Layout::ToggleFullScreen)),
    ("all-patterns", Command::Layout(Layout::Open(Panel::Patterns))),
    ("all-puzzles", Command::Layout(Layout::Open(Panel::Learn))),
    ("close-welcome", Command::Layout(Layout::CloseAll)),
    ("random", Command::Files(Files::Random)),
    ("make-soup", Command::Files(Files::Random)),
    ("input-a", Command::Files(Files::SwitchInput(0))),
    ("input-b", Command::Files(Files::SwitchInput(1))),
    ("copy-post", Command::Files(Files::Export(Export::Post))),
    ("replay", Command::Files(Files::Export(Export::Replay))),
    ("download-saves", Command::Boards(Boards::Download)),
    ("more-saved", Command::Boards(Boards::ShowMore(BoardKind::Saved))),
    ("more-recent", Command::Boards(Boards::ShowMore(BoardKind::Recent))),
    ("describe", Command::Read(Read::Board)),
    ("sweep", Command::Read(Read::Sweep)),
    ("chart-csv", Command::Study(Study::DownloadChart(ChartFile::Csv))),
    ("chart-picture", Command::Study(Study::DownloadChart(ChartFile::Picture))),
    ("search-soups", Command::Study(Study::ToggleSearch)),
    ("restart-search", Command::Study(Study::RestartSearch)),
    ("download-tally", Command::Study(Study::DownloadTally)),
    ("open-soup-id", Command::Files(Files::OpenSoupOfId)),
    ("first-lesson", Command::Lesson(Lesson::Continue)),
    ("start-lesson", Command::Lesson(Lesson::Continue)),
    ("continue-lesson", Command::Lesson(Lesson::Continue)),
    ("end-lesson", Command::Lesson(Lesson::End)),
    ("lesson-puzzles", Command::Puzzle(Puzzle::Open(0))),
    ("leave-puzzle", Command::Puzzle(Puzzle::Leave)),
    ("show-best", Command::Puzzle(Puzzle::ShowBest)),
    ("forget-progress", Command::Puzzle(Puzzle::ForgetProgress)),
    ("set-puzzle", Command::Author(Author::Open)),
    ("adapt-puzzle", Command::Author(Author::Adapt)),
    ("mark-open", Command::Author(Author::Mark(PuzzleArea::Open))),
    ("mark-anywhere", Command::Author(Author::Mark(PuzzleArea::Anywhere))),
    ("mark-target", Command::Author(Author::Mark(PuzzleArea::Target))),
    ("try-puzzle", Command::Author(Author::Try)),
    ("copy-puzzle", Command::Author(Author::Share(Form::Link))),
    ("embed-puzzle", Command::Author(Author::Share(Form::Iframe))),
];

pub fn listen(within: &Element, listeners: &Listeners) {
    for button in dom::all(within, "button[id], #inputs input") {
        let id = button.id();
        if let Some((_, command)) = BUTTONS.iter().find(|entry| entry.0 == id) {
            listeners.send_on(&button, "click", command.clone());
        }
    }
}
