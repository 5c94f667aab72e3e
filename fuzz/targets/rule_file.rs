//! A rule file is refused, or else comes back the same from the text that travels with a board.
#![no_main]

use life::{Format, Grid, Life, Pattern, Point, Rule, RuleTable, Snapshot, World};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(Ok(rule)) = Rule::from_file(bytes) else { return };
    let Some(table) = rule.table() else { return };
    assert_eq!(RuleTable::parse(table.text()).as_ref(), Ok(table));

    let state = |index: u16| (index * 7 % table.states()) as u8;
    let cells =
        (0..25).map(|index| (Point::new((index % 5).into(), (index / 5).into()), state(index)));
    let start = Snapshot::new(Grid::from_iter(cells), World::INFINITE);
    let mut life = Life::new(&Snapshot { rule, ..start }).unwrap();
    life.step().unwrap();
    let pattern = Pattern::from(life.snapshot());
    fuzzing::assert_code_keeps(&pattern);
    let text = pattern.write(Format::Rle).unwrap();
    assert_eq!(Pattern::parse(text.as_bytes()), Ok(pattern), "{text}");
});
