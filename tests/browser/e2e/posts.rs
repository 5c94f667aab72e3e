//! What the forums post: scripts with labels, and rule tables.

use browser::{Page, e2e_tests, json};

e2e_tests![
    a_label_lies_over_its_cell_and_lets_clicks_through,
    an_element_has_labels_and_stops,
    a_missing_rule_is_asked_for_and_then_remembered,
    files_dropped_together_give_a_choice,
    a_script_reads_and_sets_states
];

const POST: &str = "x = 3, y = 1, rule = B3/S23:P9,9\n3o!\n\
                    #C [[ GPS 30 STOP 5 LABEL 1 -2 8 \"a &lt; b\" ]]";

fn a_label_lies_over_its_cell_and_lets_clicks_through(page: &Page) {
    page.paste(&POST.replace("a &lt; b", "<b>Up"));
    assert_eq!(page.eval_on("#labels li", "it.textContent"), "<b>Up (row 3, column 5)");
    let (x, y) = page.cell_centre(4, 2);
    let distance = format!(
        "const box = it.getBoundingClientRect();
         Math.hypot(box.x + box.width / 2 - {x}, box.y + box.height / 2 - {y})"
    );
    assert!(page.eval_on("#labels .drawn", &distance).as_f64().unwrap() < 2.0);
    page.click_cell(4, 2);
    page.assert_board(3, 2, ".#. ... ###");
}

fn an_element_has_labels_and_stops(page: &Page) {
    let _host = page.host(&format!("<checkbox-life id=a autoplay>{POST}</checkbox-life>"));
    page.wait_until("a.shadowRoot.querySelector('#notice').textContent.includes('generation 5')");
    assert_eq!(page.eval_in("#a", "#generation", "it.textContent"), "5");
    assert_eq!(page.eval_in("#a", "#labels .drawn bdi", "it.textContent"), "a < b");
}

/// State 1 becomes 2 between empty cells.
const RULE: &str =
    "@RULE Ripen\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2";
const SEED: &str = "x = 1, y = 1, rule = Ripen\nA!";

fn a_missing_rule_is_asked_for_and_then_remembered(page: &Page) {
    page.paste(SEED);
    page.assert_says("#problem", "Ripen.rule");
    page.eval_on(
        "#any-file",
        "it.onclick = event => (globalThis.asked = true, event.preventDefault()); 0",
    );
    page.click("#offer");
    assert_eq!(page.eval("asked"), true);
    page.pick_file("Ripen.rule", RULE.as_bytes());
    page.wait_until("lifePage.life.rule == 'Ripen'");
    page.open_text("o!");
    page.reload();
    page.open_panel("world");
    page.choose("#rule-menu", "Ripen");
    page.click("#next");
    assert_eq!(page.eval("lifePage.life.cells()"), json!([[0, 0, 2]]));
}

fn files_dropped_together_give_a_choice(page: &Page) {
    let files = json!([["a.rle", "3o!"], ["b.rle", SEED], ["Ripen.rule", RULE]]);
    page.eval(&format!(
        "const dataTransfer = new DataTransfer();
         for (const [name, text] of {files}) dataTransfer.items.add(new File([text], name));
         document.body.dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}))"
    ));
    page.wait_until("document.activeElement.id == 'choice'");
    page.press("Down Tab Enter");
    page.wait_until("lifePage.life.rule == 'Ripen'");
}

fn a_script_reads_and_sets_states(page: &Page) {
    let (seed, rule) = (json!(SEED), json!(RULE));
    page.eval(&format!("globalThis.life = Life.parse({seed}, {{ rules: [{rule}] }})"));
    page.eval("life.next(); life.set(-2, 3, 1)");
    assert_eq!(
        page.eval(
            "[life.rule, life.states, life.bounds, life.get(0, 0), life.cells(), life.population]"
        ),
        json!(["Ripen", 3, { "x": -2, "y": 0, "width": 3, "height": 4 }, 2, [[0, 0, 2], [-2, 3, 1]], "2n"])
    );
    assert_eq!(page.eval("[life.board[0], new Life([[0]]).bounds]"), json!([[0, 0, 1], null]));
    for (call, cause) in [
        ("life.set(0, 0, 3)", "only 3 states"),
        ("life.set(0, 0, 258)", "only 3 states"),
        ("life.set(0, 0)", "state"),
        (&format!("Life.parse({seed})"), "Ripen.rule"),
        ("Life.parse('o!', { rules: 'text' })", "array"),
    ] {
        assert!(page.thrown_by(call).contains(cause), "{call}");
    }
}
