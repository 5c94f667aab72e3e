//! Whatever is stored, the page opens and plays; and its board is then stored or the old one kept.
//! The input is the board record, an empty line, and the settings record.
#![no_main]

use app::Command;
use fuzzing::{Shelf, work};

const BOARD: &str = "checkbox-life.board";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (board, settings) = text.split_once("\n\n").unwrap_or((text, "checkbox-life 1"));
    let shelf = Shelf::default();
    let records = [(BOARD, board), ("checkbox-life.settings", settings)];
    shelf.0.borrow_mut().extend(records.map(|(key, record)| (key.into(), record.into())));
    let mut app = shelf.visit();
    fuzzing::assert_code_keeps(&app.pattern());
    for command in [Command::Refresh, Command::Back, Command::Reset, Command::Next, Command::Save] {
        work(&mut app, command);
    }
    if shelf.0.borrow()[BOARD] != board {
        assert_eq!(shelf.visit().pattern(), app.pattern());
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
