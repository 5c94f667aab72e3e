//! What is in each panel. A panel is built and wired when it first opens.

use app::command::Panel;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use words::Catalogue;

use super::{
    author, boards, buttons, chart, choice, explain, fields, labels, learn, library, patterns,
    places, search, settings, share, soups, themes, tracing, world,
};
use crate::dom::Root;
use crate::runtime::{Component, Listeners};

/// Adds a panel's markup to the page. Gives its element, and the components that show it.
pub fn build(
    panel: Panel,
    markup: &str,
    root: &Root,
    listeners: &Listeners,
    words: &Catalogue,
) -> (Element, Vec<Box<dyn Component>>) {
    let parent: Element = root.get("panels");
    parent.insert_adjacent_html("beforeend", markup).unwrap_throw();
    let element = parent.last_element_child().unwrap_throw();
    labels::translate(&element, words);
    buttons::listen(&element, listeners);
    let mut components = components(panel, root, listeners);
    // Last, since the others fill the menus that it chooses from.
    components.push(Box::new(fields::Fields::new(&element, listeners)));
    components.iter_mut().for_each(|component| component.change_language(root, words));
    (element, components)
}

fn components(panel: Panel, root: &Root, listeners: &Listeners) -> Vec<Box<dyn Component>> {
    match panel {
        Panel::Patterns => {
            patterns::listen(root, listeners);
            vec![
                Box::new(tracing::Tuner::new(root, listeners)),
                Box::new(choice::Choice::new(root, listeners)),
                Box::new(library::Library::new(root, listeners)),
            ]
        }
        Panel::Boards => vec![Box::new(boards::Boards::new(root, listeners))],
        Panel::Explain => vec![
            Box::new(explain::Explain::new(root, listeners)),
            Box::new(chart::Chart::new(root, listeners)),
        ],
        Panel::Search => {
            search::listen(root, listeners);
            vec![
                Box::new(search::render),
                Box::new(soups::Soups::new(root, listeners)),
                Box::new(places::Outcomes::new(root, listeners)),
            ]
        }
        Panel::Learn => vec![Box::new(learn::Learn::new(root, listeners))],
        Panel::Author => vec![Box::new(author::Author::new(root))],
        Panel::World => vec![Box::new(world::World::new(root, listeners))],
        Panel::View => {
            themes::listen(root, listeners);
            vec![Box::new(themes::render)]
        }
        Panel::Share => vec![Box::new(share::Share::new(root, listeners))],
        Panel::Settings => {
            settings::listen(root, listeners);
            vec![Box::new(settings::render)]
        }
    }
}
