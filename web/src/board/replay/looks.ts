import type { StepKind } from "../../engine/shared.js";
import { type Maze, stepAt } from "../../engine/types.js";
import { type Colour, palette, pastel, tinted, unlikePastel } from "../colours.js";
import { inRoom, sideBit, upstairs } from "../layout.js";
import type { Pen } from "../pen.js";

/** The cells as they stand, for a look to colour. */
export interface Board {
  maze: Maze;
  colours: Uint32Array;
  open: Uint16Array;
  /** How many steps have been taken. */
  position: number;
}

/** A look shows an algorithm's memory. It only follows steps, and decides nothing. */
export class Look {
  head = -1;
  protected headColour: Colour = palette.head;

  constructor(protected readonly board: Board) {}

  follow(_kind: StepKind, cell: number, other: number): void {
    this.board.colours[cell] = this.board.colours[other] = palette.floor;
    this.head = other;
  }

  decorate(pen: Pen, seconds: number): void {
    pen.head(this.head, this.headColour, seconds);
  }
}

/** Cells that may still be dug from: depth-first's stack, growing tree's list. */
export class ActiveLook extends Look {
  readonly active = new Set<number>();

  constructor(
    board: Board,
    private readonly colour: Colour,
  ) {
    super(board);
  }

  override follow(kind: StepKind, cell: number, other: number): void {
    this.head = other;
    if (kind === "visit" || kind === "carve") {
      this.active.add(other);
      this.board.colours[other] = this.colour;
    } else {
      this.active.delete(cell);
      this.board.colours[cell] = palette.floor;
    }
  }
}

/** Up to a lesson's size, the few sets get colours as far apart as can be. */
const fewCells = 64;

/** Sets of connected cells. The larger set keeps its colour when two join. */
export class SetsLook extends Look {
  /** The union-find forest, with no shortcuts, so that it can be shown. */
  readonly parent: Int32Array;
  readonly root: Int32Array;
  private readonly size: Int32Array;
  /** Each set is also a ring of its cells. */
  private readonly next: Int32Array;
  /** The cells before this one are finished with, if the algorithm goes by rows. */
  settled = 0;

  constructor(
    board: Board,
    private readonly byRows: boolean,
  ) {
    super(board);
    this.parent = new Int32Array(board.colours.length).map((_, cell) => cell);
    this.root = this.parent.slice();
    this.next = this.parent.slice();
    this.size = new Int32Array(this.parent.length).fill(1);
    if (!byRows) board.colours.set(this.parent.map((cell) => tinted(palette.rock, cell)));
  }

  private colourOf(root: number): Colour {
    const { colours } = this.board;
    if (this.byRows || colours.length > fewCells) return pastel(root);
    if (this.size[root] > 1) return colours[root];
    return unlikePastel([...colours.filter((_, cell) => this.root[cell] === cell && this.size[cell] > 1)]);
  }

  /** The root that stays when the sets of two cells join. */
  survivor(cell: number, other: number): number {
    return this.root[this.size[this.root[other]] > this.size[this.root[cell]] ? other : cell];
  }

  override follow(kind: StepKind, cell: number, other: number): void {
    const { colours, maze } = this.board;
    if (this.byRows) {
      for (; this.settled < cell - (cell % maze.width); this.settled++) colours[this.settled] = palette.floor;
      colours[cell] = pastel(this.root[cell]);
    }
    if (kind !== "carve") return;
    const large = this.survivor(cell, other);
    const small = this.root[large === this.root[cell] ? other : cell];
    const colour = this.colourOf(large);
    let member = small;
    do {
      this.root[member] = large;
      if (member >= this.settled) colours[member] = colour;
      member = this.next[member];
    } while (member !== small);
    colours[cell] = colours[other] = colour;
    this.parent[small] = large;
    this.size[large] += this.size[small];
    [this.next[large], this.next[small]] = [this.next[small], this.next[large]];
  }

  override decorate(pen: Pen): void {
    if (this.board.position === 0) return;
    const { kind, cell, other } = stepAt(this.board.maze.steps, this.board.position - 1);
    if (cell !== other) pen.wall(cell, other, kind === "keep");
  }
}

/** Wilson's loop-erased walk. */
export class WalkLook extends Look {
  readonly walk: number[] = [];
  /** How many cells at the walk's beginning are carved already. */
  done = 0;
  protected override headColour = palette.walkLine;

  /** Where the loop begins that the next step will erase, or -1. */
  get loopStart(): number {
    const first = this.walk.indexOf(this.head);
    return first < this.walk.length - 1 ? first : -1;
  }

  override follow(kind: StepKind, cell: number, other: number): void {
    const [{ colours }, { walk }] = [this.board, this];
    if (kind === "launch" || kind === "walk") {
      this.head = other;
      walk.push(other);
      if (colours[other] !== palette.floor) colours[other] = palette.walk;
    } else if (kind === "erase") {
      for (walk.pop(); walk[walk.length - 1] !== cell; walk.pop()) colours[walk[walk.length - 1]] = palette.rock;
    } else {
      colours[cell] = palette.floor;
      this.head = -1;
      this.done++;
      if (this.done >= walk.length - 1) walk.length = this.done = 0;
    }
  }

  override decorate(pen: Pen, seconds: number): void {
    pen.line(this.walk, palette.walkLine, 0.16, this.done);
    if (this.loopStart >= 0) pen.line(this.walk, palette.white, 0.16, this.loopStart);
    super.decorate(pen, seconds);
  }
}

/** Aldous-Broder's wanderer, who remembers nothing; the tail only shows the motion. */
export class WanderLook extends Look {
  protected override headColour = palette.frontier;

  override decorate(pen: Pen, seconds: number): void {
    const { position, maze } = this.board;
    const tail = maze.steps.cells.subarray(2 * Math.max(0, position - 12), 2 * position).filter((_, i) => i % 2 === 1);
    pen.line(tail, palette.frontier, 0.12);
    super.decorate(pen, seconds);
  }
}

/** Prim's frontier. */
export class FrontierLook extends Look {
  readonly frontier = new Set<number>();

  override follow(kind: StepKind, cell: number, other: number): void {
    if (kind === "frontier") {
      this.frontier.add(cell);
      this.board.colours[cell] = palette.frontier;
    } else {
      this.frontier.delete(other);
      super.follow(kind, cell, other);
    }
  }
}

/** The stretch dug since the last fresh start: sidewinder's run, hunt-and-kill's walk. */
export class StreakLook extends Look {
  readonly streak: number[] = [];

  constructor(
    board: Board,
    private readonly colour: Colour,
  ) {
    super(board);
  }

  override follow(kind: StepKind, _cell: number, other: number): void {
    const { colours } = this.board;
    if (kind !== "carve") for (const finished of this.streak.splice(0)) colours[finished] = palette.floor;
    else if (colours[other] === palette.floor) return;
    this.streak.push(other);
    colours[other] = this.colour;
    this.head = other;
  }
}

/** Binary tree's coin: one colour for across and one for down. */
export class CoinLook extends Look {
  readonly across: boolean[] = [];

  override follow(_kind: StepKind, cell: number, other: number): void {
    const { colours, maze } = this.board;
    const across = maze.layout.centres[2 * cell + 1] === maze.layout.centres[2 * other + 1];
    this.across.push(across);
    colours[cell] = across ? palette.streak : palette.frontier;
    if (colours[other] === palette.rock) colours[other] = palette.floor;
    this.head = cell;
  }
}

/** Recursive division's rooms, which are open inside until they are divided. */
export class RoomsLook extends Look {
  /** Each cell's room, counted from 1. */
  readonly room = new Int32Array(this.board.colours.length);
  private readonly doors = this.board.open.slice();
  private rooms = 0;

  override follow(kind: StepKind, cell: number, other: number): void {
    const { maze, open, colours } = this.board;
    if (kind === "carve") {
      for (const [from, to] of [
        [cell, other],
        [other, cell],
      ]) {
        this.doors[from] |= sideBit(maze.layout, from, to);
        if (this.room[from] === this.room[to]) colours[from] = palette.floor;
      }
      return;
    }
    const colour = pastel(this.rooms++);
    const cells = this.rectangle(cell, other);
    for (const member of cells) {
      this.room[member] = this.rooms;
      colours[member] = colour;
    }
    const { firstEdge, beyond, sides } = maze.layout;
    for (const member of cells) {
      open[member] = this.doors[member] | inRoom;
      for (let edge = firstEdge[member]; edge < firstEdge[member + 1]; edge++) {
        const next = beyond[edge];
        if (sides[edge] >= upstairs) continue;
        if (this.room[next] === this.rooms) open[member] |= 1 << sides[edge];
        else if (next >= 0) open[next] &= this.doors[next] | ~sideBit(maze.layout, next, member);
      }
    }
  }

  private rectangle(first: number, last: number): number[] {
    const { width } = this.board.maze;
    const cells: number[] = [];
    for (let start = first; start <= last; start += width) {
      for (let cell = start; cell <= start + ((last - first) % width); cell++) cells.push(cell);
    }
    return cells;
  }
}

const looks: Record<string, (board: Board) => Look> = {
  dfs: (board) => new ActiveLook(board, palette.stack),
  "growing-tree": (board) => new ActiveLook(board, palette.active),
  kruskal: (board) => new SetsLook(board, false),
  eller: (board) => new SetsLook(board, true),
  wilson: (board) => new WalkLook(board),
  "aldous-broder": (board) => new WanderLook(board),
  prim: (board) => new FrontierLook(board),
  sidewinder: (board) => new StreakLook(board, palette.streak),
  "hunt-and-kill": (board) => new StreakLook(board, palette.hunted),
  "binary-tree": (board) => new CoinLook(board),
  division: (board) => new RoomsLook(board),
};

/** An algorithm with no look of its own is shown plainly. */
export function lookFor(board: Board): Look {
  return looks[board.maze.params.algo]?.(board) ?? new Look(board);
}
