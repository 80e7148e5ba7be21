import { Locks } from "../board/keys.js";
import { centre, distance, isStair, links, type Point, sideBit } from "../board/layout.js";
import { hintLength } from "../engine/shared.js";
import { Ground, type Maze } from "../engine/types.js";

export interface Progress {
  trail: number[];
  moves: number;
  hints: number;
  milliseconds: number;
  /** The keys taken, a bit each. */
  held?: number;
  explored?: Passage[];
}

export type Passage = [from: number, to: number];

/** Does something in the game, if there is one. */
export type Act = (action: (game: Game) => void) => void;

const degrees = Math.PI / 180;
const widestTurn = 65 * degrees;
const arrows: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The rules of walking a maze. Every move goes through a passage, so nothing can cross a wall. */
export class Game {
  /** The way from the start to the player, with no loops. */
  trail: number[];
  /** The passage by which each cell was first entered. */
  explored: Passage[] = [];
  moves = 0;
  hints = 0;
  hinted: number[] = [];
  /** The keys taken, a bit each. Stepping back gives none of them up. */
  held: number;
  private readonly locks: Locks;
  /** For each cell, one more than the last move that ended there; 0 if none has. */
  readonly visited: Uint32Array;
  /** The cells entered since the drawing last looked. */
  readonly recent: number[] = [];

  constructor(readonly maze: Maze) {
    this.trail = [maze.start];
    this.locks = new Locks(maze, (cell) => links(maze.layout, maze.open, cell));
    this.held = this.locks.take(0, maze.start);
    this.visited = new Uint32Array(maze.layout.count);
    this.visited[maze.start] = 1;
  }

  get at(): number {
    return this.trail[this.trail.length - 1];
  }

  /** Every cell that the player has stood on. */
  get entered(): number[] {
    return [...this.trail, ...this.explored.flat()];
  }

  get won(): boolean {
    return this.maze.goals.includes(this.at);
  }

  get fewestMoves(): number {
    return this.maze.route.length - 1;
  }

  /** The key of a locked door that the player stands at, or -1. */
  get keyNeeded(): number {
    return this.locks.neededAt(this.at, this.held);
  }

  private passable(cell: number, held = this.held): number[] {
    return this.locks.passable(cell, held);
  }

  /** The ways on that lie in some direction, which stairs do not. */
  links(cell = this.at): number[] {
    return this.passable(cell).filter((next) => !isStair(this.maze.layout, cell, next));
  }

  /** The other end of the stair at a cell, if it has one. */
  stair(cell = this.at): number | undefined {
    return this.passable(cell).find((next) => isStair(this.maze.layout, cell, next));
  }

  private place(cell = this.at): Point {
    return centre(this.maze.layout, cell);
  }

  /** Takes up saved progress, unless it is not a walk of this maze. */
  restore({ trail, moves, hints, held = this.held, explored = [] }: Progress): boolean {
    const walkable = trail.every((cell, i) =>
      i === 0 ? cell === this.maze.start : this.passable(trail[i - 1], held).includes(cell),
    );
    if (!walkable || trail.length === 0 || new Set(trail).size < trail.length) return false;
    [this.trail, this.moves, this.hints, this.held] = [[...trail], moves, hints, held];
    this.explored = explored.filter(
      ([from, to]) => from < this.visited.length && this.passable(from, held).includes(to),
    );
    for (const cell of this.entered) this.visited[cell] = 1;
    return true;
  }

  /** Stepping onto the trail takes it back to there. */
  move(next: number | undefined): boolean {
    if (next === undefined || this.won || !this.passable(this.at).includes(next)) return false;
    this.held = this.locks.take(this.held, next);
    if (!this.visited[next]) this.explored.push([this.at, next]);
    const earlier = this.visited[next] ? this.trail.lastIndexOf(next) : -1;
    if (earlier >= 0) this.trail.length = earlier;
    this.trail.push(next);
    this.recent.push(next);
    this.visited[next] = ++this.moves + 1;
    this.hinted = this.hinted[0] === next ? this.hinted.slice(1) : [];
    return true;
  }

  undo(): void {
    this.move(this.trail[this.trail.length - 2]);
  }

  /** The passages that lie nearest to a direction: two, if it points between them. */
  private nearest(direction: Point): number[] {
    const least = Math.min(...this.links().map((cell) => this.turn(direction, cell)));
    return this.links().filter((cell) => this.turn(direction, cell) < Math.min(least + degrees, widestTurn));
  }

  private turn([dx, dy]: Point, cell: number): number {
    const [[x, y], [toX, toY]] = [this.place(), this.place(cell)];
    return Math.abs(Math.atan2(dx * (toY - y) - dy * (toX - x), dx * (toX - x) + dy * (toY - y)));
  }

  /**
   * The passage that a direction means: the nearest. So that four arrows reach every passage, an arrow takes
   * turns between two that are as near, and also with one beside it that is the nearest for no arrow.
   */
  towards(direction: Point): number | undefined {
    const isArrow = direction[0] * direction[1] === 0;
    const byArrows = arrows.flatMap((arrow) => this.nearest(arrow));
    const passedOver = this.links().filter(
      (cell) => isArrow && !byArrows.includes(cell) && this.turn(direction, cell) < 46 * degrees,
    );
    return [...this.nearest(direction), ...passedOver].sort((a, b) => this.visited[a] - this.visited[b])[0];
  }

  /** The cells from a neighbour on, up to the next fork, dead end or end. */
  private corridor(first: number): number[] {
    const cells = [first];
    for (
      let [from, cell] = [this.at, first];
      cell !== this.at && cell !== this.maze.start && !this.maze.goals.includes(cell);
    ) {
      const next = this.onward(from, cell);
      if (next === undefined) break;
      [from, cell] = [cell, next];
      cells.push(cell);
    }
    return cells;
  }

  /** Where a run goes on to from a cell, unless there is a choice. */
  private onward(from: number, cell: number): number | undefined {
    if (this.stair(cell) !== undefined || this.locks.take(this.held, cell) !== this.held) return undefined;
    const ways = this.links(cell).filter((next) => next !== from);
    if (ways.length === 1) return ways[0];
    // In a room every cell is a fork. There a run goes straight on, until the walls beside it change.
    const { tiles, open, layout, ground } = this.maze;
    const back = sideBit(layout, cell, from);
    const straight = (tiles || ground[cell] === Ground.hall) && (open[cell] | back) === (open[from] | back);
    return straight ? ways.find((next) => next === 2 * cell - from) : undefined;
  }

  run(direction: Point): void {
    const first = this.towards(direction);
    if (first !== undefined) for (const cell of this.corridor(first)) this.move(cell);
  }

  /** Walks to a tapped place, but only if no fork lies on the way. A tap on the player takes a stair. */
  tap(point: Point): void {
    const gap = (cell: number): number => distance(this.place(cell), point);
    if (gap(this.at) < 0.5 && this.move(this.stair())) return;
    const ways = this.links().flatMap((first) => {
      const cells = this.corridor(first);
      return cells.flatMap((cell, i) => (gap(cell) < 0.62 && gap(cell) < gap(this.at) ? [cells.slice(0, i + 1)] : []));
    });
    const [nearest] = ways.sort((a, b) => gap(a[a.length - 1]) - gap(b[b.length - 1]) || a.length - b.length);
    for (const cell of nearest ?? []) this.move(cell);
  }

  isNear(point: Point): boolean {
    return distance(this.place(), point) < 1;
  }

  /** Follows a finger along a line, however fast it went, for as long as passages stay close to it. */
  drag(from: Point, to: Point): void {
    const samples = Math.max(1, Math.ceil(distance(from, to) / 0.2));
    for (let i = 1; i <= samples; i++) {
      const point: Point = [from[0] + ((to[0] - from[0]) * i) / samples, from[1] + ((to[1] - from[1]) * i) / samples];
      const gap = (cell: number): number => distance(this.place(cell), point);
      const [nearest] = this.links().sort((a, b) => gap(a) - gap(b));
      // The margin keeps a finger on a boundary from stepping to and fro.
      if (nearest !== undefined && gap(nearest) < Math.min(gap(this.at) - 0.12, 1.35)) this.move(nearest);
    }
  }

  /** Shows the next cells of a shortest way to a goal. */
  hint(): void {
    const ahead = this.locks.route(this.at, this.held, this.maze.goals).slice(1, hintLength + 1);
    if (ahead.length === 0 || ahead.length === this.hinted.length) return;
    this.hints++;
    this.hinted = ahead;
  }
}
