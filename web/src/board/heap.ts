/** A state of a best-first search. The least priority comes first, then the least estimate, then the lowest state. */
export interface Ranked {
  state: number;
  priority: number;
  estimate: number;
}

const precedes = (a: Ranked, b: Ranked): boolean =>
  (a.priority - b.priority || a.estimate - b.estimate || a.state - b.state) < 0;

/** A binary heap, in the order of Go's in internal/solve. */
export class Heap<T extends Ranked> {
  /** The children of item i are 2i + 1 and 2i + 2. */
  readonly items: T[] = [];

  push(item: T): void {
    this.siftUp(item, this.items.length);
  }

  /** Moves an item whose priority has fallen. */
  decreaseKey(item: T): void {
    this.siftUp(item, this.items.indexOf(item));
  }

  pop(): T | undefined {
    const { items } = this;
    const [top, last] = [items[0], items.pop()];
    if (!last || items.length === 0) return top;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && precedes(items[child + 1], items[child])) child++;
      if (!precedes(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top;
  }

  private siftUp(item: T, from: number): void {
    const { items } = this;
    let at = from;
    for (; at > 0 && precedes(item, items[(at - 1) >> 1]); at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }
}
