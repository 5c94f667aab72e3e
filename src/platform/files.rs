//! Files on their way in, by the picker or a drop, and out as downloads.

use app::command::{Files, Input};
use app::{Effect, Frame};
use js_sys::{Array, Uint8Array};
use life::limits::TEXT_BYTES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, FileList, HtmlElement,
    HtmlInputElement, Url,
};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, Listeners, Sender};

pub struct Downloads {
    /// The address of the last download, which must outlive the click that starts it.
    last_address: Option<String>,
}

impl Downloads {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let (for_drop, picker) = (listeners.sender.clone(), root.input("any-file"));
        on_pick(picker.clone(), listeners);
        listeners.add(&root.get("pick-file"), "click", move |_: &Event| picker.click());
        listeners.add(root.events(), "dragover", |event: &DragEvent| {
            claim(event);
        });
        listeners.add(root.events(), "drop", move |event: &DragEvent| {
            if let Some(data) = claim(event) {
                receive(&data, &for_drop, Files::Open);
            }
        });
        Self { last_address: None }
    }

    fn download(&mut self, name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let (address, link) =
            (address_of(bytes, media_type)?, dom::document().create_element("a")?);
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.unchecked_into::<HtmlElement>().click();
        self.last_address
            .replace(address)
            .map_or(Ok(()), |earlier| Url::revoke_object_url(&earlier))
    }
}

impl Component for Downloads {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        if frame.effects.contains(&Effect::PickFile) {
            root.input("any-file").click();
        }
        for effect in &frame.effects {
            if let Effect::Download { name, media_type, bytes } = effect {
                self.download(name, media_type, bytes).unwrap_throw();
            }
        }
    }
}

/// An address at which this page alone can read some bytes, until it is revoked.
pub fn address_of(bytes: &[u8], media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(
        &parts, &options,
    )?)
}

/// Opens the files that are chosen in a file input.
pub fn on_pick(picker: HtmlInputElement, listeners: &Listeners) {
    let sender = listeners.sender.clone();
    listeners.add(&picker.clone(), "change", move |_: &Event| {
        read(listed(picker.files()), &sender, Files::Open);
        // Otherwise choosing the same file again would be no change.
        picker.set_value("");
    })
}

/// Takes a drag for the page, unless it is text over a text field.
fn claim(event: &DragEvent) -> Option<DataTransfer> {
    let data = event.data_transfer()?;
    if dom::is_typing(event) && !data.types().includes(&"Files".into(), 0) {
        return None;
    }
    event.prevent_default();
    Some(data)
}

/// Passes on the files that were dropped or pasted, or else the text.
pub fn receive(data: &DataTransfer, sender: &Sender, command: fn(Input) -> Files) {
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_meant =
        |file: &File| !file.type_().starts_with("image/") || !app::is_pattern_text(&text);
    let files = Vec::from_iter(listed(data.files()).into_iter().filter(is_meant));
    if files.is_empty() && !text.is_empty() {
        sender.send(command(text.into()));
    }
    read(files, sender, command);
}

fn listed(files: Option<FileList>) -> Vec<File> {
    (0..).map_while(|index| files.as_ref()?.get(index)).collect()
}

/// `command` is for a file that comes alone.
fn read(files: Vec<File>, sender: &Sender, command: fn(Input) -> Files) {
    let sender = sender.clone();
    spawn_local(async move {
        let mut inputs = Vec::new();
        for file in files {
            let start = head(&file, app::ARCHIVE_HEAD_BYTES).await;
            let is_archive = start.is_some_and(|start| app::is_archive(&start));
            let limit = if is_archive { app::MAX_ARCHIVE_BYTES } else { TEXT_BYTES };
            // One byte past the limit is enough to have a huge file refused.
            inputs.push(Input { name: file.name(), bytes: head(&file, limit + 1).await });
        }
        match inputs.len() {
            0 => {}
            1 => sender.send(command(inputs.remove(0))),
            _ => sender.send(Files::OpenAll(inputs)),
        }
    });
}

async fn head(file: &File, length: usize) -> Option<Vec<u8>> {
    let head = file.slice_with_f64_and_f64(0.0, length as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(head.array_buffer()).await.ok()?).to_vec())
}
