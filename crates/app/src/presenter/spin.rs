//! Turning the cube slowly while the player leaves it alone.

use crate::session::Session;
use crate::settings::Switch;

/// The spin moves on this often, in milliseconds, and the stylesheet glides in between.
const STEP_MS: f64 = 200.0;
const STEP_RADIANS: f64 = 0.04;

/// The spin holds still for this long after the player has used the cube.
const REST_MS: f64 = 4000.0;

/// A cube that will move within this time counts as spinning.
const SOON_MS: f64 = 1000.0;

#[derive(Default)]
pub struct Spin {
    due: f64,
}

impl Spin {
    /// When the cube next moves on, if it is to.
    pub fn due(&self, session: &Session) -> Option<f64> {
        let is_wanted = session.is_on(Switch::Spin) && !session.device.reduced_motion;
        let is_free = session.camera().can_spin()
            && !session.gesture().is_active()
            && !session.device.is_hidden;
        (is_wanted && is_free).then_some(self.due)
    }

    pub fn is_spinning(&self, session: &Session) -> bool {
        self.due(session).is_some_and(|due| due < session.now + SOON_MS)
    }

    pub fn step(&mut self, session: &mut Session) {
        if self.due(session).is_some() {
            self.due = session.now + STEP_MS;
            session.move_camera(|camera, _, _| camera.spin(STEP_RADIANS));
        }
    }

    pub fn rest(&mut self, now: f64) {
        self.due = now + REST_MS;
    }
}
