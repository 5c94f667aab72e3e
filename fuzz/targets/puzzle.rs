//! A puzzle's link is refused, or else opens, is judged, and leaves the player's own board alone.
#![no_main]

use app::{App, Command, Embedding, PuzzleAction};
use fuzzing::{Browser, visit, work};

libfuzzer_sys::fuzz_target!(|options: &str| {
    let mut app = visit(&Browser::default());
    work(&mut app, Command::Toggle(None));
    let own = app.pattern();
    work(&mut app, Command::Visit(format!("#{options}")));
    let Some(card) = app.frame().puzzle else { return };
    for command in [Command::Toggle(None), Command::Next, Command::Puzzle(PuzzleAction::Check)] {
        work(&mut app, command);
    }

    // The link to that answer has the same task and the same verdict, in an embed too.
    work(&mut app, Command::Puzzle(PuzzleAction::CopyAnswer));
    let frame = app.frame();
    let link = frame.link.unwrap().replacen('#', "#embed&", 1);
    let mut embed = App::embedded(Vec::new()).unwrap();
    work(&mut embed, Command::Room([400, 300]));
    work(&mut embed, Command::Embed(Embedding::of_fragment(&link).unwrap().into()));
    let again = embed.frame().puzzle.unwrap();
    assert_eq!((again.task, again.is_solved), (card.task, frame.puzzle.unwrap().is_solved));

    work(&mut app, Command::Puzzle(PuzzleAction::Leave));
    assert_eq!(app.pattern(), own);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    fuzzing::mutate_codes(data, size, most, seed)
});
