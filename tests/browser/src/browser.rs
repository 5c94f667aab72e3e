//! One running browser. Classic WebDriver is asynchronous in fantoccini; that stops here.

use crate::bidi::Bidi;
use crate::driver::{Driver, Engine};
use anyhow::{Context, Result};
use fantoccini::error::CmdError;
use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use std::cell::RefCell;
use std::time::Duration;
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;
use url::Url;

const PATIENCE: Duration = Duration::from_secs(120);

/// A browser and its driver, which both stop when this is dropped.
pub struct Browser {
    pub(crate) engine: Engine,
    /// `None` in WebKit.
    bidi: Option<RefCell<Bidi>>,
    /// The faults that were heard without BiDi.
    pub(crate) overheard: RefCell<Vec<String>>,
    session: Session,
}

/// Apart from `Browser`, so that a launch that fails halfway still closes the browser.
struct Session {
    client: Client,
    runtime: Runtime,
    _driver: Driver,
}

impl Browser {
    pub fn launch(engine: Engine) -> Result<Browser> {
        let driver = Driver::start(engine)?;
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client = runtime
            .block_on(builder.capabilities(engine.capabilities()?).connect(&driver.address()))
            .with_context(|| format!("cannot start {engine}:\n{}", driver.log()))?;
        let session = Session { client, runtime, _driver: driver };
        let address =
            session.client.capabilities().and_then(|all| all.get("webSocketUrl")?.as_str());
        let connect = || Bidi::connect(address.context("the driver does not offer BiDi")?);
        let bidi = (engine != Engine::WebKit).then(connect).transpose()?.map(RefCell::new);
        Ok(Browser { engine, bidi, overheard: RefCell::default(), session })
    }

    /// Lets a script run for this long before the browser is given up on.
    pub fn allow_scripts(&self, patience: Duration) -> Result<()> {
        self.bidi.as_ref().context("this needs BiDi")?.borrow().set_patience(patience)
    }

    pub(crate) fn call(&self, method: &str, params: Value) -> Result<Value> {
        match &self.bidi {
            Some(bidi) => bidi.borrow_mut().call(method, params),
            None => self.call_without_bidi(method, &params),
        }
    }

    pub(crate) fn take_faults(&self) -> Vec<String> {
        let from_bidi = self.bidi.as_ref().map(|bidi| bidi.borrow_mut().take_faults());
        from_bidi.unwrap_or_else(|| self.overheard.take())
    }

    /// Names the one server that the page may ask for files.
    pub(crate) fn allow_server(&self, address: Option<String>) {
        if let Some(bidi) = &self.bidi {
            bidi.borrow_mut().server = address;
        }
    }

    /// Does something through classic WebDriver, and waits for it.
    pub(crate) fn classic<T>(
        &self,
        action: impl AsyncFnOnce(&Client) -> Result<T, CmdError>,
    ) -> Result<T> {
        let Session { client, runtime, .. } = &self.session;
        Ok(runtime.block_on(async { timeout(PATIENCE, action(client)).await })??)
    }

    /// Sends a command that only one driver knows.
    pub(crate) fn extension(&self, path: &'static str, body: Value) -> Result<Value> {
        self.classic(async |client| client.issue_cmd(Extension { path, body }).await)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // An error here means that the browser has stopped already.
        let _ =
            self.runtime.block_on(async { timeout(PATIENCE, self.client.clone().close()).await });
    }
}

#[derive(Debug)]
struct Extension {
    path: &'static str,
    body: Value,
}

impl WebDriverCompatibleCommand for Extension {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (http::Method, Option<String>) {
        (http::Method::POST, Some(self.body.to_string()))
    }
}
