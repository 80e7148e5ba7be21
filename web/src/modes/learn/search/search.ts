import { type Changes, go, linkToView, note, param, params, without } from "../../../address/address.js";
import { Draft } from "../../../board/draft.js";
import { searchScene } from "../../../board/replay/search-scene.js";
import { Searching } from "../../../board/replay/searching.js";
import { BoardView } from "../../../board/view.js";
import { mudCost, searchEdits, searchMethods } from "../../../engine/shared.js";
import { EngineError, type Params, type Search, type Source } from "../../../engine/types.js";
import { number, t } from "../../../i18n.js";
import { carvedByField, fieldSelect, seedControl } from "../../../recipe/controls.js";
import { searchBoardParams } from "../../../recipe/current.js";
import { titleOf } from "../../../recipe/fields.js";
import { sourceOf } from "../../../recipe/link.js";
import { Recipe } from "../../../recipe/recipe.js";
import { fill, h, prefersReducedMotion, setText } from "../../../ui/dom.js";
import { isUndo, listenForKeys } from "../../../ui/keyboard.js";
import type { App, Mode, Tag } from "../../../ui/mode.js";
import { Transport } from "../../../ui/transport.js";
import { button, choose, field, iconButton, legend, type Option, select, shareButton } from "../../../ui/widgets.js";
import { methodWords } from "../../../ui/words.js";
import { Notes } from "../notes.js";
import { Stepper } from "../stepper.js";
import { viewTabs } from "../view-tabs.js";
import { type Prepared, preparedBoards } from "./boards.js";
import { memoryOf, resultsOf } from "./memory.js";
import { nextQuestion, Quiz } from "./quiz.js";
import { explainStep, pseudocode } from "./sentences.js";
import { Terrain } from "./terrain.js";
import { Tools } from "./tools.js";

const noEdits = without(searchEdits.map((name) => `lesson.${name}`));

const boardInAddress = (): Changes => ({ ...without(searchBoardParams), ...params(searchBoardParams) });

function preparedNamed(name: string): Prepared {
  const found = preparedBoards().get(name);
  if (found) return found;
  const known = ["small", "current", ...preparedBoards().keys()].join(", ");
  throw new EngineError({
    en: `unknown board “${name}”: give a maze code, or one of ${known}`,
    ko: `알 수 없는 판 “${name}”: 미로 코드나 ${known} 중 하나를 쓰세요`,
    param: "board",
  });
}

/** One search on one board, a step at a time, with the reason for each. */
class SearchLesson extends Stepper implements Mode {
  readonly element: HTMLElement;
  readonly recipe: Recipe;
  terrain?: Terrain;
  private readonly view = new BoardView();
  private readonly transport = new Transport(this);
  private readonly tools = new Tools(this.view, this);
  private readonly method = select(
    "method",
    searchMethods.map((method) => [method, methodWords(method).name]),
    (method) => go({ "lesson.method": method, step: this.stepForAnother() }),
  );
  private readonly board = select("lesson-board", this.boardOptions(), (board) => {
    const method = preparedBoards().get(board)?.method ?? this.method.value;
    this.past.push(boardInAddress());
    go({ ...noEdits, "lesson.board": board, "lesson.method": method, step: null });
  });
  private readonly undoButton = iconButton("undo", t("Undo", "되돌리기"), () => this.undo());
  private readonly reset = button(t("Undo all changes", "바꾼 것 모두 되돌리기"), () => {
    this.past.push(boardInAddress());
    go({ ...noEdits, step: this.stepForAnother() });
  });
  /** The board before each change. */
  private readonly past: Changes[] = [];
  private readonly point = h("p", "point");
  private readonly sentence = h("p", { ariaLive: "polite" });
  private readonly question = h("p", { className: "question", role: "status" });
  private readonly stepCount = h("span", "steps");
  private readonly notes = new Notes();
  private readonly settings: HTMLElement;
  private source: Source = { params: {} };
  private prepared?: Prepared;
  private searching?: Searching;
  /** The edits that the engine was last asked about. */
  private asked = "";
  private quiz = new Quiz();
  private waiting = false;
  private drawn = -1;
  private readonly life = new AbortController();

  constructor(private readonly app: App) {
    super();
    this.recipe = new Recipe(app, "lesson.", { ...noEdits, "lesson.board": "small" });
    this.method.ariaLabel = t("Method", "탐색 방법");
    this.board.ariaLabel = t("Board", "판");
    const key = legend(
      ["frontier dashed", t("open", "열린 칸")],
      ["streak", t("closed", "닫힌 칸")],
      ["mud", t(`mud costs ${mudCost}`, `진흙: 비용 ${mudCost}`)],
    );
    this.settings = h(
      "div",
      "settings",
      carvedByField(this.recipe),
      field(titleOf("shape"), fieldSelect(this.recipe, "shape")),
      seedControl(this.recipe),
    );
    this.element = h(
      "div",
      "learn search",
      h("div", "row heading", viewTabs("search"), h("div", "row choices", h("div", "title", this.method), this.board)),
      h(
        "section",
        "panel stage",
        this.point,
        this.view.element,
        h("div", "row tally", key, this.stepCount),
        h(
          "div",
          { className: "row tools", role: "group", ariaLabel: t("Tools", "도구") },
          ...this.tools.buttons,
          this.undoButton,
        ),
      ),
      h("div", "sentence", this.sentence, this.question),
      this.notes.element,
      this.transport.element,
      h(
        "div",
        "panel stack options",
        this.tools.help,
        h(
          "div",
          "row",
          shareButton(() => linkToView(), "share"),
          this.reset,
        ),
        this.settings,
      ),
    );
    this.recipe.onShow(() => this.showChoices());
    this.transport.listen();
    listenForKeys((event) => isUndo(event) && this.undo(), this.life.signal);
  }

  private boardOptions(): Option[] {
    return [
      ["small", t("A small maze with loops", "순환 길이 있는 작은 미로")],
      ...[...preparedBoards()].map(([name, { title }]): Option => [name, title]),
      ["current", t("The current maze", "지금 미로")],
    ];
  }

  /** From the end of one search it goes to the end of the next, so that they can be compared. */
  private stepForAnother(): string | null {
    return this.progress() < 1 ? null : "end";
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    this.terrain = undefined;
    const { engine } = this.app;
    const target = await this.recipe.load(signal);
    const prepared = "prepared" in target.params ? preparedNamed(target.params.prepared) : undefined;
    const source = prepared ? { params: prepared.maze } : await sourceOf(target);
    const edits = searchEdits.map((name) => [name, param(`lesson.${name}`) ?? prepared?.edits[name] ?? ""]);
    const options = { ...Object.fromEntries(edits), method: param("lesson.method") ?? prepared?.method ?? "bfs" };
    const [base, search] = await Promise.all([
      Draft.of(engine, source, signal),
      engine.search(source, options, signal),
    ]);
    [this.source, this.prepared, this.terrain] = [source, prepared, new Terrain(base, search)];
    this.asked = JSON.stringify(this.terrain.edits());
    this.element.dataset.code = base.maze.code;
    const isSmall = !prepared && !target.file && "braid" in target.params && param("lesson.board") !== "current";
    this.settings.hidden = !isSmall;
    this.notes.setCode(pseudocode(search.method).map(([, line]) => line));
    this.tools.refresh();
    this.follow(search);
    this.recipe.show(base.maze);
    this.place = 0;
    const resumed = this.resume();
    if (this.tools.guessing && !resumed) this.goToQuestion();
    this.transport.cue(!resumed && !this.tools.guessing && !prefersReducedMotion());
    if (resumed) this.rest();
  }

  private follow(search: Search): void {
    this.searching = new Searching(search);
    ({ length: this.length, stepsPerSecond: this.stepsPerSecond } = this.searching);
    [this.quiz, this.drawn] = [new Quiz(), -1];
  }

  /** Brings the controls in line with the board. A prepared board's point is said only of that board as it came. */
  private showChoices(): void {
    const isEdited = Object.keys(noEdits).some((name) => param(name) !== undefined);
    this.reset.ariaDisabled = String(!isEdited);
    this.undoButton.ariaDisabled = String(this.past.length === 0);
    this.method.value = this.searching?.search.method ?? "";
    const board = param("lesson.board") || (this.settings.hidden ? "current" : "small");
    choose(this.board, board, t("Your own board", "내가 바꾼 판"));
    this.point.textContent = this.prepared?.point ?? "";
    this.point.classList.toggle("untrue", isEdited);
  }

  edited(done: boolean): void {
    const { terrain, prepared } = this;
    if (!terrain) return;
    const edits = terrain.edits();
    this.drawn = -1;
    this.draw();
    if (JSON.stringify(edits) !== this.asked) this.searchAgain(terrain, edits);
    if (!done) return;
    const own = searchEdits.map((name) => [
      `lesson.${name}`,
      edits[name] === (prepared?.edits[name] ?? "") ? null : edits[name],
    ]);
    // The changes belong to this maze, whatever another mode goes on to make current.
    const board =
      prepared || own.every(([, value]) => value === null)
        ? param("lesson.board")
        : terrain.draft.maze.code || "current";
    const before = boardInAddress();
    if (!note({ ...Object.fromEntries(own), "lesson.board": board ?? null }, true)) return;
    this.past.push(before);
    this.showChoices();
  }

  private undo(): void {
    const before = this.past.pop();
    if (before) go(before);
  }

  /** A search that is paused on the way stays at its step. Any other shows its result. */
  private searchAgain(terrain: Terrain, edits: Params): void {
    const asked = JSON.stringify(edits);
    this.asked = asked;
    this.app.inTurn(async () => {
      if (asked !== this.asked || terrain !== this.terrain) return;
      const search = await this.app.engine.search(
        this.source,
        { ...edits, method: this.method.value },
        this.life.signal,
      );
      if (terrain !== this.terrain) return;
      const stays = !this.transport.playing && this.position > 0 && this.position < this.length;
      this.follow(search);
      this.transport.jump(() => this.moveTo(stays ? this.position : this.length));
    });
  }

  toolChosen(): void {
    this.tools.refresh();
    this.drawn = -1;
    this.transport.jump(() => this.tools.guessing && this.goToQuestion());
  }

  /** From the end it goes to the first. */
  private goToQuestion(): void {
    const from = this.searching && nextQuestion(this.searching, this.position - 1) < this.length ? this.position : 0;
    if (this.searching) this.moveTo(nextQuestion(this.searching, from - 1));
  }

  guess(cell: number): void {
    const { searching, terrain } = this;
    if (!searching || !terrain || cell < 0) return;
    this.drawn = -1;
    if (searching.nextCell() < 0) this.transport.jump(() => this.moveTo(nextQuestion(searching, this.position)));
    else if (!this.quiz.guess(searching, terrain.draft, cell)) this.transport.pause();
    else {
      this.transport.step(1);
      if (searching.nextCell() < 0 && this.position < this.length) this.transport.play();
    }
  }

  override advance(seconds: number): void {
    const stop = this.searching && this.tools.guessing ? nextQuestion(this.searching, this.position) : this.length;
    super.advance(seconds);
    this.waiting = this.place >= stop;
    this.moveTo(Math.min(this.place, stop));
  }

  waits(): boolean {
    return this.waiting;
  }

  /** The address follows every step, so that a link copied at any time opens on it. The end stays the end on a changed board. */
  override rest(): void {
    note({ step: this.position < this.length ? String(this.position) : "end" });
  }

  draw(): void {
    const { searching, terrain, position, tools, quiz } = this;
    if (!searching || !terrain || position === this.drawn) return;
    if (this.transport.playing) this.rest();
    this.drawn = position;
    searching.seek(position);
    setText(this.sentence, explainStep(searching));
    fill(this.question, ...(tools.guessing ? quiz.words(searching) : []));
    const count = `${number(position)} / ${number(this.length)}`;
    setText(this.stepCount, t(`Step ${count}`, `${count}단계`));
    const kind = searching.event?.kind === "finish" ? "trace" : searching.event?.kind;
    const line = pseudocode(searching.search.method).findIndex(([litBy]) => litBy === kind);
    this.notes.show(
      line,
      ...(position < this.length ? memoryOf(searching, tools.guessing) : resultsOf(searching.search)),
    );
    const scene = searchScene(terrain.draft, terrain.mud, searching);
    this.view.show({
      ...scene,
      decorate(pen) {
        scene.decorate?.(pen);
        if (tools.guessing) quiz.mark(pen, position);
        tools.drawCursor(pen);
      },
    });
  }

  without(refused: string): Changes {
    const name = `lesson.${refused}`;
    const isOwnCode = refused === "code" && param("lesson.board")?.includes("-");
    if (refused === "board" || isOwnCode) return without(searchBoardParams);
    // A maze that is no board to search, such as a photo, stays open in the other views.
    if (refused === "file" || refused === "picture") return { ...noEdits, "lesson.board": "small" };
    return name in noEdits ? { [name]: null } : this.recipe.without(refused);
  }

  shown(): Source {
    const { draft } = this.terrain ?? {};
    const { walls, from, to } = this.terrain?.edits() ?? {};
    if (!draft || !(walls || from || to || this.source.params.field)) return this.source;
    return { params: {}, body: Uint8Array.from(new TextEncoder().encode(draft.json())) };
  }

  tag(): Tag {
    const { mud } = this.terrain?.edits() ?? {};
    return {
      name: "maze-board",
      attributes: { mode: "search", method: this.method.value, ...(mud && { mud }), controls: "" },
    };
  }

  dispose(): void {
    this.transport.dispose();
    this.life.abort();
  }
}

export const searchMode = (app: App): Mode => new SearchLesson(app);
