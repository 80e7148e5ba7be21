import { Heap, type Ranked } from "./heap.js";
import type { Neighbours } from "./search.js";

enum Status {
  unseen,
  open,
  closed,
}

/** Dijkstra's algorithm over states numbered from 0. It keeps its arrays, so a run costs only what it reaches. */
export class Dijkstra {
  private readonly status: Uint8Array;
  private readonly costs: Float64Array;
  private readonly parent: Int32Array;
  private reached: number[] = [];

  constructor(states: number) {
    this.status = new Uint8Array(states);
    this.costs = new Float64Array(states);
    this.parent = new Int32Array(states);
  }

  /** Returns a cheapest route with both its ends, or null. A cost of Infinity forbids a move. */
  run(from: number, to: number, neighbours: Neighbours, costOf: (a: number, b: number) => number): number[] | null {
    const { status, costs, parent } = this;
    for (const state of this.reached) status[state] = Status.unseen;
    const [reached, heap] = [[from], new Heap<Ranked>()];
    this.reached = reached;
    let here = from;
    const relax = (next: number): void => {
      if (status[next] === Status.closed) return;
      const price = costOf(here, next);
      const cost = costs[here] + price;
      if (price === Number.POSITIVE_INFINITY || (status[next] === Status.open && cost >= costs[next])) return;
      if (status[next] === Status.unseen) reached.push(next);
      status[next] = Status.open;
      costs[next] = cost;
      parent[next] = here;
      heap.push({ state: next, priority: cost, estimate: 0 });
    };
    for (costs[from] = 0; here !== to; ) {
      // A state is in the heap once for each time that its cost fell.
      if (status[here] !== Status.closed) {
        status[here] = Status.closed;
        neighbours(here, relax);
      }
      const next = heap.pop();
      if (!next) return null;
      here = next.state;
    }
    const route = [to];
    for (; here !== from; route.push(here)) here = parent[here];
    return route.reverse();
  }
}
