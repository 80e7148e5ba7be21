import { Draft } from "../board/draft.js";
import { EngineError, type Maze, type Source } from "../engine/types.js";
import { type Act, Game } from "../game/game.js";
import { handleKey } from "../game/keyboard.js";
import { handlePointer, handleWheel } from "../game/pointer.js";
import { GameView } from "../game/view.js";
import { t } from "../i18n.js";
import { h } from "../ui/dom.js";
import { iconButton } from "../ui/widgets.js";
import { commonAttributes, MazeElement } from "./base-element.js";
import type { MazeBoardListen, MazeSource } from "./element-types.js";
import { animation, type Exhibit, SearchExhibit, still } from "./exhibits.js";
import { load } from "./index.js";
import { engine } from "./load.js";
import { sourceOf } from "./source.js";
import { boardStyles } from "./styles.js";

const modes = ["show", "animate", "search", "play"];

/**
 * `<maze-board>` shows, animates, searches or plays a maze. Size it with CSS, and colour it with `--maze-wall` and the like.
 *
 * - `mode`: "show", "animate", "search" or "play". The default is the first that has a use for the other attributes.
 * - The maze: `maze`, which is JSON; `code`; or any of `algorithm`, `size` (WxH, or N for NxN; 10x14 by default), `seed`,
 *   `shape`, `mask`, `braid`, `ends`, `keys` and the other fields of a `Spec`, and `level` for a difficulty from 1 to 10.
 * - `solution` and `distances` add those to "show"; `fog` is for "play"; `method` and `mud`, a list of cells, for "search".
 * - `controls` adds buttons; `paused` keeps it from starting; `speed` is a factor.
 *
 * It fires "load" with `detail.code`; "step"; "finish" when the animation ends, or with `detail.moves` and
 * `detail.fewestMoves` when the player arrives; and "error" with `detail.message`, which it also shows.
 */
export class MazeBoard extends MazeElement {
  static readonly observedAttributes: string[] = [
    ...commonAttributes,
    ..."mode maze level solution distances fog method mud".split(" "),
  ];
  declare addEventListener: MazeBoardListen & HTMLElement["addEventListener"];
  declare removeEventListener: MazeBoardListen & HTMLElement["removeEventListener"];
  /** @internal */
  protected readonly styles = boardStyles;
  /** @internal */
  private given?: MazeSource | null;
  /** @internal A game lasts for as long as its maze does, and its view, which holds the focus, longer. */
  private played?: { game: Game; maze: string };
  /** @internal */
  private gameView?: GameView;

  /** A level, JSON or whatever else `load` takes, in place of the attributes. Set it again once a level has changed. */
  get maze(): MazeSource | null {
    return this.given ?? this.getAttribute("maze");
  }

  set maze(source: MazeSource | null) {
    this.given = source;
    this.refresh();
  }

  /** @internal */
  override attributeChangedCallback(name?: string): void {
    if (name === "maze") this.given = undefined;
    super.attributeChangedCallback(name);
  }

  override restart(): void {
    this.played = undefined;
    super.restart();
  }

  /** @internal */
  private async source(): Promise<Source> {
    const [{ maze }, params, level] = [this, this.recipe(), this.getAttribute("level")];
    if (maze !== null) return sourceOf(await load(maze));
    if (level === null || params.code) return { params };
    return { params: { code: (await engine.ask<string>("find-level", { params: { ...params, level } })).value } };
  }

  /** @internal */
  protected async load(signal: AbortSignal): Promise<[Exhibit, object]> {
    const has = (...names: string[]): boolean => names.some((name) => this.hasAttribute(name));
    const mode =
      this.getAttribute("mode") ??
      (has("method", "mud") ? "search" : has("controls", "paused", "speed") || this.isDriven ? "animate" : "show");
    if (!modes.includes(mode)) {
      throw new EngineError({
        en: `unknown mode “${mode}”: choose one of ${modes.join(", ")}`,
        ko: `알 수 없는 mode “${mode}”: ${modes.join(", ")} 중에서 고르세요`,
      });
    }
    const source = await this.source();
    if (mode === "search") {
      const options = { method: this.getAttribute("method") ?? "astar", mud: this.getAttribute("mud") ?? "" };
      const [draft, search] = [await Draft.of(engine, source, signal), await engine.search(source, options, signal)];
      this.chooseLanguage();
      return [new SearchExhibit(draft, search), { code: draft.maze.code }];
    }
    const maze = await engine.maze(
      { ...source, params: { ...source.params, ...(mode === "animate" && { steps: "1" }) } },
      signal,
    );
    this.chooseLanguage();
    const layers = { distances: has("distances"), solution: has("solution"), deadEnds: false };
    const exhibit =
      mode === "play"
        ? this.gameOn(maze, maze.code || String(source.body), signal)
        : mode === "animate"
          ? animation(maze)
          : still(maze, layers);
    return [exhibit, { code: maze.code }];
  }

  /** @internal */
  private gameOn(maze: Maze, identity: string, signal: AbortSignal): Exhibit {
    if (this.played?.maze !== identity) this.played = { game: new Game(maze), maze: identity };
    this.gameView ??= new GameView(engine, reportError);
    const [gameView, { game }] = [this.gameView, this.played];
    const act: Act = (action) => {
      if (game.won) return;
      const { moves, at } = game;
      action(game);
      gameView.wake();
      if (game.moves !== moves)
        this.emit("step", { step: game.moves, steps: game.fewestMoves, kind: "walk", cell: at, other: game.at });
      if (game.won) this.emit("finish", { moves: game.moves, fewestMoves: game.fewestMoves });
    };
    gameView.act = act;
    handlePointer(gameView);
    handleWheel(gameView, false);
    gameView.show(game, this.hasAttribute("fog"));
    signal.addEventListener("abort", () => gameView.stop());
    const controls = h(
      "div",
      "transport",
      iconButton("undo", t("Undo", "되돌리기"), () => act(() => game.undo()), ""),
      iconButton("hint", t("Hint", "힌트"), () => act(() => game.hint()), ""),
      iconButton("again", t("Restart", "처음부터"), () => this.restart(), ""),
    );
    // The arrows go on working after a button was used.
    controls.onclick = () => gameView.element.focus({ preventScroll: true });
    gameView.element.onkeydown = (event) => handleKey(event, gameView);
    return { content: gameView.element, controls };
  }
}
