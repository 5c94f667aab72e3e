// Names what is out of reach: off the screen, covered, too small, or with its text cut off.

const ALWAYS = "#next, [for=autoplay], #random, nav > button";
const ONCE_BEGUN = `#back, #reset, #undo, #redo, #clear, #zoom-in, #zoom-out, #fit, #tool-draw, #tool-look, #select, #go-to`;
// On a small screen these give way to a sheet, or to the selection's buttons.
const AT_TIMES = `#show-world, #show-view, #slower, #speed, #faster, #full-screen, nav button,
  .context :is(button, label), #dismiss, #offer, #lesson button`;
const TEXTS = "h1, #counters, .whereabouts span, #speed-name, .messages p, #welcome p, #panels > * > summary";
const CONTROLS = "a, button, summary, select, textarea, label:is(.button, .tile, .switch), input:not(.unseen, .switch *, #grid *)";

const within = (inner, outer) =>
  inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;

const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).filter((it) => it.checkVisibility({ visibilityProperty: true }));
const nameOf = (it) => it.id || it.htmlFor || it.textContent.trim();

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

function expected() {
  const { dataset } = document.documentElement;
  const selector = "fresh" in dataset ? ALWAYS : `${ALWAYS}, ${ONCE_BEGUN}`;
  // A wide window has no need of More.
  return all(selector).filter((it) => it.id != "more" || it.checkVisibility());
}

globalThis.outOfReach = (always) => {
  const [faults, screen] = [[], new DOMRect(0, 0, innerWidth, innerHeight)];
  const check = (isRight, it, fault) => isRight || faults.push(`${nameOf(it)} ${fault}`);
  for (const it of [...(always ? all(always) : expected()), ...shown(AT_TIMES)]) {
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

globalThis.controlsOnShow = () => shown(CONTROLS).map(nameOf);

/** Targets under 44 pixels, text under 12, words that are broken or spill, and buttons that share a name. */
globalThis.illegible = (root = document.querySelector("main")) => {
  const isSeen = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen, #grid, #labels");
  const controls = [...root.querySelectorAll(CONTROLS)].filter(isSeen);
  const faults = [];
  for (const it of controls) {
    const { width, height } = it.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${nameOf(it)} is ${Math.round(width)} by ${Math.round(height)}`);
  }

  const names = controls.filter((it) => it.matches("button, .button, .tile")).map((it) => it.ariaLabel ?? it.textContent.trim());
  for (const name of names.filter((it, index) => names.indexOf(it) < index)) faults.push(`two buttons are ${name}`);

  const [texts, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    const size = parseFloat(getComputedStyle(parent).fontSize);
    // Text of size 0 is only read out.
    if (!size || !text.data.trim() || !isSeen(parent)) continue;
    if (size < 12) faults.push(`${text.data} has ${size} pixels`);
    const button = parent.closest("button:not(#show-world), .button");
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter((box) => box.width);
      if (parts.some((box) => box.top != parts[0].top)) faults.push(`${word} is broken`);
      if (button && parts.some((box) => !within(box, button.getBoundingClientRect()))) faults.push(`${word} spills`);
    }
  }
  return [...new Set(faults)];
};
