// `cargo xtask dist` puts www/element.js after this.

import { wasm_bindgen } from "./wasm.js";

// A page that is rendered on a server imports this too.
if (globalThis.customElements) defineElement(new URL("./life.html", import.meta.url).href);
