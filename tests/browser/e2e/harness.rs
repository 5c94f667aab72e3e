//! The driver itself. Other tests prove nothing unless faults are noticed and input is real.

use browser::{Media, Page, e2e_tests, json};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

e2e_tests![
    console_errors_and_uncaught_exceptions_are_faults,
    a_network_request_is_a_fault,
    storage_is_shared_by_tabs_but_not_by_visitors,
    pointers_and_the_wheel_send_real_events,
    keys_repeat_and_fill_fields,
    settings_reach_the_page,
];

/// Covers the page with a pad that notes `detail` of each real event of the given kinds.
fn record(page: &Page, kinds: &str, detail: &str) {
    page.eval(&format!(
        "document.body.insertAdjacentHTML('afterbegin',
           '<div style=\"position:fixed;inset:0;z-index:9;touch-action:none\"><input value=old><input></div>');
         globalThis.seen = [];
         for (const kind of '{kinds}'.split(' '))
           addEventListener(kind, event => event.isTrusted && seen.push({detail}));"
    ));
}

fn console_errors_and_uncaught_exceptions_are_faults(page: &Page) {
    page.preload(
        "addEventListener('load', () => { console.log('fine'); console.error('logged'); throw new Error('thrown') })",
    );
    page.reload();
    assert_eq!(page.take_faults(), ["console error: logged", "console error: Error: thrown"]);
}

fn a_network_request_is_a_fault(page: &Page) {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", server.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        stream.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap();
    });
    page.eval(&format!("fetch('{url}', {{ mode: 'no-cors' }})"));
    assert_eq!(page.take_faults(), [format!("network request: {url}")]);
}

fn storage_is_shared_by_tabs_but_not_by_visitors(page: &Page) {
    page.eval("localStorage.note = 'kept'");
    let tab = page.second_tab("index.html#elsewhere");
    assert_eq!(tab.eval("[location.hash, localStorage.note]"), json!(["#elsewhere", "kept"]));
    assert_eq!(page.stranger().eval("localStorage.note"), json!(null));
}

fn pointers_and_the_wheel_send_real_events(page: &Page) {
    record(page, "pointerdown pointerup", "`${event.pointerType} ${event.x}`");
    for &pointer in page.pointers() {
        page.drag(pointer, &[(100, 300), (150, 300)]);
        let kind = format!("{pointer:?}").to_lowercase();
        assert_eq!(page.eval("seen.splice(0).join()"), format!("{kind} 100,{kind} 150"));
    }
    page.two_fingers(&[(200, 300), (100, 300)], &[(300, 300), (400, 300)]);
    assert_eq!(
        page.eval("seen.sort()"),
        json!(["touch 100", "touch 200", "touch 300", "touch 400"])
    );

    record(page, "wheel", "event.deltaY");
    page.wheel((100, 300), 0, 120);
    assert_eq!(page.eval("seen"), json!([120]));
}

fn keys_repeat_and_fill_fields(page: &Page) {
    record(page, "change", "event.target.value");
    page.fill("input", "B36/S23");
    assert_eq!(page.eval("seen"), json!(["B36/S23"]));

    record(page, "keydown", "[event.key, event.shiftKey, event.repeat]");
    page.focus("input");
    page.hold("Shift+End", 2);
    page.press("+");
    assert_eq!(page.eval("seen.slice(1, 3)"), json!([["End", true, false], ["End", true, true]]));
    assert_eq!(page.eval("seen.at(-1)[0]"), "+");
}

fn settings_reach_the_page(page: &Page) {
    let seen =
        "['prefers-color-scheme: dark', 'prefers-reduced-motion: reduce', 'forced-colors: active']
        .map(query => matchMedia(`(${query})`).matches)";
    assert_eq!(page.eval("[innerWidth, innerHeight]"), json!([1280, 900]));
    page.viewport(320, 500);
    assert_eq!(page.eval("[innerWidth, innerHeight]"), json!([320, 500]));
    page.prefer(&[Media::Dark, Media::ReducedMotion]);
    page.reload();
    assert_eq!(page.eval(seen), json!([true, true, false]));
    page.prefer(&[Media::Light, Media::ForcedColours]);
    assert_eq!(page.eval(seen), json!([false, false, true]));
}
