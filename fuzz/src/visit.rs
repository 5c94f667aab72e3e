//! The app on a storage in memory, since what reads well may still fail on being shown.

use app::{App, Command, Host, Start};

use crate::browser::{Browser, Shelf, wait_for};

/// Opens the page in a new tab.
pub fn visit(browser: &Browser) -> App {
    let start = Some(wait_for(Start::load(browser.stores(&Shelf::default()), "")));
    let (address, languages) = (None, Vec::new());
    App::new(Host { start, address, room: [600, 480], seed: 1, languages, crashed: false }).unwrap()
}

/// Carries out a command, the start of its long work and its jobs, and draws the result.
pub fn work(app: &mut App, command: Command) {
    app.update(command, 0.0);
    app.update(Command::Work(2_000), 0.0);
    while let Some(job) = app.take_job() {
        wait_for(job);
        app.update(Command::JobDone, 0.0);
    }
    app.frame();
}
