//! Tells the stylesheet how the cube is held.

use app::{Command, Frame};
use life::Point;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use words::Catalogue;

use crate::alarm::Alarm;
use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;

pub struct Cube {
    sender: Sender,
    spin: Alarm,
    _listeners: Vec<Listener>,
}

impl Cube {
    pub fn new(sender: &Sender) -> Self {
        let ways = [("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1)];
        let buttons = ways.into_iter().flat_map(|(name, x, y)| {
            let way = Point::new(x, y);
            [("turn", Command::Page(way)), ("twist", Command::Twist(way))]
                .map(|(kind, command)| sender.button(&format!("{kind}-{name}"), command))
        });
        Self { sender: sender.clone(), spin: Alarm::default(), _listeners: buttons.collect() }
    }
}

/// A CSS number, to four places.
fn number(value: f64) -> String {
    format!("{}e-4", (value * 10_000.0).round() as i64)
}

impl Part for Cube {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        self.spin.set(frame.next_spin, self.sender.later(Command::Spin));
        let (cube, board) = (frame.board.cube.as_ref(), dom::get::<HtmlElement>("board"));
        if cube.is_none() {
            dom::pass_focus("cube-controls", "world");
        }
        dom::show("cube-controls", cube.is_some());
        dom::set_flag(&board, "data-cube", cube.is_some());
        let Some(cube) = cube else { return };
        dom::set_flag(&board, "data-unfolded", cube.unfolded);
        dom::set_flag(&board, "data-spinning", cube.spinning);
        dom::set_property(&board, "--side", &cube.side.to_string());
        dom::set_property(&board, "--width", &format!("{}px", cube.width));
        let grid: HtmlElement = dom::get("grid");
        dom::set_property(
            &grid,
            "--turn",
            &format!("matrix3d({})", cube.matrix.map(number).join(",")),
        );
        for (index, shade) in (0..).zip(cube.shades) {
            if let Some(face) = grid.children().item(index) {
                dom::set_property(face.unchecked_ref(), "--shade", &number(shade));
            }
        }
    }
}
