import type { Key } from "../engine/schema.js";
import type { Maze } from "../engine/types.js";
import { BreadthFirstSearch, type Neighbours } from "./search.js";

/** Whether a tile is part of a key's door, as in Go's IsDoorTile. */
function isDoorTile({ tiles, width }: Maze, { door: [near, far], span = [far, far] }: Key, tile: number): boolean {
  const step = Math.abs(near - far) === width ? 1 : width;
  return Boolean(tiles) && span[0] <= tile && tile <= span[1] && (tile - far) % step === 0;
}

/** Whether a key lies on a tile, or a door needs it. */
export function isTileOfLock(maze: Maze, tile: number): boolean {
  return (maze.features.keys ?? []).some(
    (key) => key.cell === tile || key.door[0] === tile || isDoorTile(maze, key, tile),
  );
}

/** A maze's keys and doors, of which it may have none. The keys that are held are a bit each. */
export class Locks {
  private readonly locks: Key[];

  constructor(
    private readonly maze: Maze,
    private readonly links: (cell: number) => number[],
  ) {
    this.locks = maze.features.keys ?? [];
  }

  /** What is held after standing on a cell. */
  take(held: number, cell: number): number {
    return this.locks.reduce((all, lock, i) => (lock.cell === cell ? all | (1 << i) : all), held);
  }

  /** The missing key whose door shuts a move, or -1. */
  private missing(move: number[], held: number): number {
    const closes = (key: Key): boolean =>
      move.every((end) => key.door.includes(end)) || move.some((end) => isDoorTile(this.maze, key, end));
    return this.locks.findIndex((key, i) => !((held >> i) & 1) && closes(key));
  }

  /** The cells that are one move from a cell, but not behind a locked door. */
  passable(cell: number, held: number): number[] {
    return this.links(cell).filter((next) => this.missing([cell, next], held) < 0);
  }

  /** The key of a locked door beside a cell, or -1. */
  neededAt(cell: number, held: number): number {
    return Math.max(-1, ...this.links(cell).map((next) => this.missing([cell, next], held)));
  }

  /** A shortest route from a cell to a goal that fetches the keys it needs, as Go finds it, or an empty one. */
  route(from: number, held: number, goals: readonly number[]): number[] {
    // A state is a cell and the keys held there.
    const cells = this.maze.layout.count;
    const stateAt = (cell: number, before: number): number => this.take(before, cell) * cells + cell;
    const neighbours: Neighbours = (state, visit) => {
      const holding = Math.floor(state / cells);
      for (const next of this.passable(state % cells, holding)) visit(stateAt(next, holding));
    };
    const search = new BreadthFirstSearch(cells << this.locks.length);
    const states = search.run([stateAt(from, held)], neighbours, (state) => goals.includes(state % cells));
    return states.map((state) => state % cells).reverse();
  }
}
