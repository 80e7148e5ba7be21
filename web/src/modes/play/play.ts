import { type Changes, go, linkOf, note, param, params } from "../../address/address.js";
import type { Maze } from "../../engine/types.js";
import { Game } from "../../game/game.js";
import { type Act, handleKey, handlePointer } from "../../game/input.js";
import { GameView } from "../../game/view.js";
import { number, say, t } from "../../i18n.js";
import { currentSource, naming } from "../../recipe/current.js";
import { noGameOfPlay, readingKeys } from "../../recipe/recipe.js";
import { fill, h, prefersReducedMotion, setText } from "../../ui/dom.js";
import { listenForKeys } from "../../ui/keyboard.js";
import type { App, Mode } from "../../ui/mode.js";
import { explain, sayBeside } from "../../ui/notice.js";
import { button, iconButton, openDialog, shareButton, toggle } from "../../ui/widgets.js";
import { Chooser } from "./chooser.js";
import { openContinueDialog, othersToContinue, titleOf } from "./continue.js";
import { CarvingIntro } from "./intro.js";
import { recordResult } from "./result.js";
import { clock, Stopwatch } from "./stopwatch.js";
import { bestTime, fileId, SaveSlot } from "./storage.js";

/** Restart asks before it erases this many moves. */
const longGame = 10;
/** Twenty such links still fit in a browser's storage. */
const longestSavedLink = 100_000;

function keysHelp(maze: Maze): string {
  const { keys, stairs } = maze.features;
  return [
    keys &&
      t(
        "Each door opens once you have fetched the key with its colour and symbol.",
        "색과 모양이 같은 열쇠를 찾아오면 문이 열립니다.",
      ),
    stairs &&
      t(
        "On a stair, tap the dot or press Space to change floor.",
        "계단에서는 점을 누르거나 스페이스를 누르면 층을 옮깁니다.",
      ),
    movesHelp(maze),
  ]
    .filter(Boolean)
    .join(" ");
}

function movesHelp({ shape }: Maze): string {
  const slants = shape === "square" ? "" : t(" Q E Z C for slants,", " Q E Z C는 대각선,");
  return t(
    `Drag from the pink dot to the star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run,${slants} Backspace to undo, H for a hint.`,
    `분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기,${slants} Backspace는 되돌리기, H는 힌트.`,
  );
}

class Play implements Mode {
  readonly element: HTMLElement;
  private readonly view = new GameView();
  private readonly intro = new CarvingIntro();
  private readonly watch = new Stopwatch(() => this.showCounts());
  private readonly time = h("b");
  private readonly moves = h("b");
  private readonly carried = h("span");
  private readonly stairs = button("", () => this.act((game) => game.move(game.stair())), "primary stairs");
  private readonly remark = h("p", { className: "remark", role: "status" });
  private readonly assumed = h("p", "hint");
  private readonly help = h("p", "hint");
  private readonly result = h("section", { className: "result", hidden: true, role: "status" });
  private readonly chooser: Chooser;
  private readonly fog = toggle("fog", t("Fog", "안개"), (on) => {
    note({ fog: on ? "1" : null });
    if (on) this.intro.stop();
    if (this.game) this.view.show(this.game, on);
    this.offerCarving();
  });
  private readonly carve = toggle("carve", t("Watch it being carved", "만드는 과정 보기"), (on) => {
    note({ carve: on ? "1" : null });
    if (on) void this.showCarving(this.listeners.signal);
    else this.intro.stop();
  });
  private readonly resume = iconButton(
    "saved",
    t("Continue", "이어 풀기"),
    () => openContinueDialog(this.app, this.slot.id),
    "",
  );
  private game?: Game;
  private slot = SaveSlot.ofGame("");
  /** What the address said of this game when it began. */
  private origin: Changes = {};
  private readonly listeners = new AbortController();

  constructor(private readonly app: App) {
    this.chooser = new Chooser(app);
    const counts = h(
      "p",
      "numbers",
      h("span", "", t("Time ", "시간 "), this.time),
      h("i", "", " · "),
      h("span", "", t("Moves ", "이동 "), this.moves),
      this.carried,
    );
    this.element = h(
      "div",
      "play",
      h("div", "row scores", counts, this.remark, this.assumed),
      h("div", "arena", this.view.element, this.stairs, this.intro.element, this.result),
      h(
        "div",
        "actions",
        iconButton("undo", t("Undo", "되돌리기"), () => this.act((game) => game.undo()), ""),
        iconButton("hint", t("Hint", "힌트"), () => this.act((game) => game.hint()), ""),
        iconButton("again", t("Restart", "처음부터"), () => this.askToRestart(), ""),
        iconButton("dice", t("New maze", "새 미로"), () => this.chooser.another(), ""),
        shareButton(() => this.link(), "share"),
        this.resume,
      ),
      h(
        "div",
        "panel stack",
        this.chooser.element,
        h(
          "div",
          "settings",
          ...this.chooser.fields,
          this.fog.element,
          this.carve.element,
          button(t("Maze of the day", "오늘의 미로"), () =>
            go({ code: null, level: null, "play.size": null, daily: "" }),
          ),
          button(t("Endless maze", "끝없는 미로"), () => go({ world: "" })),
        ),
        this.help,
      ),
    );
    this.resume.hidden = this.stairs.hidden = true;
    this.view.onRest = () => this.rest();
    handlePointer(this.view, this.act);
    const { signal } = this.listeners;
    listenForKeys((event) => handleKey(event, this.act), signal);
    addEventListener("pagehide", () => this.pause(), { signal });
    addEventListener("storage", () => this.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.pause() : this.catchUp()), { signal });
  }

  async update(signal: AbortSignal): Promise<void> {
    await this.chooser.follow(signal);
    const maze = await this.app.engine.maze(await currentSource(this.app), signal);
    this.pause();
    const id = maze.code || fileId(`${param("file")}${new URLSearchParams(params(readingKeys))}`);
    const isNew = id !== this.slot.id;
    const marks = params(Object.keys(noGameOfPlay));
    const unmarked = marks.level === undefined && marks.daily === undefined;
    this.origin = maze.code ? { ...(unmarked && { "play.size": "" }), ...marks, code: maze.code } : naming(maze);
    this.slot = SaveSlot.ofGame(id);
    this.element.dataset.code = maze.code;
    this.assumed.textContent = maze.notices.map(say).join(" ");
    this.help.textContent = keysHelp(maze);
    this.chooser.show(maze);
    this.fog.input.checked = param("fog") === "1";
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

  private get begun(): boolean {
    return this.game !== undefined && this.game.moves + this.game.hints > 0;
  }

  /** A day's maze is shared as that day's. */
  private link(): string {
    const { daily } = this.origin;
    const maze = daily ? { daily } : this.game && naming(this.game.maze);
    return linkOf({ ...maze, mode: "play", ...params(["fog"]) });
  }

  /** Carving would give away what the fog hides. */
  private offerCarving(): void {
    this.carve.element.hidden = !this.game?.maze.code || this.fog.input.checked;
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
    this.game = game;
    this.watch.stop(saved && game.restore(saved) ? saved.milliseconds : 0);
    this.intro.stop();
    this.result.hidden = true;
    this.view.show(game, this.fog.input.checked);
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

  /** Takes up what another tab has made of this game. */
  private catchUp(): void {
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

  private readonly act: Act = (action) => {
    const { game } = this;
    if (this.intro.running) return this.intro.stop();
    if (!game || game.won) return;
    const before = game.moves + game.hints;
    action(game);
    if (game.moves + game.hints === before) return;
    this.runClock();
    this.showCounts();
    this.view.wake();
  };

  private save(): void {
    if (!this.game || !this.begun) return;
    const { trail, moves, hints, won, held } = this.game;
    const { search, hash } = new URL(linkOf({ ...this.origin, fog: this.fog.input.checked ? "1" : null }));
    const link = hash.length < longestSavedLink ? search + hash : undefined;
    if (!won)
      this.slot.save({ trail, moves, hints, milliseconds: this.watch.milliseconds, link, held: held || undefined });
    else if (this.result.hidden) this.slot.erase();
  }

  private pause(): void {
    this.watch.stop();
    this.save();
  }

  private rest(): void {
    this.save();
    if (this.game?.won && this.result.hidden) this.showResult(this.game);
  }

  private showCounts(): void {
    setText(this.time, clock(this.watch.milliseconds));
    setText(this.moves, number(this.game?.moves ?? 0));
    if (!this.game) return;
    const { keys, held, floor, maze, at, won } = this.game;
    const taken = keys.filter((_, i) => (held >> i) & 1).length;
    const parts = [
      keys.length > 0 && `${t("Keys", "열쇠")} ${taken}/${keys.length}`,
      maze.floors.length > 1 && `${floor + 1}F`,
    ];
    setText(
      this.carried,
      parts
        .filter(Boolean)
        .map((part) => ` · ${part}`)
        .join(""),
    );
    const stair = this.game.stair();
    this.stairs.hidden = stair === undefined || won;
    setText(this.stairs, (stair ?? 0) > at ? t("Go upstairs", "올라가기") : t("Go downstairs", "내려가기"));
  }

  private showRemark(maze: Maze): void {
    const best = bestTime(this.slot.id);
    const record = best === undefined ? "" : ` · ${t("Best", "최고 기록")} ${clock(best, true)}`;
    this.remark.textContent = titleOf(maze, this.origin.daily) + record;
    this.resume.hidden = !othersToContinue(this.slot.id);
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

  dispose(): void {
    this.pause();
    this.view.stop();
    this.intro.stop();
    this.chooser.stop();
    this.listeners.abort();
  }
}

export const playMode = (app: App): Mode => new Play(app);
