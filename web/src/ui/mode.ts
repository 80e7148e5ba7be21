import type { Changes } from "../address/address.js";
import type { Engine } from "../engine/engine.js";
import type { Catalog, Params, Source } from "../engine/types.js";

/** What every mode is given. */
export interface App {
  engine: Engine;
  catalog: Catalog;
  /** Does the work of a choice after that of the earlier ones. The page is busy meanwhile, and says what went wrong. */
  inTurn(work: () => Promise<void>): void;
  /** The address of the elements' script, where this host has it. */
  elements?: string;
  /** Fetches a Korean font, where the engine has no system to take one from. */
  spareFont?(): Promise<File>;
}

/** The element that shows a view in another page. With no recipe, it takes the maze that is exported. */
export interface Tag {
  name: "maze-board" | "maze-compare";
  recipe?: Params;
  attributes: Params;
}

export interface Mode {
  element: HTMLElement;
  /** Brings the mode in line with the address. */
  update(signal: AbortSignal): Promise<void>;
  /** The changes that rid the address of what the engine refused under this name. */
  without(refused: string): Changes;
  readonly recipe?: {
    /** Puts the controls back to the mazes on the screen. */
    revert(): void;
    /** Makes the recipe work again after another mode has changed what it inherits, and says what that took. */
    refit(): Promise<string>;
  };
  /** A refused choice stays, since the user may rather change another one. */
  readonly keepsRefused?: boolean;
  /** The maze on the screen, if that is not the current one. */
  shown?(): Source | undefined;
  /** The mazes on the screen, if there are several. */
  boards?(): Source[];
  tag?(): Tag;
  /** What another mode needs to take the maze that is chosen here, if the address does not name that. */
  asCurrent?(): Changes | undefined;
  /** What the address needs for the mode to open at this place again, if it does not say so already. */
  bookmark?(): Changes;
  dispose(): void;
}
