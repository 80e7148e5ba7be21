import { type Changes, go, note, param, without } from "../address/address.js";
import { readingParams, scopes, usualBoards } from "../engine/shared.js";
import type { Params } from "../engine/types.js";
import type { App } from "../ui/mode.js";
import { noGameOfPlay, noOpenedMaze } from "./current.js";
import { linkQuery, resolveLink, type Scope, type Target } from "./link.js";

const unresolved: Scope = {
  parts: {},
  inherited: {},
  hasOwn: false,
  fromCode: false,
  boards: [],
  board: 0,
  fallbacks: [],
  repaired: [...usualBoards],
};

const viewInAddress = (): string => [param("mode"), param("view")].join();

/** The usual boards need no parameter. */
const boardsParam = (algo: string | null): string | null => (algo === usualBoards.join() ? null : algo);

/**
 * Writes a view's choices into the address. Compare owns the plain parameters, and another view keeps its own under a
 * prefix. An opened code is spelled out only when something is changed.
 */
export class Recipe {
  scope = unresolved;
  /** The query that the scope was resolved from. */
  private resolved = "";

  constructor(
    readonly app: App,
    readonly prefix: keyof typeof scopes = "",
  ) {}

  /** Asks the engine what the address means, and returns the maze that it names. */
  async load(signal?: AbortSignal): Promise<Target> {
    const query = linkQuery();
    const { maze, recipe } = await resolveLink(this.app, query, signal);
    [this.scope, this.resolved] = [recipe, JSON.stringify(query)];
    return maze;
  }

  /** Does work that reads the scope: at once, unless the engine has yet to resolve the latest change. */
  edit(work: () => void, view = viewInAddress()): void {
    if (view !== viewInAddress()) return;
    if (this.resolved === JSON.stringify(linkQuery())) work();
    // If it cannot, the change still goes into the address, and the shell says what is wrong.
    else this.load().then(() => this.edit(work, view), work);
  }

  parts(): Params {
    return this.scope.parts;
  }

  algorithms(): string[] {
    return this.scope.boards.map(({ algo }) => algo);
  }

  /** In Compare "algo" is the list of the boards' algorithms; elsewhere it is one. */
  changes(changes: Changes): Changes {
    const { parts, inherited, fromCode, board } = this.scope;
    const fields: readonly string[] = scopes[this.prefix];
    const spelled = fromCode && { ...without(fields), ...parts };
    if (!this.prefix) {
      const boards = spelled && { algo: this.algorithms().join(), board: String(board + 1) };
      const all: Changes = { ...noOpenedMaze(), ...spelled, ...boards, ...changes };
      return "algo" in all ? { ...all, algo: boardsParam(all.algo) } : all;
    }
    const named = Object.entries({ ...spelled, ...changes }).filter(([name]) => fields.includes(name));
    const own = named.map(([name, value]) => {
      const needless = spelled ? !value && param(name) === undefined : (value ?? "") === (inherited[name] ?? "");
      return [this.prefix + name, needless ? null : (value ?? "")];
    });
    return Object.fromEntries(own);
  }

  /** A new recipe starts its animation afresh. */
  change(changes: Changes, sliding = false): void {
    this.edit(() => go({ ...this.changes(changes), step: null, ...(!this.prefix && { at: null }) }, sliding));
  }

  /** Makes another board the current one. */
  choose(board: number, chosen: () => void): void {
    this.edit(() => {
      note({ ...(this.scope.fromCode && this.changes({})), board: String(board + 1) });
      // That changes no board, so there is nothing to ask the engine.
      const inherited = { ...this.scope.inherited, algo: this.algorithms()[board] };
      const parts = { ...this.scope.parts, algo: inherited.algo };
      this.scope = { ...this.scope, board, inherited, parts, fromCode: false };
      this.resolved = JSON.stringify(linkQuery());
      chosen();
    });
  }

  without(refused: string): Changes {
    if (this.prefix && param(this.prefix + refused) !== undefined) return { [this.prefix + refused]: null };
    if (refused === "code") return noGameOfPlay;
    if (refused === "file") return without(["file", ...readingParams]);
    return refused === "algo" ? { algo: boardsParam(this.scope.repaired.join()) } : { [refused]: null };
  }
}
