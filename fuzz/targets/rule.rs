//! A rule, and the world in its suffix, are refused or else read back from how they are written.
#![no_main]

use life::{Rule, World};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (rule, suffix) = text.split_once(':').unwrap_or((text, ""));
    if let Ok(rule) = rule.parse::<Rule>() {
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
    if let Ok(world) = suffix.parse::<World>() {
        assert_eq!(world.to_string().parse(), Ok(world));
    }
    if let Ok((rule, Some(world))) = Rule::parse_with_grid(text) {
        assert_eq!(Rule::parse_with_grid(&format!("{rule}:{world}")).map(|it| it.0), Ok(rule));
    }
});
