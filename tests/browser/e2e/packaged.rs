//! The single file and the site that `cargo xtask dist` writes.

use browser::{Page, Server, copy, dist, e2e_tests, json};
use std::fs;
use tempfile::TempDir;
use url::Url;

e2e_tests![
    the_single_file_works_alone_in_any_folder,
    the_site_works_under_a_sub_path_and_then_offline,
    a_first_visit_fetches_only_its_own_language_and_works_offline,
    the_site_s_gallery_is_searched_in_every_language,
    a_language_that_cannot_be_fetched_is_reported,
    the_site_starts_on_a_host_that_gives_the_wasm_no_type,
    the_element_s_own_script_has_every_language,
    an_update_arrives_whole_and_keeps_the_board,
];

const SUB_PATH: &str = "games/life/";

fn watch_the_policy(page: &Page) {
    page.preload(
        "globalThis.refused = [];
         addEventListener('securitypolicyviolation', it => refused.push(it.effectiveDirective))",
    );
}

/// Uses what a policy is likeliest to break, and then shows that the policy is in force.
fn tour(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#next");
    page.assert_board(5, 4, "# # #");
    assert_eq!(page.style("#next", "font-weight"), "600");
    page.open_panel("patterns");
    page.click("#library [name=open]");
    page.open_text("x = 3000, y = 1\n3o2994b3o!");
    page.wait_until("document.getElementById('overview').checkVisibility()");
    // A rule that the policy kept from being compiled would still run, but would be refused below.
    page.eval("new Life([[1]], { rule: 'B36/S23' }).next()");
    page.open_panel("share");
    // The files are made and linked as ever, but kept off this computer's disk.
    page.eval(
        "globalThis.saved = [];
         HTMLAnchorElement.prototype.click = function () { saved.push(this.protocol) }",
    );
    for button in ["#download", "#svg", "#png"] {
        page.click(button);
    }
    page.wait_for_paint();
    assert_eq!(page.eval("[saved, refused]"), json!([["blob:", "blob:", "blob:"], []]));
    assert_eq!([page.take_faults(), vec![page.text("#problem")]].concat(), [""]);

    page.eval(
        "document.body.appendChild(document.createElement('script')).text = 'globalThis.ran = 1'",
    );
    page.wait_until("refused.includes('script-src-elem')");
    assert_eq!(page.eval("typeof ran"), "undefined");
    page.take_faults();
}

fn the_single_file_works_alone_in_any_folder(page: &Page) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("my games/Leben #1.html");
    copy(&dist("life.html"), &file);
    watch_the_policy(page);
    page.visit(Url::from_file_path(&file).unwrap().as_str());
    let markup = fs::read_to_string(&file).unwrap();
    assert!(!markup.contains("no-script.html") && !markup.contains("unsafe-inline"));
    assert!(page.text("noscript").contains("JavaScript"));
    assert_eq!(page.count("[src], [href]:not([href^='data:'], [href^='#'], [href=''])"), 0);
    assert!(page.has("#reload a"));
    tour(page);
    speaks_every_language(page);
}

fn speaks_every_language(page: &Page) {
    page.open_panel("settings");
    for (language, undo) in
        [("Español", "Deshacer"), ("Deutsch", "Rückgängig"), ("English", "Undo")]
    {
        page.choose("#language", language);
        page.wait_for_text("#undo", undo);
    }
}

/// Serves a copy of the site, and visits it until the browser has kept what that took.
fn look_at_site(page: &Page) -> (TempDir, Server) {
    let folder = TempDir::new().unwrap();
    copy(&dist("site"), &folder.path().join(SUB_PATH));
    let server = page.serve_folder(folder.path());
    page.visit(&server.address(SUB_PATH));
    page.wait_until("navigator.serviceWorker.controller?.state == 'activated'");
    (folder, server)
}

/// The same, with a click, after which the browser keeps all of it.
fn visit_site(page: &Page) -> (TempDir, Server) {
    let site = look_at_site(page);
    page.click("h1");
    page.wait_until(
        "(it => it.scriptURL.endsWith('.js') && it.state == 'activated')(navigator.serviceWorker.controller)",
    );
    site
}

const IN_SPANISH: &str = "Object.defineProperty(navigator, 'languages', { value: ['es'] })";

fn a_first_visit_fetches_only_its_own_language_and_works_offline(page: &Page) {
    page.preload(IN_SPANISH);
    let (_folder, server) = look_at_site(page);
    let stems =
        "it.map(address => address.match(/(\\w+)-\\w+\\.(wasm|ftl)$/)?.[1]).filter(Boolean).sort()";
    for addresses in [
        "Promise.resolve(performance.getEntriesByType('resource').map(it => it.name))",
        "caches.keys().then(([name]) => caches.open(name)).then(it => it.keys()).then(all => all.map(it => it.url))",
    ] {
        assert_eq!(page.eval(&format!("{addresses}.then(it => {stems})")), json!(["es", "life"]));
    }
    drop(server);
    page.reload();
    assert_eq!(page.text("#undo"), "Deshacer");
}

fn the_site_s_gallery_is_searched_in_every_language(page: &Page) {
    let server = page.serve_folder(&dist("site"));
    page.visit(&server.address(""));
    page.open_panel("patterns");
    page.wait_until(
        "performance.getEntriesByType('resource').some(it => /de-\\w+.ftl/.test(it.name))",
    );
    page.wait_for_paint();
    page.fill("#search", "Gleiter");
    assert_eq!(page.text("#library b"), "Glider");
}

fn a_language_that_cannot_be_fetched_is_reported(page: &Page) {
    page.preload(
        "const real = fetch;
         globalThis.fetch = (file) => file.endsWith('.ftl') ? Promise.reject(new TypeError()) : real(file)",
    );
    let server = page.serve_folder(&dist("site"));
    page.visit(&server.address(""));
    page.open_panel("settings");
    page.choose("#language", "Deutsch");
    page.wait_for_text("#problem", "That language could not be downloaded");
    assert_eq!(page.value("#language"), "en");

    page.preload(IN_SPANISH);
    page.reload();
    page.assert_says("#problem", "That language could not be downloaded");
    page.draw(4, 5, "###");
    assert_eq!(page.text("#population"), "3");
}

fn the_site_starts_on_a_host_that_gives_the_wasm_no_type(page: &Page) {
    page.preload(
        "const real = fetch;
         globalThis.fetch = async (file) => new Response((await real(file)).body)",
    );
    let server = page.serve_folder(&dist("site"));
    page.visit(&server.address(""));
    assert!(page.has("html[data-ready]"));
}

fn the_element_s_own_script_has_every_language(page: &Page) {
    let server = page.serve_folder(&dist("site"));
    page.visit(&server.address("www/embed/example.html"));
    for (language, name) in [("es", "Fila 1, columna 1"), ("de", "Zeile 1, Spalte 1")] {
        page.eval(&format!(
            "document.body.innerHTML = '<checkbox-life lang={language}></checkbox-life>'"
        ));
        page.wait_until(&format!(
            "document.querySelector('checkbox-life').shadowRoot.querySelector('#grid input').ariaLabel == '{name}'"
        ));
    }
}

fn the_site_works_under_a_sub_path_and_then_offline(page: &Page) {
    watch_the_policy(page);
    let (_folder, server) = visit_site(page);
    let home = server.address(SUB_PATH);
    if let Some(obstacles) = page.obstacles_to_installing() {
        assert!(obstacles.is_empty(), "{obstacles:?}");
    }
    tour(page);

    drop(server);
    page.reload();
    assert_eq!(page.text("#population"), "6");
    speaks_every_language(page);
    page.visit(&format!("{home}index.html?from=a-friend#pattern=2o$2o!"));
    assert_eq!(page.text("#population"), "4");
    let script_free = page.eval_on("#no-script a", "it.href");
    page.visit(script_free.as_str().unwrap());
    assert!(!page.has("script") && page.count("input[type=checkbox]") >= 144);
}

fn an_update_arrives_whole_and_keeps_the_board(page: &Page) {
    let (folder, _server) = visit_site(page);
    let site = folder.path().join(SUB_PATH);
    let edit = |name: &str, old: &str, new: &str| {
        let text = fs::read_to_string(site.join(name)).unwrap();
        fs::write(site.join(name), text.replacen(old, new, 1)).unwrap();
    };
    // What a browser does by itself some time after a visit. Gives the fate of the new worker.
    let update =
        "navigator.serviceWorker.ready.then(it => it.update()).then(it => new Promise(done => {
        const next = it.installing ?? it.waiting ?? it.active;
        next.onstatechange = () => /activated|redundant/.test(next.state) && done(next.state);
        next.onstatechange();
    }))";
    page.eval("caches.open('a neighbour')");
    page.draw(4, 5, "###");
    edit("index.html", "<body", "<body data-new");
    edit("service-worker.js", "VERSION = \"", "VERSION = \"new");

    fs::rename(site.join("icon-512.png"), site.join("late")).unwrap();
    assert_eq!(page.eval(update), "redundant");
    page.reload();
    assert!(!page.has("body[data-new]"));
    page.take_faults();

    fs::rename(site.join("late"), site.join("icon-512.png")).unwrap();
    assert_eq!(page.eval(update), "activated");
    page.click("#next");
    page.reload();
    assert!(page.has("body[data-new]"));
    page.assert_board(5, 4, "# # #");
    let kept =
        page.eval("caches.keys().then(all => all.map(it => it.split(' ').pop().slice(0, 3)))");
    assert_eq!(kept, json!(["nei", "new"]));
}
