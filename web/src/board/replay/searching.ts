import { eventNames, type SearchStepKind } from "../../engine/shared.js";
import type { Search } from "../../engine/types.js";
import { Heap, type Ranked } from "../heap.js";

/** What a search knows of a state: a cell, and the keys that are held there. */
export interface Node extends Ranked {
  cell: number;
  held: number;
  /** The start has none. */
  parent?: Node;
  cost: number;
  moves: number;
  closed: boolean;
  onRoute: boolean;
}

export interface SearchEvent {
  kind: SearchStepKind;
  node: Node;
  /** The node's cost before this step. */
  costBefore: number;
}

const eventSize = 6;

/** A search part of the way through the engine's events. It decides nothing, and goes back by replaying. */
export class Searching {
  readonly length: number;
  position = 0;
  /** The last one that was played. */
  event?: SearchEvent;
  /** For each cell, the state that was last touched there. */
  readonly shown = new Map<number, Node>();
  private readonly nodes = new Map<number, Node>();
  private list: Node[] = [];
  private heap = new Heap<Node>();

  constructor(readonly search: Search) {
    this.length = search.events.length / eventSize;
  }

  /** A lesson's board takes a step a second, and a large one a few minutes in all. */
  get stepsPerSecond(): number {
    return Math.max(1, this.length / 200);
  }

  get usesHeap(): boolean {
    return this.search.method !== "bfs" && this.search.method !== "dfs";
  }

  /** The queue from its front, the stack from its bottom, or the heap's array. */
  get frontier(): readonly Node[] {
    return this.usesHeap ? this.heap.items : this.list;
  }

  /** The state that is being worked on. */
  get current(): Node | undefined {
    const { kind, node } = this.event ?? {};
    if (kind === "finish" || kind === "fail") return undefined;
    if (kind === "trace" || kind === "backtrack") return node?.parent;
    if (this.search.method === "dfs" || kind === "take" || kind === "arrive") return node;
    return node?.parent;
  }

  nextKind(position = this.position): SearchStepKind | undefined {
    return eventNames[this.search.events[eventSize * position]];
  }

  /** The cell that the step after a position moves the search to, or -1 if it is another kind of step. */
  nextCell(position = this.position): number {
    const { events, method, open } = this.search;
    const [kind, [, state, parent]] = [this.nextKind(position), events.subarray(eventSize * position)];
    const moves = kind === (method === "dfs" ? "add" : "take");
    if (state === parent || !(moves || kind === "backtrack")) return -1;
    return (moves ? state : parent) % open.length;
  }

  seek(position: number): void {
    if (position < this.position) {
      [this.position, this.event, this.list, this.heap] = [0, undefined, [], new Heap()];
      this.nodes.clear();
      this.shown.clear();
    }
    while (this.position < Math.min(position, this.length)) this.play(eventSize * this.position++);
  }

  private play(at: number): void {
    const { events, method, open } = this.search;
    const [kind, state, cost] = [eventNames[events[at]], events[at + 1], events[at + 3]];
    const node = this.nodes.get(state) ?? {
      state,
      cell: state % open.length,
      held: Math.floor(state / open.length),
      estimate: method === "greedy" || method === "astar" ? events[at + 5] : 0,
      priority: 0,
      cost,
      moves: 0,
      closed: false,
      onRoute: false,
    };
    this.event = { kind, node, costBefore: node.cost };
    this.nodes.set(state, node);
    this.shown.set(node.cell, node);
    node.parent = state === events[at + 2] ? undefined : this.nodes.get(events[at + 2]);
    [node.cost, node.moves] = [cost, events[at + 4]];
    node.priority = (method === "greedy" ? 0 : cost) + node.estimate;
    if (kind === "begin" || kind === "add") (this.usesHeap ? this.heap : this.list).push(node);
    else if (kind === "relax") this.heap.decreaseKey(node);
    else if (kind === "take" || kind === "backtrack") {
      node.closed = true;
      if (this.usesHeap) this.heap.pop();
      else if (kind === "take") this.list.shift();
      else this.list.pop();
    } else if (kind === "arrive") node.onRoute = true;
    else if (kind === "trace" && node.parent) {
      node.parent.onRoute = true;
      this.shown.set(node.parent.cell, node.parent);
    }
  }
}
