import { stepNames } from "../engine/shared.js";
import type { Steps } from "../engine/types.js";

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

  constructor({ kinds }: Steps, passages: number) {
    const [carve, walk] = [stepNames.indexOf("carve"), stepNames.indexOf("walk")];
    let [first, nearlyAll] = [0, kinds.length];
    if (kinds.includes(walk)) {
      first = kinds.findIndex((kind) => kind === carve || stepNames[kind] === "draft");
      for (let left = Math.floor(passages / 20); left > 0; left--) nearlyAll = kinds.lastIndexOf(carve, nearlyAll - 1);
    }
    const total = Math.max(kinds.length, 1);
    const tailTime = Math.min((kinds.length - nearlyAll) / (total - first), lastCellsShare);
    const firstTime = Math.min(first / total, firstWalkShare);
    this.steps = [0, first, nearlyAll, kinds.length];
    this.times = [0, firstTime, 1 - tailTime * (1 - firstTime), 1];
  }

  positionAt(time: number): number {
    return Math.floor(convert(time, this.times, this.steps) + 1e-6);
  }

  timeOf(position: number): number {
    return convert(position, this.steps, this.times);
  }

  /** Which stretch, if any, is running clearly faster than the middle one. */
  hurried(position: number): "first" | "last" | undefined {
    const rate = (i: number): number => (this.steps[i + 1] - this.steps[i]) / (this.times[i + 1] - this.times[i]);
    if (position < this.steps[1]) return rate(0) > 1.2 * rate(1) ? "first" : undefined;
    return position > this.steps[2] && rate(2) > 1.2 * rate(1) ? "last" : undefined;
  }
}

function convert(value: number, from: number[], to: number[]): number {
  const end = from.findIndex((knot) => knot > value);
  if (end <= 0) return end === 0 ? to[0] : to[to.length - 1];
  return to[end - 1] + ((value - from[end - 1]) / (from[end] - from[end - 1])) * (to[end] - to[end - 1]);
}
