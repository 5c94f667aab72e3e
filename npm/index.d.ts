/** What lies past an edge. */
export type World = "bounded" | "torus" | "infinite" | "klein" | "cross" | "sphere" | "cube";

/** How a pattern comes back. */
export type Kind = "empty" | "still life" | "oscillator" | "spaceship" | "unsettled";

/** The symmetry of a soup, by Catagolue's name. Those in the last line have their middle between cells. */
export type Symmetry =
  | "C1" | "C2_1" | "C2_2" | "C2_4" | "C4_1" | "C4_4" | "D2_+1" | "D2_+2" | "D2_x"
  | "D4_+1" | "D4_+2" | "D4_+4" | "D4_x1" | "D4_x4" | "D8_1" | "D8_4"
  | "C2" | "C4" | "D2" | "D4" | "D4_x" | "D8";

/** Rows of 0 and 1, or of booleans. */
export type Seed = readonly (readonly (number | boolean)[] | Uint8Array)[];

/** How many there are of each object, by apgcode. */
export type Counts = Record<string, number>;

export interface Options {
  /** By default `"bounded"`, which has dead edges. */
  world?: World;
  /** By default `"B3/S23"`. A suffix, as in `"B3/S23:T30,20"`, overrides `world` and the seed's size. */
  rule?: string;
}

export interface ParseOptions {
  /** The `.rule` files that the pattern may name. */
  rules?: readonly (string | Uint8Array | ArrayBuffer)[];
}

/** A column or a row. One that a game gives is a BigInt only from 2^53 on. */
export type Coordinate = number | bigint;

export interface SoupOptions {
  count: number | bigint;
  /** The same seed gives the same soups. */
  seed?: string | number;
  rule?: string;
  symmetry?: Symmetry;
}

export interface SearchOptions {
  /** The box that every phase must fit in. */
  width: number;
  height: number;
  /** By default 1, which is a still life. */
  period?: number;
  /** The move in one period. */
  dx?: number;
  dy?: number;
  rule?: string;
  symmetry?: Symmetry;
}

export interface Identity {
  kind: Kind;
  /** 0 if it is unsettled. */
  period: number;
  /** The move in one period. */
  dx: number;
  dy: number;
  apgcode: string | null;
  name: string | null;
}

/** A pattern's measures. What does not apply is `null`. */
export interface Profile {
  kind: Kind | "gun";
  period: number | null;
  mod: number | null;
  dx: number | null;
  dy: number | null;
  heat: number | null;
  volatility: number | null;
  population: { least: number; most: number } | null;
  width: number | null;
  height: number | null;
  /** A gun's spaceships in one period. */
  emits: Counts | null;
}

/** A game. A bad argument or a limit throws an `Error` whose message names the cause. */
export class Life {
  /** A world the size of the seed. */
  constructor(seed: Seed, options?: Options);
  /** Reads a pattern in any format. It is on the infinite plane unless it names a world. */
  static parse(textOrBytes: string | Uint8Array | ArrayBuffer, options?: ParseOptions): Life;
  /** Runs random soups until each settles, and counts what they leave. */
  static soups(options: SoupOptions): Counts;
  /** Finds a pattern that repeats. `null` if the box holds none. Throws if the search gives up. */
  static search(options: SearchOptions): Life | null;

  readonly generation: bigint;
  /** The cells in any state but 0; under a History or Super rule, those in odd states. */
  readonly population: bigint;
  /** Its spelling, or a table's name, without the world. */
  readonly rule: string;
  /** How many states a cell has, from 2 to 256. */
  readonly states: number;
  /** The box around the cells whose state is not 0, if there are any. */
  readonly bounds: { x: Coordinate; y: Coordinate; width: number; height: number } | null;
  /** A copy of the whole world, or on the plane of the box around the live cells. */
  readonly board: (0 | 1)[][];
  /** The size of `board`. */
  readonly width: number;
  readonly height: number;
  /** What `parse` had to say about the pattern, as sentences. Empty if nothing. */
  readonly warnings: string[];

  /** Goes one generation on. */
  next(): void;
  advance(generations: number | bigint): void;
  /** The state of the cell in a column and row of the world, counted from 0. */
  get(x: Coordinate, y: Coordinate): number;
  set(x: Coordinate, y: Coordinate, state: number | boolean): void;
  /** Every cell whose state is not 0, in reading order. */
  cells(): [x: Coordinate, y: Coordinate, state: number][];
  /** The live cells around a column and row of the world, counted from 0. */
  aliveNeighbors(x: number | bigint, y: number | bigint): number;
  identify(): Identity;
  profile(): Profile;
  census(): Counts;
  /** A game that becomes this one, in the same place. `null` and throws as `Life.search` does. */
  predecessor(options?: { generations?: number }): Life | null;
  /** A still life that holds all of this one's live cells. `null` and throws as `Life.search` does. */
  stabilise(): Life | null;
  toRLE(): string;
  /** `board` as text, such as `"0 1\n1 0"`. */
  toString(): string;
  /** Gives its memory back now, and not when it is collected. */
  free(): void;
}
