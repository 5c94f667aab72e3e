import type { Life } from "./index.js";

/** `<checkbox-life>`, which importing this module defines. */
export interface CheckboxLifeElement extends HTMLElement {
  /** A copy of its game. Setting it shows a copy of another. */
  life: Life;
}

declare global {
  interface HTMLElementTagNameMap {
    "checkbox-life": CheckboxLifeElement;
  }
}
