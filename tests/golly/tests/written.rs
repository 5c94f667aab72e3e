//! What we write, as bgolly reads it. Without bgolly this fails; `cargo xtask test` installs it
//! where it can, and leaves this out where it cannot, unless it is given `--all`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use life::{About, Cells, Format, Life, Pattern, Point, Rect, Rule, Snapshot, World};

const RULES: &[&str] = &[
    "B3/S23",
    "B36/S23",
    "B2-a/S12",
    "B2/S34H",
    "B13/S012V",
    "B3/S23:P31,24",
    "B3/S23:T24,31",
    "B3/S23:T30+5,24",
    "B3/S23:T0,25",
    "B3/S23:K30*,25",
    "B3/S23:C26,27",
    "B3/S23:S25",
    "B3/S23:T60,62",
    "B3/S23:P64,63",
    "B3/S23:K65,127*",
    "B3/S23:C128,129",
    "B3/S23:S255",
];

/// Text that would change a file's meaning if it ever left its comment.
fn awkward() -> About {
    About {
        name: "a\nx = 9, y = 9, rule = B2/S".into(),
        author: "3o!\r#R B2/S".into(),
        comments: format!("XRLE Pos=5,5\n#P 4 4\n\n***\rOOO\n1 1\n\0!\n{}", "o".repeat(30_000)),
    }
}

fn soup(rule: &str, seed: u64) -> Pattern {
    let (rule, world) = Rule::parse_with_grid(rule).unwrap();
    let world = world.unwrap_or(World::INFINITE);
    // Against the right edge, where a file's coordinates and ours lie in trees of different sizes.
    let corner = Point::new(world.width().map_or(-37, |width| width as i64 - 22), 2);
    let cells = Cells::soup(Rect::at(corner, 22, 21), 40, seed);
    Pattern {
        snapshot: Snapshot { cells: cells.into(), rule, world, generation: 6u32.into() },
        about: awkward(),
    }
}

/// The pattern once bgolly has read it and run it up to a generation. Its answer is a macrocell
/// file, since that is the one in which it gives the position.
fn through_bgolly(name: &str, text: &str, generation: u32) -> Snapshot {
    let [input, output] = ["in", "mc"]
        .map(|end| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.{end}")));
    fs::write(&input, text).unwrap();
    fs::write(&output, "").unwrap();
    let mut bgolly = Command::new(env::var_os("BGOLLY").unwrap_or("bgolly".into()));
    bgolly
        .args(["-a", "HashLife", "-q", "-q", "-m", &generation.to_string(), "-o"])
        .args([&output, &input]);
    let result = bgolly.output().expect("bgolly is installed");
    assert!(result.status.success(), "{result:?}");
    Pattern::parse(&fs::read(output).unwrap()).unwrap().snapshot
}

#[test]
fn bgolly_finds_the_same_cells_in_the_same_place_and_runs_them_alike() {
    for (seed, rule) in (0..).zip(RULES) {
        for &(format, name) in Format::NAMES {
            let pattern = soup(rule, seed);
            let mut expected = pattern.snapshot.clone();
            if !format.keeps(&expected) {
                continue;
            }
            if matches!(format, Format::Cells | Format::Life106) {
                expected.generation = 0u32.into();
            }
            if format == Format::Cells {
                expected.cells = expected.cells.moved_to(Point::ORIGIN).unwrap();
            }
            let mut life = Life::new(&expected).unwrap();
            life.advance(30u32 - u32::try_from(&expected.generation).unwrap()).unwrap();
            let text = pattern.write(format).unwrap();
            assert_eq!(through_bgolly("soup", &text, 30), life.snapshot(), "{rule} as {name}");
        }
    }
}

#[test]
fn bgolly_reads_an_empty_pattern_and_a_lone_cell() {
    for cells in [Cells::default(), Cells::from_iter([Point::ORIGIN])] {
        let snapshot = Snapshot::new(cells, World::INFINITE);
        for &(format, name) in Format::NAMES {
            let text = Pattern::from(snapshot.clone()).write(format).unwrap();
            assert_eq!(through_bgolly("lone", &text, 0), snapshot, "{name}");
        }
    }
}
