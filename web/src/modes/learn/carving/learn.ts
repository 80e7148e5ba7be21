import { type Changes, note, param } from "../../../address/address.js";
import { isDark, palette } from "../../../board/colours.js";
import { centre, links } from "../../../board/layout.js";
import type { Pen } from "../../../board/pen.js";
import { Carving } from "../../../board/replay/carving.js";
import { SetsLook, WalkLook, WanderLook } from "../../../board/replay/looks.js";
import { BoardView } from "../../../board/view.js";
import { type Source, stepAt } from "../../../engine/types.js";
import { t } from "../../../i18n.js";
import { algorithmSelect } from "../../../recipe/controls.js";
import { Recipe } from "../../../recipe/recipe.js";
import { fill, h, prefersReducedMotion, setText } from "../../../ui/dom.js";
import type { App, Mode, Tag } from "../../../ui/mode.js";
import { Transport } from "../../../ui/transport.js";
import { toggle } from "../../../ui/widgets.js";
import { algorithmWords } from "../../../ui/words.js";
import { boardSettings } from "../board-settings.js";
import { Notes } from "../notes.js";
import { Stepper } from "../stepper.js";
import { viewTabs } from "../view-tabs.js";
import { cellName, cellsOf, type Lesson, setName } from "./lesson.js";
import { lessonFor } from "./lessons.js";
import { memoryOf } from "./memory.js";

/** One small board, a step at a time, with the reason for each. */
class Learn extends Stepper implements Mode {
  readonly element: HTMLElement;
  private readonly view = new BoardView();
  private readonly transport = new Transport(this);
  readonly recipe: Recipe;
  private readonly asTree = toggle("tree", t("Show the spanning tree", "신장 트리로 보기"), (on) => {
    note({ tree: on ? "1" : null });
    this.drawn = -1;
    this.draw();
  });
  private readonly sentence = h("p", { className: "sentence", ariaLive: "polite" });
  private readonly stepCount = h("span", "steps");
  private readonly counter = h("p", "counter");
  private readonly meter = h("progress", { ariaLabel: t("Passages", "통로") });
  private readonly notes = new Notes();
  private carving?: Carving;
  private lesson: Lesson = lessonFor("");
  private drawn = -1;

  constructor(private readonly app: App) {
    super();
    this.recipe = new Recipe(app, "lesson.");
    this.element = h(
      "div",
      "learn",
      h("div", "row heading", viewTabs("carve"), h("div", "title", algorithmSelect(this.recipe))),
      h(
        "section",
        "panel stage",
        this.view.element,
        h("div", "row tally", this.counter, this.stepCount),
        h("div", "row", this.meter, this.asTree.element),
      ),
      this.sentence,
      this.notes.element,
      this.transport.element,
      boardSettings(this.recipe),
    );
    this.transport.listen();
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    const { params } = await this.recipe.load(signal);
    const { algo } = params;
    const maze = await this.app.engine.carving(params, signal);
    this.carving = new Carving({ ...maze, gaps: {} });
    this.lesson = lessonFor(algo);
    [this.length, this.place, this.drawn] = [this.carving.length, 0, -1];
    this.element.dataset.code = maze.code;
    this.view.element.ariaLabel = algorithmWords(algo).name;
    this.notes.setCode(this.lesson.code);
    this.recipe.show(maze);
    this.asTree.input.checked = param("tree") === "1";
    this.transport.cue(!this.resume() && !prefersReducedMotion());
  }

  without(refused: string): Changes {
    return this.recipe.without(refused);
  }

  shown(): Source | undefined {
    return this.carving && { params: { code: this.carving.maze.code } };
  }

  tag(): Tag {
    return { name: "maze-board", attributes: { mode: "animate", controls: "" } };
  }

  /** The address follows every step, so that a link copied at any time opens on it. */
  override rest(): void {
    super.rest(true);
  }

  draw(): void {
    const { carving, position } = this;
    if (!carving || position === this.drawn) return;
    if (this.transport.playing) this.rest();
    this.drawn = position;
    const { maze } = carving;
    let [line, sentence] = [-1, this.lesson.idea];
    if (position > 0) {
      carving.seek(position - 1);
      const step = stepAt(maze.steps, position - 1);
      [line, sentence] = this.lesson.explain({
        ...step,
        a: cellName(step.cell),
        b: cellName(step.other),
        before: carving,
      });
    }
    carving.seek(position);
    setText(this.sentence, sentence);
    setText(this.stepCount, t(`Step ${position} / ${this.length}`, `${position} / ${this.length}단계`));
    this.count(carving);
    this.notes.show(line, this.lesson.memory, memoryOf(carving));
    this.view.element.classList.toggle("faded", this.asTree.input.checked);
    const { colours, open } = carving;
    this.view.show({
      layout: maze.layout,
      tiles: false,
      colours,
      open,
      decorate: (pen) => this.decorate(pen, carving),
    });
  }

  private count({ carved, maze: { stats } }: Carving): void {
    Object.assign(this.meter, { max: stats.cells - 1, value: carved });
    const goal =
      carved === stats.cells - 1
        ? t(` = ${stats.cells} cells − 1: a spanning tree`, ` = ${stats.cells}칸 − 1 · 신장 트리 완성`)
        : t(` of ${stats.cells - 1} (${stats.cells} cells − 1)`, ` / ${stats.cells - 1} (${stats.cells}칸 − 1)`);
    fill(this.counter, t("Passages ", "통로 "), h("b", "", String(carved)), goal);
  }

  private decorate(pen: Pen, { maze, look, colours, passages, finished }: Carving): void {
    const [cells, asTree] = [cellsOf(maze), this.asTree.input.checked];
    if (asTree) {
      pen.context.beginPath();
      for (const cell of cells) for (const next of links(maze.layout, passages, cell)) pen.trace([cell, next]);
      pen.stroke(palette.floor, 0.07);
      for (const cell of cells) pen.disc(centre(maze.layout, cell), colours[cell], 0.27);
    }
    if (!finished || look instanceof SetsLook) look.decorate(pen, 0);
    for (const cell of cells) {
      const [x, y] = centre(maze.layout, cell);
      const dark = isDark(colours[cell]) && (cell !== look.head || finished);
      const ink = dark ? palette.floor : palette.background;
      const lettered = look instanceof SetsLook && cell >= look.settled && !asTree;
      // A walk's line would strike the number out.
      if ((look instanceof WalkLook || look instanceof WanderLook) && cell !== look.head)
        pen.dots([cell], colours[cell], 0.22);
      pen.label([x, lettered ? y - 0.11 : y], cellName(cell), ink, 0.27);
      if (lettered) pen.label([x, y + 0.18], setName(look.root[cell]), ink, 0.2);
    }
  }

  dispose(): void {
    this.transport.dispose();
  }
}

export const learnMode = (app: App): Mode => new Learn(app);
