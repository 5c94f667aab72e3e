//! A player who has only the keyboard and what Orca says.

use crate::desktop::Desktop;
use anyhow::{Result, bail, ensure};
use std::thread;
use std::time::{Duration, Instant};

/// Orca has finished when its log has been still for this long.
const STILL: Duration = Duration::from_millis(400);
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Listener {
    desktop: Desktop,
    /// How much of the log is old.
    heard: usize,
}

impl Listener {
    pub fn new(desktop: Desktop) -> Self {
        Self { desktop, heard: 0 }
    }

    /// Presses keys, named as `xdotool` names them, and gives what was said after the last.
    /// That must hold each of `phrases`.
    pub fn press(&mut self, keys: &str, phrases: &[&str]) -> Result<String> {
        let keys: Vec<&str> = keys.split(' ').collect();
        let mut said = String::new();
        for (index, key) in keys.iter().enumerate() {
            print!("{key:>12}  ");
            self.desktop.press(key)?;
            said = self.hear(if index + 1 == keys.len() { phrases } else { &[] })?;
        }
        Ok(said)
    }

    /// Presses `key` until Orca says `phrase`.
    pub fn seek(&mut self, key: &str, phrase: &str) -> Result<String> {
        for _ in 0..30 {
            let said = self.press(key, &[])?;
            if said.contains(phrase) {
                return Ok(said);
            }
        }
        bail!("{key} never leads to `{phrase}`")
    }

    /// Waits until Orca has said each of `phrases` and fallen silent.
    pub fn hear(&mut self, phrases: &[&str]) -> Result<String> {
        let (start, mut length) = (Instant::now(), self.heard);
        loop {
            thread::sleep(STILL);
            let log = self.desktop.log();
            let said = speech(&log[self.heard..]);
            let complete = phrases.iter().all(|phrase| said.contains(phrase));
            if complete && log.len() == length || start.elapsed() > PATIENCE {
                println!("{said}");
                ensure!(complete, "expected {phrases:?}, but Orca said `{said}`");
                self.heard = log.len();
                return Ok(said);
            }
            length = log.len();
        }
    }

    /// Fails if Orca has let one of the browser's events overtake another, which leaves what it
    /// says to chance. It may drop events.
    pub fn check_order(&self) -> Result<()> {
        let log = self.desktop.log();
        let events = |verb| log.lines().filter_map(move |line| Some(line.split_once(verb)?.1));
        let kind = |event: &str| event.split(' ').next().map(String::from);
        let mut queued = events("EVENT MANAGER: Queueing ");
        let handled: Vec<&str> = events("EVENT MANAGER: Dequeued ").collect();
        ensure!(!handled.is_empty(), "Orca's log has no events");
        for event in handled {
            ensure!(queued.any(|it| kind(it) == kind(event)), "Orca's events were out of order");
        }
        Ok(())
    }
}

/// The words of lines such as `SPEECH OUTPUT: 'checked' {'established': False}`.
fn speech(log: &str) -> String {
    let lines = log.lines().filter_map(|line| Some(line.split_once("SPEECH OUTPUT: '")?.1));
    let words = lines.filter_map(|line| line.split('{').next()?.rsplit_once('\''));
    words.map(|it| it.0.trim()).collect::<Vec<_>>().join(" ")
}
