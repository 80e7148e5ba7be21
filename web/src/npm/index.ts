import { recipeFields } from "../engine/shared.js";
import { type Params, stepAt } from "../engine/types.js";
import { engine } from "./load.js";

export type Algorithm =
  | "dfs"
  | "kruskal"
  | "wilson"
  | "binary-tree"
  | "prim"
  | "eller"
  | "sidewinder"
  | "hunt-and-kill"
  | "aldous-broder"
  | "division"
  | "growing-tree";

export type Shape = "square" | "hex" | "triangle" | "circle";

export type Point = [x: number, y: number];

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
  ends?: "corners" | "farthest" | "border" | "centre";
  start?: Point;
  goal?: Point;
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

/** A recipe, a maze code, or a maze that was generated. */
export type Recipe = Spec | string | Pick<Maze, "code">;

export interface Solution {
  /** One less than the cells on the route. */
  moves: number;
  /** A shortest route from the start to the goal. */
  path: Point[];
  /** The same route as cell numbers. */
  cells: number[];
}

/** Only "carve" changes the maze: it opens the wall between cell and other. Pass over kinds that you do not know. */
export interface Step {
  kind: string;
  cell: number;
  other: number;
}

function paramsOf(recipe: Recipe): Params {
  if (typeof recipe === "string") return { code: recipe };
  if ("code" in recipe) return { code: recipe.code };
  const { algorithm, width, height = width, ...rest } = recipe;
  const unknown = Object.keys(rest).find(
    (name) => !Object.hasOwn(recipeFields, name) || name === "algo" || name === "size",
  );
  if (unknown) throw new TypeError(`a spec has no field "${unknown}": see Spec for those that it has`);
  if (typeof rest.seed === "number" && !(Number.isSafeInteger(rest.seed) && rest.seed >= 0)) {
    throw new RangeError(`seed ${rest.seed} is not an exact whole number from 0: give a bigint or a string`);
  }
  const fields = Object.entries({ ...rest, algo: algorithm, size: `${width}x${height}` });
  return Object.fromEntries(
    fields.filter(([, value]) => value !== undefined).map(([name, value]) => [name, String(value)]),
  );
}

/** Makes a maze of up to 2^24 cells. A bad recipe rejects with an Error that says what is allowed. */
export async function generate(recipe: Recipe): Promise<Maze> {
  const reply = await engine.ask<Omit<Maze, "cells">>("generate", { params: paramsOf(recipe) });
  return { ...reply.value, cells: reply.bytes("open").slice() };
}

export async function solve(recipe: Recipe): Promise<Solution> {
  const reply = await engine.ask("solve", { params: paramsOf(recipe) });
  const route = reply.block("route", Int32Array);
  const cells = Array.from({ length: route.length / 3 }, (_, i) => route[3 * i]);
  return { moves: cells.length - 1, path: cells.map((_, i) => [route[3 * i + 1], route[3 * i + 2]]), cells };
}

/** The carving of a maze of up to 56,000 cells, step by step. Each loop over it starts afresh. */
export async function steps(recipe: Recipe): Promise<Iterable<Step>> {
  const { steps: packed } = await engine.carving(paramsOf(recipe));
  return {
    *[Symbol.iterator]() {
      for (let index = 0; index < packed.kinds.length; index++) yield stepAt(packed, index);
    },
  };
}
