import { type Changes, note, param, params } from "../../address/address.js";
import { readingParams } from "../../engine/shared.js";
import type { Game } from "../../game/game.js";
import { say, t } from "../../i18n.js";
import { naming, noGameOfPlay } from "../../recipe/current.js";
import { h, prefersReducedMotion } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { explain, sayBeside } from "../../ui/notice.js";
import { button, figures, iconButton, toggle } from "../../ui/widgets.js";
import { recordTimes, timeWords } from "./best-times.js";
import { Chooser } from "./chooser.js";
import { type Card, GoalScreen } from "./goal-screen.js";
import { clock } from "./stopwatch.js";
import { bestTime, hashId } from "./storage.js";
import { titleOf } from "./words.js";

/** Free play and the maze of the day: any maze, against the clock. */
class Play extends GoalScreen implements Mode {
  readonly element: HTMLElement;
  private readonly assumed = h("p", { className: "hint assumed", role: "status" });
  private readonly chooser: Chooser;
  private readonly carve = toggle("carve", t("Watch it being carved", "만드는 과정 보기"), (on) => {
    note({ carve: on ? "1" : null });
    if (on) void this.showCarving(this.listeners.signal);
    else this.stopCarving();
  });

  constructor(app: App) {
    super(app);
    this.chooser = new Chooser(app);
    this.element = this.layOut({
      className: "play",
      scores: [
        figures([t("Time", "시간"), this.time], [t("Moves", "이동"), this.moves]),
        this.carried,
        this.remark,
        this.assumed,
      ],
      actions: [iconButton("dice", t("New maze", "새 미로"), () => this.chooser.another(), "")],
      panel: [this.chooser.element, h("div", "settings", this.fog.element, this.carve.element)],
    });
    this.remark.role = "status";
    this.fog.input.addEventListener("change", () => this.offerCarving());
  }

  async update(signal: AbortSignal): Promise<void> {
    const maze = await this.app.engine.maze(await this.chooser.follow(signal), signal);
    const id = maze.code || hashId("file", `${param("file")}${new URLSearchParams(params(readingParams))}`);
    const marks = params(Object.keys(noGameOfPlay));
    const unmarked = marks.level === undefined && marks.daily === undefined;
    const origin = maze.code ? { ...(unmarked && { "play.size": "" }), ...marks, code: maze.code } : naming(maze);
    this.assumed.textContent = [...maze.notices.map(say), this.chooser.remarkOn(maze)].join(" ").trim();
    this.chooser.show(maze);
    this.carve.input.checked = param("carve") === "1";
    const isNew = this.open(maze, id, origin);
    this.offerCarving();
    if (isNew && !this.begun && !prefersReducedMotion()) await this.showCarving(signal);
  }

  without(refused: string): Changes {
    // A picture that cannot be played stays open in the other modes.
    return refused === "picture" ? { "play.size": "" } : this.chooser.recipe.without(refused);
  }

  /** A day's maze is shared as that day's. */
  protected shared(): Changes {
    const { daily } = this.origin;
    return daily ? { daily } : { ...(this.game && naming(this.game.maze)) };
  }

  /** Carving would give away what the fog hides. */
  private offerCarving(): void {
    this.carve.element.hidden = !this.game?.maze.code || this.fog.input.checked;
    if (this.carve.element.hidden) this.stopCarving();
  }

  private stopCarving(): void {
    if (this.replay.carving) this.replay.stop();
  }

  private async showCarving(signal: AbortSignal): Promise<void> {
    const { game } = this;
    const wanted = (): boolean =>
      game === this.game && !game?.won && this.carve.input.checked && !this.carve.element.hidden;
    try {
      const maze = game && wanted() && (await this.app.engine.carving({ code: game.maze.code }, signal));
      if (!maze || !wanted()) return;
      scrollTo(0, 0);
      this.replay.carve(maze);
    } catch (error) {
      if (!signal.aborted) sayBeside("carve", explain(error), "problem");
    }
  }

  protected showRemark({ maze }: Game): void {
    const best = bestTime(this.slot.id);
    const record = best === undefined ? "" : ` · ${t("Best", "최고 기록")} ${clock(best, true)}`;
    this.remark.textContent = titleOf(maze, this.origin) + record;
  }

  private get byLevel(): boolean {
    return "level" in this.origin || "daily" in this.origin;
  }

  protected record(game: Game, milliseconds: number): string[] {
    return recordTimes(game, this.slot.id, milliseconds, this.byLevel);
  }

  protected card(game: Game, beaten: string[]): Card {
    const [heading, remark] = timeWords(game, beaten, this.byLevel);
    return {
      heading: [h("h2", "", heading)],
      remarks: [h("p", "hint", remark)],
      onward: [this.chooser.nextButton(game.maze), button(t("New maze", "새 미로"), () => this.chooser.another())],
    };
  }

  override dispose(): void {
    super.dispose();
    this.chooser.stop();
  }
}

export const playMode = (app: App): Mode => new Play(app);
