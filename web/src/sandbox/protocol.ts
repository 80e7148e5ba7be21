// What the page and the sandbox say to each other. The page trusts nothing that comes back.

export interface Job {
  source: string;
  cells: number[];
  /** These two are by cell number. Links are the passages of the maze that a solver gets. */
  neighbours: number[][];
  links: number[][];
  start: number;
  goal: number;
  /** The code runs once for each. */
  seeds: string[];
  /** What to record: the walls that open, also the marks and steps, or also their lines and words. */
  detail: "walls" | "steps" | "lines";
  mostSteps: number;
  milliseconds: number;
}

/** An event is four numbers: one of these, two arguments, and its line of the code or 0. */
export enum Op {
  /** Two cells. */
  open,
  /** A cell and its mark. */
  mark,
  /** The cell that is shown as the head, and an index into texts. Either may be -1. */
  yield,
  /** It ends one seed's run. */
  end,
}

export const eventSize = 4;

/** Past this many events only the walls are recorded. */
export const mostEvents = 2_000_000;

/** A mark is 0 for none, one more than an index in this list, or firstNumberMark more than the pupil's own number. */
export const markNames = ["mint", "pink", "orange", "blue", "green", "purple", "yellow", "red"] as const;
export const firstNumberMark = 16;

export type FaultKind =
  | "syntax"
  | "thrown"
  | "steps"
  | "time"
  | "no-function"
  | "two-functions"
  | "async"
  | "cell"
  | "neighbours"
  | "mark"
  | "random"
  | "list"
  | "solver-opens"
  | "garbled";

export interface Fault {
  kind: FaultKind;
  /** The browser's message, or the call that was refused. */
  detail: string;
  /** From 1, or 0 if it is not known. */
  line: number;
}

export interface Outcome {
  solves: boolean;
  events: Int32Array;
  texts: string[];
  /** What a solver returned, if that was a list of whole numbers. */
  route?: number[];
  fault?: Fault;
}

/** The page that holds the sandbox. */
export const sandboxFile = "sandbox.html";
