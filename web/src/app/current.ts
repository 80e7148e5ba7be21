import type { Engine } from "../engine/engine.js";
import type { Catalog, Maze, Source } from "../engine/types.js";
import { type Changes, linkOf, param, params } from "./address.js";
import { unpackFile } from "./packing.js";
import { chosenByPlay, Recipe, readingKeys } from "./recipe.js";

/** What every mode is given. */
export interface App {
  engine: Engine;
  catalog: Catalog;
  /** Fetches a Korean font, where the engine has no system to take one from. */
  spareFont?(): Promise<File>;
}

export interface Mode {
  element: HTMLElement;
  /** Brings the mode in line with the address. */
  update(signal: AbortSignal): Promise<void>;
  /** The changes that rid the address of what the engine refused under this name. */
  without(refused: string): Changes;
  /** A refused choice stays, since the user may rather change another one. */
  readonly keepsRefused?: boolean;
  /** The maze on the screen, if that is not the current one. */
  shown?(): Source | undefined;
  /** The mazes on the screen, if there are several. */
  boards?(): Source[];
  /** What the address needs for the mode to open at this place again, if it does not say so already. */
  bookmark?(): Changes;
  dispose(): void;
}

export async function fileSource(): Promise<Source | undefined> {
  const file = param("file");
  if (file === undefined) return undefined;
  // Open refuses a file of several mazes, but a stored link may hold one.
  return { params: { ...params(readingKeys), first: "1" }, body: await unpackFile(file) };
}

/** The maze that all modes share: one that Play chose, an opened file or code, or else the chosen board of Compare. */
export async function currentSource(app: App): Promise<Source> {
  const code = param("code");
  const file = code !== undefined && chosenByPlay() ? undefined : await fileSource();
  if (file) return file;
  if (code !== undefined) return { params: { code } };
  return { params: new Recipe(app).params() };
}

/** The parameters that open a maze of this page and need nothing else. */
export function naming({ code }: Pick<Maze, "code">): Changes {
  return code ? { code } : { ...params(readingKeys), file: param("file") ?? null };
}

export function linkToPlay(maze: Pick<Maze, "code">): string {
  return linkOf({ ...naming(maze), mode: "play" });
}
