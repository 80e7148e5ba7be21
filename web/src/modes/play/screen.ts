import { type Changes, linkOf, note, param, params } from "../../address/address.js";
import type { Game } from "../../game/game.js";
import { type Act, handleKey, handlePointer } from "../../game/input.js";
import { GameView } from "../../game/view.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { listenForKeys } from "../../ui/keyboard.js";
import type { App } from "../../ui/mode.js";
import { showError } from "../../ui/notice.js";
import { iconButton, shareButton, toggle } from "../../ui/widgets.js";
import { openContinueDialog, othersToContinue } from "./continue.js";

/** What a kind of game puts on its screen. */
interface Parts {
  className: string;
  /** The line above the board. */
  scores: HTMLElement[];
  /** What lies over the board. */
  overlays?: HTMLElement[];
  /** The buttons between Undo and Share. */
  actions: HTMLElement[];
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
  private readonly resume = iconButton(
    "saved",
    t("Continue", "이어 풀기"),
    () => openContinueDialog(this.app, this.slot.id),
    "",
  );
  protected game?: G;
  protected abstract slot: { id: string };
  protected readonly listeners = new AbortController();

  constructor(protected readonly app: App) {
    this.view = new GameView(app.engine, showError);
    const act: Act = (action) => this.act(action);
    const { signal } = this.listeners;
    this.resume.hidden = true;
    this.view.onRest = () => this.rest();
    handlePointer(this.view, act);
    listenForKeys((event) => handleKey(event, act), signal);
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

  protected layOut({ className, scores, overlays = [], actions, panel }: Parts): HTMLElement {
    const undo = iconButton("undo", t("Undo", "되돌리기"), () => this.act((game) => game.undo()), "");
    const share = shareButton(() => this.link(), "share");
    return h(
      "div",
      className,
      h("div", "row scores", ...scores),
      h("div", "arena", this.view.element, ...overlays),
      h("div", "actions", undo, ...actions, share, this.resume),
      h("div", "panel stack", ...panel),
    );
  }

  protected link(): string {
    return linkOf({ ...this.shared(), ...params(["fog"]) });
  }

  protected show(game: G): void {
    this.game = game;
    this.fog.input.checked = param("fog") === "1";
    this.resume.hidden = !othersToContinue(this.slot.id);
    this.view.show(game, this.fog.input.checked);
  }

  dispose(): void {
    this.suspend();
    this.view.stop();
    this.listeners.abort();
  }
}
