import { distance, minus, type Point, plus } from "../../board/layout.js";
import type { Maze } from "../../engine/types.js";
import { Game } from "../../game/game.js";

/** Undo goes back this far. */
const longestTrail = 2000;

const directions: Record<string, Point> = { R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1] };

export const samePlace = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export interface SavedWalk {
  /** The world's code. */
  world: string;
  start: Point;
  place: Point;
  /** The way back from the place, a letter for each move: R, D, L or U. */
  back: string;
  moves: number;
  farthest: number;
}

/** A walk through an endless world, in the world's own cells. */
export class Walk {
  readonly world: string;
  readonly start: Point;
  /** The last of the way to the player, with no loops. */
  readonly trail: Point[];
  moves: number;
  /** The score: the greatest distance from the start so far. */
  farthest: number;
  unsaved = false;

  constructor(
    readonly id: string,
    saved: SavedWalk,
  ) {
    ({ world: this.world, start: this.start, moves: this.moves, farthest: this.farthest } = saved);
    this.trail = [saved.place];
    for (const letter of saved.back) this.trail.unshift(plus(this.trail[0], directions[letter]));
  }

  /** A walk that has not begun. */
  static at(world: string, start: Point): SavedWalk {
    return { world, start, place: start, back: "", moves: 0, farthest: 0 };
  }

  get place(): Point {
    return this.trail[this.trail.length - 1];
  }

  /** From the start in a straight line, in whole cells. */
  get distance(): number {
    return Math.floor(distance(this.start, this.place));
  }

  /** Whether a place is the start, or lies on what is kept of the way from there. */
  hasPassed(place: Point): boolean {
    return [this.start, ...this.trail].some((other) => samePlace(other, place));
  }

  /** Stepping onto the trail takes it back to there. */
  step(place: Point): void {
    const earlier = this.trail.findIndex((other) => samePlace(other, place));
    if (earlier >= 0) this.trail.length = earlier;
    if (this.trail.push(place) > longestTrail) this.trail.shift();
    this.moves++;
    this.unsaved = true;
    this.farthest = Math.max(this.farthest, this.distance);
  }

  saved(): SavedWalk {
    const { world, start, place, trail, moves, farthest } = this;
    const letter = (step: Point): string | undefined =>
      Object.keys(directions).find((each) => samePlace(directions[each], step));
    const back = trail.slice(1).map((to, i) => letter(minus(trail[i], to)));
    return { world, start, place, back: back.reverse().join(""), moves, farthest };
  }
}

/** The rules of play on the window of the world that lies round a walk. */
export class WindowGame extends Game {
  constructor(
    window: Maze,
    /** The window's top left cell. */
    readonly corner: Point,
    readonly walk: Walk,
  ) {
    super({ ...window, start: -1, goals: [] });
    this.trail = [this.cellOf(walk.place)];
  }

  cellOf(place: Point): number {
    const [x, y] = minus(place, this.corner);
    return y * this.maze.width + x;
  }

  placeOf(cell: number): Point {
    return plus(this.corner, [cell % this.maze.width, Math.floor(cell / this.maze.width)]);
  }

  /** Whether at least so many columns and rows lie to each side of the player. */
  surrounds([across, down]: Point): boolean {
    const [x, y] = minus(this.walk.place, this.corner);
    return Math.min(x, this.maze.width - 1 - x) >= across && Math.min(y, this.maze.height - 1 - y) >= down;
  }

  override move(next: number | undefined): boolean {
    if (!super.move(next)) return false;
    // The walk keeps the trail, which outlasts this window.
    this.trail = [this.at];
    this.walk.step(this.placeOf(this.at));
    return true;
  }

  override undo(): void {
    const back = this.walk.trail.at(-2);
    if (back) this.move(this.cellOf(back));
  }

  /** There is no goal to point to. */
  override hint(): void {}
}
