//! One tab: going places, reading what is there, and waiting.

use crate::{Browser, Engine};
use anyhow::{Context, Result};
use fantoccini::wd::WindowHandle;
use serde_json::{Value, json};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use url::Url;

/// Generous, because a slow machine is no fault of the page.
const PATIENCE: Duration = Duration::from_secs(20);

/// A tab. Its methods panic when they fail, and blame the line that called them.
pub struct Page<'a> {
    pub(crate) browser: &'a Browser,
    pub(crate) tab: String,
    /// The BiDi user context: storage, viewport and preload scripts, shared by a test's tabs.
    user: String,
    is_first_tab: bool,
    pub(crate) has_preferences: Cell<bool>,
    /// A script to run once each load is over, where none can be run ahead of it.
    pub(crate) after_load: Cell<Option<&'static str>>,
}

/// Like `unwrap`, with a message for people.
#[track_caller]
pub(crate) fn must<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}

pub(crate) fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is tests/browser")
}

/// The folder that holds `index.html`.
pub(crate) fn site() -> PathBuf {
    env::var_os("LIFE_SITE").map_or(project().to_owned(), PathBuf::from)
}

#[track_caller]
pub(crate) fn string(value: &Value) -> String {
    must(value.as_str().with_context(|| format!("{value} is not a string"))).to_owned()
}

impl<'a> Page<'a> {
    /// Opens the page at 1280 by 900, for someone who has never been there.
    #[track_caller]
    pub fn new(browser: &'a Browser) -> Page<'a> {
        let page = Page::empty(browser);
        page.open("index.html");
        page
    }

    /// The same person's tab before it has loaded anything.
    #[track_caller]
    pub fn empty(browser: &'a Browser) -> Page<'a> {
        let user = must(browser.call("browser.createUserContext", json!({})));
        let page = Page::blank(browser, string(&user["userContext"]), true);
        page.viewport(1280, 900);
        page
    }

    /// Opens the page for someone else, who shares no storage with this tab.
    #[track_caller]
    pub fn stranger(&self) -> Page<'a> {
        Page::new(self.browser)
    }

    /// Opens `path` in another tab with the same storage.
    #[track_caller]
    pub fn second_tab(&self, path: &str) -> Page<'a> {
        let page = Page::blank(self.browser, self.user.clone(), false);
        page.viewport(1280, 900);
        page.open(path);
        page
    }

    #[track_caller]
    fn blank(browser: &'a Browser, user: String, is_first_tab: bool) -> Page<'a> {
        let params = json!({ "type": "tab", "userContext": user });
        let tab = string(&must(browser.call("browsingContext.create", params))["context"]);
        let (has_preferences, after_load) = Default::default();
        let page = Page { browser, tab, user, is_first_tab, has_preferences, after_load };
        page.bring_to_front();
        page
    }

    /// Makes this the tab that the person is looking at.
    #[track_caller]
    pub fn bring_to_front(&self) {
        must(self.browser.switch_to(&self.tab));
    }

    pub fn engine(&self) -> Engine {
        self.browser.engine
    }

    /// Loads a path within the site, such as `index.html#pattern=3o!`, as a new document.
    #[track_caller]
    pub fn open(&self, path: &str) {
        let site = Url::from_directory_path(site()).expect("LIFE_SITE is an absolute path");
        self.visit(&format!("{site}{path}"));
    }

    /// Loads a whole address as a new document.
    #[track_caller]
    pub fn visit(&self, address: &str) {
        // Otherwise a change of fragment alone would keep the old document.
        if address.contains('#') {
            self.navigate("about:blank");
        }
        self.navigate(address);
        self.wait_for_start();
    }

    #[track_caller]
    fn navigate(&self, url: &str) {
        self.call("browsingContext.navigate", json!({ "url": url, "wait": "complete" }));
    }

    #[track_caller]
    pub fn reload(&self) {
        self.call("browsingContext.reload", json!({ "wait": "complete" }));
        self.wait_for_start();
    }

    #[track_caller]
    fn wait_for_start(&self) {
        self.wait_until(
            "!document.scripts.length || document.querySelector('html[data-ready], html[data-failed]')
             || !document.querySelector('[data-checkbox-life]') && customElements.get('checkbox-life')",
        );
        if let Some(script) = self.after_load.get() {
            self.eval(script);
        }
    }

    /// Runs `script` ahead of the page's own, from the next load on.
    #[track_caller]
    pub fn preload(&self, script: &str) {
        let function = format!("() => {{ {script}\n}}");
        let params = json!({ "functionDeclaration": function, "userContexts": [self.user] });
        must(self.browser.call("script.addPreloadScript", params));
    }

    /// Resizes the window, and waits until the page has heard of it.
    #[track_caller]
    pub fn viewport(&self, width: u32, height: u32) {
        let viewport = json!({ "width": width, "height": height });
        self.call("browsingContext.setViewport", json!({ "viewport": viewport }));
        self.wait_for_paint();
    }

    /// Runs `script` as the console would, and returns the awaited value of its last statement as
    /// JSON. A BigInt comes back as a string such as `"3n"`.
    #[track_caller]
    pub fn eval(&self, script: &str) -> Value {
        match self.try_eval(script) {
            Ok(value) => value,
            Err(thrown) => panic!("`{script}` threw {thrown}"),
        }
    }

    /// What `script` throws, such as `Error: no rows`.
    #[track_caller]
    pub fn thrown_by(&self, script: &str) -> String {
        match self.try_eval(script) {
            Ok(value) => panic!("`{script}` threw nothing, and gave {value}"),
            Err(thrown) => thrown,
        }
    }

    #[track_caller]
    fn try_eval(&self, script: &str) -> Result<Value, String> {
        if self.engine() == Engine::WebKit {
            return self.browser.eval_without_bidi(script).map_err(|error| error.to_string());
        }
        let run = |method, mut params: Value| {
            params["target"] = json!({ "context": self.tab });
            params["awaitPromise"] = json!(true);
            params["resultOwnership"] = json!("root");
            let mut outcome =
                self.browser.call(method, params).map_err(|error| error.to_string())?;
            match outcome["exceptionDetails"]["text"].as_str() {
                Some(thrown) => Err(thrown.to_owned()),
                None => Ok(outcome["result"].take()),
            }
        };
        // The block keeps one script's `const` from clashing with the next one's.
        let result = run("script.evaluate", json!({ "expression": format!("{{ {script}\n}}") }))?;
        let argument = match result["type"].as_str() {
            Some("undefined" | "null" | "boolean" | "string") => return Ok(result["value"].clone()),
            Some("number" | "bigint") => result,
            _ => json!({ "handle": result["handle"] }),
        };
        let function =
            "v => JSON.stringify(v, (_, v) => typeof v == 'bigint' ? v + 'n' : v) ?? 'null'";
        let text = run(
            "script.callFunction",
            json!({ "functionDeclaration": function, "arguments": [argument] }),
        )?;
        serde_json::from_str(&string(&text["value"])).map_err(|error| error.to_string())
    }

    /// Evaluates `expression` with `it` standing for the element that `selector` finds.
    #[track_caller]
    pub fn eval_on(&self, selector: &str, expression: &str) -> Value {
        let selector = json!(selector);
        self.eval(&format!(
            "const it = document.querySelector({selector}); \
             if (!it) throw new Error('nothing matches'); {expression}"
        ))
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        string(&self.eval_on(selector, "it.textContent.trim()"))
    }

    /// The computed value of a CSS property.
    #[track_caller]
    pub fn style(&self, selector: &str, property: &str) -> String {
        string(
            &self
                .eval_on(selector, &format!("getComputedStyle(it).getPropertyValue('{property}')")),
        )
    }

    /// How many elements `selector` finds.
    #[track_caller]
    pub fn count(&self, selector: &str) -> usize {
        let count = self.eval(&format!("document.querySelectorAll({}).length", json!(selector)));
        count.as_u64().expect("a length is a number") as usize
    }

    /// Whether `selector`, such as `#next:disabled`, finds anything.
    #[track_caller]
    pub fn has(&self, selector: &str) -> bool {
        self.count(selector) > 0
    }

    /// Waits until the JavaScript expression `condition` is truthy.
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let start = Instant::now();
        loop {
            // An error is one more "not yet": the document may be in the middle of loading.
            let answer = self.try_eval(&format!("!!({condition})"));
            if answer == Ok(json!(true)) {
                return;
            }
            assert!(start.elapsed() < PATIENCE, "gave up waiting until `{condition}`: {answer:?}");
            thread::sleep(Duration::from_millis(15));
        }
    }

    /// Waits until what has happened so far is on the screen.
    #[track_caller]
    pub fn wait_for_paint(&self) {
        self.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    }

    /// Saves the viewport as a PNG.
    pub fn screenshot(&self, file: &Path) -> Result<()> {
        self.browser.switch_to(&self.tab)?;
        let png = self.browser.classic(async |client| client.screenshot().await)?;
        fs::write(file, png).with_context(|| format!("writing {}", file.display()))
    }

    /// The console errors, uncaught exceptions and network requests so far. Any that a test
    /// does not take make it fail.
    #[track_caller]
    pub fn take_faults(&self) -> Vec<String> {
        // Events travel with answers, so a last question flushes them.
        self.eval("0");
        self.browser.take_faults()
    }

    /// Sends a BiDi command about this tab.
    #[track_caller]
    pub(crate) fn call(&self, method: &str, mut params: Value) -> Value {
        params["context"] = json!(self.tab);
        must(self.browser.call(method, params))
    }
}

impl Browser {
    pub(crate) fn switch_to(&self, tab: &str) -> Result<()> {
        let window = WindowHandle::try_from(tab.to_owned())?;
        self.classic(async |client| client.switch_to_window(window).await)
    }
}

impl Drop for Page<'_> {
    fn drop(&mut self) {
        // If these fail the browser is broken, and whatever uses it next says so.
        if self.has_preferences.get() {
            let _ = self.set_preferences(&[]);
        }
        let _ = self.browser.call("input.releaseActions", json!({ "context": self.tab }));
        let _ = match self.is_first_tab {
            true => {
                self.browser.call("browser.removeUserContext", json!({ "userContext": self.user }))
            }
            false => self.browser.call("browsingContext.close", json!({ "context": self.tab })),
        };
    }
}
