import { deadEnds } from "../board/layout.js";
import { Passages } from "../board/passages.js";
import { Reply } from "../engine/reply.js";
import type { Params } from "../engine/types.js";
import { checkNumbers, type Program, type QuickOperation } from "../engine/wasm.js";
import { paramsOf } from "./source.js";
import type {
  CheckResult,
  Crossing,
  Key,
  Maze,
  Point,
  SavedMaze,
  Shape,
  Spec,
  Stats,
  SVGOptions,
  Wall,
} from "./types.js";

/** The engine holds a copy of each level until the level is collected. */
const copies = new FinalizationRegistry<() => void>((free) => free());

/** @internal */
export type Loaded = Maze &
  Pick<Level, "extent" | "rooms" | "keys" | "crossings" | "stairs" | "floorOrigins"> & { id: number };

const cellOrNull = ([cell]: number[]): number | null => (cell < 0 ? null : cell);

/**
 * A maze that answers at once, and can be changed. Cells are numbered from 0, row by row. Lengths are in cell widths,
 * from 0,0 at the top left, with x to the right and y down.
 */
export class Level {
  readonly shape: Shape;
  /** In cells; for a circle, its rings. */
  readonly width: number;
  readonly height: number;
  readonly floors: number;
  /** The number of cell numbers, masked cells included. */
  readonly length: number;
  /** The board's width and height as lengths. */
  readonly extent: Point;
  /** The cells of each room. */
  readonly rooms: number[][];
  /** In the order of their doors. */
  readonly keys: Key[];
  readonly crossings: Crossing[];
  /** The lower and the upper cell of each. Taking one is one move. */
  readonly stairs: [lower: number, upper: number][];
  /** The top left of each floor. They lie side by side: to stack them, take these from centres and walls. */
  readonly floorOrigins: Point[];
  readonly #program: Program;
  readonly #id: number;
  readonly #passages: Passages;
  readonly #on: Uint8Array;
  #ends: number[];
  #centres?: Float64Array;

  /** @internal */
  constructor(program: Program, reply: Reply<Loaded>) {
    const { id, start, goals } = reply.value;
    ({ shape: this.shape, width: this.width, height: this.height, extent: this.extent } = reply.value);
    ({ rooms: this.rooms, keys: this.keys, crossings: this.crossings, stairs: this.stairs } = reply.value);
    this.floorOrigins = reply.value.floorOrigins;
    this.floors = this.floorOrigins.length;
    this.#program = program;
    this.#id = id;
    this.#passages = new Passages(reply.block("across", Int32Array), reply.bytes("open"));
    this.#on = reply.bytes("on");
    this.#ends = [start, ...goals];
    this.length = this.#on.length;
    copies.register(this, program.quick.bind(program, "free", id));
  }

  /** Empty once a wall has been changed. */
  get code(): string {
    return this.#ask<string>("code").value;
  }

  get start(): number {
    return this.#ends[0];
  }

  get goals(): number[] {
    return this.#ends.slice(1);
  }

  /** Whether a cell exists: it is on the board and not masked. */
  contains(cell: number): boolean {
    // null is what cell and cellAt give for no cell.
    if (cell !== null) checkNumbers("a cell's number", cell);
    return this.#on[cell] === 1;
  }

  /** The number of the cell in column x of row y, or null off the board. */
  cell(x: number, y: number): number | null {
    return cellOrNull(this.#quick("cell", x, y));
  }

  /** The column and the row of a cell, or -1,-1 off the board. */
  point(cell: number): Point {
    return this.#quick("point", cell) as Point;
  }

  /** The cells that are one move from a cell. */
  links(cell: number): number[] {
    return this.contains(cell) ? this.#passages.links(cell) : [];
  }

  /** Whether a passage joins two cells. */
  linked(a: number, b: number): boolean {
    return this.#containsBoth(a, b) && this.links(a).includes(b);
  }

  /** The cells that share a side with a cell, open or closed. */
  neighbours(cell: number): number[] {
    return this.contains(cell) ? this.#passages.links(cell, 255).filter((next) => this.contains(next)) : [];
  }

  /** A cell's floor, from 0, or -1 off the board. Cells are numbered on from one floor to the next. */
  floor(cell: number): number {
    return this.contains(cell) || cell in this.#on ? Math.floor((cell * this.floors) / this.length) : -1;
  }

  /** The cell that an open stair leads to from a cell, or null. */
  stairFrom(cell: number): number | null {
    return this.links(cell).find((next) => this.floor(next) !== this.floor(cell)) ?? null;
  }

  /** The index in keys of the key that lies on a cell, or null. */
  keyAt(cell: number): number | null {
    return this.contains(cell) ? cellOrNull([this.keys.findIndex((key) => key.cell === cell)]) : null;
  }

  /** The passages that leave the rooms: the cell inside, and the one outside. */
  doorways(): [inside: number, outside: number][] {
    return this.#ask<[number, number][]>("doorways").value;
  }

  /** A copy with no keys, for one who holds those with these indexes: the other doors are walls in it. */
  locked(held: Iterable<number> = []): Level {
    if (typeof held === "number") throw new TypeError(`give the keys that are held as a list, such as [${held}]`);
    const indexes = [...held];
    checkNumbers("the indexes of keys", ...indexes);
    const stray = indexes.find((index) => !(index in this.keys));
    if (stray !== undefined) {
      const allowed = this.keys.length ? `give its index in keys, 0 to ${this.keys.length - 1}` : "this level has none";
      throw new RangeError(`there is no key ${stray}: ${allowed}`);
    }
    return new Level(this.#program, this.#ask("locked", { held: JSON.stringify(indexes) }));
  }

  /**
   * A copy that is counted in the tiles that a game draws, with its ends, rooms, keys, doors and stairs. Each floor tile is a
   * cell, contains is false for a wall tile, and open digs. It throws for crossings, and unless the cells are square.
   */
  asTiles(): Level {
    return new Level(this.#program, this.#ask("asTiles"));
  }

  /** The number that a square cell's tile has in asTiles, or null. */
  tileOf(cell: number): number | null {
    return cellOrNull(this.#quick("tileOf", cell));
  }

  /** The inverse of tileOf. A tile between cells goes with the cell above it and to its left, which may be masked. */
  cellOf(tile: number): number | null {
    return cellOrNull(this.#quick("cellOf", tile));
  }

  /**
   * So many different cells that can be reached, many moves from each other and from the start, or all but the start if
   * there are fewer. A larger n adds to the same list. Goals, keys, doors and stairs come last. The seed is as in a Spec.
   */
  scatter(n: number, seed: Spec["seed"] = 0): number[] {
    checkNumbers("a number of cells", n);
    if (!(Number.isInteger(n) && n >= 0)) throw new RangeError(`cannot scatter ${n} cells: give a whole number from 0`);
    return this.#ask<number[]>("scatter", { ...paramsOf({ seed }), n: String(Math.min(n, this.length)) }).value;
  }

  /** A shortest route from the start to a goal, which fetches the keys, or null. */
  solution(): number[] | null {
    return this.#ask<number[] | null>("solution").value;
  }

  /** A shortest route with both its ends, or null if there is none. It passes doors: see locked. */
  path(from: number, to: number): number[] | null {
    return this.#containsBoth(from, to) ? this.#passages.path(from, to) : null;
  }

  /**
   * As path, where cost(a, b) is the price of the move from a to its linked neighbour b: positive, or Infinity to forbid
   * it. It is asked only about the moves that the search reaches, once each. A negative cost, or no number, throws.
   */
  cheapestPath(from: number, to: number, cost: (a: number, b: number) => number): number[] | null {
    if (typeof cost !== "function") throw new TypeError("cheapestPath needs a cost function, such as (a, b) => 1");
    const checked = (a: number, b: number): number => {
      const price = cost(a, b);
      if (typeof price === "number" && price >= 0) return price;
      throw new RangeError(`cost(${a}, ${b}) is ${price}: give a positive number, or Infinity to forbid the move`);
    };
    return this.#containsBoth(from, to) ? this.#passages.cheapestPath(from, to, checked) : null;
  }

  /** Marks a route of cells from the start on. It picks up keys and honours doors. A cell that repeats the one before is no move. */
  check(route: Iterable<number>): CheckResult {
    // What is no cell is sent as the first number past the board.
    const cells = Array.from(route, (cell) => (this.contains(cell) ? cell : this.length));
    return this.#ask<CheckResult>("check", { "route-cells": cells.join() }).value;
  }

  /** The fewest moves to each cell, and -1 for those that cannot be reached. */
  distancesFrom(cell: number): Int32Array {
    return this.contains(cell) ? this.#passages.distancesFrom(cell) : new Int32Array(this.length).fill(-1);
  }

  /** The cells that have exactly one passage, in order. */
  deadEnds(): number[] {
    return deadEnds(this.#passages);
  }

  /** The middle of a cell, or NaN off the board. */
  centre(cell: number): Point {
    this.#centres ??= this.#ask("centres").doubles("numbers");
    return this.contains(cell) || cell in this.#on
      ? [this.#centres[2 * cell], this.#centres[2 * cell + 1]]
      : [Number.NaN, Number.NaN];
  }

  /** The cell under a point, or null where the maze has none. */
  cellAt(x: number, y: number): number | null {
    return cellOrNull(this.#quick("cellAt", x, y));
  }

  /** The walls that pictures draw, merged into long pieces. A start or goal on the outline has a gap beside it. */
  walls(): Wall[] {
    const numbers = this.#ask("walls").doubles("numbers");
    const walls: Wall[] = [];
    for (let at = 0; at < numbers.length; at += 5 + 2 * numbers[at + 3]) {
      const [radius, centreX, centreY, length, rail] = numbers.subarray(at, at + 5);
      const points = Array.from({ length }, (_, i): Point => [numbers[at + 5 + 2 * i], numbers[at + 6 + 2 * i]]);
      const [[x1, y1], [x2, y2]] = [points[0], points[length - 1]];
      walls.push({ x1, y1, x2, y2, radius, centreX, centreY, rail: rail === 1, points });
    }
    return walls;
  }

  /** Whether the line between two cells' centres touches no wall, and no post at a corridor's corner. */
  visible(a: number, b: number): boolean {
    return this.#containsBoth(a, b) && this.#quick("visible", a, b)[0] === 1;
  }

  /**
   * A cell, and then the others within a radius that can be seen from it. Among tiles that takes in the wall tiles that are
   * seen. If a sees b, then b sees a. Sight passes doors: see locked.
   */
  fieldOfView(cell: number, radius: number): number[] {
    return this.contains(cell) ? this.#quick("fieldOfView", cell, radius) : [];
  }

  /**
   * Moves a disc at x,y by dx,dy, and returns where it comes to rest. It slides along walls, and passes through none,
   * nor out by the ends' gaps. The radius is kept within 0.01 and 0.49; up to 0.28 fits every passage.
   */
  slide(x: number, y: number, dx: number, dy: number, radius: number): Point {
    return this.#quick("slide", x, y, dx, dy, radius) as Point;
  }

  /** Rows of tiles, true for a wall. Cell x,y is tile 2x+1,2y+1. It throws unless the cells are square. */
  tiles(): boolean[][] {
    return this.#ask<boolean[][]>("tiles").value;
  }

  stats(): Stats {
    return this.#ask<Stats>("stats").value;
  }

  /** A picture, whose parts CSS can colour by their classes: background, distances, walls, route, start and goal. */
  svg(options: SVGOptions = {}): string {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    const known = ["cellSize", "wallWidth", "solution", "distances", "marks"];
    const unknown = given.find(([name]) => !known.includes(name));
    if (unknown) throw new TypeError(`svg has no option "${unknown[0]}": choose among ${known.join(", ")}`);
    return this.#ask<string>("svg", Object.fromEntries(given)).value;
  }

  /** Takes away the wall between two neighbours, if there is one. It throws for other cells. */
  open(a: number, b: number): void {
    this.#change("open", a, b);
  }

  /** Puts a wall between two neighbours, if there is none. It throws for other cells. */
  close(a: number, b: number): void {
    this.#change("close", a, b);
  }

  setEnds(start: number, goal: number, ...moreGoals: number[]): void {
    const ends = [start, goal, ...moreGoals];
    checkNumbers("numbers in setEnds", ...ends);
    this.#ask("setEnds", { cells: ends.join() });
    this.#ends = ends;
  }

  /** What JSON.stringify writes, and load takes back. */
  toJSON(): SavedMaze {
    return this.#ask<SavedMaze>("json").value;
  }

  #containsBoth(a: number, b: number): boolean {
    const hasFirst = this.contains(a);
    return this.contains(b) && hasFirst;
  }

  #change(operation: QuickOperation, a: number, b: number): void {
    const changes = this.#quick(operation, a, b);
    for (let at = 0; at < changes.length; at += 3) {
      this.#passages.open[changes[at]] = changes[at + 1];
      this.#on[changes[at]] = changes[at + 2];
    }
  }

  #quick(operation: QuickOperation, ...numbers: number[]): number[] {
    return this.#program.quick(operation, this.#id, ...numbers);
  }

  #ask<T>(about: string, params: Params = {}): Reply<T> {
    return new Reply(this.#program.answer("question", { params: { ...params, about, id: String(this.#id) } }));
  }
}
