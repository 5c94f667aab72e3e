//! Which colours the board has.

use life::Theme;

use super::state::Session;
use crate::settings::Switch;

impl Session {
    /// The player's theme, or else the board's own.
    pub fn chosen_theme(&self) -> Option<Theme> {
        self.settings().theme.or(self.game().board().theme.get())
    }

    /// The chosen theme, or else the one that suits the system.
    pub fn theme(&self) -> Theme {
        self.chosen_theme().unwrap_or(if self.device.is_dark { Theme::NIGHT } else { Theme::DAY })
    }

    /// The theme in which the board is drawn just now. `None` leaves its colours to the stylesheet,
    /// and so to an embed's host or to the system.
    pub fn board_theme(&self) -> Option<Theme> {
        let (device, theme) = (&self.device, self.theme());
        if device.is_printing {
            Some(Theme::LIGHT)
        } else if device.forces_colours || (device.is_embed && self.chosen_theme().is_none()) {
            None
        } else if self.is_on(Switch::Fate) || self.is_on(Switch::Rotor) {
            // Their tints would be taken for ages.
            Some(if theme.is_dark() { Theme::DARK } else { Theme::LIGHT })
        } else {
            Some(theme)
        }
    }

    /// Whether live cells are coloured by their age. More states have colours of their own.
    pub fn shows_ages(&self) -> bool {
        self.board_theme().is_some_and(|it| !it.is_plain()) && self.life().rule().states() == 2
    }
}
