import { type Changes, follow, note, param } from "../../address/address.js";
import { type Layers, timelineEnd } from "../../board/replay/timeline.js";
import { Timelines } from "../../board/replay/timelines.js";
import { captions } from "../../engine/shared.js";
import type { Maze, Source } from "../../engine/types.js";
import { type Message, say, t } from "../../i18n.js";
import { algorithmSelect, mineBoard, seedControl, sizeControl } from "../../recipe/controls.js";
import { OwnMazeBar } from "../../recipe/own-maze.js";
import { Recipe } from "../../recipe/recipe.js";
import { moreSettings } from "../../recipe/settings.js";
import { fill, h, prefersReducedMotion } from "../../ui/dom.js";
import type { App, Mode, Tag } from "../../ui/mode.js";
import type { Track } from "../../ui/track.js";
import { Transport } from "../../ui/transport.js";
import { toggle } from "../../ui/widgets.js";
import { Card } from "./card.js";
import type { Mine } from "./mine.js";
import { Survey } from "./survey.js";

const layers: Layers = { distances: true, solution: true, deadEnds: false };

/** Outlives the mode, so that a change of language or a visit to Play does not start the boards again. */
let loaded: { key: string; timelines: Timelines; mazes: Maze[]; mine?: Mine } = {
  key: "",
  timelines: new Timelines([], layers),
  mazes: [],
};

const layerParams: [layer: keyof Layers, name: string, byDefault: boolean, label: Message][] = [
  ["distances", "distances", true, captions.distances],
  ["solution", "solution", true, captions.solution],
  ["deadEnds", "deadends", false, captions.deadEnds],
];

function islandsNote({ islands, params }: Maze): string {
  if (islands === 1) return "";
  return params.islands
    ? t(
        `The outline is in ${islands} pieces; only the largest is kept.`,
        `윤곽이 ${islands}조각이라 가장 큰 조각만 남겼습니다.`,
      )
    : t(`The outline is in ${islands} pieces, joined by bridges.`, `윤곽이 ${islands}조각이라 다리를 놓아 이었습니다.`);
}

class Compare implements Mode, Track {
  readonly element: HTMLElement;
  private timelines = new Timelines([], layers);
  private readonly playLinks: [link: HTMLAnchorElement, board: () => number][] = [];
  private readonly cards: Card[];
  private readonly large: Card;
  private readonly transport = new Transport(this);
  readonly recipe: Recipe;
  private readonly own = new OwnMazeBar();
  private readonly mineBar = h("div", { className: "panel row own mine", role: "status", hidden: true });
  /** The engine's mazes. Mine, if there is one, is shown in place of one of them. */
  private mazes: Maze[] = [];
  private mine?: Mine;
  private readonly survey: Survey;
  private readonly remark = h("p", { className: "remark", role: "status" });
  private chosen = 0;
  private readonly switches = layerParams.map(([layer, name, byDefault, label]) =>
    toggle(name, say(label), (on) => {
      layers[layer] = on;
      note({ [name]: on === byDefault ? null : String(Number(on)) });
      this.draw();
    }),
  );

  constructor(
    private readonly app: App,
    private readonly loadMine: () => Promise<typeof Mine>,
  ) {
    this.recipe = new Recipe(app);
    this.cards = [0, 1, 2].map((board) => this.card("card", () => board));
    this.cards.forEach(({ pick, view }, board) => {
      pick.onclick = view.element.onclick = () => {
        this.recipe.choose(board);
        this.showChosen();
      };
    });
    this.large = this.card("card large", () => this.recipe.scope.board);
    this.survey = new Survey(app);
    const switches = h("div", "switches", ...this.switches.map(({ element }) => element));
    const basics = h("div", "settings", sizeControl(this.recipe), seedControl(this.recipe), switches);
    const cards = h("div", "cards", ...this.cards.map(({ element }) => element));
    const more = moreSettings(this.recipe);
    this.element = h(
      "div",
      "compare",
      this.own.element,
      this.mineBar,
      this.large.element,
      cards,
      this.remark,
      this.transport.element,
      h("div", "panel options", basics, more, this.survey.buttons),
      this.survey.element,
    );
    more.ontoggle = () => cards.classList.toggle("smaller", more.open);
  }

  private card(className: string, board: () => number): Card {
    const play = h("a", "button", t("Play this", "이 미로 풀기"));
    this.playLinks.push([play, board]);
    return new Card(className, algorithmSelect(this.recipe, board), play);
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    await this.recipe.load(signal);
    const { boards: recipes } = this.recipe.scope;
    const [{ engine }, place] = [this.app, mineBoard()];
    const own = place < 0 ? undefined : await this.loadMine();
    signal.throwIfAborted();
    const key = JSON.stringify([recipes, place, own?.key()]);
    if (key !== loaded.key) {
      // The maze whose place Mine takes is not shown, and needs no steps.
      const mazes = await Promise.all(
        recipes.map((params, board) =>
          board === place ? engine.maze({ params }, signal) : engine.carving(params, signal),
        ),
      );
      const mine = await own?.of(engine, mazes[place].params, signal);
      signal.throwIfAborted();
      loaded = { key, mazes, mine, timelines: new Timelines(mine ? mazes.with(place, mine.run.maze) : mazes, layers) };
      if (prefersReducedMotion()) loaded.timelines.seek(1);
    }
    ({ timelines: this.timelines, mazes: this.mazes, mine: this.mine } = loaded);
    this.mineBar.hidden = !this.mine;
    fill(this.mineBar, ...(this.mine?.notice() ?? []));
    const at = param("at")?.split(",").map(Number);
    this.timelines.all.forEach((timeline, board) => {
      if (at) timeline.time = Math.max(0, Math.min(timelineEnd, (at[board] ?? at[0]) || 0));
      this.cards[board].load(timeline, this.timelines.hasFewestDeadEnds(timeline));
    });
    layerParams.forEach(([layer, name, byDefault], i) => {
      layers[layer] = this.switches[i].input.checked = param(name) === undefined ? byDefault : param(name) !== "0";
    });
    const [maze] = this.mazes;
    this.remark.textContent = islandsNote(maze);
    this.survey.offer(recipes, maze.stats.cells, this.mine);
    this.showChosen();
    this.transport.cue(!at);
  }

  without(refused: string): Changes {
    return refused === "program" ? { program: null } : this.recipe.without(refused);
  }

  boards(): Source[] {
    if (param("file") !== undefined) return [];
    const { mine } = this;
    const boards = this.recipe.scope.boards.map((params): Source => ({ params }));
    return mine ? boards.with(mineBoard(), { ...mine.run.file, params: { algo: "mine" } }) : boards;
  }

  asCurrent(): Changes | undefined {
    const playable = this.chosen === mineBoard() && this.mine?.run.maze.route.length;
    return playable && param("file") === undefined ? this.mine?.asCurrent() : undefined;
  }

  shown(): Source | undefined {
    return this.boards()[this.recipe.scope.board];
  }

  tag(): Tag {
    const recipes = this.mazes.filter((_, board) => board !== mineBoard()).map(({ params }) => params);
    return {
      name: "maze-compare",
      recipe: Object.assign({}, ...recipes),
      attributes: { algorithms: recipes.map(({ algo }) => algo).join(), controls: "" },
    };
  }

  private showChosen(): void {
    this.chosen = this.recipe.scope.board;
    this.cards.forEach(({ pick, element }, board) => {
      const current = board === this.chosen && param("file") === undefined;
      pick.ariaPressed = String(current);
      element.classList.toggle("chosen", current);
    });
    this.own.refresh();
    for (const [link, board] of this.playLinks) {
      link.hidden = this.timelines.all[board()]?.maze.route.length === 0;
      follow(link, () => ({
        ...(board() === mineBoard() ? this.mine?.asCurrent() : this.recipe.withBoard(board())),
        mode: "play",
      }));
    }
    const timeline = this.timelines.all[this.chosen];
    if (!timeline) return;
    this.recipe.show(this.mazes[this.chosen]);
    this.large.load(timeline, this.timelines.hasFewestDeadEnds(timeline));
    this.draw();
  }

  progress(): number {
    return this.timelines.all.length ? this.timelines.progress() : 0;
  }

  seek(progress: number): void {
    this.timelines.seek(progress);
  }

  advance(seconds: number): void {
    this.timelines.advance(seconds);
  }

  step(direction: number): void {
    this.timelines.step(direction);
  }

  draw(): void {
    this.timelines.all.forEach((timeline, board) => {
      const scene = timeline.scene(layers);
      this.cards[board].draw(timeline, scene, layers);
      if (board === this.chosen) this.large.draw(timeline, scene, layers);
    });
  }

  rest(paused: boolean): void {
    // Rounding up keeps each board on the step that it shows.
    const times = this.timelines.all.map(({ time }) => Math.ceil(time * 1e8) / 1e8);
    note({ at: paused ? (new Set(times).size === 1 ? String(times[0]) : times.join()) : null });
  }

  dispose(): void {
    this.transport.dispose();
    this.survey.stop();
  }
}

export const compareMode = (app: App, loadMine: () => Promise<typeof Mine>): Mode => new Compare(app, loadMine);
