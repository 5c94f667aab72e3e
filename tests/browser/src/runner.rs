//! Runs every journey in every engine, and reports as `cargo test` does.

use crate::page::project;
use crate::{Browser, Engine, Page, webkit};
use libtest_mimic::{Arguments, Trial};
use std::cell::RefCell;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Journey {
    /// Its module path and name.
    pub path: &'static str,
    pub run: fn(&Page),
}

/// Lists a file's journeys as its `JOURNEYS`. One that is left out is reported as dead code.
#[macro_export]
macro_rules! journeys {
    ($($name:ident),* $(,)?) => {
        pub const JOURNEYS: &[$crate::Journey] = &[$($crate::Journey {
            path: concat!(module_path!(), "::", stringify!($name)),
            run: $name,
        }),*];
    };
}

/// An engine's one browser, launched by the first journey that needs it.
type Shared = Mutex<Option<anyhow::Result<Browser>>>;

thread_local! {
    /// Where and why this thread last panicked, kept for the report at the end.
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn run(topics: &[&'static [Journey]]) -> ExitCode {
    let engines: &[Engine] = match std::env::var_os("WEBKITWEBDRIVER") {
        Some(_) => &[Engine::WebKit],
        None => &[Engine::Chromium, Engine::Firefox],
    };
    let engines = Vec::from_iter(engines.iter().map(|&engine| (engine, Arc::<Shared>::default())));
    let mut trials = Vec::new();
    for journey in topics.iter().copied().flatten() {
        for (engine, shared) in engines.clone() {
            let name = journey.path.trim_start_matches("journeys::");
            if engine == Engine::WebKit && !webkit::plays(name) {
                continue;
            }
            let name = format!("{name}::{engine}");
            trials.push(Trial::test(name.clone(), move || {
                Ok(attempt(journey, &name, engine, &shared)?)
            }));
        }
    }
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(engines.len());
    panic::set_hook(Box::new(|panic| LAST_PANIC.set(panic.to_string())));
    // Returning, where `exit` would not, drops the browsers.
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn attempt(journey: &Journey, name: &str, engine: Engine, shared: &Shared) -> Result<(), String> {
    let mut slot = shared.lock().unwrap_or_else(PoisonError::into_inner);
    // Only a new WebKit has empty storage.
    slot.take_if(|_| engine == Engine::WebKit);
    let browser = slot.get_or_insert_with(|| Browser::launch(engine));
    let browser = browser.as_ref().map_err(|error| format!("{error:#}"))?;
    browser.take_faults();
    browser.allow_server(None);
    let opened = catch(|| Page::new(browser)).map(|page| travel(journey, name, &page));
    opened.unwrap_or_else(|failure| {
        // The browser may be what is broken, so the next journey gets a new one.
        *slot = None;
        Err(failure)
    })
}

fn travel(journey: &Journey, name: &str, page: &Page) -> Result<(), String> {
    let mut failures = Vec::from_iter(catch(|| (journey.run)(page)).err());
    failures.extend(catch(|| page.take_faults()).unwrap_or_else(|failure| vec![failure]));
    if failures.is_empty() {
        return Ok(());
    }
    let folder = project().join("target/failures");
    let file = folder.join(format!("{}.png", name.replace("::", "-")));
    if fs::create_dir_all(folder).is_ok() && page.screenshot(&file).is_ok() {
        failures.push(format!("screenshot: {}", file.display()));
    }
    Err(failures.join("\n"))
}

fn catch<T>(action: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(action)).map_err(|_| LAST_PANIC.take())
}
