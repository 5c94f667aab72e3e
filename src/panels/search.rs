//! Earlier and Complete, in the Search panel.

use app::Frame;
use app::command::{Find, Tools, Wanted};
use life::Symmetry;
use web_sys::{Event, KeyboardEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Listeners;

pub fn listen(root: &Root, listeners: &Listeners) {
    for (id, command) in
        [("earlier-form", earlier as fn(&Root) -> Find), ("complete-form", complete)]
    {
        let panel = root.clone();
        listeners.on(&root.get(id), "submit", move |event: &Event| {
            event.prevent_default();
            Some(command(&panel))
        });
        // The page's own keys do not reach into a field.
        listeners.on(&root.get(id), "keydown", |event: &KeyboardEvent| {
            (event.key() == "Escape" && dom::is_typing(event)).then_some(Tools::Done)
        });
    }
}

pub fn render(root: &Root, frame: &Frame, _: &Catalogue) {
    root.set_available("find-another", frame.controls.has_answer);
    root.set_available("find-smaller", frame.controls.has_answer);
    let is_pressed = frame.board.marking.to_string();
    dom::set_attribute(&root.get("mark-undecided"), "aria-pressed", &is_pressed);
}

fn earlier(root: &Root) -> Find {
    Find::Earlier {
        generations: root.input("earlier-generations").value(),
        few_cells: root.input("few-cells").checked(),
    }
}

fn complete(root: &Root) -> Find {
    let value = |id| root.input(id).value();
    let wanted = match value("wanted").as_str() {
        "oscillator" => Wanted::Oscillator { period: value("oscillator-period") },
        "spaceship" => Wanted::Spaceship {
            period: value("ship-period"),
            right: value("ship-right"),
            down: value("ship-down"),
        },
        _ => Wanted::StillLife,
    };
    let symmetry = Symmetry::named(&value("wanted-symmetry")).unwrap_or(Symmetry::NONE);
    Find::Complete { wanted, symmetry }
}
