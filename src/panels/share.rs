//! The Share panel: links and embed code with their options and the preview, and the downloads
//! that have an option beside their button.

use std::rc::Rc;

use app::command::{self, Export, Files, Form, Image, ImageChoices, ShareOptions};
use app::{EmbedCodeFrame, Frame, Switch};
use life::Format;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::platform::navigator;
use crate::runtime::{Component, Listeners};

#[derive(Default)]
pub struct Share {
    embed_code: Option<Rc<EmbedCodeFrame>>,
    has_autostart: bool,
    /// Whether the board has a grid. The pictures' switch follows each change of that.
    has_grid: bool,
}

impl Share {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        use command::Share::{Preview, Send, SetOptions};
        root.show("share", navigator::has("share"));
        let with_options = |id, kind, form: Option<Form>, command: fn(ShareOptions) -> _| {
            let panel = root.clone();
            listeners
                .on(&root.get(id), kind, move |_: &Event| Some(command(options(&panel, form))));
        };
        with_options("copy-link", "click", Some(Form::Link), Send);
        with_options("share", "click", Some(Form::ShareSheet), Send);
        with_options("copy-embed", "click", None, Send);
        with_options("preview-embed", "click", None, Preview);
        with_options("link-plays", "change", None, SetOptions);
        with_options("link-loop", "input", None, SetOptions);
        with_options("embed-form", "change", None, SetOptions);

        let in_chosen_format = |id, export: fn(Format) -> Export| {
            let menu = root.input("format");
            listeners.on(&root.get(id), "click", move |_: &Event| {
                let (format, _) = Format::NAMES.iter().find(|entry| entry.1 == menu.value())?;
                Some(Files::Export(export(*format)))
            });
        };
        in_chosen_format("download", Export::File);
        in_chosen_format("copy-pattern", Export::Clipboard);

        for (id, image) in [("svg", Image::Svg), ("png", Image::Png)] {
            let panel = root.clone();
            listeners.on(&root.get(id), "click", move |_: &Event| {
                Some(Files::ExportImage(image.clone(), image_choices(&panel)))
            });
        }
        let panel = root.clone();
        listeners.on(&root.get("gif-form"), "submit", move |event: &Event| {
            event.prevent_default();
            Some(Files::ExportImage(
                Image::Gif(panel.input("frames").value()),
                image_choices(&panel),
            ))
        });
        Self::default()
    }

    fn show_embed_code(&self, root: &Root, code: Option<&EmbedCodeFrame>) {
        root.show_to_copy(
            ["embed-box", "embed-code", "copy-embed"],
            code.map(|it| it.html.as_str()),
        );
        let preview: Element = root.get("embed-preview");
        preview.replace_children_with_node_0();
        let Some(EmbedCodeFrame { attributes, text, .. }) = code else { return };

        let element = dom::document().create_element("checkbox-life").unwrap_throw();
        for (name, value) in attributes {
            dom::set_attribute(&element, name, value);
        }
        element.set_text_content(Some(text));
        preview.append_child(&element).unwrap_throw();
        if self.embed_code.is_none() {
            dom::scroll_into_view(&preview);
        }
    }
}

/// Greys out the formats that cannot hold the board. If one of them was chosen, RLE is.
fn offer_formats(root: &Root, unfit: &[Format]) {
    let menu = root.input("format");
    for (option, (format, name)) in dom::all(&menu, "option").iter().zip(Format::NAMES) {
        dom::set_flag(option, "disabled", unfit.contains(format));
        if unfit.contains(format) && menu.value() == *name {
            menu.set_value("rle");
        }
    }
}

/// What the panel's options say. Without a `form` it is the menu's kind of embed.
fn options(root: &Root, form: Option<Form>) -> ShareOptions {
    let is_iframe = root.input("embed-form").value() == "iframe";
    ShareOptions {
        form: form.unwrap_or(if is_iframe { Form::Iframe } else { Form::Element }),
        plays: root.input("link-plays").checked(),
        loop_after: root.input("link-loop").value(),
    }
}

fn image_choices(root: &Root) -> ImageChoices {
    ImageChoices {
        size: root.input("image-size").value().parse().ok(),
        grid: root.input("image-grid").checked(),
        only_view: root.input("image-view").checked(),
    }
}

impl Component for Share {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        let link = frame.controls.link.as_deref();
        root.show_to_copy(["link-box", "link", "copy-link"], link);

        if let Some(share) =
            frame.share.as_ref().filter(|it| it.has_autostart != self.has_autostart)
        {
            self.has_autostart = share.has_autostart;
            root.input("link-plays").set_checked(share.has_autostart);
        }
        if frame.controls.switches.contains(&Switch::Grid) != self.has_grid {
            self.has_grid = !self.has_grid;
            root.input("image-grid").set_checked(self.has_grid);
        }
        if let Some(share) = &frame.share {
            offer_formats(root, &share.unfit);
        }
        let embed_code = frame.share.as_ref().and_then(|share| share.embed_code.clone());
        if self.embed_code != embed_code {
            self.show_embed_code(root, embed_code.as_deref());
            self.embed_code = embed_code;
        }
    }
}
