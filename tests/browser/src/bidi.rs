//! WebDriver BiDi, for what classic WebDriver cannot do: hear the console and the network, run a
//! script ahead of the page, and give each test its own storage.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::net::TcpStream;
use std::time::Duration;
use tungstenite::{Message, WebSocket};
use url::Url;

pub struct Bidi {
    socket: WebSocket<TcpStream>,
    last_id: u64,
    faults: Vec<String>,
    /// The address of the test's own server, which the page may ask for its files.
    pub server: Option<String>,
}

impl Bidi {
    pub fn connect(address: &str) -> Result<Bidi> {
        let stream = TcpStream::connect(&*Url::parse(address)?.socket_addrs(|| None)?)?;
        stream.set_read_timeout(Some(Duration::from_secs(120)))?;
        stream.set_nodelay(true)?;
        let (socket, _) = tungstenite::client(address, stream)?;
        let mut bidi = Bidi { socket, last_id: 0, faults: Vec::new(), server: None };
        let events = ["log.entryAdded", "network.beforeRequestSent"];
        bidi.call("session.subscribe", json!({ "events": events }))?;
        Ok(bidi)
    }

    pub fn set_patience(&self, patience: Duration) -> Result<()> {
        Ok(self.socket.get_ref().set_read_timeout(Some(patience))?)
    }

    /// Sends a command and waits for its result, noting the events that come first.
    pub fn call(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let command = json!({ "id": self.last_id, "method": method, "params": params });
        self.socket.send(Message::text(command.to_string()))?;
        loop {
            let message = self.socket.read().with_context(|| format!("no answer to {method}"))?;
            let Message::Text(text) = message else { continue };
            let mut message: Value = serde_json::from_str(&text)?;
            if message["type"] == "event" {
                self.faults.extend(fault(&message, self.server.as_deref()));
            } else if message["id"] == self.last_id {
                ensure!(message["type"] == "success", "{method}: {}", message["message"]);
                return Ok(message["result"].take());
            }
        }
    }

    /// The console errors, uncaught exceptions and network requests since the last call.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.faults)
    }
}

fn fault(event: &Value, server: Option<&str>) -> Option<String> {
    let params = &event["params"];
    if params["level"] == "error" {
        return Some(format!("console error: {}", params["text"].as_str().unwrap_or_default()));
    }
    let url = params["request"]["url"].as_str()?;
    let is_local =
        ["file:", "blob:", "data:"].into_iter().chain(server).any(|start| url.starts_with(start));
    (!is_local).then(|| format!("network request: {url}"))
}
