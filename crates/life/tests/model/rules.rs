//! Rule notation. Canonical spellings are those that bgolly writes.

use life::{Error, Point, Rule, Shape, Snapshot, World};
use proptest::prelude::*;

use crate::support::rules::{any_rule, blocks};
use crate::support::*;

const LIFE_AS_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

fn rule(text: &str) -> Rule {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> Error {
    text.parse::<Rule>().expect_err(text)
}

#[test]
fn life_has_many_spellings() {
    let spellings = "B3/S23 b3s23 B3S23 B3_S23 S23/B3 s23b3 B3/23 23/B3 23/3 S23/3 3/S23 B33/S322";
    let names = ["Life", "LIFE", "Conway’s Life", " B3 / S23 "];
    for text in spellings.split(' ').chain(names).chain([LIFE_AS_MAP, &format!("{LIFE_AS_MAP}==")])
    {
        assert_eq!(rule(text), Rule::default(), "{text}");
    }
    assert!(blocks().all(|block| life::BinaryRule::default().next(block) == conway(block)));
}

#[test]
fn each_rule_has_one_canonical_spelling() {
    for (text, canonical) in [
        ("23/36", "B36/S23"),
        ("/2", "B2/S"),
        ("B3", "B3/S"),
        ("S23", "B/S23"),
        ("/", "B/S"),
        ("b8310/s80", "B0138/S08"),
        ("B3S23v", "B3/S23V"),
        ("23/3h", "B3/S23H"),
        ("B2ceaikn/S", "B2/S"),
        ("B2A2c/S3", "B2ac/S3"),
        ("B2ceikn/S12", "B2-a/S12"),
        ("B2-/S3", "B2/S3"),
        ("B2ce3/S4-ceaiknjqry5cekai", "B2ce3/S4twz5aceik"),
        ("B3aceijk/S4aceijkn", "B3-nqry/S4aceijkn"),
        ("day and night", "B3678/S34678"),
        ("High-Life", "B36/S23"),
    ] {
        assert_eq!(rule(text).to_string(), canonical, "{text}");
    }
}

#[test]
fn the_well_known_rules_go_by_their_names() {
    assert_eq!(Rule::WELL_KNOWN[0], ("Life", "B3/S23"));
    for (name, spelling) in Rule::WELL_KNOWN {
        assert_eq!(rule(name).to_string(), *spelling);
    }
}

/// Some of LifeWiki's list of Life-like rules.
#[test]
fn rules_that_are_not_in_the_menu_go_by_their_names_too() {
    for (name, spelling) in [
        ("DryLife", "B37/S23"),
        ("PedestrianLife", "B38/S23"),
        ("honey life", "B38/S238"),
        ("EightLifeHistory", "B3/S238History"),
        ("InverseLife", "B0123478/S34678"),
        ("Gnarl", "B1/S1"),
        ("H-trees", "B1/S012345678"),
        ("Persian Rug", "B234/S"),
        ("Live Free or Die", "B2/S0"),
        ("Mazectric", "B3/S1234"),
        ("3-4 Life", "B34/S34"),
        ("Walled_cities", "B45678/S2345"),
        ("Vote", "B5678/S45678"),
        ("Vote 4/5", "B4678/S35678"),
    ] {
        assert_eq!(rule(name).to_string(), spelling, "{name}");
    }
}

#[test]
fn a_generations_rule_with_two_states_is_the_plain_rule() {
    for text in ["23/3/2", "B3/S23/2", "B3/S23/C2", "b3_s23_g2", "g2b3s23"] {
        assert_eq!(rule(text), Rule::default(), "{text}");
    }
    for (text, plain) in [
        ("/2/2", "B2/S"),
        ("34/2/2H", "B2/S34H"),
        ("B2/S3V/C2", "B2/S3V"),
        ("12/2-a/2", "B2-a/S12"),
    ] {
        assert_eq!(rule(text).to_string(), plain, "{text}");
    }
}

#[test]
fn the_other_families_are_read_in_every_notation() {
    for (canonical, states, texts) in [
        (
            "345/2/4",
            4,
            "B2/S345/4 B2/S345/C4 b2/s345/g4 S345/B2/4 g4b2s345 345_2_4 B2S345/C4 StarWars",
        ),
        ("/2/3", 3, "B2/S/3 g3b2s BriansBrain"),
        ("12/34/3H", 3, "B34/S12H/C3 g3b34s12h"),
        ("12/2-a/256", 256, "B2-a/S12/C256 12/2ceikn/256"),
        (
            "R5,C0,M1,S34..58,B34..45,NM",
            2,
            "R5,C2,S33-57,B34-45 5,34,45,34,58 r5,c1,m0,s33..57,b34..45,nm Bosco",
        ),
        ("R2,C3,S1,5-8,B6-7,9,NN", 3, "R2,C3,S5-6,1,7-8,B9,6,7,NN"),
        ("R3,C0,M1,S0..0,B2..2,NC", 2, "R3,C2,S,B2,NC"),
        ("W110", 2, "w110 Rule110"),
        ("LifeHistory", 7, "History B3/S23History 23/3/2History"),
        ("B36/S23Super", 26, "HighLifeSuper"),
        ("WireWorld", 4, "wireworld"),
    ] {
        for text in texts.split(' ').chain([canonical]) {
            assert_eq!((rule(text).to_string().as_str(), rule(text).states()), (canonical, states));
            assert_eq!(rule(text), rule(canonical), "{text}");
        }
    }
    assert_eq!(rule(&format!("{}/5", LIFE_AS_MAP.trim_end_matches('='))), rule("23/3/5"));
}

#[test]
fn what_the_other_families_cannot_do_is_named() {
    let named = |text: &str| text.to_owned();
    for (text, cause) in [
        ("23/3/257", Error::RuleStates),
        ("23/3/1", Error::RuleStates),
        ("23/03/3", Error::RuleB0),
        ("B013/S2History", Error::RuleB0),
        ("R2,C0,M1,S1..2,B0..3,NM", Error::RuleB0),
        ("R501,C0,M1,S1..2,B1..3,NM", Error::RuleRange { most: 500 }),
        ("R1,C0,M1,S1..10,B1..3,NM", Error::RuleCount { count: 10, most: 8 }),
        ("R2,C2,S2,B3,NH", Error::RuleLarger { rule: named("R2,C2,S2,B3,NH") }),
        ("R2,C2,S3-2,B3", Error::RuleLarger { rule: named("R2,C2,S3-2,B3") }),
        ("5,34,45", Error::RuleLarger { rule: named("5,34,45") }),
        ("W31", Error::RuleWolfram { rule: named("W31") }),
        ("JvN29", Error::RuleVonNeumann { rule: named("JvN29") }),
        ("Langtons-Loops", Error::RuleMissing { name: named("Langtons-Loops") }),
        ("Worm-1040512", Error::RuleMissing { name: named("Worm-1040512") }),
    ] {
        assert_eq!(refusal(text), cause, "{text}");
    }
    let klein: World = "K20*,20".parse().unwrap();
    assert_eq!(klein.check_rule(&rule("Bosco")), Err(Error::RuleLargerWorld));
}

#[test]
fn a_table_hides_a_name_but_not_life_or_a_rule_that_is_written_out() {
    let table = |name: &str| {
        let text = format!("@RULE {name}\n@TABLE\nn_states:5\nneighborhood:Moore\nsymmetries:none");
        Rule::from(life::RuleTable::parse(&text).unwrap())
    };
    let names = ["Maze", "WireWorld", "Own", "Life", "LifeHistory", "B3S23"];
    let states = names.map(|name| Rule::parse_among(name, &names.map(table)).unwrap().states());
    assert_eq!(states, [5, 5, 5, 2, 7, 2]);
}

#[test]
fn a_mistake_is_named() {
    assert_eq!(refusal(" "), Error::RuleEmpty);
    assert_eq!(refusal("B39/S23"), Error::RuleCount { count: 9, most: 8 });
    assert_eq!(refusal("B2/S7H"), Error::RuleCount { count: 7, most: 6 });
    assert_eq!(refusal("B5/S2V"), Error::RuleCount { count: 5, most: 4 });
    assert_eq!(refusal("B1a/S"), Error::RuleLetter { count: 1, letter: 'a' });
    assert_eq!(refusal("B3/S8c"), Error::RuleLetter { count: 8, letter: 'c' });
    assert_eq!(refusal("B2a-c/S"), Error::RuleLetter { count: 2, letter: '-' });
    assert_eq!(refusal("B2o/S2mH"), Error::RuleLettersNeedEight);
    for text in ["MAP", "MAPAAAAAAA", "MAPAAA!AA", &LIFE_AS_MAP[..80]] {
        assert_eq!(refusal(text), Error::RuleMap);
    }
    for text in ["23", "B", "B3/B3", "S2/S3", "B3V/S23", "B3/S2,3", "B3/S²", "B3/S23:T9", "3/2/x"]
    {
        assert_eq!(refusal(text), Error::RuleUnreadable { rule: text.into() });
    }
}

#[test]
fn a_grid_follows_the_colon() {
    let torus = World::new(Shape::Torus, 30, 20).ok();
    assert_eq!(Rule::parse_with_grid("23/36:t30,20"), Ok((rule("B36/S23"), torus)));
    assert_eq!(Rule::parse_with_grid("LifeHistory : T30, 20"), Ok((rule("LifeHistory"), torus)));
    assert_eq!(Rule::parse_with_grid("B3/S23"), Ok((Rule::default(), None)));
    let unreadable = Error::GridUnreadable { suffix: "Q3".into() };
    assert_eq!(Rule::parse_with_grid("B3/S23:Q3"), Err(unreadable));
}

#[test]
fn history_and_super_rules_have_marks() {
    for text in ["LifeHistory", "History", "Super", "lifesuper", "B36/S23History", "B2-a/S12Super"]
    {
        assert!(text.parse().is_ok_and(|it: Rule| it.marks().is_some()), "{text}");
    }
    for text in ["Life", "B3/S23", "", "WireWorldHistory", "MAPASuper"] {
        assert!(!text.parse().is_ok_and(|it: Rule| it.marks().is_some()), "{text}");
    }
}

#[test]
fn only_the_rules_own_neighbours_are_counted() {
    let count = |text, alive: &Set| {
        let snapshot =
            Snapshot { rule: rule(text), ..Snapshot::new(cells(alive), World::INFINITE) };
        start(&snapshot).alive_neighbours(Point::new(1, 1)).unwrap()
    };
    let counts = |alive: Set| ["B3/S23", "B2/S34H", "B2/S3V", "B/S"].map(|it| count(it, &alive));
    assert_eq!(counts(grid(3, 3).collect()), [8, 6, 4, 8]);
    assert_eq!(counts([(2, 0), (0, 2)].into()), [2, 0, 0, 2]);
    assert_eq!(counts([(0, 0), (2, 2), (1, 0)].into()), [3, 3, 1, 3]);
}

#[test]
fn a_rule_knows_whether_only_counts_matter() {
    let totalistic = ["B3/S23", "B2/S34H", "B01/S2V", "B2-a/S12", "MAPASuper"];
    assert_eq!(
        totalistic.map(|text| rule(text).binary().unwrap().is_totalistic()),
        [true, true, true, false, false]
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_rule_means_what_its_text_says_and_reads_back_the_same(known in any_rule()) {
        let read = rule(&known.text);
        prop_assert!(blocks().all(|block| read.binary().unwrap().next(block) == known.next(block)));
        prop_assert_eq!(read.binary().unwrap().has_b0(), known.next([false; 9]));
        prop_assert_eq!(rule(&read.to_string()), read);
    }

    #[test]
    fn any_text_is_refused_or_reads_back_the_same(
        pieces in prop::collection::vec(
            prop::sample::select("B S / _ 0 2 3 8 9 - a c V h é ² MAP Super : T , /2 g2 Life 23/3 B3/S23 :T K 30 * +".split(' ').collect::<Vec<_>>()),
            0..8,
        ),
    ) {
        match Rule::parse_with_grid(&pieces.concat()) {
            Ok((read, _)) => prop_assert_eq!(rule(&read.to_string()), read),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }
}
