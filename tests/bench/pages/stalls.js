// What a player can do to a large board, and how long each stops the page. It is the global `stalls`.
{
  /** @param {string} id */
  const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

  /** @param {number} time */
  const wait = (time) => new Promise((done) => setTimeout(done, time));

  /** Waits for long work, and then for the board to be stored. */
  async function rest() {
    do await wait(100);
    while (!element("progress-line").hidden);
    await wait(700);
  }

  /** @param {string[]} ids */
  async function click(...ids) {
    for (const id of ids) {
      element(id).click();
      await rest();
    }
  }

  /** @param {string} id @param {string} value */
  async function enter(id, value) {
    element(id).value = value;
    element(id).dispatchEvent(new Event("change", { bubbles: true }));
    if (id == "go-to") element(id).form?.requestSubmit();
    await rest();
  }

  /** @param {string} key @param {boolean} ctrlKey */
  async function press(key, ctrlKey = false) {
    element("overview").dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, bubbles: true }));
    await rest();
  }

  /** @type {Record<string, () => Promise<unknown>>} Each goes on from the one before. */
  const actions = {
    async resize() {
      await click("show-world");
      await enter("world", "torus");
      await enter("width", "4096");
      await enter("height", "4096");
    },
    random: () => click("fit", "random"),
    next: () => click("next", "next"),
    jump: () => enter("go-to", "200"),
    back: () => click("back"),
    autoplay: () => click("faster", "faster", "faster", "autoplay", "faster", "autoplay"),
    zoom: () => click("zoom-in", "zoom-out", "fit"),
    edit: () => click("next").then(() => press(" ")),
    undo: () => click("undo", "redo"),
    reset: () => click("reset"),
    explain: () => click("show-explain").then(() => click("next", "describe")),
    save: () => click("show-boards").then(() => click("save")),
    link: () => click("show-share").then(() => click("copy-link")),
    download: () => click("download"),
    png: () => click("png"),
    svg: () => click("svg"),
    gif: () => enter("frames", "3").then(() => click("gif")),
    rule: () => click("show-world").then(() => enter("rule", "B36/S23")),
    world: () => enter("world", "infinite").then(() => click("next")),
    select: () => press("a", true),
    copy: () => click("copy"),
    rotate: () => click("rotate"),
    flip: () => click("flip-across"),
    nudge: () => click("nudge-left"),
    move: () => click("move", "place"),
    cut: () => press("a", true).then(() => click("cut", "undo")),
    clear: () => click("done", "clear", "undo"),
    async open() {
      const file = new File([stalls.download], "soup.rle");
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      element("stage").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await rest();
    },
    async puzzle() {
      await click("show-patterns");
      element("paste").value = "x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!";
      await click("open-text", "show-learn");
      await click("set-puzzle");
      await enter("puzzle-goal", "die");
      await click("try-puzzle", "check");
    },
  };

  const stalls = {
    names: Object.keys(actions),

    /** @type {Blob} The first file that the page has made. */
    download: new Blob(),

    /**
     * Does an action, and gives the longest milliseconds for which no timer ran.
     * @param {string} name
     */
    async of(name) {
      let [last, longest] = [performance.now(), 0];
      const pulse = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      });
      await actions[name]();
      clearInterval(pulse);
      return longest;
    },
  };

  URL.createObjectURL = new Proxy(URL.createObjectURL, {
    apply(create, self, [blob]) {
      if (blob.type == "application/octet-stream" && !stalls.download.size) stalls.download = blob;
      return Reflect.apply(create, self, [blob]);
    },
  });
  Reflect.set(globalThis, "stalls", stalls);
}
