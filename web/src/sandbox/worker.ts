// Runs a pupil's code, which follows this script in the same worker, and records what it does.
import {
  eventSize,
  type Fault,
  type FaultKind,
  firstNumberMark,
  type Job,
  markNames,
  mostEvents,
  Op,
  type Outcome,
} from "./protocol.js";
import { seededRandom } from "./random.js";

declare const self: {
  /** Runs the code's top level afresh, and returns its carve and its solve. */
  load(): unknown[];
  Worker?: unknown;
  onmessage: ((event: MessageEvent<{ job: Job; linesBefore: number }>) => void) | null;
  postMessage(outcome: Outcome, transfer: Transferable[]): void;
};

class Refusal extends Error {
  constructor(
    readonly kind: FaultKind,
    detail = "",
  ) {
    super(detail);
  }
}

function shown(value: unknown, depth = 0): string {
  if (typeof value === "string") return `"${value}"`;
  if (typeof value !== "object" || value === null || depth > 1) return String(value);
  const items = Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.entries(value);
  return `[${items.slice(0, 30).map((item) => shown(item, depth + 1))}]`;
}

class Recorder {
  private events = new Int32Array(1024);
  private length = 0;
  private readonly texts: string[] = [];
  private readonly deadline: number;
  private calls = 0;
  private lastLine = 0;
  private solves = false;
  private route?: number[];
  /** What has been logged or yielded in this step. */
  private words: string[] = [];

  constructor(
    private readonly job: Job,
    private readonly linesBefore: number,
  ) {
    this.deadline = performance.now() + job.milliseconds;
  }

  /** The innermost line of the pupil's code in an error's stack. */
  private lineOf(error: unknown): number {
    const places = error instanceof Error ? String(error.stack).matchAll(/:(\d+):\d+\)?$/gm) : [];
    return Array.from(places, ([, line]) => Number(line) - this.linesBefore).find((line) => line > 0) ?? 0;
  }

  private record(op: Op, first = -1, second = -1): void {
    const { detail } = this.job;
    if ((op === Op.mark || op === Op.yield) && (detail === "walls" || this.length > mostEvents * eventSize)) return;
    if (this.length === this.events.length) {
      const full = this.events;
      this.events = new Int32Array(2 * this.length);
      this.events.set(full);
    }
    const line = detail === "lines" && op <= Op.mark ? this.lineOf(new Error()) : 0;
    this.lastLine = line || this.lastLine;
    this.events.set([op, first, second, line], this.length);
    this.length += eventSize;
  }

  /** A loop that never yields is stopped at one of its calls, which gives its line. */
  private watchClock(): void {
    if (++this.calls % 1024 === 0 && performance.now() > this.deadline) throw new Refusal("time");
  }

  private maze(random: () => number): object {
    const { cells, neighbours, links, start, goal, mostSteps } = this.job;
    let opened = 0;
    const refuse = (kind: FaultKind, name: string, ...values: unknown[]): never => {
      throw new Refusal(kind, `maze.${name}(${values.map((value) => shown(value)).join(", ")})`);
    };
    const checked = (name: string, ...values: unknown[]): void => {
      this.watchClock();
      if (!values.every((value) => typeof value === "number" && neighbours[value])) refuse("cell", name, ...values);
    };
    const below = (count: number): number => {
      this.watchClock();
      return Math.floor(random() * count);
    };
    const itemsOf = (name: string, list: Iterable<unknown>): unknown[] =>
      typeof list === "object" && list?.[Symbol.iterator] ? [...list] : refuse("list", name, list);
    const around = (name: string, table: number[][], cell: number): number[] => {
      checked(name, cell);
      return table[cell].slice();
    };
    const made: number[][] = [];
    return {
      cells: cells.slice(),
      start,
      goal,
      neighbours: (cell: number) => around("neighbours", neighbours, cell),
      neighbors: (cell: number) => around("neighbors", neighbours, cell),
      links: (cell: number) =>
        this.solves
          ? around("links", links, cell)
          : around("links", neighbours, cell).filter((next) => made[cell]?.includes(next)),
      open: (cell: number, other: number) => {
        checked("open", cell, other);
        if (this.solves) refuse("solver-opens", "open", cell, other);
        if (!neighbours[cell].includes(other)) refuse("neighbours", "open", cell, other);
        if (++opened > mostSteps) throw new Refusal("steps");
        if (!made[cell]?.includes(other))
          [made[cell], made[other]] = [
            [...(made[cell] ?? []), other],
            [...(made[other] ?? []), cell],
          ];
        this.record(Op.open, cell, other);
      },
      mark: (cell: number, mark?: unknown) => {
        checked("mark", cell);
        const isNumber = Number.isInteger(mark) && Number(mark) >= 0 && Number(mark) < 1e9;
        const value = isNumber ? firstNumberMark + Number(mark) : (markNames as readonly unknown[]).indexOf(mark) + 1;
        if (value === 0 && mark !== undefined && mark !== null) refuse("mark", "mark", cell, mark);
        this.record(Op.mark, cell, value);
      },
      random: (count: number) =>
        Number.isInteger(count) && count > 0 ? below(count) : refuse("random", "random", count),
      pick: (list: Iterable<unknown>) => {
        const items = Array.isArray(list) ? list : itemsOf("pick", list);
        return items.length ? items[below(items.length)] : refuse("list", "pick", items);
      },
      // In place, since a pupil who ignores the result expects that.
      shuffle: (list: Iterable<unknown>) => {
        const items = Array.isArray(list) ? list : itemsOf("shuffle", list);
        for (let last = items.length - 1; last > 0; last--) {
          const other = below(last + 1);
          [items[last], items[other]] = [items[other], items[last]];
        }
        return items;
      },
    };
  }

  private say(text: string): void {
    if (this.job.detail === "lines" && this.words.length < 10) this.words.push(text);
  }

  private endStep(head = -1): void {
    const count = this.words.length && this.texts.push(this.words.splice(0).join(" · ").slice(0, 200));
    this.record(Op.yield, head, count - 1);
  }

  private runSeed(seed: string): void {
    Math.random = seededRandom(seed);
    const [carve, solve] = self.load();
    const main = carve ?? solve;
    if (typeof main !== "function") throw new Refusal("no-function");
    if (carve && solve) throw new Refusal("two-functions");
    this.solves = !carve;
    let result = main(this.maze(Math.random));
    if (result instanceof Promise || result?.[Symbol.asyncIterator]) throw new Refusal("async");
    if (typeof result?.next === "function") {
      let step = result.next();
      for (let steps = 1; !step.done; step = result.next()) {
        if (++steps > this.job.mostSteps) throw new Refusal("steps");
        this.watchClock();
        if (typeof step.value === "string") this.say(step.value);
        this.endStep(typeof step.value === "number" && this.job.neighbours[step.value] ? step.value : -1);
      }
      result = step.value;
    }
    if (Array.isArray(result) && result.every(Number.isSafeInteger)) this.route = result;
    if (this.words.length) this.endStep();
    this.record(Op.end);
  }

  run(): Outcome {
    let fault: Fault | undefined;
    console.log = (...values: unknown[]) =>
      this.say(values.map((value) => (typeof value === "string" ? value : shown(value))).join(" "));
    try {
      for (const seed of this.job.seeds) this.runSeed(seed);
    } catch (error) {
      if (this.words.length) this.endStep();
      const [kind, detail] =
        error instanceof Refusal ? [error.kind, error.message] : (["thrown", String(error)] as const);
      fault = { kind, detail, line: this.lineOf(error) || (kind === "steps" || kind === "time" ? this.lastLine : 0) };
    }
    return {
      solves: this.solves,
      events: this.events.slice(0, this.length),
      texts: this.texts,
      route: this.route,
      fault,
    };
  }
}

// Workers that a worker starts could take all the machine's cores.
self.Worker = undefined;
// Safari gives even a worker with no origin a cache. It is not the page's, but the code has no use for one.
for (let owner: object | null = self; owner; owner = Object.getPrototypeOf(owner))
  Reflect.deleteProperty(owner, "caches");
self.onmessage = ({ data: { job, linesBefore } }) => {
  const outcome = new Recorder(job, linesBefore).run();
  self.postMessage(outcome, [outcome.events.buffer]);
};
