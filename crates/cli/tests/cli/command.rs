//! The `life` binary, as a shell sees it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{finish, life, start};

const GLIDER: &str = "#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n";
const R_PENTOMINO: &str = "b2o$2o$bo!";

fn output(arguments: &str, input: &str) -> String {
    let (status, output, errors) = life(arguments, input);
    assert_eq!((status, &*errors), (0, ""), "{arguments}");
    output
}

fn info(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&output(&format!("info - --json {arguments}"), input)).unwrap()
}

#[test]
fn a_glider_moves_one_cell_in_four_generations() {
    assert_eq!(
        output("run - -g 4", GLIDER),
        "#CXRLE Pos=1,1 Gen=4\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    );
    assert_eq!(output("run - -g 2^2 --format cells", GLIDER), "!Name: Glider\n.O\n..O\nOOO\n");
    assert_eq!(
        output("run - -g 4e0 --format life106", "bo$2bo$3o!"),
        "#Life 1.06\n2 1\n3 2\n1 3\n2 3\n3 3\n"
    );
}

#[test]
fn runs_add_up_through_a_pipe() {
    for format in ["rle", "mc"] {
        let later =
            info("-g 103", &output(&format!("run - -g 1,000 --format {format}"), R_PENTOMINO));
        assert_eq!((&later["generation"], &later["population"]), (&json!(1103), &json!(116)));
    }
}

#[test]
fn info_reads_a_file() {
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/r.rle"), format!("#N R\n{R_PENTOMINO}"))
        .unwrap();
    assert_eq!(
        output("info r.rle -g 1103", ""),
        "name: R\nrule: B3/S23\ngeneration: 1,103\npopulation: 116\nsize: 501 x 525\nidentity: unsettled\n\
        lifespan: 0\n\
        ash: 8 x block, 6 x glider, 4 x blinker, 4 x beehive, 1 x boat, 1 x ship, 1 x loaf\n"
    );
}

#[test]
fn info_identifies_a_glider() {
    let lines = "identity: glider, spaceship, period 4, moves (1, 1)\napgcode: xq4_153\n";
    assert!(output("info -", GLIDER).contains(lines));
    assert_eq!(
        info("", GLIDER)["identity"],
        json!({"kind": "spaceship", "period": 4, "dx": 1, "dy": 1, "apgcode": "xq4_153", "name": "glider"})
    );
}

#[test]
fn info_gives_the_profile() {
    let lines = "mod: 2\nspeed: c/4\nheat: 4\npopulation range: 5 to 5\nbounding box: 3 x 3\n";
    assert!(output("info -", GLIDER).ends_with(lines));
    let gun = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
        10bo5bo7bo$11bo3bo$12b2o!";
    assert!(output("info -", gun).contains("gun: Gosper glider gun, period 30, emits 1 x glider"));
    let gun = info("", gun);
    assert_eq!([&gun["identity"]["kind"], &gun["profile"]["kind"]], ["unsettled", "gun"]);
    assert_eq!(gun["profile"]["emits"], json!({"xq4_153": 1}));
    let profile = &info("", R_PENTOMINO)["profile"];
    assert_eq!([&profile["lifespan"], &profile["ash"]["xs4_33"]], [1103, 8]);
    assert!(profile["heat"].is_null() && profile["period"].is_null());
}

#[test]
fn info_lays_a_cube_flat() {
    let cube =
        |cells| format!("#C Cube, faces ULFRBD; side and first column and row: 12 0 11\n{cells}");
    let corner = cube("o$11bo12$o!");
    let text = output("info -", &corner);
    assert!(text.contains("size: 2 x 2\nidentity: still life\nheat"), "{text}");
    assert!(text.ends_with("bounding box: 2 x 2\n"), "{text}");
    assert_eq!(output("census -", &corner), "1 seam_s3 still life\n");
    let far_apart = info("", &cube("o55$6bo!"));
    assert_eq!([&far_apart["width"], &far_apart["population"]], [&Value::Null, &json!(2)]);
}

#[test]
fn soups_are_the_same_on_any_number_of_threads_and_each_sample_makes_its_object() {
    let arguments = "soups -n 60 --seed x --symmetry d2_+1 --rule HighLife --json";
    let text = output(arguments, "");
    assert_eq!(text, output(&format!("{arguments} --threads 1"), ""));
    assert_ne!(text, output(&arguments.replace("--seed x", "--seed y"), ""));
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!([&report["rule"], &report["symmetry"]], ["B36/S23", "D2_+1"]);
    assert_eq!(report["soups"], 60);
    let objects = report["objects"].as_object().unwrap();
    assert!(objects.len() > 4 && objects["xs4_33"]["name"] == "block");
    for (code, find) in objects {
        let census = output("census - -g 20000", find["soup"]["rle"].as_str().unwrap());
        assert!(census.contains(&format!(" {code} ")), "{code}: {census}");
    }
}

#[test]
fn soups_tell_their_seed_and_count_explosions_apart() {
    let text = output("soups -n 3 --rule B2/S", "");
    assert!(text.contains("exploded past 10,000 cells: 3, first soup 0 "), "{text}");
    let seed = text.lines().find_map(|line| line.strip_prefix("seed: ")).unwrap();
    assert_eq!(text, output(&format!("soups -n 3 --rule B2/S --seed {seed}"), ""));
    for wrong in ["", "-n many", "-n 1 --symmetry C3", "-n 1 --rule B3/S23:T9,9"] {
        assert_eq!(life(&format!("soups {wrong}"), "").0, 2, "{wrong}");
    }
}

#[test]
fn ranges_of_soups_merge_into_the_whole_search() {
    let part = |range: &str| output(&format!("soups --seed x --tally {range}"), "");
    let parts = part("--first 50 -n 30") + &part("-n 20");
    std::fs::write(format!("{}/part.tsv", env!("CARGO_TARGET_TMPDIR")), part("--first 20 -n 30"))
        .unwrap();
    for form in ["", "--json", "--tally"] {
        let whole = output(&format!("soups --seed x -n 80 {form}"), "");
        assert_eq!(output(&format!("soups --merge part.tsv - {form}"), &parts), whole);
    }
    for (arguments, input, cause) in [
        ("--merge - part.tsv", &part("-n 21")[..], "part.tsv: Soup 20 is in two tallies"),
        ("--merge -", "3o!", "-: This is not a tally"),
        ("--merge no.tsv", "", "no.tsv: "),
        ("--first 18446744073709551615 -n 1", "", "life soups: --first plus --count"),
    ] {
        let (status, _, errors) = life(&format!("soups {arguments}"), input);
        assert!(status == 1 && errors.starts_with(cause), "{errors}");
    }
    assert_eq!(life("soups --merge part.tsv --seed y", "").0, 2);
}

#[test]
fn census_counts_objects_and_active_cells() {
    assert!(
        output("census - -g 1103", R_PENTOMINO).starts_with("8 xs4_33 block\n6 xq4_153 glider\n")
    );
    assert_eq!(output("census -", R_PENTOMINO), "5 active cells\n");
    assert_eq!(output("census - --json", "2o40bo$2o!"), "{\"xs4_33\":1,\"active\":1}\n");
    let (status, _, errors) = life("census -", "300000o!");
    assert!(status == 1 && errors.contains("too many to sort into objects"), "{errors}");
}

#[test]
fn json_keeps_text_as_text_and_every_digit() {
    let file = "#CXRLE Gen=123456789012345678901234567890\n#N \"a\\b\"\n#C c\n#C d\nx=2,y=1,rule=b36s23:t8,6\n2o!";
    assert_eq!(
        output("info - --json", file).split(r#","identity":"#).next().unwrap(),
        r#"{"name":"\"a\\b\"","author":"","comments":"c\nd","rule":"B36/S23:T8,6","world":"torus","generation":123456789012345678901234567890,"population":2,"width":2,"height":1"#
    );
}

#[test]
fn another_rule_or_grid_replaces_the_files() {
    assert!(output("run - -g 1 --rule B2/S", "2o!").ends_with("rule = B2/S\n2o2$2o!\n"));
    let round_the_torus = output("run - -g 32 --rule B3/S23:T8,8", GLIDER);
    assert_eq!(
        round_the_torus,
        "#CXRLE Pos=-1,-1 Gen=32\n#N Glider\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n"
    );
    assert!(output("run - -g 0 --rule HighLife", &round_the_torus).contains("B36/S23:T8,8"));
}

#[test]
fn on_a_cube_the_pattern_stays_whole_and_the_rule_must_suit() {
    let cube = output("run - -g 5 --rule B3/S23:cube16", "2o$2o!");
    assert!(cube.contains("first column and row: 16 7 39") && cube.ends_with("2o$2o!\n"), "{cube}");
    let (status, _, errors) = life("run - -g 0 --rule B2/S34H", &cube);
    assert!(status == 1 && errors.contains("cannot run on a cube"), "{errors}");
    let (status, _, errors) = life("page life - --rule B3/S23:cube4", "o4$o!");
    assert!(status == 1 && errors.contains("1 by 5"), "{errors}");
}

#[test]
fn what_is_lost_is_warned_of() {
    for (options, warning) in [
        ("--rule B2/S --format cells", "does not keep the rule"),
        ("--rule B3/S23:P2,2", "cut off"),
    ] {
        let (status, output, errors) = life(&format!("run - -g 0 {options}"), GLIDER);
        assert!(
            status == 0
                && !output.is_empty()
                && errors.starts_with("-: warning: ")
                && errors.contains(warning),
            "{errors}"
        );
    }
}

#[test]
fn every_command_warns_of_a_file_that_is_read_in_part() {
    for (partial, whole, warning) in [
        ("x = 3, y = 3\nbo$2bo$", "bo$2bo!", "may be cut off"),
        ("[code]3o![/code] [code]2o$2o![/code]", "3o!", "more than one pattern"),
    ] {
        for command in ["run - -g 0", "info - --json", "census -", "page life -", "page replay -"] {
            let (status, found, errors) = life(command, partial);
            assert_eq!((status, found), (0, output(command, whole)), "{command}");
            assert!(errors.starts_with("-: warning: ") && errors.contains(warning), "{errors}");
            assert_eq!(errors.lines().count(), 1);
        }
    }
}

#[test]
fn bad_input_exits_1_and_names_the_file_and_line() {
    assert_eq!(
        life("run - -g 1", "x = 3, y = 3\nbo$\n2b?o!"),
        (1, "".into(), "-:3: “?” does not stand for a cell here.\n".into())
    );
    let (status, _, errors) = life("info missing.rle", "");
    assert!(status == 1 && errors.starts_with("missing.rle: "), "{errors}");
}

#[test]
fn wrong_usage_exits_2() {
    for arguments in [
        "",
        "walk",
        "run -",
        "run - -g 1.5",
        "run - -g 1 --format png",
        "run - -g 1 --rule B9/S",
        "info",
    ] {
        let (status, output, errors) = life(arguments, "");
        assert!(status == 2 && output.is_empty() && !errors.is_empty(), "{arguments}");
    }
    assert!(output("run --help", "").contains("rle, cells, life106, mc"));
}

/// The command has a quarter of the memory that the longest text would take.
#[cfg(target_os = "linux")]
#[test]
fn a_file_that_would_be_too_long_is_refused_without_being_built() {
    let tiled = |leaf: &str, level: u32| {
        let node = |level| format!("{level} {0} {0} {0} {0}\n", level - 3);
        format!("[M2]\n{leaf}\n{}", String::from_iter((4..=level).map(node)))
    };
    for (format, input) in [
        ("rle", tiled(&"*.*.*.*$".repeat(8), 14)),
        ("cells", tiled("*$", 15)),
        ("life106", tiled(&"********$".repeat(4), 12)),
    ] {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -d 16384 && exec \"$0\" run - -g 0 --format $1"]);
        shell.args([env!("CARGO_BIN_EXE_life"), format]);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (status, output, errors) = finish(shell.spawn().unwrap(), &input);
        assert!(
            status == 1 && output.is_empty() && errors.contains("64 MiB"),
            "{format}: {errors}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut life = start("run - -g 0 --format life106");
    drop(life.stdout.take());
    assert_eq!(finish(life, "100000o!"), (0, "".into(), "".into()));
}

#[test]
fn any_number_of_threads_gives_the_same_pattern() {
    // 1,600 R-pentominoes, too far apart to meet. Each has 116 cells at generation 1,103.
    let cells = (0..1600).flat_map(|at| {
        [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]
            .map(|(x, y)| format!("{} {}\n", at % 40 * 1001 + x, at / 40 * 1003 + y))
    });
    let field = format!("#Life 1.06\n{}", String::from_iter(cells));
    let alone = output("run - -g 1103 --threads 1", &field);
    assert_eq!(info("", &alone)["population"], 1600 * 116);
    for threads in ["", "--threads 100000"] {
        assert!(output(&format!("run - -g 1103 {threads}"), &field) == alone, "{threads}");
    }
}

#[test]
fn a_number_of_threads_that_cannot_be_is_refused() {
    for threads in ["0", "1.5", "many"] {
        let (status, _, errors) = life(&format!("run - -g 1 --threads {threads}"), "");
        assert!(status == 2 && errors.contains("--threads"), "{errors}");
    }
}

#[test]
fn a_picture_is_of_the_generation_that_is_asked_for() {
    let image = |arguments: &str| {
        let mut life = start(&format!("picture - {arguments}"));
        life.stdin.take().unwrap().write_all(b"3o!").unwrap();
        life.wait_with_output().unwrap().stdout
    };
    // An upright blinker and its margin are 3 by 5 cells of 16 pixels.
    assert!(output("picture - -g 1 --format svg", "3o!").contains(r#"width="48" height="80""#));
    assert_eq!(image("-g 1 --format png")[16..24], [0, 0, 0, 48, 0, 0, 0, 80]);
    let frames = |arguments| gif::Decoder::new(&image(arguments)[..]).unwrap().into_iter().count();
    assert_eq!([frames("--format gif"), frames("--format gif --frames 7")], [2, 7]);

    let night = output("picture - -g 1 --format svg --size 500 --grid --theme night", "3o!");
    assert!(night.contains(r#"width="300" height="500""#) && night.contains("#0b0e17"), "{night}");
}

#[test]
fn frames_that_cannot_be_had_are_refused() {
    for frames in ["0", "4097", "1e30"] {
        let (status, gif, errors) =
            life(&format!("picture - --format gif --frames {frames}"), "3o!");
        assert!(status == 1 && gif.is_empty() && errors.contains("from 1 to 4,096"), "{errors}");
    }
    let (status, _, errors) = life("picture r.rle --format png --frames 2", "");
    assert_eq!((status, &*errors), (1, "--frames: only --format gif has frames\n"));
}
