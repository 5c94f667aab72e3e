//! A puzzle's link is refused, or else opens, is judged, and leaves the player's own board alone.
#![no_main]

use app::EmbedApp;
use app::command::*;
use fuzzing::{Browser, visit, work};

libfuzzer_sys::fuzz_target!(|options: &str| {
    let mut app = visit(&Browser::default());
    work(&mut app, Edit::Toggle(None));
    let own = app.pattern();
    let Some(card) = work(&mut app, Host::Navigate(format!("#{options}"))).puzzle else { return };
    for command in [Command::from(Edit::Toggle(None)), Play::Next.into(), Puzzle::Check.into()] {
        work(&mut app, command);
    }

    // The link to that answer has the same task and the same verdict, in an embed too.
    let frame = work(&mut app, Share::Send(Form::Link.into()));
    let link = frame.controls.link.unwrap().replacen('#', "#embed&", 1);
    let mut embed = EmbedApp::start(Vec::new());
    work(&mut embed, Host::Resize([400, 300]));
    let again = work(&mut embed, Embed::of_fragment(&link).unwrap()).puzzle.unwrap();
    assert_eq!((again.task, again.is_solved), (card.task, frame.puzzle.unwrap().is_solved));

    work(&mut app, Puzzle::Leave);
    assert_eq!(app.pattern(), own);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
