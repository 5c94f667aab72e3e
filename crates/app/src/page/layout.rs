//! What stands around the board: the welcome, a panel or nothing.

use crate::command::Layout;
use crate::frame::LayoutFrame;

impl LayoutFrame {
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
