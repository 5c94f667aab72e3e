//! A pattern file is refused, or else comes back the same from every format that can hold it.
#![no_main]

use life::{Format, Pattern, Point};

/// Larger patterns are slow to write cell by cell, and go only through the formats that are trees.
const MAX_SIDE: u64 = 300;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(pattern) = Pattern::parse(bytes) else { return };
    fuzzing::assert_code_keeps(&pattern);
    let before = &pattern.snapshot;
    let bounds = before.cells.bounds().unwrap_or_default();
    let is_small = bounds.width().max(bounds.height()) <= MAX_SIDE;
    for &(format, _) in Format::NAMES.iter().filter(|it| is_small || it.0 == Format::Macrocell) {
        let Ok(text) = pattern.write(format) else { continue };
        let after = Pattern::parse_with_rules(text.as_bytes(), std::slice::from_ref(&before.rule))
            .expect(&text)
            .0
            .snapshot;
        if format.keeps(before) {
            assert_eq!((&after.rule, after.world), (&before.rule, before.world), "{text}");
        }
        if matches!(format, Format::Rle | Format::Macrocell) {
            assert_eq!(after, *before, "{text}");
        } else {
            let [after, before] = [&after, before].map(|it| it.live().moved_to(Point::ORIGIN));
            assert_eq!(after, before, "{text}");
        }
    }
});
