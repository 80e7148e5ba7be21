// A game shows one floor at a time.
import type { Point } from "../board/layout.js";
import type { Maze } from "../engine/types.js";

/** Cells are numbered on from one floor to the next. */
export function floorOf({ layout, floors }: Maze, cell: number): number {
  return Math.floor(cell / (layout.count / floors.length));
}

export function floorSize({ floors, width, height, extent }: Maze): Point {
  return floors.length > 1 ? [width, height] : extent;
}

/** Hides the floors that lie beside this one. */
export function clipToFloor(context: CanvasRenderingContext2D, maze: Maze, floor: number, margin: number): void {
  if (maze.floors.length === 1) return;
  const [left, top] = maze.floors[floor];
  context.beginPath();
  context.rect(left - margin, top - margin, maze.width + 2 * margin, maze.height + 2 * margin);
  context.clip();
}
