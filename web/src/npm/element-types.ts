import type { Point, Spec } from "./types.js";

/** The events of `<maze-board>`. Only "finish" bubbles. */
export interface MazeBoardEventMap {
  load: CustomEvent<{ code: string }>;
  /** The figures are a player's: an animation has none. */
  finish: CustomEvent<{ moves?: number; fewestMoves?: number }>;
  error: CustomEvent<{ message: string }>;
}

export type MazeBoardListen = <K extends keyof MazeBoardEventMap>(
  type: K,
  listener: (event: MazeBoardEventMap[K]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

type Attribute<T> = T extends Point ? `${number},${number}` : T extends number ? T | `${T}` : T;

type SpecAttributes = { [K in Exclude<keyof Spec, "width" | "height">]?: Attribute<Spec[K]> };

type Handlers = { [K in keyof MazeBoardEventMap as `on${K}`]?: (event: MazeBoardEventMap[K]) => void };

/** What `<maze-board>` takes in JSX, besides the attributes of any element. */
export interface MazeBoardAttributes extends SpecAttributes, Handlers {
  mode?: "show" | "animate" | "play";
  code?: string;
  size?: number | `${number}` | `${number}x${number}`;
  solution?: boolean;
  distances?: boolean;
  fog?: boolean;
}
