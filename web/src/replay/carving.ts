import { palette } from "../board/colours.js";
import { sideBit, withGaps } from "../board/layout.js";
import { stepNames } from "../engine/shared.js";
import type { Maze, StepKind } from "../engine/types.js";
import { type Board, Look, lookFor } from "./looks.js";

/** A maze part of the way through its steps. Going back replays from the first, and so is exact. */
export class Carving implements Board {
  readonly length: number;
  readonly colours: Uint32Array;
  readonly open: Uint16Array;
  /** The passages carved so far, without what a look adds to open. */
  readonly passages: Uint8Array;
  position = 0;
  carved = 0;
  /** The kind of step that first changed the finished tree. */
  afterTree?: StepKind;
  look: Look;

  constructor(readonly maze: Maze) {
    this.length = maze.steps.kinds.length;
    this.colours = new Uint32Array(maze.layout.count);
    this.open = new Uint16Array(maze.layout.count);
    this.passages = new Uint8Array(maze.layout.count);
    this.look = this.rewind();
  }

  get finished(): boolean {
    return this.position === this.length;
  }

  private rewind(): Look {
    this.position = this.carved = 0;
    this.afterTree = undefined;
    this.colours.fill(palette.rock);
    this.open.set(withGaps(this.maze, this.passages.fill(0)));
    return this.maze.params.reveal ? new Look(this) : lookFor(this);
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
        this.carved++;
      } else if (kind === "close") {
        this.closeSide(cell, other);
        this.closeSide(other, cell);
        this.carved--;
      } else if ((kind === "braid" || kind === "reroute") && !this.afterTree) {
        this.afterTree = kind;
        this.look = new Look(this);
        this.colours.fill(palette.floor);
        this.open.set(withGaps(this.maze, this.passages));
      }
      this.look.follow(kind, cell, other);
    }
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
