// Crossings, where one passage runs under another.
import type { Layout, Maze } from "../engine/types.js";
import { edgeEnds, rail } from "./layout.js";

/** Each bridge, with the bits of the two sides by which the passage below it leaves. */
export function underpasses({ features }: Pick<Maze, "features">): [cell: number, sides: number][] {
  return (features.crossings ?? []).map(({ cell, over }) => [cell, over[1] === cell + 1 ? 0b1010 : 0b0101]);
}

/** Gives each bridge a thin rail on both sides, which casts a shadow on the passage below. */
export function drawRails(context: CanvasRenderingContext2D, layout: Layout, pixel: number, railColour: string): void {
  for (const [inset, width, colour] of [
    [0.06, 0.26, "#0c111e66"],
    [0.16, 0.08, railColour],
  ] as const) {
    context.beginPath();
    for (let edge = layout.beyond.indexOf(rail), cell = 0; edge >= 0; edge = layout.beyond.indexOf(rail, edge + 1)) {
      while (layout.firstEdge[cell + 1] <= edge) cell++;
      const [[x0, y0], [x1, y1]] = edgeEnds(layout, cell, edge);
      const [dx, dy] = [(y0 - y1) * inset, (x1 - x0) * inset];
      context.moveTo(x0 + dx, y0 + dy);
      context.lineTo(x1 + dx, y1 + dy);
    }
    context.save();
    Object.assign(context, { lineCap: "butt", strokeStyle: colour, lineWidth: Math.max(width, 0.7 * pixel) });
    context.stroke();
    context.restore();
  }
}
