//! Opening the page from a file, and what it says when it cannot start.

use browser::{Page, e2e_tests, json};

e2e_tests![
    the_first_screen_is_an_empty_board_of_real_checkboxes,
    it_starts_in_a_browser_without_from_base64,
    without_webassembly_it_says_why,
    when_the_wasm_does_not_compile_it_says_why_as_text,
    each_missing_feature_is_named_and_no_other_is_blamed,
    two_missing_features_are_both_named,
];

fn the_first_screen_is_an_empty_board_of_real_checkboxes(page: &Page) {
    assert_eq!(page.eval("location.protocol"), "file:");
    assert!(page.has("html[data-ready]:not([data-failed])"));
    assert_eq!(page.count("table#grid[role=grid] > tbody > tr > td > input[type=checkbox]"), 144);
    assert_eq!(page.board(), ["............"; 12].join("\n"));
    assert_eq!([page.text("#speed-name"), page.value("#speed")], ["1 a second", "1"]);
    assert_eq!([page.text("#generation"), page.text("#population")], ["0", "0"]);
    assert_eq!([page.text("button#next"), page.text("label[for=autoplay]")], ["Next", "Autoplay"]);
    assert_eq!(page.text("#problem[role=alert]"), "");
    let play = "[...document.querySelectorAll('button')].filter(it => it.textContent == 'Play')";
    assert_eq!(page.eval(play), json!([]));
}

fn it_starts_in_a_browser_without_from_base64(page: &Page) {
    page.preload("delete Uint8Array.fromBase64");
    page.reload();
    assert_eq!(page.eval("typeof Uint8Array.fromBase64"), "undefined");
    page.click_cell(0, 0);
    assert_eq!(page.text("#population"), "1");
}

/// Breaks the browser with `script`, and returns what the page adds to its fixed sentence.
fn cause_shown_after(page: &Page, script: &str) -> String {
    page.preload(script);
    page.reload();
    assert!(page.has("html[data-failed]:not([data-ready])"));
    assert_eq!(page.eval_on("#problem", "it.checkVisibility()"), true);
    let sentence = page.eval_on("#cannot-start", "it.content.textContent.trim()");
    let problem = page.text("#problem");
    problem.strip_prefix(sentence.as_str().unwrap()).expect(&problem).trim().to_owned()
}

fn without_webassembly_it_says_why(page: &Page) {
    let cause = cause_shown_after(page, "delete globalThis.WebAssembly");
    assert_eq!(cause, "WebAssembly is not defined");
}

fn when_the_wasm_does_not_compile_it_says_why_as_text(page: &Page) {
    let script = "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('no <b>SIMD</b>') }";
    assert_eq!(cause_shown_after(page, script), "no <b>SIMD</b>");
}

const WITHOUT_DECOMPRESSION: &str = "delete globalThis.DecompressionStream";

/// Stands in for a browser without SIMD: it refuses each module that holds SIMD's prefix byte.
const WITHOUT_SIMD: &str = "
    const { validate, compile, CompileError } = WebAssembly;
    const hasSimd = bytes => new Uint8Array(bytes).includes(0xfd);
    WebAssembly.validate = bytes => !hasSimd(bytes) && validate(bytes);
    WebAssembly.compile = async bytes => {
        if (hasSimd(bytes)) throw new CompileError('invalid opcode 0xfd');
        return compile(bytes);
    };";

/// The features that the whole message names, in a browser that `script` has broken.
fn features_named_after(page: &Page, script: &str) -> Vec<&'static str> {
    let visitor = page.stranger();
    cause_shown_after(&visitor, script);
    let problem = visitor.text("#problem");
    let features = ["WebAssembly", "SIMD", "DecompressionStream"];
    features.into_iter().filter(|feature| problem.contains(feature)).collect()
}

fn each_missing_feature_is_named_and_no_other_is_blamed(page: &Page) {
    assert_eq!(features_named_after(page, "delete globalThis.WebAssembly"), ["WebAssembly"]);
    assert_eq!(features_named_after(page, WITHOUT_SIMD), ["WebAssembly", "SIMD"]);
    assert_eq!(features_named_after(page, WITHOUT_DECOMPRESSION), ["DecompressionStream"]);
}

fn two_missing_features_are_both_named(page: &Page) {
    let cause = cause_shown_after(page, &format!("{WITHOUT_SIMD} {WITHOUT_DECOMPRESSION}"));
    assert_eq!(cause, "WebAssembly SIMD is not supported; DecompressionStream is not defined");
}
