import { type StepKind, stepNames } from "../../engine/shared.js";
import { Ground, type Maze } from "../../engine/types.js";
import { palette } from "../colours.js";
import { centre, sideBit } from "../layout.js";
import type { Pen } from "../pen.js";
import { paintedSides } from "../sides.js";
import { type Board, Look, lookFor } from "./looks.js";
import { MarksLook } from "./marks.js";

const afterTreeKinds: StepKind[] = ["braid", "reroute", "join"];

/** A maze part of the way through its steps. Going back replays from the first, and so is exact. */
export class Carving implements Board {
  readonly length: number;
  /** How many cells the algorithm has to join. */
  readonly toJoin: number;
  readonly colours: Uint32Array;
  readonly open: Uint16Array;
  /** The passages carved so far, without what a look adds to open. */
  readonly passages: Uint8Array;
  position = 0;
  carved = 0;
  /** What is being done before or after the algorithm's own work. */
  stage?: StepKind;
  private readonly parts: [first: number, last: number][] = [];
  look: Look;

  constructor(readonly maze: Maze) {
    this.length = maze.steps.kinds.length;
    this.colours = new Uint32Array(maze.layout.count);
    this.open = new Uint16Array(maze.layout.count);
    this.passages = new Uint8Array(maze.layout.count);
    const inRooms = maze.features.rooms?.flat().length ?? 0;
    this.toJoin = maze.stats.cells - inRooms + maze.ground.filter((ground) => ground === Ground.filled).length;
    this.look = this.rewind();
  }

  get finished(): boolean {
    return this.position === this.length;
  }

  private rewind(): Look {
    this.position = this.carved = 0;
    this.stage = undefined;
    this.parts.length = 0;
    this.colours.fill(palette.rock);
    this.open.set(paintedSides(this.maze, this.passages.fill(0)));
    const { params, steps } = this.maze;
    if (steps.marks) return new MarksLook(this, steps.marks);
    return params.reveal ? new Look(this) : lookFor(this);
  }

  seek(position: number): void {
    if (position < this.position) this.look = this.rewind();
    const { kinds, cells } = this.maze.steps;
    const end = Math.min(position, this.length);
    while (this.position < end) {
      const named = stepNames[kinds[this.position]];
      const kind = named === "draft" ? "carve" : named;
      const cell = cells[2 * this.position];
      const other = cells[2 * this.position + 1];
      this.position++;
      if (kind === "carve") {
        this.openSide(cell, other);
        this.openSide(other, cell);
      } else if (kind === "close") {
        // Trimming announces itself by its first closed wall.
        if (!this.stage) this.leaveTree("fill");
        this.closeSide(cell, other);
        this.closeSide(other, cell);
      } else if (afterTreeKinds.includes(kind)) this.leaveTree(kind);
      this.follow(kind, cell, other);
    }
  }

  /** The algorithm's look sees its own steps alone. */
  private follow(kind: StepKind, cell: number, other: number): void {
    const { colours, maze } = this;
    if (kind === "partition") this.parts.push([cell, other]);
    else if (kind === "fill") [colours[cell], this.stage] = [palette.wall, kind];
    else if (kind === "carve" && this.stage === "room" && maze.ground[cell] === Ground.hall) {
      colours[cell] = colours[other] = palette.room;
    } else if (kind !== "room") {
      if (this.stage === "room") this.stage = undefined;
      if (kind === "carve") this.carved++;
      this.look.follow(kind, cell, other);
    }
    if (kind === "partition" || kind === "room") this.stage = kind;
  }

  private leaveTree(kind: StepKind): void {
    if (!this.stage) {
      this.look = new Look(this);
      this.colours.fill(palette.floor);
      this.open.set(paintedSides(this.maze, this.passages));
      this.parts.length = 0;
    }
    this.stage = kind;
  }

  decorate(pen: Pen, seconds: number): void {
    const { context, layout } = pen;
    context.beginPath();
    for (const [first, last] of this.parts) {
      const [[left, top], [right, bottom]] = [centre(layout, first), centre(layout, last)];
      // The parts lie so that their last column and row can be corridor.
      context.rect(left - 1, top - 1, right - left + 1, bottom - top + 1);
    }
    if (this.parts.length) pen.stroke(palette.frontier, 0.08);
    if (this.stage !== "partition" && this.stage !== "room") this.look.decorate(pen, seconds);
  }

  private closeSide(cell: number, other: number): void {
    const bit = sideBit(this.maze.layout, cell, other);
    this.open[cell] &= ~bit;
    this.passages[cell] &= ~bit;
  }

  private openSide(cell: number, other: number): void {
    const bit = sideBit(this.maze.layout, cell, other);
    this.open[cell] |= bit;
    this.passages[cell] |= bit;
  }
}
