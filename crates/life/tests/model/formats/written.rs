//! Writing files and pictures.

use life::{About, Error, Format, Pattern, Point, Snapshot, World};
use proptest::prelude::*;

use crate::support::*;

const RULES: &[&str] =
    &["B3/S23", "B3/S23", "B36/S23", "B03/S23", "B2-a/S12", "B2/S34H", "B/S", "MAPA+/9Aw"];

/// Worlds, where `w` and `h` stand for their sides.
const GRIDS: &[&str] =
    &["", "", "", "Pw,h", "P0,h", "Tw,h", "Tw,0", "Tw+1,h", "Kw*,h", "Kw,h*+1", "Cw,h", "Sw"];

/// Words that mean something in some format.
const WORDS: &[&str] = &[
    "x = 1, y = 1",
    "3o!",
    "!",
    "#",
    "#R B2/S",
    "Name: a",
    "Author: b",
    "XRLE Gen=1",
    "[code]",
    "[/code]",
    "```",
    "[M2]",
    "#pattern=o!",
    "é",
];

fn read(text: &str) -> Pattern {
    Pattern::parse(text.as_bytes()).unwrap()
}

fn words(between: &'static str) -> impl Strategy<Value = String> {
    prop::collection::vec(prop::sample::select(WORDS), 0..4)
        .prop_map(move |words| words.join(between))
}

/// A number of any size up to `2^bits`, of either sign, and often beside a power of two.
fn coordinates(bits: u32) -> impl Strategy<Value = i64> {
    let beside = (0..=bits, -2..=2i64).prop_map(|(power, by)| (1 << power) + by);
    let any = (0..=bits).prop_flat_map(|power| 0..1i64 << power);
    (prop_oneof![beside, any], prop::bool::ANY)
        .prop_map(|(size, is_negative)| if is_negative { -size } else { size })
}

fn worlds(bits: u32) -> impl Strategy<Value = World> {
    let side = || coordinates(bits.min(30)).prop_map(|side| side.unsigned_abs().max(1));
    let suffix = (side(), side(), prop::sample::select(GRIDS))
        .prop_map(|(w, h, grid)| grid.replace('w', &w.to_string()).replace('h', &h.to_string()));
    suffix.prop_map(|suffix| suffix.parse().unwrap())
}

/// From no cells to a soup with outliers, anywhere within `2^bits` or so of the origin.
fn snapshots(bits: u32) -> impl Strategy<Value = Snapshot> {
    let place = move || (coordinates(bits), coordinates(bits));
    let points = prop_oneof![0..2usize, 0..30usize]
        .prop_flat_map(move |count| prop::collection::vec(place(), count));
    let patch = (place(), 0..50i64, 0..10i64, any::<u64>())
        .prop_map(|(corner, width, height, seed)| moved(soup(width, height, seed), corner));
    let generation = (any::<u128>(), 0..160u32)
        .prop_map(|(number, shift)| number.checked_shr(shift).unwrap_or(0));
    (points, patch, prop::sample::select(RULES), worlds(bits), generation).prop_map(
        |(points, patch, rule, world, generation)| {
            let wrap = |at: i64, side: Option<u64>| side.map_or(at, |it| at.rem_euclid(it as i64));
            let inside = |(x, y)| (wrap(x, world.width()), wrap(y, world.height()));
            let cells = cells(&points.into_iter().chain(patch).map(inside).collect());
            Snapshot {
                cells: cells.into(),
                rule: rule.parse().unwrap(),
                world,
                generation: generation.into(),
            }
        },
    )
}

fn abouts() -> impl Strategy<Value = About> {
    (words(" "), words(" "), words("\n")).prop_map(|(name, author, comments)| About {
        name,
        author,
        comments,
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn rle_and_macrocell_keep_everything(snapshot in snapshots(61), about in abouts()) {
        let pattern = Pattern { snapshot, about };
        for format in [Format::Rle, Format::Macrocell] {
            prop_assert_eq!(&read(&pattern.write(format).unwrap()), &pattern);
        }
    }

    #[test]
    fn life_106_loses_only_the_generation(snapshot in snapshots(61), about in abouts()) {
        let mut pattern = Pattern { snapshot, about };
        let text = pattern.write(Format::Life106).unwrap();
        pattern.snapshot.generation = 0u32.into();
        prop_assert_eq!(read(&text), pattern);
    }

    #[test]
    fn plaintext_keeps_the_shape_and_the_words(snapshot in snapshots(9), about in abouts()) {
        let shape = Snapshot::new(snapshot.cells.moved_to(Point::ORIGIN).unwrap(), World::INFINITE);
        let text = Pattern { snapshot, about: about.clone() }.write(Format::Cells).unwrap();
        prop_assert_eq!(read(&text), Pattern { snapshot: shape, about });
    }

    #[test]
    fn no_name_changes_the_cells(name in words("\r"), author in words("\n"), comments in words("\0\r")) {
        let pattern = Pattern { about: About { name, author, comments }, ..read("bo$2bo$3o!") };
        for &(format, _) in Format::NAMES {
            prop_assert_eq!(&read(&pattern.write(format).unwrap()).snapshot, &pattern.snapshot);
        }
    }

    #[test]
    fn lines_of_runs_are_short_and_end_between_runs(snapshot in snapshots(61)) {
        let text = Pattern::from(snapshot).write(Format::Rle).unwrap();
        for line in text.lines().skip_while(|line| line.starts_with(['#', 'x'])) {
            prop_assert!(line.len() <= 70 && line.ends_with(['b', 'o', '$', '!']), "{line}");
        }
    }
}

#[test]
fn each_format_is_spelt_as_others_spell_it() {
    let pattern = read("#N Two\n#C a\nbo3$20obb!");
    let written = |format| pattern.write(format).unwrap();
    assert_eq!(written(Format::Rle), "#N Two\n#C a\nx = 20, y = 4, rule = B3/S23\nbo3$20o!\n");
    assert_eq!(written(Format::Cells), format!("!Name: Two\n! a\n.O\n.\n.\n{}\n", "O".repeat(20)));
    assert!(
        written(Format::Life106).starts_with("#Life 1.06\n#D Name: Two\n#C a\n1 0\n0 3\n1 3\n")
    );
    assert_eq!(
        read("$o!").write(Format::Macrocell).unwrap(),
        "[M2] (Checkbox Life)\n#R B3/S23\n*$\n4 1 0 0 0\n5 0 0 0 2\n"
    );
}

#[test]
fn a_format_knows_what_it_loses() {
    let kept = |text| {
        Format::NAMES
            .iter()
            .filter(|entry| entry.0.keeps(&read(text).snapshot))
            .map(|entry| entry.1)
            .collect::<Vec<_>>()
    };
    assert_eq!(kept("o!"), ["rle", "cells", "life106", "mc"]);
    assert_eq!(kept("#r 23/36\no!"), ["rle", "life106", "mc"]);
    assert_eq!(kept("#r B3/S23:T9\no!"), ["rle", "life106", "mc"]);
    assert_eq!(kept("#CXRLE Gen=1\n#r B03/S23\no!"), ["rle", "mc"]);
}

/// A full square with a side of `2^level`.
fn solid(level: u32) -> Pattern {
    let nodes: String =
        (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    read(&format!("[M2]\n{}\n{nodes}", "********$".repeat(8)))
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let side = 1 << 40;
    let refusal =
        Error::TooLargeToWrite { population: 1 << 80, width: side, height: side, mebibytes: 64 };
    for format in [Format::Rle, Format::Cells, Format::Life106] {
        assert_eq!(solid(40).write(format), Err(refusal.clone()));
    }
    assert_eq!(read(&solid(40).write(Format::Macrocell).unwrap()), solid(40));
    for far_apart in ["o1000000000bo!", "o1000000000$o!"] {
        assert!(matches!(
            read(far_apart).write(Format::Cells),
            Err(Error::TooLargeToWrite { population: 2, .. })
        ));
    }
}

#[test]
fn a_file_may_be_exactly_as_long_as_the_limit() {
    let most = 64 << 20;
    let ends = |width: usize| read(&format!("o{}bo!", width - 2)).write(Format::Cells);
    assert_eq!(ends(most - 1).map(|text| text.len()), Ok(most));
    assert!(matches!(ends(most), Err(Error::TooLargeToWrite { .. })));
}

#[test]
fn the_svg_of_a_huge_pattern_is_small() {
    assert!(solid(60).to_svg().len() < 1 << 17);
}
