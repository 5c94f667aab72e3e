//! The form that turns a word or a picture into cells.

use std::rc::Rc;

use app::command::{Files, Panel, Trace};
use app::{Effect, Frame, TracingFrame, Tuning};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::platform::{files, pixels};
use crate::runtime::{Component, Listeners, Sender};

pub struct Tracing {
    sender: Sender,
    shown: Option<Rc<TracingFrame>>,
    /// The form stands in the welcome, and in the Patterns panel while that is open.
    is_in_panel: bool,
}

impl Tracing {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let (field, picker) = (root.input("word"), root.input("picture-file"));
        let word = move || Trace::Word(field.value(), pixels::of_word(&field.value()));
        let (typed, sender) = (word.clone(), listeners.sender.clone());
        listeners.on(&root.get("word"), "input", move |_: &Event| Some(Files::Trace(typed())));
        listeners.add(&root.get("word-form"), "submit", move |event: &Event| {
            event.prevent_default();
            sender.send(Files::Trace(word()));
            sender.send(Files::Trace(Trace::Open));
        });
        files::on_pick(picker.clone(), listeners);
        listeners.add(&root.get("pick-picture"), "click", move |_: &Event| picker.click());
        Self { sender: listeners.sender.clone(), shown: None, is_in_panel: false }
    }
}

impl Component for Tracing {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        let is_gallery_open = frame.layout.panel == Some(Panel::Patterns);
        if is_gallery_open != self.is_in_panel {
            self.is_in_panel = is_gallery_open;
            let form: Element = root.get("word-form");
            match is_gallery_open {
                true => root.get::<Element>("tracing").before_with_node_1(&form),
                false => root.get::<Element>("starters-in-welcome").after_with_node_1(&form),
            }
            .unwrap_throw();
        }
        if self.shown.as_ref().map(Rc::as_ptr) != frame.tracing.as_ref().map(Rc::as_ptr) {
            self.shown.clone_from(&frame.tracing);
            if self.shown.as_ref().is_some_and(|it| !it.is_word) {
                root.input("word").set_value("");
            }
        }
        for effect in &frame.effects {
            if let Effect::DecodePicture { input, is_pasted } = effect {
                let (input, is_pasted, sender) = (input.clone(), *is_pasted, self.sender.clone());
                spawn_local(async move {
                    let pixels = pixels::of_picture(&input).await;
                    sender.send(Files::Trace(Trace::Picture {
                        file: input.name,
                        pixels,
                        is_pasted,
                    }));
                });
            }
        }
    }
}

/// The preview and its sliders, in the Patterns panel.
pub struct Tuner(Option<Rc<TracingFrame>>);

const TUNING: [&str; 3] = ["tracing-size", "tracing-threshold", "tracing-invert"];

impl Tuner {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let [size, threshold, invert] = TUNING.map(|id| root.input(id));
        listeners.on(&root.get("tracing"), "input", move |_: &Event| {
            Some(Files::Trace(Trace::Tune(Tuning {
                size: size.value().parse().ok()?,
                threshold: threshold.value().parse().ok()?,
                is_inverted: invert.checked(),
            })))
        });
        listeners.send_on(&root.get("open-tracing"), "click", Files::Trace(Trace::Open).into());
        listeners.send_on(&root.get("stamp-tracing"), "click", Files::Trace(Trace::Stamp).into());
        Self(None)
    }
}

impl Component for Tuner {
    fn change_language(&mut self, root: &Root, words: &Catalogue) {
        show(root, self.0.as_deref(), words);
    }

    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        if self.0.as_ref().map(Rc::as_ptr) != frame.tracing.as_ref().map(Rc::as_ptr) {
            self.0.clone_from(&frame.tracing);
            show(root, self.0.as_deref(), words);
        }
    }
}

fn show(root: &Root, frame: Option<&TracingFrame>, words: &Catalogue) {
    root.show("tracing", frame.is_some());
    let Some(TracingFrame { tuning, preview, size, .. }) = frame else { return };
    dom::draw_thumbnail(&root.get("tracing"), preview);
    root.say("tracing-cells", size, words);
    let [slider, threshold, invert] = TUNING.map(|id| root.input(id));
    slider.set_value(&tuning.size.to_string());
    dom::set_attribute(&slider, "aria-valuetext", &words.say(size.clone()));
    threshold.set_value(&tuning.threshold.to_string());
    invert.set_checked(tuning.is_inverted);
}
