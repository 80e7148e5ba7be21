import type { Engine } from "../engine/engine.js";
import type { Catalog, Maze, Params, Source } from "../engine/types.js";
import { type Changes, note, param, params, recipeKeys, without } from "./address.js";
import { unpackFile } from "./packing.js";

/** What every mode is given. */
export interface App {
  engine: Engine;
  catalog: Catalog;
}

export interface Mode {
  element: HTMLElement;
  /** Brings the mode in line with the address. */
  update(signal: AbortSignal): Promise<void>;
  /** The maze on the screen, if that is not the current one. */
  shown?(): Source | undefined;
  /** What the address needs for the mode to open at this place again, if it does not say so already. */
  bookmark?(): Changes;
  dispose(): void;
}

export const readingKeys = ["format", "wall", "fold", "start", "goal"];

/** Forgets a maze that was opened as a code or a file, or chosen by level. */
export const noOpenedMaze = without(["code", "file", "format", "wall", "fold", "level", "daily"]);

const defaultAlgorithms = ["dfs", "kruskal", "wilson"];

export function boardAlgorithms(): string[] {
  const chosen = param("algo")?.split(",") ?? [];
  return defaultAlgorithms.map((otherwise, board) => chosen[board] || otherwise);
}

export function chosenBoard(): number {
  return Math.max(0, ["1", "2", "3"].indexOf(param("board") ?? ""));
}

export function withAlgorithm(board: number, algorithm: string): Changes {
  const algo = boardAlgorithms().with(board, algorithm).join();
  return { algo: algo === defaultAlgorithms.join() ? null : algo };
}

/** The change of algorithms that a board needs once it is not a plain square one. */
export function algorithmsForAnyBoard({ catalog }: App): Changes {
  const chosen = boardAlgorithms();
  const spare = catalog.anyBoardAlgorithms.filter((id) => !chosen.includes(id));
  const allowed = chosen.map((id) => (catalog.anyBoardAlgorithms.includes(id) ? id : spare.shift()));
  return allowed.join() === chosen.join() ? {} : { algo: allowed.join() };
}

export function recipeFor(algo: string): Params {
  const { bias, ...recipe } = params(recipeKeys);
  return algo === "growing-tree" && bias ? { ...recipe, algo, bias } : { ...recipe, algo };
}

/** The maze that all modes share: an opened file, a code, or else the chosen board of Compare. */
export async function currentSource(): Promise<Source> {
  const [file, code] = [param("file"), param("code")];
  if (file !== undefined) return { params: params(readingKeys), body: await unpackFile(file) };
  return { params: code === undefined ? recipeFor(boardAlgorithms()[chosenBoard()]) : { code } };
}

/** Turns a code in the address into the parts of its recipe, for modes that vary them. */
export async function spellOutCode(app: App, signal: AbortSignal): Promise<void> {
  const code = param("code");
  if (param("file") !== undefined) note({ ...noOpenedMaze, start: null, goal: null });
  if (code === undefined) return;
  const maze = await app.engine.maze({ params: { code } }, signal);
  const { algo, ...recipe } = maze.params;
  const shown = boardAlgorithms().indexOf(algo);
  const board = shown >= 0 ? shown : chosenBoard();
  note({ ...without(recipeKeys), ...noOpenedMaze, ...recipe, ...withAlgorithm(board, algo), board: String(board + 1) });
  if (recipe.shape || recipe.mask) note(algorithmsForAnyBoard(app));
}

/** A link that needs nothing else to open a maze. */
export function linkToMaze(maze: Pick<Maze, "code">, mode: string): string {
  const url = new URL(location.pathname, location.href);
  url.search = String(new URLSearchParams(maze.code ? { code: maze.code, mode } : { ...params(readingKeys), mode }));
  if (!maze.code) url.hash = location.hash;
  return url.href;
}
