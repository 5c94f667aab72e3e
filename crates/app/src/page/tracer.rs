//! The word or the picture that the player has brought, and the cells that it gives.

use std::rc::{Rc, Weak};

use life::{About, Cells, Generation, Grid, Pattern, Point, Rect, Snapshot, Window, World};

use crate::frame::TracingFrame;
use crate::library::Preset;
use crate::message::Message;
use crate::session::Session;
use crate::thumbnail;
use crate::tracing::{Source, Tuning};
use crate::view::View;

/// Five generations a second: slow enough to see the letters crumble.
const SPEED: u32 = 4;

/// The empty cells in view around a word, for it to spread into.
const MARGIN: u32 = 5;

pub struct Tracer {
    /// Or why there is none.
    source: Result<Source, Message>,
    tuning: Tuning,
    cells: Cells,
    frame: Option<Rc<TracingFrame>>,
    /// The `About` of the board that this source was last opened as.
    board: Weak<About>,
    /// The view that it was given.
    view: View,
}

impl Default for Tracer {
    fn default() -> Self {
        let (tuning, cells, frame, board, view) = Default::default();
        Self { source: Err(Message::WordMissing), tuning, cells, frame, board, view }
    }
}

impl Tracer {
    /// The tuning lasts from one word to the next. An empty field leaves a picture in place.
    pub fn set_source(&mut self, source: Result<Source, Message>) {
        let is_picture = |it: &Result<Source, _>| it.as_ref().is_ok_and(|it| !it.is_word);
        if is_picture(&self.source) && matches!(source, Err(Message::WordMissing)) {
            return;
        }
        if is_picture(&self.source) || is_picture(&source) {
            self.tuning = Tuning::default();
        }
        (self.source, self.board) = (source, Weak::new());
        self.tune(self.tuning);
    }

    pub fn tune(&mut self, tuning: Tuning) {
        let source = self.source.as_ref().ok();
        self.tuning = tuning;
        self.cells = source.map(|it| it.cells(tuning)).unwrap_or_default();
        let area = self.area();
        let (width, height) = (area.width(), area.height());
        self.frame = source.map(|source| {
            let path = thumbnail::path(&self.cells.picture(Window::of(area)));
            let preview = (format!("0 0 {} {}", 2 * width, 2 * height), path);
            let size = Message::TracingSize { width, height };
            TracingFrame { is_word: source.is_word, tuning, preview, size }.into()
        });
    }

    pub fn frame(&self) -> Option<Rc<TracingFrame>> {
        self.frame.clone()
    }

    pub fn pattern(&self) -> Result<Pattern, Message> {
        let name = self.source.as_ref().map_err(Message::clone)?.name.clone();
        if self.cells.is_empty() {
            return Err(Message::TracingEmpty);
        }
        let snapshot = Snapshot::new(self.cells.clone(), World::INFINITE);
        Ok(Pattern { snapshot, about: About { name, ..About::default() } })
    }

    /// Chooses the view and the speed of a board that has just been opened from these cells.
    pub fn show_board(&mut self, session: &mut Session) -> Result<(), Message> {
        let area = self.area().grown(MARGIN);
        session.apply_preset(Preset { speed: SPEED, area, follows: false })?;
        (self.board, self.view) = (Rc::downgrade(session.game().about()), session.camera().view());
        Ok(())
    }

    /// A phone's keyboard or sheet closes only after the board has opened, so the cells are fitted
    /// to their new room, unless they have moved on or the player has moved the view.
    pub fn on_resize(&mut self, session: &mut Session) {
        let is_at_start = *session.life().generation() == Generation::ZERO;
        let view = View { cursor: self.view.cursor, ..session.camera().view() };
        if is_at_start && view == self.view && self.has_board(session) {
            session.move_camera(|camera, _, _| camera.watch(self.area().grown(MARGIN), false));
            self.view = session.camera().view();
        }
    }

    /// Whether that board is still on show, with none of the player's work in it.
    pub fn has_board(&self, session: &Session) -> bool {
        let game = session.game();
        self.board.as_ptr() == Rc::as_ptr(game.about()) && !game.history().has_work()
    }

    /// Whether a word has been typed and not yet opened, while the player's board is empty.
    pub fn has_word_for(&self, session: &Session) -> bool {
        let is_new = self.board.ptr_eq(&Weak::new());
        let is_word = self.source.as_ref().is_ok_and(|it| it.is_word);
        is_new && is_word && session.activity().is_free() && session.game().stays_empty()
    }

    /// Whether these cells are held over the board.
    pub fn is_held(&self, session: &Session) -> bool {
        let cells = self.cells.moved_to(Point::ORIGIN).ok().map(Grid::from);
        session.editor().held().is_some_and(|held| Some(&held.piece.cells) == cells.as_ref())
    }

    fn area(&self) -> Rect {
        self.cells.bounds().unwrap_or_default()
    }
}
