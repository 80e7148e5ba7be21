import { type Changes, linkOf, param, params } from "../address/address.js";
import { unpackFile } from "../address/packing.js";
import type { Maze, Source } from "../engine/types.js";
import type { App } from "../ui/mode.js";
import { chosenByPlay, Recipe, readingKeys } from "./recipe.js";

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
