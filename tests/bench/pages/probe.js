// The benchmark's instruments, as the global `probe`. This runs ahead of the page's own script.
{
  /** @type {WebAssembly.Memory} */
  let memory;
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await Reflect.apply(instantiate, self, args);
      [memory] = Object.values(instance.exports).filter((it) => it instanceof WebAssembly.Memory);
      return instance;
    },
  });

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @returns {Promise<number>} The time at which the frame in hand has been painted. */
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(null);
    });

  const probe = {
    /** The size of the wasm's memory, which never shrinks. */
    memory: () => memory.buffer.byteLength,

    /**
     * Reads a pattern file. `fetch` is refused on `file://`, so the file comes as a script.
     * @param {string} src
     */
    async read(src) {
      await new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
      });
      const text = atob(Reflect.get(globalThis, "patternBase64"));
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return bytes;
    },

    /**
     * Acts at the start of each frame. Gives the mean milliseconds from script to paint, and from
     * frame to frame, which also counts rasterising and waiting for the display.
     * @param {number} count
     * @param {(frame: number) => void} act
     * @param {() => unknown} sign Something on the page that each action must change at once.
     */
    async frames(count, act, sign) {
      let toPaint = 0;
      await new Promise(requestAnimationFrame);
      const first = performance.now();
      for (let frame = 0; frame < count; frame++) {
        const [before, start] = [sign(), performance.now()];
        act(frame);
        if (sign() === before) throw new Error(`frame ${frame} shows no change`);
        toPaint += (await painted()) - start;
        await new Promise(requestAnimationFrame);
      }
      return { toPaint: toPaint / count, toFrame: (performance.now() - first) / count };
    },

    /** @param {number} count */
    steps: (count) =>
      probe.frames(count, () => element("next").click(), () => element("generation").textContent),

    /**
     * Starts a jump, and fills in `waits` as it goes.
     * @param {string} generation
     */
    jump(generation) {
      let last = performance.now();
      const pulse = setInterval(() => {
        const now = performance.now();
        probe.waits.stall = Math.max(probe.waits.stall, now - last);
        last = now;
        probe.waits.done = Boolean(element("progress-line").hidden);
        if (probe.waits.done) clearInterval(pulse);
      });
      // On the window, so that the page's own listeners have answered by then.
      addEventListener("keydown", (event) => {
        if (probe.waits.done) return;
        probe.waits.keys++;
        probe.waits.key = Math.max(probe.waits.key, performance.now() - event.timeStamp);
      });
      /** @type {HTMLInputElement} */ (element("go-to")).value = generation;
      /** @type {HTMLFormElement} */ (element("go-form")).requestSubmit();
    },

    /** The longest milliseconds for which a key waited, and for which the page ran no timer. */
    waits: { key: 0, stall: 0, keys: 0, done: false },
  };
  Object.assign(globalThis, { probe });
}
