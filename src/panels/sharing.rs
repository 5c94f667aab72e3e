//! The ways out for a board: links, files and pictures.

use app::{Command, Export, Frame};
use life::Format;
use web_sys::Event;
use words::Catalogue;

use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;
use crate::{clipboard, dom};

pub struct Sharing {
    _listeners: Vec<Listener>,
}

impl Sharing {
    pub fn new(sender: &Sender) -> Self {
        dom::show("share", clipboard::navigator_has("share"));
        let write = |id, export: fn(Format) -> Export| {
            sender.on(&dom::get(id), "click", move |_: &Event| {
                let chosen = dom::input("format").value();
                Format::NAMES
                    .iter()
                    .find(|entry| entry.1 == chosen)
                    .map(|entry| Command::Export(export(entry.0)))
            })
        };
        let listeners = vec![
            sender.button("copy-link", Command::CopyLink),
            sender.button("share", Command::Share),
            write("download", Export::File),
            write("copy-pattern", Export::Clipboard),
            sender.button("svg", Command::Export(Export::Svg)),
            sender.button("png", Command::Export(Export::Png)),
            sender.button("replay", Command::Export(Export::Replay)),
        ];
        Self { _listeners: listeners }
    }
}

impl Part for Sharing {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        match &frame.link {
            Some(link) if dom::input("link").value() != *link => dom::input("link").set_value(link),
            Some(_) => {}
            None => dom::pass_focus("link-box", "copy-link"),
        }
        dom::show("link-box", frame.link.is_some());
    }
}
