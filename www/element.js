// Registers <checkbox-life>. All that it does is in src/embed/element.rs.

/** @param {string} app The address of the full app, unless an element names another. */
function defineElement(app) {
  if (customElements.get("checkbox-life")) return;

  class CheckboxLife extends HTMLElement {
    /** @type {Embed | undefined} Only while it is in a document. */
    #embed;
    /** @type {string | undefined} The code of a game that was set while it was in none. */
    #game;

    connectedCallback() {
      this.#embed ??= new wasm_bindgen.Embed(this, app, this.#game);
      this.#game = undefined;
    }

    disconnectedCallback() {
      // One that is only being moved is back by then, and plays on.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#embed?.free();
        this.#embed = undefined;
      });
    }

    get life() {
      return this.#embed?.life ?? wasm_bindgen.Embed.lifeOf(this, this.#game);
    }

    set life(life) {
      if (this.#embed) this.#embed.life = life;
      else this.#game = wasm_bindgen.Embed.codeOf(life);
    }
  }
  customElements.define("checkbox-life", CheckboxLife);
  // A script that has waited for the definition finds the boards there.
  wasm_bindgen.Embed.showWaiting();
}
