import type { Message } from "../i18n.js";
import type { Stats as PublicStats, SavedMaze, Step } from "./schema.js";
import { type SearchMethod, stepNames } from "./shared.js";

export type Params = Record<string, string>;
export type Bytes = Uint8Array<ArrayBuffer>;

/** A maze to ask about: a code or a recipe, or a file with the options for reading it. */
export interface Source {
  params: Params;
  body?: Bytes;
}

/** Carries one request to the engine and brings its reply back. */
export type Backend = (operation: string, source: Source, signal?: AbortSignal) => Promise<ArrayBuffer>;

export interface Refusal extends Message {
  /** The parameter to change, if the refusal can be put down to one. */
  param?: string;
}

/** The engine refused the request, or could not be reached. */
export class EngineError extends Error {
  constructor(
    readonly text: Refusal,
    readonly unreachable = false,
    /** Resolves once the engine answers again, where that can be told. */
    readonly recovery?: () => Promise<void>,
  ) {
    super(text.en);
  }
}

export interface Steps {
  kinds: Uint8Array;
  /** Two for each step: its cell and its other. */
  cells: Uint16Array;
  marks?: Marks;
}

/** What someone's own code shows at each step. */
export interface Marks {
  /** It walks a finished maze. */
  solves: boolean;
  /** For each step: the cell that it points at or -1, and how many marks there are up to its end. */
  heads: number[];
  ends: number[];
  /** For each mark: its cell, its colour or 0 to clear it, and its number, which is negative if it has none. */
  cells: number[];
  colours: number[];
  numbers: number[];
}

export function stepAt(steps: Steps, index: number): Step {
  return { kind: stepNames[steps.kinds[index]], cell: steps.cells[2 * index], other: steps.cells[2 * index + 1] };
}

/** All that the page knows of shapes. Neighbouring centres lie about 1 apart. */
export interface Layout {
  count: number;
  extent: [number, number];
  centres: Float32Array;
  /** Cell c has the edges from firstEdge[c] up to firstEdge[c + 1], clockwise; a masked cell has none. */
  firstEdge: Uint32Array;
  /** Four for each edge: where it begins, its radius, and the radius of the stride across it. */
  edges: Float32Array;
  /** -1 where no cell is, and -2 for the rail of a bridge. A stair is a last edge of no length. */
  beyond: Int32Array;
  sides: Uint8Array;
}

export type Stats = Omit<PublicStats, "level">;

export interface Description {
  code: string;
  params: Params;
  shape: string;
  width: number;
  height: number;
  extent: [number, number];
  /** Walls are whole cells that are masked out, as in a maze read from a picture. */
  tiles: boolean;
  islands: number;
  start: number;
  goals: number[];
  gaps: Record<number, number>;
  route: number[];
  stats: Stats;
  level: number;
  notices: Message[];
  features: Pick<SavedMaze, "floors" | "cave" | "rooms" | "keys" | "crossings" | "stairs">;
  signs: Sign[];
  /** The top left of each. */
  floors: [number, number][];
}

/** A piece of a key, a door, a stair or a floor's name: a polygon, or else a text. */
export interface Sign {
  corners: [number, number][];
  text: string;
  at: [number, number];
  size: number;
  /** Empty for the page's own. */
  colour: string;
  /** The key that it belongs to, or -1. */
  key: number;
}

export enum Ground {
  corridor,
  hall,
  filled,
}

export interface Maze extends Description {
  /** What the engine made it from. */
  source: Source;
  layout: Layout;
  open: Uint8Array;
  /** A Ground for each cell. */
  ground: Uint8Array;
  distances: Int32Array;
  /** Empty unless they were asked for. */
  steps: Steps;
}

export interface Catalog {
  algorithms: string[];
  anyBoardAlgorithms: string[];
  shapes: string[];
  outlines: string[];
  maxLevel: number;
}

export interface Runner {
  method: string;
  path: number[];
  visited: number;
  circled: boolean;
  steps: Steps;
}

/** What one method came to. With no route, moves is -1. */
export interface SearchResult {
  method: SearchMethod;
  explored: number;
  moves: number;
  cost: number;
}

/** A search on a board as it was edited: see search.go in cmd/internal/api. */
export interface Search {
  method: SearchMethod;
  results: SearchResult[];
  events: Int32Array;
  start: number;
  goals: number[];
  open: Uint8Array;
  /** These have 1 or 0 for each cell. */
  on: Uint8Array;
  mud: Uint8Array;
}

export interface Sample {
  deadEnds: number[];
  solutionLengths: number[];
  /** How many seeds could not hold the recipe. */
  skipped: number;
}

export interface Fairness {
  runs: number;
  counts: number[];
  layout: Layout;
  open: Uint8Array;
}
