//! Rules with more states, their files, and archives.

use std::fs;
use std::path::Path;

use crate::support::life;

const FUSE: &str =
    "@RULE Fuse\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n1,2,1,2\n";
const LIT: &str = "x = 3, y = 1, rule = Fuse\nB2A!";

fn put(path: &str, bytes: impl AsRef<[u8]>) {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn a_rule_file_is_found_beside_the_pattern_or_in_a_folder_and_travels_on() {
    put("fuse/Fuse.rule", FUSE);
    put("fuse/lit.rle", LIT);
    let burnt = format!("#CXRLE Pos=0,0 Gen=1\nx = 3, y = 1, rule = Fuse\n2BA!\n\n{FUSE}");
    let wire = LIT.replace("Fuse", "WireWorld");
    for (arguments, input) in
        [("fuse/lit.rle", ""), ("- --rules fuse", LIT), ("- --rules fuse --rule Fuse", &wire)]
    {
        assert_eq!(life(&format!("run -g 1 {arguments}"), input), (0, burnt.clone(), "".into()));
    }
    assert_eq!(life("run - -g 0", &burnt).1, burnt);

    let (status, _, errors) = life("run - -g 1", LIT);
    assert!(status == 1 && errors.contains("Fuse.rule") && errors.contains("--rules"), "{errors}");
}

#[test]
fn a_damaged_rule_file_is_named_with_its_line() {
    put("damaged/Fuse.rule", FUSE.replace("1,2,1,2", "1,2,2"));
    let errors = life("info - --rules damaged", LIT).2;
    assert!(errors.contains("Fuse.rule”: Line 6: The number of entries is 3"), "{errors}");
}

#[test]
fn a_member_of_an_archive_is_chosen_by_name() {
    put("two.zip", include_bytes!("two.zip"));
    let (status, _, errors) = life("run two.zip -g 0", "");
    assert!(status == 1 && errors.contains("lit.rle, row.rle. Name it with --member"), "{errors}");
    assert!(life("run two.zip -g 1 --member lot.rle", "").2.contains("There is no lot.rle"));
    assert!(life("run two.zip -g 1 --member lit.rle", "").1.contains("\n2BA!"));
}

#[test]
fn the_population_of_history_is_its_live_cells() {
    assert!(
        life("info -", "x = 4, y = 1, rule = LifeHistory\nABCD!").1.contains("population: 2\n")
    );
}

#[test]
fn a_page_shows_the_live_cells_of_history_unless_there_are_walls() {
    let history = |cells| format!("x = 4, y = 1, rule = LifeHistory\n{cells}!");
    for command in ["page life -", "page replay -"] {
        let (_, page, errors) = life(command, &history("ACAB"));
        assert!(
            page == life(command, "3o!").1 && errors.contains("without their marks"),
            "{errors}"
        );
        assert_eq!(life(command, &history("3AF")).0, 1);
    }
}

#[test]
fn what_needs_two_states_says_so_and_writes_nothing() {
    let brain = "x = 2, y = 1, rule = /2/3\nAB!";
    // If it were run, this ship would fail for leaving the coordinates.
    let ship = "x = 2, y = 2, rule = /2/3\n2A$2B!";
    for (arguments, input, cause) in [
        ("census - -g 1e30", ship, "“/2/3”"),
        ("run - -g 1e30 --format cells", ship, "Use RLE or macrocell"),
        ("soups -n 1 --rule /2/3", "", "“/2/3”"),
        ("census -", brain, "“/2/3”"),
        ("page life -", brain, "“/2/3”"),
        ("page replay -", brain, "“/2/3”"),
        ("run - -g 0 --format cells", brain, "Use RLE or macrocell"),
    ] {
        let (status, output, errors) = life(arguments, input);
        assert!(
            status == 1 && output.is_empty() && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn a_rule_that_lacks_a_state_changes_only_that_and_warns() {
    let (_, output, errors) =
        life("run - -g 0 --rule LifeHistory", "x = 3, y = 1, rule = LifeSuper\nDFG!");
    assert!(output.contains("\nDFA!") && errors.contains("lacks"), "{output}{errors}");
}
