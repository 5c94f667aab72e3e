//! A link is refused, or else opens, steps, and is still there after a reload.
#![no_main]

use app::{App, Command, Embedding};
use fuzzing::{Browser, visit, work};
use life::{LINK_MARK, Pattern};

libfuzzer_sys::fuzz_target!(|value: &str| {
    // The same text as all that follows `embed`.
    let embedding = Embedding::of_fragment(&format!("#embed&{value}")).unwrap();
    let mut embed = App::embedded(Vec::new()).unwrap();
    work(&mut embed, Command::Room([400, 300]));
    work(&mut embed, Command::Embed(embedding.into()));
    work(&mut embed, Command::Tick);

    let fragment = format!("{LINK_MARK}{value}");
    let Ok(pattern) = Pattern::parse(fragment.as_bytes()) else { return };
    fuzzing::assert_code_keeps(&pattern);
    let browser = Browser::default();
    let mut app = visit(&browser);
    work(&mut app, Command::Visit(fragment));
    work(&mut app, Command::Save);
    assert_eq!(visit(&browser).pattern(), app.pattern());
    work(&mut app, Command::Next);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
