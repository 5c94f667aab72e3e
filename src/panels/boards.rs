//! The Boards panel: the saved and the recent boards, and what can be done with each.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use app::command;
use app::{BOARD_MARK, BoardItem, BoardsFrame, Frame, ListFrame, Message};
use js_sys::{Array, Date, Intl, JSON};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::platform::{address, files};
use crate::runtime::{Component, Listeners};

/// Each row by its board's id, with what it shows.
type Rows = BTreeMap<u64, (BoardItem, Element)>;

pub struct Boards {
    shown: Option<Rc<BoardsFrame>>,
    /// A row stays for as long as its board does, and so keeps the focus and what is typed in it.
    rows: Rows,
}

impl Boards {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let (list, search) = (root.get::<Element>("saves"), root.input("find-board"));
        let field = search.clone();
        files::on_pick(root.input("restore-saves"), listeners);
        listeners.on_submit(root.input("save-name"), |name| command::Boards::SaveAs(name).into());
        // The app ends the search too, so that the new save is seen.
        listeners.add(&root.get("save-form"), "submit", move |_: &Event| field.set_value(""));
        listeners.on(&search.clone(), "input", move |_: &Event| {
            Some(command::Boards::Search(search.value()))
        });
        // However long a run of clicks is, it saves once, and deletes no row that has moved up.
        for target in [&list, &root.get("save")] {
            listeners.capture(target, "click", |event: &MouseEvent| {
                if event.detail() > 1 {
                    event.prevent_default();
                    event.stop_propagation();
                }
            });
        }
        listeners.on(&list, "click", on_click);
        listeners.on(&list, "submit", |event: &Event| {
            event.prevent_default();
            let (row, id) = row_of(event)?;
            let name = name_field(&row).value();
            set_renaming(&row, false);
            Some(command::Boards::Rename(id, name))
        });
        listeners.add(&list, "keydown", |event: &KeyboardEvent| {
            if let Some((row, _)) = row_of(event)
                && event.key() == "Escape"
                && row.has_attribute("data-renaming")
            {
                event.stop_propagation();
                set_renaming(&row, false);
            }
        });
        Self { shown: None, rows: Rows::new() }
    }

    /// The ids are those of the section and of its button for more. Rows move here from `earlier`.
    fn show_list(
        &mut self,
        root: &Root,
        [section, more]: [&'static str; 2],
        list: &ListFrame,
        earlier: &mut Rows,
        words: &Catalogue,
    ) {
        root.show(section, !list.items.is_empty());
        root.show(more, list.more > 0);
        root.set_text(more, &words.say(Message::MoreBoards { count: list.more }));
        let (parent, dates) = (dom::find(&root.get(section), "ul"), date_format(words));
        let mut next = parent.first_element_child();
        for item in &list.items {
            let (shown, row) = earlier.remove(&item.entry.id).unzip();
            let row = row.unwrap_or_else(|| root.instance("board-entry"));
            if shown.as_ref() != Some(item) {
                fill(&row, item, &dates, words);
            }
            if next.as_ref() == Some(&row) {
                next = row.next_element_sibling();
            } else {
                parent.insert_before(&row, next.as_deref()).unwrap_throw();
            }
            self.rows.insert(item.entry.id, (item.clone(), row));
        }
    }
}

impl Component for Boards {
    fn change_language(&mut self, _: &Root, _: &Catalogue) {
        self.shown = None;
        std::mem::take(&mut self.rows).values().for_each(|(_, row)| row.remove());
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some(boards) = frame.boards.as_ref().filter(|&it| self.shown.as_ref() != Some(it))
        else {
            return;
        };
        self.shown = Some(Rc::clone(boards));
        let list: Element = root.get("saves");
        let stops = || dom::all(&list, "li, button[id]:not([hidden])");
        let focused = stops().iter().position(dom::has_focus_within);

        let mut earlier = std::mem::take(&mut self.rows);
        let items = boards.saved.items.iter().chain(&boards.recent.items);
        let ids = BTreeSet::from_iter(items.map(|item| item.entry.id));
        earlier.iter().filter(|(id, _)| !ids.contains(id)).for_each(|(_, (_, row))| row.remove());
        self.show_list(root, ["saved-boards", "more-saved"], &boards.saved, &mut earlier, words);
        self.show_list(root, ["recent-boards", "more-recent"], &boards.recent, &mut earlier, words);
        // Boards of the same name are numbered, so that no two buttons sound alike.
        let mut counts = BTreeMap::<String, usize>::new();
        for item in boards.saved.items.iter().chain(&boards.recent.items) {
            let name = words.say(item.entry.label());
            let count = counts.entry(name.clone()).or_default();
            *count += 1;
            let name = if *count > 1 { format!("{name} ({count})") } else { name };
            name_buttons(&self.rows[&item.entry.id].1, name, words);
        }
        root.say("boards-found", &boards.count, words);
        if boards.count.is_none() {
            root.pass_focus("board-finder", "save-name");
        }
        root.show("board-finder", boards.count.is_some());

        // The focus goes to whatever has taken the place of a row or a button that is gone.
        if let Some(index) = focused.filter(|_| !stops().iter().any(dom::has_focus_within)) {
            let rows = dom::all(&list, "li [name=open]");
            let heir = rows.get(index).or(rows.last()).cloned().unwrap_or(root.get("save"));
            dom::focus(heir.unchecked_ref());
        }
    }
}

fn row_of(event: &Event) -> Option<(Element, u64)> {
    let row = dom::target::<Element>(event)?.closest("li").ok()??;
    let id = row.get_attribute("data-id")?.parse().ok()?;
    Some((row, id))
}

fn on_click(event: &Event) -> Option<command::Boards> {
    let (row, id) = row_of(event)?;
    match &*dom::clicked_button(event)?.get_attribute("name")? {
        "open" => return Some(command::Boards::Open(id)),
        "stamp" => return Some(command::Boards::Stamp(id)),
        "delete" => return Some(command::Boards::Delete(id)),
        name => set_renaming(&row, name == "rename"),
    }
    None
}

fn name_field(row: &Element) -> HtmlInputElement {
    dom::find(row, "input").unchecked_into()
}

fn set_renaming(row: &Element, is_renaming: bool) {
    dom::set_flag(row, "data-renaming", is_renaming);
    if is_renaming {
        let field = name_field(row);
        field.set_value(&dom::find(row, "b").text_content().unwrap_or_default());
        dom::focus(&field);
        field.select();
    } else {
        dom::focus(dom::find(row, "[name=rename]").unchecked_ref());
    }
}

fn fill(row: &Element, item: &BoardItem, dates: &js_sys::Function, words: &Catalogue) {
    let BoardItem { entry, is_open, is_unstored } = item;
    let (name, (picture, generation)) = (words.say(entry.label()), entry.preview().unzip());
    dom::set_attribute(row, "data-id", &entry.id.to_string());
    dom::set_flag(row, "data-open", *is_open);
    dom::set_flag(row, "data-unstored", *is_unstored);
    dom::draw_thumbnail(row, &picture.unwrap_or(("0 0 1 1".into(), String::new())));
    dom::find(row, "b").set_text_content(Some(&name));
    dom::find(row, ".generation").set_text_content(generation.map(|it| words.say(it)).as_deref());
    let date = Date::new(&entry.date.map_or(f64::NAN, |date| date as f64).into());
    if let Ok(text) = dates.call1(&JsValue::NULL, &date) {
        let time = dom::find(row, "time");
        time.set_text_content(text.as_string().as_deref());
        dom::set_attribute(&time, "datetime", &String::from(date.to_iso_string()));
    }
    let link = format!("{}{BOARD_MARK}{:x}", address::without_fragment(), entry.id);
    dom::set_attribute(&dom::find(row, "a"), "href", &link);
}

fn name_buttons(row: &Element, name: String, words: &Catalogue) {
    for (control, label) in [
        ("a", Message::NewTabNamed { name: name.clone() }),
        ("[name=stamp]", Message::StampNamed { name: name.clone() }),
        ("[name=rename]", Message::RenameNamed { name: name.clone() }),
        ("[name=delete]", Message::DeleteNamed { name }),
    ] {
        dom::set_attribute(&dom::find(row, control), "aria-label", &words.say(label));
    }
}

/// A function that puts a date into words, and throws for one that is not valid.
fn date_format(words: &Catalogue) -> js_sys::Function {
    let style = JSON::parse(r#"{ "dateStyle": "medium", "timeStyle": "medium" }"#).unwrap_throw();
    Intl::DateTimeFormat::new(&Array::of1(&words.code().into()), style.unchecked_ref()).format()
}
