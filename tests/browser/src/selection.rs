//! Which tests are played in which engines.

use crate::{Engine, webkit};
use std::env;

/// The topics of the first screen: ticking boxes by pointer and by key, Next and Autoplay.
const CORE: &[&str] = &["basics", "drawing", "keyboard", "autoplay"];

/// What WebKit plays besides the core.
const MORE_IN_WEBKIT: &[&str] = &["startup", "world", "history", "storage", "boards"];

/// Whether this is a run of `cargo xtask webkit`, in which no other engine plays.
pub(crate) fn is_webkit() -> bool {
    env::var_os("WEBKITWEBDRIVER").is_some()
}

/// The engines that play a test, which is named as `topic::name`.
pub(crate) fn engines_for(name: &str) -> &'static [Engine] {
    let topic = name.split("::").next().unwrap_or_default();
    let is_core = CORE.contains(&topic);
    if is_webkit() {
        let plays = (is_core || MORE_IN_WEBKIT.contains(&topic)) && webkit::can_play(name);
        return if plays { &[Engine::WebKit] } else { &[] };
    }
    let firefox_plays_only_the_core = env::var("FIREFOX_TESTS").is_ok_and(|it| it == "core");
    if firefox_plays_only_the_core && !is_core {
        &[Engine::Chromium]
    } else {
        &[Engine::Chromium, Engine::Firefox]
    }
}
