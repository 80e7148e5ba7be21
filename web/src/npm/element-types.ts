import type { Level } from "./level.js";
import type {
  Algorithm,
  Maze,
  Point,
  Recipe,
  SavedMaze,
  SearchMethod,
  SearchStepKind,
  Spec,
  StepKind,
} from "./types.js";

/** The events of `<maze-board>`. Only "finish" bubbles. */
export interface MazeBoardEventMap {
  load: CustomEvent<{ code: string }>;
  /** The figures are a player's: an animation has none. */
  finish: CustomEvent<{ moves?: number; fewestMoves?: number }>;
  error: CustomEvent<{ message: string }>;
  /** It comes after "load", and then at most once a frame, so fast playing passes over steps. */
  step: CustomEvent<StepDetail>;
}

/** The step that a board shows. In a game it is a move. */
export interface StepDetail {
  /** How many have been taken, of so many. A game has the fewest moves that it can take. */
  step: number;
  steps: number;
  /** Before the first step there is none. */
  kind?: StepKind | SearchStepKind;
  /** A passage is carved, and a player moves, from cell to other. In a search, other is where cell was reached from. */
  cell?: number;
  other?: number;
  /** A search's reason for it, in the element's language. */
  text?: string;
}

/** The events of `<maze-compare>`, whose lists have an item for each board. Only "finish" bubbles. */
export interface MazeCompareEventMap {
  load: CustomEvent<{ codes: string[] }>;
  finish: CustomEvent<Record<never, never>>;
  error: MazeBoardEventMap["error"];
  step: CustomEvent<{ boards: StepDetail[] }>;
}

export type MazeCompareListen = <K extends keyof MazeCompareEventMap>(
  type: K,
  listener: (event: MazeCompareEventMap[K]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

export type MazeBoardListen = <K extends keyof MazeBoardEventMap>(
  type: K,
  listener: (event: MazeBoardEventMap[K]) => unknown,
  options?: boolean | AddEventListenerOptions,
) => void;

type Attribute<T> = T extends Point ? `${number},${number}` : T extends number ? T | `${T}` : T;

type SpecAttributes = { [K in Exclude<keyof Spec, "width" | "height" | "roomSize">]?: Attribute<Spec[K]> };

type Handlers = { [K in keyof MazeBoardEventMap as `on${K}`]?: (event: MazeBoardEventMap[K]) => void };

type CompareHandlers = { [K in keyof MazeCompareEventMap as `on${K}`]?: (event: MazeCompareEventMap[K]) => void };

/** What `<maze-board>` takes in JSX, besides the attributes of any element. */
export interface MazeBoardAttributes extends SpecAttributes, Handlers {
  mode?: "show" | "animate" | "search" | "play";
  code?: string;
  size?: number | `${number}` | `${number}x${number}`;
  "room-size"?: `${number}-${number}`;
  solution?: boolean;
  distances?: boolean;
  fog?: boolean;
  maze?: MazeSource;
  level?: Attribute<number>;
  method?: SearchMethod;
  mud?: string;
  controls?: boolean;
  paused?: boolean;
  speed?: Attribute<number>;
}

type CommonAttributes = Pick<MazeBoardAttributes, "code" | "size" | "controls" | "paused" | "speed">;

/** What `<maze-compare>` takes in JSX, besides the attributes of any element. */
export interface MazeCompareAttributes extends Omit<SpecAttributes, "algorithm">, CommonAttributes, CompareHandlers {
  algorithms?: Algorithm | `${Algorithm},${string}`;
  "room-size"?: MazeBoardAttributes["room-size"];
}

/** Whatever `load` takes. */
export type MazeSource = Recipe | Maze | SavedMaze | Level;
