// The changes to the address that set or forget the current maze.
import { type Changes, linkOf, note, param, params, randomSeed, without } from "../address/address.js";
import { gameMarks, readingParams, scopes } from "../engine/shared.js";
import type { Maze } from "../engine/types.js";

export const noGameOfPlay = without(["code", "play.algo", ...gameMarks]);

/** While the address names a world, Play is the endless game. */
export const noWorld = without(["world", "place"]);

export function chosenByPlay(): boolean {
  return gameMarks.some((name) => param(name) !== undefined);
}

export function openedCode(): string | undefined {
  return chosenByPlay() || param("file") !== undefined ? undefined : param("code");
}

/** Forgets a maze that was opened as a code or a file, or that Play chose. */
export function noOpenedMaze(): Changes {
  return { ...noGameOfPlay, ...noWorld, ...(param("file") !== undefined && without(["file", ...readingParams])) };
}

/** Makes way for a maze that the user brings or draws. */
export function forOwnMaze(): Changes {
  return { ...noOpenedMaze(), ...without([...scopes["race."].map((name) => `race.${name}`), "step", "at"]) };
}

let drawnSeed = "";

export function drawSeedIfNone(): void {
  if (param("seed") || openedCode() !== undefined) return;
  drawnSeed = randomSeed();
  note({ seed: drawnSeed });
}

export const seedWasDrawn = (): boolean => param("seed") === drawnSeed;

/** Whether neither a link nor the user has asked for any maze in particular. */
export function nothingAskedFor(): boolean {
  const asked = [...scopes[""], ...Object.keys(noGameOfPlay), "board", "file"].filter(
    (name) => param(name) !== undefined,
  );
  return asked.join() === "seed" && seedWasDrawn();
}

/** The parameters that open a maze of this page and need nothing else. */
export function naming({ code }: Pick<Maze, "code">): Changes {
  return code ? { code } : { ...params(readingParams), file: param("file") ?? null };
}

export function linkToPlay(maze: Pick<Maze, "code">): string {
  return linkOf({ ...naming(maze), mode: "play" });
}
