import { type Changes, go, note, param, params, randomSeed, without } from "../address/address.js";
import { recipeFields, usualBoards } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import type { App } from "../ui/mode.js";

export const recipeKeys = Object.keys(recipeFields);
export const readingKeys = ["format", "wall", "fold", "start", "goal", "startpixel", "goalpixel"];

/** A code beside one of these is a game that Play chose, and leaves the other modes' mazes alone. */
const playMarks = ["level", "daily", "play.size"];

export const noGameOfPlay = without(["code", "play.algo", ...playMarks]);

/** While the address names a world, Play is the endless game. */
export const noWorld = without(["world", "place"]);

export function chosenByPlay(): boolean {
  return playMarks.some((name) => param(name) !== undefined);
}

export function openedCode(): string | undefined {
  return chosenByPlay() || param("file") !== undefined ? undefined : param("code");
}

/** Forgets a maze that was opened as a code or a file, or that Play chose. */
export function noOpenedMaze(): Changes {
  return { ...noGameOfPlay, ...noWorld, ...(param("file") !== undefined && without(["file", ...readingKeys])) };
}

/** Makes way for a maze that the user brings or draws. */
export function forOwnMaze(): Changes {
  return { ...noOpenedMaze(), ...without([...recipeKeys.map((name) => `race.${name}`), "step", "at"]) };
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
  const asked = [...recipeKeys, ...Object.keys(noGameOfPlay), "board", "file"].filter(
    (name) => param(name) !== undefined,
  );
  return asked.join() === "seed" && seedWasDrawn();
}

/**
 * A mode's view of the recipe. Compare owns the plain parameters. Another mode takes them as they are, and keeps
 * its own choices under a prefix, where an empty value means "none". An opened code stands in for the plain
 * parameters, and is spelled out only when something is changed.
 */
export class Recipe {
  private opened?: { code: string; parts: Params };

  constructor(
    readonly app: App,
    readonly prefix = "",
    private readonly keys = recipeKeys,
  ) {}

  get hasOwnChoices(): boolean {
    return Object.keys(this.own()).length > 0;
  }

  /** Reads the code, if there is one. */
  async load(signal: AbortSignal, code = openedCode()): Promise<void> {
    if (code === undefined || this.hasOwnChoices) this.opened = undefined;
    else if (code !== this.opened?.code) {
      this.opened = { code, parts: (await this.app.engine.maze({ params: { code } }, signal)).params };
    }
  }

  private own(): Params {
    const own = this.prefix ? Object.entries(params(this.keys.map((name) => this.prefix + name))) : [];
    return Object.fromEntries(own.map(([name, value]) => [name.slice(this.prefix.length), value]));
  }

  private shared(): Params {
    // Beside a file, start and goal are the file's.
    const keys = this.keys.filter((name) => param("file") === undefined || !readingKeys.includes(name));
    const parts = Object.entries(this.opened?.parts ?? params(keys)).filter(([name]) => this.keys.includes(name));
    return { ...Object.fromEntries(parts), algo: this.algorithms()[this.board()] };
  }

  private listed(): string[] {
    const chosen = param("algo")?.split(",") ?? [];
    return usualBoards.map((otherwise, board) => chosen[board] || otherwise);
  }

  /** The algorithms of Compare's boards. */
  algorithms(): string[] {
    if (!this.opened) return this.listed();
    const algorithms = this.listed().with(this.board(), this.opened.parts.algo);
    return isPlain(this.opened.parts) ? algorithms : this.forAnyBoard(algorithms);
  }

  /** The current board of Compare, from 0. */
  board(): number {
    const shown = this.listed().indexOf(this.opened?.parts.algo ?? "");
    return shown >= 0 ? shown : Math.max(0, ["1", "2", "3"].indexOf(param("board") ?? ""));
  }

  needsPlainBoard(algorithm: string): boolean {
    const { algorithms, anyBoardAlgorithms } = this.app.catalog;
    return algorithms.includes(algorithm) && !anyBoardAlgorithms.includes(algorithm);
  }

  /** Replaces the algorithms that need a plain square board. */
  forAnyBoard(algorithms: string[]): string[] {
    const spare = this.app.catalog.anyBoardAlgorithms.filter((id) => !algorithms.includes(id));
    return algorithms.map((id) => (this.needsPlainBoard(id) ? (spare.shift() ?? id) : id));
  }

  /** All the parts, with a mode's own choices overruling what they cannot go with. */
  parts(): Params {
    const [shared, own] = [this.shared(), this.own()];
    if (this.needsPlainBoard(own.algo)) for (const name of ["shape", "islands", ...unplainKeys]) delete shared[name];
    else if (!isPlain(own)) [shared.algo] = this.forAnyBoard([shared.algo]);
    return Object.fromEntries(Object.entries({ ...shared, ...own }).filter(([, value]) => value !== ""));
  }

  /** What the engine needs for the maze, or for its like by another algorithm. */
  params(algo = this.parts().algo): Params {
    const { bias, root, ...parts } = this.parts();
    if (algo === "dfs" && root) return { ...parts, algo, root };
    return algo === "growing-tree" && bias ? { ...parts, algo, bias } : { ...parts, algo };
  }

  /** In Compare "algo" is the list of the boards' algorithms; elsewhere it is one. */
  changes(changes: Changes): Changes {
    const spelled = this.opened && { ...without(this.keys), ...this.parts() };
    if (!this.prefix) {
      const boards = spelled && { algo: this.algorithms().join(), board: String(this.board() + 1) };
      const all: Changes = { ...noOpenedMaze(), ...spelled, ...boards, ...changes };
      return all.algo === usualBoards.join() ? { ...all, algo: null } : all;
    }
    const shared = this.shared();
    const named = Object.entries({ ...spelled, ...changes }).filter(([name]) => this.keys.includes(name));
    const own = named.map(([name, value]) => {
      const needless = spelled ? !value && param(name) === undefined : (value ?? "") === (shared[name] ?? "");
      return [this.prefix + name, needless ? null : (value ?? "")];
    });
    return Object.fromEntries(own);
  }

  /** A new recipe starts its animation afresh. */
  change(changes: Changes, sliding = false): void {
    go({ ...this.changes(changes), step: null, ...(!this.prefix && { at: null }) }, sliding);
  }

  /** Makes another board the current one. */
  choose(board: number): void {
    note({ ...(this.opened && this.changes({})), board: String(board + 1) });
  }

  without(refused: string): Changes {
    if (refused in this.own()) return { [this.prefix + refused]: null };
    if (refused === "code") return noGameOfPlay;
    if (refused === "file") return without(["file", ...readingKeys]);
    if (refused !== "algo") return { [refused]: null };
    const known = this.listed().map((id, board) =>
      this.app.catalog.algorithms.includes(id) ? id : usualBoards[board],
    );
    const algo = (known.join() === this.listed().join() ? this.forAnyBoard(known) : known).join();
    return { algo: algo === usualBoards.join() ? null : algo };
  }
}

/** The options that rule out the algorithms which need a plain square board. */
const unplainKeys = ["mask", ...Object.entries(recipeFields).flatMap(([name, { carved }]) => (carved ? [name] : []))];

export function isPlain(parts: Params): boolean {
  return unplainKeys.every((name) => !parts[name]) && (parts.shape || "square") === "square";
}
