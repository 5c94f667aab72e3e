//! Someone else's page with elements in it, and reaching into those.

use crate::page::{must, site, string};
use crate::{Page, Point, Pointer, Server};
use serde_json::{Value, json};
use std::fs;
use tempfile::TempDir;

/// A folder on a server of its own. It holds the page, `life.js` and a copy of the app.
pub struct HostPage {
    folder: TempDir,
    server: Server,
}

impl HostPage {
    pub const TITLE: &str = "A blog";

    #[track_caller]
    pub fn write(&self, name: &str, text: &str) {
        must(fs::write(self.folder.path().join(name), text).map_err(Into::into));
    }

    pub fn address(&self, path: &str) -> String {
        self.server.address(path)
    }
}

impl Page<'_> {
    /// Visits a page that has one script tag and this body.
    #[track_caller]
    pub fn host(&self, body: &str) -> HostPage {
        let folder = TempDir::new().expect("there is a temporary folder");
        crate::copy(&site().join("www/generated/life.js"), &folder.path().join("life.js"));
        for part in ["index.html", "style.css", "www"] {
            crate::copy(&site().join(part), &folder.path().join(part));
        }
        let host = HostPage { server: self.serve_folder(folder.path()), folder };
        let head = format!(
            "<!doctype html><html lang=en><meta charset=utf-8><title>{}</title>\
             <link rel=icon href=data:,><script src=life.js defer></script><body>",
            HostPage::TITLE
        );
        host.write("host.html", &(head + body));
        self.visit(&host.address("host.html"));
        host
    }

    /// Evaluates `expression` with `it` standing for what `selector` finds inside `element`.
    #[track_caller]
    pub fn eval_in(&self, element: &str, selector: &str, expression: &str) -> Value {
        let found = format!("it.shadowRoot.querySelector({})", json!(selector));
        self.eval_on(element, &format!("(it => {expression})({found})"))
    }

    /// The middle of something inside an element. Fails if a click there would miss it.
    #[track_caller]
    pub fn centre_in(&self, element: &str, selector: &str) -> Point {
        let point = self.eval_in(
            element,
            selector,
            "{ it.scrollIntoView({ block: 'nearest' });
               const box = it.getBoundingClientRect();
               const point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor);
               return it.contains(it.getRootNode().elementFromPoint(...point)) ? point : null }",
        );
        assert!(!point.is_null(), "{selector} in {element} is hidden or covered");
        serde_json::from_value(point).expect("a point is two numbers")
    }

    #[track_caller]
    pub fn click_in(&self, element: &str, selector: &str) {
        self.drag(Pointer::Mouse, &[self.centre_in(element, selector)]);
    }

    /// An element's boxes as a picture, with a space between rows.
    #[track_caller]
    pub fn board_in(&self, element: &str) -> String {
        string(&self.eval_in(element, "#grid", crate::board::PICTURE)).replace('\n', " ")
    }
}
