// What the generated script defines ahead of element.js and loader.js.
/** The wasm itself, deflated, or on the site the name of its file. */
declare const WASM: { base64: string } | { file: string };
/** In the npm package, the wasm as it is. */
declare const WASM_BASE64: string;
declare function makeBindings(): typeof wasm_bindgen;
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: Uint8Array | WebAssembly.Module }): unknown;
  Life: Function;
  Embed: typeof Embed;
  load(): Promise<object | undefined>;
  start(stored: object | undefined, startWorker: () => Worker): { busy: boolean };
  serve(): void;
};

// src/embed/element.rs
declare class Embed {
  constructor(host: HTMLElement, app: string, code?: string);
  static codeOf(life: object): string;
  static lifeOf(host: HTMLElement, code?: string): object;
  static showWaiting(): void;
  life: object;
  free(): void;
}

// What loader.js defines for the console.
declare var Life: Function;
declare var lifePage: { busy: boolean } | undefined;
