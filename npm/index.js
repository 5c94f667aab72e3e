import { wasm_bindgen } from "./wasm.js";

export const Life = wasm_bindgen.Life;
