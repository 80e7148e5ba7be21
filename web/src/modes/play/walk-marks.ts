import { palette } from "../../board/colours.js";
import { minus, type Point, plus } from "../../board/layout.js";
import type { Pen } from "../../board/pen.js";
import type { WindowGame } from "./walk.js";

/** Draws a walk's trail, its start, and the ring that lies at its record. */
export function drawWalk(pen: Pen, { walk, corner, recent }: WindowGame): void {
  const { context } = pen;
  const onBoard = (place: Point): Point => plus(minus(place, corner), [0.5, 0.5]);
  context.beginPath();
  for (const place of walk.trail.slice(0, Math.max(1, walk.trail.length - recent.length))) {
    context.lineTo(...onBoard(place));
  }
  pen.stroke(palette.walkLine, 0.2);
  if (walk.farthest > 1) {
    context.beginPath();
    context.arc(...onBoard(walk.start), walk.farthest, 0, 2 * Math.PI);
    pen.stroke(palette.head, 0.08);
  }
  pen.start(onBoard(walk.start));
}
