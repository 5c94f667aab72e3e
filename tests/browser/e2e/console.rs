//! `Life` and `lifePage` in the browser's console.

use browser::{Page, e2e_tests, json};

e2e_tests![
    a_blinker_steps_and_describes_itself,
    the_seed_sets_the_size_and_is_never_shared,
    neighbours_past_the_edge_are_dead,
    a_bad_seed_is_an_error_that_names_the_row,
    bad_calls_leave_the_module_usable,
    the_page_takes_and_gives_copies,
    patterns_are_parsed_advanced_and_written,
    bad_patterns_counts_and_options_name_the_cause,
    objects_are_identified_and_counted,
    parsing_gives_its_warnings,
];

fn a_blinker_steps_and_describes_itself(page: &Page) {
    page.eval("globalThis.life = new Life([[0,1,0],[0,1,0],[0,1,0]]); life.next()");
    assert_eq!(page.eval("life.toString()"), "0 0 0\n1 1 1\n0 0 0");
    assert_eq!(page.eval("life.board"), json!([[0, 0, 0], [1, 1, 1], [0, 0, 0]]));
    assert_eq!(page.eval("[life.generation, life.population]"), json!(["1n", "3n"]));
    page.assert_board(0, 0, ".");
}

fn the_seed_sets_the_size_and_is_never_shared(page: &Page) {
    page.eval(
        "globalThis.seed = [[true, 1, 1, 0], [0, false, 0, 0]]; globalThis.life = new Life(seed)",
    );
    assert_eq!(page.eval("[life.width, life.height]"), json!([4, 2]));
    page.eval("life.next()");
    assert_eq!(page.eval("seed"), json!([[true, 1, 1, 0], [0, false, 0, 0]]));
    page.eval("seed[0][3] = 1; life.board[1][3] = 1");
    assert_eq!(page.eval("`${life}`"), "0 1 0 0\n0 1 0 0");
}

fn neighbours_past_the_edge_are_dead(page: &Page) {
    let counts = page.eval(
        "const life = new Life([[1,1,1,0],[1,1,1,0],[1,1,1,0]]);
         life.board.map((row, y) => row.map((_, x) => life.aliveNeighbors(x, y)))",
    );
    assert_eq!(counts, json!([[3, 5, 3, 2], [5, 8, 5, 3], [3, 5, 3, 2]]));
}

fn a_bad_seed_is_an_error_that_names_the_row(page: &Page) {
    for (seed, row) in [
        ("[]", 1),
        ("[[]]", 1),
        ("[[0, 1], [1]]", 2),
        ("[[0], [1], [1, 0]]", 3),
        ("[[0], [2]]", 2),
        ("[[0], [0.5]]", 2),
        ("[[0], ['1']]", 2),
        ("[[0], [null]]", 2),
        ("[[0], [NaN]]", 2),
        ("[[0, 0], [, 1]]", 2),
        ("[[0], 1]", 2),
    ] {
        let thrown = page.thrown_by(&format!("new Life({seed})"));
        let names_row = thrown.to_lowercase().contains(&format!("row {row}"));
        assert!(thrown.starts_with("Error: ") && names_row, "{seed}: {thrown}");
    }
}

fn bad_calls_leave_the_module_usable(page: &Page) {
    page.eval("globalThis.life = new Life([[1, 1], [1, 0]]); globalThis.freed = new Life([[1]]); freed.free()");
    for call in [
        "new Life()",
        "new Life('0 1')",
        "new Life([[Symbol()]])",
        "new Life([[1]], { world: 'banana' })",
        "life.aliveNeighbors(2, 0)",
        "life.aliveNeighbors(-1, 0)",
        "life.aliveNeighbors(0.5, 0)",
        "life.aliveNeighbors('a')",
        "lifePage.load({})",
        "lifePage.load(freed)",
        "freed.next()",
    ] {
        let thrown = page.thrown_by(call);
        assert!(thrown.starts_with("Error: "), "{call}: {thrown}");
    }
    assert_eq!(page.eval("life.next(); life.toString()"), "1 1\n1 1");
    page.click_cell(0, 0);
    assert_eq!(page.eval("lifePage.life.population"), "1n");
}

fn the_page_takes_and_gives_copies(page: &Page) {
    page.eval("globalThis.life = new Life([[0,0,0,0],[1,1,1,0],[0,0,0,0]]); lifePage.load(life)");
    assert_eq!(page.board(), "....\n###.\n....");
    page.click("#next");
    assert_eq!(page.eval("life.toString()"), "0 0 0 0\n1 1 1 0\n0 0 0 0");
    page.click_cell(3, 0);
    assert_eq!(page.eval("lifePage.life.toString()"), "0 1 0 1\n0 1 0 0\n0 1 0 0");
    page.eval("lifePage.life.next(); life.free()");
    assert_eq!(page.board(), ".#.#\n.#..\n.#..");
    assert_eq!(page.eval("lifePage.life.generation"), "1n");
}

fn patterns_are_parsed_advanced_and_written(page: &Page) {
    page.eval(r"globalThis.life = Life.parse('#N R-pentomino\nx = 3, y = 3\nb2o$2o$bo!')");
    page.eval("life.advance(0); life.advance(1100); life.advance(3n)");
    assert_eq!(page.eval("[life.generation, life.population]"), json!(["1103n", "116n"]));
    assert_eq!(page.eval("[life.width, life.height]"), json!([501, 525]));
    assert_eq!(page.eval("`${Life.parse(life.toRLE())}` == `${life}`"), true);
    page.eval("lifePage.load(life)");
    page.build_panel("world");
    assert_eq!([page.text("#about-name"), page.value("#world")], ["R-pentomino", "infinite"]);

    for source in ["bytes", "bytes.buffer", "'xq4_153'"] {
        let glider = page.eval(&format!(
            "const bytes = new TextEncoder().encode('3o$2bo$bo!'), life = Life.parse({source});
             life.advance(2n ** 40n); [life.generation, life.population, life.width]"
        ));
        assert_eq!(glider, json!(["1099511627776n", "5n", 3]), "{source}");
    }
    for (options, next) in [
        ("{ world: 'torus' }", "1 1 1\n1 1 1\n1 1 1"),
        ("{ rule: 'B3/S23:T3,3' }", "1 1 1\n1 1 1\n1 1 1"),
        ("{ world: 'infinite' }", "1\n1\n1"),
        ("{ rule: 'Seeds' }", "0 0 0\n1 0 1\n0 0 0"),
    ] {
        let life = format!("const life = new Life([[1,1,1],[0,0,0],[0,0,0]], {options})");
        assert_eq!(page.eval(&format!("{life}; life.next(); `${{life}}`")), next, "{options}");
    }
}

fn bad_patterns_counts_and_options_name_the_cause(page: &Page) {
    page.eval("globalThis.life = Life.parse('bo$2bo$3o!')");
    for (call, cause) in [
        ("Life.parse()", "must be a string, a Uint8Array or an ArrayBuffer, not undefined"),
        ("Life.parse([1, 2])", "not [1,2]"),
        ("Life.parse('')", "no pattern here"),
        ("Life.parse('eggs and milk')", "is not a pattern"),
        ("Life.parse(new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0]))", "is a picture"),
        ("Life.parse('99999999999o!')", "limit"),
        ("Life.parse(new Uint8Array(2 ** 26 + 9).fill(32))", "64 MiB"),
        ("life.advance()", "not undefined"),
        ("life.advance(-1n)", "0 or more, not -1"),
        ("life.advance(1.5)", "not 1.5"),
        ("life.advance(Infinity)", "not Infinity"),
        ("life.advance('3')", "not \"3\""),
        ("life.advance(1e300)", "at most 100 digits"),
        ("new Life([[1]], 'torus')", "options must be an object"),
        ("new Life([[1]], { rule: 23 })", "rule must be a string"),
        ("new Life([[1]], { rule: 'Absent' })", "Absent.rule"),
        ("new Life([[1, 1]], { world: 'sphere' })", "must be equal"),
        ("new Life([[0, 0, 1]], { rule: 'B3/S23:T2,2' })", "x = 2, y = 0"),
        (r"Life.parse('#Life 1.06\n0 0\n9999 9999').board", "too many"),
    ] {
        let thrown = page.thrown_by(call);
        assert!(thrown.starts_with("Error: ") && thrown.contains(cause), "{call}: {thrown}");
    }
    assert_eq!(
        page.eval("life.advance(4); [life.generation, life.population]"),
        json!(["4n", "5n"])
    );
}

fn objects_are_identified_and_counted(page: &Page) {
    assert_eq!(
        page.eval("new Life([[0,1,0],[0,0,1],[1,1,1]]).identify()"),
        json!({"kind": "spaceship", "period": 4, "dx": 1, "dy": 1, "apgcode": "xq4_153", "name": "glider"})
    );
    page.eval("globalThis.life = Life.parse('b2o$2o$bo!')");
    assert_eq!(page.eval("[life.identify().name, life.census()]"), json!([null, {"active": 5}]));
    assert_eq!(
        page.eval("life.advance(1103); life.census()"),
        json!({"xs4_33": 8, "xq4_153": 6, "xs6_696": 4, "xp2_7": 4, "xs5_253": 1, "xs7_2596": 1, "xs6_356": 1})
    );
}

fn parsing_gives_its_warnings(page: &Page) {
    let cut = page.eval(r"Life.parse('x = 3, y = 3\nbo$2bo$2o').warnings");
    assert_eq!(cut, json!(["The pattern may be cut off: it has no closing “!”."]));
    assert_eq!(
        page.eval("[Life.parse('3o!').warnings, new Life([[1]]).warnings]"),
        json!([[], []])
    );
}
