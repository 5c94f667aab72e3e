//! What stands around the board: the welcome, a panel or nothing.

use crate::command::{Arrangement, Panel};

/// It is its own share of the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutFrame {
    /// Whether the rule and the starters are on show, as they are until a panel is first opened.
    pub welcome: bool,
    pub panel: Option<Panel>,
    /// Whether only the board and the play bar are on show.
    pub full_screen: bool,
}

impl Default for LayoutFrame {
    fn default() -> Self {
        Self { welcome: true, panel: None, full_screen: false }
    }
}

impl LayoutFrame {
    pub(crate) fn arrange(&mut self, change: Arrangement) {
        match change {
            Arrangement::Close(panel) | Arrangement::Toggle(panel) if self.panel == Some(panel) => {
                self.panel = None;
            }
            Arrangement::Close(_) => {}
            Arrangement::Open(panel) | Arrangement::Toggle(panel) => {
                self.welcome = false;
                self.panel = Some(panel);
            }
            Arrangement::CloseAll => {
                self.welcome = false;
                self.panel = None;
            }
            Arrangement::FullScreen(on) => self.full_screen = on,
            Arrangement::ToggleFullScreen => self.full_screen = !self.full_screen,
        }
    }
}
