import { css, palette } from "../board/colours.js";
import { Timeline, timelineEnd } from "../board/replay/timeline.js";
import { BoardView } from "../board/view.js";
import { longNames } from "../engine/shared.js";
import { EngineError, type Maze, type Params } from "../engine/types.js";
import { Game } from "../game/game.js";
import { type Act, handleKey, handlePointer } from "../game/input.js";
import { GameView } from "../game/view.js";
import { chooseLang, lang, t } from "../i18n.js";
import { prefersReducedMotion } from "../ui/dom.js";
import type { MazeBoardAttributes, MazeBoardEventMap, MazeBoardListen } from "./element-types.js";
import { engine } from "./load.js";

export type * from "./jsx.js";
export type { MazeBoardAttributes, MazeBoardEventMap };

/** The engine's name for each attribute of the maze. */
const paramNames = new Map([
  ["code", "code"],
  ...Object.entries(longNames).map(([name, longName]): [string, string] => [longName, name]),
]);

const usualWidth = 420;

// The board's one grid column gives the element a width of its own where the page gives it none, as in a flex row.
// A game scrolls, and so needs the height of several rows, however flat its maze is.
const styles = `
  :host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); max-width: ${usualWidth}px; border-radius: 8px; overflow: hidden;
    background: ${css(palette.wall)}; color: ${css(palette.floor)}; }
  :host([hidden]) { display: none; }
  :host > .board { display: grid; grid-template-columns: minmax(0, ${usualWidth}px); width: 100%; height: 100%; aspect-ratio: var(--proportions); }
  :host > [role=application] { aspect-ratio: min(var(--proportions), 2); outline: 0; }
  .board:focus-visible::after { content: ""; position: absolute; inset: 0; border-radius: 8px;
    border: 3px solid ${css(palette.head)}; }
  p { margin: 1em; }`;

/**
 * `<maze-board>` shows, animates or plays a maze. Size it with CSS.
 *
 * - `mode`: "show" (the default), "animate" or "play".
 * - The maze: `code`, or any of `algorithm`, `size` (WxH, or N for NxN; 10x14 by default), `seed`, `shape`,
 *   `mask`, `braid`, `ends`, `keys` and the other fields of a `Spec`.
 * - `solution` and `distances` add those to "show"; `fog` is for "play".
 *
 * It fires "load" with `detail.code`; "finish" when the animation ends, or with `detail.moves` and
 * `detail.fewestMoves` when the player arrives; and "error" with `detail.message`, which it also shows.
 */
export class MazeBoard extends HTMLElement {
  static readonly observedAttributes: string[] = [...paramNames.keys(), "mode", "solution", "distances", "fog"];
  declare addEventListener: MazeBoardListen & HTMLElement["addEventListener"];
  declare removeEventListener: MazeBoardListen & HTMLElement["removeEventListener"];
  /** @internal */
  private readonly root = this.attachShadow({ mode: "open" });
  /** @internal */
  private work = new AbortController();
  /** @internal A game lasts for as long as its maze does, and its view, which holds the focus, longer. */
  private playing?: Game;
  /** @internal */
  private gameView?: GameView;

  connectedCallback(): void {
    this.refresh();
  }

  disconnectedCallback(): void {
    this.work.abort();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) this.refresh();
  }

  /** Starts the animation or the game again. */
  restart(): void {
    this.playing = undefined;
    this.refresh();
  }

  /** @internal */
  private refresh(): void {
    this.work.abort();
    this.work = new AbortController();
    const { signal } = this.work;
    // Attributes that are set together make one maze.
    queueMicrotask(() => signal.aborted || this.load(signal).catch((error) => signal.aborted || this.fail(error)));
  }

  /** @internal */
  private async load(signal: AbortSignal): Promise<void> {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.root.adoptedStyleSheets = [sheet];
    const given = [...paramNames].filter(([attribute]) => this.hasAttribute(attribute));
    const params: Params = Object.fromEntries(
      given.map(([attribute, name]) => [name, this.getAttribute(attribute) ?? ""]),
    );
    if (params.size && !/[x×]/i.test(params.size)) params.size += `x${params.size}`;
    const mode = this.getAttribute("mode") ?? "show";
    if (!["show", "animate", "play"].includes(mode)) {
      throw new EngineError({
        en: `unknown mode “${mode}”: choose show, animate or play`,
        ko: `알 수 없는 mode “${mode}”: show, animate, play 중에서 고르세요`,
      });
    }
    const maze = await (mode === "animate" ? engine.carving(params, signal) : engine.maze({ params }, signal));
    this.chooseLanguage();
    const board = mode === "play" ? this.play(maze, signal) : this.show(maze, mode === "animate", signal);
    if (board.parentNode !== this.root) this.root.replaceChildren(board);
    this.emit("load", { code: maze.code });
  }

  /** @internal */
  private show(maze: Maze, animated: boolean, signal: AbortSignal): HTMLElement {
    const [view, timeline] = [new BoardView(), new Timeline(maze)];
    const wants = (name: string): boolean => animated || this.hasAttribute(name);
    const layers = { distances: wants("distances"), solution: wants("solution"), deadEnds: false };
    const began = animated && !prefersReducedMotion() ? performance.now() : Number.NEGATIVE_INFINITY;
    const frame = (): void => {
      if (signal.aborted) return;
      timeline.time = Math.min(timelineEnd, (performance.now() - began) / 1000);
      view.show(timeline.scene(layers));
      if (timeline.time < timelineEnd) requestAnimationFrame(frame);
      else if (animated) setTimeout(() => this.emit("finish", {}));
    };
    view.element.ariaLabel = t("Maze", "미로");
    frame();
    return view.element;
  }

  /** @internal */
  private play(maze: Maze, signal: AbortSignal): HTMLElement {
    if (this.playing?.maze.code !== maze.code) this.playing = new Game(maze);
    this.gameView ??= new GameView();
    const { gameView, playing: game } = this;
    const act: Act = (action) => {
      if (game.won) return;
      action(game);
      gameView.wake();
      if (game.won) this.emit("finish", { moves: game.moves, fewestMoves: game.fewestMoves });
    };
    handlePointer(gameView, act);
    gameView.element.onkeydown = (event) => handleKey(event, act);
    gameView.show(game, this.hasAttribute("fog"));
    signal.addEventListener("abort", () => gameView.stop());
    return gameView.element;
  }

  /** @internal */
  private chooseLanguage(): void {
    chooseLang([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
  }

  /** @internal */
  private fail(error: unknown): void {
    this.chooseLanguage();
    const message = error instanceof EngineError ? error.text[lang()] : String(error);
    this.root.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: message }));
    this.emit("error", { message });
  }

  /** @internal */
  private emit<K extends keyof MazeBoardEventMap>(type: K, detail: MazeBoardEventMap[K]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type === "finish" }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "maze-board": MazeBoard;
  }

  interface GlobalEventHandlersEventMap {
    finish: MazeBoardEventMap["finish"];
  }
}

if (globalThis.customElements && !customElements.get("maze-board")) customElements.define("maze-board", MazeBoard);
