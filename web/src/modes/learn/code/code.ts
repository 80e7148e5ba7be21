import { type Changes, follow, go, linkToView, note, param } from "../../../address/address.js";
import { Carving } from "../../../board/replay/carving.js";
import { BoardView } from "../../../board/view.js";
import type { Params, Source } from "../../../engine/types.js";
import { number, t } from "../../../i18n.js";
import { examples } from "../../../program/examples.js";
import { Program, type Run } from "../../../program/program.js";
import { allow, mayRun, sourceInAddress, withSource } from "../../../program/source.js";
import { notRunWords } from "../../../program/words.js";
import { Recipe } from "../../../recipe/recipe.js";
import { fill, h, prefersReducedMotion, setText } from "../../../ui/dom.js";
import type { App, Mode } from "../../../ui/mode.js";
import { Transport } from "../../../ui/transport.js";
import { iconButton, select, shareButton } from "../../../ui/widgets.js";
import { boardSettings } from "../board-settings.js";
import { Stepper } from "../stepper.js";
import { viewTabs } from "../view-tabs.js";
import { Editor } from "./editor.js";
import { reference } from "./reference.js";
import { explainStep, sceneOf } from "./scene.js";
import { type Finding, type Verdict, verdictOf } from "./verdict.js";

/** Each code that was no example. They outlive the mode, so that a look at an example, or a change to it, loses nothing. */
const drafts: string[] = [];

/** A pupil's own carver or solver, run in the sandbox and replayed a step at a time. */
class CodeLesson extends Stepper implements Mode {
  readonly element: HTMLElement;
  readonly recipe: Recipe;
  private readonly view = new BoardView();
  private readonly transport = new Transport(this);
  private readonly editor = new Editor(
    () => this.edited(),
    () => this.runTyped(),
  );
  private readonly examples = examples();
  private readonly ownOptions = h("optgroup", { label: t("Mine", "내가 쓴 코드") });
  /** The index of the draft in the editor, or -1. */
  private draft = -1;
  private readonly example = select("example", [], (id) => {
    const chosen = this.examples.flatMap(([, list]) => list).find((each) => each.id === id);
    if (chosen) allow(chosen.source);
    go({ ...withSource(chosen?.source ?? drafts[Number(id)]), step: null });
  });
  private readonly verdict = h("div", { className: "verdict", role: "status" });
  private readonly sentence = h("p", "doing");
  private readonly stepCount = h("span", "steps");
  private readonly toCompare = follow(h("a", "button", t("Compare it", "비교해 보기")), () => ({
    mode: null,
    mine: param("mine") ?? "1",
    at: null,
  }));
  private params: Params = {};
  private shownRun?: { source: string; run: Run; carving: Carving; verdict?: Verdict };
  private finding?: Finding;
  private drawn = -1;

  constructor(private readonly app: App) {
    super();
    this.recipe = new Recipe(app, "lesson.");
    this.example.ariaLabel = t("Example", "예제");
    const groups = this.examples.map(([label, list]) =>
      h("optgroup", { label }, ...list.map(({ id, title }) => h("option", { value: id }, title))),
    );
    fill(this.example, this.ownOptions, ...groups);
    this.element = h(
      "div",
      "learn code",
      h("div", "row heading", viewTabs("code"), h("div", "title", this.example)),
      h(
        "section",
        "panel stage",
        this.view.element,
        h("div", "row tally", this.sentence, this.stepCount),
        this.verdict,
      ),
      h(
        "section",
        "panel source",
        h(
          "div",
          "row",
          iconButton("play", t("Run", "실행"), () => this.runTyped(), "primary"),
          this.toCompare,
          shareButton(() => linkToView(), "share"),
        ),
        this.editor.element,
      ),
      this.transport.element,
      boardSettings(this.recipe),
      reference(),
    );
    this.transport.listen();
  }

  private runTyped(): void {
    allow(this.editor.text);
    go({ ...withSource(this.editor.text), step: null });
    this.view.element.scrollIntoView({ block: "nearest" });
  }

  private edited(): void {
    note(withSource(this.editor.text));
    this.showSource();
    this.drawn = -1;
    this.draw();
  }

  /** Brings the list in line with the code, and says if the verdict is about an earlier one. */
  private showSource(): void {
    const { text } = this.editor;
    const same = this.examples.flatMap(([, list]) => list).find(({ source }) => source === text);
    if (this.draft < 0 && !same) this.draft = drafts.length;
    if (this.draft >= 0) drafts[this.draft] = text;
    const title = (i: number): string => t("My code", "내 코드") + (drafts.length > 1 ? ` ${i + 1}` : "");
    fill(this.ownOptions, ...drafts.map((_, i) => h("option", { value: String(i) }, title(i))));
    this.ownOptions.hidden = drafts.length === 0;
    this.example.value = this.draft >= 0 ? String(this.draft) : (same?.id ?? "");
    const stale = this.shownRun?.source !== text;
    this.verdict.classList.toggle("stale", stale);
    const pointers = this.shownRun?.verdict?.findings.map((finding) => this.pointer(finding)) ?? [];
    const changed = t("The code has changed. Press Run.", "코드가 바뀌었습니다. 실행을 누르세요.");
    fill(
      this.verdict,
      ...pointers,
      (stale || !pointers.length) && h("p", "waiting", pointers.length ? changed : notRunWords()),
    );
  }

  private pointer(finding: Finding): HTMLElement {
    const { text, good, step, cells, line, seed } = finding;
    if (!(step || cells || line || seed)) return h("p", good ? "good" : "bad", `${good ? "✓" : "✗"} ${text}`);
    const onclick = (): void => {
      this.pointAt(finding);
      if (seed) this.recipe.change("seed", seed);
      else if (line) this.editor.goTo(line);
      else this.view.element.scrollIntoView({ block: "nearest" });
    };
    return h(
      "button",
      { type: "button", className: "bad", onclick },
      h("span", "", `✗ ${text}`),
      h("b", "", t("Show", "보기")),
    );
  }

  private pointAt(finding: Finding): void {
    [this.finding, this.drawn] = [finding, -1];
    this.transport.jump(() => this.moveTo(finding.step ?? this.length));
  }

  async update(signal: AbortSignal): Promise<void> {
    this.transport.hold();
    const source = sourceInAddress();
    if (source !== this.editor.text) this.draft = drafts.indexOf(source);
    this.editor.text = source;
    const { engine } = this.app;
    const { params } = await this.recipe.load(signal);
    const program = new Program(source, await engine.maze({ params }, signal));
    const runs = mayRun(source);
    const run = runs ? await program.run("lines", signal) : program.blank();
    const verdict = runs ? await verdictOf(engine, params, program, run, signal) : undefined;
    const carving = new Carving(run.maze);
    [this.params, this.shownRun, this.finding] = [params, { source, run, carving, verdict }, verdict?.findings[0]];
    [this.length, this.place, this.drawn] = [carving.length, 0, -1];
    // A run of any length takes about as long as one with a step for each wall.
    this.stepsPerSecond = Math.max(4, carving.length / 15);
    this.toCompare.hidden = run.solves;
    this.recipe.show(program.board);
    this.showSource();
    const resumed = this.resume();
    const plays = !resumed && !run.fault && !prefersReducedMotion();
    if (!resumed && !plays) this.moveTo(this.length);
    this.transport.cue(plays);
  }

  draw(): void {
    const { shownRun, position } = this;
    if (!shownRun || position === this.drawn) return;
    this.drawn = position;
    const { source, run, carving, verdict } = shownRun;
    carving.seek(position);
    const finding = [this.finding, ...(verdict?.findings ?? [])].find(
      (each) => (each?.loop || each?.cells) && (each.step ?? this.length) === position,
    );
    this.view.element.ariaLabel = t("The board", "판");
    this.view.show(sceneOf(carving, verdict?.route ?? [], finding));
    setText(this.sentence, explainStep(run, position));
    const count = `${number(position)} / ${number(this.length)}`;
    setText(this.stepCount, t(`Step ${count}`, `${count}단계`));
    const faulty = carving.finished && run.fault;
    const line = faulty ? faulty.line : (run.lines[position - 1] ?? 0);
    this.editor.light(source === this.editor.text ? line : 0, faulty ? "faulty" : "current");
  }

  without(refused: string): Changes {
    return refused === "program" || refused === "side" ? { [refused]: null } : this.recipe.without(refused);
  }

  shown(): Source {
    const { run } = this.shownRun ?? {};
    return run && !run.solves ? run.file : { params: this.params };
  }

  dispose(): void {
    this.transport.dispose();
  }
}

export const codeMode = (app: App): Mode => new CodeLesson(app);
