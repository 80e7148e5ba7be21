import type { Maze } from "../engine/types.js";
import { BreadthFirstSearch, type Neighbours } from "./search.js";

/** Where a key lies, and the passages that its door closes. */
interface Lock {
  cell: number;
  passages: [number, number][];
}

/** The cells that a key lies on, or that a door stands between. */
export function cellsOfLocks({ features }: Maze): number[] {
  return (features.keys ?? []).flatMap(({ cell, door }) => [cell, ...door]);
}

/** A maze's keys and doors, of which it may have none. The keys that are held are a bit each. */
export class Locks {
  private readonly locks: Lock[];

  /** Among tiles a door spans its corridor, as in Go's DoorPassages. */
  constructor(
    private readonly maze: Maze,
    private readonly links: (cell: number) => number[],
  ) {
    const { features, tiles, width } = maze;
    this.locks = (features.keys ?? []).map(({ cell, door }) => {
      const passages: [number, number][] = [door];
      const aside = Math.abs(door[0] - door[1]) === width ? 1 : width;
      for (const step of tiles ? [aside, -aside] : []) {
        for (let at = door; at.every((tile) => links(tile).includes(tile + step)); passages.push(at)) {
          at = [at[0] + step, at[1] + step];
        }
      }
      return { cell, passages };
    });
  }

  /** What is held after standing on a cell. */
  take(held: number, cell: number): number {
    return this.locks.reduce((all, lock, i) => (lock.cell === cell ? all | (1 << i) : all), held);
  }

  /** The cells that are one move from a cell, but not behind a locked door. */
  passable(cell: number, held: number): number[] {
    const isLocked = (next: number): boolean =>
      this.locks.some(
        ({ passages }, i) => !((held >> i) & 1) && passages.some((pair) => pair.includes(cell) && pair.includes(next)),
      );
    return this.links(cell).filter((next) => !isLocked(next));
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
