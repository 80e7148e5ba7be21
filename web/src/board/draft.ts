import type { Engine } from "../engine/engine.js";
import type { Layout, Maze, Source } from "../engine/types.js";
import { isTileOfLock } from "./keys.js";
import { exists, sideBit, upstairs } from "./layout.js";
import { Passages } from "./passages.js";

const mostSides = 8;
/** The first version of the JSON format that holds all the features. It holds a maze with none, too. */
const jsonVersion = 2;

/** A maze that is being changed by hand. */
export class Draft {
  readonly passages: Passages;
  /** Among tiles the walls are cells, and these are 1 for floor. */
  readonly on: Uint8Array;
  start: number;
  goals: number[];

  /** For a maze of tiles, the layout is that of the whole board, so that a wall can be dug out. */
  constructor(
    readonly maze: Maze,
    readonly layout: Layout,
  ) {
    const across = new Int32Array(layout.count * mostSides).fill(-1);
    for (let cell = 0; cell < layout.count; cell++) {
      for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
        across[cell * mostSides + layout.sides[edge]] = layout.beyond[edge];
      }
    }
    this.passages = new Passages(across, maze.open.slice());
    this.on = maze.open.map((_, cell) => Number(exists(maze.layout, cell)));
    [this.start, this.goals] = [maze.start, [...maze.goals]];
  }

  static async of(engine: Engine, source: Source, signal?: AbortSignal): Promise<Draft> {
    const maze = await engine.maze(source, signal);
    if (!maze.tiles) return new Draft(maze, maze.layout);
    const whole = await engine.maze({ ...source, params: { ...source.params, "with-walls": "1" } }, signal);
    return new Draft(maze, whole.layout);
  }

  get open(): Uint8Array {
    return this.passages.open;
  }

  /** A copy, or one of the same board with other walls and ends. */
  copy({ open, on, start, goals }: Pick<Draft, "open" | "on" | "start" | "goals"> = this): Draft {
    const copy = new Draft(this.maze, this.layout);
    copy.open.set(open);
    copy.on.set(on);
    return Object.assign(copy, { start, goals: [...goals] });
  }

  neighbours(cell: number): number[] {
    return this.passages.links(cell, (1 << upstairs) - 1);
  }

  isOpen(cell: number, other: number): boolean {
    return this.passages.links(cell).includes(other);
  }

  private link(cell: number, other: number, open: boolean): void {
    for (const [from, to] of [
      [cell, other],
      [other, cell],
    ]) {
      const bit = sideBit(this.layout, from, to);
      this.open[from] = open ? this.open[from] | bit : this.open[from] & ~bit;
    }
  }

  /** Among tiles it is the other cell that becomes floor or wall, unless an end, a key, a door or a stair needs it. */
  setWall(cell: number, other: number, open: boolean): void {
    const { tiles, features } = this.maze;
    if (!tiles) this.link(cell, other, open);
    else if (
      ![this.start, this.goals, features.stairs ?? []].flat(2).includes(other) &&
      !isTileOfLock(this.maze, other)
    ) {
      this.on[other] = Number(open);
      for (const next of this.neighbours(other)) this.link(other, next, open && this.on[next] === 1);
    }
  }

  setAll(open: boolean): void {
    for (let cell = 0; cell < this.layout.count; cell++) {
      for (const next of this.neighbours(cell)) this.setWall(cell, next, open);
    }
  }

  /** End 0 is the start. No end goes on a wall or on another end. */
  moveEnd(end: number, cell: number): void {
    const ends = [this.start, ...this.goals];
    if (this.on[cell] && !ends.includes(cell)) [this.start, ...this.goals] = ends.with(end, cell);
  }

  /** In the toolkit's JSON format. */
  json(): string {
    const { shape, width, height, tiles, features } = this.maze;
    const mask = tiles || this.on.includes(0) ? [...this.on] : undefined;
    const { start, goals } = this;
    return JSON.stringify({
      version: jsonVersion,
      ...features,
      shape,
      width,
      height,
      tiles,
      start,
      goals,
      mask,
      cells: [...this.open],
    });
  }
}
