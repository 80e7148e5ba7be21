import { Reply } from "../engine/reply.js";
import type { Source } from "../engine/types.js";
import { checkNumbers, type Program } from "../engine/wasm.js";
import { Level } from "./level.js";
import type { Exit, Point } from "./types.js";

/** Single cells are answered from square patches, of which the last 1 MB is kept. */
const patchSide = 32;
const keptPatches = 1024;

const steps: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

function checkWhole(...numbers: number[]): void {
  checkNumbers("whole numbers", ...numbers);
  for (const number of numbers) {
    if (Number.isSafeInteger(number)) continue;
    throw new RangeError(`${number} is not a whole number within ±2^53: round a position with Math.floor`);
  }
}

/** A rectangle cut from a world. It is mostly in pieces, which are joined outside it. */
export interface WorldWindow {
  /** Its top left cell. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** The open sides of each cell, row by row, with the passages that leave the window. */
  cells: Uint8Array;
  exits: Exit[];
  /** The window with its border closed, to search, draw or save. Its ends lie far apart in its largest piece. */
  level(): Level;
}

/** An endless maze that answers at once. A cell is any two safe integers, with x to the right and y down. */
export class World {
  readonly code: string;
  readonly #program: Program;
  readonly #patches = new Map<string, Uint8Array>();
  #last?: { left: number; top: number; cells: Uint8Array };

  /** @internal */
  constructor(program: Program, code: string) {
    this.#program = program;
    this.code = code;
  }

  /** The open sides of a cell, a bit each: 1 right, 2 down, 4 left and 8 up. */
  sides(x: number, y: number): number {
    checkWhole(x, y);
    const [left, top] = [Math.floor(x / patchSide) * patchSide, Math.floor(y / patchSide) * patchSide];
    if (this.#last?.left !== left || this.#last.top !== top) this.#last = { left, top, cells: this.#patch(left, top) };
    return this.#last.cells[(y - top) * patchSide + (x - left)];
  }

  /** The cells that are one move from a cell. */
  links(x: number, y: number): Point[] {
    const sides = this.sides(x, y);
    return steps.filter((_, side) => (sides >> side) & 1).map(([dx, dy]) => [x + dx, y + dy]);
  }

  /** Up to 2^24 cells, from x,y at the top left. */
  window(x: number, y: number, width: number, height: number = width): WorldWindow {
    checkWhole(x, y, width, height);
    const source = this.#source(x, y, width, height);
    const reply = new Reply<Exit[]>(this.#program.answer("window", source));
    const level = (): Level => new Level(this.#program, new Reply(this.#program.answer("load-window", source)));
    return { x, y, width, height, cells: reply.bytes("open").slice(), exits: reply.value, level };
  }

  #source(x: number, y: number, width: number, height: number): Source {
    return { params: { world: this.code, at: `${x},${y}`, size: `${width}x${height}` } };
  }

  /** A Map keeps its order, so its first patch is the one longest unused. */
  #patch(left: number, top: number): Uint8Array {
    const key = `${left},${top}`;
    const cells =
      this.#patches.get(key) ??
      new Reply(this.#program.answer("window", this.#source(left, top, patchSide, patchSide))).bytes("open").slice();
    this.#patches.delete(key);
    this.#patches.set(key, cells);
    const [oldest] = this.#patches.keys();
    if (this.#patches.size > keptPatches) this.#patches.delete(oldest);
    return cells;
  }
}
