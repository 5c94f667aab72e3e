//! The page in Spanish and German.

use browser::{Page, e2e_tests};

e2e_tests![
    it_follows_the_browser_until_the_player_chooses,
    numbers_are_grouped_as_the_browser_groups_them,
];

const FIRST_BOX: &str = "#grid input";

fn it_follows_the_browser_until_the_player_chooses(page: &Page) {
    page.preload("Object.defineProperty(navigator, 'languages', { value: ['fr', 'de-DE', 'en'] })");
    page.reload();
    assert!(page.has("html[lang=de]"));
    assert_eq!(page.eval_on(FIRST_BOX, "it.ariaLabel"), "Zeile 1, Spalte 1");
    page.draw(4, 4, "## ##");
    page.go_to("12000");
    page.wait_for_text("#generation", "12.000");

    page.open_panel("patterns");
    page.open_panel("settings");
    page.choose("#language", "Español");
    assert_eq!(page.eval_on(FIRST_BOX, "it.ariaLabel"), "Fila 1, columna 1");
    page.open_panel("patterns");
    assert_eq!(page.text("#undo"), "Deshacer");
    assert!(page.has("#library [aria-label='Abrir Planeador']"));
    page.wait_for_text("#verdict", "Bloque");
    page.reload();
    assert!(page.has("html[lang=es]"));
}

fn numbers_are_grouped_as_the_browser_groups_them(page: &Page) {
    page.draw(4, 4, "## ##");
    page.go_to("1234567");
    page.wait_for_text("#generation", "1,234,567");
    page.preload("Object.defineProperty(navigator, 'languages', { value: [name] })");
    for locale in ["es-MX", "es-ES", "es-419", "es-CR", "de-AT", "en-IN", "en-ZA"] {
        page.eval(&format!("name = '{locale}'"));
        page.reload();
        let ours = page.eval_on("#generation", "it.textContent");
        assert_eq!(ours, page.eval("1234567..toLocaleString(name)"), "{locale}");
    }
}
