//! Files and text on their way between the page and the rest of the computer.

use crate::Page;
use crate::page::{must, project};
use serde_json::json;
use std::{fs, thread};

const COMMAND: &str = if cfg!(target_os = "macos") { "Meta" } else { "Ctrl" };

impl Page<'_> {
    /// Chooses a file in the picker. The page reads it a little later.
    #[track_caller]
    pub fn pick_file(&self, name: &str, bytes: &[u8]) {
        self.pick_file_in("#any-file", name, bytes);
    }

    /// The same in any file input.
    #[track_caller]
    pub fn pick_file_in(&self, selector: &str, name: &str, bytes: &[u8]) {
        // Tests run side by side, each on a thread, and may pick files of the same name.
        let thread = format!("{:?}", thread::current().id());
        let folder = project().join("target/picked").join(thread);
        let file = folder.join(name);
        must(fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes)).map_err(Into::into));
        let locator = json!({ "locator": { "type": "css", "value": selector } });
        let picker = &self.call("browsingContext.locateNodes", locator)["nodes"][0]["sharedId"];
        self.call("input.setFiles", json!({ "element": { "sharedId": picker }, "files": [file] }));
    }

    /// Drops a file on an element. No driver can drag from the desktop, so the events are made up.
    #[track_caller]
    pub fn drop_file(&self, selector: &str, name: &str, bytes: &[u8]) {
        let (name, bytes) = (json!(name), json!(bytes));
        let claimed = self.eval_on(
            selector,
            &format!(
                "const init = {{ dataTransfer: new DataTransfer(), bubbles: true, cancelable: true }};
                 init.dataTransfer.items.add(new File([new Uint8Array({bytes})], {name}));
                 ['dragover', 'drop'].every(kind => !it.dispatchEvent(new DragEvent(kind, init)))"
            ),
        );
        assert!(claimed == true, "the browser would have left the page for the file");
    }

    /// Clicks a button, and returns the name and bytes of the file that it would have saved.
    #[track_caller]
    pub fn download(&self, selector: &str) -> (String, Vec<u8>) {
        self.eval(
            "let blob;
             globalThis.saved = null;
             URL.createObjectURL = it => (blob = it, 'blob:caught');
             HTMLAnchorElement.prototype.click = function () { saved = [this.download, blob] }",
        );
        self.click(selector);
        // A large file is written over several frames.
        self.wait_until("saved");
        let file = "saved[1].arrayBuffer().then(bytes => [saved[0], [...new Uint8Array(bytes)]])";
        serde_json::from_value(self.eval(file)).expect("a file is a name and bytes")
    }

    /// Puts text on the real clipboard, and pastes it outside any field.
    #[track_caller]
    pub fn paste(&self, text: &str) {
        self.in_scratch_field(text, "c");
        self.press(&format!("{COMMAND}+v"));
    }

    /// What the real clipboard holds.
    #[track_caller]
    pub fn clipboard(&self) -> String {
        self.in_scratch_field("", "v")
    }

    #[track_caller]
    fn in_scratch_field(&self, text: &str, key: &str) -> String {
        self.eval(&format!(
            "const field = document.body.appendChild(document.createElement('textarea'));
             Object.assign(field, {{ id: 'scratch', value: {} }}).focus(); field.select()",
            json!(text)
        ));
        self.press(&format!("{COMMAND}+{key}"));
        let text = self.value("#scratch");
        self.eval_on("#scratch", "it.remove()");
        text
    }
}
