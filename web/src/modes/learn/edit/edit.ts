import { type Changes, follow, go, linkOf, note, param, randomSeed, without } from "../../../address/address.js";
import { packFile } from "../../../address/packing.js";
import { css, mix, palette, pastel } from "../../../board/colours.js";
import { Draft } from "../../../board/draft.js";
import { centre } from "../../../board/layout.js";
import { paintedSides } from "../../../board/sides.js";
import { BoardView } from "../../../board/view.js";
import { readingParams } from "../../../engine/shared.js";
import { t } from "../../../i18n.js";
import { forOwnMaze, naming, noGameOfPlay } from "../../../recipe/current.js";
import { titleOf } from "../../../recipe/fields.js";
import { sourceOf } from "../../../recipe/link.js";
import { OwnMazeBar } from "../../../recipe/own-maze.js";
import { Recipe } from "../../../recipe/recipe.js";
import { h } from "../../../ui/dom.js";
import { isUndo, listenForKeys } from "../../../ui/keyboard.js";
import type { App, Mode } from "../../../ui/mode.js";
import { showError } from "../../../ui/notice.js";
import { button, field, iconButton, legend, select, shareButton } from "../../../ui/widgets.js";
import { named } from "../../../ui/words.js";
import { followStrokes, pressKey, Stroke } from "../gestures.js";
import { viewTabs } from "../view-tabs.js";
import { Report } from "./report.js";
import { verdictOn } from "./verdict.js";

const mostUndos = 200;
const loopLine = css(palette.loop);

/** What outlasts a visit to another mode: the choice of a new board, and the drafts before the file in the address. */
const past: { drafts: Draft[]; file?: string; board: string[] } = { drafts: [], board: ["square", "8"] };

/** The current maze, changed by hand. Each change makes it the opened file, which every mode then takes. */
class Edit implements Mode {
  readonly element: HTMLElement;
  private readonly view = new BoardView();
  private readonly report = new Report();
  private readonly undoButton = iconButton("undo", t("Undo", "되돌리기"), () => this.undo(), "");
  private readonly life = new AbortController();
  private readonly own = new OwnMazeBar();
  readonly recipe: Recipe;
  private draft?: Draft;
  private cursor = 0;
  /** Whether the past drafts lead to this one. Otherwise they wait for Forward, until a change begins others. */
  private undoable = false;
  /** The code of the maze on the screen, until it is changed. */
  private code = "";

  constructor(private readonly app: App) {
    this.recipe = new Recipe(app, "race.");
    const shape = select("new-shape", named(app.catalog.shapes));
    const size = select(
      "new-size",
      ["4", "6", "8", "10", "14", "20", "30"].map((side) => [side, side]),
    );
    [shape.value, size.value] = past.board;
    shape.onchange = size.onchange = () => (past.board = [shape.value, size.value]);
    const play = follow(h("a", "button primary", t("Play this", "이 미로 풀기")), () => ({
      mode: "play",
      ...noGameOfPlay,
      ...(this.code && { code: this.code, "play.size": "" }),
    }));
    const share = shareButton(() => linkOf({ ...naming({ code: this.code }), mode: "learn", view: "edit" }), "share");
    const setAll = (open: boolean) => () => this.change((draft) => draft.setAll(open));
    const help = t(
      "Tap a wall to open or close it. Drag through cells to dig, or along a line to build. Drag the dot and the star to move them.",
      "벽을 누르면 열리거나 닫힙니다. 칸을 가로질러 끌면 길이 뚫리고, 선을 따라 끌면 벽이 섭니다. 점과 별은 끌어서 옮깁니다.",
    );
    const keys = t(
      "Arrows move the cursor, Shift with an arrow changes a wall, and S and G place the ends.",
      "방향키로 커서를 옮기고, Shift와 방향키로 벽을 바꾸고, S와 G로 출발과 도착을 놓습니다.",
    );
    Object.assign(this.view.element, { tabIndex: 0, role: "application", ariaLabel: `${t("Maze", "미로")}. ${keys}` });
    const key = legend(
      ["white stripe", t("route", "정답 길")],
      ["loop stripe", t("on a loop", "순환 길")],
      ["background dot", t("dead end", "막다른 길")],
      ["floor areas", t("cut-off area", "끊긴 구역")],
      ["line", t("walled-in cell", "사방이 막힌 칸")],
    );
    this.element = h(
      "div",
      "edit",
      h("div", "row heading", viewTabs("edit")),
      this.own.element,
      h("section", "panel stage stack", this.view.element, key),
      h(
        "div",
        "stack",
        this.report.element,
        h("div", "row tools", this.undoButton, share, play),
        h("p", "hint", help),
        h("p", "hint keys", keys),
        h(
          "div",
          "panel fields",
          button(t("Close all walls", "벽 모두 닫기"), setAll(false)),
          button(t("Open all walls", "벽 모두 열기"), setAll(true)),
        ),
        h(
          "div",
          "panel fields",
          h("h2", "wide", t("Start afresh", "새로 시작하기")),
          field(titleOf("shape"), shape),
          field(t("Cells across", "가로 칸 수"), size),
          button(t("Empty board", "빈 판"), () => this.begin(shape.value, Number(size.value), true)),
          button(t("New maze", "새 미로"), () => this.begin(shape.value, Number(size.value), false)),
        ),
      ),
    );
    this.listen();
  }

  private listen(): void {
    const { element } = this.view;
    let before: Draft | undefined;
    const isHeld = followStrokes(this.view, {
      begin: (point) => {
        before = this.draft?.copy();
        return this.draft && new Stroke(this.draft, point);
      },
      moved: () => this.draw(),
      ended: () => this.keep(before),
    });
    element.onfocus = element.onblur = () => this.draw();
    listenForKeys((event) => {
      if (isHeld()) return;
      if (isUndo(event)) this.undo();
      else if (!event.ctrlKey && !event.metaKey && !event.altKey) {
        this.change((draft) => {
          const cursor = pressKey(draft, this.cursor, event);
          if (cursor === undefined) return;
          event.preventDefault();
          this.cursor = cursor;
          element.focus({ preventScroll: true });
        });
      }
    }, this.life.signal);
  }

  async update(signal: AbortSignal): Promise<void> {
    this.draft = await Draft.of(this.app.engine, await sourceOf(await this.recipe.load(signal)), signal);
    this.undoable = past.file !== undefined && past.file === param("file");
    this.own.refresh(true);
    [this.cursor, this.code] = [this.draft.start, this.draft.maze.code];
    this.draw();
  }

  private async begin(shape: string, across: number, empty: boolean): Promise<void> {
    const [width, height] = { circle: [across / 2, across / 2], triangle: [2 * across - 1, across] }[shape] ?? [
      across,
      across,
    ];
    try {
      const params = { shape, size: `${width}x${height}`, seed: randomSeed() };
      const [draft, before] = [await Draft.of(this.app.engine, { params }, this.life.signal), this.draft];
      if (empty) draft.setAll(false);
      [this.draft, this.cursor] = [draft, draft.start];
      this.keep(before);
    } catch (error) {
      showError(error);
    }
  }

  private change(work: (draft: Draft) => void): void {
    if (!this.draft) return;
    const before = this.draft.copy();
    work(this.draft);
    this.keep(before);
  }

  private keep(before?: Draft): void {
    if (before && before.json() !== this.draft?.json()) {
      past.drafts = [...(this.undoable ? past.drafts : []), before].slice(-mostUndos);
      this.undoable = true;
      void this.save();
    }
    this.draw();
  }

  private undo(): void {
    const before = this.undoable && past.drafts.pop();
    if (!before) return;
    if (before.maze !== this.draft?.maze) this.cursor = before.start;
    this.draft = before;
    void this.save();
    this.draw();
  }

  /** The first change is a step for Back, which then brings the maze as it was. */
  private async save(): Promise<void> {
    const json = this.draft?.json() ?? "";
    this.code = "";
    const file = await packFile(new Blob([json]));
    if (json !== this.draft?.json()) return;
    const changes = { ...forOwnMaze(), ...without(readingParams), file };
    const first = past.file === undefined || past.file !== param("file");
    past.file = file;
    if (this.life.signal.aborted) go(changes);
    else note(changes, first);
    this.own.refresh(true);
  }

  private draw(): void {
    const { draft } = this;
    if (!draft) return;
    const verdict = verdictOn(draft);
    const { area, largest, looped, route, deadEnds } = verdict;
    const onLoop = new Set(looped.flat());
    const colours = Uint32Array.from(area, (number, cell) => {
      if (!draft.on[cell]) return palette.wall;
      if (onLoop.has(cell) && number === largest) return palette.frontier;
      if (!draft.open[cell]) return palette.line;
      return number === largest ? palette.floor : mix(pastel(number), palette.floor, 0.3);
    });
    this.element.dataset.code = this.code;
    this.undoButton.ariaDisabled = String(!this.undoable || past.drafts.length === 0);
    this.report.show(verdict);
    this.view.show({
      layout: draft.layout,
      tiles: draft.maze.tiles,
      colours,
      open: paintedSides({ ...draft.maze, gaps: {} }, draft.open),
      dots: deadEnds,
      decorate: (pen) => {
        if (this.view.element.matches(":focus-visible"))
          pen.disc(centre(draft.layout, this.cursor), palette.walk, 0.36);
        // Two loops may lie side by side, and the passage between them is on neither.
        pen.context.beginPath();
        for (const passage of looped) pen.trace(passage);
        Object.assign(pen.context, { strokeStyle: loopLine, lineWidth: 0.34 }).stroke();
        pen.line(route, palette.white, 0.16);
        pen.ends({ start: draft.start, goals: draft.goals, signs: draft.maze.signs });
      },
    });
  }

  without(refused: string): Changes {
    return this.recipe.without(refused);
  }

  dispose(): void {
    this.life.abort();
  }
}

export const editMode = (app: App): Mode => new Edit(app);
