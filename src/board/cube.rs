//! Tells the stylesheet how the cube is held.

use app::Frame;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use words::Catalogue;

use crate::dom::{self, Root, number};

pub fn render(root: &Root, frame: &Frame, _: &Catalogue) {
    let (cube, board) = (frame.board.cube.as_ref(), root.get::<HtmlElement>("board"));
    dom::set_flag(&board, "data-cube", cube.is_some());
    let Some(cube) = cube else { return };
    dom::set_flag(&board, "data-unfolded", cube.unfolded);
    dom::set_flag(&board, "data-spinning", cube.spinning);
    dom::set_property(&board, "--side", &cube.side.to_string());
    dom::set_property(&board, "--width", &format!("{}px", cube.width));
    let grid: HtmlElement = root.get("grid");
    dom::set_property(&grid, "--turn", &format!("matrix3d({})", cube.matrix.map(number).join(",")));
    for (index, (shade, upright)) in (0..).zip(cube.shades.into_iter().zip(cube.uprights)) {
        if let Some(face) = grid.children().item(index) {
            dom::set_property(face.unchecked_ref(), "--shade", &number(shade));
            dom::set_attribute(&face, "data-upright", &upright.to_string());
        }
    }
}
