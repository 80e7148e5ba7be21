import { type Changes, go, note, param, params, randomSeed } from "../app/address.js";
import { type App, currentSource, linkToMaze, type Mode, noOpenedMaze, readingKeys } from "../app/current.js";
import { fill, h, isTyping, setText } from "../app/dom.js";
import { button, copyButton, field, iconButton, type Option, select, toggle } from "../app/widgets.js";
import { named } from "../app/words.js";
import { EngineError } from "../engine/types.js";
import { lang, number, t } from "../i18n.js";
import { Game } from "./game.js";
import { type Act, handleKey, handlePointer } from "./input.js";
import { Stage } from "./stage.js";
import { clock, Stopwatch } from "./stopwatch.js";
import { bestTime, fileId, recordTime, savedGame, saveGame } from "./storage.js";

const dailyLevel = "5";

class Play implements Mode {
  readonly element: HTMLElement;
  private readonly stage = new Stage();
  private readonly watch = new Stopwatch(() => this.showCounts());
  private readonly time = h("b");
  private readonly moves = h("b");
  private readonly remark = h("p", { className: "remark", role: "status" });
  private readonly assumed = h("p", "hint");
  private readonly result = h("section", { className: "result", hidden: true, role: "status" });
  private readonly level: HTMLSelectElement;
  private readonly shape: HTMLSelectElement;
  private readonly fog = toggle("fog", t("Fog", "안개"), (on) => {
    note({ fog: on ? "1" : null });
    if (this.game) this.stage.show(this.game, on);
  });
  private game?: Game;
  private id = "";
  private readonly listeners = new AbortController();

  constructor(private readonly app: App) {
    const levels = Array.from({ length: app.catalog.maxLevel }, (_, i): Option => [String(i + 1), String(i + 1)]);
    this.level = select("level", levels, (level) => this.another({ level }));
    this.shape = select("shape", named(app.catalog.shapes), (shape) =>
      this.another({ shape, algo: null, start: null, goal: null, size: null }),
    );
    const help = t(
      "Drag from the pink dot to the star, or swipe to run to the next fork. Keys: arrows or WASD, Shift to run, Q E Z C for slants, Backspace to undo, H for a hint.",
      "분홍 점을 별까지 끌고 가세요. 화면을 쓱 밀면 다음 갈림길까지 달립니다. 키보드: 화살표나 WASD, Shift는 달리기, Q E Z C는 대각선, Backspace는 되돌리기, H는 힌트.",
    );
    this.element = h(
      "div",
      "play",
      h(
        "div",
        "row scores",
        h(
          "p",
          "numbers",
          h("span", "", t("Time ", "시간 "), this.time),
          h("i", "", " · "),
          h("span", "", t("Moves ", "이동 "), this.moves),
        ),
        this.remark,
        this.assumed,
      ),
      h("div", "arena", this.stage.element, this.result),
      h(
        "div",
        "actions",
        iconButton("undo", t("Undo", "되돌리기"), () => this.act((game) => game.undo()), ""),
        iconButton("hint", t("Hint", "힌트"), () => this.act((game) => game.hint()), ""),
        iconButton("again", t("Restart", "처음부터"), () => this.retry(), ""),
        iconButton("dice", t("New maze", "새 미로"), () => this.another({}), ""),
      ),
      h(
        "div",
        "panel settings",
        field(t("Level", "난이도"), this.level),
        field(t("Cells", "칸 모양"), this.shape),
        this.fog.element,
        button(t("Maze of the day", "오늘의 미로"), () => go({ ...noOpenedMaze, daily: "" })),
        h("p", "hint", help),
      ),
    );
    this.stage.onRest = () => this.rest();
    handlePointer(this.stage, this.act);
    const { signal } = this.listeners;
    addEventListener("keydown", (event) => isTyping(event) || handleKey(event, this.act), { signal });
    addEventListener("pagehide", () => this.pause(), { signal });
    document.addEventListener("visibilitychange", () => this.pause(), { signal });
  }

  /** Asks for a new maze of this one's level, shape and outline, unless told otherwise. */
  private another(changes: Changes): void {
    const { level = 1, params: { shape = null, mask = null } = {} } = this.game?.maze ?? {};
    go({
      ...noOpenedMaze,
      level: String(Math.max(level, 1)),
      seed: randomSeed(),
      shape,
      mask: mask && (param("mask") ?? mask),
      ...changes,
    });
    this.stage.element.focus({ preventScroll: true });
  }

  /** A level or a day is a search. The address then gets the code that it found. */
  private async findCode(signal: AbortSignal): Promise<void> {
    if (param("code") !== undefined || param("file") !== undefined) return;
    // The day is that of UTC, so that it is the same for everyone.
    const daily = param("daily") === "" ? new Date().toISOString().slice(0, 10) : param("daily");
    if (daily && !/^\d{4}-\d\d-\d\d$/.test(daily)) {
      throw new EngineError({
        en: `daily “${daily}” is not a date: give one such as 2027-03-01`,
        ko: `날짜 “${daily}”: 2027-03-01처럼 쓰세요`,
      });
    }
    const search = daily ? { level: dailyLevel, seed: `daily-${daily}` } : params(["level", "seed", "shape", "mask"]);
    if (!("level" in search)) return;
    const { value: code } = await this.app.engine.ask<string>("level", { params: search }, signal);
    note({ code, daily: daily ?? null, level: null });
  }

  async update(signal: AbortSignal): Promise<void> {
    await this.findCode(signal);
    const maze = await this.app.engine.maze(await currentSource(), signal);
    this.pause();
    this.id = maze.code || fileId(`${param("file")}${new URLSearchParams(params(readingKeys))}`);
    this.element.dataset.code = maze.code;
    this.assumed.textContent = maze.notices.map((notice) => notice[lang()]).join(" ");
    this.level.value = String(Math.max(maze.level, 1));
    this.shape.value = maze.shape;
    this.fog.input.checked = param("fog") === "1";
    this.begin(new Game(maze));
  }

  private begin(game: Game): void {
    const saved = savedGame(this.id);
    this.game = game;
    this.watch.stop(saved && game.restore(saved) ? saved.milliseconds : 0);
    this.result.hidden = true;
    this.stage.show(game, this.fog.input.checked);
    this.showCounts();
    const [best, daily] = [bestTime(this.id), param("daily")];
    this.remark.textContent = [
      daily && t(`Maze of the day, ${daily}`, `오늘의 미로 ${daily}`),
      game.fewestMoves < 0
        ? t("This maze has no route to its goal.", "이 미로에는 도착까지 가는 길이 없습니다.")
        : t(`Level ${this.level.value}`, `난이도 ${this.level.value}`),
      best !== undefined && t(`Best ${clock(best, true)}`, `최고 기록 ${clock(best, true)}`),
    ]
      .filter(Boolean)
      .join(" · ");
    if (game.won) this.showResult(game);
  }

  private retry(): void {
    saveGame(this.id, undefined);
    if (this.game) this.begin(new Game(this.game.maze));
    this.stage.element.focus({ preventScroll: true });
  }

  private readonly act: Act = (action) => {
    const { game } = this;
    if (!game || game.won) return;
    const before = game.moves + game.hints;
    action(game);
    if (game.moves + game.hints === before) return;
    if (game.won) this.watch.stop();
    else this.watch.start();
    this.showCounts();
    this.stage.wake();
  };

  private save(): void {
    if (!this.game || this.game.moves + this.game.hints === 0) return;
    const { trail, moves, hints, won } = this.game;
    saveGame(this.id, won ? undefined : { trail, moves, hints, milliseconds: this.watch.milliseconds });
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
  }

  private showResult({ maze, moves, hints, fewestMoves }: Game): void {
    const { milliseconds } = this.watch;
    const levelId = `level-${maze.level}`;
    const record = hints === 0 && milliseconds < (bestTime(this.id) ?? -1);
    if (hints === 0 && moves > 0) for (const id of [this.id, levelId]) recordTime(id, milliseconds);
    const line = (name: string, value: string): HTMLElement => h("div", "", h("dt", "", name), h("dd", "", value));
    const levelBest = bestTime(levelId);
    const harder = String(Math.min(maze.level + 1, this.app.catalog.maxLevel));
    const next = button(t("Next", "다음 미로"), () => this.another({ level: harder }), "primary");
    const link = linkToMaze(maze, "play");
    const share = navigator.share
      ? button(t("Share", "공유"), () => navigator.share({ url: link }).catch(() => undefined))
      : copyButton(t("Share", "공유"), () => link);
    fill(
      this.result,
      h("h2", "", record ? t("A new best time!", "새 기록입니다!") : t("You made it!", "도착했습니다!")),
      h(
        "dl",
        "",
        line(t("Time", "시간"), clock(milliseconds, true)),
        line(
          t("Moves", "이동"),
          t(
            `${number(moves)} (best possible ${number(fewestMoves)})`,
            `${number(moves)} (최단 ${number(fewestMoves)})`,
          ),
        ),
        line(t("Hints", "힌트"), String(hints)),
        levelBest !== undefined &&
          line(t(`Best at level ${maze.level}`, `난이도 ${maze.level} 최고 기록`), clock(levelBest, true)),
      ),
      h(
        "div",
        "row",
        next,
        button(t("Retry", "다시 풀기"), () => this.retry()),
        share,
      ),
    );
    this.result.hidden = false;
    next.focus({ preventScroll: true });
  }

  dispose(): void {
    this.pause();
    this.stage.stop();
    this.listeners.abort();
  }
}

export const playMode = (app: App): Mode => new Play(app);
