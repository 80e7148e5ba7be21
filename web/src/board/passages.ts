import { Dijkstra } from "./dijkstra.js";
import { BreadthFirstSearch, type Neighbours } from "./search.js";

/** Searches a maze's passages, with the same answers as Go gives. */
export class Passages {
  private readonly search: BreadthFirstSearch;
  private readonly sides: number;
  /** A cost function may itself ask for a cheapest path, which then needs arrays of its own. */
  private readonly idle: Dijkstra[] = [];

  /** across holds the cell beyond each side of each cell, and open each cell's open sides, which may change. */
  constructor(
    private readonly across: Int32Array,
    readonly open: Uint8Array,
  ) {
    this.sides = across.length / open.length;
    this.search = new BreadthFirstSearch(open.length);
  }

  /** The cells beyond some sides of a cell: by default, its open ones. */
  links(cell: number, sides = this.open[cell]): number[] {
    const found: number[] = [];
    for (let side = 0; side < this.sides; side++) {
      const next = this.across[cell * this.sides + side];
      if ((sides >> side) & 1 && next >= 0) found.push(next);
    }
    return found;
  }

  readonly neighbours: Neighbours = (cell, visit) => {
    for (let rest = this.open[cell]; rest !== 0; rest &= rest - 1) {
      const next = this.across[cell * this.sides + 31 - Math.clz32(rest & -rest)];
      if (next >= 0) visit(next);
    }
  };

  /** It searches from the far end, since Go breaks ties between shortest paths by the sides nearest to that. */
  path(from: number, to: number): number[] | null {
    const path = this.search.run([to], this.neighbours, (cell) => cell === from);
    return path.length > 0 ? path : null;
  }

  cheapestPath(from: number, to: number, cost: (a: number, b: number) => number): number[] | null {
    const search = this.idle.pop() ?? new Dijkstra(this.open.length);
    const route = search.run(from, to, this.neighbours, cost);
    this.idle.push(search);
    return route;
  }

  distancesFrom(cell: number): Int32Array {
    this.search.run([cell], this.neighbours);
    return this.search.distances();
  }
}
