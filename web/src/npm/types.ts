import type { Algorithm, Point, Shape } from "../engine/schema.js";

export type * from "../engine/schema.js";

/** All that decides a maze. Only the width is required. */
export interface Spec {
  /** "wilson" if left out. */
  algorithm?: Algorithm;
  /** "square" if left out. */
  shape?: Shape;
  /** In cells; for a circle, its rings. */
  width: number;
  /** The width if left out. */
  height?: number;
  /** A whole number below 2^64, or any text, which is hashed. 0 if left out. */
  seed?: number | bigint | string;
  /** The name of a built-in outline, such as "heart". A maze code can carry any mask. */
  mask?: string;
  islands?: "join" | "largest";
  /** The share of dead ends to open into loops, from 0 to 1. */
  braid?: number;
  /** For "growing-tree": from -1, corridors, to 1, branches. */
  bias?: number;
  /** For "dfs": where it begins to dig. */
  root?: "corner" | "random";
  ends?: "corners" | "farthest" | "border" | "centre" | "random";
  start?: Point;
  goal?: Point;
  /** Lengthens the route to at least this share of the cells, from 0 to 1. */
  route?: number;
  /** The name of a built-in outline that the route draws, on square cells. A maze code can carry any picture. */
  reveal?: string;
  /** Makes a dungeon with exactly so many on each floor, on square cells. */
  rooms?: number;
  /** With rooms: a maze round them, or corridors with few turns. "winding" if left out. */
  corridors?: "winding" | "straight";
  /** With rooms: the least and the most cells along a side, from 2. */
  roomSize?: [least: number, most: number];
  /** The share of dead-end corridors to fill in, from 0 to 1. */
  trim?: number;
  cave?: boolean;
  /** Up to 6 doors on the route, each with a key off it. */
  keys?: number;
  /** The share of the crossings that fit on square cells, from 0 to 1. */
  weave?: number;
  /** Up to 8, of square cells, joined by stairs. */
  floors?: number;
}

export interface Maze {
  code: string;
  shape: Shape;
  width: number;
  height: number;
  /** Each cell's open sides, row by row. On square cells 1 is right, 2 down, 4 left and 8 up. */
  cells: Uint8Array;
  start: number;
  goals: number[];
}

/** A recipe, a maze code, or a maze that was generated, whose cells and ends may have been changed. */
export type Recipe = Spec | string | Pick<Maze, "code">;

export interface Solution {
  /** One less than the cells on the route. */
  moves: number;
  /** A shortest route from the start to the goal. */
  path: Point[];
  /** The same route as cell numbers. */
  cells: number[];
}

/** A line or an arc, with no thickness. */
export interface Wall {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  /** 0 for a line. An arc runs clockwise on the screen about centreX,centreY, for at most 60 degrees. */
  radius: number;
  centreX: number;
  centreY: number;
  /** The side of a bridge, which the passage below runs under. */
  rail: boolean;
  /** The corners of straight pieces that stray at most 0.01 from the wall. A line has two. */
  points: Point[];
}

export interface SVGOptions {
  /** In pixels. */
  cellSize?: number;
  wallWidth?: number;
  solution?: boolean;
  distances?: boolean;
  /** False leaves out the disc and the star. */
  marks?: boolean;
}

/** All that decides an endless world. */
export interface WorldSpec {
  /** As in Spec; 0 if left out. */
  seed?: number | bigint | string;
  /** From 0 to 1, the chance that a dead end is opened into a loop. */
  braid?: number;
}

/** A passage that leaves a window. */
export interface Exit {
  /** The cell's number in the window. */
  cell: number;
  /** 1 right, 2 down, 4 left or 8 up. */
  side: number;
}
