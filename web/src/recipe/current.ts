// The changes to the address that set or forget the current maze.
import { type Changes, note, param, params, randomSeed, without } from "../address/address.js";
import { chosenPrefix, gameMarks, readingParams, scopes, searchEdits } from "../engine/shared.js";
import type { Maze } from "../engine/types.js";

export const noGameOfPlay = without(["code", "play.algo", ...gameMarks]);

/** While the address names a world, Play is the endless game. */
export const noWorld = without(["world", "place", "walk"]);

/** The search lesson's board, and what the pupil has changed on it. */
export const searchBoardParams = ["board", ...searchEdits].map((name) => `lesson.${name}`);

export function chosenByPlay(): boolean {
  return anyIsSet(gameMarks);
}

export function openedCode(): string | undefined {
  return chosenByPlay() || param("file") !== undefined ? undefined : param("code");
}

/** Makes Compare's board the current maze. A file has no code to bring it back, so it is kept, with what belongs to it. */
export function noOpenedMaze(): Changes {
  const file = param("file");
  const belongings = [...readingParams, ...(param("lesson.board") === "current" ? searchBoardParams : [])];
  const kept = file !== undefined && `${file}?${new URLSearchParams(params(belongings))}`;
  return { ...noGameOfPlay, ...noWorld, ...(kept && { ...without(["file", ...belongings]), kept }) };
}

/** Makes the kept file the current maze again. */
export function keptMaze(): Changes {
  const [file, reading] = (param("kept") ?? "").split("?");
  const belongings = Object.fromEntries(new URLSearchParams(reading));
  const replaced = [...readingParams, ...(belongings["lesson.board"] ? searchBoardParams : [])];
  return { ...forOwnMaze(), ...without(replaced), ...belongings, file };
}

/** Forgets all that was chosen in a view. */
export function noChoices(prefix: keyof typeof scopes): Changes {
  return without(scopes[prefix].flatMap((name) => [prefix + name, prefix + chosenPrefix + name]));
}

/** Makes way for a maze that the user brings or draws. */
export function forOwnMaze(): Changes {
  return { ...noOpenedMaze(), ...noChoices("race."), step: null, at: null };
}

let drawnSeed = "";

export function drawSeedIfNone(): void {
  if (param("seed") || openedCode() !== undefined) return;
  drawnSeed = randomSeed();
  note({ seed: drawnSeed });
}

export const seedWasDrawn = (): boolean => param("seed") === drawnSeed;

const anyIsSet = (names: readonly string[]): boolean => names.some((name) => param(name) !== undefined);

/** Whether the address has a file, or more of Compare's recipe than a seed. */
export const recipeAskedFor = (): boolean =>
  anyIsSet([...scopes[""].filter((name) => name !== "seed"), "board", "file"]);

/** Whether neither a link nor the user has asked for any maze or game in particular. */
export const nothingAskedFor = (): boolean =>
  seedWasDrawn() && !recipeAskedFor() && !anyIsSet([...Object.keys(noGameOfPlay), "world", "fog", "carve"]);

/** The parameters that open a maze of this page and need nothing else. */
export function naming({ code }: Pick<Maze, "code">): Changes {
  return code ? { code } : { ...params(readingParams), file: param("file") ?? null };
}
