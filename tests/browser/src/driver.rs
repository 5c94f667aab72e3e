//! Starts and stops the browsers' drivers.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value, json};
use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fmt, thread};
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Chromium,
    Firefox,
    WebKit,
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl Engine {
    /// What to ask of the driver. The view's tests start their browsers from the same file.
    /// `WEBDRIVER_JSON` names a copy of it that also says where each browser is.
    pub(crate) fn capabilities(self) -> Result<Map<String, Value>> {
        let settings = match env::var_os("WEBDRIVER_JSON") {
            Some(file) => fs::read_to_string(file).context("reading WEBDRIVER_JSON")?,
            None => include_str!("../webdriver.json").to_owned(),
        };
        let mut all: Value = serde_json::from_str(&settings)?;
        let key = match self {
            Engine::Chromium => "goog:chromeOptions",
            Engine::Firefox => "moz:firefoxOptions",
            Engine::WebKit => return Ok(Map::new()),
        };
        let mut options = all[key].take();
        if self == Engine::Chromium && is_root() {
            options["args"].as_array_mut().context("no args")?.push(json!("--no-sandbox"));
        }
        Ok(serde_json::from_value(json!({ key: options, "webSocketUrl": true }))?)
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}

/// A running driver, which stops when dropped.
pub struct Driver {
    process: Child,
    port: u16,
    /// Holds the log and the browser's profile, so that nothing is left behind.
    scratch: TempDir,
}

impl Driver {
    pub fn start(engine: Engine) -> Result<Driver> {
        let (name, args): (_, &[&str]) = match engine {
            Engine::Chromium => ("chromedriver", &[]),
            // System access lets `Page::prefer` change Firefox's settings while it runs.
            Engine::Firefox => ("geckodriver", &["--websocket-port=0", "--allow-system-access"]),
            Engine::WebKit => ("WebKitWebDriver", &[]),
        };
        let program = env::var_os(name.to_uppercase()).unwrap_or(name.into());
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let scratch = tempfile::tempdir()?;
        let log = File::create(scratch.path().join("log"))?;
        let process = Command::new(program)
            .arg(format!("--port={port}"))
            .args(args)
            .env("TMPDIR", scratch.path())
            // Without this, a release build ignores the setting that turns remote settings off.
            .env("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1")
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log)
            .spawn()
            .with_context(|| format!("cannot start {name}; `cargo xtask e2e` installs it"))?;
        let mut driver = Driver { process, port, scratch };
        for _ in 0..1500 {
            ensure!(driver.process.try_wait()?.is_none(), "{name} stopped:\n{}", driver.log());
            if TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok() {
                return Ok(driver);
            }
            thread::sleep(Duration::from_millis(20));
        }
        bail!("{name} does not answer:\n{}", driver.log())
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.scratch.path().join("log")).unwrap_or_default()
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        // An error here means that it has stopped already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
