// The monkey's eyes, and those of its hands that no driver provides. Runs ahead of the page.

const get = (id) => document.getElementById(id);

// Random takes its seed from here. Links and the file picker would lead away from the page.
Math.random = () => 0.5;
HTMLAnchorElement.prototype.click = () => {};
addEventListener("click", (event) => event.target.closest("a, [type=file], [for=open]") && event.preventDefault());

// It reads and fills fields in these panels, which exist once they have been open.
new MutationObserver(() => {
  for (const name of ["patterns", "boards", "search", "world", "settings"]) {
    get(`show-${name}`).click();
    get(`show-${name}`).click();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

/** Whether a state's box is ticked. Of the monkey's rules, only the two tables have a word for a name. */
function isTicked(rule, state) {
  if (/History$|Super$/.test(rule)) return state % 2 == 1;
  return /^WireWorld|^Langtons-Ant/.test(rule) ? state > 0 : state == 1;
}

/** The game's live cells, as "x,y" from a corner, read from its RLE file. */
function liveCells(life, [left, top], columns, rows) {
  const text = life.toRLE();
  const [, posX = 0, posY = 0] = text.match(/^#CXRLE Pos=(-?\d+),(-?\d+)/) ?? [];
  // A file counts from the middle of a world with edges.
  const [, width = 0, height = width] = text.match(/^x = .*:[A-Z](\d+)[^,\n]*(?:,(\d+))?/m) ?? [];
  const start = BigInt(posX) + BigInt(width) / 2n - left;
  let [x, y] = [start, BigInt(posY) + BigInt(height) / 2n - top];
  const cells = new Set();
  for (const [, digits, tag] of text.replace(/^[#x].*/gm, "").matchAll(/(\d*)([bo$.A-X])/g)) {
    const [count, state] = [BigInt(digits || 1), tag == "o" ? 1 : "ABCDEFGHIJKLMNOPQRSTUVWX".indexOf(tag) + 1];
    if (isTicked(life.rule, state) && y >= 0 && y < rows) {
      for (let at = x < 0 ? 0n : x; at < x + count && at < columns; at++) cells.add(`${at},${y}`);
    }
    [x, y] = tag == "$" ? [start, y + count] : [x + count, y];
  }
  return cells;
}

/** The world's cell in the top left box. The cursor's labels are the ones never put off. */
function corner() {
  if (get("world").value == "cube") return [0n, 0n];
  const cell = get("grid").querySelector("[tabindex='0']").parentElement;
  const index = (it, name) => BigInt(it.getAttribute(`${name}text`) ?? it.getAttribute(name)) - 1n;
  return [
    index(cell, "aria-colindex") - BigInt(cell.cellIndex),
    index(cell.parentElement, "aria-rowindex") - BigInt(cell.parentElement.rowIndex),
  ];
}

/** How many cells a move has lifted. They are in the game's file, but not on the board. */
function liftedCount(life) {
  if (get("selection-tools").dataset.tool != "stamp") return 0;
  return Number(life.population) - Number(get("population").textContent.replace(/\D/g, ""));
}

function compare() {
  if (get("grid").hidden) return "overview";
  const life = lifePage.life;
  try {
    if (life.population > 50000) return "crowded";
    const boxes = get("grid").querySelectorAll("input");
    const rows = get("grid").rows.length;
    const columns = boxes.length / rows;
    const cells = liveCells(life, corner(), columns, rows);
    const place = (index) => `${index % columns},${Math.floor(index / columns)}`;
    let excused = liftedCount(life);
    const wrong = [...boxes].findIndex((box, index) => {
      if (box.checked == cells.has(place(index))) return false;
      excused -= 1;
      return box.checked || excused < 0;
    });
    if (wrong >= 0) return `box ${place(wrong)} from ${corner()} is wrong for\n${life.toRLE()}`;
    return `matched ${get("world").value} ${get("autoplay").checked ? "playing" : "paused"}`;
  } finally {
    life.free();
  }
}

/** Whether the page may be behind the game: with Calm on, or in the middle of long work. */
function mayLag() {
  return get("calm").checked || !get("progress-line").hidden || (get("autoplay").checked && get("speed").value > 9);
}

globalThis.monkey = {
  /** A page that may lag is compared at the moment of its next redraw. */
  async look() {
    if (!get("reload").hidden) return "the page has crashed";
    const sight = compare();
    if (!sight.startsWith("box") || !mayLag()) return sight;
    return new Promise((done) => {
      const finish = () => (observer.disconnect(), clearTimeout(timer), done(compare()));
      const [observer, timer] = [new MutationObserver(finish), setTimeout(finish, 3000)];
      observer.observe(get("generation"), { childList: true });
    });
  },

  /** Scrolls to one of the visible elements that a selector finds, and gives "x y" within it. */
  aim(selector, [which, across, down]) {
    const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
    const it = all[Math.floor(which * all.length)] ?? document.body;
    it.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = it.getBoundingClientRect();
    const within = (at, size) => Math.max(0, Math.min(Math.floor(at), size - 1));
    return `${within(box.x + across * box.width, innerWidth)} ${within(box.y + down * box.height, innerHeight)}`;
  },

  enter(id, value) {
    const field = get(id);
    field.value = value;
    for (const kind of ["input", "change"]) field.dispatchEvent(new Event(kind, { bubbles: true }));
    field.form?.requestSubmit();
  },

  paste(text) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new Event("paste", { bubbles: true, cancelable: true });
    document.body.dispatchEvent(Object.assign(event, { clipboardData }));
  },
};
