import type { Engine } from "../../../engine/engine.js";
import type { CheckResult } from "../../../engine/schema.js";
import type { Params } from "../../../engine/types.js";
import { number, t } from "../../../i18n.js";
import { isPerfect } from "../../../program/judge.js";
import type { Program, Run } from "../../../program/program.js";
import { cellList, faultWords, flawWords } from "../../../program/words.js";

/** One sentence of a verdict, and where it points. */
export interface Finding {
  text: string;
  good?: boolean;
  /** The step to show it at, if that is not the last. */
  step?: number;
  /** Cells to draw a loop through, or to cross out. */
  loop?: number[];
  cells?: number[];
  line?: number;
  /** Another seed, which shows what this one does not. */
  seed?: string;
}

/** A bug can hide on one seed, so a maze that is perfect is made again with so many others. */
const moreSeeds = 200;

/** The cells of a solver's route that the engine is asked about. No route on a lesson's board needs as many. */
const longestRoute = 10_000;

/** Where two joined cells had different numbers before a step, the code had lost track of its sets. */
function markWords({ maze: { steps } }: Run, step: number, pair: number[]): string {
  const { ends = [], cells = [], numbers = [] } = steps.marks ?? {};
  const before = cells.slice(0, ends[step - 2] ?? 0);
  const [a, b] = pair.map((cell) => numbers[before.lastIndexOf(cell)] ?? -1);
  const words = t(` Yet before it they were marked #${a} and #${b}.`, ` 그런데 그 직전의 표시는 #${a}, #${b}였습니다.`);
  return a >= 0 && b >= 0 && a !== b ? words : "";
}

function flawsOf(run: Run): Finding[] {
  const { loop, loops, unreached } = run.findings;
  const found: Finding[] = [];
  const step = run.eventEnds.findIndex((end) => loop && end > loop.event) + 1;
  if (loop && step > 0) {
    const [a, b] = [loop.cells[0], loop.cells[loop.cells.length - 1]];
    const more =
      loops > 1 ? t(` There are ${number(loops)} loops in all.`, ` 순환은 모두 ${number(loops)}개입니다.`) : "";
    const text = t(
      `Step ${number(step)} closed a loop: ${a} and ${b} were joined already.`,
      `${number(step)}단계에서 순환이 생겼습니다. ${a}번과 ${b}번 칸은 이미 이어져 있었습니다.`,
    );
    found.push({ text: text + markWords(run, step, [a, b]) + more, step, loop: loop.cells });
  }
  if (unreached.length) {
    const text = t(
      `These cells were never reached: ${cellList(unreached)}.`,
      `출발에서 닿지 못한 칸이 있습니다: ${cellList(unreached)}.`,
    );
    found.push({ text, cells: unreached });
  }
  return found;
}

async function carverVerdict(program: Program, run: Run, signal: AbortSignal): Promise<Finding[]> {
  if (!isPerfect(run.findings)) return flawsOf(run);
  let failed: { seed: string; why: string } | undefined;
  const fault = await program.carveMany(1, moreSeeds, signal, (findings, seed) => {
    if (!isPerfect(findings)) failed ??= { seed, why: `${flawWords(findings)}.` };
  });
  failed ??= fault && { seed: fault.seed, why: faultWords(fault) };
  if (failed) {
    const { seed, why } = failed;
    const which = seed ? t(`seed ${seed}`, `시드 ${seed}`) : t("another seed", "다른 시드");
    return [
      {
        text: t(
          `This maze is perfect, but that of ${which} is not: ${why}`,
          `이 미로는 완전하지만 ${which}에서는 그렇지 않습니다: ${why}`,
        ),
        seed,
      },
    ];
  }
  const { cells, passages } = run.maze.stats;
  const text = t(
    `A perfect maze: ${passages} passages join all ${cells} cells, with no loop. So are those of ${moreSeeds} more seeds.`,
    `완전 미로입니다. 통로 ${passages}개가 ${cells}칸을 순환 없이 모두 잇습니다. 다른 시드 ${moreSeeds}개에서도 그렇습니다.`,
  );
  return [{ text, good: true }];
}

function routeFinding({ verdict, moves, fewestMoves }: CheckResult, route: number[], { maze }: Run): Finding {
  const [at, next] = route.slice(moves, moves + 2);
  if (verdict === "shortest")
    return { text: t(`A shortest route: ${moves} moves.`, `가장 짧은 길입니다: ${moves}걸음.`), good: true };
  if (verdict === "longer") {
    const text = t(
      `The route reaches the goal in ${moves} moves, but ${fewestMoves} are enough.`,
      `${moves}걸음 만에 도착하지만, 가장 짧은 길은 ${fewestMoves}걸음입니다.`,
    );
    return { text, good: true };
  }
  if (verdict === "wrong-start") {
    const text = t(
      `The route begins at ${at}, and the start is ${maze.start}.`,
      `길이 ${at}번 칸에서 시작하는데 출발은 ${maze.start}번 칸입니다.`,
    );
    return { text, cells: [at] };
  }
  if (verdict === "unfinished") {
    const text = t(
      `The route stops at ${at}, and the goal is ${maze.goals[0]}.`,
      `길이 ${at}번 칸에서 끝나는데 도착은 ${maze.goals[0]}번 칸입니다.`,
    );
    return { text, cells: [at] };
  }
  const text = t(
    `Move ${moves + 1} of the route goes from ${at} to ${next}, and no passage does.`,
    `길의 ${moves + 1}번째 걸음이 ${at}번 칸에서 ${next}번 칸으로 가는데, 그런 통로는 없습니다.`,
  );
  return { text, cells: [at, next] };
}

export interface Verdict {
  findings: Finding[];
  /** The legal part of a solver's route. */
  route: number[];
}

/** The engine marks a solver's route, on the maze of the given parameters. */
export async function verdictOf(
  engine: Engine,
  params: Params,
  program: Program,
  run: Run,
  signal: AbortSignal,
): Promise<Verdict> {
  if (run.fault) {
    const loops = flawsOf(run).filter(({ loop }) => loop);
    return { findings: [{ text: faultWords(run.fault), line: run.fault.line }, ...loops], route: [] };
  }
  if (!run.solves) return { findings: await carverVerdict(program, run, signal), route: [] };
  const route = (run.route ?? []).slice(0, longestRoute).filter((cell, i, all) => cell !== all[i - 1]);
  if (route.length === 0) {
    const marked = new Set(run.maze.steps.marks?.cells);
    const cells = program.judge.cells.filter((cell) => !marked.has(cell));
    const text = t(
      "It returned no route. Return a list of cells, from the start to the goal.",
      "길을 돌려주지 않았습니다. 출발부터 도착까지의 칸 목록을 return 하세요.",
    );
    const unmarked = t(
      `These cells were never marked: ${cellList(cells)}.`,
      `한 번도 표시하지 않은 칸: ${cellList(cells)}.`,
    );
    return { findings: [{ text }, ...(marked.size && cells.length ? [{ text: unmarked, cells }] : [])], route };
  }
  const cells = route.map((cell) => (cell in run.maze.open ? cell : run.maze.open.length));
  const { value } = await engine.ask<CheckResult>(
    "check",
    { params: { ...params, "route-cells": cells.join() } },
    signal,
  );
  return {
    findings: [routeFinding(value, route, run)],
    route: value.verdict === "wrong-start" ? [] : route.slice(0, value.moves + 1),
  };
}
