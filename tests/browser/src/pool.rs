//! Browsers are slow to start, so each serves one test after another.

use crate::{Browser, Engine};
use std::sync::Mutex;

/// The browsers that no test is using. A test has one to itself, because focus, the clipboard
/// and some settings belong to a whole browser.
#[derive(Default)]
pub(crate) struct Pool {
    idle: Mutex<Vec<Browser>>,
    /// Why an engine did not start, so that its other tests fail without waiting for it again.
    launch_errors: Mutex<Vec<(Engine, String)>>,
}

impl Pool {
    /// An idle browser of this engine, or else a new one.
    pub(crate) fn take(&self, engine: Engine) -> Result<Browser, String> {
        if let Some(browser) = self.take_idle(engine) {
            return Ok(browser);
        }
        if let Some((_, error)) =
            self.launch_errors.lock().unwrap().iter().find(|it| it.0 == engine)
        {
            return Err(error.clone());
        }
        Browser::launch(engine).map_err(|error| {
            let error = format!("{error:#}");
            self.launch_errors.lock().unwrap().push((engine, error.clone()));
            error
        })
    }

    fn take_idle(&self, engine: Engine) -> Option<Browser> {
        let mut idle = self.idle.lock().unwrap();
        let index = idle.iter().position(|browser| browser.engine == engine)?;
        Some(idle.remove(index))
    }

    pub(crate) fn put_back(&self, browser: Browser) {
        // WebKit is not used again, because only a new one has empty storage.
        if browser.engine != Engine::WebKit {
            self.idle.lock().unwrap().push(browser);
        }
    }
}
