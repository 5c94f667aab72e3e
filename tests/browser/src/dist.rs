//! The packaged page, which is built only when something asks for it.

use crate::page::{must, project};
use crate::{Engine, Page};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

static BUILT: LazyLock<bool> = LazyLock::new(|| {
    let status = Command::new("cargo").args(["xtask", "dist"]).current_dir(project()).status();
    status.is_ok_and(|status| status.success())
});

/// A path within what `cargo xtask dist` writes, such as `life.html`.
#[track_caller]
pub fn dist(path: &str) -> PathBuf {
    assert!(*BUILT, "`cargo xtask dist` failed");
    project().join("target/dist").join(path)
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

impl Page<'_> {
    /// Why the browser would not install this page as an app. Only Chromium tells. That a test
    /// is a private window does not count.
    #[track_caller]
    pub fn obstacles_to_installing(&self) -> Option<Vec<Value>> {
        (self.engine() == Engine::Chromium).then(|| {
            self.bring_to_front();
            let command = json!({ "cmd": "Page.getInstallabilityErrors", "params": {} });
            let answer = must(self.browser.extension("goog/cdp/execute", command));
            let all = answer["installabilityErrors"].as_array().expect("the answer is a list");
            all.iter().filter(|error| error["errorId"] != "in-incognito").cloned().collect()
        })
    }
}
