//! The files and pictures that have an option beside their button.

use app::{Command, Export};
use life::Format;
use web_sys::Event;

use crate::dom::{Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Exports {
    _listeners: [Listener; 3],
}

impl Exports {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let in_chosen_format = |id, export: fn(Format) -> Export| {
            let menu = root.input("format");
            sender.on(&root.get(id), "click", move |_: &Event| {
                let (format, _) = Format::NAMES.iter().find(|entry| entry.1 == menu.value())?;
                Some(Command::Export(export(*format)))
            })
        };
        let listeners = [
            in_chosen_format("download", Export::File),
            in_chosen_format("copy-pattern", Export::Clipboard),
            sender.on_submit(root.input("frames"), Command::ExportGif),
        ];
        Self { _listeners: listeners }
    }
}

impl Part for Exports {}
