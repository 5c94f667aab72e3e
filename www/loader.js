// Starts the page, or on any other page the element. `cargo xtask build` puts this file after the
// bindings, the wasm, element.js and worker.js, in generated/life.js; loader.d.ts declares the first two.

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/**
 * The wasm travels deflated, at two fifths of its size.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function inflate(bytes) {
  const stream = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/**
 * Compiles a file as it arrives, whatever type its host gives it.
 * @param {string} file
 */
async function compileFile(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  const headers = { "Content-Type": "application/wasm" };
  // Only the response itself lets the browser keep the compiled code.
  const isTyped = response.headers.get("Content-Type") == headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

async function startWasm() {
  const module = await ("file" in WASM ? compileFile(WASM.file) : WebAssembly.compile(await inflate(decode(WASM.base64))));
  await wasm_bindgen({ module_or_path: module });
  return module;
}

/** The script runs ahead of the page's markup, so that the wasm is compiled while that is parsed. */
async function whenParsed() {
  if (document.readyState == "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
}

async function startPage() {
  const module = await startWasm().finally(whenParsed);
  globalThis.Life = wasm_bindgen.Life;
  defineElement(location.href.split("#")[0]);
  globalThis.lifePage = wasm_bindgen.start(await wasm_bindgen.load(), workerStarter(module));
  document.documentElement.toggleAttribute("data-ready", true);
}

/**
 * On someone else's page there is only the element. The app is where the site has it, or else
 * beside this script.
 * @param {string} script The address of this script.
 */
async function startElements(script) {
  await startWasm();
  globalThis.Life ??= wasm_bindgen.Life;
  const folder = script.replace(/[^/?#]*([?#].*)?$/, "");
  const site = folder.replace(/www\/generated\/$/, "");
  defineElement(site == folder ? `${folder}life.html` : `${site}index.html`);
}

/** Whether the browser accepts a module whose only function runs one SIMD instruction. */
function hasSimd() {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 4, 1, 0x60, 0, 0];
  const functions = [3, 2, 1, 0];
  const body = [0x41, 0, 0xfd, 0x11, 0x1a, 0x0b]; // i32.const 0, i32x4.splat, drop, end
  const code = [10, 9, 1, 7, 0, ...body];
  return WebAssembly.validate(new Uint8Array([...header, ...types, ...functions, ...code]));
}

/**
 * Everything that the start needs and this browser lacks. An error would name only the first.
 * @returns {string[]}
 */
function missingFeatures() {
  const missing = [];
  if (typeof WebAssembly == "undefined") missing.push("WebAssembly is not defined");
  else if (!hasSimd()) missing.push("WebAssembly SIMD is not supported");
  if ("base64" in WASM && typeof DecompressionStream == "undefined") missing.push("DecompressionStream is not defined");
  return missing;
}

/**
 * The sentence comes from the markup, because only the wasm that failed could read a catalogue.
 * @param {unknown} error
 */
function explain(error) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("cannot-start"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
  const cause = missingFeatures().join("; ") || (error instanceof Error ? error.message : String(error));
  problem.textContent = `${template.content.textContent.trim()} ${cause}`;
}

/** After a crash the wasm can say nothing for itself. */
function sayCrashed() {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("crashed"));
  const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
  problem.textContent = template.content.textContent;
  document.getElementById("reload")?.removeAttribute("hidden");
  try {
    // See src/platform/crash_mark.rs.
    const mark = "checkbox-life.opening";
    if (mark in sessionStorage) sessionStorage[mark] = "crashed";
  } catch {
    // Where storage is blocked, there is no stored board to crash on.
  }
}

/**
 * A panic ends in a trap. Anything else that is thrown through the wasm leaves it busy for ever.
 * @param {unknown} error
 */
function noticeCrash(error) {
  queueMicrotask(() => {
    if (error instanceof WebAssembly.RuntimeError || globalThis.lifePage?.busy) sayCrashed();
  });
}

// A page may have a script tag for each of its boards, and gets one instance for all.
const STARTED = Symbol.for("checkbox-life");
if (document.documentElement.hasAttribute("data-checkbox-life")) {
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  startPage().catch((error) => {
    // `Life` is there once the wasm runs, so the browser is not to blame.
    if (typeof globalThis.Life == "function") sayCrashed();
    else explain(error);
    document.documentElement.toggleAttribute("data-failed", true);
  });
} else if (!(STARTED in globalThis)) {
  Reflect.set(globalThis, STARTED, true);
  startElements(/** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "");
}
