/** Calls visit with each state that is one move from a state. A callback spares an array for each. */
export type Neighbours = (state: number, visit: (next: number) => void) => void;

/**
 * Breadth-first search over states numbered from 0, such as cells. It keeps its arrays from run to run, so a run costs
 * only what it reaches.
 */
export class BreadthFirstSearch {
  /** One more than a state's distance, and 0 if it was not reached. */
  private readonly depth: Int32Array;
  private readonly parent: Int32Array;
  private readonly queue: Int32Array;
  private count = 0;
  private current = -1;

  constructor(states: number) {
    this.depth = new Int32Array(states);
    this.parent = new Int32Array(states);
    this.queue = new Int32Array(states);
  }

  private readonly visit = (next: number): void => {
    if (this.depth[next] !== 0) return;
    this.depth[next] = this.current < 0 ? 1 : this.depth[this.current] + 1;
    this.parent[next] = this.current;
    this.queue[this.count++] = next;
  };

  /** Returns the nearest goal, or -1 once all states in reach have been visited. */
  run(sources: readonly number[], neighbours: Neighbours, isGoal?: (state: number) => boolean): number {
    const { depth, queue, visit } = this;
    for (let i = 0; i < this.count; i++) depth[queue[i]] = 0;
    this.count = 0;
    this.current = -1;
    for (const source of sources) visit(source);
    for (let head = 0; head < this.count; head++) {
      this.current = queue[head];
      if (isGoal?.(this.current)) return this.current;
      neighbours(this.current, visit);
    }
    return -1;
  }

  /** The states that the last run reached, nearest first. */
  get reached(): Int32Array {
    return this.queue.subarray(0, this.count);
  }

  /** The moves to each state, and -1 for those that the last run did not reach. */
  distances(): Int32Array {
    const distances = this.depth.slice();
    for (let state = 0; state < distances.length; state++) distances[state]--;
    return distances;
  }

  /** The way from a reached state back to its source. It is empty for -1. */
  pathFrom(state: number): number[] {
    const path: number[] = [];
    for (let at = state; at >= 0; at = this.parent[at]) path.push(at);
    return path;
  }
}
