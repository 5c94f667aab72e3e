//! The starters' pictures. They are GIFs, so the browser moves them and the app can rest.

use std::cell::RefCell;

use app::library::Starter;
use app::{Frame, Switch};
use js_sys::Array;
use life::{Budget, Job};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, IntersectionObserver, IntersectionObserverEntry};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::Component;

/// The work between two paints, about five milliseconds.
const SLICE: u64 = 200_000;

#[derive(Default)]
pub struct StarterPictures(Option<Drawing>);

/// Draws the pictures that are on show, a slice of one at a time. The browser reports that after a
/// paint, and again after the next if it is asked again.
struct Drawing {
    moves: bool,
    observer: IntersectionObserver,
    _on_report: Closure<dyn Fn(Array, IntersectionObserver)>,
}

impl Component for StarterPictures {
    fn render(&mut self, root: &Root, frame: &Frame, _: &Catalogue) {
        let moves = !frame.controls.switches.contains(&Switch::Calm);
        if self.0.as_ref().is_none_or(|drawing| drawing.moves != moves) {
            self.0 = Some(Drawing::new(dom::all(&root.get("starters"), ".thumbnail"), moves));
        }
    }
}

impl Drawing {
    fn new(squares: Vec<Element>, moves: bool) -> Self {
        let jobs = Starter::ALL.map(|starter| RefCell::new(starter.picture(moves)));
        let jobs = Vec::from_iter(squares.iter().cloned().zip(jobs));
        let on_report = Closure::new(move |entries: Array, observer: IntersectionObserver| {
            let mut has_drawn = false;
            for entry in entries.iter().map(IntersectionObserverEntry::unchecked_from_js) {
                let shown =
                    jobs.iter().find(|it| entry.is_intersecting() && it.0 == entry.target());
                if let Some((square, job)) = shown {
                    observer.unobserve(square);
                    let must_wait = std::mem::replace(&mut has_drawn, true);
                    if must_wait || !draw(square.unchecked_ref(), &mut job.borrow_mut()) {
                        observer.observe(square);
                    }
                }
            }
        });
        let observer = IntersectionObserver::new(on_report.as_ref().unchecked_ref()).unwrap_throw();
        squares.iter().for_each(|square| observer.observe(square));
        Self { moves, observer, _on_report: on_report }
    }
}

/// Does a slice of the work, and says whether that was the last.
fn draw(square: &HtmlElement, job: &mut Job<Vec<u8>>) -> bool {
    let Some(gif) = job.work(&mut Budget::new(SLICE)) else { return false };
    let bytes = String::from_iter(gif.into_iter().map(char::from));
    let base64 = dom::window().btoa(&bytes).unwrap_throw();
    dom::set_property(square, "background-image", &format!("url(data:image/gif;base64,{base64})"));
    true
}

impl Drop for Drawing {
    fn drop(&mut self) {
        // An entry that is already queued would call a closure that is gone.
        self.observer.take_records();
        self.observer.disconnect();
    }
}
