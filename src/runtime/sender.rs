//! How listeners and timers reach the app.

use std::rc::Weak;

use app::Command;

/// The runtime, as its senders know it.
pub trait Receiver {
    fn receive(&self, command: Command);

    /// Does one slice of long work.
    fn work(&self);

    /// Looks for long work, since a worker has replied.
    fn wake(&self);
}

/// It does not keep the runtime alive, so the components that the runtime owns can hold one.
#[derive(Clone)]
pub struct Sender(pub(super) Weak<dyn Receiver>);

impl Sender {
    pub fn send(&self, command: impl Into<Command>) {
        if let Some(receiver) = self.0.upgrade() {
            receiver.receive(command.into());
        }
    }

    pub fn wake(&self) {
        if let Some(receiver) = self.0.upgrade() {
            receiver.wake();
        }
    }

    pub(super) fn work(&self) {
        if let Some(receiver) = self.0.upgrade() {
            receiver.work();
        }
    }
}
