// Starts the page. `cargo xtask build` puts this file after the bindings and the wasm, in
// generated/life.js; loader.d.ts declares what it finds there.

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

async function start() {
  const module = await WebAssembly.compile(decode(WASM_BASE64));
  await wasm_bindgen({ module_or_path: module });
  globalThis.Life = wasm_bindgen.Life;
  globalThis.lifePage = wasm_bindgen.start();
  document.documentElement.toggleAttribute("data-ready", true);
}

/**
 * The sentence comes from the markup, because the catalogue is inside the wasm that failed.
 * @param {unknown} error
 */
function explain(error) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("cannot-start"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
  const cause = error instanceof Error ? error.message : String(error);
  problem.textContent = `${template.content.textContent.trim()} ${cause}`;
  document.documentElement.toggleAttribute("data-failed", true);
}

start().catch(explain);
