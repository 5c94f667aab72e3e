//! Pages with their scripts switched off. The driver can still look at them.

use crate::page::{must, project, site};
use crate::{Engine, Page, Point, Pointer};
use anyhow::Result;
use serde_json::json;
use std::fs;
use std::path::Path;
use url::Url;

/// A tab whose browser runs no script until this is dropped. It has no timers or promises either,
/// so wait with `wait_until`, never `wait_for_paint`.
#[must_use]
pub struct Scriptless<'a>(&'a Page<'a>);

impl Page<'_> {
    /// Switches scripts off, as a person would in the browser's settings.
    #[track_caller]
    pub fn without_scripts(&self) -> Scriptless<'_> {
        self.visit("about:blank");
        must(self.allow_scripts(false));
        Scriptless(self)
    }

    fn allow_scripts(&self, allowed: bool) -> Result<()> {
        self.browser.switch_to(&self.tab)?;
        if self.engine() == Engine::Firefox {
            let script = "Services.prefs.setBoolPref('javascript.enabled', arguments[0])";
            return self.in_firefox_itself(script, vec![json!(allowed)]);
        }
        let (name, params) = ("Emulation.setScriptExecutionDisabled", json!({ "value": !allowed }));
        self.browser
            .extension("goog/cdp/execute", json!({ "cmd": name, "params": params }))
            .map(drop)
    }

    /// How many elements have this role and name for a screen reader.
    #[track_caller]
    pub fn count_spoken(&self, role: &str, name: &str) -> usize {
        let locator = json!({ "type": "accessibility", "value": { "role": role, "name": name } });
        let found = self.call("browsingContext.locateNodes", json!({ "locator": locator }));
        found["nodes"].as_array().map_or(0, Vec::len)
    }

    /// Clicks each point in turn, without a word to the page in between.
    #[track_caller]
    pub fn click_points(&self, points: impl IntoIterator<Item = Point>) {
        let actions = points.into_iter().flat_map(|point| Pointer::Mouse.stroke(&[point]));
        self.perform(vec![Pointer::Mouse.source(0, actions.collect())]);
    }

    /// A click or a tap that stays down for a while, as a person's does.
    #[track_caller]
    pub fn click_slowly(&self, pointer: Pointer, point: Point, milliseconds: u32) {
        let mut actions = pointer.stroke(&[point]);
        actions.insert(actions.len() - 1, json!({ "type": "pause", "duration": milliseconds }));
        self.perform(vec![pointer.source(0, actions)]);
    }
}

impl Scriptless<'_> {
    /// Loads a path within the site.
    #[track_caller]
    pub fn open(&self, path: &str) {
        self.load(&site().join(path));
    }

    /// Loads this text as a file of its own.
    #[track_caller]
    pub fn show(&self, html: &str) {
        let folder = project().join("target/shown");
        must(fs::create_dir_all(&folder).map_err(Into::into));
        let file = tempfile::Builder::new().suffix(".html").tempfile_in(folder);
        let file = must(file.and_then(|it| fs::write(&it, html).map(|()| it)).map_err(Into::into));
        self.load(file.path());
    }

    #[track_caller]
    fn load(&self, file: &Path) {
        let url = Url::from_file_path(file).expect("the path is absolute");
        self.0.call("browsingContext.navigate", json!({ "url": url.as_str(), "wait": "complete" }));
        assert!(self.0.eval("matchMedia('(scripting: none)').matches") == true, "scripts are on");
    }
}

impl Drop for Scriptless<'_> {
    fn drop(&mut self) {
        // If this fails the browser is broken, and whatever uses it next says so.
        let _ = self.0.allow_scripts(true);
    }
}
