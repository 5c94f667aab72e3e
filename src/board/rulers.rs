//! The numbers of the rows and columns, beside the board.

use app::{Frame, RulerMark};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Component;

#[derive(Default)]
pub struct Rulers {
    shown: [Vec<RulerMark>; 2],
}

impl Component for Rulers {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        // An embed shows them only for a puzzle, whose words name rows and columns.
        let is_wanted = frame.embed.is_none() || frame.puzzle.is_some();
        if !is_wanted || self.shown == frame.board.rulers {
            return;
        }
        self.shown.clone_from(&frame.board.rulers);
        for (id, marks) in ["column-numbers", "row-numbers"].into_iter().zip(&self.shown) {
            let ruler: Element = root.get(id);
            ruler.replace_children_with_node_0();
            for mark in marks {
                let span = dom::document().create_element("span").unwrap_throw();
                span.set_text_content(Some(&mark.number));
                dom::set_property(span.unchecked_ref(), "--dot", &mark.dot.to_string());
                ruler.append_child(&span).unwrap_throw();
            }
        }
    }
}
