//! Puts an embed together, from the page's own board, controller and stylesheets.

use std::rc::Rc;

use app::EmbedApp;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, HtmlTemplateElement, Node};

use super::bar::Bar;
use super::visibility::Visibility;
use crate::controller::Controller;
use crate::dom::{self, Root};
use crate::platform::{device, double_click, navigator};
use crate::runtime::{Component, Listeners, Runtime};
use crate::{board, panels};

const MARKUP: &str = include_str!("../../www/embed/player.html");

const STYLES: &str = concat!(
    include_str!("../../style.css"),
    include_str!("../../www/board.css"),
    include_str!("../../www/overlays.css"),
    include_str!("../../www/cube.css"),
    include_str!("../../www/states.css"),
    include_str!("../../www/puzzle.css"),
    include_str!("../../www/embed/player.css"),
);

// The browser reads each once, however many boards there are.
thread_local! {
    static SHEET: CssStyleSheet = sheet(STYLES);
    static TEMPLATE: HtmlTemplateElement = {
        let template = dom::document().create_element("template").unwrap_throw();
        template.set_inner_html(MARKUP);
        let template: HtmlTemplateElement = template.unchecked_into();
        panels::puzzle::add_markup(&template.content().first_element_child().unwrap_throw(), true);
        template
    };
}

/// A sheet that is made like this needs no permission from the host's Content-Security-Policy.
pub fn sheet(text: &str) -> CssStyleSheet {
    let sheet = CssStyleSheet::new().unwrap_throw();
    sheet.replace_sync(text).unwrap_throw();
    sheet
}

/// Gives a document or a shadow root the embed's styles, and `more` after them.
pub fn adopt_styles(tree: &Node, more: Option<&CssStyleSheet>) {
    let sheets = Array::from_iter([&SHEET.with(Clone::clone)].into_iter().chain(more));
    Reflect::set(tree, &"adoptedStyleSheets".into(), &sheets).unwrap_throw();
}

/// Adds an embed to `parent`, where it waits for its viewport and its pattern. `language` is that of the text
/// around it, and `app` the address of the full app.
pub fn mount(parent: &Node, language: Option<String>, app: String) -> (Root, Rc<Runtime>) {
    let original = TEMPLATE.with(|it| it.content().first_element_child()).unwrap_throw();
    let element = dom::document().import_node_with_deep(&original, true).unwrap_throw();
    parent.append_child(&element).unwrap_throw();
    let root = Root::of_embed(element.unchecked_into());

    let languages = language.into_iter().chain(navigator::languages()).collect();
    let runtime = Runtime::new(EmbedApp::start(languages), &root, |it| components(&root, it, app));
    device::commands().into_iter().chain(Visibility::commands()).for_each(|it| runtime.prepare(it));
    (root, runtime)
}

fn components(root: &Root, listeners: &Listeners, app: String) -> Vec<Box<dyn Component>> {
    double_click::listen(root, listeners);
    device::listen(listeners);
    vec![
        Box::new(panels::labels::Labels::new(root)),
        Box::new(board::Stage::new(root, listeners)),
        Box::new(board::cube::render),
        Box::new(board::Rulers::default()),
        Box::new(board::ScriptLabels::default()),
        Box::new(board::Pointers::new(root, listeners)),
        Box::new(Visibility::new(root, listeners)),
        Box::new(Controller::new(root, listeners)),
        Box::new(panels::counters::render),
        Box::new(panels::puzzle::PuzzleCard::new(root, listeners)),
        Box::new(Bar::new(root, listeners, app)),
    ]
}
