import type { StepKind } from "../../engine/shared.js";
import type { Marks } from "../../engine/types.js";
import { palette } from "../colours.js";
import { paintedSides } from "../sides.js";
import { type Board, Look } from "./looks.js";

/** The look of someone's own code, which says itself how to colour each cell. */
export class MarksLook extends Look {
  /** Each cell's last mark, as an index plus 1. */
  private readonly latest: Uint32Array;
  private readonly plain: Uint32Array;

  constructor(
    board: Board,
    private readonly marks: Marks,
  ) {
    super(board);
    if (marks.solves) {
      board.colours.fill(palette.floor);
      board.open.set(paintedSides(board.maze, board.maze.open));
    }
    this.latest = new Uint32Array(board.colours.length);
    this.plain = board.colours.slice();
  }

  /** The number that a cell is marked with. It is negative if there is none. */
  numberOn(cell: number): number {
    return this.marks.numbers[this.latest[cell] - 1] ?? -1;
  }

  private paint(cell: number): void {
    this.board.colours[cell] = this.marks.colours[this.latest[cell] - 1] || this.plain[cell];
  }

  override follow(kind: StepKind, cell: number, other: number): void {
    const [{ ends, cells, heads }, step] = [this.marks, this.board.position - 1];
    for (const each of kind === "carve" ? [cell, other] : []) {
      this.plain[each] = palette.floor;
      this.paint(each);
    }
    for (let mark = ends[step - 1] ?? 0; mark < ends[step]; mark++) {
      this.latest[cells[mark]] = mark + 1;
      this.paint(cells[mark]);
    }
    this.head = heads[step];
  }
}
