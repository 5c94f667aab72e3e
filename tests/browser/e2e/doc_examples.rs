//! The JavaScript and HTML in the manual, run as it is written.

use browser::{Page, copy, dist, e2e_tests, json};
use std::fs;
use tempfile::TempDir;

e2e_tests![the_consoles_examples_run, the_elements_examples_run, the_packages_examples_run];

const README: &str = include_str!("../../../README.md");
const CONSOLE: &str = include_str!("../../../docs/console.md");
const EMBEDDING: &str = include_str!("../../../docs/embedding.md");
const PACKAGE: &str = include_str!("../../../npm/README.md");

const POPULATION: &str = "document.querySelector('checkbox-life').life.population";

fn blocks<'a>(document: &'a str, language: &str) -> Vec<&'a str> {
    let blocks = document.split("```").skip(1).step_by(2);
    let blocks = blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks = Vec::from_iter(blocks);
    assert!(!blocks.is_empty(), "there is no example in {language}");
    blocks
}

/// Makes a check of each line that gives its value, as `life.population; // 116n` does.
fn with_checks(script: &str) -> String {
    let check = |line: &str| match line.split_once("// ") {
        Some((code, value)) if value.starts_with(|c: char| c.is_ascii_digit()) => {
            let code = code.trim().trim_end_matches(';');
            format!("if ({code} !== {value}) throw new Error({});\n", json!(line))
        }
        _ => format!("{line}\n"),
    };
    script.lines().map(check).collect()
}

fn run(page: &Page, script: &str) {
    page.eval(&format!("(async () => {{ {} }})()", with_checks(script)));
}

fn the_consoles_examples_run(page: &Page) {
    for script in blocks(CONSOLE, "js") {
        run(page, script);
    }
    assert_eq!(page.text("#population"), "116");
}

fn the_elements_examples_run(page: &Page) {
    for markup in [README, EMBEDDING].map(|document| blocks(document, "html")).concat() {
        let _host = page.host(markup);
        page.wait_until(&format!("{POPULATION} == 5n"));
        page.wait_until("document.querySelector('checkbox-life').life.generation > 0n");
        for script in blocks(EMBEDDING, "js").into_iter().filter(|it| !it.starts_with("import")) {
            run(page, script);
        }
        page.wait_until(&format!("{POPULATION} > 5n"));
    }
}

fn the_packages_examples_run(page: &Page) {
    let folder = TempDir::new().unwrap();
    copy(&dist("npm"), folder.path());
    let server = page.serve_folder(folder.path());
    let imports = json!({
        "imports": { "checkbox-life": "./index.js", "checkbox-life/element": "./element.js" }
    });
    for (document, name) in [(PACKAGE, "package.html"), (EMBEDDING, "embedding.html")] {
        let modules = blocks(document, "js").into_iter().filter(|it| it.starts_with("import"));
        let module = with_checks(&String::from_iter(modules));
        let markup = format!(
            "<!doctype html><meta charset=utf-8><link rel=icon href=data:,>\
             <script type=importmap>{imports}</script>{}\
             <script type=module>{module} globalThis.finished = true</script>",
            blocks(PACKAGE, "html").concat()
        );
        fs::write(folder.path().join(name), markup).unwrap();
        page.visit(&server.address(name));
        page.wait_until(&format!("finished && {POPULATION} == 5n"));
    }
}
