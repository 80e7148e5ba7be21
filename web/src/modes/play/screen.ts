import { type Changes, linkOf, note, param } from "../../address/address.js";
import { embedded } from "../../address/embedding.js";
import type { Game } from "../../game/game.js";
import { handleKey } from "../../game/keyboard.js";
import { handlePointer, handleWheel } from "../../game/pointer.js";
import { GameView } from "../../game/view.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { listenForKeys } from "../../ui/keyboard.js";
import type { App } from "../../ui/mode.js";
import { showError } from "../../ui/notice.js";
import { iconButton, shareButton, toggle } from "../../ui/widgets.js";
import { Tabs } from "./tabs.js";

/** What a kind of game puts on its screen. */
export interface Parts {
  className: string;
  /** The line above the board. */
  scores: HTMLElement[];
  /** What shares the board's panel, or lies over it. */
  arena?: HTMLElement[];
  /** The buttons between Undo and Share. */
  actions: HTMLElement[];
  /** What takes the place of the buttons after a win. */
  result?: HTMLElement;
  panel: HTMLElement[];
}

/** What every kind of game has: the board, its input and buttons, fog, and saving in step with other tabs. */
export abstract class GameScreen<G extends Game> {
  protected readonly view: GameView;
  protected readonly remark = h("p", "remark");
  protected readonly fog = toggle("fog", t("Fog", "안개"), (on) => {
    note({ fog: on ? "1" : null });
    if (this.game) this.view.show(this.game, on);
  });
  private readonly tabs: Tabs;
  protected game?: G;
  protected abstract slot: { id: string };
  protected readonly listeners = new AbortController();

  constructor(protected readonly app: App) {
    this.view = new GameView(app.engine, showError);
    this.tabs = new Tabs(app);
    const { signal } = this.listeners;
    this.view.act = (action) => this.act(action);
    this.view.onRest = () => this.rest();
    handlePointer(this.view);
    handleWheel(this.view, !embedded);
    listenForKeys((event) => {
      handleKey(event, this.view);
      if (event.defaultPrevented) this.focusBoard();
    }, signal);
    addEventListener("pagehide", () => this.suspend(), { signal });
    addEventListener("storage", () => this.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.suspend() : this.catchUp()), {
      signal,
    });
  }

  /** Does what the player asked for. */
  protected abstract act(action: (game: Game) => void): void;
  /** Hears when the player has been drawn arriving. */
  protected abstract rest(): void;
  /** Saves the game, which is about to go out of sight. */
  protected abstract suspend(): void;
  /** Takes up what another tab has made of this game. */
  protected abstract catchUp(): void;
  /** The parameters that open this game for someone else. */
  protected abstract shared(): Changes;

  protected layOut({ className, scores, arena = [], actions, result, panel }: Parts): HTMLElement {
    const undo = iconButton("undo", t("Undo", "되돌리기"), () => this.act((game) => game.undo()), "");
    const onclick = ({ detail, target }: MouseEvent): void => {
      if (detail > 0 && (target as Element).closest("button, input")) this.focusBoard();
    };
    return h(
      "div",
      { className, onclick },
      h(
        "div",
        "screen",
        this.tabs.element,
        h("div", "row scores", ...scores),
        h("div", "arena", this.view.element, ...arena),
        h(
          "div",
          "actions",
          undo,
          ...actions,
          shareButton(() => this.link(), "share"),
        ),
        result,
      ),
      h("div", "panel stack", ...panel),
    );
  }

  /** A control that kept the focus after its use would take the Space that is meant for a stair. */
  private focusBoard(): void {
    if (!this.game?.won && document.activeElement !== this.view.element)
      this.view.element.focus({ preventScroll: true });
  }

  protected get foggy(): boolean {
    return param("fog") === "1";
  }

  /** The parameter for the fog that the player chose. */
  protected chosenFog(): Changes {
    return { fog: this.fog.input.checked ? "1" : null };
  }

  protected link(): string {
    return linkOf({ ...this.shared(), mode: "play", ...this.chosenFog() });
  }

  protected show(game: G): void {
    this.game = game;
    this.fog.input.checked = this.foggy;
    this.tabs.show(this.slot.id);
    this.view.show(game, this.foggy);
  }

  dispose(): void {
    this.suspend();
    this.view.stop();
    this.listeners.abort();
  }
}
