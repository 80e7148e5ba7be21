import type { Draft } from "../../../board/draft.js";
import { Locks } from "../../../board/keys.js";
import { deadEnds } from "../../../board/layout.js";
import { BreadthFirstSearch } from "../../../board/search.js";
import { Ground } from "../../../engine/types.js";

type Passage = [cell: number, other: number];

export interface Verdict {
  cells: number;
  passages: number;
  loops: number;
  areas: number;
  /** Each cell's area, from 1, and the area with most cells. */
  area: Int32Array;
  largest: number;
  /** The passages that lie on a loop: any one of them can be closed, and nothing is cut off. Those inside a room are no fault, and are left out. */
  looped: Passage[];
  deadEnds: number[];
  route: number[];
}

/**
 * The passages that are no bridges. Each one outside a breadth-first forest closes a cycle with the tree's passages up
 * to where its two cells' ways meet. Skipping those already found keeps that linear.
 */
function loopedPassages({ passages }: Draft, depth: Int32Array): Passage[] {
  const parent = depth.map((own, cell) => passages.links(cell).find((next) => depth[next] < own) ?? -1);
  const [found, above]: [Passage[], Int32Array] = [[], parent.map((_, cell) => cell)];
  const highest = (from: number): number => {
    let cell = from;
    while (above[cell] !== cell) cell = above[cell] = above[above[cell]];
    return cell;
  };
  for (const cell of depth.keys()) {
    for (const next of passages.links(cell)) {
      if (next < cell || parent[next] === cell || parent[cell] === next) continue;
      found.push([cell, next]);
      for (let [a, b] = [highest(cell), highest(next)]; a !== b; a = highest(a)) {
        if (depth[a] < depth[b]) [a, b] = [b, a];
        found.push([a, parent[a]]);
        above[a] = parent[a];
      }
    }
  }
  return found;
}

export function verdictOn(draft: Draft): Verdict {
  const links = (cell: number): number[] => draft.passages.links(cell);
  const [search, area] = [new BreadthFirstSearch(draft.on.length), new Int32Array(draft.on.length)];
  const firsts: number[] = [];
  let [areas, cells, largest, most] = [0, 0, 0, 0];
  for (const first of area.keys()) {
    if (area[first] || !draft.on[first]) continue;
    search.run([first], draft.passages.neighbours);
    const { reached } = search;
    areas = firsts.push(first);
    cells += reached.length;
    for (const cell of reached) area[cell] = areas;
    if (reached.length > most) [largest, most] = [areas, reached.length];
  }
  const passages = area.reduce((sum, _, cell) => sum + links(cell).length, 0) / 2;
  search.run(firsts, draft.passages.neighbours);
  return {
    cells,
    passages,
    loops: passages - cells + areas,
    areas,
    area,
    largest,
    looped: loopedPassages(draft, search.distances()).filter((cells) =>
      cells.some((cell) => draft.maze.ground[cell] !== Ground.hall),
    ),
    deadEnds: deadEnds(draft),
    route: new Locks(draft.maze, links).route(draft.start, 0, draft.goals),
  };
}
