//! The stored boards, and leaving a page with and without warning.

use crate::Page;
use serde_json::{Value, json};

/// A promise of `work`'s request, made on the page's object store. It is kept once committed.
fn in_database(work: &str) -> String {
    format!(
        "new Promise((done, fail) => Object.assign(indexedDB.open('checkbox-life'), {{
           onerror: fail,
           onsuccess({{ target: {{ result: database }} }}) {{
             const transaction = database.transaction('boards', 'readwrite');
             const store = transaction.objectStore('boards'), request = {work};
             transaction.oncomplete = () => done(request.result);
             database.close();
           }},
         }}))"
    )
}

impl Page<'_> {
    /// Runs `work`, which makes a request of `store`, and gives its result.
    #[track_caller]
    pub fn in_database(&self, work: &str) -> Value {
        self.eval(&in_database(work))
    }

    /// Whether the browser would ask before leaving. The page hears that it is being left.
    #[track_caller]
    pub fn asks_on_leaving(&self) -> bool {
        self.eval("!dispatchEvent(new Event('beforeunload', { cancelable: true }))") == true
    }

    /// Has the page store its board now, and waits until everything is in the database.
    #[track_caller]
    pub fn wait_until_stored(&self) {
        self.wait_until(
            "dispatchEvent(new Event('beforeunload', { cancelable: true }))
             && !Object.keys(localStorage).some(key => key.includes('unwritten'))",
        );
    }

    /// Opens the Boards panel, and waits until it lists this many.
    #[track_caller]
    pub fn wait_for_boards(&self, count: usize) {
        self.open_panel("boards");
        self.wait_until(&format!("document.querySelectorAll('#saves li').length == {count}"));
    }

    /// Clicks something that reads a board, and waits until the page has said `part`.
    #[track_caller]
    pub fn click_until_told(&self, selector: &str, part: &str) {
        self.until_told(part, || self.click(selector));
    }

    /// Does something, and waits until a screen reader has been told `part` since it began.
    #[track_caller]
    pub fn until_told(&self, part: &str, action: impl FnOnce()) {
        self.eval_on(
            "#announcer",
            "(window.told = '', new MutationObserver(() => told += it.textContent)
                .observe(it, { childList: true, characterData: true, subtree: true }))",
        );
        action();
        self.wait_until(&format!("told.includes({})", json!(part)));
    }

    /// Closes a second tab as its × does.
    #[track_caller]
    pub fn close(self) {
        self.call("browsingContext.close", json!({ "promptUnload": true }));
    }
}
