import { locksOf, routeWithKeys } from "../../../board/keys.js";
import { deadEnds } from "../../../board/layout.js";
import type { Draft } from "./draft.js";

export interface Verdict {
  cells: number;
  passages: number;
  loops: number;
  areas: number;
  /** Each cell's area, from 1, and the area with most cells. */
  area: Int32Array;
  largest: number;
  /** Set for the cells that lie on a loop, or between two. */
  looped: boolean[];
  deadEnds: number[];
  route: number[];
}

/** Cutting off dead ends until none is left leaves the loops. */
function loopedCells(draft: Draft): boolean[] {
  const degrees = Array.from(draft.open, (_, cell) => draft.passages.links(cell).length);
  const leaves = deadEnds(draft);
  for (const leaf of leaves)
    for (const next of draft.passages.links(leaf)) if (--degrees[next] === 1) leaves.push(next);
  return degrees.map((degree) => degree > 1);
}

export function verdictOn(draft: Draft): Verdict {
  const area = new Int32Array(draft.on.length);
  let [areas, cells, sides, largest, most] = [0, 0, 0, 0, 0];
  for (const first of area.keys()) {
    if (area[first] || !draft.on[first]) continue;
    area[first] = ++areas;
    const found = [first];
    for (const cell of found) {
      cells++;
      for (const next of draft.passages.links(cell)) {
        sides++;
        if (!area[next]) found.push(next);
        area[next] = areas;
      }
    }
    if (found.length > most) [largest, most] = [areas, found.length];
  }
  const links = (cell: number): number[] => draft.passages.links(cell);
  const route = routeWithKeys({ keys: locksOf(draft.maze, links), goals: draft.goals, links }, draft.start, 0);
  const passages = sides / 2;
  const loops = passages - cells + areas;
  return { cells, passages, loops, areas, area, largest, looped: loopedCells(draft), deadEnds: deadEnds(draft), route };
}
