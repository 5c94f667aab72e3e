// Names what is out of reach: off the screen, covered, too small, or with its text cut off.

const ALWAYS = `#next, [for=autoplay], #back, #reset, #undo, #redo, #clear, #random, #slower, #speed, #faster,
  #zoom-in, #zoom-out, #fit, #tool-draw, #tool-look, #select, #full-screen, nav button`;
const AT_TIMES = ".context :is(button, label), #dismiss, #offer, #try-gun, #lesson button";
const TEXTS = "h1, .counters, .whereabouts span, #speed-name, .messages p, #welcome p, summary";

const within = (inner, outer) =>
  inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;

const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).filter((it) => it.checkVisibility());

/** The boxes of the lines of text in an element. */
function lines(element) {
  const range = new Range();
  range.selectNodeContents(element);
  return [...range.getClientRects()].filter((box) => box.width);
}

function isUncovered(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const isSeenAt = (x, y) => element.contains(document.elementFromPoint(left + x * width, top + y * height));
  return [[0.5, 0.5], [0.15, 0.3], [0.85, 0.7]].every(([x, y]) => isSeenAt(x, y));
}

globalThis.outOfReach = (always = ALWAYS) => {
  const [faults, screen] = [[], new DOMRect(0, 0, innerWidth, innerHeight)];
  const check = (isRight, it, fault) => isRight || faults.push(`${it.id || it.htmlFor || it.textContent} ${fault}`);
  for (const it of [...all(always), ...shown(AT_TIMES)]) {
    const box = it.getBoundingClientRect();
    check(within(box, screen) && isUncovered(it), it, "is covered or off the screen");
    check(box.width >= 24 && box.height >= 24, it, "is too small");
    check(lines(it).every((line) => within(line, box)), it, "has text outside it");
  }
  for (const it of shown(TEXTS)) check(lines(it).every((line) => within(line, screen)), it, "is cut off");
  const [board, room, panels] = ["board", "viewport", "panels"].map((id) => document.getElementById(id));
  check(within(board.getBoundingClientRect(), room.getBoundingClientRect()) && isUncovered(board), board, "is covered");
  check(Math.min(room.offsetWidth, room.offsetHeight) >= 96, room, "is too small");
  check(panels.scrollWidth <= panels.clientWidth, panels, "scrolls sideways");
  const { scrollWidth, scrollHeight } = document.documentElement;
  check(scrollWidth <= innerWidth && scrollHeight <= innerHeight, { id: "the page" }, "scrolls");
  return faults;
};
