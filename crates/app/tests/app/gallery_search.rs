//! The gallery's search by period, speed and apgcode.

use app::library::gallery;
use words::{Catalogue, LANGUAGES};

/// Checks that each of the queries finds just these keys, in every language.
fn assert_finds(queries: &str, keys: &str) {
    for words in LANGUAGES.iter().map(Catalogue::new) {
        for query in queries.split('|') {
            let mut found = Vec::from_iter(gallery(query, None, &words).iter().map(|it| it.key()));
            found.sort();
            assert_eq!(found.join(" "), keys, "{query} in {}", words.code());
        }
    }
}

#[test]
fn a_period_is_found_whole_and_in_any_language() {
    assert_finds(
        "period 3|p3|P3|p 3|period-3|period3|Periode 3|periodo 3|Período 3",
        "25p3h1v0-1 caterer cross dart jam pulsar turtle",
    );
    assert_finds("p30|period 30", "antilife buckaroo gosper-glider-gun queen-bee-shuttle");
    assert_finds("p30 shuttle|shuttle period 30", "queen-bee-shuttle");
    assert_finds("p31|p99999999999|period 0", "");
    let repeating = gallery("period", None, &Catalogue::default());
    assert!(repeating.len() > 40 && repeating.iter().all(|it| it.key() != "block"));
}

#[test]
fn a_speed_is_found_in_lowest_terms() {
    assert_finds("c/4|C/4", "canada-goose crab glider");
    assert_finds("2c/7|2c/", "weekender");
    assert_finds("c/7", "loafer");
    assert_finds("(2,1)c/6", "sir-robin");
    assert_finds("c/2 p12", "schick-engine");
    assert_finds("c/1", "");
}

#[test]
fn an_apgcode_is_found_whole_or_by_its_beginning() {
    assert_finds("xq4_153|XQ4_15", "glider");
    assert_finds("xs4_33", "block");
    assert_finds("xp2_7", "blinker");
    assert_finds("xp2_7e", "toad");
    assert_finds("xp15_4r4z4r4", "pentadecathlon");
    assert_finds("xp3|xp3_", "caterer cross jam pulsar");
    assert_finds("xs4", "block tub");
    assert_finds("xq4_zzz|xpñ", "");
}
