//! Runs the tests, two at a time, and reports as `cargo test` does.

use crate::page::project;
use crate::pool::Pool;
use crate::{Engine, Page, selection};
use libtest_mimic::{Arguments, Trial};
use std::cell::RefCell;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::Arc;

pub struct E2eTest {
    /// Its module path and name.
    pub path: &'static str,
    pub run: fn(&Page),
}

/// Lists a file's tests as its `TESTS`. One that is left out is reported as dead code.
#[macro_export]
macro_rules! e2e_tests {
    ($($name:ident),* $(,)?) => {
        pub const TESTS: &[$crate::E2eTest] = &[$($crate::E2eTest {
            path: concat!(module_path!(), "::", stringify!($name)),
            run: $name,
        }),*];
    };
}

thread_local! {
    /// Where and why this thread last panicked, kept for the report at the end.
    static LAST_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn run(topics: &[&'static [E2eTest]]) -> ExitCode {
    let pool = Arc::new(Pool::default());
    let mut trials = Vec::new();
    for test in topics.iter().copied().flatten() {
        let name = test.path.trim_start_matches("e2e::");
        for &engine in selection::engines_for(name) {
            let name = format!("{name}::{engine}");
            let pool = Arc::clone(&pool);
            trials
                .push(Trial::test(name.clone(), move || Ok(attempt(test, &name, engine, &pool)?)));
        }
    }
    let mut arguments = Arguments::from_args();
    // WebKit's windows share one screen, and would take the focus from each other.
    arguments.test_threads.get_or_insert(if selection::is_webkit() { 1 } else { 2 });
    panic::set_hook(Box::new(|panic| LAST_PANIC.set(panic.to_string())));
    // Returning, where `exit` would not, drops the browsers.
    libtest_mimic::run(&arguments, trials).exit_code()
}

fn attempt(test: &E2eTest, name: &str, engine: Engine, pool: &Pool) -> Result<(), String> {
    let browser = pool.take(engine)?;
    browser.take_faults();
    browser.allow_server(None);
    // A browser that cannot open the page may be broken, so it is not put back.
    let page = catch(|| Page::new(&browser))?;
    let outcome = play(test, name, &page);
    drop(page);
    pool.put_back(browser);
    outcome
}

fn play(test: &E2eTest, name: &str, page: &Page) -> Result<(), String> {
    let mut failures = Vec::from_iter(catch(|| (test.run)(page)).err());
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
