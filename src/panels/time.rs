//! The population chart, Go to generation, the engine in use and the progress of long work.

use app::{Command, Field, Frame};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Time {
    root: Root,
    _listener: Listener,
}

impl Time {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listener = sender.on_submit(root.input(Field::Generation.id()), |text| {
            Command::Enter(Field::Generation, text)
        });
        Self { root: root.clone(), _listener: listener }
    }
}

impl Part for Time {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        let root = &self.root;
        dom::set_attribute(&root.get("chart-line"), "points", &frame.chart.0);
        root.set_text("engine-in-use", &frame.engine);
        root.set_text("chart-caption", &frame.chart.1);
        root.set_text("doing", &frame.doing);
        match frame.progress {
            Some(progress) => dom::set_attribute(
                &root.get("progress"),
                "value",
                &format!("0.{:03}", (progress * 999.0) as u32),
            ),
            None => root.pass_focus("cancel", "next"),
        }
        root.show("journey", frame.progress.is_some());
    }
}
