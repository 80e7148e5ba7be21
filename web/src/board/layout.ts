import type { Point } from "../engine/schema.js";
import type { Layout, Maze } from "../engine/types.js";

export type { Point };

/** Among a cell's open sides: it is part of a room, so no post stands between two open sides. */
export const inRoom = 1 << 8;
/** The first of the sides that are stairs. */
export const upstairs = 6;
export const rail = -2;

export function centre(layout: Layout, cell: number): Point {
  return [layout.centres[2 * cell], layout.centres[2 * cell + 1]];
}

export function exists(layout: Layout, cell: number): boolean {
  return layout.firstEdge[cell + 1] > layout.firstEdge[cell];
}

export const plus = ([x, y]: Point, [dx, dy]: Point): Point => [x + dx, y + dy];
export const minus = ([x, y]: Point, [dx, dy]: Point): Point => [x - dx, y - dy];

export function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

export function distance([x0, y0]: Point, [x1, y1]: Point): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

/** The edge of a cell that has the other beyond it, or -1. */
export function edgeBetween(layout: Layout, cell: number, other: number): number {
  for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
    if (layout.beyond[edge] === other) return edge;
  }
  return -1;
}

export function edgeEnds(layout: Layout, cell: number, edge: number): [Point, Point] {
  const next = edge + 1 < layout.firstEdge[cell + 1] ? edge + 1 : layout.firstEdge[cell];
  const { edges } = layout;
  return [
    [edges[4 * edge], edges[4 * edge + 1]],
    [edges[4 * next], edges[4 * next + 1]],
  ];
}

/** The cells that are one move from a cell. */
export function links(layout: Layout, open: ArrayLike<number>, cell: number): number[] {
  const found: number[] = [];
  for (let edge = layout.firstEdge[cell]; edge < layout.firstEdge[cell + 1]; edge++) {
    if ((open[cell] >> layout.sides[edge]) & 1 && layout.beyond[edge] >= 0) found.push(layout.beyond[edge]);
  }
  return found;
}

export function deadEnds({ open }: Pick<Maze, "open">): number[] {
  const found: number[] = [];
  open.forEach((sides, cell) => {
    if (sides !== 0 && (sides & (sides - 1)) === 0) found.push(cell);
  });
  return found;
}

/** Whether a move between neighbours takes a stair. */
export function isStair(layout: Layout, cell: number, other: number): boolean {
  return layout.sides[edgeBetween(layout, cell, other)] >= upstairs;
}

/** The bit of the side of a cell that has the other beyond it. */
export function sideBit(layout: Layout, cell: number, other: number): number {
  return 1 << layout.sides[edgeBetween(layout, cell, other)];
}
