//! `life search`.

use crate::support::life;

fn cells_after(pattern: &str, generations: u32) -> String {
    life(&format!("run - -g {generations} --format life106"), pattern).1
}

#[test]
fn a_predecessor_runs_into_the_pattern_in_the_same_place() {
    let pattern = "#CXRLE Pos=7,-3\nx = 5, y = 3, rule = B36/S23\n5o$o$3o!";
    let (status, earlier, _) = life("search before - -g 2 --few-cells", pattern);
    assert_eq!((status, cells_after(&earlier, 2)), (0, cells_after(pattern, 0)));
}

#[test]
fn a_spaceship_goes_the_way_that_was_asked_for() {
    let (_, ship, _) =
        life("search repeat --width 7 --height 5 --period 4 --dx -2 --max-cells 9", "");
    let info: serde_json::Value = serde_json::from_str(&life("info - --json", &ship).1).unwrap();
    assert_eq!(info["identity"]["apgcode"], "xq4_6frc");
    assert_eq!([&info["identity"]["dx"], &info["identity"]["dy"]], [-2, 0]);
}

#[test]
fn the_status_tells_a_proof_from_giving_up_and_from_a_refusal() {
    for (arguments, expected, cause) in [
        ("still -", 3, "There is none within 19 x 19 cells at -8,-8."),
        ("repeat --width 3 --height 3 --period 3", 3, "none within 3 x 3 cells at 0,0."),
        ("repeat --width 16 --height 16 --period 19 --effort 0.001", 4, "gave up"),
        ("repeat --width 9999999999 --height 9", 1, "too large"),
        ("repeat --width 9 --height 9 --dx 2", 1, "faster than light"),
        ("repeat --width 9 --height 9 --rule /2/3", 1, "has more states"),
        ("repeat --width 9 --height 9 --effort 0", 2, "above 0"),
    ] {
        let input = if arguments.ends_with('-') { "bo$3o$bo!" } else { "" };
        let (status, output, errors) = life(&format!("search {arguments}"), input);
        assert_eq!((status, output.as_str()), (expected, ""), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}
