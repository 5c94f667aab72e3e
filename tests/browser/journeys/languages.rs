//! The page in Spanish and German.

use browser::{Page, journeys};

journeys![it_follows_the_browser_until_the_player_chooses];

const FIRST_BOX: &str = "#grid input";

fn it_follows_the_browser_until_the_player_chooses(page: &Page) {
    page.preload("Object.defineProperty(navigator, 'languages', { value: ['fr', 'de-AT', 'en'] })");
    page.reload();
    assert!(page.has("html[lang=de]"));
    assert_eq!(page.eval_on(FIRST_BOX, "it.ariaLabel"), "Zeile 1, Spalte 1");
    page.draw(4, 4, "## ##");
    page.go_to("12000");
    page.wait_for_text("#generation", "12.000");

    page.open_panel("patterns");
    page.open_panel("help");
    page.choose("#language", "Español");
    assert_eq!(page.eval_on(FIRST_BOX, "it.ariaLabel"), "Fila 1, columna 1");
    assert_eq!([page.text("#undo"), page.text("#library [name=open]")], ["Deshacer", "Abrir"]);
    page.wait_for_text("#verdict", "Bloque");
    page.reload();
    assert!(page.has("html[lang=es]"));

    page.viewport(320, 700);
    for language in ["Español", "Deutsch"] {
        page.eval("document.querySelectorAll('details').forEach(panel => panel.open = true)");
        page.choose("#language", language);
        let fits = page.eval_on("html", "it.scrollWidth <= it.clientWidth");
        assert_eq!(fits, true, "{language} scrolls sideways");
    }
}
