//! The list of named saves.

use std::rc::Rc;

use app::{Command, Frame, Message, SaveFrame};
use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

pub struct Saves {
    root: Root,
    listed: Option<Rc<[SaveFrame]>>,
    in_hand: Option<String>,
    _listeners: [Listener; 2],
}

impl Saves {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let listeners = [
            sender.on_submit(root.input("save-name"), Command::SaveAs),
            sender.on(&root.get("saves"), "click", |event: &MouseEvent| {
                // After a Delete, the second click of a double click would land on the next save.
                if event.detail() > 1 {
                    return None;
                }
                let button: Element = dom::target(event)?;
                let command = if button.get_attribute("name")? == "open" {
                    Command::OpenSave
                } else {
                    Command::DeleteSave
                };
                button.get_attribute("value").map(command)
            }),
        ];
        Self { root: root.clone(), listed: None, in_hand: None, _listeners: listeners }
    }
}

impl Part for Saves {
    fn change_language(&mut self, _: &Catalogue) {
        self.listed = None;
    }

    fn render(&mut self, frame: &Frame, words: &Catalogue) {
        let root = &self.root;
        // With its name in the field, Save updates the save that the board came from.
        if self.in_hand != frame.save_in_hand {
            self.in_hand.clone_from(&frame.save_in_hand);
            if let Some(name) = &self.in_hand {
                root.input("save-name").set_value(name);
            }
        }
        if self.listed.as_ref() == Some(&frame.save_list) {
            return;
        }
        self.listed = Some(Rc::clone(&frame.save_list));
        root.pass_focus("saves", "save");
        let list: Element = root.get("saves");
        list.replace_children_with_node_0();
        for SaveFrame { name, date, thumbnail } in frame.save_list.iter() {
            let entry = root.instance("save-entry");
            dom::find(&entry, "span").set_text_content(Some(name));
            if let Some(date) = date {
                show_date(&dom::find(&entry, "time"), *date, words);
            }
            if let Some(thumbnail) = thumbnail {
                dom::draw_thumbnail(&entry, thumbnail);
            }
            let labels = [
                ("open", Message::OpenNamed { name: name.clone() }),
                ("delete", Message::DeleteSave { name: name.clone() }),
            ];
            dom::name_buttons(
                &entry,
                name,
                labels.map(|(button, label)| (button, words.say(label))),
            );
            list.append_child(&entry).unwrap_throw();
        }
    }
}

/// `date` is in milliseconds since 1970.
fn show_date(time: &Element, date: u64, words: &Catalogue) {
    let date = Date::new(&(date as f64).into());
    if date.get_time().is_nan() {
        return;
    }
    let style = JSON::parse(r#"{ "dateStyle": "medium", "timeStyle": "short" }"#).unwrap_throw();
    time.set_text_content(Some(&String::from(date.to_locale_string(words.code(), &style))));
    dom::set_attribute(time, "datetime", &String::from(date.to_iso_string()));
}
