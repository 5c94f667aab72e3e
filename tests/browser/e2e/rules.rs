//! Rules other than B3/S23, which the browser compiles to machine code.

use browser::{Page, e2e_tests, json};

e2e_tests![
    compiled_rules_match_a_plain_reference_on_every_engine,
    a_browser_that_refuses_a_rule_still_runs_it,
];

/// Counts the modules that are made once the page runs.
const COUNT_MODULES: &str = "
    globalThis.modules = 0;
    WebAssembly.Module = new Proxy(WebAssembly.Module, {
        construct(target, args) {
            modules++;
            if (globalThis.refuses) throw new WebAssembly.CompileError('refused');
            return Reflect.construct(target, args);
        },
    })";

/// Runs soups under `count` rules on each engine, and gives those that differ from the rule's table.
/// The rules take turns: B/S, symmetric, and any table at all.
fn wrong_rules(page: &Page, count: usize) -> browser::Value {
    page.open_panel("settings");
    page.eval(&format!("({})({count})", include_str!("rules.js")))
}

fn compiled_rules_match_a_plain_reference_on_every_engine(page: &Page) {
    page.eval(COUNT_MODULES);
    // These are more than the page keeps, so later rules take the places of earlier ones.
    assert_eq!(wrong_rules(page, 15), json!([]));
    assert!(page.eval("modules").as_u64() >= Some(15), "the rules were not compiled");
}

fn a_browser_that_refuses_a_rule_still_runs_it(page: &Page) {
    page.eval(&format!("globalThis.refuses = true; {COUNT_MODULES}"));
    assert_eq!(wrong_rules(page, 3), json!([]));
    assert!(page.eval("modules").as_u64() >= Some(3), "nothing was refused");
}
