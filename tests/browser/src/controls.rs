//! The panels and fields around the board.

use crate::Page;
use crate::page::{must, string};
use fantoccini::Locator;
use serde_json::json;

impl Page<'_> {
    /// Opens a panel, such as `world` for `#show-world`, unless it is open, and waits until the
    /// board has taken the room that is left.
    #[track_caller]
    pub fn open_panel(&self, name: &str) {
        let button = format!("#show-{name}");
        if !self.has(&format!("{button}[aria-expanded=true]")) {
            if self.eval_on(&button, "!it.checkVisibility() && !!it.closest('[popover]')") == true {
                self.click("#more");
            }
            self.click(&button);
            self.wait_for_paint();
        }
    }

    /// Opens a panel for an instant, so that its controls exist and a script can reach them.
    #[track_caller]
    pub fn build_panel(&self, name: &str) {
        self.eval_on(
            &format!("#show-{name}"),
            "const open = document.querySelector('[id^=show-][aria-expanded=true]');
             it.click();
             (open ?? it).click()",
        );
    }

    /// What a field holds.
    #[track_caller]
    pub fn value(&self, selector: &str) -> String {
        string(&self.eval_on(selector, "it.value"))
    }

    /// Picks the option with this label. Typing it would run on from an earlier choice in Firefox.
    #[track_caller]
    pub fn choose(&self, selector: &str, label: &str) {
        self.focus(selector);
        self.bring_to_front();
        must(self.browser.classic(async |client| {
            client.find(Locator::Css(selector)).await?.select_by_label(label).await
        }));
    }

    /// Types over the field of a form, and presses Enter.
    #[track_caller]
    pub fn submit(&self, selector: &str, text: &str) {
        self.fill(selector, text);
        self.press("Enter");
    }

    /// Opens a pattern through the text box of the Patterns panel.
    #[track_caller]
    pub fn open_text(&self, text: &str) {
        self.open_panel("patterns");
        self.submit("#paste", text);
    }

    /// Asks the counter for a generation. Its form has no button, so Enter is pressed in the field.
    #[track_caller]
    pub fn begin_going_to(&self, generation: &str) {
        self.fill("#go-to", generation);
        self.focus("#go-to");
        self.press("Enter");
    }

    /// The same, and waits until the jump is over.
    #[track_caller]
    pub fn go_to(&self, generation: &str) {
        self.begin_going_to(generation);
        self.wait_until("document.getElementById('progress-line').hidden");
    }

    /// Waits until an element's text holds `part`.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, part: &str) {
        let (selector, part) = (json!(selector), json!(part));
        self.wait_until(&format!(
            "document.querySelector({selector}).textContent.includes({part})"
        ));
    }

    /// Asserts that an element's text holds `part`.
    #[track_caller]
    pub fn assert_says(&self, selector: &str, part: &str) {
        let text = self.text(selector);
        assert!(text.contains(part), "expected `{part}`, but {selector} says `{text}`");
    }
}
