import type { Maze } from "../engine/types.js";

/** Where a key lies, and the passages that its door closes. */
export interface Lock {
  cell: number;
  passages: [number, number][];
}

/** Among tiles a door spans its corridor, as in Go's DoorPassages. */
export function locksOf({ features, tiles, width }: Maze, links: (cell: number) => number[]): Lock[] {
  return (features.keys ?? []).map(({ cell, door }) => {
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

/** What is held, a bit for each key, after standing on a cell. */
export function take(keys: readonly Lock[], held: number, cell: number): number {
  return keys.reduce((all, key, i) => (key.cell === cell ? all | (1 << i) : all), held);
}

export function isLocked(keys: readonly Lock[], held: number, cell: number, next: number): boolean {
  const isMove = (passage: number[]): boolean => passage.includes(cell) && passage.includes(next);
  return keys.some(({ passages }, i) => !((held >> i) & 1) && passages.some(isMove));
}

/** A shortest route from a cell to a goal that fetches the keys it needs, as Go finds it, or an empty one. */
export function routeWithKeys(
  { keys, goals, links }: { keys: readonly Lock[]; goals: readonly number[]; links(cell: number): number[] },
  from: number,
  held: number,
): number[] {
  // A state is a cell and the keys held there. A Map is visited in order, also as it grows.
  const sets = 1 << keys.length;
  const before = new Map([[from * sets + take(keys, held, from), -1]]);
  for (const state of before.keys()) {
    const [cell, holding] = [Math.floor(state / sets), state % sets];
    if (goals.includes(cell)) {
      const route: number[] = [];
      for (let at = state; at >= 0; at = before.get(at) ?? -1) route.push(Math.floor(at / sets));
      return route.reverse();
    }
    for (const next of links(cell)) {
      const onward = next * sets + take(keys, holding, next);
      if (!before.has(onward) && !isLocked(keys, holding, cell, next)) before.set(onward, state);
    }
  }
  return [];
}
