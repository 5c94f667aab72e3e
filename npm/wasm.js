// `cargo xtask dist` puts the bindings and the wasm ahead of this. The wasm is not deflated here,
// so it starts without `await`, which not every bundler allows at the top of a module.

wasm_bindgen.initSync({ module: Uint8Array.from(atob(WASM_BASE64), (character) => character.charCodeAt(0)) });
const started = wasm_bindgen;
export { started as wasm_bindgen };
