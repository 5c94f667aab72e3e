//! Hands the theme to the stylesheet, and reads back the ink and the paper that come of it.

use app::Colours;
use life::{Colour, Theme};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::dom::{self, Root};

pub fn show(root: &Root, colours: Colours) {
    let (page, board): (&HtmlElement, HtmlElement) =
        (root.element().unchecked_ref(), root.get("board"));
    dom::set_flag(&board, "data-ages", colours.ages);
    dom::set_flag(&board, "data-grid", colours.grid);
    let colour = |of: fn(Theme) -> Colour| colours.theme.map(|it| dom::colour(of(it)));
    dom::set_property(page, "--paper", &colour(Theme::paper).unwrap_or_default());
    dom::set_property(page, "--ink", &colour(Theme::ink).unwrap_or_default());
    match colours.theme.map(Theme::is_dark) {
        Some(dark) => dom::set_attribute(page, "data-paper", if dark { "dark" } else { "light" }),
        None => dom::set_flag(page, "data-paper", false),
    }
}

/// Without a theme, the stylesheet gives both to the overview. A colour that is not `rgb(…)` is taken
/// for the usual one.
pub fn ink_and_paper(root: &Root, colours: Colours) -> [Colour; 2] {
    if let Some(theme) = colours.theme {
        return [theme.ink(), theme.paper()];
    }
    [("color", [0; 3]), ("border-top-color", [u8::MAX; 3])].map(|(property, usual)| {
        let text = dom::style_of(&root.get("overview"), property);
        let mut numbers = text.split(['(', ',', ')']).skip(1).map(|it| it.trim().parse().ok());
        usual.map(|channel| numbers.next().flatten().unwrap_or(channel))
    })
}
