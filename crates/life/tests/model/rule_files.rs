//! `.rule` files: what their tables and trees do, and why they are refused.

use life::{Error, Grid, Life, Point, RuleFileError, RuleTable, Snapshot, World};

/// Each neighbourhood with its cells in the order of a transition, and its symmetries.
const NEIGHBOURHOODS: [(&str, &[usize], &str); 4] = [
    ("vonNeumann", &[4, 1, 5, 7, 3], "none rotate4 rotate4reflect reflect_horizontal permute"),
    ("hexagonal", &[4, 1, 5, 8, 7, 3, 0], "none rotate2 rotate3 rotate6 rotate6reflect permute"),
    ("oneDimensional", &[4, 3, 5], "none reflect permute"),
    (
        "Moore",
        &[4, 1, 2, 5, 8, 7, 6, 3, 0],
        "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
    ),
];

fn table(states: u16, neighbourhood: &str, symmetry: &str, lines: &str) -> String {
    format!(
        "@RULE Test\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n{lines}"
    )
}

/// The next state of the middle cell of each block.
fn next(text: &str, blocks: &[[u8; 9]]) -> Vec<u8> {
    let place =
        |block: usize, cell: usize| Point::new((4 * block + cell % 3) as i64, cell as i64 / 3);
    let cells = blocks
        .iter()
        .enumerate()
        .flat_map(|(index, block)| (0..9).map(move |cell| (place(index, cell), block[cell])));
    let rule = RuleTable::parse(text).expect(text).into();
    let mut life =
        Life::new(&Snapshot { rule, ..Snapshot::new(Grid::from_iter(cells), World::INFINITE) })
            .unwrap();
    life.step().unwrap();
    let after = life.snapshot().cells;
    (0..blocks.len()).map(|index| after.state(place(index, 4))).collect()
}

/// Whether the neighbours fit the sets, which have a bit for each state, in some allowed order.
fn fits(symmetry: &str, sets: &[u8], cells: &[u8]) -> bool {
    let (count, has) = (cells.len(), |set: u8, state: u8| set >> state & 1 == 1);
    if symmetry == "permute" {
        let starts_with = |first: usize| {
            let rest = [&sets[..first], &sets[first + 1..]].concat();
            has(sets[first], cells[0]) && fits(symmetry, &rest, &cells[1..])
        };
        return count == 0 || (0..count).any(starts_with);
    }
    let digit = symmetry.chars().find_map(|c| c.to_digit(10));
    let turns = digit.unwrap_or(if symmetry == "reflect" { 2 } else { 1 }) as usize;
    let directions = if symmetry.contains("reflect") { vec![1, count - 1] } else { vec![1] };
    (0..count).step_by(count / turns).any(|start| {
        directions
            .iter()
            .any(|by| (0..count).all(|i| has(sets[i], cells[(start + i * by) % count])))
    })
}

#[test]
fn the_first_transition_that_fits_decides_under_every_symmetry() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, order, symmetries) in NEIGHBOURHOODS {
        for symmetry in symmetries.split(' ') {
            let mut transitions = vec![(vec![1; order.len()], 0)];
            for _ in 0..12 {
                let sets = order.iter().map(|_| random.u8(1..16) | random.u8(..16)).collect();
                transitions.push((sets, random.u8(..4)));
            }
            let mut lines = String::new();
            for (sets, output) in &transitions {
                for set in sets {
                    let states = (0..4).filter(|state| set >> state & 1 == 1);
                    lines += &format!("{:?},", std::collections::BTreeSet::from_iter(states));
                }
                lines += &format!("{output}\n");
            }
            let blocks = Vec::from_iter((0..300).map(|_| [(); 9].map(|()| random.u8(..4))));
            let expected = blocks.iter().map(|block| {
                let cells = Vec::from_iter(order.iter().map(|&cell| block[cell]));
                let first = transitions.iter().find(|(sets, _)| {
                    sets[0] >> cells[0] & 1 == 1 && fits(symmetry, &sets[1..], &cells[1..])
                });
                first.map_or(cells[0], |transition| transition.1)
            });
            let text = table(4, name, symmetry, &lines);
            assert_eq!(next(&text, &blocks), Vec::from_iter(expected), "{text}");
        }
    }
}

#[test]
fn a_variable_that_occurs_twice_has_one_state_and_commas_may_be_left_out() {
    let text =
        table(4, "oneDimensional", "none", "var a={1,2}\nvar b{a}\n0,a,a,a\n3,a,b,0 # free\n1233");
    let rows = [[1, 0, 1], [2, 0, 2], [1, 0, 2], [1, 3, 2], [2, 1, 3]];
    let blocks = rows.map(|[west, middle, east]| [0, 0, 0, west, middle, east, 0, 0, 0]);
    assert_eq!(next(&text, &blocks), [1, 2, 0, 0, 3]);
}

/// A cell takes the state of its western neighbour, which is the second that a tree looks at.
const TREE: &str = "@RULE East\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n\
    1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n";

#[test]
fn a_tree_looks_north_west_east_south_and_then_at_the_cell() {
    let blocks: [[u8; 9]; 9] =
        std::array::from_fn(|live| std::array::from_fn(|cell| (cell == live).into()));
    assert_eq!(next(TREE, &blocks), [0, 0, 0, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn the_text_that_travels_keeps_colours_and_names_but_no_prose_or_icons() {
    let extras = "@ICONS\ncircles\n@COLORS\n0 0 200 100 0 0 blue to red\n0 9 9 9\n7 1 1 1\n@NAMES\n2 hot ash";
    let text = table(4, "Moore", "none", extras).replace("@TABLE", "Some prose.\n@TABLE # note");
    let table = RuleTable::parse(&text.replace('\n', "\r\n")).unwrap();
    let colours = [[9, 9, 9], [0, 0, 200], [50, 0, 100], [100, 0, 0]];
    assert_eq!([0, 1, 2, 3].map(|state| table.colour(state).unwrap()), colours);
    assert_eq!([1, 2].map(|state| table.state_name(state)), [None, Some("hot ash")]);
    assert!(!["prose", "circles", "note"].iter().any(|word| table.text().contains(word)));
    assert_eq!(RuleTable::parse(table.text()).as_ref(), Ok(&table));
}

#[test]
fn a_damaged_file_gets_its_line_and_cause() {
    let row = |lines| table(3, "oneDimensional", "none", lines);
    for (text, start) in [
        ("@RULE a:b".into(), "Line 1: A rule file starts with @RULE"),
        ("@RULE a\u{feff}b".into(), "Line 1: A rule file starts with @RULE"),
        ("@RULE Test\n@COLORS".into(), "The rule file for “Test” has no @TABLE"),
        ("@RULE Test\n@TABLE\n0,1,1,1".into(), "Line 3: “neighborhood” must be set first"),
        (table(257, "Moore", "none", ""), "Line 3: “n_states” cannot be “257”"),
        (table(2, "Margolus", "none", ""), "Line 4: “neighborhood” cannot be “Margolus”"),
        (table(2, "hexagonal", "rotate4", ""), "Line 5: “symmetries” cannot be “rotate4”"),
        (row("\n0,1,3,1"), "Line 7: “3” is not a state from 0 to 2"),
        (row("0,1,a,1"), "Line 6: “a” is not a state"),
        (row("0,1,1"), "Line 6: The number of entries is 3, but must be 4"),
        (row("var a={1,2}\n0,1,1,a"), "Line 7: The new state “a”"),
        (row("0,1,1,1\nn_states:2"), "Line 7: “n_states” cannot be “2”"),
        (row("@COLORS\n1 255 0"), "Line 7: A colour is"),
        (row("0,0,0,1"), "Under “Test” all of empty space comes alive"),
        (TREE.replace("4 4 5", "4 4 3"), "Line 12: “3” is not a depth of this tree, or an earlier"),
        (TREE.replace("1 1 1", "1 1 2"), "Line 7: “2” is not a state from 0 to 1"),
        (TREE.replace("5 6 6\n", ""), "Line 12: The tree must have as many nodes"),
    ] {
        let message = RuleTable::parse(&text).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn a_table_that_would_expand_past_the_limit_is_refused() {
    let all = format!("{:?}", std::collections::BTreeSet::from_iter(0..256));
    let lines = format!("var a={all}\nvar b=a\nvar c=a\nvar d=a\n1,a,b,c,d,a,b,c,d,2");
    let error = RuleTable::parse(&table(256, "Moore", "none", &lines)).unwrap_err();
    let cause = RuleFileError::TableTooLarge { most: life::limits::RULE_TABLE_ENTRIES };
    assert_eq!(error, Error::AtLine { line: 10, cause: Box::new(cause.into()) });
}
