//! The settings a person makes in their system, which the page sees as media queries.

use crate::page::must;
use crate::{Engine, Page};
use anyhow::Result;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Media {
    Light,
    Dark,
    ReducedMotion,
    ForcedColours,
}

impl Media {
    const ALL: [Media; 4] = [Media::Light, Media::Dark, Media::ReducedMotion, Media::ForcedColours];

    fn feature(self) -> (&'static str, &'static str) {
        match self {
            Media::Light => ("prefers-color-scheme", "light"),
            Media::Dark => ("prefers-color-scheme", "dark"),
            Media::ReducedMotion => ("prefers-reduced-motion", "reduce"),
            Media::ForcedColours => ("forced-colors", "active"),
        }
    }

    fn firefox_setting(self) -> (&'static str, u8) {
        match self {
            Media::Light => ("layout.css.prefers-color-scheme.content-override", 1),
            Media::Dark => ("layout.css.prefers-color-scheme.content-override", 0),
            Media::ReducedMotion => ("ui.prefersReducedMotion", 1),
            Media::ForcedColours => ("browser.display.document_color_use", 2),
        }
    }
}

impl Page<'_> {
    /// Turns these settings on and the others off, until the test ends.
    #[track_caller]
    pub fn prefer(&self, media: &[Media]) {
        self.has_preferences.set(true);
        must(self.set_preferences(media));
        for (name, value) in media.iter().map(|media| media.feature()) {
            self.wait_until(&format!("matchMedia('({name}: {value})').matches"));
        }
        self.wait_for_paint();
    }

    /// Prints the page without backgrounds, as a dialog would, and gives the number of sheets.
    #[track_caller]
    pub fn print(&self) -> Value {
        let pdf = &self.call("browsingContext.print", json!({}))["data"];
        self.eval(&format!(r"atob({pdf}).match(/\/Type\s*\/Page\b/g).length"))
    }

    /// Makes the tab one of a touch screen. Only Chromium can.
    #[track_caller]
    pub fn emulate_touch_screen(&self) {
        self.bring_to_front();
        let command =
            json!({ "cmd": "Emulation.setTouchEmulationEnabled", "params": { "enabled": true } });
        must(self.browser.extension("goog/cdp/execute", command));
        self.wait_until("matchMedia('(pointer: coarse)').matches");
    }

    pub(crate) fn set_preferences(&self, media: &[Media]) -> Result<()> {
        self.browser.switch_to(&self.tab)?;
        match self.engine() {
            Engine::Chromium => self.emulate_in_chromium(media),
            Engine::Firefox => self.set_in_firefox(media),
            Engine::WebKit => anyhow::bail!("WebKit's driver cannot change the system's settings"),
        }
    }

    fn emulate_in_chromium(&self, media: &[Media]) -> Result<()> {
        let features = media.iter().map(|media| media.feature());
        let features: Value =
            features.map(|(name, value)| json!({ "name": name, "value": value })).collect();
        let command =
            json!({ "cmd": "Emulation.setEmulatedMedia", "params": { "features": features } });
        self.browser.extension("goog/cdp/execute", command).map(drop)
    }

    fn set_in_firefox(&self, media: &[Media]) -> Result<()> {
        let script = "const [all, chosen] = arguments;
            for (const [name] of all) Services.prefs.clearUserPref(name);
            for (const [name, value] of chosen) Services.prefs.setIntPref(name, value);";
        let chosen: Vec<_> = media.iter().map(|media| media.firefox_setting()).collect();
        let args = vec![json!(Media::ALL.map(Media::firefox_setting)), json!(chosen)];
        self.in_firefox_itself(script, args)
    }

    /// Runs a script in the browser's own window, where its settings are.
    pub(crate) fn in_firefox_itself(&self, script: &str, args: Vec<Value>) -> Result<()> {
        self.browser.extension("moz/context", json!({ "context": "chrome" }))?;
        let outcome = self.browser.classic(async |client| client.execute(script, args).await);
        self.browser.extension("moz/context", json!({ "context": "content" }))?;
        outcome.map(drop)
    }
}
