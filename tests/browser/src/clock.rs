//! A clock that moves only when told to, so that no test depends on the machine's speed.

use crate::{Engine, Page};

/// Each reading is a little later than the last, so that work done "until the budget runs out" ends.
const CLOCK: &str = "
    let now = 0, lastId = 0;
    const timers = new Map();
    performance.now = () => now += 0.0001;
    globalThis.setTimeout = (run, wait = 0) => {
      // WebKit's driver times each of its scripts with the page's timers, for 30 seconds.
      if (wait == 30000) return 0;
      timers.set(++lastId, { run, due: now + wait });
      return lastId;
    };
    globalThis.clearTimeout = id => void timers.delete(id);
    globalThis.testClock = {
      waits: () => [...timers.values()].map(timer => Math.max(0, Math.round(timer.due - now))),
      pass(time) {
        const end = now + time;
        for (;;) {
          const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
          if (!timer || timer.due > end + 0.5) break;
          timers.delete(id);
          now = Math.max(now, timer.due);
          timer.run();
        }
        now = Math.max(now, end);
      },
    };";

impl Page<'_> {
    /// Reloads the page with `setTimeout` and `performance.now` under the test's control.
    #[track_caller]
    pub fn stop_clock(&self) {
        match self.engine() {
            // Nothing runs ahead of the page there.
            Engine::WebKit => self.after_load.set(Some(CLOCK)),
            _ => self.preload(CLOCK),
        }
        self.reload();
    }

    /// Moves the stopped clock on, firing the timers that fall due.
    #[track_caller]
    pub fn pass_time(&self, milliseconds: u32) {
        self.eval(&format!("testClock.pass({milliseconds})"));
    }

    /// How many milliseconds each pending timer has left on the stopped clock.
    #[track_caller]
    pub fn timers(&self) -> Vec<u32> {
        serde_json::from_value(self.eval("testClock.waits()")).expect("waits are whole numbers")
    }
}
