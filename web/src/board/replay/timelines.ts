import type { Maze } from "../../engine/types.js";
import { carveEnd, farthest, floodEnd, type Layers, Timeline, timelineEnd } from "./timeline.js";

/** Boards that play together, on one scale of distance. */
export class Timelines {
  readonly all: Timeline[];
  /** Mazes that come with no steps begin with the flood. */
  private readonly begin: number;

  constructor(
    mazes: Maze[],
    private readonly layers: Layers,
  ) {
    const reach = Math.max(...mazes.map(farthest));
    this.all = mazes.map((maze) => new Timeline(maze, reach));
    this.begin = mazes.some(({ steps }) => steps.kinds.length) ? 0 : carveEnd;
    this.seek(0);
  }

  progress(): number {
    const earliest = Math.min(timelineEnd, ...this.all.map(({ time }) => time));
    return Math.max(0, earliest - this.begin) / (timelineEnd - this.begin);
  }

  seek(progress: number): void {
    for (const timeline of this.all) timeline.time = this.begin + progress * (timelineEnd - this.begin);
  }

  /** After single steps the boards' clocks differ. None floods until all are carved. */
  advance(seconds: number): void {
    const allCarved = this.all.every(({ time }) => time >= carveEnd);
    for (const timeline of this.all) {
      timeline.time = Math.min(timeline.time + seconds, allCarved ? timelineEnd : carveEnd);
      if (allCarved && !this.layers.distances) timeline.time = Math.max(timeline.time, floodEnd);
    }
  }

  step(direction: number): void {
    const carving = this.all.filter(({ time }) => time < carveEnd);
    for (const timeline of direction > 0 && carving.length ? carving : this.all) {
      timeline.step(direction);
      timeline.time = Math.max(timeline.time, this.begin);
    }
  }

  /** Ties are marked too, unless all tie. Someone's own maze competes only if it is in one piece. */
  hasFewestDeadEnds({ maze }: Timeline): boolean {
    const whole = this.all.filter((timeline) => timeline.maze.stats.components === 1);
    const counts = whole.map((timeline) => timeline.maze.stats.deadEnds);
    return (
      maze.stats.components === 1 &&
      maze.stats.deadEnds === Math.min(...counts) &&
      maze.stats.deadEnds < Math.max(...counts)
    );
  }
}
