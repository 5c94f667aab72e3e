//! What we write, as bgolly reads it. Without bgolly this fails; `cargo xtask test` installs it
//! where it can, and leaves this out where it cannot, unless it is given `--all`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use life::{About, Cells, Format, Grid, Life, Pattern, Point, Rect, Rule, Snapshot, World};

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
    through_algorithm("HashLife", name, text, generation, &[])
}

fn through_algorithm(
    algorithm: &str,
    name: &str,
    text: &str,
    generation: u32,
    rules: &[Rule],
) -> Snapshot {
    let [input, output] = ["in", "mc"]
        .map(|end| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.{end}")));
    fs::write(&input, text).unwrap();
    fs::write(&output, "").unwrap();
    let mut bgolly = Command::new(env::var_os("BGOLLY").unwrap_or("bgolly".into()));
    bgolly
        .args(["-s", concat!(env!("CARGO_TARGET_TMPDIR"), "/")])
        .args(["-a", algorithm, "-q", "-q", "-m", &generation.to_string(), "-o"])
        .args([&output, &input]);
    let result = bgolly.output().expect("bgolly is installed");
    assert!(result.status.success(), "{result:?}");
    Pattern::parse_with_rules(&fs::read(output).unwrap(), rules).unwrap().0.snapshot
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

#[test]
fn bgolly_reads_our_states_and_runs_each_kind_of_table_alike() {
    let tables = [
        ("Moore", "rotate8reflect", "0,1,2,a,b,0,c,d,0,3\n1,a,2,b,c,a,d,0,0,a"),
        ("Moore", "reflect_horizontal", "0,1,2,a,b,0,c,d,0,3\n1,a,2,b,c,0,d,0,0,2"),
        ("hexagonal", "rotate3", "0,1,2,a,b,0,c,3\n1,a,2,b,c,a,0,a"),
        ("hexagonal", "rotate6reflect", "0,1,2,a,b,0,c,3\n1,a,2,b,c,a,0,a"),
        ("vonNeumann", "permute", "0,1,2,a,0,3\n3,a,a,b,b,b"),
        ("oneDimensional", "none", "0,1,a,2\n2,a,3,a\n3,a,0,1"),
    ];
    let tables = tables.map(|(neighbourhood, symmetry, lines)| {
        let text = format!(
            "@RULE {neighbourhood}-{symmetry}\n@TABLE\nn_states:4\nneighborhood:{neighbourhood}\n\
            symmetries:{symmetry}\nvar a={{3,1,0,2}}\nvar b={{a}}\nvar c={{a}}\nvar d={{a}}\n{lines}"
        );
        Rule::from_file(text.as_bytes()).unwrap().unwrap()
    });
    let others = ["WireWorld", "Langtons-Ant", "23/3/200"].map(|text| text.parse().unwrap());
    for rule in tables.into_iter().chain(others) {
        if let Some(table) = rule.table() {
            fs::write(format!("{}/{rule}.rule", env!("CARGO_TARGET_TMPDIR")), table.text())
                .unwrap();
        }
        let planes = (0..rule.states().ilog2())
            .map(|seed| Cells::soup(Rect::at(Point::new(-37, 2), 40, 21), 40, seed.into()));
        let cells = Grid::from_planes(planes.collect()).unwrap();
        let start = Snapshot { rule: rule.clone(), ..Snapshot::new(cells, World::INFINITE) };
        let mut life = Life::new(&start).unwrap();
        life.advance(5u32).unwrap();
        let algorithm = if rule.table().is_some() { "RuleLoader" } else { "Generations" };
        for format in [Format::Rle, Format::Macrocell] {
            let text = Pattern::from(start.clone()).write(format).unwrap();
            let theirs =
                through_algorithm(algorithm, "states", &text, 5, std::slice::from_ref(&rule));
            assert!(
                theirs == life.snapshot() && theirs.cells != start.cells,
                "{rule} as {format:?}"
            );
        }
    }
}
