import { type Colour, palette } from "../board/colours.js";
import { edgeEnds, exists, rail } from "../board/layout.js";
import { type Frame, squareSides } from "../board/painter.js";
import type { Pen } from "../board/pen.js";
import type { Maze } from "../engine/types.js";

/** In pixels. */
export const wallWidth = (scale: number): number => 2 * Math.round(scale / 9);

/** Draws the floor and the walls of the cells that are in view. */
export function drawWalls(
  pen: Pen,
  { layout, open, gaps, tiles }: Maze,
  { scale, left, top }: Frame,
  floor: Colour,
): void {
  const { context } = pen;
  const inView: number[] = [];
  for (let cell = 0; cell < layout.count; cell++) {
    const x = layout.centres[2 * cell] * scale + left;
    const y = layout.centres[2 * cell + 1] * scale + top;
    const beyond = Math.max(-x, -y, x - context.canvas.width, y - context.canvas.height);
    if (beyond < 1.5 * scale && exists(layout, cell)) inView.push(cell);
  }
  const outlines = (walls: boolean): void => {
    context.beginPath();
    for (const cell of inView) {
      for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
        const isOpen = ((open[cell] | (gaps[cell] ?? 0)) >> layout.sides[edge]) & 1 || layout.beyond[edge] === rail;
        if (walls && isOpen && layout.beyond[edge] !== rail) continue;
        if (walls && isOpen) {
          // A bridge has a post at each corner.
          for (const corner of edgeEnds(layout, cell, edge)) context.rect(...corner, 0.001, 0.001);
          continue;
        }
        const [from, to] = edgeEnds(layout, cell, edge);
        if (walls || edge === layout.firstEdge[cell]) context.moveTo(...from);
        pen.extend(from, to, layout.edges[4 * edge + 2]);
      }
    }
  };
  if (tiles) {
    context.fillStyle = pen.css(palette.wall);
    context.fillRect(0, 0, ...layout.extent);
  }
  // All floors are one path, so that no seam shows between them.
  outlines(false);
  context.fillStyle = pen.css(floor);
  context.fill();
  const wall = wallWidth(scale);
  if (!tiles) {
    outlines(true);
    context.lineCap = squareSides(layout) ? "square" : "round";
    context.lineWidth = wall / scale;
    context.strokeStyle = pen.css(palette.wall);
    context.stroke();
  }
  pen.rim((cell) => open[cell] | (gaps[cell] ?? 0), tiles, wall);
}
