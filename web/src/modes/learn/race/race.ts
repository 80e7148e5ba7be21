import { type Changes, follow } from "../../../address/address.js";
import type { Maze, Source } from "../../../engine/types.js";
import { number, say, t } from "../../../i18n.js";
import { carvedByField, seedControl, sizeControl } from "../../../recipe/controls.js";
import { noGameOfPlay } from "../../../recipe/current.js";
import { sourceOf } from "../../../recipe/link.js";
import { Recipe } from "../../../recipe/recipe.js";
import { moreSettings } from "../../../recipe/settings.js";
import { trace } from "../../../recipe/traced.js";
import { fill, h, prefersReducedMotion, setText } from "../../../ui/dom.js";
import type { App, Mode, Tag } from "../../../ui/mode.js";
import { Transport } from "../../../ui/transport.js";
import { legend } from "../../../ui/widgets.js";
import { algorithmWords, sizeWords } from "../../../ui/words.js";
import { Stepper } from "../stepper.js";
import { viewTabs } from "../view-tabs.js";
import { Lane } from "./lane.js";
import { Tracing } from "./tracing.js";

const raceSeconds = 12;

function describe(maze: Maze): string {
  const { code, params, stats } = maze;
  const { perfect, loops, components, deadEnds, solutionLength } = stats;
  return [
    `${code ? algorithmWords(params.algo).name : t("Your maze", "불러온 미로")} ${sizeWords(maze)}`,
    perfect && t("perfect", "완전 미로"),
    loops > 0 && t(`loops ${number(loops)}`, `순환 ${number(loops)}`),
    components > 1 && t(`separate areas ${number(components)}`, `떨어진 구역 ${number(components)}`),
    t(`dead ends ${number(deadEnds)}`, `막다른 길 ${number(deadEnds)}`),
    solutionLength === 0 && t("no route from start to goal", "출발에서 도착까지 길 없음"),
  ]
    .filter(Boolean)
    .join(" · ");
}

const onlyOneFetchesKeys = (): string =>
  t(
    "The other solvers cannot fetch keys, and so sit this one out.",
    "다른 풀이 방법은 열쇠를 찾아오지 못해서 이번에는 빠집니다.",
  );

/** Every solver on one maze, at one pace. It is also where an opened maze is first shown. */
class Race extends Stepper implements Mode {
  readonly element: HTMLElement;
  private lanes: Lane[] = [];
  private readonly transport = new Transport(this);
  private readonly track = h("div", "lanes");
  private readonly facts = h("p", "facts");
  private readonly notices = h("p", { className: "remark", role: "status" });
  private readonly lessons = h("p", { className: "hint lessons", role: "status" });
  private readonly tracing = new Tracing();
  /** What there is only for a maze of cells or tiles. */
  private readonly raceOnly: HTMLElement[];
  readonly recipe: Recipe;
  private source?: Source;
  private code = "";
  private readonly settings: HTMLElement;

  constructor(private readonly app: App) {
    super();
    this.recipe = new Recipe(app, "race.");
    const basics = h("div", "settings", carvedByField(this.recipe), sizeControl(this.recipe), seedControl(this.recipe));
    this.settings = h("div", "panel", basics, moreSettings(this.recipe));
    const play = follow(h("a", "button", t("Play this", "이 미로 풀기")), () => ({
      mode: "play",
      ...(this.source?.body && noGameOfPlay),
      ...(this.recipe.scope.hasOwn && this.code && { ...noGameOfPlay, code: this.code, "play.size": "" }),
    }));
    const key = legend(
      ["frontier", t("open: found, and waiting", "열린 칸: 찾았고 차례를 기다림")],
      ["streak", t("closed: explored", "닫힌 칸: 다 살펴봄")],
      ["stack", t("walked", "걸어간 칸")],
      ["filled", t("filled in", "메운 칸")],
    );
    this.raceOnly = [this.facts, play, this.track, this.lessons, key, this.transport.element];
    this.element = h(
      "div",
      "race",
      h("div", "row heading", viewTabs("solve"), this.facts, play),
      this.tracing.element,
      this.notices,
      this.track,
      this.lessons,
      key,
      this.transport.element,
      this.settings,
    );
    this.transport.listen();
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    const source = await sourceOf(await this.recipe.load(signal));
    const traced = await trace(this.app.engine, source, signal);
    this.tracing.show(traced);
    for (const element of this.raceOnly) element.hidden = traced?.playable === false;
    this.notices.hidden = this.settings.hidden = traced !== undefined;
    this.source = source;
    if (traced?.playable !== false) await this.run(source, signal);
  }

  private async run(source: Source, signal: AbortSignal): Promise<void> {
    const [maze, runners] = await Promise.all([
      this.app.engine.maze(source, signal),
      this.app.engine.race(source, signal),
    ]);
    [this.source, this.code] = [source, maze.code];
    this.element.dataset.code = maze.code;
    this.lanes = runners.map((runner) => new Lane(maze, runner));
    fill(this.track, ...this.lanes.map(({ element }) => element));
    this.track.classList.toggle("wide", runners.length === 1 || maze.extent[0] > 1.4 * maze.extent[1]);
    this.facts.textContent = describe(maze);
    this.notices.textContent = [...maze.notices.map(say), ...(maze.features.keys ? [onlyOneFetchesKeys()] : [])].join(
      " ",
    );
    this.settings.hidden = !maze.code;
    this.recipe.show(maze);
    this.length = Math.max(...this.lanes.map(({ solving }) => solving.length));
    this.stepsPerSecond = Math.max(4, this.length / raceSeconds);
    this.place = prefersReducedMotion() ? this.length : 0;
    this.transport.cue(!this.resume());
  }

  without(refused: string): Changes {
    return this.recipe.without(refused);
  }

  shown(): Source | undefined {
    return this.source;
  }

  tag(): Tag {
    return { name: "maze-board", attributes: { mode: "search", method: "bfs", controls: "" } };
  }

  bookmark(): Changes {
    return this.length > 0 ? { step: String(this.position) } : {};
  }

  draw(): void {
    for (const lane of this.lanes) lane.draw(this.position);
    setText(
      this.lessons,
      this.lanes
        .map((lane) => lane.lesson())
        .join(" ")
        .trim(),
    );
  }

  dispose(): void {
    this.transport.dispose();
  }
}

export const raceMode = (app: App): Mode => new Race(app);
