//! WebKit, whose driver has no BiDi. Classic WebDriver stands in for it as far as it can, and
//! anything else is an error. `docs/testing.md` says what is lost.

use crate::Browser;
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};

/// The tests of WebKit's topics that need what the driver lacks.
const BEYOND_THE_DRIVER: &[&str] = &[
    // A script that runs ahead of the page.
    "startup::it_starts_in_a_browser_without_from_base64",
    "startup::without_webassembly_it_says_why",
    "startup::when_the_wasm_does_not_compile_it_says_why_as_text",
    "startup::each_missing_feature_is_named_and_no_other_is_blamed",
    "startup::two_missing_features_are_both_named",
    "autoplay::it_is_off_even_if_the_browser_restores_the_box",
    "storage::the_page_works_where_storage_is_blocked",
    "storage::what_the_release_stored_moves_once_though_it_is_interrupted",
    "autoplay::it_is_off_after_a_reload",
    "keyboard::the_keys_are_named_as_a_mac_names_them",
    // A held key that repeats.
    "keyboard::a_held_arrow_repeats",
    // A second tab.
    "autoplay::a_hidden_tab_does_not_pile_up_steps",
    "storage::a_tab_of_the_release_that_is_still_open_loses_nothing",
    "boards::a_board_is_stamped_and_opened_in_a_new_tab",
    // Files.
    "boards::a_thousand_boards_are_restored_searched_and_downloaded",
    // Touch.
    "basics::a_tap_toggles_a_cell",
];

/// Runs a script, and hands over the faults so far. The first run in a document starts listening.
const EVAL: &str = "
    const [script, done] = arguments;
    if (!globalThis.testFaults) {
      globalThis.testFaults = [];
      const note = what => testFaults.push(`console error: ${what}`);
      console.error = note;
      addEventListener('error', event => note(event.message));
      addEventListener('unhandledrejection', event => note(event.reason));
    }
    const plain = (_, v) => typeof v == 'bigint' ? v + 'n' : v;
    (async () => (0, eval)(script))()
      .then(value => ({ value }), thrown => ({ thrown: String(thrown) }))
      .then(outcome => done(JSON.stringify({ ...outcome, faults: testFaults.splice(0) }, plain)));";

/// Whether the driver can do all that a test needs. It is named as `topic::name`.
pub(crate) fn can_play(name: &str) -> bool {
    !BEYOND_THE_DRIVER.contains(&name)
}

impl Browser {
    /// Does what a BiDi command would.
    pub(crate) fn call_without_bidi(&self, method: &str, params: &Value) -> Result<Value> {
        match method {
            // Each test has a browser to itself, and so its own storage.
            "browser.createUserContext" => Ok(json!({ "userContext": "" })),
            "browsingContext.create" => {
                let address = self.classic(async |client| client.current_url().await)?;
                ensure!(address.scheme() == "about", "WebKit has only one tab");
                let window = self.classic(async |client| client.window().await)?;
                Ok(json!({ "context": String::from(window) }))
            }
            "browsingContext.navigate" => self.extension("url", json!({ "url": params["url"] })),
            "browsingContext.reload" => self.extension("refresh", json!({})),
            "browsingContext.setViewport" => {
                let Value::Object(size) = &params["viewport"] else { bail!("no viewport") };
                let (width, height) = (&size["width"], &size["height"]);
                self.extension(
                    "window/rect",
                    self.eval_without_bidi(&format!(
                        "({{ width: {width}, height: {height} + outerHeight - innerHeight }})"
                    ))?,
                )
            }
            "input.performActions" => {
                self.extension("actions", json!({ "actions": params["actions"] }))
            }
            _ => bail!("WebKit's driver has nothing like {method}"),
        }
    }

    pub(crate) fn eval_without_bidi(&self, script: &str) -> Result<Value> {
        let body = json!({ "script": EVAL, "args": [format!("{{ {script}\n}}")] });
        let text = self.extension("execute/async", body)?;
        let mut outcome: Value = serde_json::from_str(text.as_str().unwrap_or_default())?;
        let faults: Vec<String> = serde_json::from_value(outcome["faults"].take())?;
        self.overheard.borrow_mut().extend(faults);
        match outcome["thrown"].as_str() {
            Some(thrown) => bail!("{thrown}"),
            None => Ok(outcome["value"].take()),
        }
    }
}
