//! Puts an embed together, from the page's own board, controller and stylesheets.

use std::rc::Rc;

use app::App;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, HtmlTemplateElement, Node};

use super::bar::Bar;
use super::sight::Sight;
use crate::controller::Controller;
use crate::dom::{self, Root};
use crate::platform::{device, double_click, navigator};
use crate::runtime::{Part, Runtime, Sender};
use crate::{board, panels};

const MARKUP: &str = include_str!("../../www/embed/player.html");

const STYLES: &str = concat!(
    include_str!("../../style.css"),
    include_str!("../../www/board.css"),
    include_str!("../../www/overlays.css"),
    include_str!("../../www/cube.css"),
    include_str!("../../www/puzzle.css"),
    include_str!("../../www/embed/player.css"),
);

// The browser reads each once, however many boards there are.
thread_local! {
    static SHEET: CssStyleSheet = sheet(STYLES);
    static TEMPLATE: HtmlTemplateElement = {
        let template = dom::document().create_element("template").unwrap_throw();
        template.set_inner_html(MARKUP);
        template.unchecked_into()
    };
}

/// A sheet that is made like this needs no leave from the host's Content-Security-Policy.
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

/// Adds an embed to `parent`, where it waits for its room and `Command::Embed`. `language` is that of the text
/// around it, and `app` the address of the full app.
pub fn mount(parent: &Node, language: Option<String>, app: String) -> (Root, Rc<Runtime>) {
    let original = TEMPLATE.with(|it| it.content().first_element_child()).unwrap_throw();
    let element = dom::document().import_node_with_deep(&original, true).unwrap_throw();
    parent.append_child(&element).unwrap_throw();
    let root = Root::of_embed(element.unchecked_into());

    let languages = language.into_iter().chain(navigator::languages()).collect();
    let mut game = App::embedded(languages).expect_throw("12 by 12 fits");
    for command in device::commands().into_iter().chain(Sight::commands()) {
        game.update(command, dom::now());
    }
    let runtime = Runtime::new(game, |sender| parts(&root, sender, app));
    (root, runtime)
}

fn parts(root: &Root, sender: &Sender, app: String) -> Vec<Box<dyn Part>> {
    vec![
        Box::new(panels::Labels::new(root)),
        Box::new(board::Stage::new(root, sender)),
        Box::new(board::Cube::new(root)),
        Box::new(board::Rulers::new(root)),
        Box::new(board::Pointers::new(root, sender)),
        Box::new(double_click::DoubleClicks::new(root)),
        Box::new(device::Device::new(sender)),
        Box::new(Sight::new(root, sender)),
        Box::new(Controller::new(root, sender)),
        Box::new(panels::Counters::new(root)),
        Box::new(panels::PuzzleCard::new(root, sender)),
        Box::new(Bar::new(root, sender, app)),
    ]
}
