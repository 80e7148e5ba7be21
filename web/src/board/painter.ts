import type { Layout } from "../engine/types.js";
import { type Colour, mix, palette } from "./colours.js";
import { centre, edgeEnds, exists, inRoom, upstairs } from "./layout.js";
import type { Theme } from "./theme.js";

/** How a board lies on a canvas, in device pixels. */
export interface Frame {
  scale: number;
  left: number;
  top: number;
}

interface Box {
  right: number;
  down: number;
  left: number;
  up: number;
}

/** The bits of the four sides, if cells are upright unit squares. */
export function squareSides(layout: Layout): Box | undefined {
  let cell = 0;
  while (!exists(layout, cell)) cell++;
  const [x, y] = centre(layout, cell);
  const box = { right: 0, down: 0, left: 0, up: 0 };
  for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
    if (layout.sides[edge] >= upstairs) break;
    const [from, to] = edgeEnds(layout, cell, edge);
    if (layout.edges[4 * edge + 2] !== 0 || (from[0] !== to[0] && from[1] !== to[1])) return undefined;
    const side = from[0] === to[0] ? (from[0] > x ? "right" : "left") : from[1] > y ? "down" : "up";
    box[side] = 1 << layout.sides[edge];
  }
  return box;
}

/** What is measured of each edge, in pixels: its two ends, its direction at each, its radius, and 1 for a wall. */
enum EdgeField {
  fromX,
  fromY,
  toX,
  toY,
  setOutX,
  setOutY,
  arriveX,
  arriveY,
  bend,
  closed,
  count,
}

/**
 * Paints cells straight into pixels. Each pixel belongs to one cell, so a cell
 * can be repainted alone, any number of times, and no seam crosses a corridor.
 */
export class Painter {
  readonly image: ImageData;
  readonly frame: Frame;
  /** The pixels of the cell painted last. */
  readonly painted: Box = { right: 0, down: 0, left: 0, up: 0 };
  /** In pixels. */
  readonly wall: number;
  private readonly pixels: Uint32Array;
  private readonly wallColour: Colour;
  private readonly square?: Box;
  private readonly edges = new Float64Array(8 * EdgeField.count);

  constructor(
    private readonly layout: Layout,
    width: number,
    height: number,
    /** How much of a cell a wall takes. With 0 the walls are tiles, which are left unpainted. */
    wallShare: number,
    private readonly theme: Theme,
  ) {
    this.image = new ImageData(width, height);
    this.wallColour = theme.of(palette.wall);
    this.pixels = new Uint32Array(this.image.data.buffer).fill(wallShare ? theme.ground : this.wallColour);
    this.square = squareSides(layout);
    const [across, down] = layout.extent;
    let scale = Math.min((width - 2) / (across + 0.25), (height - 2) / (down + 0.25));
    // Whole pixels make all corridors alike, which is worth a little room.
    if (this.square && Math.floor(scale) > 0.8 * scale) scale = Math.floor(scale);
    this.frame = {
      scale,
      left: Math.round((width - across * scale) / 2),
      top: Math.round((height - down * scale) / 2),
    };
    this.wall =
      !wallShare || scale < 2 ? 0 : this.square ? Math.max(1, Math.round(scale * wallShare)) : scale * wallShare;
  }

  paint(cell: number, colour: Colour, open: number): void {
    if (this.square) this.paintSquare(this.square, cell, this.theme.of(colour), open);
    else this.paintOutline(cell, this.theme.of(colour), open);
  }

  private paintSquare(bit: Box, cell: number, colour: Colour, open: number): void {
    const { pixels, painted, frame } = this;
    const x = (this.layout.centres[2 * cell] - 0.5) * frame.scale + frame.left;
    const y = (this.layout.centres[2 * cell + 1] - 0.5) * frame.scale + frame.top;
    painted.left = Math.round(x);
    painted.up = Math.round(y);
    painted.right = Math.round(x + frame.scale);
    painted.down = Math.round(y + frame.scale);
    const [before, after] = [Math.ceil(this.wall / 2), Math.floor(this.wall / 2)];
    for (let row = painted.up; row < painted.down; row++) {
      const band = row < painted.up + before ? bit.up : row >= painted.down - after ? bit.down : 0;
      const reaches = band === 0 || open & inRoom ? open : 0;
      const start = row * this.image.width;
      const from = band & ~open ? painted.right : reaches & bit.left ? painted.left : painted.left + before;
      const to = reaches & bit.right ? painted.right : painted.right - after;
      for (let column = painted.left; column < painted.right; column++) {
        pixels[start + column] = column >= from && column < to ? colour : this.wallColour;
      }
    }
  }

  /** Fills the fields of a cell's edges, and returns where they end. */
  private measure(cell: number, open: number, hubX: number, hubY: number): number {
    const { edges, painted, frame, layout } = this;
    const [first, count] = [layout.firstEdge[cell], layout.firstEdge[cell + 1] - layout.firstEdge[cell]];
    painted.left = painted.up = Number.POSITIVE_INFINITY;
    painted.right = painted.down = 0;
    for (let i = 0; i < count; i++) {
      const [from, to, at] = [4 * (first + i), 4 * (first + ((i + 1) % count)), i * EdgeField.count];
      const x0 = layout.edges[from] * frame.scale + frame.left;
      const y0 = layout.edges[from + 1] * frame.scale + frame.top;
      const x1 = layout.edges[to] * frame.scale + frame.left;
      const y1 = layout.edges[to + 1] * frame.scale + frame.top;
      const radius = layout.edges[from + 2] * frame.scale;
      const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
      edges[at + EdgeField.fromX] = x0;
      edges[at + EdgeField.fromY] = y0;
      edges[at + EdgeField.toX] = x1;
      edges[at + EdgeField.toY] = y1;
      edges[at + EdgeField.setOutX] = radius ? (hubY - y0) / radius : (x1 - x0) / length;
      edges[at + EdgeField.setOutY] = radius ? (x0 - hubX) / radius : (y1 - y0) / length;
      edges[at + EdgeField.arriveX] = radius ? (hubY - y1) / radius : edges[at + EdgeField.setOutX];
      edges[at + EdgeField.arriveY] = radius ? (x1 - hubX) / radius : edges[at + EdgeField.setOutY];
      edges[at + EdgeField.bend] = radius;
      edges[at + EdgeField.closed] = (~open >> layout.sides[first + i]) & 1;
      const bulge = radius > 0 ? (length * length) / (7 * radius) : 0;
      painted.left = Math.max(0, Math.min(painted.left, Math.floor(Math.min(x0, x1) - bulge)));
      painted.up = Math.max(0, Math.min(painted.up, Math.floor(Math.min(y0, y1) - bulge)));
      painted.right = Math.min(this.image.width, Math.max(painted.right, Math.ceil(Math.max(x0, x1) + bulge)));
      painted.down = Math.min(this.image.height, Math.max(painted.down, Math.ceil(Math.max(y0, y1) + bulge)));
    }
    return count * EdgeField.count;
  }

  /** Shades each pixel by its distance from the closed edges and from the round posts at the corners. */
  private paintOutline(cell: number, colour: Colour, open: number): void {
    const { pixels, painted, frame, edges } = this;
    const hubX = (this.layout.extent[0] / 2) * frame.scale + frame.left;
    const hubY = (this.layout.extent[1] / 2) * frame.scale + frame.top;
    const end = this.measure(cell, open, hubX, hubY);
    const reach = this.wall / 2 + 0.5;
    for (let row = painted.up; row < painted.down; row++) {
      for (let column = painted.left; column < painted.right; column++) {
        const x = column + 0.5;
        const y = row + 0.5;
        let nearest = reach;
        for (let at = 0; at < end && nearest >= 0; at += EdgeField.count) {
          const dx = x - edges[at + EdgeField.fromX];
          const dy = y - edges[at + EdgeField.fromY];
          const radius = edges[at + EdgeField.bend];
          const inside = radius
            ? radius - Math.sign(radius) * Math.sqrt((x - hubX) ** 2 + (y - hubY) ** 2)
            : dy * edges[at + EdgeField.setOutX] - dx * edges[at + EdgeField.setOutY];
          if (inside < -0.001) nearest = -1;
          else if (inside < nearest) {
            const beside =
              edges[at + EdgeField.closed] === 1 &&
              dx * edges[at + EdgeField.setOutX] + dy * edges[at + EdgeField.setOutY] >= 0 &&
              (x - edges[at + EdgeField.toX]) * edges[at + EdgeField.arriveX] +
                (y - edges[at + EdgeField.toY]) * edges[at + EdgeField.arriveY] <=
                0;
            if (
              !beside &&
              open & inRoom &&
              !edges[at + EdgeField.closed] &&
              !edges[(at || end) - EdgeField.count + EdgeField.closed]
            )
              continue;
            nearest = Math.min(nearest, beside ? Math.abs(inside) : Math.sqrt(dx * dx + dy * dy));
          }
        }
        if (nearest < 0) continue;
        const ink = Math.min(1, reach - nearest, this.wall);
        pixels[row * this.image.width + column] = ink === 0 ? colour : mix(colour, this.wallColour, ink);
      }
    }
  }
}
