/** Calls visit with each state that is one move from a state. A callback spares an array for each. */
export type Neighbours = (state: number, visit: (next: number) => void) => void;

/**
 * Breadth-first search over states numbered from 0, such as cells. It keeps its arrays from run to run, so a run costs
 * only what it reaches.
 */
export class BreadthFirstSearch {
  private readonly seen: Uint8Array;
  private readonly queue: Int32Array;
  /** For each place in the queue, the place of the state that it was reached from, or -1 for a source. */
  private readonly parent: Int32Array;
  private head = -1;
  private count = 0;

  constructor(states: number) {
    this.seen = new Uint8Array(states);
    this.queue = new Int32Array(states);
    this.parent = new Int32Array(states);
  }

  private readonly visit = (next: number): void => {
    if (this.seen[next] !== 0) return;
    this.seen[next] = 1;
    this.parent[this.count] = this.head;
    this.queue[this.count++] = next;
  };

  /** Returns the way from the nearest goal back to its source. With no goal in reach it is empty. */
  run(sources: readonly number[], neighbours: Neighbours, isGoal?: (state: number) => boolean): number[] {
    const { seen, queue, parent, visit } = this;
    for (let at = 0, { count } = this; at < count; at++) seen[queue[at]] = 0;
    this.count = 0;
    this.head = -1;
    for (const source of sources) visit(source);
    let head = 0;
    for (; head < this.count && !isGoal?.(queue[head]); head++) {
      this.head = head;
      neighbours(queue[head], visit);
    }
    const path: number[] = [];
    for (let at = head < this.count ? head : -1; at >= 0; at = parent[at]) path.push(queue[at]);
    return path;
  }

  /** The states that the last run reached, nearest first. */
  get reached(): Int32Array {
    return this.queue.subarray(0, this.count);
  }

  /** The moves to each state, and -1 for those that the last run did not reach. */
  distances(): Int32Array {
    const { queue, parent, count } = this;
    const distances = new Int32Array(queue.length).fill(-1);
    for (let at = 0; at < count; at++) distances[queue[at]] = parent[at] < 0 ? 0 : distances[queue[parent[at]]] + 1;
    return distances;
  }
}
