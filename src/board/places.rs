//! The marks of Find a place, and the lanes of spaceships.

use app::Frame;
use words::Catalogue;

use crate::dom::{self, Root};

pub fn render(root: &Root, frame: &Frame, _: &Catalogue) {
    let (finds, lanes) = (&frame.places.marks, &frame.places.lanes);
    let is_shown = frame.board.cube.is_none() && !(finds.is_empty() && lanes.is_empty());
    root.show("place-marks", is_shown);
    if is_shown {
        let window = frame.board.picture.window();
        let (layer, pixels) = (root.get("place-marks"), frame.board.pixels as usize);
        dom::set_attribute(&layer, "viewBox", &format!("0 0 {} {}", window.columns, window.rows));
        dom::set_attribute(&layer, "width", &(window.columns * pixels).to_string());
        dom::set_attribute(&root.get("find-marks"), "d", finds);
        dom::set_attribute(&root.get("lane-marks"), "d", lanes);
    }
}
