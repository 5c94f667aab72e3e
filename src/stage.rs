//! The board's place on the page, and which of the table and the overview stands in it.

use app::{BoardFrame, Command, Effect, Frame};
use life::Rect;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ResizeObserver};
use words::Catalogue;

use crate::alarm::Alarm;
use crate::canvas::Canvas;
use crate::dom;
use crate::listener::Listener;
use crate::runtime::Sender;
use crate::screen::Part;
use crate::view::LifeView;

/// Below this many pixels a cell, the grid lines are drawn faintly.
const FINE_PIXELS: u32 = 12;

/// The settings that change the ink, which a canvas takes up only in a render.
const COLOUR_QUERIES: [&str; 2] = ["(prefers-color-scheme: dark)", "(forced-colors: active)"];

pub struct Stage {
    sender: Sender,
    view: LifeView,
    labels: Alarm,
    overview: Canvas,
    held: Canvas,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
    _on_recolour: Vec<Listener>,
}

/// The pixels that the board may take, as the stylesheet decides.
pub fn room() -> [u32; 2] {
    let room: Element = dom::get("room");
    [room.client_width(), room.client_height()].map(i32::unsigned_abs)
}

impl Stage {
    pub fn new(sender: &Sender) -> Self {
        let mut view = LifeView::new(dom::get("grid"), (0, 0));
        let (for_view, for_room) = (sender.clone(), sender.clone());
        view.listen(move |command| for_view.send(command));
        let on_resize = Closure::<dyn Fn()>::new(move || for_room.send(Command::Room(room())));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&dom::get("room"));
        let on_recolour = COLOUR_QUERIES
            .into_iter()
            .filter_map(|query| dom::window().match_media(query).ok().flatten())
            .map(|query| sender.on(&query, "change", |_: &Event| Some(Command::Room(room()))))
            .collect();
        Self {
            sender: sender.clone(),
            labels: Alarm::default(),
            view,
            overview: Canvas::new("overview"),
            held: Canvas::new("held"),
            observer,
            _on_resize: on_resize,
            _on_recolour: on_recolour,
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Part for Stage {
    fn forget_words(&mut self) {
        self.view.forget_words();
    }

    fn render(&mut self, frame: &Frame, words: &Catalogue) {
        frame.effects.iter().for_each(bump);
        let wants_focus = frame.effects.contains(&Effect::FocusBoard);
        let (frame, board) = (&frame.board, dom::get::<HtmlElement>("board"));
        let had_focus = dom::has_focus_within(&board);
        let sides = ["up", "down", "left", "right"].into_iter().zip(frame.more);
        let more: Vec<&str> = sides.filter_map(|(side, more)| more.then_some(side)).collect();
        dom::set_attribute(&board, "data-more", &more.join(" "));
        dom::set_flag(&board, "data-overview", frame.overview.is_some());
        dom::set_flag(&board, "data-fine", frame.pixels < FINE_PIXELS);
        dom::set_flag(&board, "data-pressed", frame.pressed);
        dom::set_flag(&board, "data-dragged", frame.dragged);
        dom::set_flag(&dom::root(), "data-large", frame.large);
        dom::set_property(&board, "--cell", &format!("{}px", frame.pixels));
        dom::set_property(&dom::get("stage"), "--stage", &format!("{}px", frame.height));
        if let Some(flash) = frame.flash {
            dom::set_property(&board, "--flash", &format!("{flash}ms"));
        }

        dom::show("grid", frame.overview.is_none());
        dom::show("overview-hint", frame.overview.is_some());
        self.overview.show(frame.overview.as_ref().map(|_| &frame.picture), frame.pixels);
        self.held.show(frame.ghost.as_ref().filter(|_| frame.cube.is_none()), frame.pixels);
        dom::set_flag(&board, "data-hover", frame.hover);
        outline("outline", frame.tool.as_ref().and_then(|tool| tool.outline));
        outline_wrapped(frame.tool.as_ref().map_or(&[], |tool| &tool.wrapped));
        outline("marker", frame.overview.as_ref().map(|_| Rect::at(frame.cursor, 1, 1)));
        if let Some(description) = &frame.overview {
            dom::set_attribute(&dom::get("overview"), "aria-label", description);
            self.view.render(&BoardFrame::default(), words);
        } else {
            self.view.render(frame, words);
        }
        self.labels.set(self.view.labels_due(), self.sender.later(Command::Refresh));
        if had_focus || wants_focus {
            if frame.overview.is_some() {
                dom::focus(&dom::get("overview"))
            } else {
                self.view.focus()
            }
        }
    }
}

/// Lays an element over some dots of the window, or hides it.
fn outline(id: &str, dots: Option<Rect>) {
    dom::show(id, dots.is_some());
    if let Some(dots) = dots {
        lay_over(&dom::get(id), dots);
    }
}

/// Outlines each part of the selection that has wrapped round a torus.
fn outline_wrapped(parts: &[Rect]) {
    let outlines: Element = dom::get("wrapped");
    if outlines.has_child_nodes() {
        outlines.replace_children_with_node_0();
    }
    for &dots in parts {
        let outline = dom::document().create_element("div").unwrap_throw();
        lay_over(outline.unchecked_ref(), dots);
        outlines.append_child(&outline).unwrap_throw();
    }
}

fn lay_over(element: &HtmlElement, Rect { left, top, right, bottom }: Rect) {
    for (name, value) in
        [("--x", left), ("--y", top), ("--columns", right - left), ("--rows", bottom - top)]
    {
        dom::set_property(element, name, &value.to_string());
    }
}

/// An animation restarts only when its name changes, so there are two that take turns.
fn bump(effect: &Effect) {
    if let Effect::Bump(side) = effect {
        let board: Element = dom::get("board");
        dom::set_attribute(&board, "data-bump", side);
        dom::set_flag(&board, "data-again", !board.has_attribute("data-again"));
    }
}
