// Runs a pupil's code on a board, and turns what it did into a maze with steps.
import { type Colour, palette, pastel } from "../board/colours.js";
import { links } from "../board/layout.js";
import { stepNames } from "../engine/shared.js";
import type { Marks, Maze, Source, Steps } from "../engine/types.js";
import { eventSize, type Fault, firstNumberMark, type Job, markNames, Op, type Outcome } from "../sandbox/protocol.js";
import { type Findings, Judge } from "./judge.js";
import { runJob } from "./sandbox.js";

const markColours: Record<(typeof markNames)[number], Colour> = {
  mint: palette.stack,
  pink: palette.walk,
  orange: palette.frontier,
  blue: palette.streak,
  green: palette.active,
  purple: palette.hunted,
  yellow: palette.head,
  red: palette.alarm,
};

/** Of a run that was stopped as endless, only so many steps are worth a look. */
const endlessSteps = 1000;

/** A run in steps. A step ends where the code yields, or opens a second wall. */
interface Trace {
  steps: Steps & { marks: Marks };
  /** For each step: its line, what it yielded as words, and the index of the event after it. */
  lines: number[];
  texts: string[];
  eventEnds: number[];
}

export interface Run extends Omit<Trace, "steps">, Pick<Outcome, "solves" | "route" | "fault"> {
  /** The carver's maze, or the one that the solver was given, with the steps. */
  maze: Maze;
  findings: Findings;
  /** A carver's maze as a file. */
  file: Source;
}

function traceOf({ events, texts: yielded, solves, fault }: Outcome): Trace {
  const [kinds, cells, heads, ends, marked, colours, numbers, lines, eventEnds]: number[][] = Array.from(
    { length: 9 },
    () => [],
  );
  const texts: string[] = [];
  const [carve, keep, visit] = (["carve", "keep", "visit"] as const).map((name) => stepNames.indexOf(name));
  const opened = new Set<number>();
  const most = fault?.kind === "steps" || fault?.kind === "time" ? endlessSteps : Number.POSITIVE_INFINITY;
  let [kind, cell, other, line] = [visit, 0, 0, 0];
  const endStep = (event: number, head = -1, text = ""): void => {
    kinds.push(kind);
    cells.push(cell, other);
    heads.push(head);
    ends.push(marked.length);
    lines.push(line);
    texts.push(text);
    eventEnds.push(event);
    [kind, line] = [visit, 0];
  };
  for (let at = 0; at < events.length && kinds.length < most; at += eventSize) {
    const [op, first, second] = [events[at], events[at + 1], events[at + 2]];
    if (op === Op.yield) endStep(at / eventSize + 1, first, yielded[second]);
    else if (op === Op.open) {
      if (kind !== visit) endStep(at / eventSize);
      const wall = Math.min(first, second) * 0x10000 + Math.max(first, second);
      [kind, cell, other, line] = [opened.has(wall) ? keep : carve, first, second, events[at + 3]];
      opened.add(wall);
    } else if (op === Op.mark) {
      marked.push(first);
      numbers.push(second - firstNumberMark);
      colours.push(
        second >= firstNumberMark ? pastel(second - firstNumberMark) : (markColours[markNames[second - 1]] ?? 0),
      );
      if (kind === visit) line = events[at + 3];
    }
  }
  if (kind !== visit || marked.length > (ends.at(-1) ?? 0)) endStep(events.length / eventSize);
  const marks = { solves, heads, ends, cells: marked, colours, numbers };
  return { steps: { kinds: Uint8Array.from(kinds), cells: Uint16Array.from(cells), marks }, lines, texts, eventEnds };
}

/** Some code, on one board. */
export class Program {
  readonly judge: Judge;
  private readonly neighbours: number[][] = [];
  private readonly links: number[][] = [];

  /** A carver gets the board's cells and ends, and a solver its passages too. */
  constructor(
    readonly source: string,
    readonly board: Maze,
  ) {
    this.judge = new Judge(board);
    for (const cell of this.judge.cells) {
      this.neighbours[cell] = this.judge.draft.neighbours(cell);
      this.links[cell] = links(board.layout, board.open, cell);
    }
  }

  /** The board's seed, so many further on. */
  seedAfter(count: number): string {
    return String(BigInt.asUintN(64, BigInt(this.board.params.seed ?? 0) + BigInt(count)));
  }

  private job(seeds: string[], detail: Job["detail"]): Job {
    const { source, neighbours, links, board, judge } = this;
    const { cells } = judge;
    // A random walk covers a board in about 160 steps a cell at the largest size.
    const limits = { mostSteps: 20_000 + 500 * cells.length, milliseconds: 2000 + (cells.length * seeds.length) / 5 };
    return { source, cells, neighbours, links, start: board.start, goal: board.goals[0], seeds, detail, ...limits };
  }

  /** The board as it is before any code has run. */
  blank(): Run {
    return this.runOf({ solves: /function\s*\*?\s*solve\b/.test(this.source), events: new Int32Array(), texts: [] });
  }

  async run(detail: "steps" | "lines", signal: AbortSignal): Promise<Run> {
    return this.runOf(await runJob(this.job([this.seedAfter(0)], detail), signal));
  }

  private runOf(outcome: Outcome): Run {
    const { board, judge } = this;
    const { solves, route, fault } = outcome;
    const { steps, ...trace } = traceOf(outcome);
    const [findings] = judge.runs(outcome.events);
    const { draft, cells } = judge;
    const stats = {
      ...board.stats,
      passages: steps.kinds.filter((kind) => stepNames[kind] === "carve").length,
      loops: findings.loops,
      deadEnds: findings.deadEnds,
      solutionLength: findings.route.length,
    };
    // Each passage that closes no loop joins two areas.
    stats.components = cells.length - stats.passages + stats.loops;
    const carved = {
      code: "",
      params: { algo: "mine" },
      open: draft.open.slice(),
      distances: draft.passages.distancesFrom(board.start),
      route: findings.route,
      stats,
    };
    const file = { params: {}, body: Uint8Array.from(new TextEncoder().encode(draft.json())) };
    return { ...trace, solves, route, fault, findings, file, maze: { ...board, ...(!solves && carved), steps } };
  }

  /**
   * Carves the mazes of so many seeds, from the one that is "from" after the board's. Use may read each one's passages
   * from the judge. It returns the fault that ended them early.
   */
  async carveMany(
    from: number,
    count: number,
    signal: AbortSignal,
    use: (findings: Findings, seed: string) => void,
  ): Promise<(Fault & { seed: string }) | undefined> {
    const seeds = Array.from({ length: count }, (_, i) => this.seedAfter(from + i));
    const { events, fault, runs: whole } = await runJob(this.job(seeds, "walls"), signal);
    const runs = this.judge.runs(events);
    for (const seed of seeds.slice(0, whole)) use(runs.next().value, seed);
    // A worker that had to be ended says nothing of how far it came.
    return fault && { ...fault, seed: fault.line || events.length ? seeds[whole] : "" };
  }
}
