//! axe-core's checks of WCAG 2.2 A and AA.

use browser::{Media, Page, Value, journeys, json};

journeys![nothing_on_the_page_violates_wcag];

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

fn nothing_on_the_page_violates_wcag(page: &Page) {
    let axe = std::env::var("AXE").expect("`cargo xtask journeys` says where axe-core is");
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
    // The messages float over whatever is scrolled beneath them, so all of the page is put in view.
    // The board is kept small, since thousands of like boxes would only make the check slow.
    page.viewport(1280, 4500);
    page.eval_on("#room", "it.style.cssText = 'width: 300px; height: 300px'");
    for panel in ["patterns", "explain", "world", "time", "keep", "help"] {
        page.open_panel(panel);
    }
    assert!(!page.has("details:not([open])"));
    page.click("[aria-label='Open Glider']");
    page.submit("#save-name", "Mine");
    for control in ["#preview", "#counts", "#describe", "#copy-link"] {
        page.click(control);
    }
    assert_passes(page, "every panel");

    page.fill("#search", "toad");
    page.click("#start-lesson");
    page.click("#select");
    page.fill("#rule", "nonsense");
    assert!(
        page.has("#tools:not([hidden]) ~ #problem:not(:empty)")
            && page.has("#lesson:not([hidden])")
    );
    assert_passes(page, "the lesson, the tool bar and a problem");

    page.click("#end-lesson");
    page.choose("#world", "Torus");
    page.fill("#width", "3000");
    page.click("#fit");
    page.click("#saves [name=delete]");
    assert!(page.has("#overview:not([hidden])") && page.has("#offer:not([hidden])"));
    assert_passes(page, "the overview and a notice");

    page.eval_on("#next", "it.textContent = ''");
    assert!(violations(page).to_string().contains("button-name: #next"), "axe checks nothing");
}
