//! How the states of a rule that has more than two are shown, in the board's present colours.

use app::Palette;
use life::Colour;
use web_sys::HtmlElement;

use crate::dom;

/// A palette on one ink and paper.
pub struct States {
    pub palette: Palette,
    ink: Colour,
    /// For each state.
    colours: Vec<Colour>,
}

impl States {
    pub fn new(palette: Palette, [ink, paper]: [Colour; 2]) -> Self {
        let colours = palette.states().map(|state| palette.colour(state, ink, paper)).collect();
        Self { palette, ink, colours }
    }

    /// A held stamp may have a state that the rule lacks, and that is shown in ink.
    pub fn colour(&self, state: u8) -> Colour {
        self.colours.get(usize::from(state)).copied().unwrap_or(self.ink)
    }

    /// Makes a box or a swatch that showed the state `before` show another, but for its tick.
    pub fn dress(&self, element: &HtmlElement, before: u8, state: u8) {
        let look = self.palette.look(state);
        if state == 0 {
            // The stylesheet reads the rest only beside this.
            return dom::set_flag(element, "data-look", false);
        }
        if before == 0 || look != self.palette.look(before) {
            _ = element.set_attribute("data-look", look.name());
        }
        if let Some(sign) = self.palette.sign(state) {
            _ = element.set_attribute("data-sign", &sign);
        }
        dom::set_property(element, "--colour", &dom::colour(self.colour(state)));
    }
}
