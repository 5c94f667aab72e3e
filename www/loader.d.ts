// What the generated script defines ahead of loader.js.
declare const WASM_BASE64: string;
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Life: Function;
  start(): { busy: boolean };
};

// What loader.js defines for the console.
declare var Life: Function;
declare var lifePage: { busy: boolean } | undefined;
