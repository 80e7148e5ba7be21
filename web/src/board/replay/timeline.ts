import { Ground, type Maze } from "../../engine/types.js";
import { distanceRamp, mix, palette } from "../colours.js";
import { deadEnds } from "../layout.js";
import { paintedSides } from "../sides.js";
import type { Scene } from "../view.js";
import { Carving } from "./carving.js";
import { Pace } from "./pace.js";

/** The seconds at which carving, the flood and the solution end. */
export const carveEnd = 8;
export const floodEnd = 10.5;
export const timelineEnd = 12;

export interface Layers {
  distances: boolean;
  solution: boolean;
  deadEnds: boolean;
}

export function farthest(maze: Maze): number {
  return maze.distances.reduce((most, distance) => Math.max(most, distance), 1);
}

const floorOf = ({ ground }: Maze, cell: number): number =>
  ground[cell] === Ground.filled ? palette.wall : palette.floor;

/** A finished maze with nothing on it but its ends. */
export function stillScene(maze: Maze): Scene {
  const { layout, tiles } = maze;
  const colours = Uint32Array.from(maze.ground, (_, cell) => floorOf(maze, cell));
  return { layout, tiles, colours, open: paintedSides(maze, maze.open), decorate: (pen) => pen.ends(maze) };
}

/** One board's animation: carving, then distance colour, then the solution. */
export class Timeline {
  readonly carving: Carving;
  readonly pace: Pace;
  time = 0;
  private readonly still: Scene;
  private readonly deadEnds: number[];
  private painted = "";

  /** Boards shown together share reach, the distance that gets the last colour. */
  constructor(
    readonly maze: Maze,
    private readonly reach = farthest(maze),
  ) {
    this.carving = new Carving(maze);
    this.pace = new Pace(maze.steps, maze.stats.passages);
    this.still = stillScene(maze);
    this.deadEnds = deadEnds(maze);
  }

  /** Moves by exactly one step of carving, or by a little of what follows. */
  step(direction: number): void {
    if (this.time > carveEnd || (this.time === carveEnd && direction > 0)) {
      this.time = Math.max(carveEnd, Math.min(timelineEnd, this.time + direction / 10));
    } else {
      this.time = carveEnd * this.pace.timeOf(this.pace.positionAt(this.time / carveEnd) + direction);
    }
  }

  scene(layers: Layers): Scene {
    const { carving, maze, time } = this;
    carving.seek(this.pace.positionAt(time / carveEnd));
    if (!carving.finished) {
      return {
        ...this.still,
        colours: carving.colours,
        open: carving.open,
        decorate(pen) {
          carving.decorate(pen, time);
          // Keys and doors are placed last.
          pen.ends(maze, -1);
        },
      };
    }
    const share = (from: number, to: number): number => Math.max(0, Math.min(1, (time - from) / (to - from)));
    const shown = layers.solution ? Math.ceil(share(floodEnd, timelineEnd) * maze.route.length) : 0;
    // A line is too thin to show a hidden picture, so its cells are filled in.
    const filled = maze.params.reveal ? shown : 0;
    this.paint(layers.distances ? Math.ceil(share(carveEnd, floodEnd) * (this.reach + 1)) : 0, filled);
    return {
      ...this.still,
      route: maze.route,
      routeShown: shown - filled,
      dots: layers.deadEnds ? this.deadEnds : undefined,
    };
  }

  /** Colours the cells that are nearer to the start than front, and over them so many cells of the route. */
  private paint(front: number, filled: number): void {
    if (this.painted === `${front} ${filled}`) return;
    this.painted = `${front} ${filled}`;
    const [{ colours }, { distances, route }] = [this.still, this.maze];
    const scale = (distanceRamp.length - 1) / this.reach;
    for (let cell = 0; cell < colours.length; cell++) {
      const distance = distances[cell];
      colours[cell] =
        distance >= 0 && distance < front ? distanceRamp[(distance * scale) | 0] : floorOf(this.maze, cell);
      if (filled) colours[cell] = mix(colours[cell], palette.floor, 0.7);
    }
    for (const cell of route.slice(0, filled)) colours[cell] = palette.walkLine;
  }
}
