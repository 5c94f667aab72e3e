// The plain baseline: Life in JavaScript arrays, with every box written in every generation.
{
  const grid = /** @type {HTMLTableElement} */ (document.getElementById("grid"));
  const counter = /** @type {HTMLElement} */ (document.getElementById("generation"));
  /** @type {number[][]} */
  let board = [];
  /** @type {HTMLInputElement[][]} */
  let boxes = [];
  let generation = 0;

  /** @param {number[][]} seed Rows of 0 and 1. The cells past its edges are dead. */
  const load = (seed) => {
    board = seed;
    boxes = seed.map((cells) => {
      const row = grid.insertRow();
      return cells.map(() => {
        const box = document.createElement("input");
        box.type = "checkbox";
        return row.insertCell().appendChild(box);
      });
    });
    show();
  };

  const show = () => {
    board.forEach((row, y) => row.forEach((cell, x) => (boxes[y][x].checked = cell === 1)));
    counter.textContent = String(generation);
  };

  /** @type {(x: number, y: number) => number} */
  const nextCell = (x, y) => {
    let neighbours = -board[y][x];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, board.length - 1); row++) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, board[y].length - 1); column++) {
        neighbours += board[row][column];
      }
    }
    return neighbours === 3 || (neighbours === 2 && board[y][x] === 1) ? 1 : 0;
  };

  document.getElementById("next")?.addEventListener("click", () => {
    board = board.map((row, y) => row.map((_, x) => nextCell(x, y)));
    generation++;
    show();
  });
  Object.assign(globalThis, { load });
  document.documentElement.toggleAttribute("data-ready", true);
}
