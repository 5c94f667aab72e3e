//! axe-core's checks of WCAG 2.2 A and AA.

use browser::{Media, Page, Value, e2e_tests, json};

e2e_tests![
    nothing_on_the_page_violates_wcag,
    nothing_in_any_theme_violates_wcag,
    nothing_in_a_puzzle_violates_wcag,
    nothing_with_a_palette_violates_wcag,
    nothing_in_an_embed_violates_wcag
];

/// Each rule that is broken, with the element that breaks it.
fn violations(page: &Page) -> Value {
    page.eval(
        "const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
         axe.run({ runOnly, preload: false, resultTypes: ['violations'] }).then(({ violations }) =>
           violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.target}: ${node.failureSummary}`)))",
    )
}

#[track_caller]
fn assert_passes(page: &Page, state: &str) {
    for scheme in [Media::Light, Media::Dark] {
        page.prefer(&[scheme, Media::ReducedMotion]);
        assert_eq!(violations(page), json!([]), "{state}, {scheme:?}");
    }
}

fn load_axe(page: &Page) {
    let axe = std::env::var("AXE").expect("`cargo xtask e2e` says where axe-core is");
    page.eval(&(std::fs::read_to_string(axe).unwrap() + "\n;0"));
    // These two are from ARIA 1.3, which axe-core does not know yet.
    page.eval(
        "const text = { type: 'string' }, twins = ['aria-rowindextext', 'aria-colindextext'];
         const { row, gridcell } = axe.utils.getStandards().ariaRoles;
         const widened = role => ({ allowedAttrs: [...role.allowedAttrs, ...twins] });
         axe.configure({ standards: {
           ariaAttrs: Object.fromEntries(twins.map(name => [name, text])),
           ariaRoles: { row: widened(row), gridcell: widened(gridcell) },
         } })",
    );
}

fn nothing_in_an_embed_violates_wcag(page: &Page) {
    let _host = page.host(
        "<checkbox-life id=a width=600 height=200>3o!</checkbox-life>
         <checkbox-life readonly autoplay speed=soon world=torus width=150 height=200>3o!</checkbox-life>
         <checkbox-life world=cube>x = 1, y = 1, rule = B3/S23:P3,3\no!</checkbox-life>
         <checkbox-life>3o2000b3o!</checkbox-life>
         <checkbox-life>x = 3, y = 1, rule = WireWorld\nABC!</checkbox-life>
         <checkbox-life>?</checkbox-life>",
    );
    load_axe(page);
    assert_passes(page, "elements");
    page.eval_in("#a", "#autoplay", "it.click()");
    assert_passes(page, "a racing board");
    page.eval_in("#a", "#full-app", "it.ariaLabel = it.title = ''");
    assert!(violations(page).to_string().contains("link-name"), "axe does not look inside");

    page.viewport(360, 300);
    page.open("index.html#embed&pattern=3o!");
    load_axe(page);
    assert_passes(page, "an embed link");
}

fn nothing_with_a_palette_violates_wcag(page: &Page) {
    load_axe(page);
    page.paste("x = 6, y = 1, rule = LifeHistory:P8,4\nABCDEF!");
    assert_passes(page, "radio buttons");
    page.viewport(360, 640);
    assert_passes(page, "radio buttons on a phone");
    page.open_panel("world");
    page.fill("#rule", "2/13/256");
    page.choose("#palette select", "dying, 1 of 254");
    page.click_cell(0, 0);
    assert_passes(page, "a menu and a dying cell");
}

fn nothing_in_any_theme_violates_wcag(page: &Page) {
    load_axe(page);
    page.draw(4, 5, "###");
    page.open_panel("view");
    page.click("#counts");
    page.click("#next");
    // A selection brings the rulers, which lie on the theme's paper.
    page.click("#select");
    for theme in ["day", "night", "fire", "neon", "candy", "light", "dark"] {
        page.click(&format!("#theme label:has([value={theme}])"));
        assert_passes(page, theme);
    }
}

fn nothing_in_a_puzzle_violates_wcag(page: &Page) {
    page.open("index.html#puzzle=step");
    load_axe(page);
    for (state, controls) in [
        ("a wrong answer", &["#give-hint", "#check", "#copy-answer"][..]),
        ("the list", &["#show-learn"]),
        ("the form", &["#adapt-puzzle", "#copy-puzzle"]),
    ] {
        for control in controls {
            page.click(control);
        }
        assert_passes(page, state);
    }
    page.viewport(360, 500);
    page.open("index.html#embed&puzzle=snuff");
    load_axe(page);
    page.click_cell(3, 2);
    page.click("#check");
    assert_passes(page, "a right answer in an embed");
}

fn nothing_on_the_page_violates_wcag(page: &Page) {
    load_axe(page);
    assert_passes(page, "the first screen");
    page.viewport(390, 844);
    assert_passes(page, "a phone's first screen");
    page.viewport(1280, 900);
    // The board is kept small, since thousands of like boxes would only make the check slow.
    page.eval_on("#viewport", "it.style.cssText = 'width: 300px; height: 300px'");
    for (panel, controls) in [
        ("patterns", &["[aria-label='Open Glider']"][..]),
        ("view", &["#preview", "#counts", "#fate"]),
        ("explain", &["#describe", "#go-to"]),
        ("boards", &["#save", "#save", "#saves [name=rename]"]),
        ("share", &["#copy-link", "#preview-embed"]),
        ("settings", &["#advanced summary"]),
        ("learn", &["#start-lesson", "#select"]),
    ] {
        page.open_panel(panel);
        for control in controls {
            page.click(control);
        }
        assert_passes(page, panel);
    }

    page.open_panel("search");
    page.click("#search-soups");
    page.wait_for_text("#found-still-lifes", "block");
    page.click("#search-soups");
    assert_passes(page, "soups");

    page.open_panel("world");
    page.fill("#rule", "nonsense");
    assert!(page.has("#selection-tools:not([hidden])") && page.has("#problem:not(:empty)"));
    assert_passes(page, "the world, the lesson, the selection and a problem");

    page.click("#end-lesson");
    page.choose("#world", "Wraps around (torus)");
    page.fill("#width", "3000");
    page.click("#fit");
    page.open_panel("boards");
    page.click_until_told("#saves li:nth-child(2) [name=delete]", "Deleted");
    assert!(page.has("#overview:not([hidden])") && page.has("#offer:not([hidden])"));
    assert_passes(page, "the overview and a notice");

    page.eval_on("#viewport", "it.style.cssText = ''");
    page.load((8, 8), 0, 0, "#");
    page.viewport(360, 640);
    page.click("#select");
    page.click("#show-share");
    assert_passes(page, "a phone");
    page.click("#show-share");
    page.click("#more");
    assert_passes(page, "the panels behind More");

    page.eval_on("#next", "it.textContent = ''");
    assert!(violations(page).to_string().contains("button-name: #next"), "axe checks nothing");
}
