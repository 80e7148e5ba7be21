import type { Key } from "../npm/types.js";

/** What is held, a bit for each key, after standing on a cell. */
export function take(keys: readonly Key[], held: number, cell: number): number {
  return keys.reduce((all, key, i) => (key.cell === cell ? all | (1 << i) : all), held);
}

export function isLocked(keys: readonly Key[], held: number, cell: number, next: number): boolean {
  return keys.some(({ door }, i) => !((held >> i) & 1) && door.includes(cell) && door.includes(next));
}

/** A shortest route from a cell to a goal that fetches the keys it needs, as Go finds it, or an empty one. */
export function routeWithKeys(
  { keys, goals, links }: { keys: readonly Key[]; goals: readonly number[]; links(cell: number): number[] },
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
