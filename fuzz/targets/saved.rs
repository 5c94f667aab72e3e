//! Whatever is stored, the page opens and plays; and its board is then stored, and opens the same.
//! The input is the board record, an empty line, and the settings record.
#![no_main]

use app::command::*;
use fuzzing::{BOARD, Browser, SETTINGS, visit, work};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (board, settings) = text.split_once("\n\n").unwrap_or((text, "checkbox-life 1"));
    let browser = Browser::default();
    browser.local.put(BOARD, board);
    browser.local.put(SETTINGS, settings);
    let mut app = visit(&browser);
    fuzzing::assert_code_keeps(&app.pattern());
    for command in [
        Command::from(Host::Refresh),
        Play::Back.into(),
        Play::Reset.into(),
        Play::Next.into(),
        Timer::Save.into(),
    ] {
        work(&mut app, command);
    }
    assert_eq!(visit(&browser).pattern(), app.pattern());
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
