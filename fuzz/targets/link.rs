//! A link is refused, or else opens, steps, and is still there after a reload.
#![no_main]

use app::EmbedApp;
use app::command::*;
use fuzzing::{Browser, visit, work};
use life::{LINK_MARK, Pattern};

libfuzzer_sys::fuzz_target!(|value: &str| {
    // The same text as all that follows `embed`.
    let embedding = Embed::of_fragment(&format!("#embed&{value}")).unwrap();
    let mut embed = EmbedApp::start(Vec::new());
    work(&mut embed, Host::Resize([400, 300]));
    work(&mut embed, embedding);
    work(&mut embed, Timer::Step);

    let fragment = format!("{LINK_MARK}{value}");
    let Ok(pattern) = Pattern::parse(fragment.as_bytes()) else { return };
    fuzzing::assert_code_keeps(&pattern);
    let browser = Browser::default();
    let mut app = visit(&browser);
    work(&mut app, Host::Navigate(fragment));
    work(&mut app, Timer::Save);
    assert_eq!(visit(&browser).pattern(), app.pattern());
    work(&mut app, Play::Next);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
