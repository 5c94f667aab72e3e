//! Opens the page in the person's own browser.

use crate::script;
use crate::shell::{command, root};
use anyhow::Result;
use std::env;

pub fn run() -> Result<()> {
    if !script::committed_is_fresh()? {
        script::build()?;
    }
    let page = root().join("index.html");
    println!("The page is at {}", address(&page.to_string_lossy()));
    if let Some(opener) = opener() {
        // Not waited for: an opener may last as long as the browser it starts.
        if let Err(error) = command(opener).arg(page).spawn() {
            eprintln!("Open it by hand, because {opener} did not start: {error}");
        }
    }
    Ok(())
}

/// The program that opens files, unless there is no display to open them on.
fn opener() -> Option<&'static str> {
    let is_set = |variable| env::var_os(variable).is_some_and(|value| !value.is_empty());
    match env::consts::OS {
        "macos" => Some("open"),
        "windows" => Some("explorer"),
        _ => (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")).then_some("xdg-open"),
    }
}

fn address(path: &str) -> String {
    let escape = |byte: u8| match byte {
        b'\\' => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/:.-_".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    format!("file:///{}", path.trim_start_matches('/').bytes().map(escape).collect::<String>())
}

#[test]
fn an_address_survives_odd_folder_names() {
    assert_eq!(address("/my games/#1/é.html"), "file:///my%20games/%231/%C3%A9.html");
    assert_eq!(address(r"C:\life\index.html"), "file:///C:/life/index.html");
}
