// Compares the page with a plain reference under random rules. See rules.rs.
async function (count) {
  const [WIDTH, HEIGHT, GENERATIONS] = [290, 90, 11];
  let state = 1970;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const list = (length, item) => Array.from({ length }, (_, index) => item(index));

  // A block is its nine cells in reading order, the first as the highest bit.
  const cellsOf = (block) => list(9, (cell) => (block >> (8 - cell)) & 1);
  const image = (block, sources) => sources.reduce((bits, cell) => 2 * bits + cellsOf(block)[cell], 0);
  const turned = (block) => image(block, [6, 3, 0, 7, 4, 1, 8, 5, 2]);
  const mirrored = (block) => image(block, [2, 1, 0, 5, 4, 3, 8, 7, 6]);
  const kinds = [
    (block) => cellsOf(block).reduce((sum, cell) => sum + cell) + 16 * (block & 16),
    (block) => Math.min(...list(4, () => (block = turned(block))).flatMap((it) => [it, mirrored(it)])),
    (block) => block,
  ];

  const wrong = [];
  for (let index = 0; index < count; index++) {
    const answers = new Map([[0, 0]]);
    const table = list(512, kinds[index % 3]).map((kind) => {
      if (!answers.has(kind)) answers.set(kind, Number(random() < 0.5));
      return answers.get(kind);
    });
    const bytes = list(64, (byte) => parseInt(table.slice(8 * byte, 8 * byte + 8).join(""), 2));
    const rule = "MAP" + btoa(String.fromCharCode(...bytes)).replaceAll("=", "");

    const seed = list(HEIGHT, () => list(WIDTH, () => Number(random() < 0.4)));
    let rows = seed;
    for (let generation = 0; generation < GENERATIONS; generation++) {
      const next = (x, y) => {
        let block = 0;
        for (let cell = 0; cell < 9; cell++) {
          block = 2 * block + (rows[y + Math.floor(cell / 3) - 1]?.[x + (cell % 3) - 1] ?? 0);
        }
        return table[block];
      };
      rows = list(HEIGHT, (y) => list(WIDTH, (x) => next(x, y)));
    }

    for (const engine of ["dense", "tiles", "hashlife"]) {
      const enter = (id, value) =>
        Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event("change", { bubbles: true }));
      enter("engine", engine);
      lifePage.load(new Life(seed, { rule }));
      document.getElementById("go-to").value = GENERATIONS;
      document.getElementById("go-form").requestSubmit();
      while (lifePage.life.generation < GENERATIONS) await new Promise((done) => setTimeout(done));
      if (String(lifePage.life.board) != String(rows)) wrong.push(`${rule} on ${engine}`);
    }
  }
  return wrong;
}
