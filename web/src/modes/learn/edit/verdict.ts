import { Locks } from "../../../board/keys.js";
import { deadEnds } from "../../../board/layout.js";
import { BreadthFirstSearch } from "../../../board/search.js";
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
function loopedCells(search: BreadthFirstSearch, { passages, open }: Draft, degrees: number[]): boolean[] {
  const left = [...degrees];
  search.run(deadEnds({ open }), (leaf, visit) =>
    passages.neighbours(leaf, (next) => --left[next] === 1 && visit(next)),
  );
  return left.map((degree) => degree > 1);
}

export function verdictOn(draft: Draft): Verdict {
  const links = (cell: number): number[] => draft.passages.links(cell);
  const [search, area] = [new BreadthFirstSearch(draft.on.length), new Int32Array(draft.on.length)];
  let [areas, cells, largest, most] = [0, 0, 0, 0];
  for (const first of area.keys()) {
    if (area[first] || !draft.on[first]) continue;
    search.run([first], draft.passages.neighbours);
    const { reached } = search;
    areas++;
    cells += reached.length;
    for (const cell of reached) area[cell] = areas;
    if (reached.length > most) [largest, most] = [areas, reached.length];
  }
  const degrees = Array.from(area, (_, cell) => links(cell).length);
  const passages = degrees.reduce((sum, degree) => sum + degree) / 2;
  return {
    cells,
    passages,
    loops: passages - cells + areas,
    areas,
    area,
    largest,
    looped: loopedCells(search, draft, degrees),
    deadEnds: deadEnds(draft),
    route: new Locks(draft.maze, links).route(draft.start, 0, draft.goals),
  };
}
