//! The app on a storage in memory, since what reads well may still fail on being shown.

use app::command::*;
use app::{App, Frame, PageApp, Start, Startup};

use crate::browser::{Browser, MemoryStorage, wait_for};

/// Opens the page in a new tab.
pub fn visit(browser: &Browser) -> App {
    let stored = wait_for(Start::load(browser.stores(&MemoryStorage::default()), ""));
    let (address, languages) = (None, Vec::new());
    PageApp::start(Startup {
        stored,
        address,
        viewport: [600, 480],
        seed: 1,
        languages,
        crashed: false,
        workers: None,
    })
}

/// Carries out a command, the start of its long work and its jobs, and draws the result.
pub fn work(app: &mut App, command: impl Into<Command>) -> Frame {
    app.update(command, 0.0);
    app.update(Timer::Work(2_000), 0.0);
    while let Some(job) = app.take_job() {
        wait_for(job);
        app.update(Host::JobDone, 0.0);
    }
    app.update(Host::Refresh, 0.0)
}
