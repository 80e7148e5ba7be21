import { stepNames } from "../../engine/shared.js";
import type { Steps } from "../../engine/types.js";

/** The most of the time that a stretch with next to no carving may take. */
const firstWalkShare = 0.12;
const lastCellsShare = 0.25;

/**
 * Spreads steps over the time from 0 to 1. Random walks can carve nothing for
 * most of their steps, at the beginning or at the end, so those are hurried.
 */
export class Pace {
  private readonly steps: number[];
  private readonly times: number[];

  /** The index in those of where the algorithm's own steps begin. */
  private readonly own: number;

  constructor({ kinds: all }: Steps, passages: number) {
    const [carve, draft, walk] = (["carve", "draft", "walk"] as const).map((name) => stepNames.indexOf(name));
    const isCarving = (kind: number): boolean => kind === carve || kind === draft;
    // A dungeon's parts and rooms, and a route's swaps, are few steps and yet worth a good look.
    const [lastPart, lastRoom] = (["partition", "room"] as const).map((name) =>
      all.lastIndexOf(stepNames.indexOf(name)),
    );
    const reroute = all.indexOf(stepNames.indexOf("reroute"));
    const [from, to] = [lastRoom + 1, reroute < 0 ? all.length : reroute];
    const [begins, ends] = [lastRoom < 0 ? 0 : 0.3, reroute < 0 ? 1 : 0.8];
    const kinds = all.subarray(from, to);
    let [first, nearlyAll] = [0, kinds.length];
    if (kinds.includes(walk)) {
      first = from ? 0 : kinds.findIndex(isCarving);
      for (let left = Math.floor(passages / 20); left > 0 && nearlyAll > first + 1; )
        if (isCarving(kinds[--nearlyAll])) left--;
    }
    const total = Math.max(kinds.length, 1);
    const tailTime = Math.min((kinds.length - nearlyAll) / (total - first), lastCellsShare);
    const firstTime = Math.min(first / total, firstWalkShare);
    const before =
      lastRoom < 0
        ? []
        : [
            [0, 0],
            [lastPart + 1, lastPart < 0 ? 0 : begins / 2],
          ];
    const after = reroute < 0 ? [] : [[all.length, 1]];
    const during = [
      [0, 0],
      [first, firstTime],
      [nearlyAll, 1 - tailTime * (1 - firstTime)],
      [kinds.length, 1],
    ];
    const knots = [
      ...before,
      ...during.map(([step, time]) => [from + step, begins + time * (ends - begins)]),
      ...after,
    ];
    [this.steps, this.times, this.own] = [knots.map(([step]) => step), knots.map(([, time]) => time), before.length];
  }

  positionAt(time: number): number {
    return Math.floor(convert(time, this.times, this.steps) + 1e-6);
  }

  timeOf(position: number): number {
    return convert(position, this.steps, this.times);
  }

  /** Which stretch, if any, is running clearly faster than the middle one. */
  hurried(position: number): "first" | "last" | undefined {
    const [steps, times] = [this.steps.slice(this.own), this.times.slice(this.own)];
    const rate = (i: number): number => (steps[i + 1] - steps[i]) / (times[i + 1] - times[i]);
    if (position < steps[1]) return rate(0) > 1.2 * rate(1) ? "first" : undefined;
    return position > steps[2] && rate(2) > 1.2 * rate(1) ? "last" : undefined;
  }
}

function convert(value: number, from: number[], to: number[]): number {
  const end = from.findIndex((knot) => knot > value);
  if (end <= 0) return end === 0 ? to[0] : to[to.length - 1];
  return to[end - 1] + ((value - from[end - 1]) / (from[end] - from[end - 1])) * (to[end] - to[end - 1]);
}
