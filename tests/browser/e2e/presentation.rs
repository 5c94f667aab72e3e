//! Links that play, the page as an embed, embed code and GIFs.

use browser::{Page, dist, e2e_tests, json};
use url::Url;

e2e_tests![
    an_embed_link_shows_only_the_board_and_never_touches_the_stored_one,
    the_single_file_is_an_embed_too,
    copied_embed_code_shows_in_another_page_what_its_preview_showed,
    share_starts_from_a_patterns_own_script,
    a_gif_is_downloaded_or_refused,
    a_png_has_the_chosen_size_and_opens_as_its_pattern,
];

fn an_embed_link_shows_only_the_board_and_never_touches_the_stored_one(page: &Page) {
    page.draw(4, 5, "###");
    page.reload();
    page.wait_until_stored();
    let storage = || {
        let entries = page.in_database("store.getAll(IDBKeyRange.bound('entry/', 'entry0'))");
        (entries, page.eval("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])"))
    };
    let stored = storage();
    page.stop_clock();
    page.viewport(560, 400);
    page.open("index.html#embed&play&speed=20&loop=8&pattern=bo$2bo$3o!");
    page.wait_until("testClock.waits().includes(50)");
    page.pass_time(500);
    assert_eq!([page.text("#generation"), page.text("#population")], ["2", "5"]);
    assert!(!page.has("h1, nav") && page.eval("document.documentElement.scrollHeight") == 400);
    page.click("[for=autoplay]");
    page.click_cell(0, 0);
    page.pass_time(10_000);
    page.reload();
    assert!(page.has(".player") && storage() == stored);

    page.eval("location.hash = '#embed&pattern=2o$2o!'");
    page.wait_for_text("#population", "4");
    page.eval("location.hash = ''");
    page.wait_until("document.querySelector('[data-ready] nav')");
    page.assert_board(4, 5, "###");
    page.eval("location.hash = '#embed&pattern=2o$2o!'");
    page.wait_until("document.querySelector('[data-ready] .player')");
    page.open("index.html");
    page.assert_board(4, 5, "###");
}

/// Its policy allows only its own styles.
fn the_single_file_is_an_embed_too(page: &Page) {
    page.visit(&format!("{}#embed&pattern=3o!", Url::from_file_path(dist("life.html")).unwrap()));
    page.click("#next");
    assert_eq!(page.text("#generation"), "1");
    assert_eq!(page.style("#grid :checked", "appearance"), "none");
}

fn copied_embed_code_shows_in_another_page_what_its_preview_showed(page: &Page) {
    let host = page.host("");
    page.visit(&host.address("index.html"));
    page.load((5, 5), 1, 2, "###");
    page.open_panel("share");
    page.click("#copy-embed");
    page.wait_for_text("#notice", "Embed code copied");
    let (element, preview) = (page.clipboard(), page.board_in("#embed-preview > *"));
    assert_eq!(
        (&*preview, page.value("#embed-code")),
        ("..... ..... .###. ..... .....", element.clone())
    );

    // The preview's keys are not the page's.
    page.click_in("#embed-preview > *", "#grid input");
    page.press("n Ctrl+z Ctrl+z");
    page.assert_board(1, 2, "###");
    page.click("#link-plays");
    page.choose("#embed-form", "An iframe");
    let iframe = page.value("#embed-code");
    assert!(page.has("#embed-preview > [autoplay]"));
    page.click("#clear");
    assert!(page.has("#embed-box[hidden]") && !page.has("checkbox-life"));
    page.click("#preview-embed");
    page.click("#show-share");
    assert!(!page.has("checkbox-life"));

    host.write(
        "blog.html",
        &format!("<!doctype html><meta charset=utf-8><link rel=icon href=data:,>{element}{iframe}"),
    );
    page.visit(&host.address("blog.html"));
    assert_eq!(page.board_in("checkbox-life"), preview);
    page.wait_until("frames[0].lifePage.life.generation > 0");
    assert_eq!(page.eval("frames[0].lifePage.life.population"), "3n");
}

fn share_starts_from_a_patterns_own_script(page: &Page) {
    page.open("index.html#pattern=3o!%20[[%20AUTOSTART%20]]");
    page.open_panel("share");
    page.click("#preview-embed");
    assert!(page.has("#link-plays:checked") && page.has("#embed-preview > [autoplay='']"));
    page.click("#link-plays");
    assert_eq!(page.eval_in("#embed-preview > *", "#autoplay", "it.checked"), false);
}

fn a_gif_is_downloaded_or_refused(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("share");
    let (name, bytes) = page.download("#gif");
    let size = format!(
        "createImageBitmap(new Blob([new Uint8Array({bytes:?})])).then(it => [it.width, it.height])"
    );
    assert_eq!((&*name, page.eval(&size)), ("life.gif", json!([800, 800])));
    page.submit("#frames", "99999");
    page.assert_says("#problem", "from 1 to 4,096");
}

fn a_png_has_the_chosen_size_and_opens_as_its_pattern(page: &Page) {
    page.draw(4, 5, "###");
    page.open_panel("share");
    page.eval_on("#image-size", "it.value = 400");
    let (name, bytes) = page.download("#png");
    let width =
        format!("createImageBitmap(new Blob([new Uint8Array({bytes:?})])).then(it => it.width)");
    assert_eq!(page.eval(&width), 12 * 33);
    page.click("#clear");
    page.drop_file("#grid", &name, &bytes);
    page.wait_for_text("#population", "3");
    page.assert_board(4, 5, "###");
}
