//! Files on their way in, by the picker or a drop, and out as downloads.

use app::{Command, Effect, Frame};
use js_sys::{Array, Uint8Array};
use life::limits::TEXT_BYTES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, DataTransfer, DragEvent, Event, File, HtmlElement, HtmlInputElement, Url,
};
use words::Catalogue;

use crate::dom::{self, Listener, Root};
use crate::runtime::{Part, Sender};

/// The command for a file's name and bytes, of which there are none if it could not be read.
type OfFile = fn(String, Option<Vec<u8>>) -> Command;

pub struct Files {
    /// The address of the last download, which must outlive the click that starts it.
    last_address: Option<String>,
    _listeners: Vec<Listener>,
}

impl Files {
    pub fn new(root: &Root, sender: &Sender) -> Self {
        let (for_drop, picker) = (sender.clone(), root.input("open"));
        let listeners = vec![
            on_pick(root.input("open"), sender),
            on_pick(root.input("restore-saves"), sender),
            Listener::new(&root.get("pick-file"), "click", move |_: &Event| picker.click()),
            Listener::new(root.events(), "dragover", |event: &DragEvent| {
                claim(event);
            }),
            Listener::new(root.events(), "drop", move |event: &DragEvent| {
                if let Some(data) = claim(event) {
                    receive(&data, &for_drop, |text| Command::Open(text.into()), open);
                }
            }),
        ];
        Self { last_address: None, _listeners: listeners }
    }

    fn download(&mut self, name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_u8_array_sequence_and_options(
            &Array::of1(&Uint8Array::from(bytes)),
            &options,
        )?;
        let (address, link) =
            (Url::create_object_url_with_blob(&blob)?, dom::document().create_element("a")?);
        link.set_attribute("href", &address)?;
        link.set_attribute("download", name)?;
        link.unchecked_into::<HtmlElement>().click();
        self.last_address
            .replace(address)
            .map_or(Ok(()), |earlier| Url::revoke_object_url(&earlier))
    }
}

impl Part for Files {
    fn render(&mut self, frame: &Frame, _: &Catalogue) {
        for effect in &frame.effects {
            if let Effect::Download { name, media_type, bytes } = effect {
                self.download(name, media_type, bytes).unwrap_throw();
            }
        }
    }
}

/// Opens the file that is chosen in a file input.
fn on_pick(picker: HtmlInputElement, sender: &Sender) -> Listener {
    let sender = sender.clone();
    Listener::new(&picker.clone(), "change", move |_: &Event| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            read(file, &sender, open);
        }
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

/// Passes on the first file that was dropped or pasted, or else the text.
pub fn receive(
    data: &DataTransfer,
    sender: &Sender,
    of_text: fn(String) -> Command,
    of_file: OfFile,
) {
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    let is_meant = |file: &File| text.is_empty() || !file.type_().starts_with("image/");
    match data.files().and_then(|files| files.get(0)).filter(is_meant) {
        Some(file) => read(file, sender, of_file),
        None if text.is_empty() => {}
        None => sender.send(of_text(text)),
    }
}

fn open(name: String, bytes: Option<Vec<u8>>) -> Command {
    Command::OpenFile { name, bytes }
}

fn read(file: File, sender: &Sender, of_file: OfFile) {
    let sender = sender.clone();
    spawn_local(async move {
        let is_archive =
            head(&file, app::ARCHIVE_HEAD_BYTES).await.is_some_and(|start| app::is_archive(&start));
        let limit = if is_archive { app::MOST_ARCHIVE_BYTES } else { TEXT_BYTES };
        // One byte past the limit is enough to have a huge file refused.
        let bytes = head(&file, limit + 1).await;
        sender.send(of_file(file.name(), bytes));
    });
}

async fn head(file: &File, length: usize) -> Option<Vec<u8>> {
    let head = file.slice_with_f64_and_f64(0.0, length as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(head.array_buffer()).await.ok()?).to_vec())
}
