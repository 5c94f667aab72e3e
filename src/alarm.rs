//! A timer that cannot stack.

use gloo_timers::callback::Timeout;

use crate::dom;

/// At most one pending timeout, and when it is due. Replacing the timeout cancels it.
#[derive(Default)]
pub struct Alarm(Option<(f64, Timeout)>);

impl Alarm {
    /// Has `ring` called at time `due`, or never. Setting the same time again changes nothing.
    pub fn set(&mut self, due: Option<f64>, ring: impl FnOnce() + 'static) {
        if due != self.0.as_ref().map(|alarm| alarm.0) {
            self.0 = due
                .map(|due| (due, Timeout::new((due - dom::now()).max(0.0).round() as u32, ring)));
        }
    }
}
