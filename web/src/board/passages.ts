/** Searches a maze's passages, with the same answers as Go gives. */
export class Passages {
  /** Each cell's distance in the search under way, and otherwise -1. */
  private readonly reached: Int32Array;
  private readonly queue: Int32Array;
  private readonly sides: number;

  /** across holds the cell beyond each side of each cell, and open each cell's open sides, which may change. */
  constructor(
    private readonly across: Int32Array,
    readonly open: Uint8Array,
  ) {
    this.sides = across.length / open.length;
    this.reached = new Int32Array(open.length).fill(-1);
    this.queue = new Int32Array(open.length);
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

  path(from: number, to: number): number[] | null {
    const { reached, across, open, sides } = this;
    const count = this.search(from, to);
    const path = reached[to] < 0 ? null : new Array<number>(reached[to] + 1);
    for (let cell = to, distance = reached[to]; path && distance >= 0; distance--) {
      path[distance] = cell;
      for (let rest = open[cell], at = cell * sides; rest !== 0; rest >>= 1, at++) {
        if (rest & 1 && reached[across[at]] === distance - 1) {
          cell = across[at];
          break;
        }
      }
    }
    this.forget(count);
    return path;
  }

  distancesFrom(cell: number): Int32Array {
    const count = this.search(cell, -1);
    const distances = this.reached.slice();
    this.forget(count);
    return distances;
  }

  /** Breadth-first search, which returns how many cells it has queued. */
  private search(from: number, to: number): number {
    const { reached, queue, across, open, sides } = this;
    let count = 1;
    queue[0] = from;
    reached[from] = 0;
    for (let head = 0; head < count && queue[head] !== to; head++) {
      const cell = queue[head];
      const distance = reached[cell] + 1;
      for (let rest = open[cell]; rest !== 0; rest &= rest - 1) {
        const next = across[cell * sides + 31 - Math.clz32(rest & -rest)];
        if (reached[next] < 0) {
          reached[next] = distance;
          queue[count++] = next;
        }
      }
    }
    return count;
  }

  private forget(count: number): void {
    for (let i = 0; i < count; i++) this.reached[this.queue[i]] = -1;
  }
}
