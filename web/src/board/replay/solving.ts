import { stepNames } from "../../engine/shared.js";
import { type Maze, type Runner, stepAt } from "../../engine/types.js";
import { palette } from "../colours.js";
import type { Scene } from "../view.js";
import { stillScene } from "./timeline.js";

const frontier = stepNames.indexOf("frontier");

/**
 * A solver part of the way through its steps. Putting a cell on the frontier
 * takes no step, or the solvers that have one would race at half the pace.
 */
export class Solving {
  readonly length: number;
  position = 0;
  private next = 0;
  private head = -1;
  private seen = 0;
  private readonly still: Scene;

  constructor(
    private readonly maze: Maze,
    readonly runner: Runner,
  ) {
    this.length = runner.steps.kinds.filter((kind) => kind !== frontier).length;
    this.still = stillScene(maze);
  }

  get finished(): boolean {
    return this.position === this.length;
  }

  get visited(): number {
    return this.finished ? this.runner.visited : this.seen;
  }

  seek(position: number): void {
    const { colours } = this.still;
    if (position < this.position) {
      colours.fill(palette.floor);
      [this.position, this.next, this.seen, this.head] = [0, 0, 0, -1];
    }
    const { steps } = this.runner;
    while (this.position < Math.min(position, this.length) || steps.kinds[this.next] === frontier) {
      const { kind, cell, other } = stepAt(steps, this.next++);
      if (kind === "frontier") {
        colours[cell] = palette.frontier;
        continue;
      }
      this.position++;
      if (colours[other] === palette.floor || colours[other] === palette.frontier) this.seen++;
      if (kind === "walk" || kind === "backtrack") colours[cell] = kind === "walk" ? palette.stack : palette.streak;
      colours[other] = kind === "fill" ? palette.filled : kind === "visit" ? palette.streak : palette.stack;
      this.head = kind === "fill" ? -1 : other;
    }
  }

  scene(): Scene {
    const { maze, head, finished, runner, position } = this;
    return {
      ...this.still,
      route: runner.path,
      routeShown: finished ? runner.path.length : 0,
      decorate(pen) {
        pen.ends(maze);
        if (!finished) pen.head(head, palette.head, position / 20);
      },
    };
  }
}
