import { type Changes, note, param } from "../../address/address.js";
import { carveEnd, farthest, floodEnd, type Layers, Timeline, timelineEnd } from "../../board/replay/timeline.js";
import { captions } from "../../engine/shared.js";
import type { Maze, Source } from "../../engine/types.js";
import { type Message, say, t } from "../../i18n.js";
import { seedControl, sizeControl } from "../../recipe/controls.js";
import { OwnMazeBar } from "../../recipe/own-maze.js";
import { Recipe } from "../../recipe/recipe.js";
import { moreSettings } from "../../recipe/settings.js";
import { h, prefersReducedMotion } from "../../ui/dom.js";
import type { App, Mode } from "../../ui/mode.js";
import { type Track, Transport } from "../../ui/transport.js";
import { toggle } from "../../ui/widgets.js";
import { Card } from "./card.js";
import { Survey } from "./survey.js";

/** Outlives the mode, so that a change of language or a visit to Play does not start the boards again. */
let loaded: { key: string; timelines: Timeline[] } = { key: "", timelines: [] };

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
  private timelines: Timeline[] = [];
  private readonly layers: Layers = { distances: true, solution: true, deadEnds: false };
  private readonly cards: Card[];
  private readonly large: Card;
  private readonly transport = new Transport(this);
  readonly recipe: Recipe;
  private readonly own = new OwnMazeBar();
  private readonly survey: Survey;
  private readonly remark = h("p", { className: "remark", role: "status" });
  private chosen = 0;
  private readonly switches = layerParams.map(([layer, name, byDefault, label]) =>
    toggle(name, say(label), (on) => {
      this.layers[layer] = on;
      note({ [name]: on === byDefault ? null : String(Number(on)) });
      this.draw();
    }),
  );

  constructor(private readonly app: App) {
    this.recipe = new Recipe(app);
    this.cards = [0, 1, 2].map((board) =>
      new Card(this.recipe, "card", () => board).choosable(() => this.showChosen()),
    );
    this.large = new Card(this.recipe, "card large", () => this.recipe.scope.board);
    this.survey = new Survey(app);
    const switches = h("div", "switches", ...this.switches.map(({ element }) => element));
    const basics = h("div", "settings", sizeControl(this.recipe), seedControl(this.recipe), switches);
    const cards = h("div", "cards", ...this.cards.map(({ element }) => element));
    const more = moreSettings(this.recipe);
    this.element = h(
      "div",
      "compare",
      this.own.element,
      this.large.element,
      cards,
      this.remark,
      this.transport.element,
      h("div", "panel options", basics, more, this.survey.buttons),
      this.survey.element,
    );
    more.ontoggle = () => cards.classList.toggle("smaller", more.open);
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    await this.recipe.load(signal);
    const { boards: recipes } = this.recipe.scope;
    const key = JSON.stringify(recipes);
    if (key !== loaded.key) {
      const mazes = await Promise.all(recipes.map((recipe) => this.app.engine.carving(recipe, signal)));
      const reach = Math.max(...mazes.map(farthest));
      loaded = { key, timelines: mazes.map((maze) => new Timeline(maze, reach)) };
      if (prefersReducedMotion()) for (const timeline of loaded.timelines) timeline.time = timelineEnd;
    }
    this.timelines = loaded.timelines;
    const at = param("at")?.split(",").map(Number);
    this.timelines.forEach((timeline, board) => {
      if (at) timeline.time = Math.max(0, Math.min(timelineEnd, (at[board] ?? at[0]) || 0));
      this.cards[board].load(timeline, this.hasFewest(timeline));
    });
    layerParams.forEach(([layer, name, byDefault], i) => {
      this.layers[layer] = this.switches[i].input.checked = param(name) === undefined ? byDefault : param(name) !== "0";
    });
    const { maze } = this.timelines[0];
    this.remark.textContent = islandsNote(maze);
    this.survey.offer(recipes, maze.stats.cells);
    this.showChosen();
    this.transport.cue(!at);
  }

  without(refused: string): Changes {
    return this.recipe.without(refused);
  }

  boards(): Source[] {
    return param("file") !== undefined ? [] : this.recipe.scope.boards.map((params) => ({ params }));
  }

  shown(): Source | undefined {
    return this.boards()[this.recipe.scope.board];
  }

  /** Ties are marked too, unless all three tie. */
  private hasFewest({ maze }: Timeline): boolean {
    const counts = this.timelines.map((timeline) => timeline.maze.stats.deadEnds);
    return maze.stats.deadEnds === Math.min(...counts) && maze.stats.deadEnds < Math.max(...counts);
  }

  private showChosen(): void {
    this.chosen = this.recipe.scope.board;
    this.cards.forEach(({ pick, element }, board) => {
      const current = board === this.chosen && param("file") === undefined;
      pick.ariaPressed = String(current);
      element.classList.toggle("chosen", current);
    });
    this.own.refresh();
    const timeline = this.timelines[this.chosen];
    if (!timeline) return;
    this.recipe.show(timeline.maze);
    this.large.load(timeline, this.hasFewest(timeline));
    this.draw();
  }

  progress(): number {
    return this.timelines.length ? Math.min(...this.timelines.map(({ time }) => time)) / timelineEnd : 0;
  }

  seek(progress: number): void {
    for (const timeline of this.timelines) timeline.time = progress * timelineEnd;
  }

  /** After single steps the boards' clocks differ. None floods until all are carved. */
  advance(seconds: number): void {
    const allCarved = this.timelines.every(({ time }) => time >= carveEnd);
    for (const timeline of this.timelines) {
      timeline.time = Math.min(timeline.time + seconds, allCarved ? timelineEnd : carveEnd);
      if (allCarved && !this.layers.distances) timeline.time = Math.max(timeline.time, floodEnd);
    }
  }

  step(direction: number): void {
    const carving = this.timelines.filter(({ time }) => time < carveEnd);
    for (const timeline of direction > 0 && carving.length ? carving : this.timelines) timeline.step(direction);
  }

  draw(): void {
    this.timelines.forEach((timeline, board) => {
      const scene = timeline.scene(this.layers);
      this.cards[board].draw(timeline, scene, this.layers);
      if (board === this.chosen) this.large.draw(timeline, scene, this.layers);
    });
  }

  rest(paused: boolean): void {
    // Rounding up keeps each board on the step that it shows.
    const times = this.timelines.map(({ time }) => Math.ceil(time * 1e8) / 1e8);
    note({ at: paused ? (new Set(times).size === 1 ? String(times[0]) : times.join()) : null });
  }

  dispose(): void {
    this.transport.dispose();
    this.survey.stop();
  }
}

export const compareMode = (app: App): Mode => new Compare(app);
