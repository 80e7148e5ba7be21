import { stepAt } from "../engine/types.js";
import { Level } from "./level.js";
import { engine, program } from "./load.js";
import { paramsOf, sourceOf, worldParamsOf } from "./source.js";
import type { Maze, Recipe, SavedMaze, Solution, Spec, Step, WorldSpec } from "./types.js";
import { World, type WorldWindow } from "./world.js";

export type * from "./types.js";
export type { Level, World, WorldWindow };

/** Makes a maze of up to 2^24 cells. A bad recipe rejects with an Error that says what is allowed. */
export async function generate(recipe: Recipe): Promise<Maze> {
  const reply = await engine.ask<Omit<Maze, "cells">>("generate", sourceOf(recipe));
  return { ...reply.value, cells: reply.bytes("open").slice() };
}

/** Rejects if a maze was changed so that it has no route. */
export function solve(recipe: Recipe): Promise<Solution>;
export function solve(changed: Maze): Promise<Solution>;
export async function solve(recipe: Recipe): Promise<Solution> {
  const reply = await engine.ask("solve", sourceOf(recipe));
  const route = reply.block("route", Int32Array);
  const cells = Array.from({ length: route.length / 3 }, (_, i) => route[3 * i]);
  return { moves: cells.length - 1, path: cells.map((_, i) => [route[3 * i + 1], route[3 * i + 2]]), cells };
}

/** The carving of a maze of up to 56,000 cells, step by step. Each loop over it starts afresh. */
export async function steps(recipe: Recipe): Promise<Iterable<Step>> {
  const { code } = await generate(recipe);
  if (!code) throw new TypeError("this maze was changed after it was carved, so it has no steps: pass its first code");
  const { steps: packed } = await engine.carving({ code });
  return {
    *[Symbol.iterator]() {
      for (let index = 0; index < packed.kinds.length; index++) yield stepAt(packed, index);
    },
  };
}

/** A maze of up to 2^22 cells for a game to ask and to change, from a recipe, a code, or JSON as text or parsed. */
export async function load(source: Recipe | Maze | SavedMaze | Level): Promise<Level> {
  const request = sourceOf(source);
  return new Level(await program(), await engine.ask("load", request));
}

/** A level with every wall closed. Its ends are its first cell and its last. */
export async function blank(board: Pick<Spec, "shape" | "width" | "height">): Promise<Level> {
  const other = Object.keys(board).find((name) => !["shape", "width", "height"].includes(name));
  if (other) throw new TypeError(`a blank board has no field "${other}": give only shape, width and height`);
  return new Level(await program(), await engine.ask("load", { params: { ...sourceOf(board).params, blank: "1" } }));
}

/** The code of a maze of a difficulty from 1 to 10. The search chooses the seed, and what the spec leaves open. */
export async function findLevel(level: number, spec: Partial<Spec> = {}): Promise<string> {
  return (await engine.ask<string>("find-level", { params: { ...paramsOf(spec), level: String(level) } })).value;
}

/** An endless maze, from a spec or a world's code. */
export async function loadWorld(recipe: WorldSpec | string | Pick<World, "code">): Promise<World> {
  const { code } = (await engine.ask<Pick<World, "code">>("world", { params: worldParamsOf(recipe) })).value;
  return new World(await program(), code);
}
