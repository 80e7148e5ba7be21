import { type Changes, go, linkOf, note, param, params } from "../../address/address.js";
import { readingParams } from "../../engine/shared.js";
import type { Maze } from "../../engine/types.js";
import { Game } from "../../game/game.js";
import { number, say, t } from "../../i18n.js";
import { naming, noGameOfPlay } from "../../recipe/current.js";
import { fill, h, prefersReducedMotion, setText } from "../../ui/dom.js";
import type { App, Mode, Tag } from "../../ui/mode.js";
import { explain, sayBeside } from "../../ui/notice.js";
import { button, figures, iconButton, openDialog, shareButton, toggle } from "../../ui/widgets.js";
import { Chooser } from "./chooser.js";
import { titleOf } from "./continue.js";
import { floorsHelp, floorsStatus, StairButton } from "./floors.js";
import { CarvingIntro } from "./intro.js";
import { keysHelp, keysStatus } from "./keys.js";
import { recordResult } from "./result.js";
import { GameScreen } from "./screen.js";
import { clock, Stopwatch } from "./stopwatch.js";
import { bestTime, fileId, SaveSlot } from "./storage.js";

/** Restart asks before it erases this many moves. */
const longGame = 10;
/** Twenty such links still fit in a browser's storage. */
const longestSavedLink = 100_000;

function movesHelp({ shape }: Maze): string {
  const slants = shape === "square" ? "" : t(" Q E Z C for slants,", " Q E Z C는 대각선,");
  return t(
    `Drag from the pink dot to the star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${slants} Backspace to undo, H for a hint.`,
    `분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기,${slants} Backspace는 되돌리기, H는 힌트.`,
  );
}

class Play extends GameScreen<Game> implements Mode {
  readonly element: HTMLElement;
  private readonly intro = new CarvingIntro();
  private readonly watch = new Stopwatch(() => this.showCounts());
  private readonly time = h("b");
  private readonly moves = h("b");
  private readonly carried = h("span");
  private readonly stairButton = new StairButton((action) => this.act(action));
  private readonly assumed = h("p", "hint");
  private readonly help = h("p", "hint");
  private readonly result = h("section", { className: "result", hidden: true, role: "status" });
  private readonly chooser: Chooser;
  private readonly carve = toggle("carve", t("Watch it being carved", "만드는 과정 보기"), (on) => {
    note({ carve: on ? "1" : null });
    if (on) void this.showCarving(this.listeners.signal);
    else this.intro.stop();
  });
  protected slot = SaveSlot.ofGame("");
  /** What the address said of this game when it began. */
  private origin: Changes = {};

  constructor(app: App) {
    super(app);
    this.chooser = new Chooser(app);
    const counts = figures([t("Time", "시간"), this.time], [t("Moves", "이동"), this.moves]);
    counts.append(this.carried);
    const settings = h(
      "div",
      "settings",
      ...this.chooser.fields,
      this.fog.element,
      this.carve.element,
      button(t("Maze of the day", "오늘의 미로"), () => go({ code: null, level: null, "play.size": null, daily: "" })),
      button(t("Endless maze", "끝없는 미로"), () => go({ world: "" })),
    );
    this.element = this.layOut({
      className: "play",
      scores: [counts, this.remark, this.assumed],
      overlays: [this.stairButton.element, this.intro.element, this.result],
      actions: [
        iconButton("hint", t("Hint", "힌트"), () => this.act((game) => game.hint()), ""),
        iconButton("again", t("Restart", "처음부터"), () => this.askToRestart(), ""),
        iconButton("dice", t("New maze", "새 미로"), () => this.chooser.another(), ""),
      ],
      panel: [this.chooser.element, settings, this.help],
    });
    this.remark.role = "status";
    this.fog.input.addEventListener("change", () => this.offerCarving());
  }

  async update(signal: AbortSignal): Promise<void> {
    const maze = await this.app.engine.maze(await this.chooser.follow(signal), signal);
    this.suspend();
    const id = maze.code || fileId(`${param("file")}${new URLSearchParams(params(readingParams))}`);
    const isNew = id !== this.slot.id;
    const marks = params(Object.keys(noGameOfPlay));
    const unmarked = marks.level === undefined && marks.daily === undefined;
    this.origin = maze.code ? { ...(unmarked && { "play.size": "" }), ...marks, code: maze.code } : naming(maze);
    this.slot = SaveSlot.ofGame(id);
    this.element.dataset.code = maze.code;
    this.assumed.textContent = maze.notices.map(say).join(" ");
    this.help.textContent = [...keysHelp(maze), ...floorsHelp(maze), movesHelp(maze)].join(" ");
    this.chooser.show(maze);
    this.carve.input.checked = param("carve") === "1";
    this.begin(maze);
    this.offerCarving();
    if (!isNew) return;
    scrollTo(0, 0);
    if (this.carve.input.checked && !this.begun && !prefersReducedMotion()) await this.showCarving(signal);
  }

  without(refused: string): Changes {
    // A picture that cannot be played stays open in the other modes.
    return refused === "picture" ? { "play.size": "" } : this.chooser.recipe.without(refused);
  }

  tag(): Tag {
    return {
      name: "maze-board",
      attributes: { mode: "play", controls: "", ...(this.fog.input.checked && { fog: "" }) },
    };
  }

  private get begun(): boolean {
    return this.game !== undefined && this.game.moves + this.game.hints > 0;
  }

  /** A day's maze is shared as that day's. */
  protected shared(): Changes {
    const { daily } = this.origin;
    const maze = daily ? { daily } : this.game && naming(this.game.maze);
    return { ...maze, mode: "play" };
  }

  /** Carving would give away what the fog hides. */
  private offerCarving(): void {
    this.carve.element.hidden = !this.game?.maze.code || this.fog.input.checked;
    if (this.carve.element.hidden) this.intro.stop();
  }

  private async showCarving(signal: AbortSignal): Promise<void> {
    const { game } = this;
    const wanted = (): boolean => game === this.game && this.carve.input.checked && !this.carve.element.hidden;
    try {
      const maze = game && wanted() && (await this.app.engine.carving({ code: game.maze.code }, signal));
      if (!maze || !wanted()) return;
      scrollTo(0, 0);
      this.intro.start(maze);
    } catch (error) {
      if (!signal.aborted) sayBeside("carve", explain(error), "problem");
    }
  }

  private begin(maze: Maze): void {
    const [game, saved] = [new Game(maze), this.slot.read()];
    this.watch.stop(saved && game.restore(saved) ? saved.milliseconds : 0);
    this.intro.stop();
    this.result.hidden = true;
    this.show(game);
    this.showCounts();
    this.showRemark(maze);
    this.runClock();
    if (game.won) this.showResult(game);
  }

  /** Looking at a game that has begun is playing it. */
  private runClock(): void {
    if (this.begun && !this.game?.won && !document.hidden) this.watch.start();
    else this.watch.stop();
  }

  protected catchUp(): void {
    if (this.game && this.slot.newer()) this.begin(this.game.maze);
    else this.runClock();
  }

  private askToRestart(): void {
    const moves = this.game?.won ? 0 : (this.game?.moves ?? 0);
    if (moves < longGame) this.restart();
    else this.confirmRestart(moves);
  }

  private confirmRestart(moves: number): void {
    const erase = (): void => {
      dialog.close();
      this.restart();
    };
    const dialog = openDialog(
      t("Start again?", "처음부터 다시 풀까요?"),
      h("p", "", t(`This erases your ${number(moves)} moves.`, `지금까지의 이동 ${number(moves)}번이 지워집니다.`)),
      h(
        "div",
        "fields",
        button(t("Keep playing", "계속 풀기"), () => dialog.close(), "primary"),
        button(t("Erase and restart", "지우고 다시 풀기"), erase),
      ),
    );
  }

  private restart(): void {
    this.slot.erase();
    if (this.game) this.begin(this.game.maze);
    this.view.element.focus({ preventScroll: true });
  }

  protected act(action: (game: Game) => void): void {
    const { game } = this;
    if (this.intro.running) {
      this.intro.stop();
      return;
    }
    if (!game || game.won) return;
    const before = game.moves + game.hints;
    action(game);
    if (game.moves + game.hints === before) return;
    this.runClock();
    this.showCounts();
    this.view.wake();
  }

  private save(): void {
    if (!this.game || !this.begun) return;
    const { trail, moves, hints, won, held } = this.game;
    const { search, hash } = new URL(linkOf({ ...this.origin, fog: this.fog.input.checked ? "1" : null }));
    const link = hash.length < longestSavedLink ? search + hash : undefined;
    if (!won)
      this.slot.save({ trail, moves, hints, milliseconds: this.watch.milliseconds, link, held: held || undefined });
    else if (this.result.hidden) this.slot.erase();
  }

  protected suspend(): void {
    this.watch.stop();
    this.save();
  }

  protected rest(): void {
    this.save();
    if (this.game?.won && this.result.hidden) this.showResult(this.game);
  }

  private showCounts(): void {
    setText(this.time, clock(this.watch.milliseconds));
    setText(this.moves, number(this.game?.moves ?? 0));
    if (!this.game) return;
    const parts = [...keysStatus(this.game), ...floorsStatus(this.game)];
    setText(this.carried, parts.map((part) => ` · ${part}`).join(""));
    this.stairButton.show(this.game);
  }

  private showRemark(maze: Maze): void {
    const best = bestTime(this.slot.id);
    const record = best === undefined ? "" : ` · ${t("Best", "최고 기록")} ${clock(best, true)}`;
    this.remark.textContent = titleOf(maze, this.origin.daily) + record;
  }

  private showResult(game: Game): void {
    const byLevel = "level" in this.origin || "daily" in this.origin;
    const next = button(t("Next", "다음 미로"), () => this.chooser.atLevel(game.maze.level + 1), "primary");
    const buttons = h(
      "div",
      "row",
      next,
      button(t("Retry", "다시 풀기"), () => this.restart()),
      shareButton(() => this.link()),
    );
    fill(this.result, ...recordResult(game, this.slot.id, this.watch.milliseconds, byLevel), buttons);
    this.showRemark(game.maze);
    this.result.hidden = false;
    next.focus({ preventScroll: true });
  }

  override dispose(): void {
    super.dispose();
    this.intro.stop();
    this.chooser.stop();
  }
}

export const playMode = (app: App): Mode => new Play(app);
