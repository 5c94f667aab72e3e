//! A timer that cannot stack.

use app::Command;
use gloo_timers::callback::Timeout;

use super::sender::Sender;
use crate::dom;

/// Sends the command that was set last, at its time.
pub struct Alarm {
    sender: Sender,
    next: Option<(f64, Command)>,
    /// Dropping it cancels it.
    timeout: Option<Timeout>,
}

impl Alarm {
    pub fn new(sender: &Sender) -> Self {
        Self { sender: sender.clone(), next: None, timeout: None }
    }

    /// Setting the same again changes nothing.
    pub fn set(&mut self, next: Option<(f64, Command)>) {
        if next == self.next {
            return;
        }
        self.next.clone_from(&next);
        self.timeout = next.map(|(due, command)| {
            let (sender, delay) = (self.sender.clone(), (due - dom::now()).max(0.0).round() as u32);
            Timeout::new(delay, move || sender.send(command))
        });
    }
}
