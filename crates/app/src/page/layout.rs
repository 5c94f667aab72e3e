//! What stands around the board: the welcome, a panel or nothing.

use crate::command::Layout;
use crate::frame::LayoutFrame;
use crate::session::Session;

impl LayoutFrame {
    /// A stored board that has died out still has its past.
    pub(super) fn at_start(session: &Session) -> Self {
        Self { has_begun: session.game().can_go_back(), ..Self::default() }
    }

    /// Stepping an empty board is no beginning.
    pub(super) fn note_beginning(&mut self, session: &Session) {
        let game = session.game();
        self.has_begun |= !game.is_blank()
            || game.can_undo() && !game.can_go_back()
            || !session.activity().is_free()
            || !session.editor().has_brush()
            || session.camera().is_cube();
    }

    pub(super) fn handle(&mut self, command: Layout) {
        match command {
            Layout::Close(panel) | Layout::Toggle(panel) if self.panel == Some(panel) => {
                self.panel = None
            }
            Layout::Close(_) => {}
            Layout::Open(panel) | Layout::Toggle(panel) => {
                (self.is_welcome_closed, self.panel) = (true, Some(panel));
            }
            Layout::CloseAll => (self.is_welcome_closed, self.panel) = (true, None),
            Layout::ToggleFullScreen => self.full_screen = !self.full_screen,
            Layout::LeaveFullScreen => self.full_screen = false,
        }
    }
}
