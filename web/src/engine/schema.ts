// The data that the page and the npm package's public API have in common.
import type { Shape, StepKind } from "./shared.js";

export type { Algorithm, SearchMethod, SearchStepKind, Shape, StepKind } from "./shared.js";

export type Point = [x: number, y: number];

/** A maze in the toolkit's JSON format, which the command line and Go read too. */
export interface SavedMaze {
  version: number;
  /** Empty once a wall has been changed. */
  code: string;
  shape: Shape;
  width: number;
  height: number;
  start: number;
  goals: number[];
  cells: number[];
  /** 1 for each cell that exists, if some do not. */
  mask?: number[];
  floors?: number;
  /** Whether it is counted in tiles, so that the masked cells are its walls. */
  tiles?: boolean;
  cave?: boolean;
  rooms?: number[][];
  /** The passages that leave the rooms. Readers ignore it. */
  doorways?: [inside: number, outside: number][];
  keys?: Key[];
  crossings?: Omit<Crossing, "under">[];
  stairs?: [lower: number, upper: number][];
}

/** Only "carve" opens the wall between cell and other for good; a "draft" lasts until a "close". A later version may add kinds. */
export interface Step {
  kind: StepKind;
  cell: number;
  other: number;
}

/** It lies on a cell, and opens the door between two others for good. */
export interface Key {
  cell: number;
  door: [near: number, far: number];
  /** Among tiles, the door's first tile and its last, which differ in a wide corridor. */
  span?: [first: number, last: number];
}

/** A cell that is a bridge. The two cells under it are linked to each other, and that is one move. */
export interface Crossing {
  cell: number;
  over: [number, number];
  under: [number, number];
}

/** The first two solve the maze. A route with no cells is "unreadable". */
export type Verdict = "shortest" | "longer" | "wall" | "locked" | "unfinished" | "wrong-start" | "unreadable";

export interface CheckResult {
  verdict: Verdict;
  /** The legal moves before the first that is not. */
  moves: number;
  /** The moves of a shortest route, or -1 if the maze has none. */
  fewestMoves: number;
}

/** Those that need a route are 0 without one. */
export interface Stats {
  cells: number;
  passages: number;
  /** Areas sealed off from each other. */
  components: number;
  loops: number;
  deadEnds: number;
  junctions: number;
  /** One component and no loops. */
  perfect: boolean;
  /** Cells on the route, both ends counted. */
  solutionLength: number;
  forks: number;
  deepestBranch: number;
  meanBranchDepth: number;
  /** The mean number of moves of a model solver. */
  effort: number;
  /** The difficulty, from 1 to 10. */
  level: number;
}
