//! The generation and the population, and the field on the counter that goes to a generation.

use app::Frame;
use app::command::Play;
use web_sys::Event;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Listeners;

pub fn listen(root: &Root, listeners: &Listeners) {
    let (field, game) = (root.input("go-to"), root.clone());
    listeners.on_submit(field.clone(), |text| Play::JumpTo(text).into());
    // The field covers the counter for as long as it has the focus.
    listeners
        .add(&root.get("go-form"), "submit", move |_: &Event| game.pass_focus_to_board("go-form"));
    listeners.add(&root.get("go-to"), "focus", move |_: &Event| field.select());
}

pub fn render(root: &Root, frame: &Frame, words: &Catalogue) {
    root.set_text("generation", &words.number(&frame.generation));
    root.set_text("population", &words.number(&frame.population));
    // They change as fast as the board does; see `view/muting.rs`.
    dom::set_aria_hidden(&root.get("counters"), frame.board.racing);
}
