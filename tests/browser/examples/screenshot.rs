//! Photographs the page in Chromium. `cargo xtask screenshot` runs this.

use anyhow::{Context, Result, bail};
use browser::{Browser, Engine, Media, Page};

const USAGE: &str = "expected OUT.png WIDTH HEIGHT light|dark [SCRIPT]";

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [file, width, height, scheme, scripts @ ..] = &args[..] else { bail!(USAGE) };
    let (width, height) = (width.parse().context(USAGE)?, height.parse().context(USAGE)?);
    let scheme = match scheme.as_str() {
        "light" => Media::Light,
        "dark" => Media::Dark,
        _ => bail!(USAGE),
    };
    let browser = Browser::launch(Engine::Chromium)?;
    let page = Page::new(&browser);
    page.viewport(width, height);
    page.prefer(&[scheme]);
    page.reload();
    for script in scripts {
        page.eval(script);
    }
    page.wait_for_paint();
    for fault in page.take_faults() {
        eprintln!("{fault}");
    }
    page.screenshot(file.as_ref())
}
