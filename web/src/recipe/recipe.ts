import { type Changes, go, note, param, params, without } from "../address/address.js";
import { chosenPrefix, readingParams, scopes, usualBoards } from "../engine/shared.js";
import type { Maze, Params } from "../engine/types.js";
import type { App } from "../ui/mode.js";
import { sayBeside } from "../ui/notice.js";
import { noChoices, noGameOfPlay, noOpenedMaze, openedCode } from "./current.js";
import { type Adjustment, adjustmentWords } from "./fields.js";
import { linkQuery, resolveLink, type Scope, type Target } from "./link.js";

const unresolved: Scope = {
  parts: {},
  kind: "",
  hasOwn: false,
  fromCode: false,
  boards: [],
  board: 0,
  repaired: [...usualBoards],
};

/** What a choice does to the address: see choose.go in cmd/internal/api. */
interface Outcome {
  changes: Changes;
  adjusted: Adjustment[];
}

const viewInAddress = (): Params => ({ mode: param("mode") ?? "", view: param("view") ?? "" });

/** The usual boards need no parameter. */
const boardsParam = (algorithms: string[]): string | null =>
  algorithms.join() === usualBoards.join() ? null : algorithms.join();

/**
 * Writes a view's choices into the address. Compare owns the plain parameters, and another view keeps its own under a
 * prefix. An opened code is spelled out only when something is changed.
 */
export class Recipe {
  scope = unresolved;
  /** What the mazes on the screen were made from. */
  private shown?: { scope: Scope; maze: Maze };
  private readonly controls: ((scope: Scope, maze: Maze) => void)[] = [];
  private lastChoice?: Params;

  constructor(
    readonly app: App,
    readonly prefix: keyof typeof scopes = "",
    /** What else each choice does to the address. */
    private readonly withEachChoice: Changes = {},
  ) {}

  /** Asks the engine what the address means, and returns the maze that it names. */
  async load(signal?: AbortSignal): Promise<Target> {
    const query = linkQuery();
    const { maze, recipe } = await resolveLink(this.app, query, signal);
    // Another board may have been chosen meanwhile.
    if (JSON.stringify(query) !== JSON.stringify(linkQuery())) return this.load(signal);
    this.scope = recipe;
    return maze;
  }

  /** Adds a control, which is told the recipe once its maze is on the screen. */
  onShow(control: (scope: Scope, maze: Maze) => void): void {
    this.controls.push(control);
  }

  show(maze: Maze): void {
    this.shown = { scope: this.scope, maze };
    for (const control of this.controls) control(this.scope, maze);
  }

  revert(): void {
    if (!this.shown) return;
    this.scope = this.shown.scope;
    this.show(this.shown.maze);
  }

  private async outcomeOf(choice: Params, view: Params): Promise<Outcome> {
    const chosen = params(scopes[this.prefix].map((name) => this.prefix + chosenPrefix + name));
    const set = Object.fromEntries(Object.entries(choice).map(([name, value]) => [`set.${name}`, value]));
    const query = { ...linkQuery(), ...view, ...chosen, ...set };
    return (await this.app.engine.ask<Outcome>("choose", { params: query })).value;
  }

  /** Chooses a value for a field or for "kind". The engine fits the recipe to it, and the animation starts afresh. */
  change(name: string, value: string, sliding = false, also: Changes = {}): void {
    const [choice, view] = [{ [name]: value }, viewInAddress()];
    this.lastChoice = choice;
    this.app.inTurn(async () => {
      if (sliding && this.lastChoice !== choice && this.lastChoice?.[name] !== undefined) return;
      const { changes, adjusted } = await this.outcomeOf(choice, view);
      go(
        {
          ...changes,
          ...(!this.prefix && { ...noOpenedMaze(), at: null }),
          step: null,
          ...this.withEachChoice,
          ...also,
        },
        sliding,
      );
      const stillHere = JSON.stringify(view) === JSON.stringify(viewInAddress());
      if (adjusted.length && stillHere) sayBeside(name, adjustmentWords(adjusted), "hint");
    });
  }

  async refit(): Promise<string> {
    if (!this.scope.hasOwn) return "";
    const { changes, adjusted } = await this.outcomeOf({}, viewInAddress());
    note(changes);
    return adjustmentWords(adjusted);
  }

  /** The changes that make one of Compare's boards the current maze. */
  withBoard(board: number): Changes {
    const { parts, boards, fromCode } = this.scope;
    const spelled = { ...noChoices(""), ...parts, algo: boardsParam(boards.map(({ algo }) => algo)) };
    return { ...noOpenedMaze(), ...(fromCode && openedCode() !== undefined && spelled), board: String(board + 1) };
  }

  /** That changes no board, so there is nothing to ask the engine. */
  choose(board: number): void {
    note(this.withBoard(board));
    this.scope = { ...this.scope, board, fromCode: false };
  }

  without(refused: string): Changes {
    if (this.prefix && param(this.prefix + refused) !== undefined) return { [this.prefix + refused]: null };
    if (refused === "code") return noGameOfPlay;
    if (refused === "file") return without(["file", ...readingParams]);
    return refused === "algo" ? { algo: boardsParam(this.scope.repaired) } : { [refused]: null };
  }
}
