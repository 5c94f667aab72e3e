//! What the page holds on to. Only Chromium tells.

use crate::Page;
use crate::page::must;
use serde_json::json;

const CATCH_MEMORY: &str = "
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      globalThis.testMemory = Object.values(instance.exports).find((it) => it instanceof WebAssembly.Memory);
      return instance;
    }";

#[derive(Clone, Copy, Debug)]
pub struct Weight {
    pub wasm_bytes: u64,
    /// Those that have left the document but are still held count too.
    pub nodes: u64,
    pub listeners: u64,
}

impl Page<'_> {
    /// Reloads the page so that it can be weighed.
    #[track_caller]
    pub fn put_on_scales(&self) {
        self.preload(CATCH_MEMORY);
        self.reload();
    }

    /// What is left after collecting garbage.
    #[track_caller]
    pub fn weigh(&self) -> Weight {
        let ask = |command| {
            let body = json!({ "cmd": command, "params": {} });
            must(self.browser.extension("goog/cdp/execute", body))
        };
        // What one collection finalises, only the next frees.
        for _ in 0..2 {
            self.wait_for_paint();
            ask("HeapProfiler.collectGarbage");
        }
        let (counts, bytes) =
            (ask("Memory.getDOMCounters"), self.eval("testMemory.buffer.byteLength"));
        let [wasm_bytes, nodes, listeners] =
            [&bytes, &counts["nodes"], &counts["jsEventListeners"]]
                .map(|count| count.as_u64().expect("a count is a number"));
        Weight { wasm_bytes, nodes, listeners }
    }
}
